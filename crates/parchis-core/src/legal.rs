//! The legal moves as the state keeps them: a bit for each piece and die. A move is spelled out
//! only when it is asked for.

use std::hash::{Hash, Hasher};

use cubilete_core::__private::nth_bit_of_byte;

use crate::board::Progress;
use crate::pieces::PIECES;
use crate::{Board, Move, State};

/// The index of the smaller die in hand. A bonus and the drill's move use it too.
pub(crate) const FIRST_DIE: usize = 0;
/// The index of the larger die, when two different faces are in hand.
pub(crate) const SECOND_DIE: usize = 1;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LegalMoves {
    /// Four bits for the first die and four for the second. The other fields mean something only
    /// where a bit is set.
    mask: u8,
    spent: [u8; 2],
    /// Whether the move from home spends both dice.
    enters_by_sum: bool,
    to: [[Progress; PIECES]; 2],
}

impl LegalMoves {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.mask == 0
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.mask, self.enters_by_sum) = (0, false);
    }

    /// Lets these pieces, a bit each, move to these places with one die.
    #[inline(always)]
    pub fn set(&mut self, die: usize, spent: u8, pieces: u8, to: [Progress; PIECES]) {
        (self.spent[die], self.to[die]) = (spent, to);
        self.mask |= pieces << (die * PIECES);
    }

    /// Adds one piece's move, in place of any that it had with that die.
    #[inline(always)]
    pub fn add(&mut self, die: usize, spent: u8, piece: usize, to: Progress) {
        (self.spent[die], self.to[die][piece]) = (spent, to);
        self.mask |= 1 << (die * PIECES + piece);
    }

    #[inline(always)]
    pub fn enter_by_sum(&mut self) {
        self.enters_by_sum = true;
    }

    #[inline]
    pub fn remove(&mut self, die: usize, piece: usize) {
        self.mask &= !(1 << (die * PIECES + piece));
    }

    pub fn destination(&self, die: usize, piece: usize) -> Progress {
        self.to[die][piece]
    }
}

impl PartialEq for LegalMoves {
    /// Where the moves lead follows from the rest of the state.
    fn eq(&self, other: &LegalMoves) -> bool {
        self.mask == other.mask
    }
}

impl Eq for LegalMoves {}

impl Hash for LegalMoves {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.mask.hash(hasher);
    }
}

/// The legal moves, by die and then from the rearmost piece.
pub(crate) struct Moves<'a> {
    board: Board,
    state: &'a State,
    left: u8,
}

impl Moves<'_> {
    #[inline(always)]
    pub fn of(board: Board, state: &State) -> Moves<'_> {
        Moves { board, state, left: state.legal.mask }
    }
}

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.nth(0)
    }

    #[inline(always)]
    fn nth(&mut self, skipped: usize) -> Option<Move> {
        if skipped >= self.len() {
            self.left = 0;
            return None;
        }
        let bit = usize::from(nth_bit_of_byte(self.left, skipped));
        self.left &= 0xfe << bit;
        let State { legal, turn, pieces, .. } = self.state;
        let (die, piece) = (bit / PIECES % 2, bit % PIECES);
        Some(Move {
            spent: legal.spent[die],
            plus: turn.dice[1] * u8::from(legal.enters_by_sum & (bit == 0)),
            from: self.board.cell(turn.colour, pieces.progress(turn.colour, piece)),
            to: self.board.cell(turn.colour, legal.to[die][piece]),
        })
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.left.count_ones() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves<'_> {}
