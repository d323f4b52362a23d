//! `cubilete train`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::ValueHint;
use cubilete_bot::{Schedule, Syllabus, Trainer};
use cubilete_table::{Catalogued, Level, Visitor, Weights, printable, write_file};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::lab::{self, ThreadFlag};
use crate::failure::{Failure, Outcome};
use crate::flags::RuleFlags;
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
#[command(after_help = "Play with the result by giving --weights FILE to play, arena or engine.")]
pub struct Args {
    #[command(flatten)]
    rules: RuleFlags,

    /// Where the checkpoints and the result go [default: GAME.weights]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    out: Option<PathBuf>,

    /// How many positions to learn from; k is a thousand and M a million
    #[arg(long, value_name = "N", default_value = "3M", value_parser = positions)]
    positions: u64,

    /// The numbers of players to learn for; one given twice gets twice the games [default: all]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    players: Vec<usize>,

    /// Play half of the games under other presets, options and seats
    #[arg(long)]
    varied: bool,

    /// The share of the games that --varied gives to other tables
    #[arg(long, value_name = "SHARE", default_value_t = 0.5, requires = "varied")]
    #[arg(value_parser = |text: &str| fraction(text, 1.0))]
    varied_share: f32,

    /// Options that --varied leaves as they are; `players` keeps the numbers of players
    #[arg(long, value_name = "OPTION,…", value_delimiter = ',', requires = "varied")]
    keep: Vec<String>,

    /// Leave out the 8,000 inputs for two players face to face at Parchís: a smaller file, and a
    /// quicker run
    #[arg(long)]
    compact: bool,

    /// Write 8-bit weights, in a file of half the size
    #[arg(long)]
    small: bool,

    /// Start from these weights [default: the built-in ones]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    from: Option<PathBuf>,

    /// Start from a network that knows nothing
    #[arg(long, conflicts_with = "from")]
    fresh: bool,

    /// Go on from the checkpoint in --out; give the other flags as before
    #[arg(long)]
    resume: bool,

    /// The first step size, which falls to nothing [default: 0.0006, or 0.001 with --fresh]
    #[arg(long, value_parser = |text: &str| fraction(text, 0.01))]
    rate: Option<f32>,

    /// How much of a later error is passed back [default: 0.6, or 0.85 with --fresh]
    #[arg(long, value_parser = |text: &str| fraction(text, 1.0))]
    lambda: Option<f32>,

    /// How often a move is made at random [default: 0.04]
    #[arg(long, value_name = "SHARE", value_parser = |text: &str| fraction(text, 1.0))]
    exploration: Option<f32>,

    /// Positions for one step of the optimiser; more suit a long run, and take more memory
    /// [default: 256]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Schedule::LARGEST_BATCH as i64))]
    batch: Option<u16>,

    /// How often each position is learnt from [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    reuse: Option<u8>,

    /// The time between checkpoints; Ctrl-C also makes one
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = lab::seconds)]
    checkpoint_every: Duration,

    /// The same number gives the same weights
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    threads: ThreadFlag,
}

fn positions(text: &str) -> Result<u64, String> {
    let units = [("k", 1e3), ("K", 1e3), ("m", 1e6), ("M", 1e6), ("", 1.0)];
    let count = units
        .into_iter()
        .find_map(|(suffix, unit)| Some(text.strip_suffix(suffix)?.parse::<f64>().ok()? * unit));
    let count = count.filter(|count| (1.0..=1e15).contains(count));
    count
        .map(|count| count.round() as u64)
        .ok_or_else(|| "give a count such as 500k or 2.5M".into())
}

fn fraction(text: &str, most: f32) -> Result<f32, String> {
    let number = text.parse().ok().filter(|number| (0.0..=most).contains(number));
    number.ok_or_else(|| format!("give a number from 0 to {most}"))
}

impl Args {
    pub fn run(self, settings: &Settings) -> Outcome {
        let rules = self.rules.rules(settings.library())?;
        self.threads.start()?;
        rules.visit(self)
    }

    fn trainer<G: Catalogued>(&self, game: &G, out: &Path) -> Outcome<Trainer<G>> {
        let mut syllabus = Syllabus::of(game, &self.players).map_err(lab::usage)?;
        if self.varied {
            let kept: Vec<&str> = self.keep.iter().map(String::as_str).collect();
            let is_known = |name: &str| {
                name == "players" || self.rules.game.options().iter().any(|spec| spec.name == name)
            };
            if let Some(name) = kept.iter().find(|name| !is_known(name)) {
                return Err(lab::usage(format!(
                    "--keep takes options and `players`, not {name:?}"
                )));
            }
            syllabus = syllabus.varied_keeping(self.varied_share, &kept, self.seed);
        }
        let plan = if self.fresh { Schedule::from_nothing } else { Schedule::refining };
        let mut schedule = plan(self.positions);
        schedule.rate = self.rate.unwrap_or(schedule.rate);
        schedule.lambda = self.lambda.unwrap_or(schedule.lambda);
        schedule.exploration = self.exploration.unwrap_or(schedule.exploration);
        schedule.batch = self.batch.map_or(schedule.batch, usize::from);
        schedule.reuse = self.reuse.unwrap_or(schedule.reuse);
        schedule.compact = self.compact;
        schedule.seed = self.seed;

        if self.resume {
            let checkpoint = lab::weights_for::<G>(out)?;
            return Trainer::resume(syllabus, schedule, &checkpoint).map_err(Failure::other);
        }
        if out.symlink_metadata().is_ok() {
            let hint = "give --resume to go on with it, or another --out";
            return Err(Failure::other(format!("{} is there already; {hint}", shown(out))));
        }
        let weights = match &self.from {
            Some(path) => lab::weights_for::<G>(path)?,
            None if self.fresh => Weights::untrained::<G>(self.seed),
            None => {
                let players = self.players.iter().copied().max().unwrap_or(game.capacity());
                game.shipped(game.seating(players).map_err(lab::usage)?, Level::Master)
            }
        };
        Trainer::new(syllabus, schedule, &weights).map_err(Failure::other)
    }
}

impl Visitor for Args {
    type Output = Outcome;

    fn visit<G: Catalogued>(self, game: G) -> Outcome {
        let out = self.out.clone().unwrap_or_else(|| format!("{}.weights", G::NAME).into());
        let mut trainer = self.trainer(&game, &out)?;
        let stop = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&stop))?;
        }
        let to_bytes = if self.small { Weights::to_small_bytes } else { Weights::to_bytes };
        let save = |trainer: &Trainer<G>| write_file(&out, to_bytes(&trainer.weights()));
        if !self.resume {
            // A place that cannot be written to should fail now, not after the work.
            save(&trainer)?;
        }

        let bar = lab::progress_bar(self.positions, "positions").with_position(trainer.positions());
        let (began, mut saved, mut errors) = (Instant::now(), Instant::now(), Vec::new());
        while !trainer.is_done() {
            errors.push(trainer.round());
            let error = 100.0 * errors.iter().sum::<f32>() / errors.len() as f32;
            bar.set_position(trainer.positions());
            bar.set_message(format!("(error {error:.2}%)"));
            let stopped = stop.load(Ordering::Relaxed);
            if stopped || trainer.is_done() || saved.elapsed() >= self.checkpoint_every {
                save(&trainer)?;
                (saved, errors) = (Instant::now(), Vec::new());
                let (done, seconds) = (trainer.positions(), began.elapsed().as_secs());
                // The run is worth finishing even if nobody reads its log.
                _ = bar.suspend(|| {
                    writeln!(io::stdout(), "{done} positions, {seconds} s, error {error:.2}%")
                });
            }
            if stopped && !trainer.is_done() {
                bar.finish_and_clear();
                let hint = "add --resume to the same command to go on";
                return Err(Failure::other(format!("stopped, and saved {}; {hint}", shown(&out))));
            }
        }
        bar.finish_and_clear();
        let (out, done) = (shown(&out), trainer.positions());
        Ok(writeln!(io::stdout(), "{out} has learnt from {done} positions; use it with --weights")?)
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
