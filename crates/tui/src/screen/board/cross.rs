//! The four-arm board. As on a printed one, each arm's last squares reach into the centre.

use super::geometry::{ArmGeometry, Geometry, Heap, Home, Lanes, STEPS, nest_at, tally_at};
use super::patch::{Patch, between};
use super::piece::PieceSize;

/// The sizes of the squares, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cross {
    /// A square of the top or bottom arm: its width and height.
    flat: (i32, i32),
    /// A square of the left or right arm.
    tall: (i32, i32),
    frame: i32,
}

impl Cross {
    const fn new(flat: (i32, i32), tall: (i32, i32), frame: i32) -> Cross {
        Cross { flat, tall, frame }
    }

    /// For terminals that can draw half rows, smallest first.
    pub const FINE: &[Cross] = &[
        Cross::new((5, 2), (3, 4), 0),
        Cross::new((7, 2), (3, 6), 0),
        Cross::new((8, 3), (4, 6), 0),
        Cross::new((8, 4), (4, 6), 1),
        Cross::new((11, 4), (5, 8), 1),
        Cross::new((11, 5), (5, 8), 1),
        Cross::new((11, 5), (5, 10), 1),
        Cross::new((15, 6), (7, 10), 0),
        Cross::new((15, 6), (7, 12), 2),
        Cross::new((19, 8), (9, 16), 1),
        Cross::new((23, 10), (11, 20), 2),
        Cross::new((31, 14), (15, 28), 2),
    ];

    /// For the others.
    pub const COARSE: &[Cross] = &[
        Cross::new((5, 2), (3, 4), 0),
        Cross::new((7, 2), (3, 6), 0),
        Cross::new((8, 4), (4, 6), 0),
        Cross::new((11, 4), (5, 8), 0),
        Cross::new((15, 6), (7, 12), 0),
    ];

    /// The board's width and height in pixels.
    pub const fn size(self) -> (i32, i32) {
        let (home_width, home_height) = self.home_size();
        (
            2 * (home_width + self.frame) + 3 * self.flat.0,
            2 * (home_height + self.frame) + 3 * self.tall.1,
        )
    }

    const fn home_size(self) -> (i32, i32) {
        ((STEPS - 1) * self.tall.0, (STEPS - 1) * self.flat.1)
    }

    pub fn geometry(self, is_fine: bool) -> Geometry {
        let Cross { flat, tall, frame } = self;
        let (width, height) = self.size();
        let (home_width, home_height) = self.home_size();
        let piece = PieceSize::within(tall.0, flat.1, is_fine);
        let centre = Patch::new(frame + home_width, frame + home_height, 3 * flat.0, 3 * tall.1);
        let goal = centre.shrunk(tall.0, flat.1);

        // Two arms' last squares meet in each corner of the centre. The one that can best spare it
        // does without.
        let upright_arms_yield = tall.1 - flat.1 < 4 && flat.0 >= 2 * tall.0 && flat.1 > 2;
        let top = |lane: i32, step: i32| {
            let square =
                Patch::new(centre.x + lane * flat.0, frame + step * flat.1, flat.0, flat.1);
            if step < STEPS - 1 || !upright_arms_yield {
                return square;
            }
            let (from, to) = (square.x.max(goal.x), square.right().min(goal.right()));
            Patch { x: from, width: to - from, ..square }
        };
        let left = |lane: i32, step: i32| {
            let y = centre.y + (2 - lane) * tall.1;
            let square = Patch::new(frame + step * tall.0, y, tall.0, tall.1);
            if step < STEPS - 1 || upright_arms_yield {
                return square;
            }
            let (from, to) = (square.y.max(goal.y), square.bottom().min(goal.bottom()));
            Patch { y: from, height: to - from, ..square }
        };
        let corner = Patch::new(frame, frame, home_width, home_height);
        let [top_left, top_right, bottom_right, bottom_left] = goal.corners()[..] else {
            unreachable!("a patch has four corners")
        };
        let sides = [
            [top_left, top_right],
            [top_left, bottom_left],
            [bottom_left, bottom_right],
            [top_right, bottom_right],
        ];

        let arm = |(index, [from, to]): (usize, [_; 2])| {
            let turned = |patch: Patch| {
                if index < 2 { patch } else { patch.mirrored(width).flipped(height) }
            };
            let is_upright = index % 2 == 0;
            let square =
                |lane, step| turned(if is_upright { top(lane, step) } else { left(lane, step) });
            let yard = turned(if is_upright { corner } else { corner.flipped(height) });
            let spot = between(goal.centre(), between(from, to, 0.5), 0.66);
            ArmGeometry {
                lanes: Lanes::new(square, piece),
                home: home(yard, piece, yard.y == frame),
                goal: vec![goal.centre(), from, to],
                tally: Heap::counted(match goal.height {
                    ..10 => {
                        let (x, row) = [(3, 0), (0, 1), (4, 3), (7, 2)][index];
                        Patch::line(goal.x + x, goal.first_row() + row, 2)
                    }
                    10..16 => tally_at(spot, PieceSize::TOKEN),
                    _ => tally_at(spot, piece),
                }),
            }
        };
        Geometry {
            arms: sides.into_iter().enumerate().map(arm).collect(),
            piece,
            frame: Patch::new(0, 0, width, height).corners(),
            signs: Vec::new(),
        }
    }
}

/// A corner of the board, with the name along its outer edge.
fn home(yard: Patch, piece: PieceSize, is_at_top: bool) -> Home {
    let inset = i32::from(yard.height > 30);
    let line = |row| Patch::line(yard.x + piece.width, row, yard.width - 2 * piece.width);
    let (top, bottom) = (line(yard.first_row() + inset), line(yard.last_row() - inset));
    let nest =
        nest_at(yard.centre(), piece, i32::from(piece == PieceSize::TOKEN || yard.height > 27));
    let margin = (nest.y - top.bottom()).min(bottom.y - nest.bottom()) - inset;
    let height = nest.height + 2 * margin.min(nest.height / 2 + 2);
    let width = (height + 2 + i32::from(height < 16)).min(yard.width - 2 * piece.width);
    let (name, detail) = if is_at_top { (top, bottom) } else { (bottom, top) };
    Home {
        outline: yard.corners(),
        circle: Some(nest.shrunk((nest.width - width) / 2, (nest.height - height) / 2)),
        nest: Heap { room: nest, each: Some(piece) },
        name,
        detail: Some(detail),
    }
}
