//! What a front-end draws and says. Places are in notation, and sentences in one language.

use serde::Serialize;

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
    /// What to put to the one who must act, if that is a person.
    pub offer: Option<Offer>,
    /// Once the game is over: the places and the balances, a sentence each.
    pub result: Vec<String>,
}

/// What is put to a person who must roll or move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Offer {
    /// What is due, in the second person: "Your turn."
    pub status: String,
    /// The legal moves as they are read out, numbered, and grouped by piece if they are many.
    pub move_list: Vec<String>,
    /// The ways for one piece to take several dice, to places that no one die reaches. The
    /// `action` of each is its moves with spaces between them, to be made one after another.
    /// Two chains have the same ends only where the order of the dice changes the outcome.
    pub chains: Vec<Choice>,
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
    /// The die or the count that it cannot take; none if the reason holds for all.
    pub with: Option<u8>,
    /// Why, in a sentence.
    pub text: String,
}

impl View {
    /// The player with this colour.
    pub fn player(&self, colour: Colour) -> Option<&PlayerView> {
        self.players.iter().find(|player| player.colour == colour)
    }

    /// The status to show to someone who plays these colours. It says "your turn" to a player of
    /// one colour; people who share a screen are called by their names.
    pub fn status_for(&self, mine: &[Colour]) -> &str {
        let offer = self.offer.as_ref().filter(|_| mine == self.player.as_slice());
        offer.map_or(&self.status, |offer| &offer.status)
    }

    /// What the player with this colour is called.
    pub fn label(&self, colour: Colour) -> &str {
        self.player(colour).map_or(colour.name(), |player| &player.label)
    }
}
