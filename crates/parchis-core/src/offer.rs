//! The move generator.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::board::{HOME, OFF_ROUTE, START, Step};
use crate::pieces::PIECES;
use crate::place::Cell;
use crate::walk::Stride;
use crate::{Move, Parchis, State};

/// Four pieces and two dice.
const MOST_MOVES: usize = 2 * PIECES;

/// The legal moves. What lies past `len` means nothing.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    moves: [Move; MOST_MOVES],
    len: u8,
}

impl Offer {
    pub const EMPTY: Offer = Offer {
        moves: [Move { spent: 0, plus: 0, from: Cell::HOME, to: Cell::HOME }; MOST_MOVES],
        len: 0,
    };

    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves[..usize::from(self.len).min(MOST_MOVES)]
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Writes in any case, since a branch on `legal` would often be mispredicted.
    #[inline]
    fn push_if(&mut self, legal: bool, candidate: Move) {
        self.moves[usize::from(self.len) % MOST_MOVES] = candidate;
        self.len += u8::from(legal);
    }
}

impl PartialEq for Offer {
    fn eq(&self, other: &Offer) -> bool {
        self.moves() == other.moves()
    }
}

impl Eq for Offer {}

impl Hash for Offer {
    /// The moves follow from the rest of the state, so they add nothing to its hash.
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Debug for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().fmt(f)
    }
}

impl Parchis {
    /// Fills the empty offer with the moves for the dice in hand.
    #[inline(always)]
    pub(crate) fn offer_dice(&self, state: &mut State) {
        if self.options.drill
            && let Some(from) = state.drilling()
        {
            return self.offer_drill(state, from);
        }
        if self.must_open(state) {
            self.offer_openings(state);
            if !state.offer.is_empty() {
                return;
            }
        }
        if let Some(entry) = self.entry_move(state) {
            state.offer.push_if(true, entry);
            if self.options.entry_compulsory {
                return;
            }
        }
        for face in state.turn.faces() {
            self.offer_walks(state, self.die_stride(state, face));
        }
        if state.turn.opened.is_some() {
            self.withdraw_following(state);
        }
    }

    /// Adds a walk for each place from which a piece can take this stride.
    #[inline(always)]
    pub(crate) fn offer_walks(&self, state: &mut State, stride: Stride) {
        let (board, seat) = (self.board, state.turn.colour);
        let (gate, goal) = (board.gate_step(), board.goal_step());
        let steps = state.pieces.of(seat);
        let in_corridor = |step: Step| (step > gate) & (step < goal);
        let corridor_pair = (1..PIECES)
            .fold(false, |any, i| any | (steps[i] == steps[i - 1]) & in_corridor(steps[i]));
        // Up to here, only full ring squares can make a walk other than a plain count.
        let plain_up_to = match () {
            () if corridor_pair | self.options.exact_gate => gate,
            () if self.options.goal_bounce => goal,
            () => OFF_ROUTE,
        };

        let mut previous = HOME;
        for from in steps {
            let walks = board.is_in_play(from) & (from != previous);
            previous = from;
            let square = board.cell(seat, from);
            let mut to = from.wrapping_add(stride.count);
            let on_ring = stride.count.min(gate.saturating_sub(from));
            if walks & ((to > plain_up_to) | state.pieces.any_full_after(square, on_ring)) {
                to = self.destination(state, from, stride);
            }
            let candidate =
                Move { spent: stride.spent, plus: 0, from: square, to: board.cell(seat, to) };
            state.offer.push_if(walks & (to <= goal), candidate);
        }
    }

    /// `OFF_ROUTE` if the piece cannot walk.
    #[inline(never)]
    fn destination(&self, state: &State, from: Step, stride: Stride) -> Step {
        self.walk(&state.pieces, state.turn.colour, from, stride).map_or(OFF_ROUTE, |walk| walk.to)
    }

    /// Whether this is the first move of a repeat, and the rules and the pieces may call for an opening.
    #[inline]
    fn must_open(&self, state: &State) -> bool {
        let [a, b, c, d] = state.pieces.of(state.turn.colour);
        let pair = |one: Step, other: Step| (one == other) & self.board.is_in_play(one);
        self.options.must_open
            & (state.turn.repeats > 0)
            & self.is_first_move(state)
            & (pair(a, b) | pair(b, c) | pair(c, d))
    }

    #[inline]
    pub(crate) fn is_first_move(&self, state: &State) -> bool {
        state.turn.dice[usize::from(self.options.dice == 2)] != 0
    }

    fn offer_openings(&self, state: &mut State) {
        let seat = state.turn.colour;
        let stride = Stride { may_bounce: false, ..self.die_stride(state, state.turn.dice[0]) };
        let steps = state.pieces.of(seat);
        for from in steps.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]) {
            if self.is_own_barrier(&state.pieces, seat, from) {
                let to = self.destination(state, from, stride);
                state
                    .offer
                    .push_if(to != OFF_ROUTE, self.new_move(state, [stride.spent, 0], from, to));
            }
        }
    }

    /// The roll that the colour in play needs to enter.
    #[inline]
    pub(crate) fn entry_roll(&self, state: &State) -> u8 {
        let first = self.options.first_entry_roll;
        if first != 0 && !state.entered.contains(state.turn.colour) {
            first
        } else {
            self.options.entry_roll
        }
    }

    /// The entry that the dice in hand pay for, if a piece can make it.
    #[inline]
    pub(crate) fn entry_move(&self, state: &State) -> Option<Move> {
        let (seat, price) = (state.turn.colour, self.entry_roll(state));
        if !(pays(state.turn.dice, price) & state.pieces.any_at_home(seat)) {
            return None;
        }
        self.entry(&state.pieces, seat)?;
        let spent = if state.turn.dice.contains(&price) { [price, 0] } else { state.turn.dice };
        Some(self.new_move(state, spent, HOME, START))
    }

    fn offer_drill(&self, state: &mut State, from: Step) {
        let has_room = !state.pieces.is_full(self.board, state.turn.colour, START);
        let to = if has_room && pays(state.turn.dice, self.options.entry_roll) {
            START
        } else {
            from + 1
        };
        state.offer.push_if(to < START || has_room, self.new_move(state, [0, 0], from, to));
    }

    /// Takes back the move by which a barrier would follow its first piece.
    fn withdraw_following(&self, state: &mut State) {
        let Some((from, to)) = state.turn.opened else { return };
        if state.pieces.count(state.turn.colour, to) > 0 {
            let following = self.new_move(state, [state.turn.dice[0], 0], from, to);
            let offered = std::mem::replace(&mut state.offer, Offer::EMPTY);
            offered
                .moves()
                .iter()
                .for_each(|&candidate| state.offer.push_if(candidate != following, candidate));
        }
    }

    #[inline]
    fn new_move(&self, state: &State, [spent, plus]: [u8; 2], from: Step, to: Step) -> Move {
        let seat = state.turn.colour;
        Move { spent, plus, from: self.board.cell(seat, from), to: self.board.cell(seat, to) }
    }
}

/// Whether a die shows the price, or both add up to it.
#[inline]
pub(crate) fn pays([first, second]: [u8; 2], price: u8) -> bool {
    (first == price) | (second == price) | (first + second == price)
}
