//! What one series showed, and which of its differences are more than noise.

use std::ops::RangeInclusive;

use cubilete_bot::{Estimate, Simulation, are_unalike, are_uneven};
use cubilete_table::{Colour, Forecast, Player, Rules};
use serde_json::{Value, json};

const MOST_BINS: u64 = 16;

/// A series that has been played.
pub struct Findings {
    pub rules: Rules,
    /// In order of play, each with the games that its side won.
    pub players: Vec<(Player, u64)>,
    pub found: Simulation,
    pub seconds: f64,
    pub forfeits: Value,
}

/// What was compared, by its name in JSON, and whether the difference is more than noise.
pub type Verdict = (&'static str, bool);

impl Findings {
    /// The first colour of each side that played, with the games that the side won.
    fn wins_by_side(&self) -> (Vec<Colour>, Vec<u64>) {
        let sides = self.rules.sides();
        let firsts = self
            .players
            .iter()
            .filter(|(player, _)| sides.iter().any(|side| side[0] == player.colour));
        firsts.map(|(player, wins)| (player.colour, *wins)).unzip()
    }

    /// The games won by the side that began, by the next, and so on.
    pub fn wins_by_order(&self) -> &[u64] {
        &self.found.wins_by_order[..self.wins_by_side().0.len()]
    }

    pub fn share(&self, wins: u64) -> Estimate {
        Estimate::share(wins, self.found.games)
    }

    /// How long people would take over a game.
    pub fn minutes(&self) -> Estimate {
        let mut length = self.found.actions_a_game();
        for figure in [&mut length.value, &mut length.low, &mut length.high] {
            *figure = Forecast::minutes_for_people(*figure);
        }
        length
    }

    /// Whether some colour, and some place in the order of play, does better than the others.
    pub fn verdicts(&self) -> Vec<Verdict> {
        vec![
            ("colours", are_uneven(&self.wins_by_side().1)),
            ("order", are_uneven(self.wins_by_order())),
        ]
    }

    /// How these findings differ from those under other rules. Wins are compared only if the same
    /// sides played.
    pub fn verdicts_against(&self, other: &Findings) -> Vec<Verdict> {
        let differs = |figure: fn(&Simulation) -> Estimate| {
            figure(&self.found).differs_from(&figure(&other.found))
        };
        let mut verdicts = vec![
            ("length", differs(Simulation::actions_a_game)),
            ("captures", differs(Simulation::captures_a_game)),
            ("lead_changes", differs(Simulation::lead_changes_a_game)),
        ];
        let [(sides, wins), (other_sides, other_wins)] = [self, other].map(Findings::wins_by_side);
        if sides == other_sides {
            verdicts.push(("colours", are_unalike(&wins, &other_wins)));
            verdicts.push(("order", are_unalike(self.wins_by_order(), other.wins_by_order())));
        }
        verdicts
    }

    pub fn to_json(&self, seed: u64) -> Value {
        let by_colour = |value: &dyn Fn(&(Player, u64)) -> Value| -> Value {
            self.players.iter().map(|seat| (seat.0.colour.name(), value(seat))).collect()
        };
        let interval = |estimate: Estimate| json!({"low": estimate.low, "high": estimate.high});
        let found = &self.found;
        let histogram = bins(&[found]).map(|bin| {
            json!({"from": bin.start(), "to": bin.end(), "games": found.games_of_length(bin)})
        });
        let by_order = self.wins_by_order().iter().map(|&wins| interval(self.share(wins)));
        json!({
            "games": found.games,
            "moves": found.moves,
            "rolls": found.rolls,
            "seconds": self.seconds,
            "wins": by_colour(&|(_, wins)| json!(wins)),
            "wins_by_order": self.wins_by_order(),
            "minutes": self.minutes().value,
            "length": {
                "mean": found.mean_length(),
                "deviation": found.length_spread(),
                "shortest": found.length_quantile(0.0),
                "median": found.length_quantile(0.5),
                "longest": found.length_quantile(1.0),
                "histogram": histogram.collect::<Value>(),
            },
            "captures": found.mean_captures(),
            "lead_changes": found.mean_lead_changes(),
            "intervals": {
                "wins": by_colour(&|(_, wins)| interval(self.share(*wins))),
                "wins_by_order": by_order.collect::<Value>(),
                "minutes": interval(self.minutes()),
                "length": interval(found.moves_a_game()),
                "captures": interval(found.captures_a_game()),
                "lead_changes": interval(found.lead_changes_a_game()),
            },
            "uneven": verdicts_to_json(self.verdicts()),
            "watched": found.watched,
            "forfeits": self.forfeits,
            "seats": by_colour(&|(player, _)| json!(player.role)),
            "seed": seed,
            "game": self.rules.game(),
            "rules": self.rules,
        })
    }
}

pub fn verdicts_to_json(verdicts: Vec<Verdict>) -> Value {
    verdicts.into_iter().collect()
}

/// Ranges of a round width that cover every game's length.
pub fn bins(all: &[&Simulation]) -> impl Iterator<Item = RangeInclusive<u64>> + use<> {
    let shortest = all.iter().map(|found| found.length_quantile(0.0)).min().unwrap_or(0);
    let longest = all.iter().map(|found| found.length_quantile(1.0)).max().unwrap_or(0);
    let mut widths = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let width = widths.find(|width| longest / width - shortest / width < MOST_BINS).unwrap_or(1);
    (shortest / width..=longest / width).map(move |bin| bin * width..=(bin + 1) * width - 1)
}
