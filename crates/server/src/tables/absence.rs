//! Keeping each table's presence up to date, and starting a rematch that waited for someone gone.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use cubilete_service::time::{Millis, SECOND};
use cubilete_service::wire::{Allowed, Presence};
use cubilete_service::{ClubId, Hash, TableId, TableState};
use tokio::time::sleep;

use super::presence::Identity;
use super::{CachedTable, ServerState, Snapshot};
use crate::clock;
use crate::guard::Client;

const LOOK_EVERY: Duration = Duration::from_millis(500);

impl ServerState {
    fn absent_after(&self) -> Millis {
        Millis::from(self.config.absent_seconds.get()) * SECOND
    }

    /// Time in which people could not reach the server does not count towards their absence.
    pub(super) fn presence_at(&self, state: &TableState) -> Presence {
        let now = clock::now();
        let silent_since = now.saturating_sub(self.absent_after());
        let was_reachable = self.uptime.since() <= silent_since && !self.uptime.is_broken(now);
        self.presence.of(state, was_reachable.then_some(silent_since))
    }

    /// The commands that a token may give at this moment.
    pub fn allowed(&self, snapshot: &Snapshot, token: Hash) -> Vec<Allowed> {
        snapshot.state.allowed(token, &snapshot.presence, self.config.limits.of_a_table())
    }

    /// Notes a request to a table. If it has a token that is good there, its holder is not absent.
    pub fn note_request(&self, cached: &CachedTable, token: Option<Hash>) {
        let state = &cached.snapshot().state;
        if let Some(token) = token.filter(|&token| state.authenticate(token).is_ok()) {
            self.presence.note_request(cached.id, token.short());
        }
        self.refresh(cached);
    }

    /// Notes that a member has a page of their club open. A club's id serves here as a table's.
    pub fn note_visit(&self, club: ClubId, token: Hash) {
        self.presence.note_request(TableId(club.0), token.short());
    }

    /// The short hashes of the tokens that have lately visited a club, on any server.
    pub fn visitors(&self, club: ClubId) -> HashSet<u64> {
        self.presence.heard_from(TableId(club.0))
    }

    /// Notes that a client means to change a table. One who has a token there answers for its bots.
    pub fn note_change(&self, cached: &CachedTable, token: Option<Hash>, client: Client) {
        if token.is_some_and(|token| cached.snapshot().state.authenticate(token).is_ok()) {
            cached.charge_to(client);
        }
        self.note_request(cached, token);
    }

    /// People become absent by the passing of time, which nothing else announces. A table that has
    /// no socket and no rematch waiting is refreshed when it is next asked for.
    pub(super) async fn watch_absences(self: Arc<ServerState>) {
        loop {
            sleep(LOOK_EVERY).await;
            self.presence.forget_before(clock::now().saturating_sub(self.absent_after()));
            for cached in self.all_loaded() {
                if cached.has_subscribers() || cached.snapshot().state.is_rematch_asked() {
                    self.refresh(&cached);
                    self.start_if_ready(cached);
                }
            }
        }
    }

    fn start_if_ready(self: &Arc<ServerState>, cached: Arc<CachedTable>) {
        let Snapshot { state, presence, .. } = &*cached.snapshot();
        if state.is_ready_to_start(presence) && !self.uptime.is_broken(clock::now()) {
            let server = self.clone();
            // Finishing an empty change starts the game. If it fails, the next look tries again.
            tokio::spawn(async move { server.change(cached, |_| Ok(())).await.map(drop) });
        }
    }
}

/// One open socket at a table. It counts in the table's presence until this is dropped.
pub(crate) struct OpenSocket {
    pub server: Arc<ServerState>,
    pub cached: Arc<CachedTable>,
    identity: Identity,
}

impl OpenSocket {
    /// Begins as a spectator's.
    pub fn new(server: Arc<ServerState>, cached: Arc<CachedTable>) -> OpenSocket {
        server.metrics.sockets.inc();
        let socket = OpenSocket { server, cached, identity: Identity::default() };
        socket.replace(None, Some(&socket.identity));
        socket
    }

    pub fn identify(&mut self, identity: Identity) {
        let before = std::mem::replace(&mut self.identity, identity);
        self.replace(Some(&before), Some(&self.identity));
    }

    fn replace(&self, old: Option<&Identity>, new: Option<&Identity>) {
        self.server.presence.replace_socket(self.cached.id, old, new);
        self.server.refresh(&self.cached);
    }
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        self.replace(Some(&self.identity), None);
        self.server.metrics.sockets.dec();
    }
}
