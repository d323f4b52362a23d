//! A store that loses its latest rows, as in a failover or a restore.

use cubilete_tests::api::{Socket, number};
use cubilete_tests::postgres::Postgres;
use cubilete_tests::server::{Server, Store};
use serde_json::json;

use crate::party::Party;

on_both_stores!(an_append_needs_the_row_before_it);

fn closing_code(mut socket: Socket) -> serde_json::Value {
    socket.next_of("problem")["problem"]["code"].take()
}

#[test]
fn after_a_failover_servers_and_sockets_go_back_and_the_log_has_no_gap() {
    let postgres = Postgres::start();
    let store = Store::on(&postgres);
    let (mut server, other) = (Server::start(&store, &[]), Server::start(&store, &[]));
    let party = Party::seated(&server, json!({}));
    party.say("kept");
    postgres.take_copy();
    party.say("lost");
    let too_young = Party::seated(&server, json!({}));
    let (seen, watching) = (party.log().pop().unwrap(), party.by(&other).socket());

    postgres.fail_over();
    party.say("one");
    party.say("two");
    assert_eq!(closing_code(watching), "went-back");
    too_young.get("").is(404, "no-table");
    assert_eq!(server.metric("tables_gone_back_total"), 1);
    assert!(server.log().contains("the store has gone back") && server.log().contains(&party.id));

    // The log has since grown past what a client saw, so its `seq` alone would not show the loss.
    let back = party.path(&format!("/ws?after={}&at={}", seen["seq"], seen["at"]));
    assert_eq!(closing_code(server.socket(&back).unwrap()), "went-back");
    let last = party.log().pop().unwrap();
    let abreast = party.path(&format!("/ws?after={}&at={}", last["seq"], last["at"]));
    server.socket(&abreast).unwrap().next_of("view");

    server.restart();
    assert_eq!(party.chat(), ["kept", "one", "two"]);
    party.by(&other).step(&party.view()).ok();
}

fn an_append_needs_the_row_before_it(store: &Store) {
    let mut server = Server::start(store, &[]);
    let party = Party::seated(&server, json!({}));
    party.say("kept");
    let kept = number(&party.view()["seq"]);
    party.say("lost");
    let (seen, socket) = (party.view(), party.socket());

    store.sql(&format!("DELETE FROM log WHERE seq > {kept}"));
    party.step(&seen).is(409, "stale");
    assert_eq!(closing_code(socket), "went-back");

    party.say("lost too");
    store.sql(&format!("DELETE FROM log WHERE seq > {kept}"));
    party.say("after");
    server.restart();
    assert_eq!(party.chat(), ["kept", "after"]);
}
