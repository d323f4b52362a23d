//! Whether there is room for another table, or for another game of bots alone.

use std::time::Duration;

use cubilete_service::{Cause, Problem, Result};
use cubilete_table::message;
use tokio::sync::MutexGuard;
use tokio::time::timeout;

use super::ServerState;
use crate::guard::Client;

/// A full server does not empty in a moment, so clients are asked to stay away for this long.
const WHEN_FULL: Duration = Duration::from_secs(300);

impl ServerState {
    /// The count is taken now and then, and kept up in between with what this server adds.
    pub(super) async fn count_tables(&self) -> Result<()> {
        self.metrics.tables_stored.set(self.stored(self.store.count_tables().await)? as i64);
        Ok(())
    }

    pub(super) async fn admit_table(&self, client: Client) -> Result<()> {
        let is_full = || self.metrics.tables_stored.get() as u64 >= self.config.limits.max_tables;
        if is_full() {
            // The operator may just have deleted some.
            self.count_tables().await?;
        }
        if is_full() {
            let problem = Problem::from(Cause::ServerFull).retry_after(WHEN_FULL);
            return Err(self.guard.refuse("max-tables", client, problem));
        }
        Ok(())
    }

    /// What is returned must be held until the game is stored, so that none is left uncounted.
    pub(super) async fn admit_bot_table(&self, client: Client) -> Result<MutexGuard<'_, ()>> {
        let counting = timeout(self.store_timeout(), self.bot_table_count.lock())
            .await
            .map_err(|_| Cause::Busy)?;
        let all = self.stored(self.store.bot_tables().await)?;
        if all.len() as u64 >= self.config.limits.max_bot_tables {
            let problem = Cause::ServerFull.saying(message!("server-too-many-bot-tables"));
            return Err(self.guard.refuse(
                "max-bot-tables",
                client,
                problem.retry_after(WHEN_FULL),
            ));
        }
        let loaded = all.into_iter().filter_map(|id| self.loaded(id));
        let theirs = loaded.filter(|cached| cached.client() == client).count();
        self.guard.check_bot_tables(client, theirs as u64).map(|()| counting)
    }
}
