use std::fmt;
use std::str::FromStr;

use cubilete_core::Seat;

use crate::ParseError;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// The first seat, which begins unless the players roll for it.
    Blue,
    /// The second seat.
    Orange,
}

impl Colour {
    /// Both colours, in order of play.
    pub const ALL: [Colour; 2] = [Colour::Blue, Colour::Orange];

    pub(crate) const NAMES: [&str; 2] = ["blue", "orange"];

    /// The other colour.
    #[inline]
    pub const fn opponent(self) -> Colour {
        match self {
            Colour::Blue => Colour::Orange,
            Colour::Orange => Colour::Blue,
        }
    }
}

impl From<Seat> for Colour {
    /// The first seat is blue's; any other counts as orange's.
    #[inline]
    fn from(seat: Seat) -> Colour {
        if seat == Seat::FIRST { Colour::Blue } else { Colour::Orange }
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
        f.write_str(Self::NAMES[*self as usize])
    }
}

impl FromStr for Colour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Colour, ParseError> {
        let index = Self::NAMES.iter().position(|name| *name == text);
        index.map(|index| Colour::ALL[index]).ok_or_else(|| ParseError::Colour(text.to_owned()))
    }
}

cubilete_core::serde_as_text!(Colour);
