//! Resigning, taking back, and what is kept of a finished game.

use cubilete_table::Colour::{Blue, Green, Red, Yellow};
use cubilete_table::{Record, SavedGame};

use super::*;

fn result(evening: &Evening) -> Vec<String> {
    evening.view().scene.unwrap().view.unwrap().result
}

#[test]
fn with_two_sides_a_resignation_gives_the_other_the_game() {
    let mut evening = Evening::new(json!({ "seats": two_seats() }), &["Ana", "Bea"]);
    evening.order("Bea", "resign");
    let view = evening.view();
    assert_eq!(
        (view.status, view.state.unwrap().finished),
        (TableStatus::Over, vec![vec![Yellow]])
    );
    assert_eq!(result(&evening), ["Ana wins!", "Bea resigned."]);
    assert_eq!((evening.seat(Yellow).wins, evening.seat(Red).wins), (1, 0));
    assert!(!evening.seat(Red).away);

    let file = evening.state.game(None).unwrap().record().to_string();
    let saved = SavedGame::from_bytes(file.as_bytes()).unwrap();
    assert!(saved.verify().unwrap().is_over);
    assert_eq!(saved.replay().unwrap().state().finished, [[Yellow]]);
    let of_all = file.replace(r#"["red"]"#, r#"["red","yellow"]"#);
    assert!(Record::parse(&of_all).unwrap().replay().is_err());
    assert!(evening.rows.last().unwrap().events.contains(r#""entry":{"abandoned":true}"#));
}

#[test]
fn a_partner_resigns_for_the_pair() {
    let pairs = json!({ "rules": { "pairs": true } });
    let mut evening = Evening::new(pairs, &["Ana", "Bea", "Cai", "Dora"]);
    evening.order("Cai", "resign");
    assert_eq!(evening.view().state.unwrap().finished, [[Blue, Green]]);
}

#[test]
fn with_more_sides_the_others_play_on_until_one_is_left() {
    let seats = json!({ "yellow": "human", "blue": "human", "red": "human" });
    let mut evening = Evening::new(json!({ "seats": seats }), &["Ana", "Bea", "Cai"]);
    evening.order("Ana", "resign");
    assert_eq!((evening.state.status(), evening.seat(Yellow).away), (TableStatus::Playing, true));
    assert_eq!(evening.command("Ana", json!({ "type": "back" })), Err(Cause::Resigned));
    (0..20).for_each(|_| evening.step().unwrap());
    evening.order("Cai", "resign");
    assert_eq!(result(&evening)[..2], ["Bea wins!", "Ana and Cai resigned."]);
}

#[test]
fn a_resignation_that_leaves_only_bots_ends_the_game() {
    let seats = json!({ "yellow": "human", "blue": "casual", "red": "casual" });
    let mut evening = Evening::new(json!({ "seats": seats }), &["Ana"]);
    evening.order("Ana", "resign");
    assert_eq!(result(&evening), ["Ana resigned."]);
}

#[test]
fn a_take_back_passes_over_only_moves() {
    let seats = json!({ "yellow": "human", "red": "casual" });
    let request = json!({ "seats": seats, "practice": true, "rules": { "pieces_out": 1 } });
    let mut evening = Evening::new(request, &["Ana"]);
    assert_eq!(evening.listed("Ana", CommandKind::TakeBack), None);
    let mut last_choice = None;
    loop {
        let game = evening.state.game(None).unwrap().clone();
        evening.step().unwrap();
        match (game.due().player(), game.moves().len()) {
            (Some(Yellow), 2..) => last_choice = Some(game.actions()),
            (Some(Yellow), 1) if last_choice.is_some() => break,
            _ => {}
        }
    }
    evening.order("Ana", "take-back");
    assert_eq!(Some(evening.state.game(None).unwrap().actions()), last_choice);
}

#[test]
fn chips_and_wins_follow_the_person_and_the_end_says_who_captured_whom() {
    let rules = json!({ "pieces_out": 1, "stake_win": 10, "stake_piece": 1 });
    let play = |entropy: u32| {
        let mut evening = Evening::new(json!({ "seats": two_seats(), "rules": rules }), &["Ana"]);
        evening.join("Bea", json!({ "name": "Bea", "entropy": entropy.to_string() })).unwrap();
        evening.play_out();
        (entropy, evening)
    };
    let is_lively =
        |it: &Evening| it.told().iter().filter(|it| it.contains("captures")).count() > 2;
    let (entropy, mut evening) = (0..50).map(play).find(|(_, it)| is_lively(it)).unwrap();
    let told = evening.told();
    let captures =
        |who: &str| told.iter().filter(|it| it.starts_with(&format!("{who} captures"))).count();
    assert!(captures("Ana") + captures("Bea") > 2);
    for (who, whom) in [("Ana", "Bea"), ("Bea", "Ana")] {
        let said =
            result(&evening).into_iter().find(|it| it.starts_with(&format!("{who} captured")));
        let expected = match captures(who) {
            0 => None,
            1 => Some(format!("{who} captured {whom} once.")),
            count => Some(format!("{who} captured {whom} {count} times.")),
        };
        assert_eq!(said, expected);
    }

    let score = |evening: &Evening, colour| (evening.seat(colour).total, evening.seat(colour).wins);
    let (ana, bea) = (score(&evening, Yellow), score(&evening, Red));
    assert!(ana.0 != 0 && ana.0 == -bea.0 && ana.1 + bea.1 == 1);
    evening.command("Ana", json!({ "type": "swap", "a": "yellow", "b": "red" })).unwrap();
    assert_eq!((score(&evening, Red), score(&evening, Yellow)), (ana, bea));
    evening.order("Bea", "leave");
    evening.join("Cai", json!({ "name": "Cai" })).unwrap();
    assert_eq!(score(&evening, Yellow), (0, 0));

    // Nor does a newcomer answer for what the seat paid earlier in the game.
    // The tests' seed never changes, so the same entropy brings the same captures.
    evening.command("Ana", json!({ "type": "rematch", "entropy": entropy.to_string() })).unwrap();
    while evening.view().state.unwrap().chips[&Yellow] == 0 {
        evening.step().unwrap();
    }
    evening.order("Cai", "leave");
    evening.join("Dora", json!({ "name": "Dora" })).unwrap();
    evening.order("Ana", "resign");
    assert_eq!(score(&evening, Yellow), (0, 1));
}
