//! Further inputs for two players face to face, who have few enough pieces to give each pair of
//! places its own.

use cubilete_core::{Seat, Seats};

use super::features::{ARM, Features, GATE_TO_GOAL, RingPiece, START};
use super::inputs;
use crate::Observation;

const RING: usize = 4 * ARM;
/// Home, and each ring square of a route.
const RING_PLACES: usize = place(RING) + 1;
/// Those, the corridor and the goal.
const PLACES: usize = RING_PLACES + GATE_TO_GOAL;
/// Distances up to a count of twenty.
const GAPS: usize = 21;
/// Distances behind a pair that are told apart.
const HELD: usize = 16;

inputs! {
    after inputs::COUNT;
    /// How far one of the seat's pieces is behind another, which is safe or not.
    GAP: 2 * GAPS;
    /// The places of a piece of the seat's and one of the rival's that may still meet.
    FACING: RING_PLACES * RING_PLACES;
    /// The places of two of the seat's pieces.
    BESIDE: PLACES * (PLACES + 1) / 2;
    /// Where two of the seat's pieces stand together, and how far behind them a rival is.
    PAIR_AHEAD: RING_PLACES * HELD;
    /// The place of a piece, when the seat is to roll.
    TO_ROLL_AT: PLACES;
}

/// Whether these are two seats opposite each other on four arms.
#[inline(always)]
pub(super) fn is_between(players: Seats, ring: usize) -> bool {
    ring == RING && players.len() == 2 && players.iter().all(|seat| players.contains(rival(seat)))
}

#[inline(always)]
pub(super) fn describe(features: &Features<'_>, seat: Seat, observation: &mut Observation) {
    let (mine, rival) = (features.of(seat), rival(seat));
    let [ours, theirs] = [seat, rival].map(|seat| &features.on_ring[features.span(seat)]);
    for (index, own) in ours.iter().enumerate() {
        for ahead in &ours[index + 1..] {
            match ahead.progress - own.progress {
                0 => pair_ahead(own, theirs, observation),
                gap @ ..GAPS => observation.flag(GAP + usize::from(ahead.is_safe) * GAPS + gap),
                _ => {}
            }
        }
        let row = FACING + place(own.progress) * RING_PLACES;
        for other in theirs {
            if own.steps_to(other.square, RING).or(other.steps_to(own.square, RING)).is_some() {
                observation.flag(row + place(other.progress));
            }
        }
        observation.add(row, f32::from(features.of(rival).at_home > 0));
    }
    for other in theirs {
        observation.add(FACING + place(other.progress), f32::from(mine.at_home > 0));
    }

    let places = mine.pieces.map(|progress| place(progress.into()));
    for (index, &further) in places.iter().enumerate() {
        let row = BESIDE + further * (further + 1) / 2;
        places[..index].iter().for_each(|nearer| observation.flag(row + nearer));
        observation.add(TO_ROLL_AT + further, f32::from(mine.turns_to_wait == 0));
    }
}

#[inline(always)]
fn pair_ahead(pair: &RingPiece, rivals: &[RingPiece], observation: &mut Observation) {
    for rival in rivals {
        if let Some(distance @ 1..=HELD) = rival.steps_to(pair.square, RING) {
            observation.flag(PAIR_AHEAD + place(pair.progress) * HELD + distance - 1);
        }
    }
}

#[inline(always)]
fn rival(seat: Seat) -> Seat {
    Seat::wrapping(seat.index() ^ 2)
}

/// 0 for home, 1 for the start, and so on.
#[inline(always)]
const fn place(progress: usize) -> usize {
    progress.saturating_sub(START - 1)
}
