//! Who has a socket open or was heard from lately, on this server and on the others.
//!
//! None of it is stored. People are known here by the short hashes of their tokens.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use cubilete_service::time::{Millis, SECOND};
use cubilete_service::wire::Presence;
use cubilete_service::{Contact, TableId, TableState};
use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::clock;
use crate::store::Notice;

/// How often a server tells the others again who is connected to it.
pub(super) const ANNOUNCE_EVERY: Duration = Duration::from_secs(5);
/// A server that has said nothing for this long is taken to be dead, and its sockets to be closed.
pub(super) const LONGEST_SILENCE: Duration = Duration::from_secs(16);
/// One request vouches for its sender for this long, so that a busy client does not cost the other
/// servers a notice for each.
const VOUCHED_FOR: Millis = SECOND / 2;

pub(super) struct PresenceTracker {
    /// This process, among the servers.
    server: u64,
    tables: DashMap<TableId, TablePresence>,
    /// The tables with news for the other servers, each with the tokens that were heard from. None
    /// if there can be no other servers.
    unannounced: Option<Mutex<HashMap<TableId, HashSet<u64>>>>,
    pub has_news: Notify,
}

#[derive(Default)]
struct TablePresence {
    here: Sockets,
    /// Each other server's sockets, and when it last told of them.
    elsewhere: HashMap<u64, (Sockets, Instant)>,
    /// When a token last came with a request, or its socket closed.
    last_heard: HashMap<u64, Millis>,
}

#[derive(Default)]
struct Sockets {
    /// A token is here once for each socket that holds it.
    tokens: Vec<u64>,
    spectators: u32,
}

/// Whose one socket is.
#[derive(Clone, Default)]
pub(crate) struct Identity {
    pub tokens: Vec<u64>,
    /// Without a seat it counts as a spectator, even if it holds the host's token.
    pub has_seat: bool,
}

impl Sockets {
    fn is_empty(&self) -> bool {
        self.tokens.is_empty() && self.spectators == 0
    }

    fn add(&mut self, socket: &Identity) {
        self.tokens.extend(&socket.tokens);
        self.spectators += u32::from(!socket.has_seat);
    }

    fn remove(&mut self, socket: &Identity) {
        for token in &socket.tokens {
            if let Some(index) = self.tokens.iter().position(|other| other == token) {
                self.tokens.swap_remove(index);
            }
        }
        self.spectators -= u32::from(!socket.has_seat);
    }
}

impl TablePresence {
    fn is_empty(&self) -> bool {
        self.here.is_empty() && self.elsewhere.is_empty() && self.last_heard.is_empty()
    }

    fn sockets(&self) -> impl Iterator<Item = &Sockets> {
        self.elsewhere.values().map(|(sockets, _)| sockets).chain([&self.here])
    }

    fn is_connected(&self, token: u64) -> bool {
        self.sockets().any(|sockets| sockets.tokens.contains(&token))
    }

    fn hear_from(&mut self, tokens: &[u64]) {
        let until = clock::now() + VOUCHED_FOR;
        self.last_heard.extend(tokens.iter().map(|&token| (token, until)));
    }
}

impl PresenceTracker {
    pub fn new(has_other_servers: bool) -> PresenceTracker {
        PresenceTracker {
            server: rand::random(),
            tables: DashMap::new(),
            unannounced: has_other_servers.then(Mutex::default),
            has_news: Notify::new(),
        }
    }

    /// Whoever has not been heard from after `silent_since` is absent; with none, nobody is.
    pub fn of(&self, state: &TableState, silent_since: Option<Millis>) -> Presence {
        let (entry, nobody) = (self.tables.get(&state.id), TablePresence::default());
        let table = entry.as_deref().unwrap_or(&nobody);
        let spectators = table.sockets().fold(0, |sum: u32, it| sum.saturating_add(it.spectators));
        state.presence(spectators, silent_since.unwrap_or(0), |token| {
            let heard = table.last_heard.get(&token).copied().unwrap_or(0);
            match silent_since {
                _ if table.is_connected(token) => Contact::Connected,
                Some(since) if heard <= since => Contact::Silent,
                _ => Contact::Recent,
            }
        })
    }

    fn edit<T>(&self, table: TableId, edit: impl FnOnce(&mut TablePresence) -> T) -> T {
        let outcome = edit(&mut self.tables.entry(table).or_default());
        self.tables.remove_if(&table, |_, presence| presence.is_empty());
        outcome
    }

    /// Notes that a socket opened, said whose it is, or closed.
    pub fn replace_socket(&self, table: TableId, old: Option<&Identity>, new: Option<&Identity>) {
        let parting = old.map_or(&[][..], |old| &old.tokens);
        self.edit(table, |presence| {
            old.inspect(|old| presence.here.remove(old));
            new.inspect(|new| presence.here.add(new));
            presence.hear_from(parting);
        });
        self.announce(table, parting);
    }

    /// Notes a request that came with this token.
    pub fn note_request(&self, table: TableId, token: u64) {
        let is_news = self.edit(table, |presence| {
            let is_vouched_for = presence.last_heard.get(&token) >= Some(&clock::now());
            let is_news = !is_vouched_for && !presence.is_connected(token);
            if is_news {
                presence.hear_from(&[token]);
            }
            is_news
        });
        if is_news {
            self.announce(table, &[token]);
        }
    }

    /// The tokens that have lately come with a request.
    pub fn heard_from(&self, table: TableId) -> HashSet<u64> {
        self.tables
            .get(&table)
            .map(|it| it.last_heard.keys().copied().collect())
            .unwrap_or_default()
    }

    fn announce(&self, table: TableId, heard_from: &[u64]) {
        if let Some(unannounced) = &self.unannounced {
            unannounced.lock().entry(table).or_default().extend(heard_from);
            self.has_news.notify_one();
        }
    }

    pub fn announce_all(&self) {
        let with_sockets = self.tables.iter().filter(|presence| !presence.here.is_empty());
        for table in with_sockets.map(|presence| *presence.key()).collect::<Vec<_>>() {
            self.announce(table, &[]);
        }
    }

    /// What the other servers have not been told.
    pub fn take_news(&self) -> Vec<Notice> {
        let unannounced = self.unannounced.as_ref().map(|it| std::mem::take(&mut *it.lock()));
        let notice = |(table, heard_from): (TableId, HashSet<u64>)| {
            let (mut people, spectators) = (self.tables.get(&table))
                .map(|presence| (presence.here.tokens.clone(), presence.here.spectators))
                .unwrap_or_default();
            people.sort_unstable();
            people.dedup();
            let (server, heard_from) = (self.server, heard_from.into_iter().collect());
            Notice::Presence { server, table: table.0, people, spectators, heard_from }
        };
        unannounced.into_iter().flatten().map(notice).collect()
    }

    /// Takes in what a server says of a table.
    pub fn receive(
        &self,
        server: u64,
        table: TableId,
        tokens: Vec<u64>,
        spectators: u32,
        heard_from: &[u64],
    ) {
        if server == self.server {
            return;
        }
        let sockets = Sockets { tokens, spectators };
        self.edit(table, |presence| {
            presence.hear_from(heard_from);
            if let Some((before, _)) = presence.elsewhere.remove(&server) {
                presence.hear_from(&before.tokens);
            }
            if !sockets.is_empty() {
                presence.elsewhere.insert(server, (sockets, Instant::now()));
            }
        });
    }

    /// Closes the sockets of dead servers, and forgets whoever was last heard before this time.
    pub fn forget_before(&self, time: Millis) {
        self.tables.retain(|_, presence| {
            let dead = presence.elsewhere.extract_if(|_, (_, at)| at.elapsed() > LONGEST_SILENCE);
            let cut_off: Vec<u64> = dead.flat_map(|(_, (sockets, _))| sockets.tokens).collect();
            presence.hear_from(&cut_off);
            presence.last_heard.retain(|_, heard| *heard > time);
            !presence.is_empty()
        });
    }
}
