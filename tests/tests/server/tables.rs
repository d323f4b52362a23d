//! Making tables, finding them and sitting down.

use cubilete_tests::api::{eventually, text};
use cubilete_tests::server::{Server, Store};
use serde_json::json;

use crate::party::{Party, seat};

on_both_stores!(
    play_begins_when_every_human_seat_is_taken,
    links_begin_with_the_public_url,
    only_public_tables_with_a_free_seat_are_listed,
    a_code_leads_to_its_table_until_it_expires,
    a_repeated_create_join_or_command_acts_once,
    racing_for_the_last_seat_seats_one,
);

fn play_begins_when_every_human_seat_is_taken(store: &Store) {
    let server = Server::start(store, &[]);
    let mut party = Party::create(&server, json!({}));
    let view = party.view();
    assert_eq!((&view["status"], &view["state"]), (&json!("waiting"), &json!(null)));

    assert_eq!(
        party.join(json!({ "name": " Ana ", "colour": "red" }))["view"]["status"],
        "waiting"
    );
    party.act("red", &view["seq"], "roll").is(409, "not-started");
    let join = |request| server.post(&party.path("/join"), request);
    join(json!({ "name": "Bea", "colour": "red" })).is(409, "seat-taken");
    join(json!({ "name": "Bea", "colour": "pink" })).is(422, "invalid");

    assert_eq!(join(json!({ "name": "<b>Bea\u{1b}" })).ok()["colour"], "yellow");
    join(json!({ "name": "Ciro" })).is(409, "table-full");
    let view = party.view();
    assert_eq!((&view["status"], &view["state"]["expects"]), (&json!("playing"), &json!("roll")));
    assert_eq!(
        (&seat(&view, "red")["name"], &seat(&view, "yellow")["name"]),
        (&json!("Ana"), &json!("<b>Bea\u{fffd}"))
    );
}

fn links_begin_with_the_public_url(store: &Store) {
    let server =
        Server::start_with(store, &[], &[("CUBILETE_PUBLIC_URL", "https://parchis.example/")]);
    let mut party = Party::create(&server, json!({}));
    let joined = party.join(json!({ "name": "Ana" }));
    let link = format!("https://parchis.example/t/{}", party.id);
    assert_eq!(joined["view"]["link"], link);
    assert_eq!(joined["return_link"], format!("{link}#token={}", text(&joined["token"])));
    assert_eq!(
        party.as_("yellow").get(&party.path("/me")).ok(),
        json!({ "colour": "yellow", "host": false })
    );
}

fn only_public_tables_with_a_free_seat_are_listed(store: &Store) {
    let server = Server::start(store, &[]);
    Party::create(&server, json!({}));
    Party::seated(&server, json!({ "public": true }));
    let open = Party::create(&server, json!({ "public": true, "rules": { "preset": "abuela" } }));
    let listed = server.get("tables").ok();
    assert_eq!(listed.as_array().unwrap().len(), 1);
    assert_eq!((&listed[0]["id"], &listed[0]["preset"]), (&json!(open.id), &json!("abuela")));

    open.order("host", json!({ "type": "settings", "public": false }));
    assert_eq!(server.get("tables").ok(), json!([]));
}

fn a_code_leads_to_its_table_until_it_expires(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::create(&server, json!({}));
    let old = text(&party.view()["code"]["digits"]);
    assert_eq!(server.get(&format!("codes/{}%20{}", &old[..4], &old[4..])).ok()["id"], party.id);
    let new = text(&party.order("host", json!({ "type": "new-code" }))["code"]["digits"]);
    assert_eq!(server.get(&format!("codes/{new}")).ok()["id"], party.id);
    server.get(&format!("codes/{old}")).is(404, "no-code");
    drop(server);

    let server = Server::start(store, &["--code-seconds", "1"]);
    let party = Party::create(&server, json!({}));
    let path = format!("codes/{}", text(&party.view()["code"]["digits"]));
    eventually("the code expires", || (server.get(&path).status == 404).then_some(()));
    assert_eq!(party.view()["status"], "waiting");
}

fn a_repeated_create_join_or_command_acts_once(store: &Store) {
    let mut server = Server::start(store, &[]);
    let keyed = server.with("idempotency-key", "0123456789abcdef");
    let mut copies: Vec<Party> = std::thread::scope(|scope| {
        let tries: Vec<_> =
            (0..8).map(|_| scope.spawn(|| Party::create(&keyed, json!({})))).collect();
        tries.into_iter().map(|party| party.join().unwrap()).collect()
    });
    let mut party = copies.pop().unwrap();
    assert!(copies.iter().all(|copy| (&copy.id, &copy.tokens) == (&party.id, &party.tokens)));
    let first = party.join(json!({ "name": "Ana", "entropy": "a" }));
    let chat = json!({ "type": "chat", "text": "Hola" });
    party.order("yellow", chat.clone());
    let reissue = json!({ "type": "reissue", "colour": "yellow" });
    let seq = party.view()["seq"].clone();

    server.restart();
    assert_eq!(Party::create(&keyed, json!({})).id, party.id);
    assert_eq!(party.join(json!({ "name": "Ana", "entropy": "a" }))["token"], first["token"]);
    assert_eq!(party.order("yellow", chat)["seq"], seq);
    assert_eq!(store.sql("SELECT count(*) FROM tables"), "1");
    assert_eq!(party.command("host", reissue.clone()).ok(), party.command("host", reissue).ok());

    keyed.post("tables", json!({ "game": "duodecim" })).is(409, "key-reused");
    party.command("host", json!({ "type": "pause" })).is(409, "key-reused");
    server
        .with("idempotency-key", "short")
        .post("tables", json!({ "game": "duodecim" }))
        .is(422, "invalid");
}

fn racing_for_the_last_seat_seats_one(store: &Store) {
    let server = Server::start(store, &[]);
    let mut party = Party::create(&server, json!({}));
    party.join(json!({ "name": "Ana" }));
    let statuses = crate::play::race(16, |_| {
        party.api.post(&party.path("/join"), json!({ "name": "Bea" })).status
    });
    assert_eq!(statuses, [(200, 1), (409, 15)].into());
    assert_eq!(party.events("started").len(), 1);
}

#[test]
fn a_table_that_cannot_be_is_refused_with_the_cause_in_the_askers_language() {
    let store = Store::sqlite();
    let server = Server::start(&store, &[]);
    let refusal = |request| server.post("tables", request).is(422, "invalid");
    assert!(
        refusal(json!({ "game": "parchis", "rules": { "goal_bonce": true } }))
            .contains("goal_bounce")
    );
    assert!(refusal(json!({ "game": "parchis", "seats": { "red": "human" } })).contains("not 1"));
    assert!(
        refusal(json!({ "game": "parchis", "seats": { "red": "human", "blue": "exec:true" } }))
            .contains("programs")
    );
    assert!(refusal(json!({ "game": "duodecim", "motto": "brief" })).contains("36"));
    assert!(refusal(json!({ "game": "parchis", "pace_ms": 10_001 })).contains("pace_ms"));
    assert_eq!(store.sql("SELECT count(*) FROM log"), "0");

    let missing = "tables/000000000000";
    assert!(
        server
            .with("accept-language", "de, es-ES;q=0.8")
            .get(missing)
            .is(404, "no-table")
            .contains("no existe")
    );
    assert!(server.get(&format!("{missing}?lang=fr")).is(404, "no-table").contains("n’existe pas"));
}
