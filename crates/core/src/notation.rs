use std::error::Error;
use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Game, Seat};

/// A game that can be written down and read back.
pub trait Notation: Game<Event: Serialize> {
    /// The game's name in files and requests.
    const NAME: &'static str;
    /// The name of each seat, in order of play.
    const COLOURS: &'static [&'static str];
    /// Rises whenever a correction changes how some game is played, so that records can name what
    /// they follow.
    const REVISION: u32;

    /// A state as plain, unchecked data.
    type Position: Serialize + DeserializeOwned + Clone + Debug + PartialEq;
    /// Why some text is no move.
    type MoveError: Error + Send + Sync + 'static;
    /// Why a position cannot be.
    type PositionError: Error + Send + Sync + 'static;

    /// Reads what a move's `Display` writes. The move need not be legal anywhere.
    fn parse_move(text: &str) -> Result<Self::Move, Self::MoveError>;

    /// Writes a state down, whole, in mid-turn too.
    fn position(&self, state: &Self::State) -> Self::Position;

    /// Checks a position and makes it a state.
    fn restore(&self, position: &Self::Position) -> Result<Self::State, Self::PositionError>;

    /// The name of a seat.
    fn colour(seat: Seat) -> &'static str {
        Self::COLOURS.get(seat.index()).copied().unwrap_or("nobody")
    }

    /// The seat with this name.
    fn seat(colour: &str) -> Option<Seat> {
        Self::COLOURS.iter().position(|name| *name == colour).and_then(Seat::new)
    }
}
