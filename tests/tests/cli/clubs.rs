//! A club's member in the terminal.

use cubilete_tests::Home;
use cubilete_tests::api::{eventually, text};
use cubilete_tests::club::{Club, ORGANISER};
use cubilete_tests::server::{Server, Store};
use serde_json::json;

use crate::script;
use crate::talk::Talk;

fn link(club: &Club, rest: &str, who: &str) -> String {
    format!("http://{}/{}#token={}", club.api.address(), club.path(rest), club.tokens[who])
}

#[test]
fn members_meet_by_their_own_links_and_then_by_a_tables_and_read_the_standings() {
    let (store, [ana_home, bea_home]) = (Store::sqlite(), [(); 2].map(|()| Home::default()));
    let server = Server::start(&store, &[]);
    let club = Club::found(&server, &["Ana", "Bea"]);
    club.post(ORGANISER, "/commands", json!({ "type": "settings", "rules": { "pieces": 2 } })).ok();
    let mut ana = Talk::cubilete(&ana_home, &format!("join {}", link(&club, "", "Ana")));
    ana.expect("Waiting");
    ana.say(&"\n1\n".repeat(5000));
    let said = bea_home.run(&["join", &link(&club, "", "Bea")], &script()).ok();
    let winner = eventually("the game counts", || club.winners().pop());
    assert!(said.contains(&format!("{winner} wins!")), "{said}");
    ana.finish();

    let standings = bea_home.run(&["standings", &link(&club, "", "Bea")], "").ok();
    let lines = Vec::from_iter(standings.lines());
    assert_eq!(lines[0], "La Peña 🎲, First season: one game.");
    assert!(lines[1].starts_with(&format!("1. {winner}: won 1 of 1, rating 1")), "{standings}");
    let csv = bea_home.run(&["standings", &link(&club, "", "Bea"), "--csv"], "").ok();
    assert!(csv.contains(&format!("\r\n1,\"{winner}\",1,1,")), "{csv}");

    let table = text(&club.post(ORGANISER, "/tables", json!({})).ok()["link"]);
    bea_home.run(&["join", &table], "").ok();
    ana_home.run(&["join", &table, "--name", "Primo"], "").ok();
    eventually("Bea sits there as a member, beside a guest", || {
        let newest = club.get("/activity").ok()["tables"][0].take();
        (newest["status"] == "playing" && newest["members"] == json!([club.ids["Bea"]]))
            .then_some(())
    });
}

#[test]
fn a_tournaments_link_leads_to_the_drawn_table_or_says_why_not() {
    let (store, home) = (Store::sqlite(), Home::default());
    let server = Server::start(&store, &[]);
    let club = Club::found(&server, &["Ana", "Bea"]);
    let route = club.tournament(json!({ "format": "knockout", "online": true }));
    let own = link(&club, &route, "Ana");
    assert!(home.run(&["join", &own], "").fails(1).contains("no game to play"));
    club.post(ORGANISER, &format!("{route}/rounds"), json!({})).ok();
    assert!(home.run(&["join", &own], "").ok().contains("as Ana"));

    let result = json!({ "table": "r1-t1", "places": [club.ids["Bea"], club.ids["Ana"]] });
    club.post(ORGANISER, &format!("{route}/results"), result).ok();
    let public = own.split('#').next().unwrap();
    assert_eq!(
        home.run(&["standings", public, "--lang", "es"], "").ok(),
        "Fiestas: terminado.\n1. Bea: puntos 1, victorias 1.\n2. Ana: puntos 0, victorias 0, fuera.\n"
    );
    let private = public.strip_suffix(&route).unwrap();
    assert!(Home::default().run(&["standings", private], "").fails(1).contains("club’s members"));
    assert!(home.run(&["standings", "example"], "").fails(2).contains("link of a club"));
}

#[test]
fn a_player_is_told_of_the_time_limit_and_of_who_won_by_it() {
    let (store, home) = (Store::sqlite(), Home::default());
    let mut server = Server::start(&store, &[]);
    let club = Club::found(&server, &["Ana", "Bea"]);
    let route = club
        .tournament(json!({ "format": "knockout", "online": true, "time_limit_seconds": 1200 }));
    club.post(ORGANISER, &format!("{route}/rounds"), json!({})).ok();
    club.post(ORGANISER, &format!("{route}/commands"), json!({ "type": "start-clock" })).ok();
    let join = |who| home.run(&["join", &link(&club, &route, who)], "").ok();
    assert!(join("Ana").contains(" min, whoever is furthest wins."));
    join("Bea");
    let table = text(&club.get("/activity").ok()["tables"][0]["id"]);

    // The server is down until the round's end has passed.
    let ends_at = club.get(&route).ok()["rounds"][0]["ends_at"].take();
    server.kill();
    store.sql(&format!("UPDATE log SET events = replace(events, '{ends_at}', '1')"));
    store.sql("UPDATE tables SET due = 1");
    server.restart();
    let winner = eventually("the game counts", || club.winners().pop());
    let said = home.run(&["join", &format!("http://{}/t/{table}", server.address())], "").ok();
    assert!(said.contains(&format!("Time is up. {winner} has come furthest")), "{said}");
    assert!(!said.contains("abandoned"), "{said}");
}
