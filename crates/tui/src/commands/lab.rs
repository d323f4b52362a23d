//! What `arena`, `simulate` and `train` share. Only `simulate`'s report is translated.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use cubilete_bot::{Bot, Entrant, External, Forfeits, Playable, Program, Series};
use cubilete_table::{Catalogued, FileError, Role, Rules, State, Weights};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome, verbatim};
use crate::flags::read_weights;

const MOST_THREADS: u64 = 1024;
/// Far more than anyone will wait for, and few enough that no sum overflows.
const MOST_GAMES: u64 = 1_000_000_000_000;

#[derive(Debug, clap::Args)]
pub struct ThreadFlag {
    /// How many threads to use; the result is the same with any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_THREADS))]
    threads: Option<u64>,
}

impl ThreadFlag {
    /// Starts the threads that the bot crate then works on.
    pub fn start(&self) -> Outcome {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or_else(cores, |threads| threads as usize);
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global().map_err(Failure::other)
    }
}

/// The flags of a series of games.
#[derive(Debug, clap::Args)]
pub struct SeriesFlags {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,

    #[command(flatten)]
    pub threads: ThreadFlag,

    /// How long an exec: program has for each move [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_time: Option<Duration>,

    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

impl SeriesFlags {
    /// Plays a series under a progress bar, and times it.
    pub fn play<T>(&self, seed: u64, play: impl FnOnce(&Series<'_>) -> T) -> (T, f64) {
        let (bar, clock) = (progress_bar(self.games, "games"), Instant::now());
        let result = play(&Series::new(self.games, seed).reporting(&|games| bar.inc(games)));
        bar.finish_and_clear();
        (result, clock.elapsed().as_secs_f64())
    }

    /// Whoever plays a role, with the weights in a file if one is given.
    pub fn entrant<G: Catalogued>(
        &self,
        game: &G,
        rules: &Rules,
        role: &Role,
        weights: Option<&Path>,
    ) -> Outcome<Entrant<G>> {
        let (game, rules) = (game.clone(), rules.clone());
        match (role, weights.map(weights_for::<G>).transpose()?) {
            (Role::Bot(level), None) => Ok(Bot::new(game, *level).into()),
            (Role::Bot(level), Some(weights)) => {
                Ok(Bot::with_weights(game, *level, weights).map_err(Failure::other)?.into())
            }
            (Role::Program(command), _) => {
                let request = move |state: &_| State::of(&game, state, &[]).request(&rules);
                let patience = self.move_time.unwrap_or(External::PATIENCE);
                Ok(Entrant::Program(Program::new(command, patience, request)))
            }
            _ => Err(usage(format!("only bots and exec: programs play here, not {role}"))),
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or_else(|| "give a number of seconds above 0".into())
}

pub fn usage(text: impl std::fmt::Display) -> Failure {
    Failure::Usage(verbatim(text))
}

/// The given seed, or a new one that is short enough to type again.
pub fn seed_or_new(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000)
}

/// Reads weights, which must be for this game.
pub fn weights_for<G: Playable>(path: &Path) -> Outcome<Weights> {
    let weights = read_weights(path)?;
    weights.check::<G>().map_err(|error| FileError::new(path, verbatim(error)))?;
    Ok(weights)
}

/// A bar on standard error, if that is a terminal.
pub fn progress_bar(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(length).with_style(style)
}

/// The nearest preset, and the options that differ from it.
pub fn describe(rules: &Rules) -> Vec<String> {
    let (preset, changed) = rules.nearest_preset();
    let changed = rules.values().filter(|(spec, _)| changed.contains(spec));
    let changed = changed.map(|(spec, value)| format!("{}={value}", spec.name));
    [preset.to_owned()].into_iter().chain(changed).collect()
}

/// Says on standard error who forfeited and why, and returns the same as JSON.
pub fn report_forfeits<G: Catalogued>(forfeits: &Forfeits, roles: &[Role]) -> Value {
    let mut earliest = Vec::new();
    for forfeited in &forfeits.earliest {
        let (game, colour) = (forfeited.game + 1, G::colour(forfeited.seat));
        let (player, reason) = (roles[forfeited.entrant].to_string(), forfeited.reason.to_string());
        _ = writeln!(
            io::stderr(),
            "cubilete: {player:?} forfeited game {game} as {colour}: {reason}"
        );
        earliest.push(json!({"game": game, "colour": colour, "player": player, "reason": reason}));
    }
    if forfeits.count > earliest.len() as u64 {
        _ = writeln!(io::stderr(), "cubilete: {} games were forfeited in all", forfeits.count);
    }
    json!({"count": forfeits.count, "earliest": earliest})
}
