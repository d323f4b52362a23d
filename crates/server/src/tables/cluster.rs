//! Hearing from the other servers of a PostgreSQL database, and telling them.

use std::sync::Arc;
use std::time::Duration;

use cubilete_service::{Cause, TableId};
use tokio::time::{Instant, sleep, timeout_at};

use super::presence::{ANNOUNCE_EVERY, LONGEST_SILENCE};
use super::{CachedTable, ServerState};
use crate::clock;
use crate::store::{Notice, Notices};

const RECONNECT_AFTER: Duration = Duration::from_millis(500);

impl ServerState {
    pub(super) async fn receive_notices(self: Arc<ServerState>, notices: Notices) {
        loop {
            if let Ok(mut listening) = self.stored(notices.listen().await) {
                // Whatever was said while nobody listened is in the logs.
                for cached in
                    self.all_loaded().into_iter().filter(|cached| cached.has_subscribers())
                {
                    cached.mark_stale();
                }
                let _ = notices.tell(&[Notice::Hello]).await;
                // Every server beats more often than this, so silence means that the connection is
                // dead.
                while let Some(notice) = listening.next(LONGEST_SILENCE).await {
                    self.handle_notice(notice);
                }
                tracing::warn!("lost the connection that hears the other servers");
                self.uptime.fail();
            }
            sleep(RECONNECT_AFTER).await;
        }
    }

    fn handle_notice(self: &Arc<ServerState>, notice: Notice) {
        match notice {
            // A table that nobody watches here is caught up when it is next asked for.
            Notice::Appended { table, seq } => {
                if let Some(cached) =
                    self.loaded(TableId(table)).filter(|cached| cached.has_subscribers())
                {
                    tokio::spawn(self.clone().catch_up_to(cached, seq));
                }
            }
            Notice::Deleted { table } => self.forget(TableId(table), Cause::NoTable),
            Notice::Presence { server, table, people, spectators, heard_from } => {
                self.presence.receive(server, TableId(table), people, spectators, &heard_from);
                self.loaded(TableId(table)).inspect(|cached| self.refresh(cached));
            }
            Notice::Hello => self.presence.announce_all(),
            // Its players may have been cut off, and all servers must show the same clocks.
            Notice::Beat { since } => {
                if self.uptime.count_from(since.min(clock::now())) {
                    self.refresh_all();
                }
            }
            Notice::Unknown => {}
        }
    }

    async fn catch_up_to(self: Arc<ServerState>, cached: Arc<CachedTable>, seq: u64) {
        // With the lock first: the notice of this server's own append can come before that append
        // is shown.
        let _writing = cached.writing.lock().await;
        if cached.snapshot().state.seq < seq {
            // A failure leaves the table marked as stale, and so to be tried again.
            let _ = self.catch_up(&cached).await;
        }
    }

    pub(super) async fn send_notices(self: Arc<ServerState>, notices: Notices) {
        let mut next_announcement = Instant::now();
        loop {
            let _ = timeout_at(next_announcement, self.presence.has_news.notified()).await;
            let mut news = Vec::new();
            if Instant::now() >= next_announcement {
                next_announcement = Instant::now() + ANNOUNCE_EVERY;
                self.presence.announce_all();
                news.push(Notice::Beat { since: self.uptime.since() });
            }
            news.extend(self.presence.take_news());
            if !news.is_empty() {
                let _ = self.stored(notices.tell(&news).await);
            }
        }
    }

    /// Tells the others that this server's people are gone, rather than leaving them to find out.
    pub(super) async fn announce_departure(&self) {
        let _ = self.store.tell(&self.presence.take_news()).await;
    }
}
