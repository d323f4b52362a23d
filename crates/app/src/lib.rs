//! The service in a browser's worker: the second carrier of its requests, beside the server.
//!
//! The worker's script, `web/js/device/worker.js` in the server's crate, does all the I/O. It hands
//! a [`Device`] each request, stores the row that comes back in IndexedDB, has the device follow
//! that row, and only then passes the reply on. Everything crosses as JSON text.

mod networks;
mod routes;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use cubilete_service::time::Millis;
use cubilete_service::wire::{Logged, Presence, ServerMessage, TableView};
use cubilete_service::{
    Cause, Commit, Contact, Damage, Draft, Duty, Environment, Hash, Result, Row, TableId,
    TableLimits, TableState,
};
use cubilete_table::{Lang, Level, Seed};
pub use networks::network_path;
use serde_json::json;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The tables of this device that the worker has read from its storage.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
#[derive(Default)]
pub struct Device {
    tables: HashMap<TableId, std::result::Result<LoadedTable, Damage>>,
}

struct LoadedTable {
    state: TableState,
    log: Vec<Logged>,
}

impl LoadedTable {
    /// The table after these rows, which follow those that it has `so_far`.
    fn follow(
        id: TableId,
        so_far: Option<LoadedTable>,
        rows: &[Row],
    ) -> std::result::Result<LoadedTable, Damage> {
        let commits = rows.iter().map(Commit::read).collect::<std::result::Result<Vec<_>, _>>()?;
        let mut table = match so_far {
            Some(mut table) => {
                commits.iter().try_for_each(|commit| table.state.follow(commit))?;
                table
            }
            None => {
                let state = TableState::read(id, rows)?.ok_or(Damage::missing(1))?;
                LoadedTable { state, log: Vec::new() }
            }
        };
        table.log.extend(commits.into_iter().flat_map(Commit::into_public));
        Ok(table)
    }

    fn events_after(&self, seq: u64) -> &[Logged] {
        self.log.get(seq as usize..).unwrap_or_default()
    }
}

/// Everyone at a table on a device is at that device, and nobody plays against a clock.
fn view(state: &TableState, lang: Lang) -> TableView {
    state.view("", presence(state), None, Some(lang))
}

/// On a device, everyone is always here.
fn presence(state: &TableState) -> Presence {
    state.presence(0, 0, |_| Contact::Connected)
}

fn environment(now: f64) -> Environment {
    Environment { now: now as Millis, limits: TableLimits::DEFAULT, new_seed: Seed::random }
}

impl Device {
    fn table(&self, id: &str) -> Result<&LoadedTable> {
        let found = id.parse().ok().and_then(|id| self.tables.get(&id));
        Ok(found.ok_or(Cause::NoTable)?.as_ref().map_err(Damage::clone)?)
    }

    fn bot_due(&self, id: &str) -> Option<(&TableState, Level, Millis)> {
        let state = &self.table(id).ok()?.state;
        match state.duty(0)? {
            (Duty::Bot(level), at) => Some((state, level, at)),
            _ => None,
        }
    }
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Device {
    /// A device that has read no table yet.
    #[cfg_attr(target_arch = "wasm32", wasm_bindgen(constructor))]
    pub fn new() -> Device {
        Device::default()
    }

    /// The number of the last event that is known of a table, or 0.
    pub fn seq(&self, id: &str) -> f64 {
        self.table(id).map_or(0.0, |table| table.state.seq as f64)
    }

    /// Follows a list of stored rows, those after [`seq`](Self::seq), and tells whether the log is sound.
    pub fn follow(&mut self, id: &str, rows: &str) -> bool {
        let Ok(id) = id.parse() else { return false };
        let so_far = self.tables.remove(&id).and_then(std::result::Result::ok);
        let rows = serde_json::from_str::<Vec<Row>>(rows)
            .map_err(|_| Damage { seq: 0, cause: "it is not a list of rows" });
        let table = rows.and_then(|rows| LoadedTable::follow(id, so_far, &rows));
        self.tables.entry(id).or_insert(table).is_ok()
    }

    /// Whether a list of rows is the whole log of a table on a device.
    pub fn is_sound(&self, id: &str, rows: &str) -> bool {
        id.parse().is_ok_and(TableId::is_on_device) && Device::new().follow(id, rows)
    }

    /// The paths of the networks for a table's coach, or else for the bot that is due: the one that
    /// is needed, and then perhaps a better one.
    pub fn networks(&self, id: &str, for_coach: bool) -> Vec<String> {
        let level = if for_coach {
            Some(Level::Master)
        } else {
            self.bot_due(id).map(|(_, level, _)| level)
        };
        let game = self.table(id).and_then(|table| table.state.game(None));
        game.ok().zip(level).map(|(game, level)| networks::wanted(game, level)).unwrap_or_default()
    }

    /// The same for a request to the coach that names no table.
    pub fn networks_to_study(&self, request: &str) -> Vec<String> {
        let table = routes::table_to_study(request);
        table.map(|table| networks::wanted(&table, Level::Master)).unwrap_or_default()
    }

    /// Gives the bots the network from this path, and tells whether it was whole.
    pub fn install_network(&self, path: &str, bytes: &[u8]) -> bool {
        networks::install(path, bytes)
    }

    /// Drops a table from memory.
    pub fn forget(&mut self, id: &str) {
        id.parse().ok().and_then(|id| self.tables.remove(&id));
    }

    /// Answers a request. A reply with a `row` holds only once that row is stored and followed.
    /// `file` is a saved game to import, or else empty.
    pub fn answer(&self, request: &str, file: &[u8], now: f64) -> String {
        json!(routes::answer(self, request, file, environment(now))).to_string()
    }

    /// When a bot must next act at a table, if one must.
    pub fn bot_due_at(&self, id: &str) -> Option<f64> {
        self.bot_due(id).map(|(.., at)| at as f64)
    }

    /// The row that the due bot's roll or move adds.
    pub fn bot_row(&self, id: &str, now: f64) -> Option<String> {
        let (state, level, _) = self.bot_due(id)?;
        let mut draft = Draft::new(state.clone(), environment(now));
        draft.act_as_bot(&state.game(None).ok()?.bot_action(level)?).ok()?;
        draft.settle().ok()?;
        Some(json!(draft.into_parts().1.row()).to_string())
    }

    /// What a socket would be sent, as a list: the events after `seq`, the view, and what the
    /// page's `tokens`, a list, are good for.
    pub fn messages(&self, id: &str, seq: f64, tokens: &str, lang: &str) -> String {
        let lang = Lang::from_locale(lang).unwrap_or_default();
        let messages = self.table(id).map_or_else(
            |problem| vec![ServerMessage::Problem { problem: problem.to_wire(lang) }],
            |table| {
                let LoadedTable { state, .. } = table;
                let tokens: Vec<String> = serde_json::from_str(tokens).unwrap_or_default();
                let standings =
                    tokens.iter().map(|token| state.standing(Hash::of(token))).collect();
                let allowed =
                    |token| state.allowed(Hash::of(token), &presence(state), TableLimits::DEFAULT);
                let commands = tokens.iter().map(allowed).collect();
                let events = table.events_after(seq as u64).iter();
                events
                    .map(|logged| ServerMessage::Event(state.with_lines(logged, Some(lang))))
                    .chain([
                        ServerMessage::Allowed { commands },
                        ServerMessage::View { view: Box::new(view(state, lang)) },
                        ServerMessage::You { standings },
                    ])
                    .collect()
            },
        );
        json!(messages).to_string()
    }
}
