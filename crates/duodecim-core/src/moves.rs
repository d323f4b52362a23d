use std::fmt;
use std::str::FromStr;

use cubilete_core::__private::parse_number;

use crate::Place;
use crate::place::{OFF, Progress};

/// One die spent on one piece, written `DIE:FROM-TO`.
///
/// ```
/// use duodecim_core::{Move, Place};
///
/// let last: Move = "6:31-off".parse()?;
/// assert_eq!((last.spent(), last.from(), last.to()), (6, Place::Square(31), Place::Off));
/// # Ok::<(), duodecim_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// 1 to 6.
    pub(crate) die: u8,
    /// Never `OFF`.
    pub(crate) from: Progress,
}

impl Move {
    /// The face of the die.
    #[inline]
    pub fn spent(self) -> u8 {
        self.die
    }

    /// Where the piece stands.
    #[inline]
    pub fn from(self) -> Place {
        Place::at(self.from)
    }

    /// Where it lands.
    #[inline]
    pub fn to(self) -> Place {
        Place::at(self.destination())
    }

    #[inline]
    pub(crate) fn destination(self) -> Progress {
        (self.from + self.die).min(OFF)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}-{}", self.die, Place::at(self.from), self.to())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Move, ParseError> {
        let parts = text
            .split_once(':')
            .and_then(|(die, places)| Some((parse_number(die, 6)?, places.split_once('-')?)));
        let (die, (from, to)) = parts.ok_or_else(|| ParseError::Move(text.to_owned()))?;
        let (from, to): (Place, Place) = (from.parse()?, to.parse()?);
        let parsed = from.progress().filter(|&from| from != OFF).map(|from| Move { die, from });
        parsed.filter(|parsed| parsed.to() == to).ok_or(ParseError::Distance { die, from, to })
    }
}

cubilete_core::serde_as_text!(Move);

/// Why some text is not notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It does not have the shape of a move.
    #[error("{0:?} is not a move; write DIE:FROM-TO, as in 5:10-15")]
    Move(String),
    /// The die does not lead from the one place to the other.
    #[error("a {die} does not lead from {from} to {to}")]
    Distance {
        /// The face.
        die: u8,
        /// The first place.
        from: Place,
        /// The second place.
        to: Place,
    },
    /// It names no place.
    #[error("{0:?} is not a place; write reserve, 1 to 36 or off")]
    Place(String),
    /// It names no colour.
    #[error("{0:?} is not a colour; write blue or orange")]
    Colour(String),
}
