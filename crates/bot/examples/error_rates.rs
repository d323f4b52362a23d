//! Each level's error rate by the coach's review, which the words for a rate are calibrated on.
//!
//! `cargo run --release -p cubilete-bot --example error_rates [GAMES]`

use std::error::Error;

use cubilete_bot::{Action, Bot, Level, Playable, review};
use cubilete_core::{Configurable, Die, Due, Roll};
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{from_value, json};

const LEVELS: [Level; 4] = [Level::Expert, Level::Club, Level::Casual, Level::Random];

fn main() -> Result<(), Box<dyn Error>> {
    let games = std::env::args().nth(1).map_or(Ok(12), |games| games.parse())?;
    for players in 2..=4 {
        report(&format!("Parchís, {players} players"), &Parchis::default(), players, games)?;
    }
    let parchis = |options| Ok::<_, Box<dyn Error>>(Parchis::new(from_value(options)?)?);
    report("Parchís, 2 pairs", &parchis(json!({ "pairs": true }))?, 4, games)?;
    report("Parchís, 6 players", &parchis(json!({ "board": 6 }))?, 6, games)?;
    report("Duodecim", &Duodecim::default(), 2, games)
}

fn report<G: Playable>(
    title: &str,
    game: &G,
    players: usize,
    games: u64,
) -> Result<(), Box<dyn Error>> {
    let rates = LEVELS.map(|level| error_rate(game, players, level, games));
    let rates = rates.into_iter().collect::<Result<Vec<f32>, _>>()?;
    println!("{title}: {LEVELS:?} lose {rates:.1?}");
    Ok(())
}

/// The thousandths of winning chance lost for each choice, by a level that plays against itself.
fn error_rate<G: Playable>(
    game: &G,
    players: usize,
    level: Level,
    games: u64,
) -> Result<f32, Box<dyn Error>> {
    let [bot, coach] = [level, Level::Master].map(|level| Bot::new(game.clone(), level));
    let start = game.start(game.seating(players)?)?;
    let (mut lost, mut decisions) = (0.0, 0);
    for mut rng in (0..games).map(StdRng::seed_from_u64) {
        let (mut state, mut actions) = (start, Vec::new());
        while game.standings(&state).winner().is_none() {
            if let Due::Roll { dice, .. } = game.due(&state) {
                let roll = Roll::from_fn(dice, || Die::ALL[rng.random_range(0..6)]);
                game.roll(&mut state, roll, &mut ())?;
                actions.push(Action::Roll(roll));
            } else if let Some(choice) = bot.choose(&state, rng.random()) {
                game.play(&mut state, choice, &mut ())?;
                actions.push(Action::Move(choice));
            }
        }
        let found = review(&coach, start, &actions)?;
        lost += found.lost.iter().sum::<f32>();
        decisions += found.decisions.len();
    }
    Ok(1000.0 * lost / decisions as f32)
}
