//! `master` against `expert` at Parchís for two, with the luck of the dice taken out of each
//! result.
//!
//! `cargo run --release -p cubilete-bot --example without_luck`
//!
//! Luck is zero on average whatever network judges it, so the mean is still `master`'s share, with
//! far less noise.

use std::error::Error;

use cubilete_bot::{Action, Bot, Level, Playable, review};
use cubilete_core::{Die, Due, Game, Roll, Seat};
use parchis_core::Parchis;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

const GAMES: u64 = 1000;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Outcome<()> {
    let results = (0..GAMES).into_par_iter().map(play).collect::<Outcome<Vec<[f64; 2]>>>()?;
    for (index, name) in ["as the dice fell", "without luck"].into_iter().enumerate() {
        let mean = results.iter().map(|result| result[index]).sum::<f64>() / GAMES as f64;
        let squares: f64 = results.iter().map(|result| (result[index] - mean).powi(2)).sum();
        let reach = 1.96 * squares.sqrt() / GAMES as f64;
        println!("{name:18}{:.1}% ± {:.1}", 100.0 * mean, 100.0 * reach);
    }
    Ok(())
}

/// 1 if `master` wins and 0 if not; and that less its luck.
fn play(number: u64) -> Outcome<[f64; 2]> {
    let (game, mut rng) = (Parchis::default(), StdRng::seed_from_u64(number));
    let players = game.seating(2)?;
    let mut seats: Vec<Seat> = players.iter().collect();
    seats.rotate_left(number as usize % 2);
    let bots = [Level::Master, Level::Expert].map(|level| Bot::new(game, level));

    let start = game.start(players)?;
    let (mut state, mut actions) = (start, Vec::new());
    loop {
        actions.push(match game.due(&state) {
            Due::Roll { dice, .. } => {
                let roll = Roll::from_fn(dice, || Die::ALL[rng.random_range(0..6)]);
                game.roll(&mut state, roll, &mut ())?;
                Action::Roll(roll)
            }
            Due::Move { seat } => {
                let choice =
                    bots[usize::from(seat != seats[0])].choose(&state, 0).ok_or("no move")?;
                game.play(&mut state, choice, &mut ())?;
                Action::Move(choice)
            }
            Due::Nothing => break,
        });
    }

    let judge = Bot::with_weights(game, Level::Expert, game.shipped(players, Level::Master))?;
    let luck = review(&judge, start, &actions)?.luck;
    let won =
        f64::from(game.standings(&state).winner().is_some_and(|side| side.contains(seats[0])));
    Ok([won, won - f64::from(luck[seats[0].index()] - luck[seats[1].index()])])
}
