use std::fmt;

use cubilete_core::Seat;

use crate::place::{CORRIDOR_SQUARES, Cell, DRILL_SQUARES};
use crate::{Colour, Place};

/// How far a piece has come. Every colour's route is numbered as yellow's squares are: 0 is home,
/// 1 to 4 the drill, 5 the start, the ring's size the gate; corridor and goal count on.
pub(crate) type Progress = u8;

pub(crate) const HOME: Progress = 0;
pub(crate) const DRILL: Progress = 1;
pub(crate) const START: Progress = DRILL + DRILL_SQUARES;
pub(crate) const OFF_ROUTE: Progress = Progress::MAX;

const ARM: u8 = 17;
/// The safe squares of the first arm.
const SAFE: [u8; 3] = [START, 12, ARM];

/// The shape of a board: its ring, its safe squares and each colour's route.
///
/// ```
/// use parchis_core::{Colour, Parchis, Place};
///
/// let board = Parchis::default().board();
/// assert_eq!((board.start(Colour::Red), board.gate(Colour::Red)), (39, 34));
/// assert_eq!(board.route(Colour::Red).last(), Some(Place::Goal));
/// assert!(board.is_safe(Place::Ring(12)));
/// ```
#[derive(Clone, Copy)]
pub struct Board {
    ring: u8,
    tables: &'static Tables,
}

/// Indexed by a whole byte, so that no look-up needs a bounds check.
struct Tables {
    cells: [[Cell; 256]; Seat::MAX],
    progress: [[Progress; 256]; Seat::MAX],
}

const FEWEST_ARMS: u8 = 3;

static TABLES: [Tables; 6] = [
    Tables::new(3),
    Tables::new(4),
    Tables::new(5),
    Tables::new(6),
    Tables::new(7),
    Tables::new(8),
];

impl Tables {
    const fn new(arms: u8) -> Tables {
        let ring = arms * ARM;
        let mut tables = Tables {
            cells: [[Cell::HOME; 256]; Seat::MAX],
            progress: [[OFF_ROUTE; 256]; Seat::MAX],
        };
        let mut seat = 0;
        while seat < arms as usize {
            let mut progress = HOME;
            while progress <= ring + CORRIDOR_SQUARES + 1 {
                let place = match progress {
                    HOME => Place::Home,
                    DRILL..START => Place::Drill(START - progress),
                    _ if progress <= ring => Place::Ring(
                        ((progress as usize + seat * ARM as usize - 1) % ring as usize) as u8 + 1,
                    ),
                    _ if progress <= ring + CORRIDOR_SQUARES => Place::Corridor(progress - ring),
                    _ => Place::Goal,
                };
                let cell = Cell::new(place).expect("every place of a route has a cell");
                tables.cells[seat][progress as usize] = cell;
                tables.progress[seat][cell.0 as usize] = progress;
                progress += 1;
            }
            seat += 1;
        }
        tables
    }
}

impl Board {
    /// `arms` is 3 to 8.
    pub(crate) fn new(arms: u8) -> Board {
        Board { ring: arms * ARM, tables: &TABLES[usize::from(arms - FEWEST_ARMS)] }
    }

    /// The number of arms, from 3 to 8.
    #[inline]
    pub fn arms(self) -> u8 {
        self.ring / ARM
    }

    /// The number of squares in the ring.
    #[inline]
    pub fn ring(self) -> u8 {
        self.ring
    }

    /// The number of the square on which a colour's pieces enter.
    pub fn start(self, colour: Colour) -> u8 {
        self.cell(colour.into(), START).0
    }

    /// The number of the square from which a colour's corridor leads.
    pub fn gate(self, colour: Colour) -> u8 {
        self.cell(colour.into(), self.gate_progress()).0
    }

    /// Whether the place is one of the ring's safe squares.
    #[inline]
    pub fn is_safe(self, place: Place) -> bool {
        matches!(place, Place::Ring(number) if number >= 1 && self.is_safe_progress(number))
    }

    /// The places that a piece passes, from its start to the goal.
    pub fn route(self, colour: Colour) -> impl DoubleEndedIterator<Item = Place> + Clone {
        (START..=self.goal_progress()).map(move |progress| self.place(colour.into(), progress))
    }

    /// How far along a colour's way a place is: 0 at home, 1 to 4 in the drill, 5 on the start, and
    /// one more for each square. `None` if the colour never comes there.
    pub fn progress(self, colour: Colour, place: Place) -> Option<u8> {
        let progress = self.progress_at(colour.into(), Cell::new(place)?);
        (progress != OFF_ROUTE).then_some(progress)
    }

    #[inline]
    pub(crate) fn gate_progress(self) -> Progress {
        self.ring
    }

    #[inline]
    pub(crate) fn goal_progress(self) -> Progress {
        self.ring + CORRIDOR_SQUARES + 1
    }

    #[inline]
    pub(crate) fn is_ring(self, progress: Progress) -> bool {
        progress.wrapping_sub(START) <= self.ring - START
    }

    #[inline]
    pub(crate) fn is_in_play(self, progress: Progress) -> bool {
        progress.wrapping_sub(START) < self.goal_progress() - START
    }

    /// Every arm is alike, so a progress is safe for one colour if it is for all.
    #[inline]
    pub(crate) fn is_safe_progress(self, progress: Progress) -> bool {
        progress <= self.ring && SAFE.contains(&(progress.wrapping_sub(1) % ARM + 1))
    }

    #[inline]
    pub(crate) fn cell(self, seat: Seat, progress: Progress) -> Cell {
        self.tables.cells[seat.index()][usize::from(progress)]
    }

    #[inline]
    pub(crate) fn progress_at(self, seat: Seat, cell: Cell) -> Progress {
        self.tables.progress[seat.index()][usize::from(cell.0)]
    }

    #[inline]
    pub(crate) fn place(self, seat: Seat, progress: Progress) -> Place {
        self.cell(seat, progress).place()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board").field("arms", &self.arms()).finish()
    }
}
