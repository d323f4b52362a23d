//! Putting a saved game on a new table.

use cubilete_table::{Entry, Table};

use super::Draft;
use crate::Result;
use crate::wire::Event;

impl Draft {
    /// Begins this game and plays it as far as it has come. Its people must be seated already.
    pub(crate) fn import(&mut self, game: &Table) -> Result<()> {
        let record = game.record();
        self.add(Event::Started { setup: record.setup.to_json() })?;
        for entry in record.entries {
            let is_bots = match &entry {
                Entry::Roll { by, .. } | Entry::Move { by, .. } => self.state.person(*by).is_none(),
                _ => false,
            };
            self.record(entry, is_bots)?;
        }
        Ok(())
    }
}
