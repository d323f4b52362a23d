use cubilete_core::{Seat, Seats};

use super::referee::Referee;
use super::{Entrant, Forfeits, Series};
use crate::Playable;
use crate::rng::Rng;

/// Standard deviations to each side of a 95% interval.
const Z: f64 = 1.959_964;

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
}

/// Sums over deals, each of `games` games with `wins` wins.
#[derive(Default)]
struct Deals {
    wins: u64,
    wins_squared: u64,
    wins_by_games: u64,
    games_squared: u64,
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
    let parts = series.share(sides.len() as u64, |deals| {
        let (mut referee, mut sums) = (Referee::new(game, start, &entrants), Deals::default());
        for numbers in deals {
            let (deal, games) = (Rng::new(series.seed, numbers.start), numbers.end - numbers.start);
            let mut wins = 0;
            for (number, &side) in numbers.zip(&sides) {
                let lineup =
                    std::array::from_fn(|i| usize::from(!side.contains(Seat::wrapping(i))));
                let played = referee.play(number, deal.clone(), &lineup, &mut ());
                wins += u64::from(played.winner == side);
                sums.forfeits.note(played.forfeited);
            }
            sums.wins += wins;
            sums.wins_squared += wins * wins;
            sums.wins_by_games += wins * games;
            sums.games_squared += games * games;
        }
        sums
    });

    let sum = |field: fn(&Deals) -> u64| parts.iter().map(field).sum::<u64>();
    let (wins, games) = (sum(|part| part.wins), series.games.max(1) as f64);
    let share = wins as f64 / games;
    // The games of a deal are not independent, so the variance is taken between deals.
    let spread = sum(|part| part.wins_squared) as f64
        - 2.0 * share * sum(|part| part.wins_by_games) as f64
        + share * share * sum(|part| part.games_squared) as f64;
    let (low, high) = interval(share, spread / (games * games), games);
    let mut forfeits = Forfeits::default();
    parts.into_iter().for_each(|part| forfeits.merge(part.forfeits));
    Score { games: series.games, wins, share, low, high, fair: 1.0 / sides.len() as f64, forfeits }
}

/// Wilson's interval, for the number of independent games that would have this variance.
///
/// Where the deals show no variance at all, that says little, and the games count as independent.
fn interval(share: f64, variance: f64, games: f64) -> (f64, f64) {
    let single = share * (1.0 - share);
    let worth = if variance * games * games > 1e-6 { single / variance } else { games };
    let pull = Z * Z / worth;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let reach = Z * (single / worth + pull / (4.0 * worth)).sqrt() / (1.0 + pull);
    ((centre - reach).clamp(0.0, share), (centre + reach).clamp(share, 1.0))
}

#[cfg(test)]
mod tests {
    use super::interval;

    #[test]
    fn independent_games_give_the_textbook_interval() {
        let (low, high) = interval(0.8, 0.8 * 0.2 / 100.0, 100.0);
        assert!((low - 0.7112).abs() < 1e-4 && (high - 0.8666).abs() < 1e-4, "{low} {high}");
    }

    #[test]
    fn a_clean_sweep_is_not_certainty() {
        let (low, high) = interval(1.0, 0.0, 10.0);
        assert!((low - 0.7225).abs() < 1e-4 && high == 1.0, "{low} {high}");
    }
}
