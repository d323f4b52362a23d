//! The engine protocol beyond the rule cases.

use cubilete_table::Engine;
use serde_json::{Value, json};

fn ask(engine: &mut Engine, request: Value) -> Value {
    engine.answer(&request.to_string())
}

/// Two dice, with a capture made, its twenty due and a 1 in hand.
fn in_mid_bonus() -> Engine {
    let mut engine = Engine::default();
    let pieces =
        json!({ "yellow": ["home", "home", "10", "30"], "red": ["home", "home", "home", "13"] });
    ask(
        &mut engine,
        json!({ "cmd": "new", "game": "parchis", "rules": { "dice": 2 }, "position": { "turn": "yellow", "pieces": pieces } }),
    );
    ask(&mut engine, json!({ "cmd": "roll", "dice": [3, 1] }));
    let state = ask(&mut engine, json!({ "cmd": "move", "move": "3:10-13" }));
    assert_eq!(state["moves"], json!(["20:13-33", "20:30-50"]));
    assert_eq!(
        state["events"][1],
        json!({ "type": "captured", "by": "yellow", "colour": "red", "place": "13" })
    );
    engine
}

#[test]
fn a_bad_request_names_its_cause_and_changes_nothing() {
    let mut engine = in_mid_bonus();
    let before = ask(&mut engine, json!({ "cmd": "state" }));
    let cases = [
        ("not json", "cannot be read"),
        ("[\"state\"]", "cannot be read"),
        ("{}", "cmd"),
        (r#"{"cmd":"dance"}"#, "dance"),
        (r#"{"cmd":"roll","dice":[7]}"#, "1 to 6"),
        (r#"{"cmd":"roll","dice":[1,2]}"#, "move is due"),
        (r#"{"cmd":"move","move":"13-33"}"#, "20:13-33"),
        (r#"{"cmd":"move","move":"1:13-14"}"#, "20:13-33"),
        (r#"{"cmd":"hint","level":"genius"}"#, "genius"),
        (r#"{"cmd":"new","game":"ludo"}"#, "ludo"),
        (r#"{"cmd":"new","game":"parchis","rules":{"bord":6}}"#, "Did you mean board?"),
        (r#"{"cmd":"new","game":"parchis","rules":{"board":9}}"#, "3, 4, 5, 6, 7 or 8"),
        (r#"{"cmd":"new","game":"parchis","players":["red"]}"#, "not 1"),
        (r#"{"cmd":"new","game":"parchis","players":["red","red"]}"#, "twice"),
        (r#"{"cmd":"new","game":"duodecim","players":["red","blue"]}"#, "no seat for Red"),
        (r#"{"cmd":"new","game":"parchis","position":{"turn":"red"}}"#, "pieces"),
        (r#"{"cmd":"look","steps":[{"move":"20:13-33"},{"roll":[1,1]}]}"#, "step 2"),
    ];
    for (request, cause) in cases {
        let answer = engine.answer(request);
        assert!(
            answer["error"].as_str().is_some_and(|error| error.contains(cause)),
            "{request}: {answer}"
        );
        assert_eq!(ask(&mut engine, json!({ "cmd": "state" })), before);
    }
}

#[test]
fn a_state_in_mid_turn_is_copied_restored_and_looked_ahead_from() {
    let mut engine = in_mid_bonus();
    let mut copy = ask(&mut engine, json!({ "cmd": "copy" }));
    let ahead = ask(&mut engine, json!({ "cmd": "look", "steps": [{ "move": "20:13-33" }] }));
    assert_eq!(ahead["moves"], json!(["1:30-31", "1:33-34"]));

    let mut other = Engine::default();
    copy["cmd"] = json!("restore");
    let restored = ask(&mut other, copy);
    for engine in [&mut engine, &mut other] {
        assert_eq!(ask(engine, json!({ "cmd": "move", "move": "20:13-33" })), ahead);
    }
    assert_eq!(ask(&mut other, json!({ "cmd": "undo" })), restored);
    assert!(ask(&mut other, json!({ "cmd": "undo" }))["error"].is_string());
}

#[test]
fn a_hint_lists_every_legal_move_with_a_chance_where_the_level_has_one() {
    let mut engine = in_mid_bonus();
    for (level, has_chance) in
        [("random", false), ("casual", false), ("expert", true), ("master", true)]
    {
        let hint = ask(&mut engine, json!({ "cmd": "hint", "level": level }))["hint"].take();
        assert_eq!(hint.as_array().unwrap().len(), 2);
        assert_eq!(
            hint[0]["win"].as_f64().is_some_and(|win| (0.0..=1.0).contains(&win)),
            has_chance,
            "{level}"
        );
    }
    ask(&mut engine, json!({ "cmd": "new", "game": "duodecim" }));
    assert!(ask(&mut engine, json!({ "cmd": "hint" }))["error"].is_string());
}

#[test]
fn the_engine_reads_on_after_any_line() {
    let state = r#"{"cmd":"state"}"#;
    let padded = |length: usize| format!("{state}{}\n", " ".repeat(length - state.len()));
    let mut input = b"\xef\xbb\xbf{\"cmd\":\"new\",\"game\":\"duodecim\"}\r\n\n\xff\xfe\n".to_vec();
    for line in [
        padded(Engine::LONGEST_REQUEST),
        padded(20 * Engine::LONGEST_REQUEST),
        "[".repeat(100_000) + "\n",
        state.to_owned(),
    ] {
        input.extend(line.bytes());
    }
    let mut output = Vec::new();
    Engine::default().serve(&input[..], &mut output).unwrap();
    let failed: Vec<bool> = String::from_utf8(output)
        .unwrap()
        .lines()
        .map(|line| line.starts_with("{\"error\""))
        .collect();
    assert_eq!(failed, [false, true, false, true, true, false]);
}
