//! Limits, and bad input.

use std::io::{Read, Write};
use std::net::TcpStream;

use cubilete_tests::api::{Api, eventually, text};
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::party::Party;

on_both_stores!(
    bad_input_is_refused_and_changes_nothing,
    the_store_holds_only_so_many_tables_and_events
);

fn limited(store: &Store, flags: &[&str]) -> Server {
    Server::start_with(store, flags, &[("CUBILETE_NO_RATE_LIMIT", "0")])
}

fn bad_input_is_refused_and_changes_nothing(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({}));
    let (before, api) = (party.view(), party.as_("yellow"));
    let deep = format!(r#"{{"rules":{}}}"#, "[".repeat(5000));
    let bodies = [
        "",
        "{",
        "null",
        "[]",
        r#"[6,"roll"]"#,
        "{}",
        r#"{"seq":-1,"action":"roll"}"#,
        r#"{"seq":1e99,"action":7}"#,
        r#"{"type":"swap"}"#,
        r#"{"name":"\ud800"}"#,
        &deep,
    ];
    for path in [
        "tables".to_owned(),
        party.path("/join"),
        party.path("/actions"),
        party.path("/commands"),
        party.path("/ask"),
    ] {
        for body in bodies {
            let reply = api.send("POST", &path, body).unwrap();
            reply.is(reply.status, if reply.status == 400 { "malformed" } else { "invalid" });
        }
        api.with("content-type", "text/plain").post(&path, json!({})).is(415, "not-json");
    }
    for query in [
        "?lang=xx",
        "/log?after=-1",
        "/log?after=1&after=2",
        "/record?game=x",
        "/replay?action=%00",
        "/ws",
    ] {
        party.get(query).is(400, "malformed");
    }
    party.get(&format!("/log?after={}", u64::MAX)).is(409, "stale");
    for id in ["x", "%00", "%ff", "'%20OR%201=1--", "zzzzzzzzzzzz"] {
        server.get(&format!("tables/{id}")).is(404, "no-table");
        server.get(&format!("codes/{id}")).is(404, "no-code");
    }
    server.get("nothing/here").is(404, "no-route");
    server.send("PUT", "tables", "{}").unwrap().is(405, "wrong-method");
    assert_eq!(party.view(), before);
    assert!(!server.log().contains("panicked"));
}

fn the_store_holds_only_so_many_tables_and_events(store: &Store) {
    let mut server = Server::start(store, &["--max-tables", "2", "--max-events", "8"]);
    let party = Party::seated(&server, json!({}));
    Party::create(&server, json!({}));
    server.restart();
    server.post("tables", json!({ "game": "parchis" })).is(503, "server-full");

    party.order("red", json!({ "type": "chat", "text": "One more" }));
    party.order("red", json!({ "type": "pause" }));
    party.command("red", json!({ "type": "chat", "text": "Too many" })).is(409, "log-full");
    party.order("red", json!({ "type": "resume" }));
    party.step(&party.view()).ok();
    party.order("host", json!({ "type": "stand-in", "colour": "red" }));
}

/// The reply to a request that is sent as it stands, whole or not.
fn raw(api: &Api, request: &str) -> String {
    let mut stream = TcpStream::connect(api.address()).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    let mut reply = Vec::new();
    let _ = stream.read_to_end(&mut reply);
    String::from_utf8(reply).unwrap()
}

#[test]
fn bodies_names_and_chat_have_their_limits() {
    let store = Store::sqlite();
    let server =
        Server::start(&store, &["--max-body", "400", "--max-name", "5", "--max-chat", "7"]);
    let mut party = Party::create(&server, json!({}));
    for name in ["", "  ", "Begoña"] {
        assert!(
            server
                .post(&party.path("/join"), json!({ "name": name }))
                .is(422, "invalid")
                .contains("1 to 5")
        );
    }
    server
        .post(&party.path("/join"), json!({ "name": "Ana", "entropy": "e".repeat(257) }))
        .is(422, "invalid");
    party.join(json!({ "name": "Íñigo" }));
    party.order("yellow", json!({ "type": "chat", "text": "¡Ñam!!!" }));
    party.command("yellow", json!({ "type": "chat", "text": "¡Ñam!!!!" })).is(422, "invalid");

    let head = "POST /api/v1/tables HTTP/1.1\r\nhost: x\r\nconnection: close\r\ncontent-type: application/json\r\n";
    // Refused on its length alone, before any of it is sent.
    assert!(
        raw(&server, &format!("{head}content-length: 401\r\n\r\n")).starts_with("HTTP/1.1 413")
    );
    assert!(
        raw(
            &server,
            &format!("{head}transfer-encoding: chunked\r\n\r\n200\r\n{}\r\n", " ".repeat(512))
        )
        .starts_with("HTTP/1.1 413")
    );
    drop(server);

    let server = Server::start(&store, &["--client-timeout", "1"]);
    assert!(
        raw(&server, &format!("{head}content-length: 20\r\n\r\n{{")).starts_with("HTTP/1.1 408")
    );
    assert_eq!(raw(&server, head), "");
}

#[test]
fn each_client_has_its_rates() {
    let store = Store::sqlite();
    let server = limited(
        &store,
        &[
            "--tables-per-hour",
            "2",
            "--chats-per-minute",
            "1",
            "--reviews-per-hour",
            "1",
            "--hints-per-minute",
            "1",
        ],
    );
    let keyed = server.with("idempotency-key", "0123456789abcdef");
    let parties = [
        Party::create(&keyed, json!({})).by(&server),
        Party::create(&server, json!({ "hints": true })),
    ];
    let refused = server.post("tables", json!({ "game": "parchis" }));
    refused.is(429, "rate-limited");
    assert!(refused.headers["retry-after"].to_str().unwrap().parse::<u32>().unwrap() > 60);
    assert_eq!(Party::create(&keyed, json!({})).id, parties[0].id);

    let [first, second] = parties.map(|mut party| {
        party.join(json!({ "name": "Ana" }));
        party.join(json!({ "name": "Bea" }));
        party
    });
    let statuses = |send: &dyn Fn() -> u16| [send(), send()];
    assert_eq!(
        statuses(&|| first.command("red", json!({ "type": "chat", "text": "Hola" })).status),
        [200, 429]
    );
    assert_eq!(statuses(&|| second.as_("yellow").get(&second.path("/hints")).status), [200, 429]);
    let review = |party: &Party| {
        party.order("host", json!({ "type": "abandon" }));
        statuses(&|| party.get("/review").status)
    };
    assert_eq!([review(&first), review(&second)], [[200, 200], [429, 429]]);
    drop(server);

    let server = limited(&store, &["--requests-per-second", "1"]);
    (0..10).for_each(|_| assert_eq!(server.get("tables").status, 200));
    eventually("requests are refused", || (server.get("tables").status == 429).then_some(()));
    assert_eq!(server.get("/healthz").text, "ok");
}

#[test]
fn wrong_codes_are_limited_and_forwarded_addresses_count_only_from_a_proxy() {
    for (flags, neighbours_status) in [(&[][..], 429), (&["--trusted-proxy", "127.0.0.1"], 200)] {
        let store = Store::sqlite();
        let server = limited(&store, &[flags, &["--wrong-codes-per-hour", "3"]].concat());
        let right =
            format!("codes/{}", text(&Party::create(&server, json!({})).view()["code"]["digits"]));
        let guesser = server.with("x-forwarded-for", "192.0.2.1");
        (0..10).for_each(|_| assert_eq!(guesser.get(&right).status, 200));
        assert_eq!(
            [1, 2, 3, 4].map(|guess| guesser.get(&format!("codes/{guess}")).status),
            [404, 404, 404, 429]
        );
        guesser.get(&right).is(429, "rate-limited");
        server.with("x-forwarded-for", "192.0.2.2, 192.0.2.1").get(&right).is(429, "rate-limited");
        assert_eq!(
            server.with("x-forwarded-for", "192.0.2.2").get(&right).status,
            neighbours_status
        );
    }
}

#[test]
fn connections_are_limited_for_each_client_and_in_all() {
    for (flag, status) in [("--connections-per-client", 429), ("--max-connections", 503)] {
        let store = Store::sqlite();
        let server = limited(&store, &[flag, "4"]);
        let path = Party::create(&server, json!({})).path("/ws");
        let mut open = Vec::new();
        let refusal =
            (0..5).find_map(|_| server.socket(&path).map(|socket| open.push(socket)).err());
        assert_eq!(refusal, Some(status));
        assert!(!open.is_empty());
        drop(open);
        eventually("there is room again", || server.socket(&path).ok());
    }
}

#[test]
fn a_household_stays_below_the_default_limits() {
    let store = Store::sqlite();
    let server = limited(&store, &[]);
    // An evening's worth of setting up, all at once: four tables, and sixteen phones that each look and talk.
    let mut phones = Vec::new();
    for _ in 0..4 {
        let party = Party::seated(&server, json!({ "seats": null }));
        for colour in ["yellow", "blue", "red", "green"] {
            phones.push(party.socket());
            for route in ["?lang=es", "/rules", "/chat"] {
                party.get(route).ok();
            }
            party.order(colour, json!({ "type": "chat", "text": "Hola" }));
        }
        (0..25).fold(party.view(), |view: Value, _| party.step(&view).ok());
    }
    assert!(!server.get("/metrics").text.contains(r#"status="429""#));
}

#[test]
fn a_connection_outlives_a_refusal_whose_body_comes_late() {
    let store = Store::sqlite();
    let server = Server::start(&store, &[]);
    let party = Party::seated(&server, json!({}));
    let mut stream = TcpStream::connect(server.address()).unwrap();
    let path = party.path("/actions");
    write!(stream, "POST /api/v1/{path} HTTP/1.1\r\nhost: x\r\ncontent-length: 2\r\n\r\n").unwrap();
    // Time for the server to refuse early, if it would.
    party.view();
    write!(stream, "{{}}GET /healthz HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n").unwrap();
    let mut replies = String::new();
    stream.read_to_string(&mut replies).unwrap();
    assert!(replies.starts_with("HTTP/1.1 401") && replies.ends_with("ok"), "{replies}");
}
