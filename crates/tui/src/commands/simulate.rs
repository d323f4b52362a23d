//! `cubilete simulate`

mod findings;
mod report;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;
use cubilete_table::plan::{Seat, seat_players};
use cubilete_table::{Catalogued, Colour, Forecast, Level, Player, Role, Rules, Seed, Visitor};

use self::findings::{Findings, verdicts_to_json};
use super::lab::{self, SeriesFlags};
use crate::failure::{Failure, Outcome, warn};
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

impl Args {
    pub fn run(self, settings: &Settings) -> Outcome {
        let seed = lab::seed_or_new(self.seats.seed);
        let mut tables = Vec::new();
        for flags in [Some(self.rules.clone()), self.versus()].into_iter().flatten() {
            let rules = flags.rules(settings.library())?;
            let players = self.players(&rules, seed)?;
            if let Ok(Forecast { minutes: None, warnings, .. }) = rules.forecast(&players) {
                warnings.iter().for_each(|warning| warn(settings.lang(), warning));
            }
            tables.push((players, rules));
        }
        self.series.threads.start()?;
        let play = |(players, rules): (_, Rules)| {
            rules.visit(Run { args: &self, rules: &rules, players, seed })
        };
        let findings = tables.into_iter().map(play).collect::<Outcome<Vec<_>>>()?;

        if !self.series.json {
            return Ok(report::write(&mut io::stdout().lock(), &findings, seed, settings.lang())?);
        }
        let mut result = findings[0].to_json(seed);
        if let Some(versus) = findings.get(1) {
            result["versus"] = versus.to_json(seed);
            result["versus"]["differs"] = verdicts_to_json(findings[0].verdicts_against(versus));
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
