//! A seat at a remote table, kept on the disk so that it outlives the program.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use cubilete_service::links::{return_link, table_link};
use cubilete_service::wire::Join;
use cubilete_table::{FileError, GameKind, read_file, write_file};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::dice_check::DiceCheck;
use crate::library::{Library, files_in};

const VERSION: u64 = 1;
const MOST_BYTES: usize = 16 << 20;

/// All that is needed to come back to a seat, and to check its dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub version: u64,
    pub server: String,
    pub id: String,
    pub game: GameKind,
    pub name: String,
    pub token: Option<String>,
    pub host_token: Option<String>,
    /// Kept from before it is sent until it is answered.
    pub asking: Option<PendingJoin>,
    /// By the game's number at the table.
    pub witnesses: BTreeMap<u32, DiceCheck>,
}

/// The request for a seat, and the key that makes it safe to send again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingJoin {
    pub join: Join,
    pub key: String,
}

/// A saved seat in use. Another window will not take it while this lives.
pub struct SeatFile {
    pub seat: SavedSeat,
    /// None for a spectator, who keeps nothing.
    path: Option<PathBuf>,
    stored: Option<SavedSeat>,
    _lock: Option<File>,
}

impl SavedSeat {
    pub fn new(server: &str, id: &str, game: GameKind) -> SavedSeat {
        SavedSeat {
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

    /// Every seat that is saved, the last played first.
    pub fn all(library: &Library) -> Vec<(PathBuf, SavedSeat)> {
        let read = |path: PathBuf| {
            let seat: SavedSeat =
                serde_json::from_slice(&read_file(&path, MOST_BYTES).ok()?).ok()?;
            (seat.version <= VERSION).then_some((path, seat))
        };
        let mut all: Vec<_> = files_in(&library.seats_folder(), "json").filter_map(read).collect();
        all.sort_by_cached_key(|(path, _)| path.metadata().and_then(|it| it.modified()).ok());
        all.reverse();
        all
    }

    /// The link that returns to the seat.
    pub fn return_link(&self) -> Option<String> {
        Some(return_link(&table_link(&self.server, &self.id), self.token.as_ref()?))
    }
}

impl SeatFile {
    pub fn spectator(seat: SavedSeat) -> SeatFile {
        SeatFile { seat, path: None, stored: None, _lock: None }
    }

    /// A seat that was saved, unless another window has it.
    pub fn claim(path: &Path, seat: SavedSeat) -> Option<SeatFile> {
        // The seat's own file is replaced on each change, so it cannot hold the lock.
        let lock = File::create(path.with_extension("lock")).ok();
        if lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
        {
            return None;
        }
        Some(SeatFile { seat, path: Some(path.to_owned()), stored: None, _lock: lock })
    }

    /// A seat to keep in a file of its own.
    pub fn fresh(library: &Library, seat: SavedSeat) -> SeatFile {
        let folder = library.seats_folder();
        // If this fails, so does storing, which is reported.
        _ = fs::create_dir_all(&folder);
        let paths = (1..1000).map(|number| folder.join(format!("{}-{number}.json", seat.id)));
        let seat_file = paths
            .filter(|path| !path.exists())
            .find_map(|path| SeatFile::claim(&path, seat.clone()));
        seat_file.unwrap_or_else(|| SeatFile::spectator(seat))
    }

    /// Writes the seat, if it changed.
    pub fn store(&mut self) -> Result<(), FileError> {
        if let Some(path) = self.path.as_ref().filter(|_| self.stored.as_ref() != Some(&self.seat))
        {
            write_file(path, format!("{}\n", json!(self.seat)))?;
            self.stored = Some(self.seat.clone());
        }
        Ok(())
    }

    /// Forgets a seat that is no longer this user's.
    pub fn discard(&mut self) {
        (self.seat.token, self.seat.host_token) = (None, None);
        if let Some(path) = self.path.take() {
            // A file that stays is found to be void the next time.
            _ = fs::remove_file(path.with_extension("lock"));
            _ = fs::remove_file(path);
        }
    }

    pub fn dice_check(&mut self, game: u32) -> &mut DiceCheck {
        self.seat.witnesses.entry(game).or_default()
    }
}
