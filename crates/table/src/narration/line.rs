//! One thing that happened, and the ways to tell it to each listener.

use serde::{Deserialize, Serialize};

use crate::Colour;

/// One thing that happened, in one short sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Line {
    /// The sentence, which names the players and stands alone: "Ana moves from 8 to 12."
    pub text: String,
    /// The same for a listener who has just heard the line before: "8 to 12." It may be empty.
    pub short: String,
    /// The sentence as it is said to each person whom it names.
    pub personal: Vec<PersonalLine>,
    /// Whom it affects, the one who acted first. Empty if it is for everybody.
    pub concerns: Vec<Colour>,
    /// Whether a brief telling includes it for those whom it does not affect.
    pub notable: bool,
    /// What to animate.
    pub cue: Option<Cue>,
}

/// A [`Line`] in the second person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct PersonalLine {
    /// To whom it is said.
    pub colour: Colour,
    /// The sentence: "You move from 8 to 12."
    pub text: String,
    /// The same for a listener who has just heard the line before. It may be empty.
    pub short: String,
}

/// Something to animate. Played in order on the pieces before an action, the action's cues give
/// the pieces after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Cue {
    /// A colour's turn begins.
    #[non_exhaustive]
    Turn { colour: Colour },
    /// A colour rolls these dice.
    #[non_exhaustive]
    Roll { colour: Colour, dice: Vec<u8> },
    /// A piece hops along a path, whose first place is where it stood.
    #[non_exhaustive]
    Move { colour: Colour, path: Vec<String> },
    /// A piece is captured or penalised, and goes back.
    #[non_exhaustive]
    SentBack { colour: Colour, from: String, to: String },
    /// A colour earns a count.
    #[non_exhaustive]
    Bonus { colour: Colour, count: u8 },
    /// A colour's side finishes in this place.
    #[non_exhaustive]
    Finish { colour: Colour, place: u8 },
    /// Chips change hands; these lines are the stakes account.
    #[non_exhaustive]
    Pay { from: Colour, to: Colour },
}

/// How much a listener wants to hear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Detail {
    /// Everything.
    #[default]
    Full,
    /// What affects me, and the others' moves and captures.
    Brief,
    /// Only what affects me.
    Mine,
}

impl Line {
    /// A sentence that concerns everybody, with nothing to animate.
    pub fn for_everybody(text: String) -> Line {
        let (short, personal, concerns) = (text.clone(), Vec::new(), Vec::new());
        Line { text, short, personal, concerns, notable: true, cue: None }
    }

    /// Whether someone who plays these colours hears the line.
    pub fn is_heard(&self, detail: Detail, mine: &[Colour]) -> bool {
        let affects =
            self.concerns.is_empty() || self.concerns.iter().any(|colour| mine.contains(colour));
        affects || detail == Detail::Full || detail == Detail::Brief && self.notable
    }

    /// The sentence to show to someone who plays these colours. It says "you" to a player of one
    /// colour; people who share a screen are called by their names.
    pub fn text_for(&self, mine: &[Colour]) -> &str {
        self.personal_for(mine).map_or(&self.text, |personal| &personal.text)
    }

    /// What to speak, as it happens, to someone who plays these colours, if anything. It is short
    /// for a player who has heard the roll before it.
    pub fn spoken(&self, detail: Detail, mine: &[Colour]) -> Option<&str> {
        // Nothing affects a spectator, who still came to hear the game.
        let detail = if detail == Detail::Mine && mine.is_empty() { Detail::Brief } else { detail };
        let is_own = self.concerns.first().is_some_and(|actor| mine.contains(actor));
        let words = if is_own || detail == Detail::Full && !mine.is_empty() {
            self.personal_for(mine).map_or(&self.short, |personal| &personal.short)
        } else {
            self.text_for(mine)
        };
        // One's own turn is announced with what is due.
        let is_own_turn = is_own && matches!(self.cue, Some(Cue::Turn { .. }));
        Some(words).filter(|words| !words.is_empty() && !is_own_turn && self.is_heard(detail, mine))
    }

    fn personal_for(&self, mine: &[Colour]) -> Option<&PersonalLine> {
        self.personal.iter().find(|personal| mine == [personal.colour])
    }
}
