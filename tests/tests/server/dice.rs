//! The commitment, the entropy and the reveal, and what is kept secret until then.

use cubilete_table::Seed;
use cubilete_tests::Home;
use cubilete_tests::api::text;
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::party::Party;

on_both_stores!(
    every_roll_follows_from_a_seed_that_was_committed_to_before_the_entropy,
    no_seed_or_token_gets_out,
);

/// What a client does with the commitment and the entropy that it kept.
fn check(party: &Party, commitment: &Value, entropy: [&str; 2]) {
    let view = party.view();
    let seed: Seed = text(&view["dice"]["seed"]).parse().unwrap();
    assert_eq!(seed.commitment().to_string(), text(commitment));
    let key = seed.mixed_with(&entropy.map(str::to_owned));
    let entries = party
        .events("entry")
        .into_iter()
        .filter(|logged| logged["seq"].as_u64() > view["started_seq"].as_u64());
    let rolls: Vec<Value> =
        entries.filter_map(|logged| logged["event"]["entry"].get("roll").cloned()).collect();
    assert!(rolls.len() >= 2);
    assert_eq!(rolls, (0..rolls.len()).map(|n| json!(key.roll(n as u64, 1))).collect::<Vec<_>>());
}

fn verify(record: &str) -> Option<i32> {
    let home = Home::default();
    std::fs::write(home.path().join("game.jsonl"), record).unwrap();
    home.run(&["verify", "game.jsonl"], "").status
}

fn every_roll_follows_from_a_seed_that_was_committed_to_before_the_entropy(store: &Store) {
    let server = Server::start(store, &[]);
    let mut party = Party::create(&server, json!({}));
    let first = party.view()["commitment"].take();
    party.join(json!({ "name": "Ana", "entropy": "uno", "commitment": first }));
    assert_eq!(
        party.join(json!({ "name": "Bea", "entropy": "dos" }))["view"]["commitment"],
        Value::Null
    );
    party.command("red", json!({ "type": "entropy", "entropy": "late" })).is(409, "entropy-closed");
    party.step(&party.view()).ok();
    assert_eq!(verify(&party.get("/record").text), Some(1));

    let second = party.play_out()["commitment"].take();
    check(&party, &first, ["uno", "dos"]);
    assert_eq!(verify(&party.get("/record").text), Some(0));

    assert_ne!(first, second);
    party
        .command("red", json!({ "type": "rematch", "entropy": "old", "commitment": first }))
        .is(409, "entropy-closed");
    party.order("red", json!({ "type": "rematch", "entropy": "tres", "commitment": second }));
    party.order("yellow", json!({ "type": "rematch", "entropy": "cuatro", "commitment": second }));
    party.play_until(|view| view["state"]["expects"] == "move");
    party.order("host", json!({ "type": "abandon" }));
    check(&party, &second, ["tres", "cuatro"]);
}

fn no_seed_or_token_gets_out(store: &Store) {
    let server = Server::start_with(store, &[], &[("RUST_LOG", "trace")]);
    let party = Party::seated(&server, json!({ "public": true, "hints": true }));
    let mut socket = server.socket(&party.path("/ws?lang=en")).unwrap();
    socket.send(json!({ "type": "auth", "tokens": party.tokens.values().collect::<Vec<_>>() }));
    let mut seen = json!(socket.through(|message| message["type"] == "you")).to_string();
    seen += &party.play_until(|view| view["state"]["expects"] == "move").to_string();
    for route in [
        "",
        "?lang=es",
        "/log",
        "/log?lang=en",
        "/record",
        "/me",
        "/hints",
        "/replay",
        "/review",
        "/rules",
    ] {
        seen += &format!("{:?}", party.as_("yellow").get(&party.path(route)));
    }
    socket.send(json!({ "type": "ping" }));
    seen += &json!(socket.through(|message| message["type"] == "pong")).to_string();
    seen += &(server.get("/metrics").text + &server.get("tables").text + &server.log());
    assert!(seen.contains("served"));

    let seed = text(&party.order("host", json!({ "type": "abandon" }))["dice"]["seed"]);
    let stored = store.sql("SELECT events FROM log");
    assert!(stored.contains(&seed) && !seen.contains(&seed));
    for token in party.tokens.values() {
        assert!(token.len() >= 32 && !seen.contains(token) && !stored.contains(token));
    }
    // The next game's seed stays secret when this one's is told.
    let next = stored.rsplit(r#""seed":""#).next().unwrap()[..64].to_owned();
    assert_eq!(next.parse::<Seed>().unwrap().commitment().to_string(), party.view()["commitment"]);
    assert!(
        !(party.get("/log").text + &party.get("").text + &party.get("/record").text)
            .contains(&next)
    );
}
