//! Clubs through the API: their routes, and that each result counts once whatever happens.

use cubilete_tests::api::{Api, Reply, eventually, text};
use cubilete_tests::club::{Club, ORGANISER, created};
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::cluster::two_servers;
use crate::party::Party;

on_both_stores!(
    a_game_counts_once_wherever_the_server_is_killed,
    results_outlive_their_tables,
    a_deleted_member_and_a_deleted_club_leave_nothing_in_the_store,
    a_rounds_time_runs_out_though_the_server_was_killed,
);

/// Opens a table and seats these members. The party's tokens are by their names.
fn table_for(club: &Club, body: Value, names: &[&str]) -> Party {
    let id = text(&club.post(names[0], "/tables", body).ok()["id"]);
    let mut party = Party { api: club.api.clone(), id, tokens: [].into() };
    for &name in names {
        let member = club.api.bearing(&club.tokens[name]);
        let joined = member.post(&party.path("/join"), json!({ "name": "" })).ok();
        party.tokens.insert(name.to_owned(), text(&joined["token"]));
    }
    party
}

/// A game of the league, which Bea resigns.
fn ana_wins_online(club: &Club) -> Party {
    let party = table_for(club, json!({}), &["Ana", "Bea"]);
    party.order("Bea", json!({ "type": "resign" }));
    party
}

fn wait_until_counted(party: &Party) {
    eventually("the club is told", || party.events("counted").pop());
}

/// Sends a request through each of these at one moment.
fn race(clubs: &[Club], send: impl Fn(usize, &Club) -> Reply + Sync) -> Vec<Reply> {
    let (start, send) = (&std::sync::Barrier::new(clubs.len()), &send);
    std::thread::scope(|scope| {
        let spawn = |(nth, club)| {
            scope.spawn(move || {
                start.wait();
                send(nth, club)
            })
        };
        let threads = Vec::from_iter(clubs.iter().enumerate().map(spawn));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn racing_and_repeated_results_count_once_on_two_servers() {
    let store = Store::postgres();
    let servers = two_servers(&store, &[]);
    let club = Club::found(&servers[0], &["Ana", "Bea"]);
    let clients = Vec::from_iter((0..8).map(|nth| club.by(&servers[nth % 2])));
    let games = || servers.each_ref().map(|it| club.by(it).get("/standings").ok()["games"].take());

    let keyed = |club: &Club| club.by(&club.api.with("idempotency-key", "one and the same game"));
    for reply in race(&clients, |_, club| keyed(club).played(["Ana", "Bea"])) {
        assert_eq!(created(reply)["game"], 1);
    }
    keyed(&club).played(["Bea", "Ana"]).is(409, "key-reused");
    let others = race(&clients, |_, club| club.played(["Bea", "Ana"])).into_iter().map(created);
    let mut numbers = Vec::from_iter(others.map(|it| it["game"].as_u64().unwrap()));
    numbers.sort();
    assert_eq!((numbers, games()), ((2..=9).collect(), [json!(9), json!(9)]));

    let route = club.tournament(json!({ "format": "rounds", "rounds": 6, "online": true }));
    let ids = [&club.ids["Ana"], &club.ids["Bea"]];
    for round in 1..=6 {
        let draws =
            race(&clients, |_, club| club.post(ORGANISER, &format!("{route}/rounds"), json!({})));
        let mut statuses = Vec::from_iter(draws.iter().map(|reply| reply.status));
        statuses.sort();
        assert_eq!(statuses, [201, 409, 409, 409, 409, 409, 409, 409]);

        // The online game ends while its result is being typed in: in the even rounds, both ways.
        let party = table_for(&club, json!({ "anywhere": true }), &["Ana", "Bea"]);
        let replies = race(&clients, |nth, club| {
            let places = if round % 2 == 0 && nth > 4 { [ids[1], ids[0]] } else { ids };
            let result = json!({ "table": format!("r{round}-t1"), "places": places });
            match nth {
                0 => party.command("Bea", json!({ "type": "resign" })),
                _ => club.post(ORGANISER, &format!("{route}/results"), result),
            }
        });
        replies.iter().for_each(|reply| drop(reply.ok()));
        wait_until_counted(&party);
        assert_eq!(games(), [json!(9 + round), json!(9 + round)]);
        let view = club.get(&route).ok();
        assert_eq!(view["rounds"][round - 1]["tables"][0]["corrected"], round % 2 == 0);
        assert_eq!(view["standings"][0]["games"], round);
    }
}

#[test]
fn two_servers_show_who_is_here_and_one_counts_what_the_other_could_not() {
    let store = Store::postgres();
    let [mut first, second] = two_servers(&store, &[]);
    let club = Club::found(&first, &["Ana", "Bea", "Cai"]);
    first.bearing(&club.tokens["Cai"]).get(&club.path("")).ok();
    let here = || club.by(&second).get("/activity").ok()["here"].take();
    eventually("Cai is seen", || (here() == json!([club.ids["Cai"]])).then_some(()));

    let party = table_for(&club, json!({}), &["Ana", "Bea"]);
    assert_eq!(club.by(&second).get("/activity").ok()["tables"][0]["id"], party.id);
    with_clubs_out_of_reach(&store, || {
        party.order("Bea", json!({ "type": "resign" }));
        first.kill();
    });
    wait_until_counted(&party.by(&second));
    assert_eq!(club.by(&second).winners(), ["Ana"]);
}

fn with_clubs_out_of_reach(store: &Store, meanwhile: impl FnOnce()) {
    store.sql("ALTER TABLE club_log RENAME TO hidden");
    meanwhile();
    store.sql("ALTER TABLE hidden RENAME TO club_log");
}

/// Ends a game, and kills the server before its club can be told.
fn killed_before_counting(store: &Store, server: &mut Server, club: &Club) -> Party {
    let party = table_for(club, json!({}), &["Ana", "Bea"]);
    with_clubs_out_of_reach(store, || {
        party.order("Bea", json!({ "type": "resign" }));
        server.kill();
    });
    party
}

fn a_game_counts_once_wherever_the_server_is_killed(store: &Store) {
    let mut server = Server::start(store, &[]);
    let club = Club::found(&server, &["Ana", "Bea"]);
    let party = killed_before_counting(store, &mut server, &club);
    server.restart();
    // Nobody asks for the table meanwhile.
    eventually("the game counts", || club.winners().pop());
    wait_until_counted(&party);

    // As if it had been killed between telling the club and noting that it had.
    server.kill();
    store.sql(r#"DELETE FROM log WHERE events LIKE '%"counted"%'"#);
    store.sql("UPDATE tables SET due = 0");
    server.restart();
    wait_until_counted(&party);
    assert_eq!(club.winners(), ["Ana"]);
}

fn results_outlive_their_tables(store: &Store) {
    let mut server = Server::start(store, &[]);
    let club = Club::found(&server, &["Ana", "Bea"]);
    let counted = ana_wins_online(&club);
    wait_until_counted(&counted);
    killed_before_counting(store, &mut server, &club);
    store.sql("UPDATE tables SET touched = touched - 31536000000");

    let server = Server::start(store, &["--delete-after-days", "30"]);
    let (club, counted) = (club.by(&server), counted.by(&server));
    eventually("the old table is deleted", || (counted.get("").status == 404).then_some(()));
    eventually("both games count", || (club.winners() == ["Ana", "Ana"]).then_some(()));
    club.get("/activity").ok();
}

fn a_deleted_member_and_a_deleted_club_leave_nothing_in_the_store(store: &Store) {
    let server = Server::start(store, &[]);
    let club = Club::found(&server, &["Ana", "Bea", "Casilda"]);
    let naming_her = || store.sql("SELECT count(*) FROM club_log WHERE events LIKE '%Casilda%'");
    assert_eq!(naming_her(), "1");
    club.post("Casilda", "/commands", json!({ "type": "remove", "member": club.ids["Casilda"] }))
        .ok();
    assert_eq!(naming_her(), "0");

    let party = table_for(&club, json!({}), &["Ana", "Bea"]);
    let delete =
        |who: &str| server.bearing(&club.tokens[who]).send("DELETE", &club.path(""), "").unwrap();
    delete("Ana").is(403, "not-organiser");
    assert_eq!(delete(ORGANISER).status, 204);
    club.get("").is(404, "no-club");
    party.order("Bea", json!({ "type": "resign" }));
    wait_until_counted(&party);
    assert_eq!(
        store.sql("SELECT (SELECT count(*) FROM club_log) + (SELECT count(*) FROM clubs)"),
        "0"
    );
}

fn a_rounds_time_runs_out_though_the_server_was_killed(store: &Store) {
    let mut server = Server::start(store, &[]);
    let club = Club::found(&server, &["Ana", "Bea"]);
    let route = club
        .tournament(json!({ "format": "knockout", "online": true, "time_limit_seconds": 1200 }));
    created(club.post(ORGANISER, &format!("{route}/rounds"), json!({})));
    club.post(ORGANISER, &format!("{route}/commands"), json!({ "type": "start-clock" })).ok();
    let party = table_for(&club, json!({ "anywhere": true }), &["Ana", "Bea"]);
    let mut view = party.view();
    let (first, ends_at) = (view["state"]["player"].clone(), view["club"]["ends_at"].clone());
    let name = text(&crate::party::seat(&view, &text(&first))["name"]);
    while view["state"]["player"] == first {
        view = party.act(&name, &view["seq"], &crate::party::action_for(&view)).ok();
    }

    // It stays down until the round's end has passed.
    server.kill();
    assert_eq!(store.sql("SELECT due FROM tables"), ends_at.to_string());
    store.sql(&format!("UPDATE log SET events = replace(events, '{ends_at}', '1')"));
    store.sql("UPDATE tables SET due = 1");
    server.restart();
    assert_eq!(eventually("the game counts", || club.winners().pop()), name);
    assert_eq!(club.get(&route).ok()["status"], "over");
    let said = party.get("?lang=en").ok()["scene"]["view"]["result"][0].take();
    assert!(text(&said).starts_with("Time") && text(&said).contains(&name), "{said}");
}

#[test]
fn a_knockout_of_512_pairs_is_entered_in_one_request_and_played_to_its_end() {
    let store = Store::sqlite();
    let server = Server::start(&store, &[]);
    let names = Vec::from_iter((0..1024).map(|number| format!("P{number}")));
    let club = Club::found(&server, &Vec::from_iter(names.iter().map(String::as_str)));
    let ids = Vec::from_iter(club.ids.values());
    let route = club.tournament(json!({
        "game": "parchis", "rules": { "preset": "abuela" }, "format": "knockout",
        "table_size": 4, "rounds": 9, "entrants": Vec::from_iter(ids.chunks(2)),
    }));
    let draw = || club.post(ORGANISER, &format!("{route}/rounds"), json!({}));
    let mut winner = Value::Null;
    for number in 1..=9 {
        let round = created(draw());
        let tables = round["tables"].as_array().unwrap();
        assert_eq!((&round["number"], tables.len()), (&json!(number), 512 >> number));
        draw().is(409, "result-missing");
        for table in tables {
            let result = json!({ "table": table["id"], "places": table["entrants"] });
            club.post(ORGANISER, &format!("{route}/results"), result).ok();
            winner = table["entrants"][0].clone();
        }
    }
    draw().is(409, "over");
    let leader = server.get(&club.path(&route)).ok()["standings"][0].take();
    assert_eq!((&leader["entrant"], &leader["points"]), (&winner, &json!(9)));
}

#[test]
fn a_stranger_sees_nothing_of_a_private_club_and_of_a_public_one_no_table() {
    let store = Store::sqlite();
    let server = Server::start(&store, &["--max-clubs", "2"]);
    let (club, other) = (Club::found(&server, &["Ana"]), Club::found(&server, &[]));
    server.post("clubs", json!({ "name": "Otro" })).is(503, "server-full");
    let routes = ["", "/standings", "/standings.csv", "/results", "/results.csv", "/activity"];
    let statuses = |api: &Api| routes.map(|route| api.get(&club.path(route)).status);
    assert_eq!(statuses(&server), [401; 6]);
    assert_eq!(statuses(&server.bearing(&other.tokens[ORGANISER])), [401; 6]);
    assert_eq!(statuses(&server.bearing(&club.tokens["Ana"])), [200; 6]);

    club.post(ORGANISER, "/commands", json!({ "type": "settings", "public": true })).ok();
    assert_eq!(statuses(&server), [200, 200, 200, 200, 200, 401]);
    server.post(&club.path("/members"), json!({ "name": "Eva" })).is(401, "no-token");
    server.post(&club.path("/tables"), json!({})).is(401, "no-token");
    club.get("/tournaments/none?since=3").is(404, "no-tournament");
    server.get("clubs/none").is(404, "no-club");
}
