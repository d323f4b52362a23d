//! The record of a game, and its form as JSON Lines. `docs/saved-games.md` describes the format.

pub(crate) mod entry;
pub(crate) mod verify;

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    DiceSource, Entry, GameKind, Message, Motto, Player, Refusal, Rules, RulesError, Setup,
    SetupError, Table, excerpt, message,
};

const FORMAT: &str = "cubilete";

/// A game's set-up, then what was rolled and moved. Every state is a replay of it. `Display` writes
/// the file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The first line.
    pub setup: Setup,
    /// The other lines.
    pub entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    format: String,
    version: u64,
    game: GameKind,
    revision: u32,
    rules: Value,
    players: Vec<Player>,
    dice: DiceSource,
    bot_seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    motto: Option<Motto>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    practice: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    started: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stand_in: Vec<usize>,
}

impl Setup {
    /// The first line of the record. With seeded dice it holds the seed.
    pub fn to_json(&self) -> Value {
        let Setup {
            rules,
            players,
            dice,
            bot_seed,
            motto,
            practice,
            position,
            started,
            revision,
            stand_in,
        } = self.clone();
        let (game, format, version) = (rules.game(), FORMAT.to_owned(), Record::VERSION);
        json!(Header {
            format,
            version,
            game,
            revision,
            rules: rules.to_stored_json(),
            players,
            dice,
            bot_seed,
            motto,
            practice,
            position,
            started,
            stand_in
        })
    }

    /// Reads the first line of a record.
    pub fn from_json(json: &Value) -> Result<Setup, RecordError> {
        Record::check_format(json)?;
        let Header {
            game,
            revision,
            rules,
            players,
            dice,
            bot_seed,
            motto,
            practice,
            position,
            started,
            mut stand_in,
            ..
        } = Header::deserialize(json).map_err(|error| RecordError::damaged(1, &error))?;
        if revision > game.revision() {
            return Err(RecordError::NewerRules { revision });
        }
        if revision == 0 {
            let error = message!("files-bad-setting", name = "revision", given = revision);
            return Err(RecordError::Misspelt { line: 1, error });
        }
        let rules = Rules::from_json(game, &rules).map_err(RecordError::Rules)?;
        stand_in.sort_unstable();
        Ok(Setup {
            rules,
            players,
            dice,
            bot_seed,
            motto,
            practice,
            position,
            started,
            revision,
            stand_in,
        })
    }
}

impl Record {
    /// The version of the format that this release writes.
    pub const VERSION: u64 = 1;

    /// A record of these lines, which need not be legal.
    pub fn new(setup: Setup, entries: Vec<Entry>) -> Record {
        Record { setup, entries }
    }

    /// Checked before the rest of a header, whose shape a later version may have changed.
    pub(crate) fn check_format(header: &Value) -> Result<(), RecordError> {
        match header["version"].as_u64() {
            _ if header["format"] != FORMAT => Err(RecordError::NotARecord),
            Some(version) if version > Record::VERSION => Err(RecordError::NewerFormat { version }),
            Some(1..) => Ok(()),
            _ => Err(RecordError::Misspelt { line: 1, error: message!("files-no-version") }),
        }
    }

    /// Reads a record exactly as it is written.
    pub fn parse(text: &str) -> Result<Record, RecordError> {
        let mut lines = text.lines().zip(1..);
        let header = lines.next().and_then(|(line, _)| serde_json::from_str(line).ok());
        let setup = Setup::from_json(&header.ok_or(RecordError::NotARecord)?)?;
        let entries = lines.map(|(line, number)| {
            serde_json::from_str(line).map_err(|error| RecordError::damaged(number, &error))
        });
        Ok(Record { setup, entries: entries.collect::<Result<_, _>>()? })
    }

    /// Plays the record through. Its dice are taken as they stand; [`verify`](Self::verify) checks
    /// them.
    pub fn replay(&self) -> Result<Table, RecordError> {
        let mut table = Table::new(self.setup.clone()).map_err(RecordError::Setup)?;
        for (entry, line) in self.entries.iter().zip(2..) {
            table.apply(entry).map_err(|refusal| RecordError::Refused {
                line,
                entry: entry.to_string(),
                refusal,
            })?;
        }
        Ok(table)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.setup.to_json())?;
        self.entries.iter().try_for_each(|entry| writeln!(f, "{entry}"))
    }
}

/// Why a record cannot be read or played through.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum RecordError {
    /// It does not begin as a record does.
    NotARecord,
    /// A later release wrote it, in this `version` of the format.
    NewerFormat { version: u64 },
    /// A later release played it, by this `revision` of the rules.
    NewerRules { revision: u32 },
    /// A line, counted from 1, cannot be read.
    Damaged { line: usize, cause: String },
    /// A name or a value on a line is none that there is, as the `error` says.
    Misspelt { line: usize, error: Message },
    /// Its rules cannot be.
    Rules(RulesError),
    /// Its set-up cannot be.
    Setup(SetupError),
    /// The `entry` on a line is against the rules.
    Refused { line: usize, entry: String, refusal: Refusal },
}

impl RecordError {
    pub(crate) fn damaged(line: usize, error: &serde_json::Error) -> RecordError {
        // Each line is parsed alone, so the parser's own line number would mislead.
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
        RecordError::Damaged { line, cause: cause.chars().take(300).collect() }
    }

    /// The same error, for a file whose lines are numbered otherwise.
    pub(crate) fn renumbered(mut self, number: impl Fn(usize) -> usize) -> RecordError {
        match &mut self {
            RecordError::Damaged { line, .. }
            | RecordError::Misspelt { line, .. }
            | RecordError::Refused { line, .. } => *line = number(*line),
            RecordError::Rules(error) if number(1) != 1 => {
                return RecordError::Misspelt { line: number(1), error: error.message() };
            }
            _ => {}
        }
        self
    }

    /// The error, to say in any language.
    pub fn message(&self) -> Message {
        match self {
            RecordError::NotARecord => message!("error-not-a-record"),
            RecordError::NewerFormat { version } => {
                message!("error-newer-format", version = *version, known = Record::VERSION)
            }
            RecordError::NewerRules { revision } => {
                message!("error-newer-rules", revision = *revision)
            }
            RecordError::Damaged { line, cause } => {
                message!("error-damaged", cause = cause).on_line(*line)
            }
            RecordError::Misspelt { line, error } => error.clone().on_line(*line),
            RecordError::Rules(error) => error.message().on_line(1),
            RecordError::Setup(error) => error.message().on_line(1),
            RecordError::Refused { line, entry, refusal } => {
                message!("error-entry-refused", entry = excerpt(entry), refusal = refusal.message())
                    .on_line(*line)
            }
        }
    }
}

crate::error_from_message!(RecordError);
