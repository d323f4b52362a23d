#![doc = include_str!("../README.md")]

mod colour;
mod event;
mod generate;
mod hindrance;
mod moves;
mod options;
mod place;
mod position;
mod rules;
mod state;
mod turn;

pub use colour::Colour;
pub use cubilete_core::{
    ActionError, Configurable, Die, Due, Game, Notation, OptionError, OptionSet, Roll, Seat,
    SeatingError, Seats, Standings,
};
pub use event::Event;
pub use hindrance::{Blocked, Hindrance};
pub use moves::{Move, ParseError};
pub use options::{FirstPlayer, LastPhase, Options, UnplayedDice};
pub use place::{Place, ROWS};
pub use position::{Contest, MidTurn, Position, PositionError};
pub use rules::Duodecim;
pub use state::{PIECES, Phase, State};
