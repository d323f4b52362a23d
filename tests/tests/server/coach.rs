//! The analysis board's requests, and tables that begin from a position.

use cubilete_tests::api::number;
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::party::Party;

#[test]
fn a_rollout_comes_in_bounded_steps_that_count_as_reviews() {
    let store = Store::sqlite();
    let flags = ["--reviews-per-hour", "2"];
    let server = Server::start_with(&store, &flags, &[("CUBILETE_NO_RATE_LIMIT", "0")]);
    let code = "p1-y.22.26-r.51-t.y.3";
    let step =
        |so_far: &Value| server.post("coach/rollout", json!({ "code": code, "so_far": so_far }));
    let trials = |step: &Value| number(&step["so_far"]["tallies"][0]["trials"]);

    let first = step(&json!({ "trials": u32::MAX, "seed": 0, "tallies": [] })).ok();
    let second = step(&first["so_far"]).ok();
    assert!(0 < trials(&first) && trials(&first) < trials(&second));
    step(&second["so_far"]).is(429, "rate-limited");
    let daily = json!({ "type": "daily", "day": "2026-12-25" });
    let puzzle = json!({ "source": daily });
    server.post("coach/puzzle", puzzle).is(429, "rate-limited");
    let board = server.post("coach/analysis", json!({ "code": code })).ok();
    assert_eq!(board["code"], code);
}

#[test]
fn a_position_is_set_up_rolled_out_and_set_as_a_puzzle_or_refused_with_its_cause() {
    let store = Store::sqlite();
    let server = Server::start(&store, &[]);
    let typed = |text: &str| {
        let edit = json!({ "type": "words", "text": text });
        server.post("coach/analysis?lang=es", json!({ "edit": edit }))
    };
    let study = typed("amarillo c1 c4 metax2; rojo c2 c5 metax2; dado 1").ok();
    let code = &study["code"];
    assert_eq!(code, "p1-y.c1.c4.goalx2-r.c2.c5.goalx2-t.y.1");
    let refused = typed("rojo 22x3");
    refused.is(422, "invalid");
    assert!(refused.text.contains("No caben más de dos fichas en el 22."), "{}", refused.text);

    let rollout =
        |trials: u32| server.post("coach/rollout", json!({ "code": code, "trials": trials }));
    let done = rollout(10).ok();
    assert!(done["so_far"].is_null() && done["report"]["moves"][1]["high"].is_number(), "{done}");
    rollout(0).is(422, "invalid");
    rollout(100_001).is(422, "invalid");
    server.post("coach/rollout", json!({ "code": "p1-y-r-t.y" })).is(422, "invalid");

    let puzzle = |source: Value| server.post("coach/puzzle", json!({ "source": source }));
    let again = puzzle(json!({ "type": "position", "code": code })).ok();
    assert_eq!(again["best"], study["hints"][0]["action"]);
    puzzle(json!({ "type": "daily", "day": "2026-13-01" })).is(422, "invalid");
    assert_eq!(server.post("coach/progress", json!({ "games": [] })).ok()["games"], 0);
}

#[test]
fn a_table_begins_from_a_position_if_its_seats_can_play_it() {
    let store = Store::sqlite();
    let server = Server::start(&store, &[]);
    let pieces =
        json!({ "yellow": ["home", "22", "c3", "goal"], "red": ["home", "home", "39", "51"] });
    let position = json!({ "turn": "red", "pieces": pieces });
    let party = Party::seated(&server, json!({ "position": position }));
    drop(server);

    let server = Server::start(&store, &[]);
    let state = party.by(&server).view()["state"].take();
    assert_eq!((&state["pieces"], &state["player"]), (&pieces, &json!("red")));
    let seats = json!({ "yellow": "human", "blue": "human" });
    let other_seats = json!({ "game": "parchis", "seats": seats, "position": position });
    server.post("tables", other_seats).is(422, "invalid");
    server.post("tables", json!({ "game": "parchis", "position": 7 })).is(422, "invalid");
}
