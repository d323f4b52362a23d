//! `cubilete simulate`

mod report;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;
use cubilete_bot::Simulation;
use cubilete_table::plan::{Seat, seat_players};
use cubilete_table::{Catalogued, Colour, Level, Player, Role, Rules, Seed, Visitor};
use serde_json::{Value, json};

use super::lab::{self, SeriesFlags};
use crate::failure::{Failure, Outcome};
use crate::flags::{RuleFlags, SeatFlags, WeightsFlag};
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Without --seats, casual has every seat; one level alone has every seat too."
)]
pub struct Args {
    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    seats: SeatFlags,

    #[command(flatten)]
    series: SeriesFlags,

    /// Compare with this preset
    #[arg(long, value_name = "NAME")]
    versus_preset: Option<String>,

    /// Compare with this rule file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    versus_rules: Option<PathBuf>,

    /// Compare with one option changed: in the other preset or file, or else in the first rules
    #[arg(long, value_name = "OPTION=VALUE")]
    versus_set: Vec<String>,

    #[command(flatten)]
    weights: WeightsFlag,
}

/// A series that has been played.
struct Findings {
    rules: Rules,
    /// In order of play, each with the games that its side won.
    players: Vec<(Player, u64)>,
    found: Simulation,
    seconds: f64,
    forfeits: Value,
}

impl Args {
    pub fn run(self, settings: &Settings) -> Outcome {
        let seed = lab::seed_or_new(self.seats.seed);
        let mut tables = Vec::new();
        for flags in [Some(self.rules.clone()), self.versus()].into_iter().flatten() {
            let rules = flags.rules(settings.library())?;
            tables.push((self.players(&rules, seed)?, rules));
        }
        self.series.threads.start()?;
        let play = |(players, rules): (_, Rules)| {
            rules.visit(Run { args: &self, rules: &rules, players, seed })
        };
        let findings = tables.into_iter().map(play).collect::<Outcome<Vec<_>>>()?;

        if !self.series.json {
            return Ok(report::write(&mut io::stdout().lock(), &findings, seed)?);
        }
        let mut result = findings[0].to_json(seed);
        if let Some(versus) = findings.get(1) {
            result["versus"] = versus.to_json(seed);
        }
        Ok(writeln!(io::stdout(), "{result}")?)
    }

    /// The flags of the rules to compare with, if there are any.
    fn versus(&self) -> Option<RuleFlags> {
        let mut flags = self.rules.clone();
        if self.versus_preset.is_some() || self.versus_rules.is_some() {
            (flags.preset, flags.rules) = (self.versus_preset.clone(), self.versus_rules.clone());
            flags.set.clear();
        } else if self.versus_set.is_empty() {
            return None;
        }
        flags.set.extend(self.versus_set.iter().cloned());
        Some(flags)
    }

    fn players(&self, rules: &Rules, seed: u64) -> Outcome<Vec<Player>> {
        let everywhere = |role: &Role| vec![Seat::new(role.clone()); rules.colours().len()];
        let seats = match &self.seats.seats()?[..] {
            [] => everywhere(&Role::Bot(Level::Casual)),
            [Seat { colour: None, role, .. }] => everywhere(role),
            seats => seats.to_vec(),
        };
        let mut players =
            seat_players(rules, &seats, false, &Seed::from_number(seed)).map_err(Failure::Usage)?;
        players.sort_by_key(|player| rules.game().seat(player.colour));
        Ok(players)
    }
}

struct Run<'a> {
    args: &'a Args,
    rules: &'a Rules,
    players: Vec<Player>,
    seed: u64,
}

impl Visitor for Run<'_> {
    type Output = Outcome<Findings>;

    fn visit<G: Catalogued>(self, game: G) -> Outcome<Findings> {
        let Run { args: Args { series, weights, .. }, rules, players, seed } = self;
        let (colours, roles): (Vec<Colour>, Vec<Role>) =
            players.iter().map(|player| (player.colour, player.role.clone())).unzip();
        let seats = rules.seats(&colours).map_err(Failure::other)?;
        let start = game.start(seats).map_err(Failure::other)?;
        let entrant = |role| series.entrant(&game, rules, role, weights.weights.as_deref());
        let entrants = roles.iter().map(entrant).collect::<Outcome<Vec<_>>>()?;

        let (found, seconds) =
            series.play(seed, |series| cubilete_bot::simulate(&game, &start, &entrants, series));
        let players = players.into_iter().zip(seats.iter().map(|seat| found.wins[seat.index()]));
        let (players, forfeits) =
            (players.collect(), lab::report_forfeits::<G>(&found.forfeits, &roles));
        Ok(Findings { rules: rules.clone(), players, found, seconds, forfeits })
    }
}

impl Findings {
    fn to_json(&self, seed: u64) -> Value {
        let by_colour = |value: fn(&(Player, u64)) -> Value| -> Value {
            self.players.iter().map(|seat| (seat.0.colour.name(), value(seat))).collect()
        };
        let found = &self.found;
        let histogram = report::bins(&[found]).map(|bin| {
            json!({"from": bin.start(), "to": bin.end(), "games": found.games_of_length(bin)})
        });
        json!({
            "games": found.games,
            "moves": found.moves,
            "seconds": self.seconds,
            "wins": by_colour(|(_, wins)| json!(wins)),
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
            "watched": found.watched,
            "forfeits": self.forfeits,
            "seats": by_colour(|(player, _)| json!(player.role)),
            "seed": seed,
            "game": self.rules.game(),
            "rules": self.rules,
        })
    }
}
