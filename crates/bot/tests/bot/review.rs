use cubilete_bot::{Action, Bot, Level, Playable, Review, review};
use cubilete_core::{ActionError, Game, Notation, Roll};
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use serde_json::json;

use crate::{game, played, start};

fn reviewed<G: Playable>(game: &G, players: usize, level: Level, seed: u64) -> Review<G::Move> {
    let steps = played(&Bot::new(game.clone(), level), start(game, players), seed);
    let actions: Vec<_> = steps.iter().map(|step| step.1).collect();
    let found = review(&Bot::new(game.clone(), Level::Expert), steps[0].0, &actions).unwrap();

    assert_eq!(found.chances.len(), actions.len() + 1);
    assert!(found.chances.last().unwrap().contains(&1.0));
    let dice =
        actions.iter().map(|it| if let Action::Roll(roll) = it { roll.dice().len() } else { 0 });
    assert_eq!(found.faces.as_flattened().iter().sum::<u32>() as usize, dice.sum::<usize>());
    for decision in &found.decisions {
        assert_eq!(actions[decision.action], Action::Move(decision.played));
        assert_eq!(found.chances[decision.action + 1][decision.seat.index()], decision.played_win);
        assert_eq!(decision.best == decision.played, decision.best_win == decision.played_win);
    }
    found
}

#[test]
fn weaker_players_give_more_away() {
    let lost = |level| reviewed(&Parchis::default(), 4, level, 1).lost.iter().sum::<f32>();
    assert_eq!(lost(Level::Expert), 0.0);
    assert!(lost(Level::Random) > lost(Level::Club) && lost(Level::Club) > 0.0);
}

#[test]
fn master_finds_no_fault_with_its_own_advice() {
    let game = Parchis::default();
    let master = Bot::new(game, Level::Master);
    let steps = played(&master, start(&game, 2), 1);
    let actions: Vec<_> = steps.iter().map(|step| step.1).collect();
    let lost = |bot| review(bot, steps[0].0, &actions).unwrap().lost.iter().sum::<f32>();
    assert_eq!(lost(&master), 0.0);
    assert!(lost(&Bot::new(game, Level::Expert)) > 0.0, "the network alone disagrees");
}

#[test]
fn luck_and_mistakes_account_for_the_result() {
    let unexplained = |seed| {
        let found = reviewed(&Parchis::default(), 2, Level::Casual, seed);
        let change = found.chances.last().unwrap()[0] - found.chances[0][0];
        (change - (found.luck[0] - found.luck[2] - found.lost[0] + found.lost[2])).abs()
    };
    // A game moves the chances by a half. What is left over is the network's own error.
    let mean = (0..20).map(unexplained).sum::<f32>() / 20.0;
    assert!(mean < 0.1, "{mean}");
}

#[test]
fn whole_turns_and_games_played_out_are_reviewed() {
    assert!(reviewed(&Duodecim::default(), 2, Level::Club, 1).lost[0] > 0.0);
    let played_out: Parchis = game(json!({"preset": "asturian-two-dice"}));
    assert!(!reviewed(&played_out, 3, Level::Casual, 1).decisions.is_empty());
}

#[test]
fn the_luck_of_the_one_winning_roll_is_what_the_others_would_have_left() {
    let game = Parchis::default();
    let last = ["c7", "goal", "goal", "goal"];
    let position = json!({"turn": "yellow", "pieces": {"yellow": last, "red": last}});
    let first = game.restore(&serde_json::from_value(position).unwrap()).unwrap();
    let bot = Bot::new(game, Level::Master);
    let luck =
        |face| review(&bot, first, &[Action::Roll(Roll::new(&[face]).unwrap())]).unwrap().luck;
    assert!((0.35..0.55).contains(&luck(1)[0]) && luck(2)[0] < 0.0 && luck(1)[2] == 0.0);
    assert!((1..=6).map(|face| luck(face)[0]).sum::<f32>().abs() < 1e-5);
}

#[test]
fn an_action_that_cannot_be_is_refused() {
    let game = Duodecim::default();
    let first = game.start(game.seating(2).unwrap()).unwrap();
    let actions = [Action::Move("4:reserve-4".parse().unwrap())];
    assert_eq!(review(&Bot::new(game, Level::Expert), first, &actions), Err(ActionError::RollDue));
}
