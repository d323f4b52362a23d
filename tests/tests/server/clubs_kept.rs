//! Clubs through upgrades, backups, moves and failovers, and in an operator's hands.

use cubilete_tests::api::text;
use cubilete_tests::club::{Club, ORGANISER, created};
use cubilete_tests::postgres::Postgres;
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::party::Party;
use crate::upkeep::holds;

on_both_stores!(
    a_store_of_the_first_release_gains_clubs_and_its_tables_play_on,
    an_operator_lists_rescues_and_deletes_clubs_while_the_server_runs,
);

fn a_store_of_the_first_release_gains_clubs_and_its_tables_play_on(store: &Store) {
    let old = Store::sqlite();
    let file = store.file().or(old.file()).unwrap();
    std::fs::write(file, include_bytes!("fixtures/0.1.0.sqlite")).unwrap();
    if store.file().is_none() {
        // That release's rows, in that release's schema.
        old.run(&["copy-to-postgres", store.url()]).ok();
        store.sql("DROP TABLE club_log, clubs; DELETE FROM _sqlx_migrations WHERE version > 1");
    }
    assert_eq!(store.sql("SELECT max(version) FROM _sqlx_migrations"), "1");

    let server = Server::start(store, &[]);
    let club = Club::found(&server, &["Ana", "Bea"]);
    club.played(["Ana", "Bea"]).ok();
    assert_eq!(club.winners(), ["Ana"]);
    let tables: Vec<Value> = serde_json::from_str(include_str!("fixtures/0.1.0.json")).unwrap();
    let table = tables.iter().find(|table| table["view"]["status"] == "playing").unwrap();
    let tokens = serde_json::from_value(table["tokens"].clone()).unwrap();
    let party = Party { api: club.api, id: text(&table["view"]["id"]), tokens };
    party.play_out();
    assert!(
        cubilete_table::Record::parse(&party.get("/record").text)
            .unwrap()
            .verify()
            .unwrap()
            .is_over
    );
}

/// The fixture has every kind of event of the first format of clubs, and is never made again.
#[test]
fn a_club_of_the_first_format_opens_whole() {
    let store = Store::sqlite();
    std::fs::write(store.file().unwrap(), include_bytes!("fixtures/clubs-0.2.0.sqlite")).unwrap();
    let kept: Value = serde_json::from_str(include_str!("fixtures/clubs-0.2.0.json")).unwrap();
    let server = Server::start(&store, &[]);
    let replies = kept["replies"].as_object().unwrap();
    assert_eq!(replies.len(), 6);
    for (route, expected) in replies {
        let reply = server.bearing(&text(&kept["token"])).get(route).ok();
        assert!(holds(&reply, expected), "{route}: {reply}");
    }
}

#[test]
fn a_club_moves_to_a_latin1_postgres_and_back_through_a_backup() {
    let postgres = Postgres::start();
    let latin1 = Store::at(&postgres.new_database("TEMPLATE template0 ENCODING 'LATIN1'"));
    let (first, backup, flags) =
        (Store::sqlite(), Store::sqlite(), ["--public-url", "https://a.example"]);
    let server = Server::start(&first, &flags);
    let club = Club::found(&server, &["Łucja", "Bea"]);
    club.played(["Łucja", "Bea"]).ok();
    let route = club.tournament(json!({ "format": "knockout" }));
    let round = created(club.post(ORGANISER, &format!("{route}/rounds"), json!({})));
    let view = club.get("").ok();
    drop(server);

    first.run(&["copy-to-postgres", latin1.url()]).ok();
    let server = Server::start(&latin1, &flags);
    let club = club.by(&server);
    assert_eq!(club.get("").ok(), view);
    let rename = json!({ "type": "rename", "member": club.ids["Bea"], "name": "Bea 🐝" });
    club.post("Bea", "/commands", rename).ok();

    latin1.run(&["backup", backup.file().unwrap()]).ok();
    let server = Server::start(&backup, &flags);
    let club = club.by(&server);
    let result = json!({ "table": round["tables"][0]["id"], "places": [club.ids["Bea"], club.ids["Łucja"]] });
    club.post(ORGANISER, &format!("{route}/results"), result).ok();
    assert_eq!(club.winners(), ["Łucja", "Bea 🐝"]);
}

#[test]
fn after_a_failover_every_server_shows_what_the_store_has() {
    let postgres = Postgres::start();
    let store = Store::on(&postgres);
    let (server, other) = (Server::start(&store, &[]), Server::start(&store, &[]));
    let club = Club::found(&server, &["Ana", "Bea", "Cai"]);
    club.played(["Ana", "Bea"]).ok();
    postgres.take_copy();
    club.played(["Bea", "Ana"]).ok();
    assert_eq!(club.by(&other).winners(), ["Ana", "Bea"]);
    let too_young = Club::found(&server, &[]);

    postgres.fail_over();
    // The log grows past what the other server has seen, so its length alone would not show the loss.
    (0..2).for_each(|_| drop(club.played(["Cai", "Ana"]).ok()));
    assert_eq!(club.by(&other).winners(), ["Ana", "Cai", "Cai"]);
    too_young.get("").is(404, "no-club");
}

fn an_operator_lists_rescues_and_deletes_clubs_while_the_server_runs(store: &Store) {
    let server = Server::start(store, &[]);
    let club = Club::found(&server, &["Ana", "Bea"]);
    club.played(["Ana", "Bea"]).ok();
    let list = store.run(&["clubs", "list"]).ok();
    let row = list.lines().find(|line| line.starts_with(&club.id)).unwrap();
    assert!(row.ends_with("2        1  La Peña 🎲"), "{list}");

    let link = store.run(&["clubs", "rescue", &club.id]).ok();
    let (address, token) = link.trim().split_once("#token=").unwrap();
    assert!(address.ends_with(&club.path("")));
    assert_eq!(server.bearing(token).get(&club.path("")).ok()["you"]["organiser"], true);
    club.get("").is(401, "wrong-token");

    store.run(&["clubs", "delete", &club.id]).ok();
    club.get("").is(404, "no-club");
    assert!(store.run(&["clubs", "rescue", &club.id]).fails(1).contains("no club"));
}
