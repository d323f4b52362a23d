//! Starting, stored data, and what leaves memory and the store.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use cubilete_tests::Home;
use cubilete_tests::api::{Api, eventually};
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::party::Party;

on_both_stores!(
    idle_tables_leave_memory_and_come_back_whole,
    old_tables_are_deleted_only_by_the_setting
);

fn idle_tables_leave_memory_and_come_back_whole(store: &Store) {
    let server = Server::start(store, &["--idle-seconds", "0"]);
    let (idle, watched) = (Party::seated(&server, json!({})), Party::seated(&server, json!({})));
    let (view, mut socket) = (idle.step(&idle.view()).ok(), watched.socket());
    eventually("only the watched table is in memory", || {
        (server.metric("tables_loaded") == 1).then_some(())
    });
    assert_eq!(idle.view(), view);
    idle.step(&view).ok();
    watched.step(&watched.view()).ok();
    socket.next_of("event");
}

fn old_tables_are_deleted_only_by_the_setting(store: &Store) {
    let mut server = Server::start(store, &[]);
    let (old, revived) = (Party::seated(&server, json!({})), Party::seated(&server, json!({})));
    server.kill();
    store.sql("UPDATE log SET at = at - 31536000000");
    store.sql("UPDATE tables SET touched = touched - 31536000000");
    server.restart();
    old.view();
    revived.step(&revived.view()).ok();
    drop(server);
    assert_eq!(store.sql("SELECT count(*) FROM tables"), "2");

    let server = Server::start(store, &["--delete-after-days", "30"]);
    eventually("the old table is deleted", || {
        (old.by(&server).get("").status == 404).then_some(())
    });
    revived.by(&server).view();
    assert_eq!(store.sql("SELECT count(DISTINCT table_id) FROM log"), "1");
}

#[test]
fn with_no_settings_it_listens_on_loopback_and_says_so() {
    let home = Home::default();
    let mut child = home
        .command("cubilete-server")
        .env("CUBILETE_LISTEN", "127.0.0.1:0")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines: Vec<String> =
        BufReader::new(child.stdout.take().unwrap()).lines().take(3).map(Result::unwrap).collect();
    let health = lines[0]
        .strip_prefix("Listening on http://")
        .and_then(|address| Api::at(&[address]).send("GET", "/healthz", ""));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(health.unwrap().text, "ok");
    assert!(lines[1].contains("only this computer"));
    let file = home.path().join("cubilete/server.sqlite");
    assert!(lines[2].ends_with(file.to_str().unwrap()));
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);

    let help =
        String::from_utf8(home.command("cubilete-server").arg("--help").output().unwrap().stdout)
            .unwrap();
    assert!(help.contains("127.0.0.1:8080"));
    let manual = include_str!("../../../docs/server.md");
    let flags = help
        .split_whitespace()
        .filter(|word| word.starts_with("--") && !["--help", "--version"].contains(word));
    for flag in flags {
        assert!(manual.contains(&format!("`{flag}")), "docs/server.md lacks {flag}");
        assert!(
            help.contains(&format!("CUBILETE{}", flag[1..].replace('-', "_").to_uppercase())),
            "{flag}"
        );
    }
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let home = Home::default();
    std::fs::write(home.path().join("notes.txt"), "Not a database, and not to be overwritten.")
        .unwrap();
    let no_socket =
        format!("postgres://ana:s3cret@localhost/tables?host={}", home.path().display());
    for (flags, status, cause) in [
        (["--database", "sqlite://notes.txt"], 1, "notes.txt"),
        (["--database", &no_socket], 1, "PostgreSQL"),
        (["--database", "tables.db"], 2, "sqlite://PATH"),
        (["--public-url", "example.org"], 2, "https://"),
    ] {
        let output = home
            .command("cubilete-server")
            .args(["--listen", "127.0.0.1:0"])
            .args(flags)
            .output()
            .unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{error}");
        assert!(error.contains(cause) && !error.contains("s3cret"), "{error}");
    }
    assert!(
        std::fs::read_to_string(home.path().join("notes.txt")).unwrap().ends_with("overwritten.")
    );
}

#[test]
fn the_description_is_whole_and_the_manual_has_every_route() {
    let store = Store::sqlite();
    let reply = Server::start(&store, &[]).get("openapi.json");
    let description = reply.ok();
    for reference in reply.text.split(r##""$ref":"#"##).skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(description.pointer(pointer).is_some(), "{pointer}");
    }
    let paths = description["paths"].as_object().unwrap();
    assert!(paths.contains_key("/api/v1/tables/{id}/actions"));
    for path in paths.keys() {
        let (manual, stem) = match path.starts_with("/api/v1/clubs") {
            true => (include_str!("../../../docs/clubs-api.md"), "/api/v1/clubs/{club}"),
            false => (include_str!("../../../docs/api.md"), "/api/v1/tables/{id}"),
        };
        let written = path.replace(stem, "…").replace("{tournament}", "{id}");
        assert!(manual.contains(&written), "the manual lacks {path}");
    }
}

/// Whether `value` has all that `part` has. Later releases may add fields.
pub fn holds(value: &Value, part: &Value) -> bool {
    match (value, part) {
        (_, Value::Object(part)) => {
            part.iter().all(|(name, part)| value.get(name).is_some_and(|value| holds(value, part)))
        }
        (Value::Array(values), Value::Array(parts)) => {
            values.len() == parts.len()
                && values.iter().zip(parts).all(|(value, part)| holds(value, part))
        }
        _ => value == part,
    }
}

#[test]
fn a_database_of_the_first_release_opens_whole() {
    assert_opens_whole(
        include_bytes!("fixtures/0.1.0.sqlite"),
        include_str!("fixtures/0.1.0.json"),
    );
}

#[test]
fn a_database_of_the_second_release_opens_whole() {
    assert_opens_whole(
        include_bytes!("fixtures/0.2.0.sqlite"),
        include_str!("fixtures/0.2.0.json"),
    );
}

/// Each fixture was written by its release, and is never made again.
fn assert_opens_whole(database: &[u8], tables: &str) {
    let store = Store::sqlite();
    std::fs::write(store.file().unwrap(), database).unwrap();
    let tables: Vec<Value> = serde_json::from_str(tables).unwrap();
    let server = Server::start(&store, &["--public-url", "https://parchis.example"]);
    assert_eq!(store.sql("SELECT count(*) FROM tables"), tables.len().to_string());
    for table in &tables {
        let (id, tokens) = (
            table["view"]["id"].as_str().unwrap().into(),
            serde_json::from_value(table["tokens"].clone()).unwrap(),
        );
        let party = Party { api: Api::clone(&server), id, tokens };
        assert!(holds(&party.view(), &table["view"]), "{}\n{}", party.view(), table["view"]);
        assert_eq!(party.log().len(), table["view"]["seq"]);
        for who in party.tokens.keys().filter(|who| *who != "host") {
            assert_eq!(party.as_(who).get(&party.path("/me")).ok()["colour"], *who);
        }
        if table["view"]["status"] == "paused" {
            party.order("blue", json!({ "type": "resume" }));
        }
        if party.view()["status"] == "playing" {
            party.play_out();
        }
        for game in 1..=table["view"]["games"].as_u64().unwrap() {
            let record =
                cubilete_table::Record::parse(&party.get(&format!("/record?game={game}")).text)
                    .unwrap();
            assert!(record.verify().unwrap().is_over);
        }
    }
}
