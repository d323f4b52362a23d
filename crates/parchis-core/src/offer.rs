//! The legal moves as the state keeps them: a bit for each piece and die. A move is spelled out only when it is asked for.

use std::hash::{Hash, Hasher};

use cubilete_core::__private::nth_bit_of_byte;

use crate::board::Step;
use crate::pieces::PIECES;
use crate::{Board, Move, State};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Offer {
    /// Four bits for the bonus or the first die, and four for the second. The rest means something only where a bit is set.
    legal: u8,
    spent: [u8; 2],
    /// Whether the move from home spends both dice.
    enters_by_sum: bool,
    to: [[Step; PIECES]; 2],
}

impl Offer {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.legal == 0
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.legal, self.enters_by_sum) = (0, false);
    }

    /// Offers these pieces, a bit each, the moves to these steps with the first or the second thing in hand.
    #[inline(always)]
    pub fn set(&mut self, hand: usize, spent: u8, pieces: u8, to: [Step; PIECES]) {
        (self.spent[hand], self.to[hand]) = (spent, to);
        self.legal |= pieces << (hand * PIECES);
    }

    /// Adds one piece's move, in place of any that it had with that hand.
    #[inline(always)]
    pub fn add(&mut self, hand: usize, spent: u8, piece: usize, to: Step) {
        (self.spent[hand], self.to[hand][piece]) = (spent, to);
        self.legal |= 1 << (hand * PIECES + piece);
    }

    #[inline(always)]
    pub fn enter_by_sum(&mut self) {
        self.enters_by_sum = true;
    }

    #[inline]
    pub fn remove(&mut self, hand: usize, piece: usize) {
        self.legal &= !(1 << (hand * PIECES + piece));
    }

    pub fn destination(&self, hand: usize, piece: usize) -> Step {
        self.to[hand][piece]
    }
}

impl PartialEq for Offer {
    /// Where the moves lead follows from the rest of the state.
    fn eq(&self, other: &Offer) -> bool {
        self.legal == other.legal
    }
}

impl Eq for Offer {}

impl Hash for Offer {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.legal.hash(hasher);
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
        Moves { board, state, left: state.offer.legal }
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
        let slot = usize::from(nth_bit_of_byte(self.left, skipped));
        self.left &= 0xfe << slot;
        let (State { offer, turn, pieces, .. }, hand, piece) =
            (self.state, slot / PIECES % 2, slot % PIECES);
        Some(Move {
            spent: offer.spent[hand],
            plus: turn.dice[1] * u8::from(offer.enters_by_sum & (slot == 0)),
            from: self.board.cell(turn.colour, pieces.step(turn.colour, piece)),
            to: self.board.cell(turn.colour, offer.to[hand][piece]),
        })
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.left.count_ones() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves<'_> {}
