//! Rolling and moving, bots, clocks, and the coach.

use std::collections::BTreeMap;
use std::sync::Barrier;

use cubilete_table::Record;
use cubilete_tests::api::{number, text};
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::party::{Party, is_over, seat};

on_both_stores!(
    an_action_is_refused_with_the_right_status,
    many_clients_racing_on_one_seq_have_one_winner,
    bots_play_both_games_to_the_end,
    bots_keep_their_pace,
    a_bot_stands_in_when_the_clock_runs_out_until_the_person_returns,
    tables_of_bots_alone_are_capped,
    a_game_left_to_bots_waits_when_there_is_no_room_for_it,
    whoever_ends_a_pause_is_back,
    hints_come_only_where_the_table_allows_them,
    a_review_comes_after_the_game_and_is_worked_out_once,
);

/// Lets this many clients go at one moment, and counts the statuses that they get.
pub fn race(clients: usize, send: impl Fn(usize) -> u16 + Sync) -> BTreeMap<u16, usize> {
    let (gun, send) = (&Barrier::new(clients), &send);
    std::thread::scope(|scope| {
        let run = |client| {
            scope.spawn(move || {
                gun.wait();
                send(client)
            })
        };
        let mut statuses = BTreeMap::new();
        for runner in (0..clients).map(run).collect::<Vec<_>>() {
            *statuses.entry(runner.join().unwrap()).or_default() += 1;
        }
        statuses
    })
}

fn an_action_is_refused_with_the_right_status(store: &Store) {
    let server = Server::start(store, &[]);
    let (party, stranger) = (Party::seated(&server, json!({})), Party::seated(&server, json!({})));
    let seq = party.view()["seq"].clone();
    let (path, roll) = (party.path("/actions"), json!({ "seq": seq, "action": "roll" }));
    server.post(&path, roll.clone()).is(401, "no-token");
    stranger.as_("yellow").post(&path, roll).is(401, "wrong-token");
    party.act("host", &seq, "roll").is(401, "wrong-token");
    party.act("red", &seq, "roll").is(409, "not-your-turn");
    party.act("yellow", &json!(u64::MAX), "roll").is(409, "stale");
    party.act("yellow", &seq, "5:home-5").is(422, "illegal");
    assert_eq!(party.view()["seq"], seq);

    // Chat makes nothing stale; a roll does.
    party.order("red", json!({ "type": "chat", "text": "Go on" }));
    party.act("yellow", &seq, "roll").ok();
    party.act("red", &seq, "roll").is(409, "stale");

    let view = party.play_until(|view| view["state"]["expects"] == "move");
    let player = text(&view["state"]["player"]);
    party.act(&player, &view["seq"], "roll").is(422, "illegal");
    assert!(
        party
            .act(&player, &view["seq"], "1:1-68")
            .is(422, "illegal")
            .contains(&text(&view["state"]["moves"][0]))
    );

    let view = party.play_out();
    party.act("yellow", &view["seq"], "roll").is(409, "over");
}

fn many_clients_racing_on_one_seq_have_one_winner(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({}));
    for _ in 0..12 {
        let view = party.view();
        assert_eq!(race(32, |_| party.step(&view).status), [(200, 1), (409, 31)].into());
        assert_eq!(number(&party.view()["seq"]), number(&view["seq"]) + 1);
    }
}

fn bots_play_both_games_to_the_end(store: &Store) {
    let server = Server::start(store, &[]);
    let pairs = json!({ "yellow": "random", "blue": "casual", "green": "club", "grey": "expert" });
    let tables = [
        json!({ "rules": { "board": 6, "dice": 2, "pairs": true, "pieces_out": 1 }, "seats": pairs }),
        json!({ "game": "duodecim", "rules": null, "motto": "levate", "seats": { "blue": "master", "orange": "casual" } }),
    ];
    for party in tables.map(|request| Party::create(&server, request)) {
        let view = party.wait_until(is_over);
        let record = Record::parse(&party.get("/record").text).unwrap();
        assert!(record.verify().unwrap().is_over);
        assert_eq!(json!(record.replay().unwrap().state()), view["state"]);
    }
}

fn bots_keep_their_pace(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::create(
        &server,
        json!({ "seats": { "yellow": "casual", "red": "casual" }, "pace_ms": 200 }),
    );
    party.wait_until(|view| number(&view["seq"]) >= 8);
    let times: Vec<u64> =
        party.events("entry").iter().map(|logged| number(&logged["at"])).collect();
    assert!(times.len() >= 4 && times.windows(2).all(|pair| pair[1] - pair[0] >= 200), "{times:?}");
}

fn a_bot_stands_in_when_the_clock_runs_out_until_the_person_returns(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({ "clock_seconds": 3600 }));
    assert!(
        number(&party.view()["deadline"]) >= number(&party.events("started")[0]["at"]) + 3_600_000
    );

    party.order("host", json!({ "type": "settings", "clock_seconds": 1, "pace_ms": 10_000 }));
    party.wait_until(|view| seat(view, "yellow")["away"] == true);
    assert_eq!(party.events("away")[0]["event"]["clock"], true);
    party.order("host", json!({ "type": "settings", "clock_seconds": 0, "pace_ms": 0 }));
    let view = party.wait_until(|view| view["state"]["player"] == "red");
    assert_eq!(
        (&party.events("entry")[0]["event"]["bot"], &view["deadline"]),
        (&json!(true), &Value::Null)
    );

    assert_eq!(seat(&party.order("yellow", json!({ "type": "back" })), "yellow")["away"], false);
    let seq = party.play_until(|view| view["state"]["player"] == "yellow")["seq"].clone();

    // The host's word does the same, and an action is a return too.
    party.order("host", json!({ "type": "settings", "pace_ms": 10_000 }));
    assert_eq!(
        seat(&party.order("host", json!({ "type": "stand-in", "colour": "yellow" })), "yellow")["away"],
        true
    );
    assert_eq!(seat(&party.act("yellow", &seq, "roll").ok(), "yellow")["away"], false);
}

fn tables_of_bots_alone_are_capped(store: &Store) {
    let server = Server::start(store, &["--max-bot-tables", "2", "--bot-pace-ms", "10000"]);
    let bots = json!({ "game": "parchis", "seats": { "yellow": "casual", "red": "casual" } });
    let first = Party::create(&server, bots.clone());
    assert_eq!(
        race(6, |_| server.post("tables", bots.clone()).status),
        [(201, 1), (503, 5)].into()
    );
    Party::seated(&server, json!({ "seats": { "yellow": "human", "red": "casual" } }));

    first.order("host", json!({ "type": "pause" }));
    Party::create(&server, bots);
    first.command("host", json!({ "type": "resume" })).is(503, "server-full");
}

fn a_game_left_to_bots_waits_when_there_is_no_room_for_it(store: &Store) {
    let server = Server::start(store, &["--max-bot-tables", "0"]);
    let party = Party::seated(&server, json!({ "seats": { "yellow": "human", "red": "casual" } }));
    for (times, return_by) in [(1, "resume"), (2, "back")] {
        party.order("host", json!({ "type": "settings", "clock_seconds": 1 }));
        let view = party.wait_until(|view| view["status"] == "paused");
        assert_eq!(
            (&seat(&view, "yellow")["away"], party.events("held").len()),
            (&json!(true), times)
        );

        party.order("host", json!({ "type": "settings", "clock_seconds": 0 }));
        let view = party.order("yellow", json!({ "type": return_by }));
        assert_eq!(
            (&view["status"], &seat(&view, "yellow")["away"]),
            (&json!("playing"), &json!(false))
        );
    }
    assert!(party.events("entry").is_empty(), "no bot has played");

    let mut party = Party::seated(&server, json!({}));
    party.order("host", json!({ "type": "stand-in", "colour": "red" }));
    party.order("yellow", json!({ "type": "leave" }));
    assert_eq!(party.view()["status"], "paused");
    party.join(json!({ "name": "Cai" }));
    assert_eq!(party.view()["status"], "playing");
}

fn whoever_ends_a_pause_is_back(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({}));
    party.order("host", json!({ "type": "stand-in", "colour": "red" }));
    party.order("red", json!({ "type": "pause" }));
    assert_eq!(seat(&party.order("red", json!({ "type": "resume" })), "red")["away"], false);
}

fn hints_come_only_where_the_table_allows_them(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({}));
    let view = party.play_until(|view| {
        view["state"]["player"] == "red" && view["state"]["moves"][1].is_string()
    });
    let (moves, red) = (view["state"]["moves"].as_array().unwrap(), party.as_("red"));
    let ask = |text: &str| red.post(&party.path("/ask"), json!({ "text": text }));
    let warning = party.path(&format!("/warning?move={}", text(&moves[0])));
    red.get(&party.path("/hints")).is(403, "hints-off");
    red.get(&warning).is(403, "hints-off");
    ask("hint").is(403, "hints-off");

    party.order("host", json!({ "type": "settings", "hints": true }));
    party.as_("yellow").get(&party.path("/hints")).is(409, "not-your-turn");
    server.post(&party.path("/ask"), json!({ "text": "hint" })).is(401, "no-token");
    let hints = red.get(&party.path("/hints")).ok();
    assert_eq!(hints.as_array().unwrap().len(), moves.len());
    assert_eq!(ask("hint").ok()["sentences"][0], hints[0]["text"]);
    assert_eq!(
        red.get(&party.path(&format!("/warning?move={}", text(&hints[0]["action"])))).ok()["sentences"],
        json!([])
    );
    red.get(&party.path("/warning?move=1:1-68")).is(422, "illegal");

    let onlookers = server.post(&party.path("/ask"), json!({ "text": "pieces red" })).ok();
    let places = text(&onlookers["sentences"][0]).strip_prefix("Bea has").unwrap().to_owned();
    assert_eq!(ask("pieces").ok()["sentences"][0], format!("You have{places}"));
    assert_eq!(ask("2").ok()["action"], moves[1]);
    ask("99").is(422, "illegal");
}

fn a_review_comes_after_the_game_and_is_worked_out_once(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({}));
    party.get("/review").is(409, "not-over");
    party.play_out();
    assert_eq!(
        race(6, |client| party.get(["/review?lang=en", "/review?lang=es"][client % 2]).status),
        [(200, 6)].into()
    );
    assert_eq!(server.metric("reviews_total"), 1);

    let last = party.get("/replay").ok()["actions"].clone();
    let chances = party.get("/review").ok()["graph"][0]["chances"].take();
    assert_eq!(chances.as_array().unwrap().len() as u64, number(&last) + 1);
    assert_eq!(
        party.get(&format!("/replay?action={last}&lang=es")).ok()["view"],
        party.get("?lang=es").ok()["scene"]["view"]
    );
    party.get(&format!("/replay?action={}", number(&last) + 1)).is(422, "invalid");
    assert_ne!(party.get("/account").ok()["sentences"], json!([]));
    assert!(party.get("/rules?lang=fr").ok()[0]["sentences"][0].is_string());
    drop(server);

    let server = Server::start(store, &["--max-review-actions", "10"]);
    assert!(party.by(&server).get("/review").is(422, "invalid").contains("cubilete review"));
    drop(server);
    let server = Server::start(store, &["--max-reviews", "0"]);
    party.by(&server).get("/review").is(503, "busy");
}
