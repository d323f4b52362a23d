//! What an operator is told, and what they can do.

use std::io::Write;

use cubilete_tests::Home;
use cubilete_tests::api::eventually;
use cubilete_tests::server::{Server, Store};
use serde_json::json;

use crate::party::Party;

on_both_stores!(tables_are_listed_ended_and_deleted_while_the_server_runs);

fn tables_are_listed_ended_and_deleted_while_the_server_runs(store: &Store) {
    let server = Server::start(store, &["--max-tables", "2"]);
    let bots = json!({ "seats": { "yellow": "casual", "red": "casual" }, "pace_ms": 10_000 });
    let (bots, people) = (Party::create(&server, bots), Party::seated(&server, json!({})));
    let row = |party: &Party, flags: &[&str]| {
        let list = store.run(&[&["tables", "list"], flags].concat()).ok();
        list.lines().find(|line| line.starts_with(&party.id)).unwrap_or_default().to_owned()
    };
    assert!(row(&people, &[]).contains("playing") && row(&people, &[]).ends_with("Ana, Bea"));
    assert!(row(&bots, &["--bots"]).contains("bots") && row(&people, &["--bots"]).is_empty());
    assert!(row(&people, &["--first", "oldest", "--limit", "0"]).is_empty());

    let refused = server.post("tables", json!({ "game": "parchis" }));
    refused.is(503, "server-full");
    assert_eq!(refused.headers["retry-after"], "300");
    assert!(server.log().contains("--max-tables"));
    assert_eq!([server.metric("tables_stored"), server.metric("tables_limit")], [2, 2]);

    let mut socket = people.socket();
    store.run(&["tables", "end", people.view()["link"].as_str().unwrap()]).ok();
    assert_eq!(socket.next_of("view")["view"]["status"], "over");
    assert!(people.get("/record").text.contains("reveal"));
    assert!(store.run(&["tables", "end", &people.id]).fails(1).contains("over"));

    store.run(&["tables", "delete", &people.id]).ok();
    assert_eq!(socket.next_of("problem")["problem"]["code"], "no-table");
    people.get("").is(404, "no-table");
    assert!(store.run(&["tables", "delete", &people.id]).fails(1).contains("no table"));
    Party::create(&server, json!({}));
}

#[test]
fn a_full_disk_is_not_ready_says_so_once_and_loses_nothing() {
    let store = Store::sqlite();
    let (server, disk) = Server::start_on_small_disk(&store);
    let party = Party::seated(&server, json!({}));
    assert_eq!(server.get("/readyz").status, 200);
    let recoveries = || server.log().matches("running again").count();

    let mut filler = std::fs::File::create(disk.join("filler")).unwrap();
    while filler.write_all(&[1; 4096]).is_ok() {}
    let say = || party.command("red", json!({ "type": "chat", "text": "Hola" }));
    let acknowledged = (0..1000).take_while(|_| say().status == 200).count();
    let (before, failures) = (recoveries(), server.metric("store_failures_total"));
    eventually("it has tried again several times", || {
        server.get("/readyz").is(503, "store-down");
        (server.metric("store_failures_total") > failures + 3).then_some(())
    });
    say().is(503, "store-down");
    assert_eq!(recoveries(), before);
    assert_eq!(server.log().matches("disk is full").count(), 1);

    filler.set_len(0).unwrap();
    eventually("it is ready", || (server.get("/readyz").status == 200).then_some(()));
    say().ok();
    assert_eq!(party.chat().len(), acknowledged + 1);
}

#[test]
fn a_second_server_on_one_file_is_refused_by_any_name() {
    let store = Store::sqlite();
    let _server = Server::start(&store, &[]);
    let link = format!("{}.link", store.file().unwrap());
    std::os::unix::fs::symlink(store.file().unwrap(), &link).unwrap();
    for url in [store.url(), &format!("sqlite://{link}")] {
        assert!(Store::at(url).run(&[]).fails(1).contains("another server"));
    }
}

#[test]
fn a_sqlite_url_means_what_it_means_to_other_tools() {
    let (home, store) = (Home::default(), Store::sqlite());
    let id = Party::create(&Server::start(&store, &[]), json!({})).id;
    let list = |url: &str| -> cubilete_tests::Run {
        let mut command = home.command("cubilete-server");
        command.args(["--database", url, "tables", "list"]).output().unwrap().into()
    };
    // The last is how release 0.1.0 named its file.
    for (name, url) in [
        ("r.db", "sqlite://r.db?mode=rw"),
        ("a c.db", "sqlite://a%20c.db"),
        ("t.db", "sqlite://~/t.db"),
        ("old%20name.db", "sqlite://old%20name.db"),
    ] {
        store.run(&["backup", home.path().join(name).to_str().unwrap()]).ok();
        assert!(list(url).ok().contains(&id), "{url}");
    }
    assert!(list("sqlite://none.db?mode=rw").fails(2).contains("must exist"));
    assert!(list("sqlite://r.db?mode=ro").fails(2).contains("only ?mode=rw"));
    std::fs::write(home.path().join("a%20c.db"), "").unwrap();
    assert!(list("sqlite://a%20c.db").fails(2).contains("both"));
}
