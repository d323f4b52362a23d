//! Who sits where, and what they are called.

use cubilete_table::Colour::{Blue, Red, Yellow};

use super::*;

fn colours_after_start(mut evening: Evening) -> Vec<Colour> {
    assert!(evening.listed("Ana", CommandKind::Start).unwrap().without_free_seats);
    evening.order("Ana", "start");
    evening.view().seats.iter().map(|seat| seat.colour).collect()
}

#[test]
fn starting_without_the_free_seats_spreads_the_players_round_the_board() {
    assert_eq!(colours_after_start(Evening::new(json!({}), &["Ana", "Bea"])), [Yellow, Red]);
    let on_six =
        |rules, people| colours_after_start(Evening::new(json!({ "rules": rules }), people));
    let arms = |arms: &[usize]| arms.iter().map(|&arm| Colour::ALL[arm]).collect::<Vec<_>>();
    assert_eq!(on_six(json!({ "board": 6 }), &["Ana", "Bea", "Cai"]), arms(&[0, 2, 4]));
    let pairs = json!({ "board": 6, "pairs": true });
    assert_eq!(on_six(pairs, &["Ana", "Bea", "Cai", "Dora"]), arms(&[0, 1, 3, 4]));
    let alone = Evening::new(json!({}), &["Ana"]);
    assert!(!alone.listed("Ana", CommandKind::Start).unwrap().without_free_seats);
}

#[test]
fn a_colour_that_was_asked_for_is_kept() {
    let mut evening = Evening::new(json!({}), &[]);
    evening.join("Ana", json!({ "name": "Ana", "colour": "yellow" })).unwrap();
    evening.join("Bea", json!({ "name": "Bea", "colour": "blue" })).unwrap();
    assert_eq!(colours_after_start(evening), [Yellow, Blue]);

    let mut evening = Evening::new(json!({}), &["Ana", "Bea"]);
    evening.command("Ana", json!({ "type": "swap", "a": "yellow", "b": "blue" })).unwrap();
    assert_eq!(colours_after_start(evening), [Yellow, Blue]);
}

#[test]
fn namesakes_are_told_apart_by_their_colours() {
    let mut evening = Evening::new(json!({ "seats": two_seats() }), &["José"]);
    evening.join("other", json!({ "name": "jose" })).unwrap();
    evening.command("other", json!({ "type": "chat", "text": "hola" })).unwrap();
    assert_eq!(evening.told().last().unwrap(), "jose (Red): hola");
    assert!(evening.seat(Yellow).namesake && evening.seat(Red).namesake);
    let labels = |evening: &Evening| {
        let players = evening.view().scene.unwrap().view.unwrap().players;
        players.into_iter().map(|player| player.label).collect::<Vec<_>>()
    };
    assert_eq!(labels(&evening), ["José (Yellow)", "jose (Red)"]);
    evening.command("other", json!({ "type": "rename", "name": "Pepe" })).unwrap();
    assert_eq!(labels(&evening), ["José", "Pepe"]);
}
