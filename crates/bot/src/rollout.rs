//! Rollouts: a move is played out to the end of the game many times, with the dice's luck taken out.

use cubilete_core::{Due, Seat};
use serde::{Deserialize, Serialize};

use crate::evaluator::{Evaluator, certainty};
use crate::rng::Rng;
use crate::{Bot, Playable};

/// One game played out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trial {
    /// 1 if the mover's side won and 0 if not, less the luck that it had. Its mean over many trials
    /// is the side's chance.
    pub win: f32,
    /// What it cost, in units of about 0.2 µs.
    pub work: u64,
}

impl<G: Playable> Bot<G> {
    /// Makes a legal move and plays the game out as `expert`. `None` if no move is due. A game that
    /// goes on for `most_dice` dice ends with the network's estimate.
    ///
    /// A roll's luck is the chance after it less the mean over all rolls. That is zero on average
    /// however badly the network judges, so taking it out removes noise and adds no bias. Trials
    /// with the same `seed` and `number` give each seat the same dice, whatever the move.
    pub fn trial(
        &self,
        state: &G::State,
        choice: G::Move,
        seed: u64,
        number: u32,
        most_dice: usize,
    ) -> Option<Trial> {
        let Due::Move { seat } = self.game().due(state) else { return None };
        let mover = seat.index();
        if let Some(side) = self.game().standings(state).winner() {
            return Some(Trial { win: certainty(side)[mover], work: 1 });
        }
        let mut cups: [Rng; Seat::MAX] = std::array::from_fn(|seat| {
            Rng::new(seed, u64::from(number) * Seat::MAX as u64 + seat as u64)
        });
        self.evaluating(state, |evaluator| {
            let mut here = evaluator.finish_turn(&evaluator.after_move(state, choice));
            let (mut luck, mut work, mut thrown) = (0.0, 0, 0);
            while thrown < most_dice {
                let Due::Roll { seat, dice } = evaluator.due(&here.state) else { break };
                thrown += usize::from(dice);
                work += evaluator.work;
                evaluator.start_caching();
                // Near the end a rare misjudged roll is worth a whole game. Most samples would hold
                // none, and their intervals would be too narrow.
                let is_nearly_over = self.game().is_nearly_over(&here.state);
                let judge = |evaluator: &mut Evaluator<G>, rolled: &G::State| match is_nearly_over {
                    true => evaluator.finish_turn(rolled).chances,
                    false => evaluator.value(rolled).chances,
                };
                let mean = evaluator.mean(&here.state, dice, judge);
                let rolled = evaluator.after_roll(&here.state, cups[seat.index()].roll(dice));
                luck += judge(evaluator, &rolled)[mover] - mean[mover];
                here = evaluator.finish_turn(&rolled);
            }
            Some(Trial { win: here.chances[mover] - luck, work: work + evaluator.work })
        })
    }
}

/// The results of some trials, summed.
///
/// ```
/// let mut tally = cubilete_bot::Tally::default();
/// [0.4, 0.5, 0.6].into_iter().for_each(|win| tally.add(win));
/// assert!((tally.mean() - 0.5).abs() < 1e-6 && (tally.margin() - 0.24).abs() < 0.02);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    trials: u32,
    sum: f64,
    squares: f64,
}

impl Tally {
    /// Counts one more result.
    pub fn add(&mut self, result: f32) {
        self.trials = self.trials.saturating_add(1);
        self.sum += f64::from(result);
        self.squares += f64::from(result).powi(2);
    }

    /// How many results there are.
    pub fn trials(&self) -> u32 {
        self.trials
    }

    /// Their mean, or 0 if there are none.
    pub fn mean(&self) -> f64 {
        self.sum / f64::from(self.trials.max(1))
    }

    /// Half the width of the mean's 95% interval. It is 1 with fewer than three results.
    pub fn margin(&self) -> f64 {
        if self.trials < 3 {
            return 1.0;
        }
        let (count, freedom) = (f64::from(self.trials), f64::from(self.trials - 1));
        let variance = (self.squares - self.sum * self.mean()).max(0.0) / freedom;
        // Student's t, by the first terms of its series in the degrees of freedom.
        let t = 1.96 + 2.37 / freedom + 2.82 / freedom.powi(2) + 2.56 / freedom.powi(3);
        t * (variance / count).sqrt()
    }
}
