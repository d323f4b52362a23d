//! With one die, the search goes on by short rollouts, here called trials, along sampled rolls.
//!
//! An exact fourth roll would measure the network's error there far more finely than a choice
//! needs. The same work does more when it is spread over the next several rolls.

use std::array::from_fn;

use cubilete_core::{Die, Due, Roll, Seat};

use super::{BUDGET, Plan};
use crate::Playable;
use crate::evaluator::Evaluator;
use crate::rng::Rng;

/// The rolls that are looked ahead exactly before trials begin.
pub(super) const EXACT: usize = 3;
/// The rolls in a trial, with those.
const LENGTH: usize = 8;
/// In an even game, a plan is tried if it is less behind than this.
const MARGIN: f32 = 0.004;
const MOST_PLANS: usize = 3;
/// Trials between two looks at the results.
const BATCH: usize = 12;
/// The exact value counts as so many trials that found no error, which keeps a few from misleading.
const PRIOR_TRIALS: f32 = 24.0;
/// A plan goes on while so many standard errors would put it ahead by `USEFUL_LEAD`.
const STANDARD_ERRORS: f32 = 1.5;
const USEFUL_LEAD: f32 = 0.0003;

struct Tried<'a, G: Playable> {
    plan: &'a mut Plan<G>,
    exact: f32,
    /// What each trial found that the exact value lacks.
    errors: Vec<f32>,
}

impl<G: Playable> Tried<'_, G> {
    fn win(&self) -> f32 {
        self.exact + self.errors.iter().sum::<f32>() / (self.errors.len() as f32 + PRIOR_TRIALS)
    }

    /// The standard error of the gap to another plan. Both had the same dice, so much of their
    /// noise cancels.
    fn standard_error(&self, other: &Self) -> f32 {
        let gaps = self.errors.iter().zip(&other.errors).map(|(own, other)| own - other);
        let count = self.errors.len() as f32;
        let mean = gaps.clone().sum::<f32>() / count;
        (gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f32>() / count / (count + PRIOR_TRIALS))
            .sqrt()
    }
}

/// Tries the first of these plans, which are sorted, until one is left. Takes the best chance so
/// far, and returns the new one.
pub(super) fn deepen<G: Playable>(
    evaluator: &mut Evaluator<'_, G>,
    plans: Vec<&mut Plan<G>>,
    seat: Seat,
    mut best: f32,
) -> f32 {
    let margin = MARGIN * 4.0 * best * (1.0 - best);
    let close = plans.into_iter().take(MOST_PLANS).filter(|plan| plan.behind < margin);
    let mut alive: Vec<Tried<'_, G>> =
        close.map(|plan| Tried { exact: best - plan.behind, plan, errors: Vec::new() }).collect();
    let (mut rng, mut last_cost) = (Rng::new(0, 0), 0);
    while alive.len() > 1 && evaluator.work + last_cost < BUDGET {
        let before = evaluator.work;
        for dice in (0..BATCH / 6).flat_map(|_| six_trials(&mut rng)) {
            for tried in &mut alive {
                tried.errors.push(error_along(evaluator, &tried.plan.end, &dice, seat));
            }
        }
        if evaluator.work > BUDGET {
            // Some of these trials were cut short.
            break;
        }
        last_cost = evaluator.work - before;

        alive.sort_by(|a, b| b.win().total_cmp(&a.win()));
        best = alive[0].win();
        for tried in &mut alive {
            (tried.plan.behind, tried.plan.depth) = (best - tried.win(), tried.plan.depth + 1);
        }
        let mut rivals = alive.split_off(1);
        rivals.retain(|rival| {
            rival.plan.behind + USEFUL_LEAD < STANDARD_ERRORS * rival.standard_error(&alive[0])
        });
        alive.append(&mut rivals);
    }
    best
}

/// The dice of six trials, in which each roll shows each face once.
fn six_trials(rng: &mut Rng) -> [[Die; LENGTH]; 6] {
    let rolls: [[Die; 6]; LENGTH] = from_fn(|_| rng.six_faces());
    from_fn(|trial| rolls.map(|faces| faces[trial]))
}

/// Plays these dice out, and sums what a look at all six faces changes before each roll past the
/// exact ones.
///
/// The faces that fall only choose the way, so their luck is not in the sum.
fn error_along<G: Playable>(
    evaluator: &mut Evaluator<'_, G>,
    end: &G::State,
    dice: &[Die],
    seat: Seat,
) -> f32 {
    let (mut here, mut error) = (evaluator.finish_turn(end), 0.0);
    for (index, &die) in dice.iter().enumerate() {
        if evaluator.work > BUDGET
            || !matches!(evaluator.due(&here.state), Due::Roll { dice: 1, .. })
        {
            break;
        }
        if index >= EXACT {
            let ahead = evaluator
                .mean(&here.state, 1, |evaluator, next| evaluator.finish_turn(next).chances);
            error += ahead[seat.index()] - here.chances[seat.index()];
        }
        here = evaluator.finish_turn(&evaluator.after_roll(&here.state, Roll::from_fn(1, || die)));
    }
    error
}

#[cfg(test)]
mod tests {
    use cubilete_core::Notation;
    use parchis_core::Parchis;
    use serde_json::json;

    use super::*;
    use crate::search::expect;
    use crate::{Bot, Level};

    #[test]
    fn over_all_dice_the_trials_find_what_one_more_exact_roll_does() {
        let pieces = json!({"yellow": ["home", "9", "36", "50"], "red": ["home", "39", "46", "7"]});
        let position = serde_json::from_value(json!({"turn": "yellow", "pieces": pieces}));
        let game = Parchis::default();
        let state = game.restore(&position.unwrap()).unwrap();
        Bot::new(game, Level::Master).evaluating(&state, |evaluator| {
            let along = |number: usize| {
                let dice = [1, 6, 36, 1].map(|place| Die::ALL[number / place % 6]);
                evaluator.work = 0;
                error_along(evaluator, &state, &dice, Seat::FIRST)
            };
            let mean = (0..216).map(along).sum::<f32>() / 216.0;
            let [exact, deeper] = [3, 4].map(|depth| expect(evaluator, &state, depth, u64::MAX)[0]);
            assert!(
                mean.abs() > 2e-5 && (exact + mean - deeper).abs() < 2e-6,
                "{exact} {mean} {deeper}"
            );
        });
    }
}
