//! Every board but the four-arm one, as a star. A slanted arm is a staircase of level squares, so
//! that every number stays readable.

use super::geometry::{ArmGeometry, Geometry, Heap, Home, Lanes, STEPS, nest_at, tally_at};
use super::patch::{Patch, Point, between};
use super::piece::PieceSize;

const LAST: usize = STEPS as usize - 1;
/// The room between two slanted arms that have no upright one between them.
const PARTING: i32 = 2;
const LONGEST_NAME: i32 = 18;

/// Places the squares of an arm, given a lane and a step.
type Arm<'a> = &'a dyn Fn(i32, i32) -> Patch;

/// The sizes of the squares, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Star {
    /// A square of an upright or slanted arm: its width and height.
    flat: (i32, i32),
    /// A square of the left or right arm.
    tall: (i32, i32),
    /// How far each square of a slanted arm is set off from the last.
    slant: i32,
}

impl Star {
    const fn new(flat: (i32, i32), tall: (i32, i32), slant: i32) -> Star {
        Star { flat, tall, slant }
    }

    /// Smallest first.
    const ALL: [Star; 8] = [
        Star::new((6, 2), (3, 4), 2),
        Star::new((6, 2), (4, 4), 2),
        Star::new((7, 2), (4, 6), 2),
        Star::new((8, 3), (4, 6), 3),
        Star::new((10, 4), (5, 6), 4),
        Star::new((11, 4), (5, 8), 4),
        Star::new((15, 6), (7, 12), 6),
        Star::new((21, 10), (11, 20), 9),
    ];

    /// The scales that a terminal can draw.
    pub fn scales(arms: usize, is_fine: bool) -> impl Iterator<Item = Star> {
        // Eight arms have numbers of three digits on the right.
        let narrowest = if arms > 6 { 4 } else { 3 };
        Star::ALL
            .into_iter()
            .filter(move |star| star.tall.0 >= narrowest && (is_fine || star.flat.1 % 2 == 0))
    }

    const fn lane_offset(self) -> i32 {
        self.flat.0 - self.slant
    }

    /// How far from the left edge the slanted arms end.
    const fn shoulder(self) -> i32 {
        (STEPS - 1) * self.tall.0 + 2 * self.lane_offset() + self.flat.0
    }

    /// How far down the level arms begin: under the upper slanted arms, or else under the top one.
    const fn waist(self, arms: usize) -> i32 {
        (if arms >= 6 { STEPS + 2 } else { STEPS }) * self.flat.1
    }

    /// The board's width and height in pixels.
    pub const fn size(self, arms: usize) -> (i32, i32) {
        let between_shoulders = if arms > 6 { 3 * self.flat.0 } else { PARTING };
        let level_arms = if arms > 3 { 3 * self.tall.1 } else { 0 };
        (
            2 * self.shoulder() + between_shoulders,
            self.waist(arms) + level_arms + (STEPS + 2) * self.flat.1,
        )
    }

    fn lanes(self, arms: usize, piece: PieceSize) -> Vec<Lanes> {
        let Star { flat, tall, slant } = self;
        let ((width, height), x, y) = (self.size(arms), self.shoulder(), self.waist(arms));
        let top_x = (width - 3 * flat.0) / 2;
        // With no bottom arm the lower arms close up, and the level ones move in to touch both
        // neighbours.
        let (level_inset, lower_inset) = match arms {
            5 => (top_x + 1 - STEPS * tall.0, 0),
            7 => (flat.0 - 1, (3 * flat.0 - PARTING + 1) / 2),
            _ => (0, 0),
        };
        let top =
            |lane: i32, step: i32| Patch::new(top_x + lane * flat.0, step * flat.1, flat.0, flat.1);
        let upper_left = |lane: i32, step: i32| {
            // The drill lies level with the outer lane, on whichever side the mirror puts it.
            let (beyond, lane) = (lane - lane.clamp(0, 2), lane.clamp(0, 2));
            let left = x - flat.0 - (2 - lane) * self.lane_offset() - (STEPS - 1 - step) * slant;
            Patch::new(left + beyond * flat.0, (2 - lane + step) * flat.1, flat.0, flat.1)
        };
        let left = |lane: i32, step: i32| {
            Patch::new(level_inset + step * tall.0, y + (2 - lane) * tall.1, tall.0, tall.1)
        };
        let lower_left = |lane: i32, step: i32| {
            upper_left(2 - lane, step).flipped(height).shifted(lower_inset, 0)
        };
        let bottom = |lane: i32, step: i32| top(2 - lane, step).flipped(height);

        // A disc two rows high has its mark on one of them only if it begins half a row off.
        let lift = i32::from(piece.height % 4 == 0);
        let place = |arm: Arm| Lanes::new(|lane, step| arm(lane, step).shifted(0, -lift), piece);
        let mirror = |arm: Arm| place(&|lane, step| arm(2 - lane, step).mirrored(width));
        let left_side: [Arm; 3] = [&upper_left, &left, &lower_left];
        let left_side = &left_side[3 - (arms / 2).min(3)..];

        let mut lanes: Vec<Lanes> = (arms != 6).then(|| place(&top)).into_iter().collect();
        lanes.extend(left_side.iter().copied().map(place));
        lanes.extend((arms == 8).then(|| place(&bottom)));
        lanes.extend(left_side.iter().rev().copied().map(mirror));
        lanes
    }

    pub fn geometry(self, arms: usize, is_fine: bool) -> Geometry {
        let (width, height) = self.size(arms);
        let board = Patch::new(0, 0, width, height);
        let piece = PieceSize::within(self.tall.0, self.flat.1, is_fine && self.flat.1 > 3);
        let lanes = self.lanes(arms, piece);
        let taken: Vec<Patch> =
            lanes.iter().flat_map(|lanes| lanes.squares().chain(lanes.drill.clone())).collect();
        // An odd board is not the same upside down, so its arms do not meet in the middle.
        let mean_y = lanes.iter().map(|it| it.middle[LAST].centre().1).sum::<f32>() / arms as f32;
        let centre = if arms % 2 == 1 { (board.centre().0, mean_y) } else { board.centre() };
        // Three arms leave only a small gap between them.
        let tally_reach = if arms == 3 { 0.35 } else { 0.62 };
        let joint = |arm: usize| {
            let next = &lanes[(arm + 1) % arms];
            between(lanes[arm].inward[LAST].centre(), next.outward[LAST].centre(), 0.5)
        };
        let parts: Vec<_> = (0..arms)
            .map(|arm| {
                let Lanes { inward, middle, outward, .. } = &lanes[arm];
                let mut goal = vec![centre, joint((arm + arms - 1) % arms)];
                goal.extend([outward, middle, inward].map(|lane| lane[LAST].centre()));
                goal.push(joint(arm));
                let tally = between(centre, middle[LAST].centre(), tally_reach);

                let sides = [inward, &lanes[(arm + 1) % arms].outward].map(Vec::as_slice);
                (home(sides, board, &taken, piece), goal, Heap::counted(tally_at(tally, piece)))
            })
            .collect();
        let ends =
            lanes.iter().flat_map(|it| [it.outward[0], it.middle[0], it.inward[0], it.drill[0]]);
        let frame = hull(ends.flat_map(Patch::corners).collect());
        let arm = |(lanes, (home, goal, tally))| ArmGeometry { lanes, home, goal, tally };
        let arms = lanes.into_iter().zip(parts).map(arm).collect();
        Geometry { arms, piece, frame, signs: Vec::new() }
    }
}

/// The convex outline of some points.
fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let side = |points: &mut dyn Iterator<Item = &Point>| {
        let mut side: Vec<Point> = Vec::new();
        for &(x, y) in points {
            while let [.., a, b] = side[..]
                && (b.0 - a.0) * (y - a.1) <= (b.1 - a.1) * (x - a.0)
            {
                side.pop();
            }
            side.push((x, y));
        }
        side
    };
    [side(&mut points.iter()), side(&mut points.iter().rev())].concat()
}

/// The wedge between two lanes.
fn home(sides: [&[Patch]; 2], board: Patch, taken: &[Patch], piece: PieceSize) -> Home {
    let distance = |(x, y): &Point| (x - board.centre().0).hypot(y - board.centre().1);
    let [first, second] = [0, 1].map(|side| {
        let (end, other) = (sides[side][0], sides[1 - side][0].centre());
        let mut corners = end.corners();
        corners.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
        let nearness = |(x, y): &Point| (x - other.0).hypot(y - other.1);
        if nearness(&corners[0]) < nearness(&corners[1]) { corners[0] } else { corners[1] }
    });
    let [first_root, second_root] = sides.map(|lane| lane[LAST].centre());
    let tip = between(first_root, second_root, 0.5);
    let bulge = between(tip, between(first, second, 0.5), 1.22);
    let bulge = (bulge.0.clamp(0.0, board.width as f32), bulge.1.clamp(0.0, board.height as f32));
    let outline = vec![
        first_root,
        sides[0][0].centre(),
        first,
        bulge,
        second,
        sides[1][0].centre(),
        second_root,
    ];

    let is_free = |patch: Patch| {
        patch.x >= 0
            && patch.y >= 0
            && patch.right() <= board.width
            && patch.bottom() <= board.height
            && !taken.iter().any(|square| square.overlaps(patch))
    };
    let heart = between(tip, bulge, 0.66);
    let is_above = heart.1 < board.centre().1;
    let name_beside = |nest: Patch| {
        let row = if is_above { nest.y.div_euclid(2) - 1 } else { (nest.bottom() + 1) / 2 };
        Patch::line(nest.x, row, nest.width)
    };
    let offset = |nest: &Patch| (nest.centre().0 - heart.0).hypot(nest.centre().1 - heart.1);
    let nest_of = |piece| {
        let nests = (-6..=6)
            .flat_map(|dx| (-3..=3).map(move |dy| nest_at(heart, piece, 0).shifted(dx, 2 * dy)));
        let fitting = nests.filter(|nest| is_free(*nest) && is_free(name_beside(*nest)));
        let room = fitting.min_by(|a, b| offset(a).total_cmp(&offset(b)))?;
        Some(Heap { room, each: Some(piece) })
    };
    let counted = Heap::counted(tally_at(heart, PieceSize::TOKEN));
    let nest = nest_of(piece).or_else(|| nest_of(PieceSize::TOKEN)).unwrap_or(counted);

    let mut name = name_beside(nest.room);
    while name.width < LONGEST_NAME && is_free(name.shrunk(-1, 0)) {
        name = name.shrunk(-1, 0);
    }
    Home { outline, circle: None, nest, name, detail: None }
}
