//! A seat at a remote table, kept on the disk so that it outlives the program.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use cubilete_service::wire::{Join, LINK_PATH, LINK_TOKEN};
use cubilete_table::{FileError, GameKind, read_file};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::witness::Witness;
use crate::library::{Library, files_in};
use crate::replace::replace_file;

const VERSION: u64 = 1;
const MOST_BYTES: usize = 16 << 20;

/// All that is needed to come back to a seat, and to check its dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub version: u64,
    pub server: String,
    pub id: String,
    pub game: GameKind,
    pub name: String,
    pub token: Option<String>,
    pub host_token: Option<String>,
    /// Kept from before it is sent until it is answered.
    pub asking: Option<Asking>,
    /// By the game's number at the table.
    pub witnesses: BTreeMap<u32, Witness>,
}

/// The request for a seat, and the key that makes it safe to send again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asking {
    pub join: Join,
    pub key: String,
}

/// A kept seat in use. Another window will not take it while this lives.
pub struct Ticket {
    pub kept: Kept,
    /// None for a spectator, who keeps nothing.
    path: Option<PathBuf>,
    stored: Option<Kept>,
    _lock: Option<File>,
}

impl Kept {
    pub fn new(server: &str, id: &str, game: GameKind) -> Kept {
        Kept {
            version: VERSION,
            server: server.to_owned(),
            id: id.to_owned(),
            game,
            name: String::new(),
            token: None,
            host_token: None,
            asking: None,
            witnesses: BTreeMap::new(),
        }
    }

    /// Every seat that is kept, the last played first.
    pub fn all(library: &Library) -> Vec<(PathBuf, Kept)> {
        let read = |path: PathBuf| {
            let kept: Kept = serde_json::from_slice(&read_file(&path, MOST_BYTES).ok()?).ok()?;
            (kept.version <= VERSION).then_some((path, kept))
        };
        let mut all: Vec<_> = files_in(&library.seats_folder(), "json").filter_map(read).collect();
        all.sort_by_cached_key(|(path, _)| path.metadata().and_then(|it| it.modified()).ok());
        all.reverse();
        all
    }

    /// The link that returns to the seat.
    pub fn return_link(&self) -> Option<String> {
        Some(format!("{}{LINK_PATH}{}{LINK_TOKEN}{}", self.server, self.id, self.token.as_ref()?))
    }
}

impl Ticket {
    pub fn spectator(kept: Kept) -> Ticket {
        Ticket { kept, path: None, stored: None, _lock: None }
    }

    /// A seat that was kept, unless another window has it.
    pub fn claim(path: &Path, kept: Kept) -> Option<Ticket> {
        // The seat's own file is replaced on each change, so it cannot hold the lock.
        let lock = File::create(path.with_extension("lock")).ok();
        if lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
        {
            return None;
        }
        Some(Ticket { kept, path: Some(path.to_owned()), stored: None, _lock: lock })
    }

    /// A seat to keep in a file of its own.
    pub fn fresh(library: &Library, kept: Kept) -> Ticket {
        let folder = library.seats_folder();
        // If this fails, so does storing, which is reported.
        _ = fs::create_dir_all(&folder);
        let paths = (1..1000).map(|number| folder.join(format!("{}-{number}.json", kept.id)));
        let ticket =
            paths.filter(|path| !path.exists()).find_map(|path| Ticket::claim(&path, kept.clone()));
        ticket.unwrap_or_else(|| Ticket::spectator(kept))
    }

    /// Writes the seat, if it changed.
    pub fn store(&mut self) -> Result<(), FileError> {
        if let Some(path) = self.path.as_ref().filter(|_| self.stored.as_ref() != Some(&self.kept))
        {
            replace_file(path, &format!("{}\n", json!(self.kept)))?;
            self.stored = Some(self.kept.clone());
        }
        Ok(())
    }

    /// Forgets a seat that is no longer this user's.
    pub fn discard(&mut self) {
        (self.kept.token, self.kept.host_token) = (None, None);
        if let Some(path) = self.path.take() {
            // A file that stays is found to be void the next time.
            _ = fs::remove_file(path.with_extension("lock"));
            _ = fs::remove_file(path);
        }
    }

    pub fn witness(&mut self, game: u32) -> &mut Witness {
        self.kept.witnesses.entry(game).or_default()
    }
}
