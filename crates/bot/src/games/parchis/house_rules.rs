//! Inputs that join a rule to the part of a position where it matters, which a network would
//! otherwise have to learn from the rule's own input.

use cubilete_core::Seat;
use parchis_core::{BarrierSquares, Options, ThirdRepeat};

use super::duel;
use super::features::{Features, GATE_TO_GOAL};
use super::threats::Danger;
use crate::Observation;

/// The last places of a route, where the rules about its end matter.
const LAST_PLACES: usize = 28;
/// Distances to a partner's piece that are told apart.
const NEAR: usize = 13;

inputs! {
    after duel::COUNT;
    MORE_RULES: 8;
    /// How far a piece is from the goal, under each of these rules.
    END_WITH_TWO_DICE: LAST_PLACES;
    END_WITH_EXACT_GATE: LAST_PLACES;
    END_WITH_BOUNCE: LAST_PLACES;
    /// How far the bonuses differ from the standard ones, times the odds of earning them, of
    /// giving them away, and times the pieces that may yet earn the goal's.
    CAPTURE_BONUS_SHOT: 1;
    CAPTURE_BONUS_RISK: 1;
    GOAL_BONUS_SHOT: 1;
    GOAL_BONUSES_LEFT: 1;
    /// A partner's piece that the seat could land on, by its distance.
    PARTNER_AHEAD: NEAR;
}

pub(super) fn rules(options: &Options, observation: &mut Observation) {
    let switches = [
        options.board == 3,
        options.board == 5,
        options.board == 7,
        options.pairs && options.partner_barriers,
        options.start_barrier_holds,
        options.barrier_squares == BarrierSquares::None,
        options.third_repeat == ThirdRepeat::JustMoved,
        options.third_repeat == ThirdRepeat::EndsTurn,
    ];
    for (index, on) in switches.into_iter().enumerate() {
        observation.add(MORE_RULES + index, f32::from(on));
    }
}

/// The odds that a seat's next turn earns each bonus.
#[derive(Clone, Copy)]
pub(super) struct BonusOdds {
    pub capture: f32,
    pub goal: f32,
}

#[inline(always)]
pub(super) fn describe(
    features: &Features<'_>,
    seat: Seat,
    odds: BonusOdds,
    dangers: &[Danger],
    observation: &mut Observation,
) {
    let (own, options) = (features.of(seat), features.options);
    let endings = [
        (options.dice == 2, END_WITH_TWO_DICE),
        (options.exact_gate, END_WITH_EXACT_GATE),
        (options.goal_bounce, END_WITH_BOUNCE),
    ];
    for (_, first) in endings.into_iter().filter(|(applies, _)| *applies) {
        for progress in own.pieces {
            let to_go = features.ring + GATE_TO_GOAL - usize::from(progress);
            if (1..LAST_PLACES).contains(&to_go) {
                observation.flag(first + to_go);
            }
        }
    }

    let extra_for_capture = (f32::from(options.capture_bonus) - 20.0) * (1.0 / 10.0);
    let extra_for_goal = (f32::from(options.goal_bonus) - 10.0) * (1.0 / 10.0);
    let risk: f32 = dangers.iter().map(|danger| danger.before_turn + danger.after_turn).sum();
    let bonuses_left = 3_usize.saturating_sub(own.in_goal) as f32;
    observation.add(CAPTURE_BONUS_SHOT, extra_for_capture * odds.capture);
    observation.add(CAPTURE_BONUS_RISK, extra_for_capture * risk);
    observation.add(GOAL_BONUS_SHOT, extra_for_goal * odds.goal);
    observation.add(GOAL_BONUSES_LEFT, extra_for_goal * bonuses_left * 0.25);

    if own.partner != seat && options.partners_capture {
        let partners = &features.on_ring[features.span(own.partner)];
        for target in partners.iter().filter(|target| target.can_be_captured) {
            for piece in &features.on_ring[features.span(seat)] {
                if let Some(distance @ ..NEAR) = piece.steps_to(target.square, features.ring) {
                    observation.add(PARTNER_AHEAD + distance, target.loss);
                }
            }
        }
    }
}
