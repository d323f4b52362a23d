//! The move generator.

use crate::board::{OFF_ROUTE, START, Step};
use crate::lanes::{Lanes, Picked};
use crate::pieces::PIECES;
use crate::walk::Stride;
use crate::{Parchis, State};

/// The pieces of the colour in play, sorted into those that can walk and those that cannot.
#[derive(Clone, Copy)]
pub(crate) struct Runners {
    steps: [Step; PIECES],
    lanes: Lanes,
    /// One piece for each place in play.
    walkers: Picked,
    /// The second piece of each pair in play.
    seconds: Picked,
}

impl Parchis {
    #[inline(always)]
    pub(crate) fn runners(&self, state: &State) -> Runners {
        let steps = state.pieces.of(state.turn.colour);
        let lanes = Lanes::new(steps);
        let in_play = lanes.past(START - 1) & !lanes.past(self.board.goal_step() - 1);
        Runners {
            steps,
            lanes,
            walkers: in_play & !lanes.doubled(),
            seconds: in_play & lanes.doubled(),
        }
    }

    /// Fills the empty offer with the moves for the dice in hand.
    #[inline(always)]
    pub(crate) fn offer_dice(&self, state: &mut State) {
        let [first, second] = state.turn.dice;
        if self.options.drill
            && let Some(from) = state.drilling()
        {
            return self.offer_drill(state, from);
        }
        let runners = self.runners(state);
        if runners.seconds.any() & (state.turn.repeats > 0) && self.offer_openings(state, runners) {
            return;
        }
        let price = self.entry_roll(state);
        let enters = pays([first, second], price) & state.pieces.any_at_home(state.turn.colour)
            && self.entry(&state.pieces, state.turn.colour).is_some();
        if !(enters && self.options.entry_compulsory) {
            self.offer_walks(state, runners, 0, self.die_stride(state, first));
            if second > first {
                self.offer_walks(state, runners, 1, self.die_stride(state, second));
            }
            if let Some(opened) = state.turn.opened.filter(|_| self.options.dice == 2) {
                withdraw_following(state, opened);
            }
        }
        if enters {
            let hand = usize::from(first != price && second == price);
            state.offer.add(hand, state.turn.dice[hand], 0, START);
            if state.turn.dice[hand] != price {
                state.offer.enter_by_sum();
            }
        }
    }

    /// Offers a walk for each place from which a piece can take this stride.
    #[inline(always)]
    pub(crate) fn offer_walks(
        &self,
        state: &mut State,
        runners: Runners,
        hand: usize,
        stride: Stride,
    ) {
        let Runners { steps, lanes, walkers, seconds } = runners;
        let (gate, goal) = (self.board.gate_step(), self.board.goal_step());
        let reach = lanes.plus(stride.count);
        let plain = u32::from_le_bytes(steps)
            .wrapping_add(u32::from_le_bytes([stride.count; PIECES]))
            .to_le_bytes();
        state.offer.set(hand, stride.spent, (walkers & !reach.past(goal)).bits(), plain);

        // Up to here, only full ring squares can make a walk other than a plain count.
        let plain_up_to = match () {
            () if (seconds & lanes.past(gate)).any() | self.options.exact_gate => gate,
            () if self.options.goal_bounce => goal,
            () => OFF_ROUTE,
        };
        let doubtful = walkers & reach.past(plain_up_to);
        let cells = steps.map(|step| self.board.cell(state.turn.colour, step));
        if doubtful.any() | state.pieces.any_full_after(cells, stride.count) {
            self.step_through(state, [walkers.bits(), doubtful.bits()], hand, stride);
        }
    }

    /// Puts right the plain counts of those walkers, a bit each, that are in doubt or have a full square ahead.
    #[inline(never)]
    fn step_through(
        &self,
        state: &mut State,
        [walkers, doubtful]: [u8; 2],
        hand: usize,
        stride: Stride,
    ) {
        let seat = state.turn.colour;
        let mut crowded = 0;
        for (piece, from) in state.pieces.of(seat).into_iter().enumerate() {
            crowded |=
                u8::from(state.pieces.any_full_after([self.board.cell(seat, from)], stride.count))
                    << piece;
        }
        let mut left = doubtful | walkers & crowded;
        while left != 0 {
            let piece = left.trailing_zeros() as usize % PIECES;
            left &= left - 1;
            match self.walk(&state.pieces, seat, state.pieces.step(seat, piece), stride) {
                Ok(walk) => state.offer.add(hand, stride.spent, piece, walk.to),
                Err(_) => state.offer.remove(hand, piece),
            }
        }
    }

    #[inline]
    pub(crate) fn is_first_move(&self, state: &State) -> bool {
        state.turn.dice[usize::from(self.options.dice == 2)] != 0
    }

    /// On a repeat, offers the moves that open a barrier, if one must be made. False if there are none.
    #[inline(never)]
    fn offer_openings(&self, state: &mut State, runners: Runners) -> bool {
        if !(self.options.must_open && self.is_first_move(state)) {
            return false;
        }
        let seat = state.turn.colour;
        let stride = Stride { may_bounce: false, ..self.die_stride(state, state.turn.dice[0]) };
        let firsts = runners.seconds.bits() >> 1;
        for (piece, from) in
            runners.steps.into_iter().enumerate().filter(|(piece, _)| firsts >> piece & 1 != 0)
        {
            if self.is_own_barrier(&state.pieces, seat, from)
                && let Ok(walk) = self.walk(&state.pieces, seat, from, stride)
            {
                state.offer.add(0, stride.spent, piece, walk.to);
            }
        }
        !state.offer.is_empty()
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

    fn offer_drill(&self, state: &mut State, from: Step) {
        let seat = state.turn.colour;
        let has_room = !state.pieces.is_full(self.board, seat, START);
        let to = if has_room && pays(state.turn.dice, self.options.entry_roll) {
            START
        } else {
            from + 1
        };
        if let Some(piece) = state.pieces.find(seat, from).filter(|_| to < START || has_room) {
            state.offer.add(0, 0, piece, to);
        }
    }
}

/// Takes back the move by which a barrier would follow its first piece.
fn withdraw_following(state: &mut State, (from, to): (Step, Step)) {
    let seat = state.turn.colour;
    if let Some(piece) = state.pieces.find(seat, from)
        && state.pieces.count(seat, to) > 0
        && state.offer.destination(0, piece) == to
    {
        state.offer.remove(0, piece);
    }
}

/// Whether a die shows the price, or both add up to it.
#[inline]
pub(crate) fn pays([first, second]: [u8; 2], price: u8) -> bool {
    (first == price) | (second == price) | (first + second == price)
}

#[cfg(test)]
mod tests {
    use cubilete_core::conformance::random_options;
    use cubilete_core::{Configurable, Die, Due, Game, Roll};
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::Jumps;
    use crate::offer::Moves;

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
                probe.offer.clear();
                game.offer_walks(&mut probe, game.runners(&state), 0, stride);
                let offered: Vec<_> =
                    Moves::of(game.board, &probe).map(|legal| (legal.from(), legal.to())).collect();

                let mut steps = state.pieces.of(seat).to_vec();
                steps.dedup();
                steps.retain(|&step| game.board.is_in_play(step));
                let walk = |from| {
                    Some(
                        [from, game.walk(&state.pieces, seat, from, stride).ok()?.to]
                            .map(|step| game.board.place(seat, step))
                            .into(),
                    )
                };
                assert_eq!(offered, steps.into_iter().filter_map(walk).collect::<Vec<_>>());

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
