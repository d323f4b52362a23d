//! `cubilete arena`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;
use cubilete_table::plan::parse_role;
use cubilete_table::{Catalogued, Role, Rules, SetupError, Visitor, printable};
use serde_json::json;

use super::lab::{self, SeriesFlags};
use crate::failure::{Failure, Outcome};
use crate::flags::RuleFlags;
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleFlags,

    /// Who has one side: random, casual, club, expert, master or exec:COMMAND
    #[arg(value_parser = parse_role)]
    a: Role,

    /// Who has every other side
    #[arg(value_parser = parse_role)]
    b: Role,

    /// How many sit at the table [default: as many as the board takes]
    #[arg(long, value_name = "N")]
    players: Option<usize>,

    #[command(flatten)]
    series: SeriesFlags,

    /// The same number gives the same games [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// In how many of the games to judge the luck of the dice, for the share without luck; judging
    /// a game takes as long as 5 to 20 games between experts, and 0 judges none
    #[arg(long, value_name = "N", default_value_t = 1000)]
    luck_games: u64,

    /// Weights from `cubilete train`, for A
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    weights: Option<PathBuf>,

    /// Weights for B
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    table_weights: Option<PathBuf>,
}

impl Args {
    pub fn run(self, settings: &Settings) -> Outcome {
        let rules = self.rules.rules(settings.library())?;
        self.series.threads.start()?;
        rules.visit(Match { args: self, rules: &rules })
    }
}

struct Match<'a> {
    args: Args,
    rules: &'a Rules,
}

impl Visitor for Match<'_> {
    type Output = Outcome;

    fn visit<G: Catalogued>(self, game: G) -> Outcome {
        let Match { args, rules } = self;
        let players = args.players.unwrap_or(game.capacity());
        let start = game.seating(players).and_then(|seats| game.start(seats)).map_err(|_| {
            let refused =
                SetupError::PlayerCount { given: players, allowed: rules.player_counts() };
            Failure::Usage(refused.message())
        })?;
        let a = args.series.entrant(&game, rules, &args.a, args.weights.as_deref())?;
        let b = args.series.entrant(&game, rules, &args.b, args.table_weights.as_deref())?;

        let seed = lab::seed_or_new(args.seed);
        let (score, seconds) = args.series.play(seed, |series| {
            cubilete_bot::arena(&game, &start, &a, &b, &series.judging_luck(args.luck_games))
        });
        let [a, b] = [&args.a, &args.b].map(Role::to_string);
        let forfeits = lab::report_forfeits::<G>(&score.forfeits, &[args.a, args.b]);

        let mut out = io::stdout().lock();
        if args.series.json {
            let adjusted =
                score.adjusted.map(|it| json!({"share": it.value, "low": it.low, "high": it.high}));
            let result = json!({
                "share": score.share, "low": score.low, "high": score.high, "fair": score.fair,
                "adjusted": adjusted,
                "games": score.games, "wins": score.wins, "seconds": seconds, "forfeits": forfeits,
                "a": a, "b": b, "players": players, "seed": seed, "game": G::NAME, "rules": rules,
            });
            return Ok(writeln!(out, "{result}")?);
        }
        let (a, b, rules) = (printable(&a), printable(&b), lab::describe(rules).join(", "));
        let [share, low, high, fair] =
            [score.share, score.low, score.high, score.fair].map(|share| 100.0 * share);
        writeln!(out, "{a} against {b}: {}, {rules}, {players} players, seed {seed}", G::NAME)?;
        writeln!(out, "won {} of {} games in {seconds:.1} s", score.wins, score.games)?;
        writeln!(
            out,
            "share {share:.1}% (95%: {low:.1} to {high:.1}); a fair share is {fair:.1}%"
        )?;
        if let Some(adjusted) = score.adjusted {
            let [share, low, high] =
                [adjusted.value, adjusted.low, adjusted.high].map(|share| 100.0 * share);
            writeln!(out, "without the luck of the dice {share:.1}% (95%: {low:.1} to {high:.1})")?;
        }
        Ok(())
    }
}
