//! Every rule case of both games, through the engine protocol. The cases lie in each game's crate,
//! in `tests/cases`, whose README gives their form.

use cubilete_table::Engine;
use serde_json::{Value, json};

fn ask(engine: &mut Engine, cmd: &str, mut request: Value) -> Value {
    request["cmd"] = json!(cmd);
    engine.answer(&request.to_string())
}

fn sorted(moves: &Value) -> Vec<String> {
    let mut moves: Vec<String> = serde_json::from_value(moves.clone()).unwrap_or_default();
    moves.sort();
    moves
}

fn run(file: &str) -> usize {
    let read = |game| {
        let path = format!("{}/../{game}-core/tests/cases/{file}", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).unwrap()
    };
    let cases = ["parchis", "duodecim"].map(read).concat();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (name, mut engine) = (&case["name"], Engine::default());
        assert_eq!(ask(&mut engine, "new", case["new"].clone())["error"], Value::Null, "{name}");
        for (index, step) in case["steps"].as_array().unwrap().iter().enumerate() {
            let state = match step.get("roll") {
                Some(dice) => ask(&mut engine, "roll", json!({ "dice": dice })),
                None => ask(&mut engine, "move", json!({ "move": step["move"] })),
            };
            let context = format!("{name}, step {index}");
            assert_eq!(state["error"], Value::Null, "{context}");
            for (field, expected) in step["expect"].as_object().into_iter().flatten() {
                match field.as_str() {
                    "moves" => assert_eq!(sorted(&state["moves"]), sorted(expected), "{context}"),
                    "pieces" => {
                        for (colour, places) in expected.as_object().unwrap() {
                            assert_eq!(&state["pieces"][colour], places, "{context}, {colour}");
                        }
                    }
                    _ => assert_eq!(&state[field], expected, "{context}, {field}"),
                }
            }
        }
    }
    cases.lines().count()
}

#[test]
fn one_case_for_each_rule() {
    assert!(run("rules.jsonl") >= 71);
}

#[test]
fn crowded_positions_under_mixed_options() {
    assert!(run("crowded.jsonl") >= 290);
}

#[test]
fn whole_games() {
    assert!(run("games.jsonl") >= 12);
}

#[test]
fn fewer_pieces_and_the_rarer_options() {
    assert!(run("more-rules.jsonl") >= 146);
}
