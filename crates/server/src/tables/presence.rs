//! Who has a socket open, on this server and on the others. None of it is stored.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use cubilete_service::wire::Presence;
use cubilete_service::{TableId, TableState};
use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{CachedTable, ServerState};
use crate::store::Notice;

/// How often a server tells the others again.
pub(super) const RETELL_EVERY: Duration = Duration::from_secs(5);
/// A server that has said nothing for this long is taken to be dead, and its people to be gone.
pub(super) const LONGEST_SILENCE: Duration = Duration::from_secs(16);

pub(super) struct Attendance {
    /// This process, among the servers.
    server: u64,
    tables: DashMap<TableId, Company>,
    /// The tables about which the others have not been told the latest. None if there can be no others.
    untold: Option<Mutex<HashSet<TableId>>>,
    pub has_news: Notify,
}

#[derive(Default)]
struct Company {
    here: Guests,
    elsewhere: HashMap<u64, (Guests, Instant)>,
}

#[derive(Default)]
struct Guests {
    /// A token's short hash, once for each socket that holds it.
    people: Vec<u64>,
    spectators: u32,
}

impl Guests {
    fn is_empty(&self) -> bool {
        self.people.is_empty() && self.spectators == 0
    }

    fn add(&mut self, people: &[u64]) {
        self.people.extend(people);
        self.spectators += u32::from(people.is_empty());
    }

    fn remove(&mut self, people: &[u64]) {
        for person in people {
            if let Some(index) = self.people.iter().position(|other| other == person) {
                self.people.swap_remove(index);
            }
        }
        self.spectators -= u32::from(people.is_empty());
    }
}

impl Company {
    fn is_empty(&self) -> bool {
        self.here.is_empty() && self.elsewhere.is_empty()
    }
}

impl Attendance {
    pub fn new(has_others: bool) -> Attendance {
        let untold = has_others.then(Mutex::default);
        Attendance {
            server: rand::random(),
            tables: DashMap::new(),
            untold,
            has_news: Notify::new(),
        }
    }

    pub fn presence(&self, state: &TableState) -> Presence {
        let Some(company) = self.tables.get(&state.id) else { return Presence::default() };
        let all = || company.elsewhere.values().map(|(guests, _)| guests).chain([&company.here]);
        let spectators = all().fold(0, |sum: u32, guests| sum.saturating_add(guests.spectators));
        state.presence(spectators, |person| all().any(|guests| guests.people.contains(&person)))
    }

    fn edit(&self, table: TableId, edit: impl FnOnce(&mut Company)) {
        edit(&mut self.tables.entry(table).or_default());
        self.tables.remove_if(&table, |_, company| company.is_empty());
    }

    fn mark_untold(&self, tables: impl IntoIterator<Item = TableId>) {
        if let Some(untold) = &self.untold {
            untold.lock().extend(tables);
            self.has_news.notify_one();
        }
    }

    pub fn retell_all(&self) {
        let attended = self.tables.iter().filter(|company| !company.here.is_empty());
        self.mark_untold(attended.map(|company| *company.key()).collect::<Vec<_>>());
    }

    /// What the others have not been told.
    pub fn take_news(&self) -> Vec<Notice> {
        let untold = self.untold.as_ref().map(|untold| std::mem::take(&mut *untold.lock()));
        let notice = |table: TableId| {
            let company = self.tables.get(&table);
            let (mut people, spectators) = company
                .map(|company| (company.here.people.clone(), company.here.spectators))
                .unwrap_or_default();
            people.sort_unstable();
            people.dedup();
            Notice::Presence { server: self.server, table: table.0, people, spectators }
        };
        untold.into_iter().flatten().map(notice).collect()
    }

    pub fn hear(&self, server: u64, table: TableId, people: Vec<u64>, spectators: u32) {
        let guests = Guests { people, spectators };
        self.edit(table, |company| {
            if guests.is_empty() || server == self.server {
                company.elsewhere.remove(&server);
            } else {
                company.elsewhere.insert(server, (guests, Instant::now()));
            }
        });
    }

    /// Forgets the guests of silent servers, and tells at which tables they were.
    pub fn forget_the_silent(&self) -> Vec<TableId> {
        let mut changed = Vec::new();
        self.tables.retain(|table, company| {
            let silent =
                company.elsewhere.extract_if(|_, (_, heard)| heard.elapsed() > LONGEST_SILENCE);
            changed.extend((silent.count() > 0).then_some(*table));
            !company.is_empty()
        });
        changed
    }
}

/// One socket's stay at a table. It is shown as present until this is dropped.
pub(crate) struct Visit {
    pub server: Arc<ServerState>,
    pub cached: Arc<CachedTable>,
    people: Vec<u64>,
}

impl Visit {
    /// Begins as a spectator.
    pub fn begin(server: Arc<ServerState>, cached: Arc<CachedTable>) -> Visit {
        server.metrics.sockets.inc();
        let visit = Visit { server, cached, people: Vec::new() };
        visit.edit(|guests| guests.add(&[]));
        visit
    }

    /// Says whose socket this is, by the short hashes of their tokens.
    pub fn set_people(&mut self, people: Vec<u64>) {
        let before = std::mem::replace(&mut self.people, people);
        self.edit(|guests| {
            guests.remove(&before);
            guests.add(&self.people);
        });
    }

    fn edit(&self, edit: impl FnOnce(&mut Guests)) {
        self.server.attendance.edit(self.cached.id, |company| edit(&mut company.here));
        self.server.attendance.mark_untold([self.cached.id]);
        self.server.show_again(&self.cached);
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.edit(|guests| guests.remove(&self.people));
        self.server.metrics.sockets.dec();
    }
}
