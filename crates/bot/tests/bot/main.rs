//! The bot crate from outside. One binary, since each would compile the search for both games
//! again.

mod casual;
mod external;
mod lab;
mod levels;
mod pig;
mod review;
mod rollout;
mod strength;
mod third_game;
mod weights;

use cubilete_bot::{Action, Bot, Playable};
use cubilete_core::{Configurable, Die, Due, Notation, OptionSet, Roll};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

fn game<G: Configurable<Options: serde::de::DeserializeOwned>>(options: Value) -> G {
    let options: G::Options = serde_json::from_value(options).unwrap();
    options.check().unwrap();
    G::new(options).unwrap()
}

fn start<G: Playable>(game: &G, players: usize) -> G::State {
    game.start(game.seating(players).unwrap()).unwrap()
}

/// The state after these dice fall in this position.
fn rolled<G: Notation>(game: &G, position: Value, faces: &[u8]) -> G::State {
    let mut state = game.restore(&serde_json::from_value(position).unwrap()).unwrap();
    game.roll(&mut state, Roll::new(faces).unwrap(), &mut ()).unwrap();
    state
}

/// A whole game with one bot in every seat: each action, and the state before it.
fn played<G: Playable>(
    bot: &Bot<G>,
    mut state: G::State,
    seed: u64,
) -> Vec<(G::State, Action<G::Move>)> {
    let (game, mut rng, mut steps) = (bot.game(), StdRng::seed_from_u64(seed), Vec::new());
    loop {
        let action = match game.due(&state) {
            Due::Roll { dice, .. } => {
                Action::Roll(Roll::from_fn(dice, || Die::ALL[rng.random_range(0..6)]))
            }
            Due::Move { .. } => Action::Move(bot.choose(&state, rng.random()).unwrap()),
            Due::Nothing => return steps,
        };
        steps.push((state, action));
        match action {
            Action::Roll(roll) => game.roll(&mut state, roll, &mut ()).unwrap(),
            Action::Move(choice) => game.play(&mut state, choice, &mut ()).unwrap(),
        }
    }
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}
