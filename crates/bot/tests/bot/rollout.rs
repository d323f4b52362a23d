//! Rollouts against end-games whose values are worked out exactly.

use std::collections::HashMap;

use cubilete_bot::{Bot, Level, Playable, Tally};
use cubilete_core::{Due, Notation, Roll};
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use serde_json::{Value, json};

use crate::rolled;

const TRIALS: u32 = 144;
const SEEDS: u64 = 100;

/// The chance that the mover wins after a move, with the bot in both seats. Every roll is followed,
/// until all but a billionth of the games have ended.
fn exact<G: Playable>(bot: &Bot<G>, state: &G::State, choice: G::Move) -> f64 {
    let (game, mut after) = (bot.game(), *state);
    let mover = game.due(state).seat().unwrap();
    game.play(&mut after, choice, &mut ()).unwrap();
    let (mut open, mut won, mut chosen) = (HashMap::from([(after, 1.0)]), 0.0, HashMap::new());
    while open.values().sum::<f64>() > 1e-9 {
        for (state, chance) in std::mem::take(&mut open) {
            match (game.standings(&state).winner(), game.due(&state)) {
                (Some(side), _) => won += if side.contains(mover) { chance } else { 0.0 },
                (_, Due::Roll { dice, .. }) => {
                    for &(roll, ways) in Roll::outcomes(dice) {
                        let mut next = state;
                        game.roll(&mut next, roll, &mut ()).unwrap();
                        *open.entry(next).or_default() +=
                            chance * f64::from(ways) / 6f64.powi(dice.into());
                    }
                }
                _ => {
                    let mut next = state;
                    let choice =
                        chosen.entry(state).or_insert_with(|| bot.choose(&state, 0).unwrap());
                    game.play(&mut next, *choice, &mut ()).unwrap();
                    *open.entry(next).or_default() += chance;
                }
            }
        }
    }
    won
}

/// For each seed, whether its interval holds the exact value, and its half-width as a share of what
/// it would be with the luck left in.
fn intervals<G: Playable + Notation>(game: &G, position: Value, faces: &[u8]) -> Vec<(bool, f64)> {
    let (bot, state) = (Bot::new(game.clone(), Level::Expert), rolled(game, position, faces));
    let choice = game.moves(&state).next().unwrap();
    let exact = exact(&bot, &state, choice);
    assert!((0.05..0.95).contains(&exact), "{exact} is too sure to test anything");
    let with_luck = 1.96 * (exact * (1.0 - exact) / f64::from(TRIALS)).sqrt();
    let interval = |seed| {
        let mut tally = Tally::default();
        (0..TRIALS).for_each(|number| {
            tally.add(bot.trial(&state, choice, seed, number, usize::MAX).unwrap().win)
        });
        ((tally.mean() - exact).abs() <= tally.margin(), tally.margin() / with_luck)
    };
    (0..SEEDS).map(interval).collect()
}

#[test]
fn intervals_cover_exact_values_about_95_times_in_100_and_luck_is_taken_out() {
    let parchis: Parchis = crate::game(json!({ "third_repeat": "none" }));
    let spanish = |yellow: [&str; 2], red: [&str; 2], die| {
        let pieces = [yellow, red].map(|[one, other]| [one, other, "goal", "goal"]);
        let pieces = json!({ "yellow": pieces[0], "red": pieces[1] });
        intervals(&parchis, json!({ "turn": "yellow", "pieces": pieces }), &[die])
    };
    let roman = |blue: Value, orange: Value, dice: [u8; 3]| {
        let position = json!({ "turn": "blue", "pieces": { "blue": blue, "orange": orange } });
        intervals(&Duodecim::default(), position, &dice)
    };
    let all = [
        spanish(["c1", "goal"], ["c3", "goal"], 2),
        spanish(["c1", "c4"], ["c2", "c5"], 1),
        spanish(["60", "goal"], ["28", "goal"], 3),
        spanish(["66", "c2"], ["c6", "goal"], 4),
        roman(
            json!({ "31": 2, "33": 2, "off": 11 }),
            json!({ "32": 2, "35": 1, "off": 12 }),
            [6, 4, 1],
        ),
        roman(
            json!({ "31": 2, "32": 1, "off": 12 }),
            json!({ "34": 2, "36": 1, "off": 12 }),
            [6, 2, 1],
        ),
    ]
    .concat();
    let covered = all.iter().filter(|(covers, _)| *covers).count() as f64 / all.len() as f64;
    let width = all.iter().map(|(_, width)| width).sum::<f64>() / all.len() as f64;
    println!(
        "{covered:.3} of {} intervals cover; their width is {width:.2} of a plain one's",
        all.len()
    );
    // Three standard errors of a share of 600.
    assert!((0.923..0.977).contains(&covered), "{covered}");
    assert!(width < 0.7, "{width}");
}
