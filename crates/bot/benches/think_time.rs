//! How long `master` thinks about a move that has alternatives, in processor time on one thread.
//!
//! `cargo bench -p cubilete-bot`

use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use cubilete_bot::{Bot, Level, Playable};
use cubilete_core::{Configurable, Die, Due, OptionSet, Roll, Value};
use duodecim_core::Duodecim;
use parchis_core::{Options, Parchis};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// Whole games are played at each table until this many moves have been timed.
const MOVES: usize = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    println!("{:40}{:>7}{:>10}{:>10}", "table", "moves", "mean ms", "worst ms");
    for (preset, arms, players) in [
        ("standard", 4, 2),
        ("standard", 4, 4),
        ("standard", 8, 8),
        ("two-dice", 4, 4),
        ("asturian-two-dice", 8, 8),
    ] {
        let mut options = Options::preset(preset)?;
        options.set("board", &Value::Number(arms))?;
        time(
            &format!("{preset}, {arms} arms, {players} players"),
            Parchis::new(options)?,
            players,
        )?;
    }
    time("Duodecim", Duodecim::default(), 2)?;
    time("Duodecim, quick", Duodecim::new(duodecim_core::Options::preset("quick")?)?, 2)
}

fn time<G: Playable>(table: &str, game: G, players: usize) -> Result<(), Box<dyn Error>> {
    let (master, mut rng) = (Bot::new(game.clone(), Level::Master), StdRng::seed_from_u64(1));
    let mut times: Vec<Duration> = Vec::new();
    while times.len() < MOVES {
        let mut state = game.start(game.seating(players)?)?;
        while game.standings(&state).winner().is_none() {
            let (clock, choices) = (ThreadTime::now(), game.moves(&state).len());
            if let Some(choice) = master.choose(&state, 0) {
                times.extend((choices > 1).then(|| clock.elapsed()));
                game.play(&mut state, choice, &mut ())?;
            } else if let Due::Roll { dice, .. } = game.due(&state) {
                let roll = Roll::from_fn(dice, || Die::ALL[rng.random_range(0..6)]);
                game.roll(&mut state, roll, &mut ())?;
            }
        }
    }
    let mean = times.iter().sum::<Duration>().div_f64(times.len() as f64).as_secs_f64() * 1e3;
    let worst = times.iter().max().map_or(0.0, |worst| worst.as_secs_f64() * 1e3);
    println!("{table:40}{:>7}{mean:>10.2}{worst:>10.1}", times.len());
    Ok(())
}
