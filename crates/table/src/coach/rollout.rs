//! A rollout of every legal move, made a little at a time so that it can be shown and stopped.

use cubilete_bot::{Tally, Trial};
use cubilete_core::Game;
use serde::{Deserialize, Serialize};

use super::figures::fine_percent;
use crate::play::in_progress::with_game;
use crate::{Lang, Level, Table, say};

/// One step of a rollout ends after this much work: about a fifth of a second.
const STEP_WORK: u64 = 1_000_000;
/// A game that lasts this many dice ends with the network's estimate. Only the harshest rules come
/// near it.
const MOST_DICE: usize = 3000;

/// A rollout so far. It is plain data, so a client can hold it between two requests.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Rollout {
    /// How many trials each move is to have.
    trials: u32,
    seed: u64,
    /// In the order of the legal moves.
    #[cfg_attr(feature = "schema", ts(type = "unknown[]"))]
    tallies: Vec<Tally>,
}

/// A rollout in words.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct RolloutReport {
    /// How much of it is done, from 0 to 1.
    pub done: f32,
    /// That in a sentence.
    pub text: String,
    /// The moves that have had a trial, the best first.
    pub moves: Vec<RolledOut>,
}

/// One move's chance by rollout, with its 95% interval.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct RolledOut {
    /// The move in notation.
    pub action: String,
    /// The chance that the mover's side wins after it.
    pub win: f32,
    pub low: f32,
    pub high: f32,
    /// All that in a sentence.
    pub text: String,
}

impl Table {
    /// One trial of the legal move with this index.
    pub(super) fn trial(
        &self,
        index: usize,
        seed: u64,
        number: u32,
        most_dice: usize,
    ) -> Option<Trial> {
        with_game!(&self.game, played => {
            let choice = played.game.moves(&played.state).nth(index)?;
            played.bot(Level::Expert).trial(&played.state, choice, seed, number, most_dice)
        })
    }
}

impl Default for Rollout {
    fn default() -> Rollout {
        Rollout::new(Rollout::USUAL_TRIALS, 0)
    }
}

impl Rollout {
    /// Enough to tell apart moves that differ by two or three points.
    pub const USUAL_TRIALS: u32 = 144;
    /// The most trials of each move that anyone may ask for.
    pub const MOST_TRIALS: u32 = 100_000;

    pub fn new(trials: u32, seed: u64) -> Rollout {
        Rollout { trials, seed, tallies: Vec::new() }
    }

    /// Makes some more trials, and tells whether any are left to make. How the work is cut into
    /// steps changes no result.
    pub fn advance(&mut self, table: &Table) -> bool {
        self.tallies.resize(table.moves().len(), Tally::default());
        let mut work = 0;
        while work < STEP_WORK {
            let tallies = self.tallies.iter_mut().enumerate();
            let open = tallies.filter(|(_, tally)| tally.trials() < self.trials);
            let Some((index, tally)) = open.min_by_key(|(_, tally)| tally.trials()) else {
                return false;
            };
            let Some(trial) = table.trial(index, self.seed, tally.trials(), MOST_DICE) else {
                return false;
            };
            tally.add(trial.win);
            // A trial that ends at once still takes its setting up.
            work += trial.work.max(100);
        }
        self.tallies.iter().any(|tally| tally.trials() < self.trials)
    }

    /// What it has found so far. `table` is the one that it advances on.
    pub fn report(&self, table: &Table, lang: Lang) -> RolloutReport {
        let choices = table.view(lang).choices.into_iter().zip(1usize..);
        let tried = choices.zip(&self.tallies).filter(|(_, tally)| tally.trials() > 0);
        let mut moves = Vec::from_iter(tried.map(|((choice, number), tally)| {
            let [win, low, high] = [0.0, -1.0, 1.0]
                .map(|side| (tally.mean() + side * tally.margin()).clamp(0.0, 1.0) as f32);
            let text = say!(
                lang,
                "rollout-move",
                number = number,
                choice = choice.text,
                win = fine_percent(win),
                low = fine_percent(low),
                high = fine_percent(high)
            );
            RolledOut { action: choice.action, win, low, high, text }
        }));
        moves.sort_by(|one, other| other.win.total_cmp(&one.win));
        let trials = self.tallies.iter().map(Tally::trials).min().unwrap_or(0);
        RolloutReport {
            done: trials as f32 / self.trials.max(1) as f32,
            text: say!(lang, "rollout-progress", done = trials, trials = self.trials),
            moves,
        }
    }
}
