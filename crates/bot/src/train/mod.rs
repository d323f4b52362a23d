//! Learning a value network by self-play.

mod adam;
mod gradient;
mod self_play;
mod syllabus;

use std::collections::VecDeque;

use rayon::prelude::*;

use crate::network::Network;
use crate::rng::Rng;
use crate::{Playable, Weights, WeightsError};
use adam::Adam;
use gradient::{Example, Gradient};
use self_play::SelfPlay;
pub use syllabus::Syllabus;

/// Games that are played side by side, so that a batch holds unrelated positions.
const PARALLEL_GAMES: usize = 256;
/// Positions that each game gives in one round.
const POSITIONS_A_ROUND: usize = 24;
/// How many of the latest positions are learnt from: so many batches, taken as 256 positions at
/// least.
const MEMORY: usize = 576;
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
    /// How much of the next position's error is passed back, from 0 to 1. A high λ spreads the
    /// result quickly through a new network; a low one has less noise, and polishes a trained one.
    pub lambda: f32,
    /// Positions for one step of the optimiser, up to [`Schedule::LARGEST_BATCH`]. More suit a long
    /// run.
    pub batch: usize,
    /// How often a position is learnt from, on average. Less suits a network with many inputs.
    pub reuse: u8,
    /// How often a move is made at random, from 0 to 1, so that the network also learns what the
    /// moves that it dislikes lead to.
    pub exploration: f32,
    /// Seeds the dice and the batches.
    pub seed: u64,
    /// Whether to leave out the game's [`BULKY_INPUTS`](Playable::BULKY_INPUTS).
    pub compact: bool,
}

impl Schedule {
    /// The largest batch, for which a run keeps about 2 GB of positions.
    pub const LARGEST_BATCH: usize = 4096;

    /// So many positions, for weights that know nothing yet.
    pub fn from_nothing(positions: u64) -> Schedule {
        Schedule { rate: 0.001, lambda: 0.85, ..Schedule::refining(positions) }
    }

    /// So many positions, for weights that already play well.
    pub fn refining(positions: u64) -> Schedule {
        Schedule {
            positions,
            rate: 0.0006,
            lambda: 0.6,
            batch: 256,
            reuse: 4,
            exploration: 0.04,
            seed: 0,
            compact: false,
        }
    }
}

/// A training run. It uses rayon's threads, and gives the same weights on any number of them.
pub struct Trainer<G: Playable> {
    syllabus: Syllabus<G>,
    schedule: Schedule,
    games: Vec<SelfPlay<G>>,
    network: Network,
    gradient: Gradient,
    optimiser: Adam,
    memory: VecDeque<Example>,
    rng: Rng,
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
        let schedule =
            Schedule { batch: schedule.batch.clamp(1, Schedule::LARGEST_BATCH), ..schedule };
        // Arenas number their streams from 0, so no seed gives both the same dice.
        let mut rng = Rng::new(schedule.seed, !positions);
        let games = (0..PARALLEL_GAMES)
            .map(|_| SelfPlay::new(&syllabus, Rng::new(rng.next(), 0)))
            .collect();
        let skipped = if schedule.compact { G::BULKY_INPUTS } else { 0..0 };
        let network = weights.network().with_inputs(G::INPUT_COUNT, skipped);
        let optimiser = Adam::new(&network);
        let (gradient, memory) = (Gradient::new(&network), VecDeque::new());
        Ok(Trainer {
            syllabus,
            schedule,
            games,
            network,
            gradient,
            optimiser,
            memory,
            rng,
            rounds: 0,
            positions,
        })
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
        Weights::new::<G>(self.network.clone(), self.positions)
    }

    /// Plays and learns for a fraction of a second.
    ///
    /// Returns how far the network's chances for the new positions were from its own a step later
    /// (root mean square), which falls as it learns.
    pub fn round(&mut self) -> f32 {
        let left = 1.0 - (self.positions as f64 / self.schedule.positions as f64).min(1.0);
        let rate = self.schedule.rate * left as f32 * (self.rounds as f32 / WARM_UP).min(1.0);
        let Trainer {
            syllabus, schedule, games, network, gradient, optimiser, memory, rng, ..
        } = self;
        let player = network.clone();
        let play = || -> Vec<Example> {
            games
                .par_iter_mut()
                .flat_map_iter(|game| game.play(syllabus, &player, schedule))
                .collect()
        };
        let learn = || {
            let samples = if memory.is_empty() {
                0
            } else {
                PARALLEL_GAMES * POSITIONS_A_ROUND * usize::from(schedule.reuse)
            };
            let steps = samples / schedule.batch;
            for _ in 0..steps {
                for _ in 0..schedule.batch {
                    gradient.add_example(network, &memory[rng.below(memory.len())]);
                }
                optimiser.step(network, gradient, rate);
            }
        };
        let (fresh, ()) = rayon::join(play, learn);
        let squares: f32 = fresh.iter().map(|example| example.surprise * example.surprise).sum();
        let error = (squares / fresh.len() as f32).sqrt();

        self.rounds += 1;
        self.positions += fresh.len() as u64;
        self.memory.extend(fresh);
        let kept = MEMORY * self.schedule.batch.max(256);
        self.memory.drain(..self.memory.len().saturating_sub(kept));
        error
    }
}
