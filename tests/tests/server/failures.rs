//! A store that fails, a log that is damaged, and time off.

use cubilete_tests::api::{Api, eventually, number};
use cubilete_tests::server::{Server, Store};
use serde_json::json;

use crate::party::{Party, now, seat};

on_both_stores!(
    nothing_is_shown_before_it_is_committed_and_a_retry_acts_once,
    the_server_and_its_bots_recover_when_the_store_does,
    downtime_runs_out_no_clock,
    a_table_that_cannot_be_read_fails_alone,
    a_server_that_is_asked_to_stop_says_goodbye,
);

fn nothing_is_shown_before_it_is_committed_and_a_retry_acts_once(store: &Store) {
    let party = Party::seated(&Server::start(store, &[]), json!({}));
    let server = Server::start(store, &["--store-timeout", "3"]);
    let party = party.by(&server);
    let (view, mut socket) = (party.wait_until(|_| true), party.socket());
    store.with_writes_held(|| {
        let refused = party.step(&view);
        refused.is(503, "store-down");
        assert!(refused.headers.contains_key("retry-after"));
        assert_eq!(party.wait_until(|_| true)["seq"], view["seq"]);
        socket.send(json!({ "type": "ping" }));
        assert!(
            socket
                .through(|message| message["type"] == "pong")
                .iter()
                .all(|message| message["type"] != "event")
        );
    });

    // PostgreSQL may yet commit the first try, whose client is long gone.
    let status = eventually("the retry is answered", || {
        Some(party.step(&view).status).filter(|&status| status != 503)
    });
    assert!([200, 409].contains(&status));
    assert_eq!(number(&socket.next_of("event")["seq"]), number(&view["seq"]) + 1);
    assert_eq!(party.events("entry").len(), 1);
}

fn the_server_and_its_bots_recover_when_the_store_does(store: &Store) {
    let server = Server::start(store, &[]);
    let bots = Party::create(
        &server,
        json!({ "seats": { "yellow": "casual", "red": "casual" }, "pace_ms": 300 }),
    );
    let people = Party::seated(&server, json!({ "clock_seconds": 3600 }));
    let view = people.view();

    store.sql("ALTER TABLE log RENAME TO elsewhere");
    let broke_by = now();
    people.step(&view).is(503, "store-down");
    server.post("tables", json!({ "game": "parchis" })).is(503, "store-down");
    eventually("the bots meet the failure", || (bots.get("").status == 503).then_some(()));
    assert_eq!(server.get("/healthz").status, 200);
    store.sql("ALTER TABLE elsewhere RENAME TO log");

    let seq = number(&bots.wait_until(|_| true)["seq"]);
    bots.wait_until(|view| number(&view["seq"]) > seq);
    people.wait_until(|view| number(&view["deadline"]) >= broke_by + 3_600_000);
    people.step(&view).ok();
    assert_eq!(store.sql("SELECT count(*) FROM tables"), "2");
    assert!(server.metric("store_failures_total") >= 3);
}

fn downtime_runs_out_no_clock(store: &Store) {
    let mut server = Server::start(store, &[]);
    // Longer than a timer is set for, so that it is the store that wakes the table.
    let party = Party::seated(&server, json!({ "clock_seconds": 16, "pace_ms": 10_000 }));
    server.kill();
    store.sql("UPDATE log SET at = at - 86400000");
    store.sql("UPDATE tables SET due = due - 86400000");

    let restarted = now();
    server.restart();
    eventually("the table wakes with nobody asking", || {
        (store.sql("SELECT count(*) FROM log") != "3").then_some(())
    });
    assert_eq!(seat(&party.view(), "yellow")["away"], true);
    assert!(number(&party.events("away")[0]["at"]) >= restarted + 16_000);
}

fn a_table_that_cannot_be_read_fails_alone(store: &Store) {
    let damage = [
        "UPDATE log SET events = 'not JSON' WHERE seq = 4",
        "UPDATE log SET format = 2 WHERE seq = 4",
        "DELETE FROM log WHERE seq = 4",
        "UPDATE log SET events = replace(events, 'yellow', 'red') WHERE seq = 7",
        "UPDATE log SET events = replace(events, '\"seed\":\"', '\"seed\":\"x') WHERE seq = 1",
    ];
    let mut server = Server::start(store, &[]);
    let mut table_ids = "0".to_owned();
    let damaged = damage.map(|statement| {
        let party = Party::seated(&server, json!({}));
        party.step(&party.view()).ok();
        store.sql(&format!("{statement} AND table_id NOT IN ({table_ids})"));
        table_ids = store.sql("SELECT id FROM tables").replace('\n', ",");
        party
    });
    // They are due and listed too, and must not hold up the others.
    store.sql("UPDATE tables SET due = 1, listed = true");
    let sound = Party::create(
        &server,
        json!({ "seats": { "yellow": "casual", "red": "casual" }, "pace_ms": 100 }),
    );
    let open = Party::create(&server, json!({ "public": true }));

    server.restart();
    for party in &damaged {
        party.get("").is(503, "unreadable");
        assert!(server.log().contains(&party.id));
    }
    let seq = number(&sound.view()["seq"]);
    sound.wait_until(|view| number(&view["seq"]) > seq);
    assert_eq!(
        server
            .get("tables")
            .ok()
            .as_array()
            .unwrap()
            .iter()
            .map(|listed| &listed["id"])
            .collect::<Vec<_>>(),
        [&json!(open.id)]
    );
    assert_eq!(server.metric("tables_unreadable_total"), 5);
}

fn a_server_that_is_asked_to_stop_says_goodbye(store: &Store) {
    let mut server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({}));
    let (view, mut socket, api) = (party.view(), party.socket(), Api::clone(&server));
    std::thread::scope(|scope| {
        let (mut action, mut stop) = (None, None);
        store.with_writes_held(|| {
            action = Some(scope.spawn(|| party.step(&view)));
            eventually("the action is under way", || {
                (api.metric("appends_waiting") == 1).then_some(())
            });
            stop = Some(scope.spawn(|| server.terminate()));
            while socket.read().is_some() {}
            assert_eq!(socket.close_code, Some(1012));
        });
        action.unwrap().join().unwrap().ok();
        assert!(stop.unwrap().join().unwrap().success());
    });
    assert!(store.file().is_none_or(|file| !std::fs::exists(format!("{file}-wal")).unwrap()));
    server.restart();
    assert_eq!(party.events("entry").len(), 1);
}
