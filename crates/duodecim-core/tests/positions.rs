//! Positions and notation that cannot be are refused, with the cause.

use duodecim_core::{Configurable, Duodecim, Move, Notation};
use serde_json::json;

#[test]
fn positions_that_cannot_be_are_refused() {
    let cases = [
        (json!({ "reserve": 14 }), json!({}), "blue has 14 pieces, not 15"),
        (json!({ "reserve": 255, "1": 16 }), json!({}), "blue has 271 pieces, not 15"),
        (json!({ "reserve": 14, "4": 1 }), json!({}), "both colours stand on 4"),
        (json!({ "reserve": 15 }), json!({ "contest": {} }), "nobody rolls to begin"),
        (json!({ "off": 15 }), json!({}), "blue has finished already"),
        (json!({ "reserve": 15 }), json!({ "winner": "blue" }), "is not the winner"),
        (
            json!({ "reserve": 15 }),
            json!({ "mid_turn": { "dice": [1, 2, 3, 4] } }),
            "one to three dice",
        ),
    ];
    for (blue, mut position, cause) in cases {
        position["turn"] = json!("blue");
        position["pieces"] = json!({ "blue": blue, "orange": { "reserve": 13, "4": 2 } });
        let error = Duodecim::default()
            .restore(&serde_json::from_value(position).unwrap())
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_position_has_as_many_pieces_as_the_rules_give_and_rolls_to_begin_in_order() {
    let game =
        Duodecim::new(serde_json::from_value(json!({ "preset": "quick" })).unwrap()).unwrap();
    let error = |blue: u8, contest| {
        let pieces = json!({ "blue": { "reserve": blue }, "orange": { "reserve": 6 } });
        let position = json!({ "turn": "blue", "pieces": pieces, "contest": contest });
        game.restore(&serde_json::from_value(position).unwrap()).unwrap_err().to_string()
    };
    assert_eq!(error(15, json!(null)), "blue has 15 pieces, but these rules give each player 6");
    assert!(error(6, json!({ "best": 3 })).contains("blue rolls to begin, and then orange"));
}

#[test]
fn only_a_move_that_its_die_could_make_is_read() {
    for text in
        ["", "4", "7:1-8", "4:reserve-5", "5:31-off", "1:off-off", "6:31-37", "1:0-1", "2:3-1"]
    {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
    assert_eq!("6:36-off".parse::<Move>().unwrap().to_string(), "6:36-off");
}
