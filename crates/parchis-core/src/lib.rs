#![doc = include_str!("../README.md")]

mod board;
mod colour;
mod event;
mod generate;
mod hindrance;
mod legal;
mod moves;
mod options;
mod pieces;
mod place;
mod position;
mod restore;
mod rules;
mod stakes;
mod state;
mod swar;
mod turn;
mod walk;

pub use board::Board;
pub use colour::Colour;
pub use cubilete_core::{
    ActionError, Configurable, Die, Due, Game, Notation, OptionError, OptionSet, Roll, Seat,
    SeatingError, Seats, Standings,
};
pub use event::{Debt, Event};
pub use hindrance::{Blocked, Hindrance};
pub use moves::{Move, ParseError, Spent};
pub use options::{
    BarrierSquares, FirstPlayer, Jumps, LandingOnTwo, Options, StartVictim, ThirdRepeat,
};
pub use place::Place;
pub use position::{Contest, MidTurn, Position};
pub use restore::PositionError;
pub use rules::Parchis;
pub use state::{Bonus, BonusKind, State};
