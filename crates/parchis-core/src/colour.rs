use std::fmt;
use std::str::FromStr;

use cubilete_core::Seat;

use crate::ParseError;

/// A seat at a Parchís board, in order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// The first seat.
    Yellow,
    /// The second seat.
    Blue,
    /// The third seat.
    Red,
    /// The fourth seat.
    Green,
    /// The fifth seat, on five arms or more.
    Grey,
    /// The sixth seat, on six arms or more.
    Pink,
    /// The seventh seat, on seven arms or eight.
    Orange,
    /// The eighth seat, on eight arms.
    Cyan,
}

impl Colour {
    /// Every colour, in order of play.
    pub const ALL: [Colour; Seat::MAX] = [
        Self::Yellow,
        Self::Blue,
        Self::Red,
        Self::Green,
        Self::Grey,
        Self::Pink,
        Self::Orange,
        Self::Cyan,
    ];

    pub(crate) const NAMES: [&str; Seat::MAX] =
        ["yellow", "blue", "red", "green", "grey", "pink", "orange", "cyan"];

    /// The colour's name in notation.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl From<Seat> for Colour {
    #[inline]
    fn from(seat: Seat) -> Colour {
        Colour::ALL[seat.index()]
    }
}

impl From<Colour> for Seat {
    #[inline]
    fn from(colour: Colour) -> Seat {
        Seat::wrapping(colour as usize)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Colour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Colour, ParseError> {
        let named = Colour::ALL.into_iter().find(|colour| colour.name() == text);
        named.ok_or_else(|| ParseError::Colour(text.to_owned()))
    }
}

cubilete_core::serde_as_text!(Colour);
