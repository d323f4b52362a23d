//! Many games at once: matches between players, and the statistics of a rule set.
//!
//! Each game's dice come from the seed and the game's number, and all sums are whole numbers, so
//! the threads change nothing.

mod arena;
mod entrant;
mod luck;
mod referee;
mod simulation;
mod statistics;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use cubilete_core::Seat;

use crate::Forfeit;
pub use arena::{Score, arena};
pub use entrant::{Entrant, Program};
pub use simulation::{Simulation, simulate};
pub use statistics::{Estimate, are_unalike, are_uneven};

/// How many games to play, and who is told as they end.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Series<'a> {
    /// How many games.
    pub games: u64,
    /// Seeds the dice and the bots.
    pub seed: u64,
    /// Called from any thread with the number of games that have just ended.
    pub progress: &'a (dyn Fn(u64) + Sync),
    /// In how many games, from the first, [`arena`] judges the luck of the dice.
    pub judged: u64,
}

impl Series<'_> {
    /// A series that reports to nobody.
    pub fn new(games: u64, seed: u64) -> Series<'static> {
        Series { games, seed, progress: &|_| (), judged: 0 }
    }

    /// This series, telling `progress` of the games as they end.
    #[must_use]
    pub fn reporting(self, progress: &(dyn Fn(u64) + Sync)) -> Series<'_> {
        Series { games: self.games, seed: self.seed, progress, judged: self.judged }
    }

    /// This series, with [`arena`] judging the luck in the first so many games, for
    /// [`Score::adjusted`]. Judging a game takes as long as 5 to 20 games between experts.
    #[must_use]
    pub fn judging_luck(self, games: u64) -> Self {
        Series { judged: games, ..self }
    }

    /// Runs `work` on each of rayon's threads, handing out the games' numbers in runs of `run`.
    fn share<T: Send>(
        &self,
        run: u64,
        work: impl Fn(&mut dyn Iterator<Item = Range<u64>>) -> T + Sync,
    ) -> Vec<T> {
        let next = AtomicU64::new(0);
        rayon::broadcast(|_| {
            let mut taken = 0;
            work(&mut std::iter::from_fn(|| {
                (self.progress)(taken);
                let first = next.fetch_add(run, Ordering::Relaxed).min(self.games);
                taken = run.min(self.games - first);
                (taken > 0).then_some(first..first + taken)
            }))
        })
    }
}

/// The games that programs forfeited.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeits {
    /// How many.
    pub count: u64,
    /// The earliest few.
    pub earliest: Vec<Forfeited>,
}

/// One game that a program forfeited.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeited {
    /// The game's number, from 0.
    pub game: u64,
    /// Where the program sat.
    pub seat: Seat,
    /// Its index among the entrants.
    pub entrant: usize,
    /// What it did.
    pub reason: Forfeit,
}

impl Forfeits {
    const KEPT: usize = 5;

    fn note(&mut self, forfeited: Option<Forfeited>) {
        if let Some(forfeited) = forfeited {
            self.merge(Forfeits { count: 1, earliest: vec![forfeited] });
        }
    }

    fn merge(&mut self, other: Forfeits) {
        self.count += other.count;
        self.earliest.extend(other.earliest);
        self.earliest.sort_by_key(|forfeited| forfeited.game);
        self.earliest.truncate(Forfeits::KEPT);
    }
}
