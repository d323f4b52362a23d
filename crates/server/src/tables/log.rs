//! Reading a table's log: from memory where it is recent, and otherwise from the store.

use std::sync::Arc;

use cubilete_service::time::Millis;
use cubilete_service::{Cause, Commit, Damage, Result, TableState};

use super::{CachedTable, Published, ServerState, Snapshot};

/// Follows a whole log, a table's or a club's, on a thread of its own. A long one takes a while,
/// and a damaged one must not take anything else down with it.
pub(crate) async fn read_log<T: Send + 'static>(
    read: impl FnOnce() -> std::result::Result<T, Damage> + Send + 'static,
) -> std::result::Result<T, Damage> {
    let read = tokio::task::spawn_blocking(read).await;
    read.unwrap_or(Err(Damage { seq: 0, cause: "reading it panicked" }))
}

impl ServerState {
    /// Refuses a client that saw event `seq` happen at a time at which the log does not have it.
    pub async fn check_seen(&self, cached: &CachedTable, seq: u64, at: Millis) -> Result<()> {
        let logged_at = match cached.recent(&(seq..=seq)).as_deref() {
            Some([event]) => Some(event.logged.at),
            _ => {
                let rows = self.stored(self.store.rows_holding(cached.id, seq, seq).await)?;
                rows.first().map(|row| row.at as Millis)
            }
        };
        if logged_at.is_none_or(|logged| logged == at) {
            Ok(())
        } else {
            Err(Cause::WentBack.into())
        }
    }

    /// The events after `seq`, up to the snapshot's last or a page of them.
    pub async fn events_after(
        &self,
        cached: &CachedTable,
        snapshot: &Snapshot,
        seq: u64,
    ) -> Result<Vec<Arc<Published>>> {
        let wanted = seq + 1..=snapshot.state.seq.min(seq + TableState::LOG_PAGE);
        if let Some(recent) = cached.recent(&wanted) {
            return Ok(recent);
        }
        let rows =
            Box::pin(self.store.rows_holding(cached.id, *wanted.start(), *wanted.end())).await;
        let mut events = Vec::new();
        for row in self.stored(rows)? {
            let commit = Commit::read(&row).map_err(|damage| self.damaged(cached.id, &damage))?;
            events.extend(
                commit
                    .into_public()
                    .filter(|logged| wanted.contains(&logged.seq))
                    .map(Published::new),
            );
        }
        if events.len() != wanted.count() {
            return Err(self.damaged(cached.id, &Damage::missing(seq + 1)));
        }
        Ok(events)
    }
}
