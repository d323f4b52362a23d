//! Inputs about the next few turns: how long a seat can wait before it must give up a barrier or
//! its cover (timing, in backgammon's word), whether a whole roll finds cover, and the race.

use cubilete_core::Seat;

use super::features::Features;
use super::house_rules;
use super::odds::chance;
use super::threats::Danger;
use crate::Observation;
use crate::games::{bits, up_to};

/// Steps beyond this many make no difference to a seat's timing.
const MOST_STEPS: usize = 42;
const STEPS_A_BAND: usize = 6;
const BANDS: usize = MOST_STEPS / STEPS_A_BAND + 2;
/// The furthest that a roll is likely to take a piece to cover.
const LONGEST_ROLL: usize = 12;

inputs! {
    after house_rules::COUNT;
    /// For a seat that holds an opponent behind its barrier: the steps that it can play without
    /// opening; and the loss of all that it holds there, times those steps.
    SPARE_STEPS: BANDS;
    HOLDING: 1;
    /// For a seat that is held behind an opponent's barrier: the steps that it can still play.
    FREE_STEPS: BANDS;
    /// The odds that its next roll can take some piece to cover.
    COVER_SHOT: 1;
    /// The loss that it can expect from pieces that its next roll leaves out of cover.
    STRANDED: 1;
    /// Its lead in the race, against the spread that the dice have over what is left of it.
    SCALED_LEAD: 1;
}

#[inline(always)]
pub(super) fn describe(
    features: &Features<'_>,
    seat: Seat,
    dangers: &[Danger],
    observation: &mut Observation,
) {
    let own = features.of(seat);
    let (mut free_steps, mut spare_steps, mut is_held) = (0, 0, false);
    let (mut cover_rolls, mut stranded) = (0, 0.0);
    for (piece, danger) in features.on_ring[features.span(seat)].iter().zip(dangers) {
        let barrier = piece.next_barrier;
        let clear_ahead = piece.clear_ahead(features.ring);
        free_steps += clear_ahead;
        spare_steps += if piece.is_in_barrier { 0 } else { clear_ahead };
        is_held |= barrier.distance <= LONGEST_ROLL && features.are_opponents(seat, barrier.owner);

        let cover = piece.cover_ahead(features.ring);
        let in_reach = bits(cover & up_to(clear_ahead.min(LONGEST_ROLL)));
        let rolls = in_reach.fold(0, |rolls, distance| rolls | own.reach.by_distance[distance]);
        cover_rolls |= rolls;
        stranded += danger.after_turn * piece.loss * (1.0 - chance(rolls));
    }
    observation.add(COVER_SHOT, chance(cover_rolls));
    observation.add(STRANDED, stranded * 4.0);

    let band = |steps: usize| steps.min(MOST_STEPS) as f32 * (1.0 / STEPS_A_BAND as f32);
    if is_held {
        observation.spread(FREE_STEPS, band(free_steps));
    }
    let held = features.on_ring.iter().filter(|piece| {
        let barrier = piece.next_barrier;
        barrier.distance <= 2 * LONGEST_ROLL
            && barrier.owner == seat
            && features.are_opponents(seat, piece.seat)
    });
    let holding: f32 = held.map(|piece| piece.loss).sum();
    if holding > 0.0 {
        observation.spread(SPARE_STEPS, band(spare_steps));
        observation.add(HOLDING, holding * band(spare_steps) * 0.125);
    }

    let (own_side, nearest) = (features.side_to_go(seat), features.nearest_opponent_to_go(seat));
    let spread = ((own_side + nearest + 16) as f32).sqrt();
    observation.add(SCALED_LEAD, (nearest as f32 - own_side as f32) / spread * 0.2);
}
