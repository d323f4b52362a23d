use cubilete_bot::{Action, Bot, Level, Playable};
use cubilete_core::conformance::random_options;
use cubilete_core::{Configurable, Due, Game, Seats};
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::{game, played, rolled, start};

/// Checks what every level says of some states of a game under random rules, at random seats.
fn check_random_table<G: Playable + Configurable>(seed: u64) {
    let mut rng = StdRng::seed_from_u64(seed);
    let game = G::new(random_options(rng.random())).unwrap();
    let mut seats = || Seats::first(game.capacity()).iter().filter(|_| rng.random()).collect();
    let first = std::iter::repeat_with(|| game.start(seats())).flatten().next().unwrap();
    let steps = played(&Bot::new(game.clone(), Level::Expert), first, seed);
    for (state, _) in steps.iter().step_by(steps.len() / 12 + 1) {
        for &level in Level::ALL {
            check_state(&Bot::new(game.clone(), level), state, rng.random());
        }
    }
}

fn check_state<G: Playable>(bot: &Bot<G>, state: &G::State, seed: u64) {
    let (game, level, ranked) = (bot.game(), bot.level(), bot.rank(state, seed));
    assert_eq!(ranked.len(), game.moves(state).len());
    assert!(game.moves(state).all(|legal| ranked.iter().any(|it| it.choice == legal)));
    assert_eq!(bot.choose(state, seed), ranked.first().map(|it| it.choice), "{level}");
    assert!(ranked.iter().all(|it| it.win.is_some() == level.evaluates()));
    assert!(ranked.iter().flat_map(|it| it.win).all(|win| (0.0..=1.0).contains(&win)));
    assert!(level == Level::Club || ranked.is_sorted_by(|a, b| a.win >= b.win));

    assert_eq!(bot.chances(state).is_some(), level.evaluates());
    let Some(chances) = bot.chances(state) else { return };
    let of_side = |side: Seats| {
        let chance = chances[side.iter().next().unwrap().index()];
        assert!(side.iter().all(|seat| chances[seat.index()] == chance));
        chance
    };
    let total: f32 = game.standings(state).sides().map(of_side).sum();
    assert!((total - 1.0).abs() < 1e-4, "{chances:?}");
}

#[test]
fn every_level_plays_parchis_under_any_rules() {
    (0..24).for_each(check_random_table::<Parchis>);
}

#[test]
fn every_level_plays_duodecim_under_any_rules() {
    (0..6).for_each(check_random_table::<Duodecim>);
}

#[test]
fn levels_are_read_and_written_by_name() {
    for &level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
        assert_eq!(serde_json::to_value(level).unwrap(), json!(level.name()));
    }
    assert!("Expert".parse::<Level>().unwrap_err().to_string().contains("no level \"Expert\""));
}

#[test]
fn a_win_two_moves_away_is_seen_as_certain() {
    let game = Parchis::default();
    let pieces =
        json!({"yellow": ["66", "c5", "goal", "goal"], "red": ["c7", "goal", "goal", "goal"]});
    let state = rolled(&game, json!({"turn": "yellow", "pieces": pieces}), &[3]);
    for level in [Level::Expert, Level::Master] {
        let best = Bot::new(game, level).rank(&state, 0)[0];
        assert_eq!((best.choice.to_string().as_str(), best.win), ("3:c5-goal", Some(1.0)));
    }
}

#[test]
fn after_the_winner_is_known_bots_play_on_for_places() {
    let game: Parchis = game(json!({"play_out": true}));
    let pieces = json!({
        "yellow": ["goal", "goal", "goal", "goal"],
        "blue": ["15", "c5", "goal", "goal"],
        "red": ["c7", "goal", "goal", "goal"],
    });
    let position = json!({"turn": "blue", "pieces": pieces, "finished": [["yellow"]]});
    let state = rolled(&game, position, &[3]);
    for level in [Level::Expert, Level::Master] {
        let bot = Bot::new(game, level);
        let best = bot.rank(&state, 0)[0];
        assert_eq!((best.choice.to_string().as_str(), best.win), ("3:c5-goal", Some(0.0)));
        assert_eq!(bot.chances(&state).unwrap()[..3], [1.0, 0.0, 0.0]);
    }
}

#[test]
fn random_takes_each_move_about_as_often() {
    let game = Duodecim::default();
    let mut state = start(&game, 2);
    game.roll(&mut state, cubilete_core::Roll::new(&[1, 2, 3]).unwrap(), &mut ()).unwrap();
    let (bot, mut counts) = (Bot::new(game, Level::Random), [0; 3]);
    (0..3000)
        .for_each(|seed| counts[usize::from(bot.choose(&state, seed).unwrap().spent()) - 1] += 1);
    assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn club_slips_now_and_then_but_never_grossly() {
    let game = Parchis::default();
    let club = Bot::new(game, Level::Club);
    let (mut choices, mut slips) = (0, 0);
    for (state, action) in (0..10).flat_map(|seed| played(&club, start(&game, 2), seed)) {
        let (Due::Move { .. }, Action::Move(choice)) = (game.due(&state), action) else { continue };
        let ranked = Bot::new(game, Level::Expert).rank(&state, 0);
        let win = ranked.iter().find(|it| it.choice == choice).unwrap().win.unwrap();
        assert!(ranked[0].win.unwrap() - win < 0.1);
        choices += usize::from(ranked.len() > 1);
        slips += usize::from(ranked[0].choice != choice);
    }
    assert!((choices / 8..choices * 2 / 3).contains(&slips), "{slips} of {choices}");
}
