//! Learning a value network by self-play.

mod learner;
mod self_play;
mod syllabus;

use rayon::prelude::*;

use crate::cup::Cup;
use crate::{Playable, Weights, WeightsError};
use learner::{Example, Learner};
use self_play::Lane;
pub use syllabus::Syllabus;

/// Games that are played side by side, so that a batch holds unrelated positions.
const LANES: usize = 128;
/// Positions that each game gives in one round.
const STRIDE: usize = 48;
/// How many of the latest positions are learnt from.
const MEMORY: usize = 12 * LANES * STRIDE;
/// Positions for one step of the optimiser.
const BATCH: usize = 256;
/// How often a position is learnt from, on average.
const REUSE: usize = 2;
/// Rounds over which the rate rises at first, while the memory fills.
const WARM_UP: f32 = 16.0;

/// How long and how fast to learn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Schedule {
    /// How many positions to learn from.
    pub positions: u64,
    /// The optimiser's first step size, which falls evenly to nothing.
    pub rate: f32,
    /// Seeds the dice and the batches.
    pub seed: u64,
}

impl Schedule {
    /// So many positions at a rate that suits both new and trained weights.
    pub fn new(positions: u64) -> Schedule {
        Schedule { positions, rate: 0.001, seed: 0 }
    }
}

/// A training run. It uses rayon's threads, and gives the same weights on any number of them.
pub struct Trainer<G: Playable> {
    syllabus: Syllabus<G>,
    schedule: Schedule,
    lanes: Vec<Lane<G>>,
    learner: Learner,
    memory: Vec<Example>,
    cup: Cup,
    rounds: usize,
    positions: u64,
}

impl<G: Playable> Trainer<G> {
    /// A new run that starts from these weights.
    pub fn new(
        syllabus: Syllabus<G>,
        schedule: Schedule,
        from: &Weights,
    ) -> Result<Trainer<G>, WeightsError> {
        Trainer::at(0, syllabus, schedule, from)
    }

    /// Goes on from where a run was when it gave these weights.
    pub fn resume(
        syllabus: Syllabus<G>,
        schedule: Schedule,
        checkpoint: &Weights,
    ) -> Result<Trainer<G>, WeightsError> {
        Trainer::at(checkpoint.positions(), syllabus, schedule, checkpoint)
    }

    fn at(
        positions: u64,
        syllabus: Syllabus<G>,
        schedule: Schedule,
        weights: &Weights,
    ) -> Result<Trainer<G>, WeightsError> {
        weights.check::<G>()?;
        // Arenas number their streams from 0, so no seed gives both the same dice.
        let mut cup = Cup::new(schedule.seed, !positions);
        let lanes = (0..LANES).map(|_| Lane::new(&syllabus, Cup::new(cup.next(), 0))).collect();
        let (learner, memory) = (Learner::new(weights.network().clone()), Vec::new());
        Ok(Trainer { syllabus, schedule, lanes, learner, memory, cup, rounds: 0, positions })
    }

    /// How many positions have been played.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// Whether the schedule has come to its end.
    pub fn is_done(&self) -> bool {
        self.positions >= self.schedule.positions
    }

    /// The weights as they are now: the result, or a checkpoint.
    pub fn weights(&self) -> Weights {
        Weights::new::<G>(self.learner.network().clone(), self.positions)
    }

    /// Plays and learns for a fraction of a second.
    ///
    /// Returns the root mean square of the network's errors in winning chance, against its targets.
    pub fn round(&mut self) -> f32 {
        let left = 1.0 - (self.positions as f64 / self.schedule.positions as f64).min(1.0);
        let rate = self.schedule.rate * left as f32 * (self.rounds as f32 / WARM_UP).min(1.0);
        let Trainer { syllabus, lanes, learner, memory, cup, .. } = self;
        let player = learner.network().clone();
        let play = || -> Vec<Example> {
            lanes
                .par_iter_mut()
                .flat_map_iter(|lane| lane.play(syllabus, &player, STRIDE))
                .collect()
        };
        let learn = || {
            let steps = if memory.is_empty() { 0 } else { REUSE * LANES * STRIDE / BATCH };
            let step = |_| {
                let batch: Vec<_> = (0..BATCH).map(|_| &memory[cup.below(memory.len())]).collect();
                learner.step(&batch, rate)
            };
            ((0..steps).map(step).sum::<f32>() / steps.max(1) as f32).sqrt()
        };
        let (fresh, error) = rayon::join(play, learn);

        self.rounds += 1;
        self.positions += fresh.len() as u64;
        self.memory.extend(fresh);
        self.memory.drain(..self.memory.len().saturating_sub(MEMORY));
        error
    }
}
