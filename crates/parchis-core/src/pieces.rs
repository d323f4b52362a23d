//! Where the pieces stand, with bit sets that answer the common questions at once.

use cubilete_core::Seat;

use crate::Board;
use crate::board::{HOME, Progress};
use crate::options::LARGEST_BONUS;
use crate::place::Cell;
use crate::swar::equal_bytes;

/// The most pieces of a colour. In a game with fewer, the rest lie in the goal from the beginning,
/// where they change nothing, so the rules need not know of them.
pub(crate) const PIECES: usize = 4;

/// Up to two pieces on one square, in order of arrival.
pub(crate) type Occupants = [Option<Seat>; 2];

/// A bit for each cell; only those of ring squares are ever set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct SquareSet<const BYTES: usize>([u8; BYTES]);

impl<const BYTES: usize> Default for SquareSet<BYTES> {
    fn default() -> Self {
        SquareSet([0; BYTES])
    }
}

impl<const BYTES: usize> SquareSet<BYTES> {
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
    fn starting_at(&self, cell: Cell) -> u64 {
        let bytes = self.0[usize::from(cell.0 / 8)..].first_chunk();
        bytes.map_or(0, |&bytes| u64::from_le_bytes(bytes)) >> (cell.0 % 8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pieces {
    /// Each colour's progress, sorted, so that equal positions are equal values.
    progress: [[Progress; PIECES]; Seat::MAX],
    // Each set has just enough bytes for the compiler to drop the bounds checks of its look-ups.
    occupied: SquareSet<32>,
    /// Squares with two pieces. The first forty are repeated past the ring's end, so that looking
    /// ahead never wraps.
    full: SquareSet<39>,
    /// Shared squares on which the colour that is earlier in seat order came later.
    reversed: SquareSet<24>,
}

impl Pieces {
    #[inline]
    pub fn of(&self, seat: Seat) -> [Progress; PIECES] {
        self.progress[seat.index()]
    }

    #[inline]
    pub fn progress(&self, seat: Seat, piece: usize) -> Progress {
        self.progress[seat.index()][piece]
    }

    /// The first of the seat's pieces at this progress.
    pub fn find(&self, seat: Seat, progress: Progress) -> Option<usize> {
        self.of(seat).into_iter().position(|at| at == progress)
    }

    #[inline]
    pub fn count(&self, seat: Seat, progress: Progress) -> usize {
        self.of(seat).iter().filter(|&&at| at == progress).count()
    }

    #[inline]
    pub fn any_at_home(&self, seat: Seat) -> bool {
        self.of(seat)[0] == HOME
    }

    #[inline]
    pub fn is_occupied(&self, square: Cell) -> bool {
        self.occupied.contains(square)
    }

    /// Whether two pieces stand on this point of the seat's route.
    #[inline]
    pub fn is_full(&self, board: Board, seat: Seat, progress: Progress) -> bool {
        if board.is_ring(progress) {
            self.full.contains(board.cell(seat, progress))
        } else {
            board.is_in_play(progress) && self.count(seat, progress) > 1
        }
    }

    /// Whether two pieces stand on a ring square within `count` after any of these cells; `count`
    /// is at most forty.
    #[inline(always)]
    pub fn any_full_after<const N: usize>(&self, cells: [Cell; N], count: u8) -> bool {
        let ahead =
            cells.into_iter().fold(0, |ahead, cell| ahead | self.full.starting_at(cell)) >> 1;
        ahead & ((1 << (count % 64)) - 1) != 0
    }

    /// How many of the next `most` squares of the seat's route are on the ring and not full, up to
    /// the first that is not; `most` is at most forty.
    #[inline]
    pub fn clear_after(&self, board: Board, seat: Seat, progress: Progress, most: u8) -> u8 {
        let before_full = (self.full.starting_at(board.cell(seat, progress)) >> 1).trailing_zeros();
        most.min(before_full as u8).min(board.gate_progress().saturating_sub(progress))
    }

    /// Who stands on this point of the seat's route, which is a ring or corridor square.
    pub fn occupants(&self, board: Board, seat: Seat, progress: Progress) -> Occupants {
        let mut found = [None; 2];
        if !board.is_ring(progress) {
            found[..self.count(seat, progress).min(2)].fill(Some(seat));
            return found;
        }
        let square = board.cell(seat, progress);
        if self.is_occupied(square) {
            // A bit for each piece, so that the search has no branch to mispredict.
            let mut here = 0u32;
            for other in (0..usize::from(board.arms())).map(Seat::wrapping) {
                here |= equal_bytes(self.of(other), board.progress_at(other, square))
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

    /// Moves a piece, which arrives later than any that is there. The caller has made room for it.
    #[inline(always)]
    pub fn move_piece(&mut self, board: Board, seat: Seat, from: Progress, to: Progress) {
        let with_cell = |progress| (progress, board.cell(seat, progress));
        self.move_piece_between(board, seat, with_cell(from), with_cell(to));
    }

    /// Moves a piece as [`Self::move_piece`] does, without looking up the cells of the two places.
    #[inline(always)]
    pub fn move_piece_between(
        &mut self,
        board: Board,
        seat: Seat,
        (from, left): (Progress, Cell),
        (to, reached): (Progress, Cell),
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
        self.progress[seat.index()] = [a.min(to), a.max(b.min(to)), b.max(c.min(to)), c.max(to)];
    }

    fn join(&mut self, board: Board, seat: Seat, progress: Progress) {
        let square = board.cell(seat, progress);
        let reversed = self.count(seat, progress) == 0
            && Some(seat) < self.occupants(board, seat, progress)[0];
        self.reversed.set(square, reversed);
        self.set_full(board, square, true);
    }

    fn set_full(&mut self, board: Board, square: Cell, full: bool) {
        self.full.set(square, full);
        // A square with no copy is set twice, which costs less than a branch.
        let to_copy = board.ring() * u8::from(square.0 <= LARGEST_BONUS);
        self.full.set(Cell(square.0 + to_copy), full);
    }
}
