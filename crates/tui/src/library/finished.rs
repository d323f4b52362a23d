//! A list of the saved games that are known to be finished. Losing it costs only time, so its
//! errors are passed over.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

pub struct FinishedGames {
    file: PathBuf,
    stamps: HashSet<String>,
}

impl FinishedGames {
    pub fn open(file: &Path) -> FinishedGames {
        let text = fs::read_to_string(file).unwrap_or_default();
        FinishedGames { file: file.to_owned(), stamps: text.lines().map(str::to_owned).collect() }
    }

    /// A line that tells one file, as it is now, from any other.
    pub fn stamp(game: &Path, modified: SystemTime) -> String {
        let nanos = modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let size = game.metadata().map_or(0, |found| found.len());
        format!("{nanos} {size} {:?}", game.file_name().unwrap_or_default())
    }

    pub fn has(&self, stamp: &str) -> bool {
        self.stamps.contains(stamp)
    }

    pub fn add(&mut self, stamp: &str) {
        let file = File::options().create(true).append(true).open(&self.file);
        _ = file.and_then(|mut file| file.write_all(format!("{stamp}\n").as_bytes()));
    }
}
