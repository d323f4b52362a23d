//! The WebSocket.

use cubilete_tests::api::{eventually, number, text};
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::party::{Party, is_over};

on_both_stores!(
    a_socket_gives_everything_after_a_seq_and_then_live,
    presence_shows_seats_and_spectators
);

/// The events among some messages, as the log has them.
pub fn events(messages: Vec<Value>) -> impl Iterator<Item = Value> {
    messages.into_iter().filter_map(|mut message| {
        (message.as_object_mut()?.remove("type")? == "event").then_some(message)
    })
}

fn a_socket_gives_everything_after_a_seq_and_then_live(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({}));
    party.play_until(|view| number(&view["seq"]) >= 60);
    // Events 1 to 3 are one commit.
    let mut plain = server.socket(&party.path("/ws?after=2")).unwrap();
    let mut in_words = server.socket(&party.path("/ws?after=50&lang=es")).unwrap();
    let end = party.play_out();

    let messages = plain.through(|message| is_over(&message["view"]));
    assert_eq!(messages.last().unwrap()["view"]["state"], end["state"]);
    assert_eq!(events(messages).collect::<Vec<_>>(), party.log()[2..]);

    let messages = in_words.through(|message| is_over(&message["view"]));
    assert_eq!(messages.last().unwrap()["view"]["scene"]["shape"]["ring"], 68);
    let roll = events(messages).find(|logged| logged["event"]["entry"]["roll"].is_array()).unwrap();
    assert_eq!(roll["lines"][0]["cue"]["dice"], roll["event"]["entry"]["roll"]);
    assert!(text(&roll["lines"][0]["text"]).contains("saca"));

    let mut ahead = server.socket(&party.path("/ws?after=99999")).unwrap();
    assert_eq!(ahead.next_of("problem")["problem"]["code"], "stale");
    assert_eq!(server.socket("tables/000000000000/ws").err(), Some(404));
}

fn presence_shows_seats_and_spectators(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({}));
    let seq = party.view()["seq"].clone();
    let (mut spectator, mut phone) = (party.socket(), party.socket());
    phone.send(json!({ "type": "auth", "tokens": [party.tokens["red"], "nonsense", party.tokens["yellow"]] }));
    let colours: Vec<Value> = phone.next_of("you")["standings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|you| you["colour"].clone())
        .collect();
    assert_eq!(colours, [json!("red"), Value::Null, json!("yellow")]);
    spectator.through(|message| {
        message["presence"] == json!({ "present": ["yellow", "red"], "spectators": 1 })
    });

    drop(phone);
    spectator.through(|message| message["presence"] == json!({ "present": [], "spectators": 1 }));
    assert_eq!(party.view()["seq"], seq);
}

#[test]
fn a_socket_is_opened_only_by_our_own_pages_or_by_programs() {
    let store = Store::sqlite();
    let server = Server::start(
        &store,
        &["--public-url", "https://parchis.example", "--allow-origin", "https://club.example"],
    );
    let path = Party::create(&server, json!({})).path("/ws");
    let status = |origin: &str| server.with("origin", origin).socket(&path).err();
    for ours in
        ["https://parchis.example", "https://club.example", &format!("http://{}", server.address())]
    {
        assert_eq!(status(ours), None, "{ours}");
    }
    for other in [
        "https://other.example",
        "http://parchis.example",
        "https://parchis.example.other.example",
        "null",
    ] {
        assert_eq!(status(other), Some(403), "{other}");
    }
}

#[test]
fn a_bad_message_is_refused_and_a_large_one_ends_the_socket() {
    let store = Store::sqlite();
    let server = Server::start(&store, &["--max-message", "200"]);
    let mut socket = Party::create(&server, json!({})).socket();
    socket.send("{");
    assert_eq!(socket.next_of("problem")["problem"]["code"], "malformed");
    socket.send(json!({ "type": "auth", "tokens": vec!["a"; 10] }));
    assert_eq!(socket.next_of("problem")["problem"]["code"], "invalid");
    socket.send("x".repeat(201));
    assert_eq!(socket.next_of("problem")["problem"]["code"], "too-large");
    assert_eq!((socket.read(), socket.close_code), (None, Some(1009)));
}

#[test]
fn a_socket_that_does_not_read_is_dropped_and_delays_nobody() {
    let store = Store::sqlite();
    let server = Server::start(&store, &["--client-timeout", "2"]);
    // A connection that is kept would time out as quickly.
    let api = server.with("connection", "close");
    let party = Party::seated(&api, json!({}));
    let _deaf = server.socket(&party.path("/ws?lang=en")).unwrap();
    party.play_out();
    eventually("the socket is dropped", || {
        (api.metric("sockets_dropped_total") == 1).then_some(())
    });
    party.wait_until(|view| view["presence"]["spectators"] == 0);
}
