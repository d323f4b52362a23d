use std::fmt;
use std::str::FromStr;

use cubilete_core::__private::parse_number;
use cubilete_core::Die;

use crate::Place;
use crate::options::LARGEST_BONUS;
use crate::place::Cell;

/// What a move is paid with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spent {
    /// A die's face, or the count of the bonus that is due.
    Number(u8),
    /// Both dice, the smaller first, for an entry by their sum.
    Sum(Die, Die),
    /// Every die in hand, for the drill's move.
    Drill,
}

/// One move, written `SPENT:FROM-TO`.
///
/// ```
/// use parchis_core::{Move, Place, Spent};
///
/// let six: Move = "6:12-19".parse()?;
/// assert_eq!(six.spent(), Spent::Number(6));
/// assert_eq!((six.from(), six.to()), (Place::Ring(12), Place::Ring(19)));
/// # Ok::<(), parchis_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// The face or the count, or [`Move::SPENT_ON_DRILL`].
    pub(crate) spent: u8,
    /// The larger die of a sum, or 0.
    pub(crate) plus: u8,
    pub(crate) from: Cell,
    pub(crate) to: Cell,
}

impl Move {
    /// What `spent` holds for the drill's move, which has no face of its own.
    pub(crate) const SPENT_ON_DRILL: u8 = 0;

    /// What the move is paid with.
    #[inline]
    pub fn spent(self) -> Spent {
        match (Die::new(self.spent), Die::new(self.plus)) {
            (Some(smaller), Some(larger)) => Spent::Sum(smaller, larger),
            _ if self.spent == Move::SPENT_ON_DRILL => Spent::Drill,
            _ => Spent::Number(self.spent),
        }
    }

    /// Where the piece stands.
    #[inline]
    pub fn from(self) -> Place {
        self.from.place()
    }

    /// Where it lands.
    #[inline]
    pub fn to(self) -> Place {
        self.to.place()
    }
}

impl fmt::Display for Spent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Spent::Number(number) => write!(f, "{number}"),
            Spent::Sum(smaller, larger) => write!(f, "{smaller}+{larger}"),
            Spent::Drill => f.write_str("drill"),
        }
    }
}

impl FromStr for Spent {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Spent, ParseError> {
        let die = |face| parse_number(face, 6).and_then(Die::new);
        let spent = match text.split_once('+') {
            Some((smaller, larger)) => {
                die(smaller).zip(die(larger)).filter(|(a, b)| a <= b).map(|(a, b)| Spent::Sum(a, b))
            }
            None if text == "drill" => Some(Spent::Drill),
            None => parse_number(text, LARGEST_BONUS).map(Spent::Number),
        };
        spent.ok_or_else(|| ParseError::Spent(text.to_owned()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}-{}", self.spent(), Move::from(*self), self.to())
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
        let shape = || ParseError::Move(text.to_owned());
        let (spent, places) = text.split_once(':').ok_or_else(shape)?;
        let (from, to) = places.split_once('-').ok_or_else(shape)?;
        let cell = |place: &str| Cell::new(place.parse()?).ok_or_else(shape);
        let (spent, plus) = match spent.parse()? {
            Spent::Number(number) => (number, 0),
            Spent::Sum(smaller, larger) => (smaller.face(), larger.face()),
            Spent::Drill => (Move::SPENT_ON_DRILL, 0),
        };
        Ok(Move { spent, plus, from: cell(from)?, to: cell(to)? })
    }
}

cubilete_core::serde_as_text!(Move, Spent);

/// Why some text is not notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It does not have the shape of a move.
    #[error("{0:?} is not a move; write SPENT:FROM-TO, as in 3:12-15")]
    Move(String),
    /// It is nothing that a move could spend.
    #[error(
        "{0:?} cannot be spent; write a die's face, two faces with the smaller first (2+3), \
         a bonus or drill"
    )]
    Spent(String),
    /// It names no place.
    #[error("{0:?} is not a place; write home, d4 to d1, a ring number, c1 to c7 or goal")]
    Place(String),
    /// It names no colour.
    #[error("{0:?} is not a colour; write yellow, blue, red, green, grey, pink, orange or cyan")]
    Colour(String),
}
