use cubilete_core::{Seat, Seats};

use super::luck::Luck;
use super::referee::Referee;
use super::{Entrant, Estimate, Forfeits, Series};
use crate::evaluator::Evaluator;
use crate::rng::Rng;
use crate::{Level, Playable};

/// A win, in the whole units in which results are summed so that their order cannot matter.
const WIN: i128 = 1 << 20;

/// How one entrant did against a table of another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// Games played.
    pub games: u64,
    /// Games that the challenger won.
    pub wins: u64,
    /// Its share of the games.
    pub share: f64,
    /// The lower end of that share's 95% interval.
    pub low: f64,
    /// The upper end of that share's 95% interval.
    pub high: f64,
    /// The share of an equal player: one over the number of sides.
    pub fair: f64,
    /// Forfeits, by the challenger (entrant 0) or the table (entrant 1).
    pub forfeits: Forfeits,
    /// The share with the luck of the dice taken out: an estimate of the same figure, with a
    /// narrower interval. `None` unless the series asked for it with [`Series::judging_luck`].
    pub adjusted: Option<Estimate>,
}

/// Sums over deals, each of some `games` whose results add up to some `score`.
#[derive(Clone, Copy, Default)]
struct Deals {
    games: i128,
    score: i128,
    score_squared: i128,
    score_by_games: i128,
    games_squared: i128,
}

impl Deals {
    fn add(&mut self, games: i128, score: i128) {
        let (score_squared, score_by_games, games_squared) =
            (score * score, score * games, games * games);
        *self = self.plus(Deals { games, score, score_squared, score_by_games, games_squared });
    }

    fn plus(self, other: Deals) -> Deals {
        Deals {
            games: self.games + other.games,
            score: self.score + other.score,
            score_squared: self.score_squared + other.score_squared,
            score_by_games: self.score_by_games + other.score_by_games,
            games_squared: self.games_squared + other.games_squared,
        }
    }

    fn share(&self) -> f64 {
        self.score as f64 / WIN as f64 / self.games.max(1) as f64
    }

    /// The variance of the share. The games of a deal are not independent, so it is taken between
    /// deals.
    fn variance(&self) -> f64 {
        let (mean, all) = (self.share() * WIN as f64, (self.games.max(1) * WIN) as f64);
        let squares = self.score_squared as f64 - 2.0 * mean * self.score_by_games as f64
            + mean * mean * self.games_squared as f64;
        squares.max(0.0) / (all * all)
    }
}

/// One thread's part of a match.
#[derive(Default)]
struct Part {
    /// Every deal, as the dice fell.
    all: Deals,
    /// The deals whose luck was judged, without it; and the others, as the dice fell.
    judged: Deals,
    unjudged: Deals,
    forfeits: Forfeits,
}

/// Plays `challenger` on one side against `table` on every other, on rayon's threads.
///
/// Each deal of the dice is played once with the challenger on each side, so that neither seats nor
/// dice favour anyone.
pub fn arena<G: Playable>(
    game: &G,
    start: &G::State,
    challenger: &Entrant<G>,
    table: &Entrant<G>,
    series: &Series<'_>,
) -> Score {
    let sides: Vec<Seats> = game.standings(start).sides().collect();
    let entrants = [challenger, table];
    let judge =
        (series.judged > 0).then(|| game.shipped(game.standings(start).players(), Level::Master));
    let parts = series.share(sides.len() as u64, |deals| {
        let (mut referee, mut part) = (Referee::new(game, start, &entrants), Part::default());
        for numbers in deals {
            let (deal, games) = (Rng::new(series.seed, numbers.start), numbers.end - numbers.start);
            let judge = judge.as_ref().filter(|_| numbers.start < series.judged);
            let (mut won, mut lucky) = (0, 0);
            for (number, &side) in numbers.zip(&sides) {
                let lineup =
                    std::array::from_fn(|i| usize::from(!side.contains(Seat::wrapping(i))));
                let result = if let Some((judge, seat)) = judge.zip(side.iter().next()) {
                    let evaluator = Evaluator::new(game, judge.network(), start);
                    let mut luck = Luck { evaluator, seat, sum: 0.0 };
                    let result = referee.play(number, deal.clone(), &lineup, &mut luck);
                    lucky += (luck.sum * WIN as f64).round() as i128;
                    result
                } else {
                    referee.play(number, deal.clone(), &lineup, &mut ())
                };
                won += WIN * i128::from(result.winner == side);
                part.forfeits.note(result.forfeited);
            }
            part.all.add(games.into(), won);
            let deals = if judge.is_some() { &mut part.judged } else { &mut part.unjudged };
            deals.add(games.into(), won - lucky);
        }
        part
    });

    let sum =
        |field: fn(&Part) -> Deals| parts.iter().map(field).fold(Deals::default(), Deals::plus);
    let all = sum(|part| part.all);
    let Estimate { value: share, low, high } =
        Estimate::share_with_variance(all.share(), all.variance(), all.games.max(1) as f64);
    let adjusted = judge.map(|_| without_luck(sum(|part| part.judged), sum(|part| part.unjudged)));
    let mut forfeits = Forfeits::default();
    parts.into_iter().for_each(|part| forfeits.merge(part.forfeits));
    let (wins, fair) = ((all.score / WIN) as u64, 1.0 / sides.len() as f64);
    Score { games: series.games, wins, share, low, high, fair, forfeits, adjusted }
}

/// Joins two independent estimates of the share, trusting each by the inverse of its variance.
fn without_luck(judged: Deals, unjudged: Deals) -> Estimate {
    let games = (judged.games + unjudged.games).max(1) as f64;
    let weight = if judged.variance() > 0.0 && unjudged.variance() > 0.0 {
        unjudged.variance() / (judged.variance() + unjudged.variance())
    } else {
        judged.games as f64 / games
    };
    let share = weight * judged.share() + (1.0 - weight) * unjudged.share();
    let variance =
        weight.powi(2) * judged.variance() + (1.0 - weight).powi(2) * unjudged.variance();
    Estimate::share_with_variance(share.clamp(0.0, 1.0), variance, games)
}
