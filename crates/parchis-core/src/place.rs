use std::fmt;
use std::str::FromStr;

use cubilete_core::__private::parse_number;

use crate::ParseError;
use crate::options::LARGEST_BONUS;

/// Where a piece is. Home, drill, corridor and goal are those of the piece's own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// `home`.
    Home,
    /// `d4` to `d1`: this many squares behind the start, in the drill.
    Drill(u8),
    /// A square of the ring, numbered from 1.
    Ring(u8),
    /// `c1` to `c7`.
    Corridor(u8),
    /// `goal`.
    Goal,
}

pub(crate) const DRILL_SQUARES: u8 = 4;
pub(crate) const CORRIDOR_SQUARES: u8 = 7;
const LARGEST_RING: u8 = 136;

/// A [`Place`] in one byte, to index tables. A ring square's cell is its number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Cell(pub u8);

impl Cell {
    /// The other places lie past any ring square that a count can reach, so that nothing is ever
    /// seen ahead of them.
    const CORRIDOR: u8 = LARGEST_RING + LARGEST_BONUS;
    pub const GOAL: Cell = Cell(Self::CORRIDOR + CORRIDOR_SQUARES + 1);
    pub const HOME: Cell = Cell(Self::GOAL.0 + DRILL_SQUARES + 1);

    /// `None` for a number that no board has.
    pub const fn new(place: Place) -> Option<Cell> {
        Some(Cell(match place {
            Place::Home => Self::HOME.0,
            Place::Ring(number @ 1..=LARGEST_RING) => number,
            Place::Corridor(number @ 1..=CORRIDOR_SQUARES) => Self::CORRIDOR + number,
            Place::Goal => Self::GOAL.0,
            Place::Drill(number @ 1..=DRILL_SQUARES) => Self::GOAL.0 + number,
            _ => return None,
        }))
    }

    #[inline(always)]
    pub const fn is_ring(self) -> bool {
        self.0 <= LARGEST_RING
    }

    #[inline]
    pub const fn place(self) -> Place {
        match self.0 {
            number if self.is_ring() => Place::Ring(number),
            cell if cell < Self::GOAL.0 => Place::Corridor(cell - Self::CORRIDOR),
            cell if cell == Self::GOAL.0 => Place::Goal,
            cell if cell < Self::HOME.0 => Place::Drill(cell - Self::GOAL.0),
            _ => Place::Home,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Home => f.write_str("home"),
            Place::Drill(number) => write!(f, "d{number}"),
            Place::Ring(number) => write!(f, "{number}"),
            Place::Corridor(number) => write!(f, "c{number}"),
            Place::Goal => f.write_str("goal"),
        }
    }
}

impl FromStr for Place {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Place, ParseError> {
        let place = match (text, text.split_at_checked(1)) {
            ("home", _) => Some(Place::Home),
            ("goal", _) => Some(Place::Goal),
            (_, Some(("d", number))) => parse_number(number, DRILL_SQUARES).map(Place::Drill),
            (_, Some(("c", number))) => parse_number(number, CORRIDOR_SQUARES).map(Place::Corridor),
            _ => parse_number(text, LARGEST_RING).map(Place::Ring),
        };
        place.ok_or_else(|| ParseError::Place(text.to_owned()))
    }
}

cubilete_core::serde_as_text!(Place);
