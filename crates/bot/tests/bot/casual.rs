//! `casual` is the yardstick: each of its habits, against the next in order.

use cubilete_bot::{Bot, Level, Playable};
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use serde_json::{Value, json};

use crate::{game, rolled};

fn choice<G: Playable>(game: G, state: &G::State) -> String {
    assert!(game.moves(state).len() > 1, "there is no choice");
    Bot::new(game, Level::Casual).choose(state, 0).unwrap().to_string()
}

/// Yellow's move, with entering left free, against a red piece on 33.
fn parchis(dice: &[u8], yellow: [&str; 4]) -> String {
    let game: Parchis = game(json!({"entry_compulsory": false, "dice": dice.len()}));
    let pieces = json!({"yellow": yellow, "red": ["home", "home", "home", "33"]});
    choice(game, &rolled(&game, json!({"turn": "yellow", "pieces": pieces}), dice))
}

#[test]
fn parchis_habits_come_in_their_order() {
    assert_eq!(parchis(&[5], ["home", "7", "28", "c3"]), "5:28-33", "captures");
    assert_eq!(parchis(&[5], ["home", "7", "27", "c3"]), "5:c3-goal", "reaches the goal");
    assert_eq!(parchis(&[5], ["home", "7", "27", "c2"]), "5:home-5", "enters");
    assert_eq!(parchis(&[5], ["7", "27", "46", "c2"]), "5:7-12", "takes cover");
    assert_eq!(parchis(&[5], ["8", "27", "46", "c2"]), "5:27-32", "starts exposed, further along");
    assert_eq!(parchis(&[1, 3], ["home", "home", "home", "40"]), "3:40-43", "spends more");
}

#[test]
fn a_partner_is_no_prey() {
    let game: Parchis = game(json!({"pairs": true}));
    let home = ["home"; 4];
    let pieces = json!({
        "yellow": ["home", "home", "9", "30"], "red": ["home", "home", "home", "33"],
        "blue": home, "green": home,
    });
    let state = rolled(&game, json!({"turn": "yellow", "pieces": pieces}), &[3]);
    assert_eq!(choice(game, &state), "3:9-12");
}

/// Blue's move with 1, 2 and 4, against an orange piece on 24.
fn duodecim(blue: Value) -> String {
    let game = Duodecim::default();
    let pieces = json!({"blue": blue, "orange": {"reserve": 14, "24": 1}});
    choice(game, &rolled(&game, json!({"turn": "blue", "pieces": pieces}), &[1, 2, 4]))
}

#[test]
fn duodecim_habits_come_in_their_order() {
    assert_eq!(duodecim(json!({"3": 10, "5": 3, "23": 2})), "1:23-24", "hits");
    assert_eq!(duodecim(json!({"3": 10, "12": 2, "14": 3})), "2:12-14", "lands on its own");
    assert_eq!(duodecim(json!({"3": 2, "12": 13})), "4:12-16", "leaves no single piece");
    assert_eq!(duodecim(json!({"3": 3, "12": 12})), "4:3-7", "is further back, spends more");
}
