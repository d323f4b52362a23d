//! What a front-end draws and says. Places are in notation, and sentences in one language.

use serde::{Deserialize, Serialize};

use crate::{Colour, Expects, Mark};

/// The shape of a board, which does not change during a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(tag = "game", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// A Parchís board.
    #[non_exhaustive]
    Parchis {
        /// The number of squares in the ring.
        ring: u8,
        /// The numbers of the safe squares.
        safe: Vec<u8>,
        /// Each arm, in order of play, seated or not.
        arms: Vec<Arm>,
        /// How many pieces each player has.
        pieces: u8,
    },
    /// A Roman board.
    #[non_exhaustive]
    Duodecim {
        /// The squares' numbers, row by row from the top left.
        rows: Vec<Vec<u8>>,
        /// The motto's letters, laid out in the same way.
        letters: Vec<Vec<String>>,
    },
}

/// One arm of a Parchís board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Arm {
    /// Whose corridor it holds.
    pub colour: Colour,
    /// The mark on that colour's pieces.
    pub mark: Mark,
    /// The square on which that colour enters.
    pub start: u8,
    /// The square from which its corridor leads.
    pub gate: u8,
}

/// A game as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// How many rolls and moves have been made.
    pub actions: usize,
    /// What is due.
    pub expects: Expects,
    /// Who must act.
    pub player: Option<Colour>,
    /// When a roll is due, how many dice; otherwise 0.
    pub dice_due: u8,
    /// What is due and from whom, or who has won, in a sentence.
    pub status: String,
    /// The dice, and the turn so far.
    pub hand: Hand,
    /// The players, in order of play.
    pub players: Vec<PlayerView>,
    /// The pieces. Of two colours on one square, the earlier to arrive is first.
    pub stacks: Vec<Stack>,
    /// The legal moves.
    pub choices: Vec<Choice>,
    /// The mover's pieces that cannot take something in hand, and why.
    pub stuck: Vec<Stuck>,
    /// Once the game is over: the places and the balances, a sentence each.
    pub result: Vec<String>,
}

/// The dice, and the turn so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Hand {
    /// The last roll of the game, as it fell.
    pub rolled: Vec<u8>,
    /// Who rolled it.
    pub roller: Option<Colour>,
    /// The dice that are still to be played.
    pub dice: Vec<u8>,
    /// The count that is due before them.
    pub bonus: Option<u8>,
    /// Sixes or doubles in a row.
    pub repeats: u8,
    /// Whether the dice are those that the roller left to the opponent.
    pub handed_over: bool,
}

/// One player as things stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct PlayerView {
    /// The seat.
    pub colour: Colour,
    /// The mark on the pieces.
    pub mark: Mark,
    /// The name, or else the colour in words.
    pub label: String,
    /// "person", or the bot's level, in words.
    pub role: String,
    /// Whether a person chooses the moves.
    pub is_human: bool,
    /// The partner, in pairs.
    pub partner: Option<Colour>,
    /// The place in which the side finished; the winner's is 1.
    pub place: Option<u8>,
    /// The balance, if the game is played for chips.
    #[cfg_attr(feature = "schema", ts(type = "number | null"))]
    pub chips: Option<i64>,
    /// The pieces at home or in reserve.
    pub waiting: u8,
    /// The pieces in the goal or borne off.
    pub done: u8,
    /// How much of the whole way the pieces have come, from 0 to 100.
    pub progress: u8,
    /// The phase that the player is in, in words, where the game has phases.
    pub phase: Option<String>,
}

/// The pieces of one colour on one place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Stack {
    /// Whose they are.
    pub colour: Colour,
    /// Where they are.
    pub place: String,
    /// How many.
    pub count: u8,
    /// Whether they are, or are part of, a barrier or a held square.
    pub blocks: bool,
}

/// One legal move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Choice {
    /// The move in notation, to send back.
    pub action: String,
    /// Whose piece moves: in pairs, maybe the partner's.
    pub colour: Colour,
    /// Where it stands.
    pub from: String,
    /// Where it lands.
    pub to: String,
    /// What it spends, in notation.
    pub spent: String,
    /// Every place on its way, from `from` to `to`.
    pub path: Vec<String>,
    /// Whether it captures.
    pub captures: bool,
    /// What it does: "12 to 17, safe".
    pub text: String,
}

/// A piece that cannot take something in hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Stuck {
    /// Whose it is.
    pub colour: Colour,
    /// Where it stands.
    pub from: String,
    /// Why, in a sentence.
    pub text: String,
}

/// One thing that happened, in one short sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Line {
    /// The sentence, to show and to speak.
    pub text: String,
    /// Whom it affects, the one who acted first. Empty if it is for everybody.
    pub concerns: Vec<Colour>,
    /// Whether a brief telling includes it for those whom it does not affect.
    pub notable: bool,
    /// What to animate.
    pub cue: Option<Cue>,
}

/// Something to animate. InProgress in order on the pieces before an action, an action's cues give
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

impl View {
    /// The player with this colour.
    pub fn player(&self, colour: Colour) -> Option<&PlayerView> {
        self.players.iter().find(|player| player.colour == colour)
    }

    /// What the player with this colour is called.
    pub fn label(&self, colour: Colour) -> &str {
        self.player(colour).map_or(colour.name(), |player| &player.label)
    }
}

impl Line {
    /// A sentence that concerns everybody, with nothing to animate.
    pub fn for_everybody(text: String) -> Line {
        Line { text, concerns: Vec::new(), notable: true, cue: None }
    }

    /// Whether someone who plays these colours hears the line.
    pub fn is_heard(&self, detail: Detail, mine: &[Colour]) -> bool {
        let affects =
            self.concerns.is_empty() || self.concerns.iter().any(|colour| mine.contains(colour));
        affects || detail == Detail::Full || detail == Detail::Brief && self.notable
    }
}
