//! Background tasks: keeping memory true to the store, and both from growing.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use cubilete_service::time::{HOUR, Millis, SECOND};
use cubilete_service::{Cause, Result};
use tokio::time::sleep;

use super::{ServerState, Slot};
use crate::clock;
use crate::store::Notice;

const TIDY_MEMORY_EVERY: Duration = Duration::from_secs(1);
const TIDY_STORE_EVERY: Duration = Duration::from_secs(300);

impl ServerState {
    pub(super) async fn tidy_memory(self: Arc<ServerState>) {
        let mut operators_mark = None;
        loop {
            if let Ok(mark) = self.stored(self.store.operators_mark().await)
                && std::mem::replace(&mut operators_mark, mark) != mark
            {
                self.all_loaded().iter().for_each(|cached| cached.mark_stale());
            }
            let _ = self.catch_up_stale_tables().await;
            sleep(TIDY_MEMORY_EVERY).await;
            let idle_since =
                clock::now().saturating_sub(Millis::from(self.config.idle_seconds) * SECOND);
            self.slots.retain(|_, slot| slot.used.load(Relaxed) > idle_since || is_in_use(slot));
            self.metrics.tables_loaded.set(self.slots.len() as i64);
            self.clubs.forget_idle_since(idle_since);
            self.guard.forget_the_quiet();
            self.thinking.forget_idle_clients();
        }
    }

    /// Finds out what became of appends that failed, and what an operator or a failover changed,
    /// for the sockets that wait to hear.
    async fn catch_up_stale_tables(&self) -> Result<()> {
        for cached in self.all_loaded().into_iter().filter(|cached| cached.may_be_stale()) {
            let _writing = self.lock(&cached).await?;
            if let Err(problem) = self.catch_up(&cached).await
                && problem.cause == Cause::StoreDown
            {
                return Err(problem);
            }
        }
        Ok(())
    }

    pub(super) async fn tidy_store(self: Arc<ServerState>) {
        loop {
            let _ = self.delete_old_tables().await;
            let _ = self.count_tables().await;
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
            let news: Vec<Notice> =
                deleted.iter().map(|table| Notice::Deleted { table: table.0 }).collect();
            self.stored(self.store.tell(&news).await)?;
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
