//! Several servers on one PostgreSQL.

use std::time::Duration;

use cubilete_tests::api::{Api, eventually, number};
use cubilete_tests::postgres::Postgres;
use cubilete_tests::server::{Server, Store};
use serde_json::json;

use crate::crashes::play_through;
use crate::party::{Party, seat};
use crate::play::race;

pub fn two_servers(store: &Store, flags: &[&str]) -> [Server; 2] {
    // At one moment, so that both find the database empty.
    std::thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| Server::start(store, flags)))
            .map(|server| server.join().unwrap())
    })
}

#[test]
fn games_finish_though_a_server_is_killed_and_the_database_restarted() {
    let postgres = Postgres::start();
    let store = Store::on(&postgres);
    let [mut first, second] = two_servers(&store, &["--bot-pace-ms", "20", "--store-timeout", "5"]);
    let clients = [
        Api::at(&[first.address(), second.address()]),
        Api::at(&[second.address(), first.address()]),
    ];
    let restart_database = || {
        postgres.crash();
        second.get("/readyz").is(503, "store-down");
        postgres.resume();
    };
    play_through(clients.each_ref(), |play_goes_on| {
        play_goes_on();
        restart_database();
        play_goes_on();
        first.kill();
        play_goes_on();
        restart_database();
        play_goes_on();
    });
}

#[test]
fn the_first_action_after_a_quiet_restart_of_the_database_succeeds() {
    let postgres = Postgres::start();
    let store = Store::on(&postgres);
    let server = Server::start(&store, &[]);
    let party = Party::seated(&server, json!({}));
    postgres.crash();
    // Longer than the server trusts an idle connection.
    std::thread::sleep(Duration::from_millis(300));
    postgres.resume();
    eventually("the server is ready", || (server.get("/readyz").status == 200).then_some(()));
    party.step(&party.view()).ok();
}

#[test]
fn any_request_may_go_to_any_server() {
    let store = Store::postgres();
    let servers = two_servers(&store, &[]);
    let keyed = servers.each_ref().map(|server| server.with("idempotency-key", "0123456789abcdef"));
    let [mut party, mut copy] = keyed.map(|api| Party::create(&api, json!({})));
    assert_eq!(
        party.join(json!({ "name": "Ana" }))["token"],
        copy.join(json!({ "name": "Ana" }))["token"]
    );
    party = party.by(&servers[1]);
    party.join(json!({ "name": "Bea" }));

    let parties = servers.each_ref().map(|server| party.by(server));
    let mut view = party.view();
    for turn in 0..40 {
        let after = parties[turn % 2].step(&view).ok();
        view = parties[1 - turn % 2].view();
        assert_eq!((&view["seq"], &view["state"]), (&after["seq"], &after["state"]));
    }
}

#[test]
fn clients_racing_on_one_seq_through_two_servers_have_one_winner() {
    let store = Store::postgres();
    let servers = two_servers(&store, &[]);
    let party = Party::seated(&servers[0], json!({}));
    let parties = servers.each_ref().map(|server| party.by(server));
    let view = party.view();
    std::thread::scope(|scope| {
        let mut racing = None;
        // Both servers decide before either can append, so it is the key that settles it.
        store.with_writes_held(|| {
            racing =
                Some(scope.spawn(|| race(32, |client| parties[client % 2].step(&view).status)));
            eventually("both append", || {
                servers.iter().all(|server| server.metric("appends_waiting") == 1).then_some(())
            });
        });
        assert_eq!(racing.unwrap().join().unwrap(), [(200, 1), (409, 31)].into());
    });
    assert_eq!(servers.iter().map(|server| server.metric("races_lost_total")).sum::<u64>(), 1);

    // Chat that loses a race is not refused, but goes after the winner.
    let chat = |client: usize| {
        parties[client % 2].command("red", json!({ "type": "chat", "text": client.to_string() }))
    };
    assert_eq!(race(16, |client| chat(client).status), [(200, 16)].into());
    assert_eq!((party.events("entry").len(), party.events("chat").len()), (1, 16));
}

#[test]
fn bots_and_clocks_are_taken_over_when_their_server_dies() {
    let store = Store::postgres();
    let [mut first, second] = two_servers(&store, &[]);
    let bots = Party::create(
        &first,
        json!({ "seats": { "yellow": "casual", "red": "casual" }, "pace_ms": 200 }),
    );
    let timed = Party::seated(&first, json!({ "clock_seconds": 3, "pace_ms": 10_000 }));
    first.kill();

    eventually("the other server plays, with nobody asking", || {
        (second.metric("bot_actions_total") >= 3).then_some(())
    });
    assert!(number(&bots.by(&second).view()["seq"]) >= 7);
    timed.by(&second).wait_until(|view| seat(view, "yellow")["away"] == true);
}

#[test]
fn presence_is_shared_and_outlives_no_server() {
    let store = Store::postgres();
    let [mut first, second] = two_servers(&store, &[]);
    let party = Party::seated(&first, json!({}));
    let (mut player, mut spectator) = (party.socket(), party.by(&second).socket());
    player.send(json!({ "type": "auth", "tokens": [party.tokens["red"]] }));
    let both = json!({ "present": ["red"], "spectators": 1 });
    spectator.through(|message| message["presence"] == both);

    let third = Server::start(&store, &[]);
    party.by(&third).wait_until(|view| view["presence"] == both);
    first.kill();
    spectator.through(|message| message["presence"]["present"] == json!([]));
}

#[test]
fn every_server_shows_the_same_clock_after_one_restarts() {
    let store = Store::postgres();
    let [first, mut second] = two_servers(&store, &[]);
    let party = Party::seated(&first, json!({ "clock_seconds": 3600 }));
    let before = number(&party.view()["deadline"]);
    second.restart();
    eventually("both count from the restart", || {
        let [here, there] =
            [&first, &second].map(|server| number(&party.by(server).view()["deadline"]));
        (here == there && here > before).then_some(())
    });
}

#[test]
fn the_manuals_recipe_moves_a_game_from_sqlite_to_postgres() {
    let (old, new) = (Store::sqlite(), Store::postgres());
    let mut server = Server::start(&old, &[]);
    let party = Party::seated(&server, json!({}));
    let before = party.play_until(|view| view["state"]["expects"] == "move");
    server.terminate();
    Server::start(&new, &[]).terminate();

    let manual = include_str!("../../../docs/server.md");
    let recipe =
        manual.split("From SQLite to PostgreSQL").nth(1).unwrap().split("```").nth(1).unwrap();
    let words = recipe.trim_start_matches("sh\ncubilete-server").split_whitespace();
    // `run` adds its own `--database`.
    let words = words.take_while(|word| *word != "--database");
    let words = words.map(|word| if word.starts_with("postgres://") { new.url() } else { word });
    old.run(&words.collect::<Vec<_>>()).ok();

    let server = Server::start(&new, &[]);
    let party = party.by(&server);
    let after = party.view();
    assert_eq!((&after["seq"], &after["state"]), (&before["seq"], &before["state"]));
    party.step(&after).ok();
    server.get(&format!("codes/{}", after["code"]["digits"].as_str().unwrap())).ok();
}
