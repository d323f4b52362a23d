//! The lines of a record that follow its set-up.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::play::in_progress::RollOrMove;
use crate::{Colour, Roll, Seed};

/// One line of a record after the first. `Display` writes it, without the line's end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "EntryLine", try_from = "EntryLine")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Entry {
    /// A player rolled.
    Roll { by: Colour, dice: Roll },
    /// A player made the move that `text` gives in notation.
    Move { by: Colour, text: String },
    /// In practice, the last so many rolls and moves were undone.
    TakeBack { actions: usize },
    /// The program whose turn it was failed, which ends the game. The `reason` is a code, such as
    /// `hung`, and the `detail` is what the program said, if anything.
    Forfeit { by: Colour, reason: String, detail: Option<String> },
    /// The game was given up unfinished.
    Abandoned,
    /// After the game, the seed of its committed dice.
    Reveal { seed: Seed },
    /// The game ended because these colours resigned. If one side was left racing, it takes the
    /// next place.
    Resigned { colours: Vec<Colour> },
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct EntryLine {
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<Roll>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    moved: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    take_back: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    abandoned: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<Vec<Colour>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reveal: Option<Seed>,
}

impl From<Entry> for EntryLine {
    fn from(entry: Entry) -> EntryLine {
        let empty = EntryLine::default();
        match entry {
            Entry::Roll { by, dice } => EntryLine { by: Some(by), roll: Some(dice), ..empty },
            Entry::Move { by, text } => EntryLine { by: Some(by), moved: Some(text), ..empty },
            Entry::TakeBack { actions } => EntryLine { take_back: Some(actions), ..empty },
            Entry::Forfeit { by, reason, detail } => {
                EntryLine { by: Some(by), forfeit: Some(reason), detail, ..empty }
            }
            Entry::Abandoned => EntryLine { abandoned: Some(true), ..empty },
            Entry::Resigned { colours } => {
                EntryLine { abandoned: Some(true), resigned: Some(colours), ..empty }
            }
            Entry::Reveal { seed } => EntryLine { reveal: Some(seed), ..empty },
        }
    }
}

impl TryFrom<EntryLine> for Entry {
    type Error = &'static str;

    fn try_from(line: EntryLine) -> Result<Entry, Self::Error> {
        if line.detail.is_some() && line.forfeit.is_none() {
            return Err("only a `forfeit` has a `detail`");
        }
        if line.resigned.is_some() && line.abandoned.is_none() {
            return Err("`resigned` goes with `abandoned`");
        }
        Ok(
            match (
                line.by,
                line.roll,
                line.moved,
                line.forfeit,
                line.take_back,
                line.abandoned,
                line.reveal,
            ) {
                (Some(by), Some(dice), None, None, None, None, None) => Entry::Roll { by, dice },
                (Some(by), None, Some(text), None, None, None, None) => Entry::Move { by, text },
                (Some(by), None, None, Some(reason), None, None, None) => {
                    Entry::Forfeit { by, reason, detail: line.detail }
                }
                (None, None, None, None, Some(actions), None, None) => Entry::TakeBack { actions },
                (None, None, None, None, None, Some(true), None) => {
                    line.resigned.map_or(Entry::Abandoned, |colours| Entry::Resigned { colours })
                }
                (None, None, None, None, None, None, Some(seed)) => Entry::Reveal { seed },
                _ => {
                    return Err(
                        "a line has `by` with one of `roll`, `move` and `forfeit`, or one of `take_back`, `abandoned` and `reveal` alone",
                    );
                }
            },
        )
    }
}

impl Entry {
    pub(crate) fn roll_or_move(&self) -> Option<(Colour, RollOrMove)> {
        match self {
            Entry::Roll { by, dice } => Some((*by, RollOrMove::Roll(*dice))),
            Entry::Move { by, text } => Some((*by, RollOrMove::Move(text.clone()))),
            _ => None,
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json!(self).fmt(f)
    }
}
