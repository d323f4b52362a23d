//! Background tasks: watching the store, and keeping memory and the store from growing.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use cubilete_service::time::{HOUR, Millis, SECOND};
use cubilete_service::{Cause, Result};
use tokio::time::sleep;

use super::{ServerState, Slot};
use crate::clock;
use crate::store::Notice;

const BEAT_EVERY: Duration = Duration::from_millis(500);
const TIDY_MEMORY_EVERY: Duration = Duration::from_secs(1);
const TIDY_STORE_EVERY: Duration = Duration::from_secs(300);

impl ServerState {
    pub(super) async fn watch_store(self: Arc<ServerState>) {
        loop {
            sleep(BEAT_EVERY).await;
            if self.check_store().await.is_ok() && self.uptime.beat(clock::now()) {
                tracing::info!("running again after a break; every turn clock starts afresh");
                self.refresh_all();
            }
        }
    }

    pub(super) async fn tidy_memory(self: Arc<ServerState>) {
        loop {
            sleep(TIDY_MEMORY_EVERY).await;
            let idle_since =
                clock::now().saturating_sub(Millis::from(self.config.idle_seconds) * SECOND);
            self.slots.retain(|_, slot| slot.used.load(Relaxed) > idle_since || is_in_use(slot));
            self.metrics.tables_loaded.set(self.slots.len() as i64);
            self.guard.forget_the_quiet();
            let _ = self.catch_up_stale_tables().await;
        }
    }

    /// Finds out what became of appends that failed, for the sockets that wait to hear.
    async fn catch_up_stale_tables(&self) -> Result<()> {
        let stale = self
            .slots
            .iter()
            .filter_map(|slot| slot.cached.get()?.clone().filter(|cached| cached.may_be_stale()));
        for cached in stale.collect::<Vec<_>>() {
            let _writing = self.lock(&cached).await?;
            self.catch_up(&cached).await?;
        }
        Ok(())
    }

    pub(super) async fn tidy_store(self: Arc<ServerState>) {
        loop {
            let _ = self.delete_old_tables().await;
            if let Ok(count) = self.stored(self.store.count_tables().await) {
                self.stored_tables.store(count, Relaxed);
            }
            sleep(TIDY_STORE_EVERY).await;
        }
    }

    async fn delete_old_tables(&self) -> Result<()> {
        let Some(days) = self.config.delete_after_days else { return Ok(()) };
        let before = clock::now().saturating_sub(Millis::from(days.get()) * 24 * HOUR);
        loop {
            let deleted = self.stored(self.store.delete_some(before).await)?;
            if deleted.is_empty() {
                return Ok(());
            }
            tracing::info!(tables = deleted.len(), "deleted old tables");
            deleted.iter().for_each(|&table| self.forget(table, Cause::NoTable));
            if let Some(notices) = self.store.notices() {
                let news: Vec<Notice> =
                    deleted.iter().map(|table| Notice::Deleted { table: table.0 }).collect();
                self.stored(notices.tell(&news).await)?;
            }
            // SQLite has one writer at a time, and play comes first.
            sleep(Duration::from_millis(50)).await;
        }
    }
}

/// Whether a request, a socket or a timer has the table in hand.
fn is_in_use(slot: &Arc<Slot>) -> bool {
    let cached = slot.cached.get().and_then(Option::as_ref);
    Arc::strong_count(slot) > 1 || cached.is_some_and(|cached| Arc::strong_count(cached) > 1)
}
