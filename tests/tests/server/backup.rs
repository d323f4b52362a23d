//! Backups, and the move from SQLite to PostgreSQL.

use std::os::unix::fs::MetadataExt;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use cubilete_tests::api::number;
use cubilete_tests::server::{Server, Store};
use serde_json::json;

use crate::party::Party;

on_both_stores!(a_backup_under_play_is_restored_and_played_on);

fn a_backup_under_play_is_restored_and_played_on(store: &Store) {
    let server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({ "rules": { "preset": "quick" } }));
    party.say("¡Olé! 🎲");
    let bots = Party::create(
        &server,
        json!({ "rules": { "board": 8 }, "seats": { "yellow": "random", "red": "random" } }),
    );
    let acknowledged = number(&bots.wait_until(|view| number(&view["seq"]) > 20)["seq"]);

    let (restored, is_done) = (Store::sqlite(), AtomicBool::new(false));
    let file = restored.file().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(SeqCst) {
                party.say("Meanwhile");
            }
        });
        let run = store.run(&["backup", file]);
        is_done.store(true, SeqCst);
        run.ok();
    });
    assert_eq!(std::fs::metadata(file).unwrap().mode() & 0o777, 0o600);
    assert!(store.run(&["backup", file]).fails(1).contains("exists"));
    assert_eq!(restored.sql("PRAGMA integrity_check"), "ok");

    let server = Server::start(&restored, &[]);
    assert!(bots.by(&server).log().len() as u64 >= acknowledged);
    let party = party.by(&server);
    assert_eq!(party.chat()[0], "¡Olé! 🎲");
    party.play_out();
    let record = cubilete_table::Record::parse(&party.get("/record").text).unwrap();
    assert!(record.verify().unwrap().is_over);
}

#[test]
fn a_backup_of_what_is_no_store_makes_no_file() {
    let (missing, target) = (Store::sqlite(), Store::sqlite());
    let backup = ["backup", target.file().unwrap()];
    assert!(missing.run(&backup).fails(1).contains("no such file"));
    assert!(Store::postgres().run(&backup).fails(1).contains("no tables"));
    for store in [missing, target] {
        assert!(!std::fs::exists(store.file().unwrap()).unwrap());
    }
}

#[test]
fn a_store_moves_to_postgres_whole_and_is_played_on() {
    let (old, new) = (Store::sqlite(), Store::postgres());
    std::fs::write(old.file().unwrap(), include_bytes!("fixtures/0.1.0.sqlite")).unwrap();
    let flags = ["--public-url", "https://parchis.example"];
    let server = Server::start(&old, &flags);
    let keyed = |server: &Server| server.with("idempotency-key", "0123456789abcdef");
    let repeated = Party::create(&keyed(&server), json!({})).id;
    let party = Party::seated(&server, json!({}));
    party.say("\"Quotes\", a \\ and a 🎲");
    let view = party.step(&party.view()).ok();

    let copy = ["copy-to-postgres", new.url()];
    assert!(old.run(&copy).fails(1).contains("another server"));
    drop(server);
    drop(Server::start(&new, &[]));
    let tables = old.sql("SELECT count(*) FROM tables");
    assert_eq!(old.run(&copy).ok(), format!("Tables copied: {tables}\n"));
    assert!(old.run(&copy).fails(1).contains("not empty"));
    let log = "SELECT * FROM log ORDER BY table_id, seq";
    assert_eq!(new.sql(log), old.sql(log));

    let server = Server::start(&new, &flags);
    let party = party.by(&server);
    assert_eq!(party.view(), view);
    party.step(&view).ok();
    let code = server.get(&format!("codes/{}", view["code"]["digits"].as_str().unwrap())).ok();
    assert_eq!(code["id"], party.id);
    assert_eq!(Party::create(&keyed(&server), json!({})).id, repeated);
}
