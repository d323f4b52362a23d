//! Where the pieces stand, with bit sets that answer the common questions at once.

use cubilete_core::Seat;

use crate::Board;
use crate::board::{HOME, Step};
use crate::options::LARGEST_BONUS;
use crate::place::Cell;

pub(crate) const PIECES: usize = 4;

/// Up to two pieces on one square, in order of arrival.
pub(crate) type Occupants = [Option<Seat>; 2];

/// A bit for each ring square, by its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Squares([u64; 3]);

impl Squares {
    #[inline]
    fn word(number: u8) -> usize {
        usize::from(number / 64).min(2)
    }

    #[inline]
    fn contains(&self, number: u8) -> bool {
        self.0[Self::word(number)] >> (number % 64) & 1 != 0
    }

    #[inline]
    fn set(&mut self, number: u8, on: bool) {
        let word = &mut self.0[Self::word(number)];
        *word = *word & !(1 << (number % 64)) | u64::from(on) << (number % 64);
    }

    /// The squares after this one, the nearest in the lowest bit. The first forty can be relied on.
    #[inline]
    fn after(&self, number: u8) -> u64 {
        let word = Self::word(number);
        let (low, high) = (self.0[word], self.0[(word + 1).min(2)]);
        ((u128::from(high) << 64 | u128::from(low)) >> (number % 64)) as u64 >> 1
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pieces {
    /// Each colour's steps, sorted, so that equal positions are equal values.
    steps: [[Step; PIECES]; Seat::MAX],
    occupied: Squares,
    /// Squares with two pieces. The first forty stand again past the ring's end, so that looking ahead never wraps.
    full: Squares,
    /// Shared squares on which the colour that is earlier in seat order came later.
    reversed: Squares,
}

impl Pieces {
    #[inline]
    pub fn of(&self, seat: Seat) -> [Step; PIECES] {
        self.steps[seat.index()]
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
        self.occupied.contains(square.0)
    }

    /// Whether two pieces stand on this step of the seat's route.
    #[inline]
    pub fn is_full(&self, board: Board, seat: Seat, step: Step) -> bool {
        if board.is_ring(step) {
            self.full.contains(board.cell(seat, step).0)
        } else {
            board.is_in_play(step) && self.count(seat, step) > 1
        }
    }

    /// Whether two pieces stand on any of the next `count` ring squares; `count` is at most forty.
    #[inline]
    pub fn any_full_after(&self, square: Cell, count: u8) -> bool {
        self.full.after(square.0) & ((1 << (count % 64)) - 1) != 0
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
                let step = board.step(other, square);
                for (piece, at) in self.of(other).into_iter().enumerate() {
                    here |= u32::from(at == step) << (other.index() * PIECES + piece);
                }
            }
            found = [here, here & here.wrapping_sub(1)]
                .map(|bits| Seat::new(bits.trailing_zeros() as usize / PIECES));
            if self.reversed.contains(square.0) {
                found.reverse();
            }
        }
        found
    }

    /// Moves a piece, which arrives later than any that is there. Whoever calls has made room.
    #[inline]
    pub fn shift(&mut self, board: Board, seat: Seat, from: Step, to: Step) {
        if board.is_ring(from) {
            self.vacate(board, board.cell(seat, from));
        }
        if board.is_ring(to) {
            self.occupy(board, seat, to);
        }
        let [a, b, c, d] = self.of(seat);
        // Close the gap that the piece leaves, then insert it in order.
        let [a, b, c] = [
            if a < from { a } else { b },
            if b < from { b } else { c },
            if c < from { c } else { d },
        ];
        self.steps[seat.index()] = [a.min(to), a.max(b.min(to)), b.max(c.min(to)), c.max(to)];
    }

    #[inline]
    fn vacate(&mut self, board: Board, square: Cell) {
        if self.full.contains(square.0) {
            self.set_full(board, square, false);
            self.reversed.set(square.0, false);
        } else {
            self.occupied.set(square.0, false);
        }
    }

    #[inline]
    fn occupy(&mut self, board: Board, seat: Seat, step: Step) {
        let square = board.cell(seat, step);
        if self.is_occupied(square) {
            let reversed =
                self.count(seat, step) == 0 && Some(seat) < self.occupants(board, seat, step)[0];
            self.reversed.set(square.0, reversed);
            self.set_full(board, square, true);
        } else {
            self.occupied.set(square.0, true);
        }
    }

    fn set_full(&mut self, board: Board, square: Cell, full: bool) {
        self.full.set(square.0, full);
        if square.0 <= LARGEST_BONUS {
            self.full.set(square.0 + board.ring(), full);
        }
    }
}
