use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use cubilete_core::{Roll, Seat, Seats, Sink};

use super::referee::{GameResult, Lineup, Referee, Watcher, play_at_random, side_progress};
use super::{Entrant, Estimate, Forfeits, Series};
use crate::Playable;
use crate::rng::Rng;

/// Watching slows random play, so a long series of it is watched in about this many games.
const WATCHED_AT_RANDOM: u64 = 500;
/// Random games are so short that threads take this many at a time.
const RUN_AT_RANDOM: u64 = 64;

/// What a rule set did to a series of games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Simulation {
    /// Games played.
    pub games: u64,
    /// Moves in all of them, forced ones too.
    pub moves: u64,
    /// For each seat, the games that its side won.
    pub wins: [u64; Seat::MAX],
    /// How many games had each length, in moves.
    pub lengths: BTreeMap<u64, u64>,
    /// The games in which captures and the lead were counted: all, unless every seat is `random`.
    pub watched: u64,
    /// Pieces captured in those.
    pub captures: u64,
    /// How often, in those, another side was the furthest along when a roll was due.
    pub lead_changes: u64,
    /// Games that a program forfeited.
    pub forfeits: Forfeits,
    /// The games won by the side that began, by the side that played second, and so on.
    pub wins_by_order: [u64; Seat::MAX],
    /// Rolls in all the games, those to see who begins too.
    pub rolls: u64,
    squares: Squares,
}

/// Sums of the squares of each game's counts, from which their intervals follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Squares {
    moves: u128,
    actions: u128,
    captures: u128,
    lead_changes: u128,
}

/// Plays a series on rayon's threads, with the entrants in the seats in order of play.
///
/// If there are fewer entrants than players, they are gone through again.
///
/// # Panics
/// If there is no entrant.
pub fn simulate<G: Playable>(
    game: &G,
    start: &G::State,
    entrants: &[Entrant<G>],
    series: &Series<'_>,
) -> Simulation {
    let standings = game.standings(start);
    let sides: Vec<Seats> = standings.sides().collect();
    let mut lineup: Lineup = [0; Seat::MAX];
    for (index, seat) in standings.players().iter().enumerate() {
        lineup[seat.index()] = index % entrants.len();
    }
    let at_random = entrants.iter().all(Entrant::is_random);
    let every = if at_random { (series.games / WATCHED_AT_RANDOM).max(1) } else { 1 };
    let entrants: Vec<_> = entrants.iter().collect();

    let parts = series.share(if at_random { RUN_AT_RANDOM } else { 1 }, |runs| {
        let (mut referee, mut part) = (Referee::new(game, start, &entrants), Simulation::default());
        for number in runs.flatten() {
            let rng = Rng::new(series.seed, number);
            let played = if number % every == 0 {
                let mut counter = EventCounter {
                    captures: 0,
                    lead_changes: 0,
                    sides: &sides,
                    leader: None,
                    game: PhantomData,
                };
                let played = if at_random {
                    play_at_random(game, start, rng, &mut counter)
                } else {
                    referee.play(number, rng, &lineup, &mut counter)
                };
                part.record_watched(counter.captures, counter.lead_changes);
                played
            } else {
                play_at_random(game, start, rng, &mut ())
            };
            part.record(played, &sides);
        }
        part
    });
    parts.into_iter().fold(Simulation::default(), Simulation::merged)
}

impl Simulation {
    /// The mean length of a game, in moves.
    pub fn mean_length(&self) -> f64 {
        self.moves as f64 / self.games.max(1) as f64
    }

    /// The standard deviation of the length.
    pub fn length_spread(&self) -> f64 {
        let mean = self.mean_length();
        let squares = self.lengths.iter().map(|(&at, &n)| (at as f64 - mean).powi(2) * n as f64);
        (squares.sum::<f64>() / self.games.saturating_sub(1).max(1) as f64).sqrt()
    }

    /// The length that this fraction of the games did not pass: 0 for the shortest, 1 the longest.
    pub fn length_quantile(&self, fraction: f64) -> u64 {
        let (wanted, mut passed) = (fraction * self.games as f64, 0);
        let reached = self.lengths.iter().find(|(_, games)| {
            passed += **games;
            passed as f64 >= wanted
        });
        reached.map_or(0, |(&length, _)| length)
    }

    /// How many games had a length in this range.
    pub fn games_of_length(&self, lengths: RangeInclusive<u64>) -> u64 {
        self.lengths.iter().filter(|(length, _)| lengths.contains(length)).map(|it| it.1).sum()
    }

    /// Pieces captured in a game, on average.
    pub fn mean_captures(&self) -> f64 {
        self.captures as f64 / self.watched.max(1) as f64
    }

    /// Changes of the lead in a game, on average.
    pub fn mean_lead_changes(&self) -> f64 {
        self.lead_changes as f64 / self.watched.max(1) as f64
    }

    /// The mean number of moves in a game, with its interval.
    pub fn moves_a_game(&self) -> Estimate {
        Estimate::mean(self.moves, self.squares.moves, self.games)
    }

    /// The mean number of rolls and moves in a game, with its interval.
    pub fn actions_a_game(&self) -> Estimate {
        Estimate::mean(self.rolls + self.moves, self.squares.actions, self.games)
    }

    /// The mean number of pieces captured in a game, with its interval.
    pub fn captures_a_game(&self) -> Estimate {
        Estimate::mean(self.captures, self.squares.captures, self.watched)
    }

    /// The mean number of changes of the lead in a game, with its interval.
    pub fn lead_changes_a_game(&self) -> Estimate {
        Estimate::mean(self.lead_changes, self.squares.lead_changes, self.watched)
    }

    fn record_watched(&mut self, captures: u64, lead_changes: u64) {
        self.watched += 1;
        self.captures += captures;
        self.lead_changes += lead_changes;
        self.squares.captures += u128::from(captures).pow(2);
        self.squares.lead_changes += u128::from(lead_changes).pow(2);
    }

    fn record(&mut self, played: GameResult, sides: &[Seats]) {
        let index_of = |is_it: &dyn Fn(&Seats) -> bool| sides.iter().position(is_it);
        let first = index_of(&|side| side.contains(played.began));
        if let Some((first, winner)) = first.zip(index_of(&|side| *side == played.winner)) {
            self.wins_by_order[(winner + sides.len() - first) % sides.len()] += 1;
        }
        self.rolls += played.rolls;
        self.squares.moves += u128::from(played.moves).pow(2);
        self.squares.actions += u128::from(played.rolls + played.moves).pow(2);
        self.games += 1;
        self.moves += played.moves;
        *self.lengths.entry(played.moves).or_default() += 1;
        played.winner.iter().for_each(|seat| self.wins[seat.index()] += 1);
        self.forfeits.note(played.forfeited);
    }

    fn merged(mut self, other: Simulation) -> Simulation {
        self.games += other.games;
        self.moves += other.moves;
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        for (length, games) in other.lengths {
            *self.lengths.entry(length).or_default() += games;
        }
        self.wins_by_order
            .iter_mut()
            .zip(other.wins_by_order)
            .for_each(|(wins, more)| *wins += more);
        self.rolls += other.rolls;
        self.squares.moves += other.squares.moves;
        self.squares.actions += other.squares.actions;
        self.squares.captures += other.squares.captures;
        self.squares.lead_changes += other.squares.lead_changes;
        self.watched += other.watched;
        self.captures += other.captures;
        self.lead_changes += other.lead_changes;
        self.forfeits.merge(other.forfeits);
        self
    }
}

/// Counts one game's captures and changes of the lead.
struct EventCounter<'a, G> {
    captures: u64,
    lead_changes: u64,
    sides: &'a [Seats],
    leader: Option<Seats>,
    game: PhantomData<G>,
}

impl<G: Playable> Sink<G::Event> for EventCounter<'_, G> {
    fn emit(&mut self, event: G::Event) {
        self.captures += u64::from(G::is_capture(&event));
    }
}

impl<G: Playable> Watcher<G> for EventCounter<'_, G> {
    fn before_roll(&mut self, game: &G, state: &G::State, _: Roll) {
        // A leader must be passed, not only drawn level with.
        let claim = |&side: &Seats| (side_progress(game, state, side), Some(side) == self.leader);
        let first = self.sides.iter().map(|side| (claim(side), *side)).max_by_key(|it| it.0);
        if let Some(((1.., false), side)) = first {
            self.lead_changes += u64::from(self.leader.replace(side).is_some());
        }
    }
}
