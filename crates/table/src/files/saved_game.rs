//! A record read from a file as people save them.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use super::respell;
use crate::files::decode::{BAD_BYTES, decode, decode_utf8, is_content, lines, not_utf8};
use crate::{
    Entry, FileError, Message, Record, RecordError, Setup, excerpt, message, read_file, spelling,
};

/// What a saved-game file holds.
///
/// Unlike [`Record::parse`], this takes UTF-16 with a byte-order mark, any line ends and blank
/// lines. In version 1 of the format it also takes names and values as people type them.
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

    /// The size of the longest line that is read. As JSON, a line takes many times its size in
    /// memory.
    pub const MOST_LINE_BYTES: usize = 1 << 20;

    /// Reads a file, and leaves it as it is.
    pub fn read(path: &Path) -> Result<SavedGame, FileError> {
        SavedGame::from_bytes(&read_file(path, SavedGame::MOST_BYTES)?)
            .map_err(|error| FileError::new(path, error.message()))
    }

    /// Reads the bytes of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<SavedGame, RecordError> {
        SavedGame::split(&decode(bytes)).map(|(game, _)| game)
    }

    /// Reads the bytes of a file in UTF-8, for the offline app, whose download must stay small.
    #[doc(hidden)]
    pub fn from_utf8(bytes: &[u8]) -> Result<SavedGame, RecordError> {
        SavedGame::split(&decode_utf8(bytes)).map(|(game, _)| game)
    }

    /// The game in a file's text, and that text without a torn last line.
    pub(crate) fn split(text: &str) -> Result<(SavedGame, &str), RecordError> {
        let last_line = text.trim_end().rfind(['\n', '\r']).map(|line_end| line_end + 1);
        let torn_from = last_line.filter(|&start| is_torn(&text[start..]));
        // A file in UTF-16 may also be cut off in the middle of a line's end.
        let kept = torn_from.map_or(text.trim_end_matches(BAD_BYTES), |start| &text[..start]);

        let mut content = lines(kept).map(str::trim).zip(1..).filter(|(line, _)| is_content(line));
        let (header, first) = content.next().ok_or(RecordError::NotARecord)?;
        let (setup, version) = read_header(header).map_err(|error| error.renumbered(|_| first))?;
        let (mut entries, mut numbers) = (Vec::new(), vec![first]);
        for (line, number) in content {
            entries.push(read_entry(line, number, version)?);
            numbers.push(number);
        }
        let torn_line = torn_from.map(|_| lines(kept).count() + 1);
        Ok((SavedGame { record: Record::new(setup, entries), torn_line, lines: numbers }, kept))
    }

    /// Plays the record through, as [`Record::replay`] does. An error gives the line's number in
    /// the file.
    pub fn replay(&self) -> Result<crate::Table, RecordError> {
        self.record.replay().map_err(|error| error.renumbered(|line| self.line(line)))
    }

    /// Checks every move and die, as [`Record::verify`] does. An error gives the line's number in
    /// the file.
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
    let written = line.trim().trim_end_matches(BAD_BYTES);
    (written.is_empty() || written.starts_with('{'))
        && written.len() <= SavedGame::MOST_LINE_BYTES
        && serde_json::from_str::<Value>(written).is_err_and(|error| error.is_eof())
}

/// Refuses a line that is too long, or that has bytes which are not text.
fn check_line(line: &str, number: usize) -> Result<(), RecordError> {
    let error = if line.len() > SavedGame::MOST_LINE_BYTES {
        message!("files-too-large", megabytes = SavedGame::MOST_LINE_BYTES >> 20)
    } else if line.contains(BAD_BYTES) {
        not_utf8()
    } else {
        return Ok(());
    };
    Err(RecordError::Misspelt { line: number, error })
}

/// The set-up on the first line, and the version of the format.
fn read_header(line: &str) -> Result<(Setup, u64), RecordError> {
    let text = line.replace(BAD_BYTES, "");
    let is_ours = text.starts_with('{') && text.to_lowercase().contains("cubilete");
    if line.contains(BAD_BYTES) && !is_ours {
        return Err(RecordError::NotARecord);
    }
    check_line(line, 1)?;
    let json = respell::parse(line).map_err(|error| {
        if is_ours { RecordError::damaged(1, &error) } else { RecordError::NotARecord }
    })?;
    let version = respell::version(&json)?;
    let json = if version == respell::VERSION { respell::header(json)? } else { json };
    Ok((Setup::from_json(&json).map_err(name_unknown_field)?, version))
}

fn read_entry(line: &str, number: usize, version: u64) -> Result<Entry, RecordError> {
    check_line(line, number)?;
    let damaged = |error| name_unknown_field(RecordError::damaged(number, &error));
    if version != respell::VERSION {
        return serde_json::from_str(line).map_err(damaged);
    }
    let json = respell::entry(respell::parse(line).map_err(damaged)?)
        .map_err(|error| RecordError::Misspelt { line: number, error })?;
    Entry::deserialize(json).map_err(damaged)
}

/// Puts serde's complaint of an unknown field into the user's language, with the nearest field.
fn name_unknown_field(error: RecordError) -> RecordError {
    let RecordError::Damaged { line, cause } = &error else { return error };
    let Some(quoted) = cause.strip_prefix("unknown field `") else { return error };
    // Serde quotes the given name, and then the possible ones.
    let mut names = quoted.split('`').step_by(2);
    let given = names.next().unwrap_or_default();
    let nearest = spelling::find(given, names).unwrap_or_else(|nearest| nearest);
    let unknown = message!("files-unknown-field", given = excerpt(given));
    RecordError::Misspelt { line: *line, error: spelling::suggest(unknown, nearest) }
}
