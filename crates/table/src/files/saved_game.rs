//! A record read from a file as people save them.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use super::respell;
use crate::files::decode::{Width, is_content};
use crate::{Entry, FileError, Message, Record, RecordError, Setup, message, read_file};

/// What a saved-game file holds.
///
/// Unlike [`Record::parse`], this takes UTF-16 and Windows-1252, blank lines, and names and values as people type them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    /// The record.
    pub record: Record,
    /// The number of the last line, if it was cut off while being written, and so is left out.
    pub torn_line: Option<usize>,
    /// The number in the file of each of the record's lines.
    lines: Vec<usize>,
}

impl SavedGame {
    /// The size of the largest file that is read.
    pub const MOST_BYTES: usize = 64 << 20;

    /// The size of the longest line that is read. As JSON, a line takes many times its size in memory.
    pub const MOST_LINE_BYTES: usize = 1 << 20;

    /// Reads a file, and leaves it as it is.
    pub fn read(path: &Path) -> Result<SavedGame, FileError> {
        SavedGame::from_bytes(&read_file(path, SavedGame::MOST_BYTES)?)
            .map_err(|error| FileError::new(path, error.message()))
    }

    /// Reads the bytes of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<SavedGame, RecordError> {
        SavedGame::split(bytes).map(|(game, _)| game)
    }

    /// The game, and how many of the bytes come before a torn line.
    pub(crate) fn split(bytes: &[u8]) -> Result<(SavedGame, usize), RecordError> {
        let width = Width::of(bytes);
        let bytes = width.whole_units(bytes);
        let last = width.last_line(bytes);
        let is_torn = last > 0 && is_torn(&width.decode(&bytes[last..]));
        let mut kept = if is_torn { last } else { bytes.len() };
        let end_mark = width.encode_ascii("\u{1a}");
        kept -= if bytes[..kept].ends_with(&end_mark) { end_mark.len() } else { 0 };
        let text = width.decode(&bytes[..kept]);

        let mut lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| is_content(line));
        let (header, first) = lines.next().ok_or(RecordError::NotARecord)?;
        let setup = read_header(header).map_err(|error| error.renumbered(|_| first))?;
        let (mut entries, mut numbers) = (Vec::new(), vec![first]);
        for (line, number) in lines {
            entries.push(read_entry(line, number)?);
            numbers.push(number);
        }
        let torn_line = is_torn.then(|| text.lines().count() + 1);
        Ok((SavedGame { record: Record::new(setup, entries), torn_line, lines: numbers }, kept))
    }

    /// Plays the record through, as [`Record::replay`] does. An error gives the line's number in the file.
    pub fn replay(&self) -> Result<crate::Table, RecordError> {
        self.record.replay().map_err(|error| error.renumbered(|line| self.line(line)))
    }

    /// Checks every move and die, as [`Record::verify`] does. An error gives the line's number in the file.
    pub fn verify(&self) -> Result<crate::Verified, crate::Unverified> {
        use crate::Unverified::{Record, WrongDice};
        self.record.verify().map_err(|finding| match finding {
            Record(error) => Record(error.renumbered(|line| self.line(line))),
            WrongDice { line, recorded, expected } => {
                WrongDice { line: self.line(line), recorded, expected }
            }
            other => other,
        })
    }

    /// The notice that a torn line was left out.
    pub fn notice(&self) -> Option<Message> {
        Some(message!("files-torn", line = self.torn_line?))
    }

    fn line(&self, in_record: usize) -> usize {
        self.lines.get(in_record.saturating_sub(1)).copied().unwrap_or(in_record)
    }
}

/// Whether the line is the beginning of an object, or the zeros that a power cut can leave.
fn is_torn(line: &str) -> bool {
    let written = line.trim().trim_end_matches(['\0', char::REPLACEMENT_CHARACTER]);
    (written.is_empty() || written.starts_with('{'))
        && written.len() <= SavedGame::MOST_LINE_BYTES
        && serde_json::from_str::<Value>(written).is_err_and(|error| error.is_eof())
}

fn check_length(line: &str, number: usize) -> Result<(), RecordError> {
    if line.len() <= SavedGame::MOST_LINE_BYTES {
        return Ok(());
    }
    let error = message!("files-too-large", megabytes = SavedGame::MOST_LINE_BYTES >> 20);
    Err(RecordError::Misspelt { line: number, error })
}

fn read_header(line: &str) -> Result<Setup, RecordError> {
    check_length(line, 1)?;
    let json = respell::parse(line).map_err(|error| {
        let is_ours = line.starts_with('{') && line.contains("cubilete");
        if is_ours { RecordError::damaged(1, &error) } else { RecordError::NotARecord }
    })?;
    Setup::from_json(&respell::header(json)?)
}

fn read_entry(line: &str, number: usize) -> Result<Entry, RecordError> {
    check_length(line, number)?;
    let json = respell::parse(line).map_err(|error| RecordError::damaged(number, &error))?;
    let json =
        respell::entry(json).map_err(|error| RecordError::Misspelt { line: number, error })?;
    Entry::deserialize(json).map_err(|error| RecordError::damaged(number, &error))
}
