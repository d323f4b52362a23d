//! Finding a table without its link: in the public list, or by its short code.

use std::sync::Arc;

use cubilete_service::time::{Millis, SECOND};
use cubilete_service::wire::Code;
use cubilete_service::{Cause, Result, TableId};

use super::{CachedTable, ServerState};
use crate::clock;
use crate::random::random_code;

impl ServerState {
    /// The public tables that wait for players.
    pub async fn listed(self: &Arc<ServerState>) -> Result<Vec<Arc<CachedTable>>> {
        let mut tables = Vec::new();
        for id in self.stored(self.store.listed(clock::now()).await)? {
            match self.open_current(id).await {
                Err(problem) if problem.cause == Cause::StoreDown => return Err(problem),
                opened => tables.extend(opened),
            }
        }
        Ok(tables)
    }

    /// A code that no table has.
    pub async fn new_code(&self) -> Result<Code> {
        loop {
            let (digits, now) = (random_code(), clock::now());
            if self.stored(self.store.with_code(&digits, now).await)?.is_empty() {
                return Ok(Code {
                    digits,
                    expires: now + Millis::from(self.config.code_seconds) * SECOND,
                });
            }
        }
    }

    /// Should two tables ever draw one code at the same moment, it leads to neither.
    pub async fn with_code(&self, digits: &str) -> Result<Option<TableId>> {
        let found = self.stored(self.store.with_code(digits, clock::now()).await)?;
        Ok(found.first().copied().filter(|_| found.len() == 1))
    }
}
