//! Where everything lies on a Parchís board. The cross, the star and the strip each make a
//! geometry, and one painter draws them all.

use super::patch::{Heading, Patch, Point};
use super::piece::PieceSize;

/// The squares in each of an arm's three lanes.
pub const STEPS: i32 = 8;
/// The drill's places, which lie beside the first squares of an arm.
const DRILL_PLACES: i32 = 4;

/// A whole board.
pub struct Geometry {
    /// One for each colour, in order of play.
    pub arms: Vec<ArmGeometry>,
    pub piece: PieceSize,
    /// The outline of the wood that the board is painted on, if it has one.
    pub frame: Vec<Point>,
    /// Arrows that show the way where squares do not touch.
    pub signs: Vec<(Patch, Heading)>,
}

/// One colour's part of the board.
pub struct ArmGeometry {
    pub lanes: Lanes,
    pub home: Home,
    /// The outline of the goal.
    pub goal: Vec<Point>,
    /// Where the pieces in the goal are counted.
    pub tally: Heap,
}

/// An arm's squares, each lane from the edge of the board to its centre.
pub struct Lanes {
    /// The lane by which pieces come toward the centre, which holds the start.
    pub inward: Vec<Patch>,
    /// The gate and the corridor.
    pub middle: Vec<Patch>,
    pub outward: Vec<Patch>,
    /// From four squares behind the start to one.
    pub drill: Vec<Patch>,
}

impl Lanes {
    /// The squares that a function places, given lane 0 (inward), 1 or 2 and a step. The drill is
    /// in lane -1.
    pub fn new(square: impl Fn(i32, i32) -> Patch, piece: PieceSize) -> Lanes {
        let lane = |lane| (0..STEPS).map(|step| square(lane, step)).collect();
        let beside = |step| {
            let room = square(-1, step);
            let place = room.part_beside(
                square(0, step),
                piece.width,
                piece.height.max(room.height % 2 * 3),
            );
            // A place that is one row high must lie on a row.
            if place.height == 2 {
                Patch::line(place.x, place.y.div_euclid(2), place.width)
            } else {
                place
            }
        };
        Lanes {
            inward: lane(0),
            middle: lane(1),
            outward: lane(2),
            drill: (0..DRILL_PLACES).map(beside).collect(),
        }
    }

    pub fn squares(&self) -> impl Iterator<Item = Patch> {
        [&self.inward, &self.middle, &self.outward].into_iter().flatten().copied()
    }
}

/// Where a colour's pieces wait.
pub struct Home {
    pub outline: Vec<Point>,
    /// The circle that is painted in it.
    pub circle: Option<Patch>,
    pub nest: Heap,
    /// A line for the player's name.
    pub name: Patch,
    /// A line for the player's chips or level.
    pub detail: Option<Patch>,
}

/// The room for the pieces at home or in the goal.
#[derive(Clone, Copy)]
pub struct Heap {
    pub room: Patch,
    /// Their size, if they stand two by two. If not, one stands for all, beside a count.
    pub each: Option<PieceSize>,
}

impl Heap {
    pub const fn counted(room: Patch) -> Heap {
        Heap { room, each: None }
    }
}

/// The room for four pieces, two by two, round a point.
pub fn nest_at((x, y): Point, piece: PieceSize, row_gap: i32) -> Patch {
    let (width, height) = (2 * piece.width + 1, 2 * piece.height + 2 * row_gap);
    let top = piece.at(0, ((y - (height - piece.height) as f32 / 2.0) / 2.0).floor() as i32).y;
    Patch::new((x - width as f32 / 2.0).round() as i32, top, width, height)
}

/// The room for a piece and a digit, round a point.
pub fn tally_at((x, y): Point, piece: PieceSize) -> Patch {
    let place = piece.at((x - piece.width as f32 / 2.0).floor() as i32, (y / 2.0).floor() as i32);
    Patch { width: place.width + 1, ..place }
}
