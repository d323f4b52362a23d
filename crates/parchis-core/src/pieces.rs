//! Where the pieces stand, with bit sets that answer the common questions at once.

use cubilete_core::Seat;

use crate::Board;
use crate::board::{HOME, Step};
use crate::options::LARGEST_BONUS;
use crate::place::Cell;

pub(crate) const PIECES: usize = 4;

/// Up to two pieces on one square, in order of arrival.
pub(crate) type Occupants = [Option<Seat>; 2];

/// A bit for each cell; only those of ring squares are ever set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Squares<const BYTES: usize>([u8; BYTES]);

impl<const BYTES: usize> Default for Squares<BYTES> {
    fn default() -> Self {
        Squares([0; BYTES])
    }
}

impl<const BYTES: usize> Squares<BYTES> {
    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.0 / 8)] >> (cell.0 % 8) & 1 != 0
    }

    #[inline(always)]
    fn set(&mut self, cell: Cell, on: bool) {
        let byte = &mut self.0[usize::from(cell.0 / 8)];
        *byte = *byte & !(1 << (cell.0 % 8)) | u8::from(on) << (cell.0 % 8);
    }

    /// This square in the lowest bit, and at least 56 after it.
    #[inline(always)]
    fn from(&self, cell: Cell) -> u64 {
        let bytes = self.0[usize::from(cell.0 / 8)..].first_chunk();
        bytes.map_or(0, |&bytes| u64::from_le_bytes(bytes)) >> (cell.0 % 8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pieces {
    /// Each colour's steps, sorted, so that equal positions are equal values.
    steps: [[Step; PIECES]; Seat::MAX],
    // Each set is as long as spares its hot look-ups a bounds check.
    occupied: Squares<32>,
    /// Squares with two pieces. The first forty stand again past the ring's end, so that looking ahead never wraps.
    full: Squares<39>,
    /// Shared squares on which the colour that is earlier in seat order came later.
    reversed: Squares<24>,
}

impl Pieces {
    #[inline]
    pub fn of(&self, seat: Seat) -> [Step; PIECES] {
        self.steps[seat.index()]
    }

    #[inline]
    pub fn step(&self, seat: Seat, piece: usize) -> Step {
        self.steps[seat.index()][piece]
    }

    /// The first of the seat's pieces on this step.
    pub fn find(&self, seat: Seat, step: Step) -> Option<usize> {
        self.of(seat).into_iter().position(|at| at == step)
    }

    #[inline]
    pub fn count(&self, seat: Seat, step: Step) -> usize {
        self.of(seat).iter().filter(|&&at| at == step).count()
    }

    #[inline]
    pub fn any_at_home(&self, seat: Seat) -> bool {
        self.of(seat)[0] == HOME
    }

    #[inline]
    pub fn is_occupied(&self, square: Cell) -> bool {
        self.occupied.contains(square)
    }

    /// Whether two pieces stand on this step of the seat's route.
    #[inline]
    pub fn is_full(&self, board: Board, seat: Seat, step: Step) -> bool {
        if board.is_ring(step) {
            self.full.contains(board.cell(seat, step))
        } else {
            board.is_in_play(step) && self.count(seat, step) > 1
        }
    }

    /// Whether two pieces stand on a ring square within `count` after any of these cells; `count` is at most forty.
    #[inline(always)]
    pub fn any_full_after<const N: usize>(&self, cells: [Cell; N], count: u8) -> bool {
        let ahead = cells.into_iter().fold(0, |ahead, cell| ahead | self.full.from(cell)) >> 1;
        ahead & ((1 << (count % 64)) - 1) != 0
    }

    /// Who stands on this step of the seat's route, which is a ring or corridor square.
    pub fn occupants(&self, board: Board, seat: Seat, step: Step) -> Occupants {
        let mut found = [None; 2];
        if !board.is_ring(step) {
            found[..self.count(seat, step).min(2)].fill(Some(seat));
            return found;
        }
        let square = board.cell(seat, step);
        if self.is_occupied(square) {
            // A bit for each piece, so that the search has no branch to mispredict.
            let mut here = 0u32;
            for other in (0..usize::from(board.arms())).map(Seat::wrapping) {
                here |= equal_bytes(self.of(other), board.step(other, square))
                    << (other.index() * PIECES);
            }
            found = [here, here & here.wrapping_sub(1)]
                .map(|bits| Seat::new(bits.trailing_zeros() as usize / PIECES));
            if self.reversed.contains(square) {
                found.reverse();
            }
        }
        found
    }

    /// Moves a piece, which arrives later than any that is there. Whoever calls has made room.
    #[inline]
    pub fn shift(&mut self, board: Board, seat: Seat, from: Step, to: Step) {
        self.shift_cells(board, seat, [from, to], [from, to].map(|step| board.cell(seat, step)));
    }

    /// The same, for a caller that knows the steps' cells.
    #[inline(always)]
    pub fn shift_cells(
        &mut self,
        board: Board,
        seat: Seat,
        [from, to]: [Step; 2],
        [left, reached]: [Cell; 2],
    ) {
        if self.full.contains(left) {
            self.set_full(board, left, false);
            self.reversed.set(left, false);
        } else {
            self.occupied.set(left, false);
        }
        if self.is_occupied(reached) {
            self.join(board, seat, to);
        }
        self.occupied.set(reached, reached.is_ring());

        let [a, b, c, d] = self.of(seat);
        // Close the gap that the piece leaves, then insert it in order.
        let [a, b, c] = [
            if a < from { a } else { b },
            if b < from { b } else { c },
            if c < from { c } else { d },
        ];
        self.steps[seat.index()] = [a.min(to), a.max(b.min(to)), b.max(c.min(to)), c.max(to)];
    }

    fn join(&mut self, board: Board, seat: Seat, step: Step) {
        let square = board.cell(seat, step);
        let reversed =
            self.count(seat, step) == 0 && Some(seat) < self.occupants(board, seat, step)[0];
        self.reversed.set(square, reversed);
        self.set_full(board, square, true);
    }

    fn set_full(&mut self, board: Board, square: Cell, full: bool) {
        self.full.set(square, full);
        if square.0 <= LARGEST_BONUS {
            self.full.set(Cell(square.0 + board.ring()), full);
        }
    }
}

/// A bit for each of the steps that is this one.
#[inline(always)]
fn equal_bytes(steps: [Step; PIECES], step: Step) -> u32 {
    const LOW_BITS: u32 = 0x7f7f_7f7f;
    let differences = u32::from_le_bytes(steps) ^ u32::from_le_bytes([step; PIECES]);
    let tops = !(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
    tops.wrapping_mul(1 << 21 | 1 << 14 | 1 << 7 | 1) >> 28
}
