//! People who close the page. What follows from an absence is tested in the service; here it is
//! how a server finds out.

use cubilete_tests::api::Socket;
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::cluster::two_servers;
use crate::party::{Party, now, seat};

on_both_stores!(
    an_absent_host_holds_up_neither_the_start_nor_the_rematch,
    the_last_awaited_player_disconnects_and_the_rematch_begins,
    when_every_clock_has_run_out_the_game_pauses,
);

/// Ana, who is yellow and the host, and Bea, who is red.
fn ana_and_bea(server: &Server, request: Value) -> Party {
    let party = Party::create(server, request);
    let mut hosted = party.by(&party.as_("host"));
    hosted.join(json!({ "name": "Ana" }));
    hosted.api = party.api;
    hosted.join(json!({ "name": "Bea" }));
    hosted
}

fn connect(party: &Party, who: &str) -> Socket {
    let mut socket = party.socket();
    socket.send(json!({ "type": "auth", "tokens": [party.tokens[who]] }));
    socket.next_of("you");
    socket
}

fn lists(commands: &Value, kind: &str) -> bool {
    commands.as_array().is_some_and(|all| all.iter().any(|it| it["type"] == kind))
}

fn an_absent_host_holds_up_neither_the_start_nor_the_rematch(store: &Store) {
    let server = Server::start(store, &["--absent-seconds", "1", "--bot-pace-ms", "10000"]);
    let party = ana_and_bea(&server, json!({ "wait_for_host": true }));
    let (ana, mut bea) = (connect(&party, "yellow"), connect(&party, "red"));
    party.command("red", json!({ "type": "start" })).is(403, "not-host");

    let closed = now();
    drop(ana);
    bea.through(|message| lists(&message["commands"][0], "start"));
    assert!(now() >= closed + 1000);
    assert!(lists(&party.as_("red").get(&party.path("/commands")).ok(), "start"));
    let view = party.order("red", json!({ "type": "start" }));
    assert_eq!(
        (&view["status"], &seat(&view, "yellow")["away"]),
        (&json!("playing"), &json!(true))
    );

    let ana = connect(&party, "yellow");
    party.order("yellow", json!({ "type": "back" }));
    party.command("red", json!({ "type": "stand-in", "colour": "yellow" })).is(403, "not-host");
    let view = party.order("red", json!({ "type": "resign" }));
    assert_eq!(
        (&view["status"], &view["state"]["finished"]),
        (&json!("over"), &json!([["yellow"]]))
    );
    assert_eq!(
        party.order("red", json!({ "type": "rematch" }))["presence"]["awaited"],
        json!(["yellow"])
    );
    drop(ana);
    bea.through(|message| message["view"]["games"] == 2);
    assert_eq!(party.view()["host"], "yellow");
}

fn the_last_awaited_player_disconnects_and_the_rematch_begins(store: &Store) {
    let server = Server::start(store, &["--bot-pace-ms", "10000"]);
    let party = ana_and_bea(&server, json!({}));
    let (mut ana, bea) = (connect(&party, "yellow"), connect(&party, "red"));
    party.order("yellow", json!({ "type": "stand-in", "colour": "red" }));
    party.order("yellow", json!({ "type": "abandon" }));
    assert_eq!(party.order("yellow", json!({ "type": "rematch" }))["status"], "over");
    drop(bea);
    ana.through(|message| message["view"]["games"] == 2);
}

fn when_every_clock_has_run_out_the_game_pauses(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({ "clock_seconds": 1 }));
    let view = party.wait_until(|view| view["status"] != "playing");
    assert_eq!((&view["status"], party.events("away").len()), (&json!("paused"), 2));
    let header: Value =
        serde_json::from_str(party.get("/record").text.lines().next().unwrap()).unwrap();
    assert_eq!(header["stand_in"].as_array().unwrap().len(), party.events("entry").len());
}

#[test]
fn requests_to_one_server_keep_a_person_present_on_another() {
    let store = Store::postgres();
    let [first, second] = two_servers(&store, &["--absent-seconds", "2"]);
    let party = ana_and_bea(&first, json!({}));
    let there = party.by(&second);
    let absent = |view: &Value| view["presence"]["absent"].clone();
    there.wait_until(|view| absent(view) == json!(["yellow", "red"]));

    there.wait_until(|view| {
        party.as_("red").get(&party.path("")).ok();
        absent(view) == json!(["yellow"])
    });
    let socket = connect(&party, "red");
    there.wait_until(|view| {
        view["presence"]["present"] == json!(["red"]) && absent(view) == json!(["yellow"])
    });
    there.order("red", json!({ "type": "stand-in", "colour": "yellow" }));
    let closed = now();
    drop(socket);
    there.wait_until(|view| absent(view) == json!(["yellow", "red"]));
    assert!(now() >= closed + 2000);
}
