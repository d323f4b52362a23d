//! Whether the coach's chances come true: positions from self-play, by tenths, and the Brier score.
//!
//! `cargo run --release -p cubilete-bot --example calibration [GAMES]`

use std::error::Error;

use cubilete_bot::{Bot, Level, Playable};
use cubilete_core::{Die, Due, Roll};
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// Positions in a game are much alike, so only one in so many is judged.
const SAMPLE: u32 = 10;

#[derive(Clone, Copy, Default)]
struct Tenth {
    positions: f64,
    called: f64,
    won: f64,
    squared_error: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let games = std::env::args().nth(1).map_or(Ok(10_000), |games| games.parse())?;
    report("Parchís, 2 players", &calibrate(Parchis::default(), 2, games)?);
    report("Parchís, 4 players", &calibrate(Parchis::default(), 4, games)?);
    report("Duodecim", &calibrate(Duodecim::default(), 2, games)?);
    Ok(())
}

fn calibrate<G: Playable>(
    game: G,
    players: usize,
    games: u32,
) -> Result<[Tenth; 10], Box<dyn Error>> {
    let seats = game.seating(players)?;
    let expert = Bot::new(game.clone(), Level::Expert);
    let (mut rng, mut tenths) = (StdRng::seed_from_u64(1), [Tenth::default(); 10]);
    for _ in 0..games {
        let (mut state, mut calls) = (game.start(seats)?, Vec::new());
        while game.standings(&state).winner().is_none() {
            if rng.random_ratio(1, SAMPLE) {
                calls.extend(expert.chances(&state));
            }
            if let Due::Roll { dice, .. } = game.due(&state) {
                let roll = Roll::from_fn(dice, || Die::ALL[rng.random_range(0..6)]);
                game.roll(&mut state, roll, &mut ())?;
            } else if let Some(choice) = expert.choose(&state, 0) {
                game.play(&mut state, choice, &mut ())?;
            }
        }
        let result = expert.chances(&state).ok_or("an expert has chances")?;
        for (call, seat) in calls.iter().flat_map(|call| seats.iter().map(move |seat| (call, seat)))
        {
            let (called, won) = (f64::from(call[seat.index()]), f64::from(result[seat.index()]));
            let tenth = &mut tenths[((called * 10.0) as usize).min(9)];
            tenth.positions += 1.0;
            tenth.called += called;
            tenth.won += won;
            tenth.squared_error += (called - won).powi(2);
        }
    }
    Ok(tenths)
}

fn report(table: &str, tenths: &[Tenth]) {
    println!("{table}\n  called     won  positions");
    for Tenth { positions, called, won, .. } in tenths {
        let (called, won) = (100.0 * called / positions, 100.0 * won / positions);
        println!("  {called:5.1}%  {won:5.1}%  {positions:9}");
    }
    let mean = |field: fn(&Tenth) -> f64| {
        tenths.iter().map(field).sum::<f64>() / tenths.iter().map(|it| it.positions).sum::<f64>()
    };
    let (brier, share) = (mean(|it| it.squared_error), mean(|it| it.won));
    println!(
        "  Brier score {brier:.4}; always calling it even gives {:.4}\n",
        share * (1.0 - share)
    );
}
