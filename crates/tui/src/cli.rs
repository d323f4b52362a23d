//! The command line. Each command's own flags are in its file under `commands`.

use std::error::Error;

use clap::{Parser, Subcommand};
use cubilete_table::{Lang, MottoError, RulesError, message};

use crate::commands::{
    analyse, arena, engine, join, play, puzzle, replay, resume, review, rules, shell, simulate,
    standings, stats, train, verify,
};
use crate::failure::{Failure, Outcome};
use crate::flags::WeightsFlag;
use crate::launch::Launch;
use crate::settings::Settings;

/// Parchís and Duodecim scripta in the terminal. Without a command, it opens the menu.
#[derive(Debug, Parser)]
#[command(name = "cubilete", version, max_term_width = 100)]
#[command(after_help = "Exit status: 0 done, 1 failed, 2 wrong usage.")]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// The language: en, es, fr or ast [default: the one in the settings, or else the locale's]
    #[arg(long, global = true, display_order = 100)]
    lang: Option<Lang>,

    /// Line by line, for screen readers and pipes [default when the output is not a terminal]
    #[arg(long, global = true, display_order = 100)]
    plain: bool,

    /// Draw the full screen with ASCII characters alone
    #[arg(long, global = true, display_order = 100)]
    ascii: bool,

    #[command(flatten)]
    weights: WeightsFlag,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play one game
    Play(play::Args),
    /// Go on with a saved game, the latest by default
    Resume(resume::Args),
    /// Take a seat at a table on a server, or come back to yours
    Join(join::Args),
    /// Show the standings of a club's league, or of a tournament
    Standings(standings::Args),
    /// Step through a saved game
    Replay(replay::Args),
    /// Show each player's luck and mistakes in a saved game
    Review(review::Args),
    /// Set up a position, and see every move's chance and its reason
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Find the best move: today's puzzle, or the graded series
    Puzzle(puzzle::Args),
    /// Show your results, error rate and dice over many games
    Stats(stats::Args),
    /// Check every move and every die of a saved game
    Verify(verify::Args),
    /// Say the chosen rules in plain words, or write them as a file to edit
    Rules(rules::Args),
    /// Let bots play many games, and show what the rules do to them
    Simulate(simulate::Args),
    /// Measure one bot against a table of another
    Arena(arena::Args),
    /// Teach the bots' network by self-play, under your own rules too
    Train(train::Args),
    /// Play for another program: one JSON object a line in, one out
    Engine(engine::Args),
    /// Write the script that completes commands in a shell
    Completions(shell::Completions),
    /// Write the manual page
    Man(shell::Man),
}

/// The language that `--lang` gives, for a command line that cannot be read as a whole.
pub fn lang_flag() -> Option<Lang> {
    let words: Vec<_> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut parts = words.iter().flat_map(|word| word.splitn(2, '='));
    parts.find(|&part| part == "--lang").and(parts.next())?.parse().ok()
}

impl Cli {
    /// Reads the command line. A wrong game or motto is a failure to translate; for all else clap
    /// speaks, and exits.
    pub fn read() -> Outcome<Cli> {
        Cli::try_parse().map_err(|error| {
            let message = error.source().and_then(|cause| {
                let of_rules = cause.downcast_ref().map(RulesError::message);
                of_rules.or_else(|| cause.downcast_ref().map(MottoError::message))
            });
            message.map_or_else(|| error.exit(), Failure::Usage)
        })
    }

    /// Lays the flags over the settings, for this run alone.
    pub fn apply_to(&self, settings: &mut Settings) {
        settings.run.lang = self.lang;
        settings.run.plain = self.plain;
        settings.run.ascii = self.ascii;
    }

    /// Does what was asked.
    pub fn run(self, mut settings: Settings) -> Outcome {
        let Some(command) = self.command else {
            settings.run.weights = self.weights.load()?;
            return Launch::Menu.open(settings);
        };
        if self.weights.weights.is_some() {
            return Err(Failure::Usage(message!("files-weights-first")));
        }
        match command {
            Command::Play(args) => args.run(settings),
            Command::Resume(args) => args.run(settings),
            Command::Join(args) => args.run(settings),
            Command::Standings(args) => args.run(&settings),
            Command::Replay(args) => args.run(settings),
            Command::Review(args) => args.run(settings),
            Command::Analyse(args) => args.run(settings),
            Command::Puzzle(args) => args.run(settings),
            Command::Stats(args) => args.run(&settings),
            Command::Verify(args) => args.run(&settings),
            Command::Rules(args) => args.run(&settings),
            Command::Simulate(args) => args.run(&settings),
            Command::Arena(args) => args.run(&settings),
            Command::Train(args) => args.run(&settings),
            Command::Engine(args) => args.run(),
            Command::Completions(args) => args.run(),
            Command::Man(args) => args.run(),
        }
    }
}

#[test]
fn the_flags_are_consistent() {
    <Cli as clap::CommandFactory>::command().debug_assert();
}
