//! The inputs about captures: who can capture whom, with what odds, and at what loss.

use cubilete_core::Seat;
use parchis_core::Jumps;

use super::features::{Features, RingPiece, START};
use super::inputs::{
    AMBUSHED, AMBUSHING, CHASED, CHASING, CHASING_FROM_AFAR, NEAR, RISK, SHOT_LATER, SHOT_NOW,
};
use super::odds::{FURTHEST, RollSet, chance};
use crate::Observation;

/// What protects a piece from the one that chases it.
#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Nothing,
    SafeSquare,
    SecondPiece,
    BarrierBetween,
}

pub(super) const COVERS: usize = Cover::BarrierBetween as usize + 1;

/// How one piece on the ring stands against all its opponents.
#[derive(Clone, Copy, Default)]
pub(super) struct Danger {
    /// The odds that it is captured before its owner's next turn.
    pub before_turn: f32,
    /// The odds that it is captured after that turn, if it stays where it is.
    pub after_turn: f32,
    /// The pressure of pieces that are too far behind for any roll.
    from_afar: f32,
    /// The share of a die's faces that bring it to cover.
    pub escape: f32,
}

/// The ways in which one colour can capture one piece.
#[derive(Clone, Copy, Default)]
struct Threat {
    rolls: RollSet,
    by_capture_bonus: bool,
    by_goal_bonus: bool,
    from_afar: f32,
}

/// Everything that one colour threatens. Adds to the danger of each opponent's piece, and returns
/// the odds that its next turn captures.
#[inline(always)]
pub(super) fn by_seat(
    features: &Features<'_>,
    seat: Seat,
    goal_rolls: RollSet,
    dangers: &mut [Danger],
    observations: &mut [Observation; Seat::MAX],
) -> f32 {
    let own = features.of(seat);
    let mut threats = [Threat::default(); 4 * Seat::MAX];
    let mut direct_captures = 0;
    for (target, threat) in features.on_ring.iter().zip(&mut threats) {
        if features.are_opponents(seat, target.seat) {
            *threat = against(features, seat, target, observations);
            direct_captures |= threat.rolls;
        }
    }

    let (mut all_captures, mut expected_loss, mut from_afar) = (0, 0.0, 0.0);
    for ((target, threat), danger) in features.on_ring.iter().zip(&threats).zip(dangers) {
        from_afar += threat.from_afar;
        danger.from_afar += threat.from_afar;
        if !target.can_be_captured && threat.rolls == 0 {
            continue;
        }
        let rolls = threat.rolls
            | if threat.by_capture_bonus { direct_captures } else { 0 }
            | if threat.by_goal_bonus { goal_rolls } else { 0 };
        all_captures |= rolls;
        expected_loss += chance(rolls) * target.loss;
        let target_plays_first = own.turns_to_wait > features.of(target.seat).turns_to_wait;
        let odds =
            if target_plays_first { &mut danger.after_turn } else { &mut danger.before_turn };
        *odds += (1.0 - *odds) * chance(rolls);
    }
    let observation = &mut observations[seat.index()];
    observation.add(CHASING_FROM_AFAR, from_afar * 0.5);
    let shot = if own.turns_to_wait > 0 { SHOT_LATER } else { SHOT_NOW };
    observation.add(shot, chance(all_captures) * 4.0);
    observation.add(shot + 1, expected_loss * 4.0);
    chance(all_captures)
}

/// One colour against one piece.
#[inline(always)]
fn against(
    features: &Features<'_>,
    seat: Seat,
    target: &RingPiece,
    observations: &mut [Observation; Seat::MAX],
) -> Threat {
    let (own, options) = (features.of(seat), features.options);
    let chasers = &features.on_ring[features.span(seat)];
    let target_plays_first = own.turns_to_wait > features.of(target.seat).turns_to_wait;
    let mut threat = Threat::default();
    for chaser in chasers {
        let Some(distance) = chaser.steps_to(target.square, features.ring) else { continue };
        let is_clear = distance <= chaser.next_barrier.distance;
        if target.can_be_captured {
            let by = |bonus: u8, jumps| {
                distance == usize::from(bonus) && distance > 0 && (is_clear || jumps != Jumps::None)
            };
            threat.by_capture_bonus |= by(options.capture_bonus, options.capture_bonus_jumps);
            threat.by_goal_bonus |= by(options.goal_bonus, options.goal_bonus_jumps);
        }
        if distance > FURTHEST {
            threat.from_afar += target.loss * 16.0 / distance as f32;
            continue;
        }
        let cover = match () {
            () if !is_clear => Cover::BarrierBetween,
            () if target.can_be_captured => Cover::Nothing,
            () if target.is_safe => Cover::SafeSquare,
            () => Cover::SecondPiece,
        };
        if cover == Cover::Nothing {
            let spent_elsewhere = if chaser.is_paired { 0 } else { own.opening_rolls };
            threat.rolls |= own.reach.by_distance[distance] & !spent_elsewhere;
        }
        let kind = usize::from(target_plays_first) * COVERS + cover as usize;
        let index = kind * (FURTHEST + 1) + distance;
        observations[target.seat.index()].add(CHASED + index, target.loss);
        observations[seat.index()].add(CHASING + index, target.loss);
    }

    let past_start = features.distance(own.start, target.square);
    if own.at_home > 0 && past_start < NEAR {
        let index = usize::from(target.can_be_captured) * NEAR + past_start;
        observations[target.seat.index()].add(AMBUSHED + index, target.loss);
        observations[seat.index()].add(AMBUSHING + index, target.loss);
        let beside_own = chasers.first().is_some_and(|chaser| chaser.progress == START);
        let holds = options.start_barrier_holds && target.is_in_barrier;
        let is_evicted = if beside_own { options.start_evicts_single } else { !holds };
        if past_start == 0 && features.is_full(target.square) && is_evicted {
            threat.rolls |= own.reach.entries;
        }
    }
    threat
}

/// The dangers of one seat's pieces, summed.
#[derive(Clone, Copy, Default)]
struct Risk {
    /// The loss that it can expect before its next turn, and after it.
    loss_before: f32,
    loss_after: f32,
    /// The captures that it can expect before its next turn, and after it.
    captures_before: f32,
    captures_after: f32,
    /// The part of the later loss that a die may yet bring to cover.
    avoidable: f32,
    /// The greatest expected loss of one piece. One die saves one piece, so the rest matters more.
    greatest_before: f32,
    greatest_after: f32,
    from_afar: f32,
}

/// Adds each seat's risk to its observation.
#[inline(always)]
pub(super) fn risks(
    features: &Features<'_>,
    dangers: &[Danger],
    observations: &mut [Observation; Seat::MAX],
) {
    let mut risks = [Risk::default(); Seat::MAX];
    for (piece, danger) in features.on_ring.iter().zip(dangers) {
        let risk = &mut risks[piece.seat.index()];
        let (before, after) = (danger.before_turn * piece.loss, danger.after_turn * piece.loss);
        risk.loss_before += before;
        risk.loss_after += after;
        risk.captures_before += danger.before_turn;
        risk.captures_after += danger.after_turn;
        risk.avoidable += after * danger.escape * 3.0;
        risk.greatest_before = risk.greatest_before.max(before);
        risk.greatest_after = risk.greatest_after.max(after);
        risk.from_afar += danger.from_afar * 0.125;
    }
    for seat in features.playing.iter() {
        let risk = risks[seat.index()];
        let inputs = [
            risk.loss_before,
            risk.loss_after,
            risk.captures_before,
            risk.captures_after,
            risk.avoidable,
            risk.loss_before - risk.greatest_before,
            risk.loss_after - risk.greatest_after,
            risk.from_afar,
        ];
        for (index, value) in inputs.into_iter().enumerate() {
            observations[seat.index()].add(RISK + index, value * 4.0);
        }
    }
}
