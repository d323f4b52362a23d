#![doc = include_str!("../README.md")]

mod bits;
#[cfg(feature = "conformance")]
pub mod conformance;
mod declare;
mod dice;
mod game;
mod notation;
mod options;
mod seat;
mod standings;

pub use dice::{DiceError, Die, Roll};
pub use game::{ActionError, Due, Game, SeatingError, Sink};
pub use notation::Notation;
pub use options::{Configurable, Domain, OptionError, OptionSet, OptionSpec, Value};
pub use seat::{Seat, Seats};
pub use standings::Standings;

/// What the macros expand to, and helpers for this project's own games. Not part of the public
/// face.
#[doc(hidden)]
pub mod __private {
    pub use crate::bits::{nth_bit, nth_bit_of_byte};
    pub use crate::declare::{OptionType, deserialize_options, deserialize_text, parse_number};
    pub use serde;
}
