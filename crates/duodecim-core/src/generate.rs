//! The move generator, on bitboards: shifting the open squares back by a die's face gives every
//! square from which that die can be played.

use cubilete_core::__private::nth_bit;

use crate::place::{OFF, RESERVE};
use crate::state::{BEFORE_LAST_GROUP, BOARD};
use crate::{Duodecim, LastPhase, Move, State};

impl Duodecim {
    /// Finds the mover's moves for the dice in hand. False if there are none.
    #[inline(always)]
    pub(crate) fn generate(&self, state: &mut State) -> bool {
        let occupied = state.pieces(state.mover).occupied;
        let open = BOARD & !state.pieces(state.mover.opponent()).stacked;
        let entering = occupied & 1 << RESERVE != 0;
        let bearing_off = occupied & (1 << RESERVE | BEFORE_LAST_GROUP) == 0;
        let movers = if entering { 1 << RESERVE } else { occupied & BOARD };
        let beyond_board = u64::MAX << OFF;
        let last_targets = if self.options.last_phase == LastPhase::MayMove {
            open | beyond_board
        } else {
            beyond_board
        };
        let targets = if bearing_off { last_targets } else { open };

        let [low, middle, high] = state.dice;
        // The dice are sorted and a spent one is 0, so this skips spent dice and repeated faces.
        let sources =
            |die: u8, before: u8| if die > before { movers & targets >> (die % 8) } else { 0 };
        state.sources = [sources(low, 0), sources(middle, low), sources(high, middle)];
        state.sources[0] | state.sources[1] | state.sources[2] != 0
    }
}

/// The legal moves, by die and then from the rearmost piece. They are counted and picked without
/// being listed.
pub(crate) struct Moves {
    sources: [u64; 3],
    dice: [u8; 3],
    /// How many moves the first die has, the first two, and all.
    totals: [u32; 3],
    next: u32,
}

impl Moves {
    #[inline(always)]
    pub fn of(state: &State) -> Moves {
        let [a, b, c] = state.sources.map(u64::count_ones);
        Moves { sources: state.sources, dice: state.dice, totals: [a, a + b, a + b + c], next: 0 }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.nth(0)
    }

    #[inline(always)]
    fn nth(&mut self, skipped: usize) -> Option<Move> {
        let [first, second, all] = self.totals;
        if skipped >= self.len() {
            self.next = all;
            return None;
        }
        let index = self.next + skipped as u32;
        self.next = index + 1;
        let slot = usize::from(index >= first) + usize::from(index >= second);
        Some(Move {
            die: self.dice[slot],
            from: nth_bit(self.sources[slot], index - [0, first, second][slot]),
        })
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = (self.totals[2] - self.next) as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Moves {}
