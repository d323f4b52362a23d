//! Every board but the four-arm one in a small window: the arms side by side, in two rows that make
//! a loop.

use super::geometry::{ArmGeometry, Geometry, Heap, Home, Lanes, STEPS};
use super::patch::{Heading, Patch};
use super::piece::PieceSize;

/// A piece and a digit.
const TALLY: i32 = PieceSize::TOKEN.width + 1;
/// The height of the bands for the home and the goal.
const BAND: i32 = 2;

/// The sizes of the squares, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    /// A square's width and height.
    square: (i32, i32),
    /// The room between arms, where the drill is.
    gap: i32,
}

impl Strip {
    /// Smallest first.
    pub const ALL: [Strip; 6] = [
        Strip { square: (4, 2), gap: 2 },
        Strip { square: (5, 2), gap: 3 },
        Strip { square: (7, 2), gap: 3 },
        Strip { square: (4, 4), gap: 2 },
        Strip { square: (5, 4), gap: 3 },
        Strip { square: (7, 4), gap: 3 },
    ];

    /// The board's width and height in pixels.
    pub const fn size(self, arms: usize) -> (i32, i32) {
        let Strip { square: (width, height), gap } = self;
        (arms.div_ceil(2) as i32 * (3 * width + gap) + gap, 2 * (STEPS * height + 2 * BAND))
    }

    pub fn geometry(self, arms: usize) -> Geometry {
        let Strip { square: (side, depth), gap } = self;
        let (width, height) = self.size(arms);
        let (half, piece) = (arms.div_ceil(2), PieceSize::TOKEN);
        let mut signs = Vec::new();
        let arm = |index: usize| {
            let is_above = index < half;
            let turned =
                |patch: Patch| if is_above { patch } else { patch.mirrored(width).flipped(height) };
            let x = gap + (half - 1 - index % half) as i32 * (3 * side + gap);
            let square = |lane: i32, step: i32| {
                let (x, side) = if lane < 0 { (x - gap, gap) } else { (x + lane * side, side) };
                turned(Patch::new(x, BAND + step * depth, side, depth))
            };
            let onward = square(-1, STEPS - 1);
            let heading = match (is_above, index % half == half - 1) {
                (true, false) => Heading::Left,
                (true, true) => Heading::Down,
                (false, false) => Heading::Right,
                (false, true) => Heading::Up,
            };
            signs.push((onward, heading));

            let band = |y| turned(Patch::new(x, y, 3 * side, BAND));
            let (yard, goal) = (band(0), band(BAND + STEPS * depth));
            let rest = |band: Patch| Patch {
                x: band.x + TALLY + 1,
                width: band.width - TALLY - 1,
                ..band
            };
            ArmGeometry {
                lanes: Lanes::new(square, piece),
                home: Home {
                    outline: yard.corners(),
                    circle: None,
                    nest: Heap::counted(Patch { width: TALLY, ..yard }),
                    name: rest(yard),
                    detail: Some(rest(goal)),
                },
                goal: goal.corners(),
                tally: Heap::counted(Patch { width: TALLY, ..goal }),
            }
        };
        let is_odd = arms % 2 == 1;
        let arms = (0..arms).map(arm).collect();
        if is_odd {
            // The lower row is an arm short, and the way leads up from where that arm would end.
            signs.push((Patch::new(width - gap, height / 2 + BAND, gap, depth), Heading::Up));
        }
        Geometry { arms, piece, frame: Vec::new(), signs }
    }
}
