//! PostgreSQL as people run it: behind a pooler, and with settings of their own.

use cubilete_tests::api::eventually;
use cubilete_tests::postgres::Postgres;
use cubilete_tests::server::{Server, Store};
use serde_json::json;

use crate::party::Party;

/// Changes a setting for every later connection, and ends the present ones.
fn set(store: &Store, setting: &str) {
    let name = store.sql("SELECT current_database()");
    store.sql(&format!("BEGIN READ WRITE; ALTER DATABASE {name} SET {setting}; COMMIT"));
    store.sql(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity \
         WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
}

#[test]
fn a_default_pgbouncer_works_and_one_in_transaction_mode_is_named() {
    let postgres = Postgres::start();
    let (direct, pooler) = (postgres.new_database(""), postgres.pooler("session"));
    let store = Store::at(&pooler.url(&direct));
    let (first, second) = (Server::start(&store, &[]), Server::start(&store, &[]));
    let party = Party::seated(&first, json!({}));
    let mut socket = party.by(&second).socket();
    party.step(&party.view()).ok();
    socket.next_of("event");
    drop((first, second, pooler));

    let _pooler = postgres.pooler("transaction");
    let error = store.run(&["--store-timeout", "3"]).fails(1);
    assert!(error.contains("session mode"), "{error}");
}

#[test]
fn a_latin1_database_holds_any_text() {
    let postgres = Postgres::start();
    let store = Store::at(&postgres.new_database("TEMPLATE template0 ENCODING 'LATIN1'"));
    let mut server = Server::start(&store, &[]);
    let party = Party::seated(&server, json!({}));
    party.order("red", json!({ "type": "chat", "text": "¡Olé! 🎲" }));
    server.restart();
    assert_eq!(party.chat(), ["¡Olé! 🎲"]);
}

#[test]
fn racing_commands_all_count_whatever_the_default_isolation() {
    let store = Store::postgres();
    set(&store, "default_transaction_isolation = 'repeatable read'");
    let servers = [Server::start(&store, &[]), Server::start(&store, &[])];
    let party = Party::seated(&servers[0], json!({}));
    std::thread::scope(|scope| {
        for party in servers.iter().map(|server| party.by(server)) {
            scope.spawn(move || {
                for _ in 0..50 {
                    let send = || party.command("red", json!({ "type": "chat", "text": "Hola" }));
                    // One that loses every race in a row is told that the server is busy.
                    let answered = || Some(send()).filter(|it| !it.text.contains(r#""busy""#));
                    eventually("it wins its race", answered).ok();
                }
            });
        }
    });
    assert_eq!(party.chat().len(), 100);
}

#[test]
fn asking_for_ssl_never_connects_in_plain_text_and_a_useless_parameter_is_named() {
    let store = Store::postgres();
    let error = Store::at(&format!("{}&ssl=true", store.url())).run(&[]).fails(1);
    assert!(error.contains("TLS"), "{error}");

    let store = Store::at(&format!("{}&sslpasword=s3cret", store.url()));
    let log = Server::start(&store, &[]).log();
    assert!(log.contains("sslpasword") && !log.contains("s3cret"), "{log}");
}

#[test]
fn a_read_only_database_is_not_ready_until_it_is_writable() {
    let store = Store::postgres();
    let server = Server::start(&store, &[]);
    let party = Party::seated(&server, json!({}));
    let becomes = |status| {
        eventually("readiness changes", || (server.get("/readyz").status == status).then_some(()));
    };
    set(&store, "default_transaction_read_only = on");
    becomes(503);
    let failures = server.metric("store_failures_total");
    eventually("it has tried again", || {
        (server.metric("store_failures_total") > failures + 3).then_some(())
    });
    server.get("/readyz").is(503, "store-down");
    assert!(store.run(&[]).fails(1).contains("read-only"));

    set(&store, "default_transaction_read_only = off");
    becomes(200);
    party.say("Back");
}
