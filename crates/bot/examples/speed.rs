//! The speed of random play, through `simulate`. `scripts/speed` runs this with OpenSpiel's moves a
//! second as its argument.

use std::error::Error;
use std::time::Instant;

use cubilete_bot::{Bot, Entrant, Level, Playable, Series, simulate};
use cubilete_core::{Configurable, OptionSet};
use duodecim_core::Duodecim;
use parchis_core::{Options, Parchis};

const GAMES: u64 = 40_000;
const ROUNDS: usize = 5;

/// Moves a second at a full table: the median of some rounds.
fn speed<G: Playable>(game: G, threads: usize) -> Result<f64, Box<dyn Error>> {
    let start = game.start(game.seating(game.capacity())?)?;
    let entrants = [Entrant::Bot(Bot::new(game.clone(), Level::Random))];
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let round = |seed| {
        let began = Instant::now();
        let played = pool.install(|| simulate(&game, &start, &entrants, &Series::new(GAMES, seed)));
        played.moves as f64 / began.elapsed().as_secs_f64()
    };
    let mut rounds: Vec<f64> = (0..ROUNDS as u64).map(round).collect();
    rounds.sort_by(f64::total_cmp);
    Ok(rounds[ROUNDS / 2])
}

fn main() -> Result<(), Box<dyn Error>> {
    let yardstick = std::env::args().nth(1).ok_or("give OpenSpiel's moves a second")?;
    let yardstick: f64 = yardstick.parse()?;
    let row = |name: &str, speed: f64, base: f64, of: &str| {
        println!("{name:<28}{:>6.1} M moves/s {:>6.2}x {of}", speed / 1e6, speed / base)
    };
    row("OpenSpiel maedn", yardstick, yardstick, "OpenSpiel");

    let parchis = speed(Parchis::default(), 1)?;
    row("Parchís", parchis, yardstick, "OpenSpiel");
    let duodecim = speed(Duodecim::default(), 1)?;
    row("Duodecim", duodecim, yardstick, "OpenSpiel");
    for preset in &Options::PRESETS[1..] {
        row(
            &format!("Parchís, {preset}"),
            speed(Parchis::new(Options::preset(preset)?)?, 1)?,
            parchis,
            "standard",
        );
    }
    row("Parchís, two threads", speed(Parchis::default(), 2)?, parchis, "one thread");
    row("Duodecim, two threads", speed(Duodecim::default(), 2)?, duodecim, "one thread");
    Ok(())
}
