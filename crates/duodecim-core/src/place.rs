use std::fmt;
use std::str::FromStr;

use cubilete_core::__private::parse_number;

use crate::ParseError;

/// The squares' numbers as they lie on the board, row by row from the top left. Both players follow
/// them from 1 to 36.
pub const ROWS: [[u8; 12]; 3] = [
    [24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13],
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    [25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36],
];

/// How far a piece has come: 0 in reserve, a square's number, or 37 when borne off.
pub(crate) type Progress = u8;

pub(crate) const RESERVE: Progress = 0;
pub(crate) const LAST_SQUARE: Progress = 36;
pub(crate) const OFF: Progress = LAST_SQUARE + 1;

/// Where a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// `reserve`: waiting to enter.
    Reserve,
    /// A square, 1 to 36.
    Square(u8),
    /// `off`: borne off.
    Off,
}

impl Place {
    /// Every place, in the order of the path.
    pub fn all() -> impl DoubleEndedIterator<Item = Place> + Clone {
        (RESERVE..=OFF).map(Place::at)
    }

    #[inline]
    pub(crate) const fn at(progress: Progress) -> Place {
        match progress {
            RESERVE => Place::Reserve,
            1..=LAST_SQUARE => Place::Square(progress),
            _ => Place::Off,
        }
    }

    /// How far along the path the place is: 0 for the reserve, 37 for off. `None` for a square that
    /// the board lacks.
    #[inline]
    pub const fn progress(self) -> Option<u8> {
        match self {
            Place::Reserve => Some(RESERVE),
            Place::Square(number @ 1..=LAST_SQUARE) => Some(number),
            Place::Square(_) => None,
            Place::Off => Some(OFF),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Reserve => f.write_str("reserve"),
            Place::Square(number) => write!(f, "{number}"),
            Place::Off => f.write_str("off"),
        }
    }
}

impl FromStr for Place {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Place, ParseError> {
        match text {
            "reserve" => Ok(Place::Reserve),
            "off" => Ok(Place::Off),
            _ => parse_number(text, LAST_SQUARE)
                .map(Place::Square)
                .ok_or_else(|| ParseError::Place(text.to_owned())),
        }
    }
}

cubilete_core::serde_as_text!(Place);
