//! The speed of random play, through `simulate`. `scripts/speed` runs this.
//!
//! - `speed MOVES` compares it with OpenSpiel, given OpenSpiel's moves a second.
//! - `speed --against PROGRAM` compares it with this example as built from another commit.
//! - `speed --round GAME` is how that other program is asked for one timing.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

use cpu_time::ProcessTime;
use cubilete_bot::{Bot, Entrant, Level, Playable, Series, simulate};
use cubilete_core::{Configurable, OptionSet};
use duodecim_core::Duodecim;
use parchis_core::{Options, Parchis};

const GAMES: u64 = 40_000;
const ROUNDS: u64 = 5;
/// Two commits take turns so many times, so that a change in the machine's pace hits both alike.
const TURNS: u64 = 9;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Moves a second at a full table: by the processor's time on one thread, else by the clock.
fn round<G: Playable>(game: &G, threads: usize, seed: u64) -> Outcome<f64> {
    let start = game.start(game.seating(game.capacity())?)?;
    let entrants = [Entrant::Bot(Bot::new(game.clone(), Level::Random))];
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let (clock, processor) = (Instant::now(), ProcessTime::now());
    let played = pool.install(|| simulate(game, &start, &entrants, &Series::new(GAMES, seed)));
    let time = if threads == 1 { processor.elapsed() } else { clock.elapsed() };
    Ok(played.moves as f64 / time.as_secs_f64())
}

fn median(figures: impl Iterator<Item = Outcome<f64>>) -> Outcome<f64> {
    let mut figures = figures.collect::<Outcome<Vec<f64>>>()?;
    figures.sort_by(f64::total_cmp);
    Ok(figures[figures.len() / 2])
}

fn speed<G: Playable>(game: G, threads: usize) -> Outcome<f64> {
    median((0..ROUNDS).map(|seed| round(&game, threads, seed)))
}

fn standard_round(game: &str) -> Outcome<f64> {
    match game {
        "parchis" => round(&Parchis::default(), 1, 0),
        _ => round(&Duodecim::default(), 1, 0),
    }
}

fn against_commit(program: &str) -> Outcome<()> {
    for game in ["parchis", "duodecim"] {
        let ratio = median((0..TURNS).map(|_| {
            let printed = Command::new(program).args(["--round", game]).output()?.stdout;
            let theirs: f64 = String::from_utf8(printed)?.trim().parse()?;
            Ok(standard_round(game)? / theirs)
        }))?;
        println!("{game:<10}{ratio:.3}x the speed of the earlier commit");
    }
    Ok(())
}

fn against_openspiel(yardstick: f64) -> Outcome<()> {
    let row = |name: &str, speed: f64, base: f64, of: &str| {
        println!("{name:<28}{:>6.1} M moves/s {:>6.2}x {of}", speed / 1e6, speed / base)
    };
    row("OpenSpiel maedn", yardstick, yardstick, "OpenSpiel");

    let parchis = speed(Parchis::default(), 1)?;
    row("Parchís", parchis, yardstick, "OpenSpiel");
    let duodecim = speed(Duodecim::default(), 1)?;
    row("Duodecim", duodecim, yardstick, "OpenSpiel");
    for preset in &Options::PRESETS[1..] {
        let game = Parchis::new(Options::preset(preset)?)?;
        row(&format!("Parchís, {preset}"), speed(game, 1)?, parchis, "standard");
    }
    row("Parchís, two threads", speed(Parchis::default(), 2)?, parchis, "one thread");
    row("Duodecim, two threads", speed(Duodecim::default(), 2)?, duodecim, "one thread");
    Ok(())
}

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [flag, program] if flag == "--against" => against_commit(program),
        [flag, game] if flag == "--round" => standard_round(game).map(|speed| println!("{speed}")),
        [yardstick] => against_openspiel(yardstick.parse()?),
        _ => Err("run this through scripts/speed".into()),
    }
}
