//! The host's and the players' commands.

use cubilete_table::Record;
use cubilete_tests::api::text;
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::party::{Party, seat};

on_both_stores!(
    the_host_arranges_seats_and_partners_and_starts,
    starting_without_a_fill_removes_the_free_seats,
    hosting_can_be_handed_on,
    a_game_is_told_with_the_present_names_and_recorded_with_the_first,
    a_rematch_waits_for_someone_who_is_away_but_looking_on,
    a_host_who_leaves_an_empty_table_leaves_it_to_the_next_to_come,
    a_join_that_is_repeated_after_its_seat_is_lost_takes_no_other,
    a_reissued_link_replaces_the_old_one,
    the_host_can_turn_chat_off,
    a_pause_stops_people_bots_and_the_clock,
    a_seat_that_is_left_goes_to_a_bot_and_then_to_whoever_joins,
    a_rematch_keeps_rules_partners_and_a_running_total,
);

fn standing(party: &Party, who: &str) -> Value {
    party.as_(who).get(&party.path("/me")).ok()
}

fn the_host_arranges_seats_and_partners_and_starts(store: &Store) {
    let server = Server::start(store, &[]);
    let mut party = Party::create(
        &server,
        json!({ "rules": { "pairs": true }, "seats": null, "wait_for_host": true }),
    );
    party.join(json!({ "name": "Ana" }));
    party.join(json!({ "name": "Bea" }));
    party.command("yellow", json!({ "type": "start" })).is(403, "not-host");
    party.command("host", json!({ "type": "start" })).is(422, "invalid");
    party.command("blue", json!({ "type": "sit", "colour": "yellow" })).is(409, "seat-taken");
    party.command("host", json!({ "type": "sit", "colour": "red" })).is(403, "no-seat");

    party.order("blue", json!({ "type": "sit", "colour": "green" }));
    party.order("host", json!({ "type": "swap", "a": "green", "b": "red" }));
    let view = party.order("host", json!({ "type": "seat", "colour": "blue", "role": "master" }));
    assert_eq!(
        (&seat(&view, "red")["name"], &seat(&view, "red")["partner"]),
        (&json!("Bea"), &json!("yellow"))
    );
    assert_eq!(standing(&party, "blue")["colour"], "red");

    let view = party.order("host", json!({ "type": "start", "fill": "casual" }));
    assert_eq!(view["status"], "playing");
    assert_eq!(
        (&seat(&view, "blue")["role"], &seat(&view, "green")["role"]),
        (&json!("master"), &json!("casual"))
    );
    party.command("host", json!({ "type": "swap", "a": "green", "b": "red" })).is(409, "started");
    party
        .command("host", json!({ "type": "seat", "colour": "red", "role": "master" }))
        .is(409, "started");
}

fn starting_without_a_fill_removes_the_free_seats(store: &Store) {
    let server = Server::start(store, &[]);
    let full = Party::seated(&server, json!({ "wait_for_host": true }));
    assert_eq!(full.view()["status"], "waiting");

    let mut party = Party::create(&server, json!({ "seats": null }));
    party.join(json!({ "name": "Ana" }));
    party.command("host", json!({ "type": "start" })).is(422, "invalid");
    assert_eq!(party.view()["seats"].as_array().unwrap().len(), 4);
    party.join(json!({ "name": "Bea" }));
    let view = party.order("host", json!({ "type": "start" }));
    assert_eq!(view["state"]["chips"], json!({ "yellow": 0, "red": 0 }), "they sit opposite");
}

fn hosting_can_be_handed_on(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::create(&server, json!({ "wait_for_host": true }));
    let mut party = party.by(&party.as_("host"));
    party.join(json!({ "name": "Ana" }));
    party.join(json!({ "name": "Bea" }));
    assert_eq!(
        (&standing(&party, "yellow")["host"], &standing(&party, "red")["host"]),
        (&json!(true), &json!(false))
    );

    party.command("yellow", json!({ "type": "hand-over", "colour": "blue" })).is(409, "seat-empty");
    assert_eq!(
        party.order("yellow", json!({ "type": "hand-over", "colour": "red" }))["host"],
        "red"
    );
    party.command("yellow", json!({ "type": "start" })).is(403, "not-host");
    party.command("host", json!({ "type": "start" })).is(401, "wrong-token");

    assert_eq!(party.order("red", json!({ "type": "leave" }))["host"], "yellow");
    party.order("yellow", json!({ "type": "leave" }));
    assert_eq!(party.join(json!({ "name": "Ciro" }))["view"]["host"], "yellow");
}

fn a_host_who_leaves_an_empty_table_leaves_it_to_the_next_to_come(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::create(&server, json!({ "wait_for_host": true }));
    let mut party = party.by(&party.as_("host"));
    party.join(json!({ "name": "Anna" }));
    party.order("yellow", json!({ "type": "leave" }));
    assert_eq!(party.by(&server).join(json!({ "name": "Ana" }))["view"]["host"], "yellow");
}

fn a_join_that_is_repeated_after_its_seat_is_lost_takes_no_other(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::create(&server, json!({}));
    let keyed = server.with("idempotency-key", "0123456789abcdef");
    let join = || keyed.post(&party.path("/join"), json!({ "name": "Ana" }));
    join().ok();
    party.order("host", json!({ "type": "reissue", "colour": "yellow" }));
    join().is(409, "key-reused");
    assert_eq!(party.events("joined").len(), 1);
}

fn a_game_is_told_with_the_present_names_and_recorded_with_the_first(store: &Store) {
    let mut server = Server::start(store, &["--bot-pace-ms", "10000"]);
    let mut party = Party::seated(&server, json!({}));
    let status = |party: &Party| text(&party.get("?lang=en").ok()["scene"]["view"]["status"]);
    party.command("yellow", json!({ "type": "rename", "name": " " })).is(422, "invalid");
    party.order("yellow", json!({ "type": "rename", "name": "Anita" }));
    assert!(status(&party).starts_with("Anita"));

    party.order("yellow", json!({ "type": "pause" }));
    party.order("yellow", json!({ "type": "leave" }));
    party.join(json!({ "name": "Ciro" }));
    server.restart();
    assert!(status(&party).starts_with("Ciro"));
    assert!(party.get("/record").text.contains(r#""name":"Ana""#));
}

fn a_rematch_waits_for_someone_who_is_away_but_looking_on(store: &Store) {
    let server = Server::start(store, &["--bot-pace-ms", "10000"]);
    let party = Party::seated(&server, json!({}));
    let mut socket = party.socket();
    socket.send(json!({ "type": "auth", "tokens": [party.tokens["red"]] }));
    party.wait_until(|view| view["presence"]["present"] == json!(["red"]));
    party.order("host", json!({ "type": "stand-in", "colour": "red" }));
    party.order("host", json!({ "type": "abandon" }));
    assert_eq!(party.order("yellow", json!({ "type": "rematch" }))["status"], "over");
    assert_eq!(party.order("red", json!({ "type": "rematch" }))["status"], "playing");
}

fn a_reissued_link_replaces_the_old_one(store: &Store) {
    let server = Server::start(store, &[]);
    let mut party = Party::seated(&server, json!({}));
    let mut socket = party.socket();
    socket.send(json!({ "type": "auth", "tokens": [party.tokens["yellow"]] }));
    assert_eq!(socket.next_of("you")["standings"][0]["colour"], "yellow");

    party.command("red", json!({ "type": "reissue", "colour": "yellow" })).is(403, "not-host");
    let done = party.command("host", json!({ "type": "reissue", "colour": "yellow" })).ok();
    assert!(text(&done["return_link"]).ends_with(&text(&done["token"])));
    assert_eq!(socket.next_of("you")["standings"][0]["colour"], Value::Null);
    party.step(&done["view"]).is(401, "wrong-token");
    party.tokens.insert("yellow".into(), text(&done["token"]));
    party.step(&done["view"]).ok();
}

fn the_host_can_turn_chat_off(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({}));
    let hello = json!({ "type": "chat", "text": "¡Hola,\n'todos'; --\u{0}!" });
    party.order("red", hello.clone());
    server.post(&party.path("/commands"), hello.clone()).is(401, "no-token");
    party.order("host", json!({ "type": "settings", "chat": false }));
    party.command("red", hello).is(403, "chat-off");

    let chat = party.get("/chat?lang=en").ok();
    assert_eq!(chat["events"].as_array().unwrap().len(), 1);
    assert_eq!(chat["events"][0]["lines"][0]["text"], "Bea: ¡Hola, 'todos'; --\u{fffd}!");
}

fn a_pause_stops_people_bots_and_the_clock(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({ "clock_seconds": 3600 }));
    let view = party.order("red", json!({ "type": "pause" }));
    assert_eq!((&view["status"], &view["deadline"]), (&json!("paused"), &Value::Null));
    assert_eq!(party.order("yellow", json!({ "type": "pause" }))["seq"], view["seq"]);
    party.step(&view).is(409, "paused");

    party.order("host", json!({ "type": "stand-in", "colour": "yellow" }));
    assert_eq!(store.sql("SELECT count(due) FROM tables"), "0");
    let resumed = party.order("red", json!({ "type": "resume" }))["seq"].as_u64();
    party.wait_until(|view| view["state"]["player"] == "red" && view["deadline"].is_u64());
    assert!(party.events("entry")[0]["seq"].as_u64() > resumed);
}

fn a_seat_that_is_left_goes_to_a_bot_and_then_to_whoever_joins(store: &Store) {
    let server = Server::start(store, &[]);
    let mut party = Party::seated(&server, json!({}));
    party.order("yellow", json!({ "type": "leave" }));
    party.command("yellow", json!({ "type": "back" })).is(401, "wrong-token");
    party.wait_until(|view| view["state"]["player"] == "red");

    assert_eq!(party.join(json!({ "name": "Ciro" }))["colour"], "yellow");
    party.step(&party.play_until(|view| view["state"]["player"] == "yellow")).ok();

    party.order("host", json!({ "type": "seat", "colour": "yellow", "role": "human" }));
    let view = party.order("red", json!({ "type": "leave" }));
    assert_eq!(view["status"], "over");
    assert!(Record::parse(&party.get("/record").text).unwrap().verify().is_ok());
}

fn a_rematch_keeps_rules_partners_and_a_running_total(store: &Store) {
    let mut server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({}));
    let rematch = json!({ "type": "rematch" });
    party.command("red", rematch.clone()).is(409, "not-over");
    let first = party.play_out();
    let view = party.order("red", rematch.clone());
    assert_eq!((&view["status"], &seat(&view, "red")["ready"]), (&json!("over"), &json!(true)));
    let view = party.order("yellow", rematch);
    assert_eq!((&view["status"], &view["games"]), (&json!("playing"), &json!(2)));
    let second = party.play_out();

    let chips = |view: &Value| view["state"]["chips"]["red"].as_i64().unwrap();
    assert_ne!(chips(&first), 0);
    assert_eq!(seat(&second, "red")["total"], chips(&first) + chips(&second));
    assert_eq!(seat(&second, "yellow")["total"], -chips(&first) - chips(&second));
    server.restart();
    assert_eq!(party.view(), second);

    let [one, two] =
        [1, 2].map(|game| Record::parse(&party.get(&format!("/record?game={game}")).text).unwrap());
    assert_eq!((&one.setup.rules, &one.setup.players), (&two.setup.rules, &two.setup.players));
    assert_ne!(one.setup.dice, two.setup.dice);
    party.get("/record?game=3").is(404, "no-game");
}
