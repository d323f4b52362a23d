//! A click or a key makes the move that was meant, and no other.

use crossterm::event::KeyCode;
use cubilete_table::{Action, DiceSource, Entry, Roll};
use serde_json::json;

use super::{MONO, Tester, User, plan};
use crate::launch::Launch;
use crate::session::{LocalSession, Session};

/// Yellow has two pieces on these squares, and has just thrown these dice.
fn holding(yellow: [&str; 2], dice: &[u8]) -> Tester {
    let user = User::new(MONO).with(|it| it.auto_move = Some(false));
    let mut plan = plan(cubilete_table::GameKind::Parchis, json!({ "dice": dice.len() }));
    plan.seats.truncate(2);
    let mut setup = plan.setup().unwrap();
    let pieces =
        json!({ "yellow": [yellow[0], yellow[1], "goal", "goal"], "red": vec!["home"; 4] });
    (setup.dice, setup.position) =
        (DiceSource::typed(), Some(json!({ "turn": "yellow", "pieces": pieces })));
    let mut session = LocalSession::start(setup, None, &user.settings).unwrap();
    session.act(Action::Thrown(Roll::new(dice).unwrap())).unwrap();
    let mut tester = user.opens(Launch::Play(Box::new(session)));
    tester.resize(100, 30);
    tester
}

fn played(tester: &Tester) -> Vec<String> {
    let table = tester.table();
    let moves = (0..table.actions()).filter_map(|index| match table.entry(index)? {
        Entry::Move { text, .. } => Some(text),
        _ => None,
    });
    moves.collect()
}

#[test]
fn the_first_click_on_a_piece_never_moves_it_and_neither_does_a_double_click() {
    let mut tester = holding(["10", "30"], &[3]);
    assert!(played(tester.shows("1► 10 to 13").clicks_quickly(">=<", 2)).is_empty());
    assert_eq!(played(tester.clicks(">=<")), ["3:10-13"]);
}

#[test]
fn a_click_on_my_piece_selects_it_even_where_the_selected_move_lands() {
    let mut tester = holding(["29", "30"], &[1]);
    assert!(played(tester.shows("1► 29 to 30").clicks("(=)│c3").shows("2► 30 to 31")).is_empty());
}

#[test]
fn a_double_click_on_a_listed_move_makes_one_move() {
    let mut tester = holding(["10", "30"], &[4, 2]);
    assert_eq!(played(tester.clicks_quickly("10 to 12", 2)), ["2:10-12"]);
}

#[test]
fn one_piece_takes_both_dice_by_an_arrow_or_by_a_click_on_its_far_landing() {
    let mut tester = holding(["26", "50"], &[4, 2]);
    tester.press(KeyCode::Right).shows("1► 26 to 32 with 2 and 4");
    tester.press(KeyCode::Left).shows("1► 26 to 28").press(KeyCode::Right);
    assert_eq!(played(tester.types("\n")), ["2:26-28", "4:28-32"]);

    let mut tester = holding(["26", "50"], &[4, 2]);
    assert_eq!(played(tester.clicks(">=<").clicks("32_")), ["2:26-28", "4:28-32"]);
}
