//! The move generator.
//!
//! Nearly every walk is a plain count: the piece lands just so many squares on. Those are found for
//! all four pieces at once. Only a piece that may meet something is stepped square by square.

use std::hint::select_unpredictable;

use crate::board::{OFF_ROUTE, Progress, START};
use crate::legal::{FIRST_DIE, SECOND_DIE};
use crate::pieces::PIECES;
use crate::swar::{PackedProgress, PieceMask, add_to_bytes};
use crate::walk::Stride;
use crate::{Move, Parchis, State};

/// Pieces are sorted by progress, so if any is at home, the first is.
const PIECE_AT_HOME: usize = 0;
/// A number that no dice show.
const NO_ROLL: u8 = u8::MAX;

/// The pieces of the colour in play, as the generator needs them.
#[derive(Clone, Copy)]
pub(crate) struct Movers {
    progress: [Progress; PIECES],
    packed: PackedProgress,
    /// One piece for each place in play, since two on one square have the same moves.
    walkers: PieceMask,
    /// The second piece on each square that the colour holds with two.
    seconds_of_pairs: PieceMask,
}

impl Parchis {
    #[inline(always)]
    pub(crate) fn movers(&self, state: &State) -> Movers {
        let progress = state.pieces.of(state.turn.colour);
        let packed = PackedProgress::new(progress);
        let in_play = packed.past(START - 1) & !packed.past(self.board.goal_progress() - 1);
        Movers {
            progress,
            packed,
            walkers: in_play & !packed.repeated(),
            seconds_of_pairs: in_play & packed.repeated(),
        }
    }

    /// Lists the legal moves for the dice in hand, in a state that has none listed.
    #[inline(always)]
    pub(crate) fn generate_for_dice(&self, state: &mut State) {
        let [first, second] = state.turn.dice;
        if self.options.drill
            && let Some(from) = state.drilling()
        {
            return self.generate_drill(state, from);
        }
        let movers = self.movers(state);
        // The roll is random, so each of these two rare cases is tested with one branch, not two.
        let may_have_barrier = movers.seconds_of_pairs.any() | self.options.partner_barriers;
        let opening_repeats = select_unpredictable(may_have_barrier, state.turn.repeats, 0);
        if opening_repeats > 0 && self.generate_openings(state, movers) {
            return;
        }
        let any_at_home = state.pieces.any_at_home(state.turn.colour);
        let entry_roll = select_unpredictable(any_at_home, self.entry_roll(state), NO_ROLL);
        let can_enter = shows([first, second], entry_roll)
            && self.entry(&state.pieces, state.turn.colour).is_some();
        if !(can_enter && self.options.entry_compulsory) {
            self.generate_walks(state, movers, FIRST_DIE, self.die_stride(state, first));
            if second > first {
                self.generate_walks(state, movers, SECOND_DIE, self.die_stride(state, second));
            }
            if let Some(opened) = state.turn.opened.filter(|_| self.options.dice == 2) {
                forbid_following(state, opened);
            }
        }
        if can_enter {
            let only_second_enters = first != entry_roll && second == entry_roll;
            let die = if only_second_enters { SECOND_DIE } else { FIRST_DIE };
            state.legal.add(die, state.turn.dice[die], PIECE_AT_HOME, START);
            if state.turn.dice[die] != entry_roll {
                state.legal.enter_by_sum();
            }
        }
    }

    /// Lists a walk for each place from which a piece can take this stride.
    #[inline(always)]
    pub(crate) fn generate_walks(
        &self,
        state: &mut State,
        movers: Movers,
        die: usize,
        stride: Stride,
    ) {
        let Movers { progress, packed, walkers, seconds_of_pairs } = movers;
        let (gate, goal) = (self.board.gate_progress(), self.board.goal_progress());
        let landings = packed.plus(stride.count);
        let within_route = walkers & !landings.past(goal);
        state.legal.set(
            die,
            stride.spent,
            within_route.bits(),
            add_to_bytes(progress, stride.count),
        );

        // Up to here, only a full ring square can make a walk other than a plain count.
        let has_pair_in_corridor = (seconds_of_pairs & packed.past(gate)).any();
        let plain_up_to = match () {
            () if has_pair_in_corridor | self.options.exact_gate => gate,
            () if self.options.goal_bounce => goal,
            () => OFF_ROUTE,
        };
        // Only a bounce can bring back a count that passes the goal.
        let can_bounce = self.options.goal_bounce | self.options.barrier_bounce;
        let may_arrive = if can_bounce { walkers } else { within_route };
        let near_the_end = may_arrive & landings.past(plain_up_to);
        let cells = progress.map(|progress| self.board.cell(state.turn.colour, progress));
        if near_the_end.any() | state.pieces.any_full_after(cells, stride.count) {
            self.correct_walks(state, walkers, near_the_end, die, stride);
        }
    }

    /// Replaces the plain count by the real walk for each of the `walkers` that has a full square
    /// ahead, and for those `near_the_end`, where the gate, the corridor or the goal may matter.
    #[inline(never)]
    fn correct_walks(
        &self,
        state: &mut State,
        walkers: PieceMask,
        near_the_end: PieceMask,
        die: usize,
        stride: Stride,
    ) {
        let seat = state.turn.colour;
        let mut facing_full_square = 0;
        for (piece, from) in state.pieces.of(seat).into_iter().enumerate() {
            let faces = state.pieces.any_full_after([self.board.cell(seat, from)], stride.count);
            facing_full_square |= u8::from(faces) << piece;
        }
        let mut to_correct = near_the_end.bits() | walkers.bits() & facing_full_square;
        while to_correct != 0 {
            let piece = to_correct.trailing_zeros() as usize % PIECES;
            to_correct &= to_correct - 1;
            match self.walk(&state.pieces, seat, state.pieces.progress(seat, piece), stride) {
                Ok(walk) => state.legal.add(die, stride.spent, piece, walk.to),
                Err(_) => state.legal.remove(die, piece),
            }
        }
    }

    /// Whether no die of the roll has been spent yet.
    #[inline]
    pub(crate) fn is_first_move(&self, state: &State) -> bool {
        state.turn.dice[usize::from(self.options.dice == 2)] != 0
    }

    /// On a repeat, lists the moves that open a barrier, if one must be made. False if there are
    /// none.
    #[inline(never)]
    fn generate_openings(&self, state: &mut State, movers: Movers) -> bool {
        if !(self.options.must_open && self.is_first_move(state)) {
            return false;
        }
        let seat = state.turn.colour;
        let stride = Stride { may_bounce: false, ..self.die_stride(state, state.turn.dice[0]) };
        let walkers = movers.walkers.bits();
        for (piece, from) in movers.progress.into_iter().enumerate() {
            if walkers >> piece & 1 != 0
                && self.is_barrier_to_open(&state.pieces, seat, from)
                && let Ok(walk) = self.walk(&state.pieces, seat, from, stride)
            {
                state.legal.add(FIRST_DIE, stride.spent, piece, walk.to);
            }
        }
        !state.legal.is_empty()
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

    fn generate_drill(&self, state: &mut State, from: Progress) {
        let seat = state.turn.colour;
        let has_room = !state.pieces.is_full(self.board, seat, START);
        let to = if has_room && shows(state.turn.dice, self.options.entry_roll) {
            START
        } else {
            from + 1
        };
        if let Some(piece) = state.pieces.find(seat, from).filter(|_| to < START || has_room) {
            state.legal.add(FIRST_DIE, Move::SPENT_ON_DRILL, piece, to);
        }
    }
}

/// Takes back the move by which a barrier would follow its first piece.
fn forbid_following(state: &mut State, (from, to): (Progress, Progress)) {
    let seat = state.turn.colour;
    if let Some(piece) = state.pieces.find(seat, from)
        && state.pieces.count(seat, to) > 0
        && state.legal.destination(FIRST_DIE, piece) == to
    {
        state.legal.remove(FIRST_DIE, piece);
    }
}

/// Whether a die shows `number`, or both add up to it.
#[inline]
pub(crate) fn shows([first, second]: [u8; 2], number: u8) -> bool {
    (first == number) | (second == number) | (first + second == number)
}

#[cfg(test)]
mod tests {
    use cubilete_core::conformance::random_options;
    use cubilete_core::{Configurable, Die, Due, Game, Roll};
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::Jumps;
    use crate::legal::Moves;

    #[test]
    fn the_plain_count_agrees_with_stepping_square_by_square() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..200 {
            let game = Parchis::new(random_options(rng.random())).unwrap();
            let mut state = game.start(game.seating(game.capacity()).unwrap()).unwrap();
            for _ in 0..3000 {
                let (seat, count) = (state.turn.colour, rng.random_range(1..=40));
                let stride =
                    Stride { spent: count, count, jumps: Jumps::Others, may_bounce: count <= 12 };
                let mut probe = state;
                probe.legal.clear();
                game.generate_walks(&mut probe, game.movers(&state), FIRST_DIE, stride);
                let listed: Vec<_> =
                    Moves::of(game.board, &probe).map(|legal| (legal.from(), legal.to())).collect();

                let mut own = state.pieces.of(seat).to_vec();
                own.dedup();
                own.retain(|&progress| game.board.is_in_play(progress));
                let walk = |from| {
                    Some(
                        [from, game.walk(&state.pieces, seat, from, stride).ok()?.to]
                            .map(|progress| game.board.place(seat, progress))
                            .into(),
                    )
                };
                assert_eq!(listed, own.into_iter().filter_map(walk).collect::<Vec<_>>());

                match game.due(&state) {
                    Due::Roll { dice, .. } => game.roll_unchecked(
                        &mut state,
                        Roll::from_fn(dice, || Die::ALL[rng.random_range(0..6)]),
                        &mut (),
                    ),
                    Due::Move { .. } => {
                        let legal: Vec<_> = game.moves(&state).collect();
                        game.play_unchecked(
                            &mut state,
                            legal[rng.random_range(0..legal.len())],
                            &mut (),
                        );
                    }
                    Due::Nothing => break,
                }
            }
        }
    }
}
