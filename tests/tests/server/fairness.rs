//! One client cannot spoil the server for the others, and a school behind one address gets in.

use cubilete_tests::api::{Api, eventually, number, text};
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::party::{Party, is_over};

fn limited(store: &Store, flags: &[&str]) -> Server {
    let flags = [flags, &["--trusted-proxy", "127.0.0.1"]].concat();
    Server::start_with(store, &flags, &[("CUBILETE_NO_RATE_LIMIT", "0")])
}

fn from(server: &Server, address: &str) -> Api {
    server.with("x-forwarded-for", address)
}

fn bots(pace_ms: u32) -> Value {
    json!({ "game": "parchis", "seats": { "yellow": "random", "red": "random" }, "pace_ms": pace_ms })
}

#[test]
fn one_client_holds_a_quarter_of_the_bot_tables_at_most() {
    let store = Store::sqlite();
    let server = limited(&store, &[]);
    let greedy = from(&server, "192.0.2.1");
    let mut held: Vec<_> = (0..16).map(|_| Party::create(&greedy, bots(10_000))).collect();
    greedy.post("tables", bots(10_000)).is(429, "rate-limited");
    // Nor by sitting down, and then asking for a stand-in.
    let seats = json!({ "seats": { "yellow": "human", "red": "casual" } });
    let stand_in = json!({ "type": "stand-in", "colour": "yellow" });
    Party::seated(&greedy, seats).command("host", stand_in).is(429, "rate-limited");
    assert_eq!(server.metric(r#"refusals_total{limit="bot-tables-per-client"}"#), 2);
    assert_eq!(server.log().matches("--bot-tables-per-client client=192.0.2.1").count(), 1);

    Party::create(&from(&server, "192.0.2.2"), bots(10_000));
    held.pop().unwrap().order("host", json!({ "type": "abandon" }));
    Party::create(&greedy, bots(10_000));
}

#[test]
fn a_game_that_no_person_plays_is_given_up_at_its_limit() {
    let store = Store::sqlite();
    let server = Server::start(&store, &["--max-bot-actions", "60"]);
    let party = Party::create(&server, bots(0));
    party.wait_until(is_over);
    let record = party.get("/record").text;
    assert!(record.contains("abandoned"));
    assert_eq!(record.matches(r#""by""#).count(), 60);

    let seats = json!({ "seats": { "yellow": "human", "red": "casual" } });
    let view =
        Party::seated(&server, seats).play_until(|it| is_over(it) || number(&it["seq"]) > 120);
    assert_eq!(view["status"], "playing");
}

#[test]
fn a_client_whose_bots_have_written_their_share_slows_only_its_games_of_bots() {
    let store = Store::sqlite();
    let server = limited(&store, &["--bot-actions-per-hour", "30"]);
    let greedy = from(&server, "192.0.2.1");
    let alone = Party::create(&greedy, bots(0));
    eventually("its bots are held back", || {
        server.log().contains("--bot-actions-per-hour").then_some(())
    });
    let seats = json!({ "seats": { "yellow": "human", "red": "casual" } });
    Party::seated(&greedy, seats).play_until(|view| number(&view["seq"]) > 80);
    Party::create(&from(&server, "192.0.2.2"), bots(0)).wait_until(|it| number(&it["seq"]) > 30);
    assert!((30..35).contains(&alone.events("entry").len()));
}

#[test]
fn a_school_behind_one_address_plays_with_the_default_limits() {
    const PUPILS: usize = 120;
    let store = Store::sqlite();
    let server = limited(&store, &[]);
    let seats = json!({ "hints": true, "seats": { "yellow": "human", "red": "casual" } });
    let mut sockets = Vec::new();
    for pupil in 0..PUPILS {
        let party = Party::seated(&server, seats.clone());
        server.get(&format!("codes/{pupil}")).is(404, "no-code");
        server.get(&format!("codes/{}", text(&party.view()["code"]["digits"]))).ok();
        // A browser keeps a few connections beside its socket.
        sockets.extend([(); 4].map(|()| party.socket()));
        party.order("yellow", json!({ "type": "chat", "text": "Hola" }));
        let view = party.wait_until(|view| view["state"]["player"] == "yellow");
        party.as_("yellow").get(&party.path("/hints")).ok();
        party.step(&view).ok();
        party.order("host", json!({ "type": "abandon" }));
        party.get("/review").ok();
    }
    assert!(!server.get("/metrics").text.contains("refusals_total{"));
}
