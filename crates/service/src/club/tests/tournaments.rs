//! What an organiser does to a tournament.

use super::*;
use crate::club::wire::{TableDraw, TournamentStatus};

const SIX: [&str; 6] = ["Ana", "Bea", "Cai", "Dora", "Eva", "Fito"];

fn tables(family: &Family, id: &str) -> Vec<TableDraw> {
    family.tournament(id).rounds.pop().unwrap().tables
}

/// Draws a round, whose tables finish in alphabetical order or its reverse.
fn play_round(family: &mut Family, id: &str, is_reversed: bool) {
    family.draw(id).unwrap();
    for TableDraw { id: table, mut entrants, .. } in tables(family, id) {
        entrants.sort_by_key(|entrant| family.club.entrant_name(entrant, Lang::En));
        if is_reversed {
            entrants.reverse();
        }
        family.type_in(id, &table, json!(entrants)).unwrap();
    }
}

fn order(family: &Family, id: &str) -> Vec<String> {
    family.tournament(id).standings.into_iter().map(|row| row.name).collect()
}

#[test]
fn the_leaders_play_the_final_and_it_settles_their_places() {
    let mut family = Family::of(&SIX);
    let id = family.announce(json!({ "rounds": 2, "final": true })).unwrap();
    (0..2).for_each(|_| play_round(&mut family, &id, false));
    let mut expected = order(&family, &id);
    assert_eq!(expected[0], "Ana");
    play_round(&mut family, &id, true);
    expected[..4].sort_by(|a, b| b.cmp(a));
    family.restart();
    assert_eq!(
        (order(&family, &id), family.tournament(&id).status),
        (expected, TournamentStatus::Over)
    );
    assert_refused(family.draw(&id), "no round left");
    assert_eq!(family.standings().games, 5);
}

#[test]
fn a_table_has_one_result_however_often_it_is_typed() {
    let mut family = Family::of(&SIX[..2]);
    let id = family.announce(json!({ "table_size": 2, "points": [5, 1] })).unwrap();
    family.draw(&id).unwrap();
    assert_refused(family.draw(&id), "result-missing: Table 1 has no result yet.");
    for wrong in [json!(["@Ana"]), json!(["@Ana", "@Ana"]), json!(["@Ana", "@Bea", "00000000"])] {
        assert_refused(family.type_in(&id, "r1-t1", wrong), "each entrant of table 1 once");
    }
    assert_refused(family.type_in(&id, "r1-t2", json!([])), "no table r1-t2");
    (0..2).for_each(|_| family.type_in(&id, "r1-t1", json!(["@Ana", "@Bea"])).unwrap());
    assert!(!tables(&family, &id)[0].corrected);

    family.type_in(&id, "r1-t1", json!(["@Bea", "@Ana"])).unwrap();
    let points = family.tournament(&id).standings.into_iter().map(|row| (row.name, row.points));
    assert_eq!(Vec::from_iter(points), [("Bea".into(), 5.0), ("Ana".into(), 1.0)]);
    assert!(tables(&family, &id)[0].corrected);
    assert_eq!(family.results(), ["Bea, Ana"]);
    let strike_out = json!({ "type": "correct", "game": 1 });
    assert_refused(family.command(ORGANISER, strike_out), "on the tournament’s page");
}

#[test]
fn tie_breaks_count_in_the_order_that_is_set() {
    let leader = |tie_breaks: Value| {
        let mut family = Family::of(&SIX[..4]);
        let settings = json!({ "format": "round-robin", "tie_breaks": tie_breaks });
        let id = family.announce(settings).unwrap();
        // Ana and Bea win two each. Ana beat Bea, and Bea won more chips.
        let games = [
            ("Ana", "Bea"),
            ("Ana", "Cai"),
            ("Dora", "Ana"),
            ("Bea", "Cai"),
            ("Bea", "Dora"),
            ("Cai", "Dora"),
        ];
        for _ in 0..3 {
            family.draw(&id).unwrap();
            for table in tables(&family, &id) {
                let is_here =
                    |name| table.entrants.iter().any(|it| it.members() == [family.ids[name]]);
                let (winner, loser) =
                    games.into_iter().find(|it| is_here(it.0) && is_here(it.1)).unwrap();
                let chips = if winner == "Bea" { 50 } else { 1 };
                let places = [family.ids[winner], family.ids[loser]];
                let result = json!({ "table": table.id, "places": places, "chips": [chips, 0] });
                family.ask(ORGANISER, json!({ "table-result": [id, result] })).unwrap();
            }
        }
        order(&family, &id).remove(0)
    };
    assert_eq!(leader(json!(["wins", "head-to-head", "chips"])), "Ana");
    assert_eq!(leader(json!(["chips", "head-to-head"])), "Bea");
}

#[test]
fn a_knockout_takes_a_late_entrant_and_a_withdrawal_and_keeps_its_winners() {
    let mut family = Family::of(&SIX[..3]);
    let id = family.announce(json!({ "format": "knockout", "ranked": true })).unwrap();
    family.draw(&id).unwrap();
    ["Dora", "Eva"].iter().for_each(|name| drop(family.join(ORGANISER, name).unwrap()));
    family.run(&id, json!({ "type": "enter", "entrant": "@Dora" })).unwrap();
    // She plays Ana, who had the bye, and the table that was drawn keeps its number.
    family.type_in(&id, "r1-t2", json!(["@Dora", "@Ana"])).unwrap();

    let withdraw = json!({ "type": "withdraw", "entrant": "@Bea" });
    family.run(&id, withdraw.clone()).unwrap();
    family.run(&id, json!({ "type": "enter", "entrant": "@Bea" })).unwrap();
    assert_refused(family.draw(&id), "result-missing");
    family.run(&id, withdraw).unwrap();
    assert!(tables(&family, &id).iter().any(|table| table.walkover));

    play_round(&mut family, &id, false);
    assert_eq!(family.results(), ["Dora, Ana", "Cai, Dora"]);
    assert_eq!(order(&family, &id)[..2], ["Cai", "Dora"]);
    assert_refused(family.type_in(&id, "r1-t2", json!(["@Ana", "@Dora"])), "too-late");
    assert_refused(family.run(&id, json!({ "type": "enter", "entrant": "@Eva" })), "too far on");
}

#[test]
fn pairs_sit_opposite_and_are_named_in_either_order() {
    let mut family = Family::of(&SIX[..4]);
    let pairs = json!([["@Ana", "@Bea"], ["@Cai", "@Dora"]]);
    let id = family
        .announce(json!({ "format": "round-robin", "table_size": 4, "entrants": pairs }))
        .unwrap();
    family.draw(&id).unwrap();
    assert_eq!(
        json!(tables(&family, &id)[0].colours),
        json!([["yellow", "red"], ["blue", "green"]])
    );
    family.type_in(&id, "r1-t1", json!([["@Dora", "@Cai"], ["@Ana", "@Bea"]])).unwrap();
    assert_eq!(order(&family, &id), ["Cai and Dora", "Ana and Bea"]);
}

#[test]
fn a_deleted_member_is_withdrawn_and_a_deleted_tournament_leaves_its_games() {
    let mut family = Family::of(&SIX[..3]);
    let id = family.announce(json!({})).unwrap();
    family.draw(&id).unwrap();
    family.command(ORGANISER, json!({ "type": "remove", "member": "@Ana" })).unwrap();
    family.type_in(&id, "r1-t1", json!(["@Cai", "@Bea"])).unwrap();
    assert_eq!(order(&family, &id), ["Cai", "Bea", "A former member"]);
    family.run(&id, json!({ "type": "cancel" })).unwrap();
    assert_refused(family.draw(&id), "no-tournament");
    assert_eq!(family.results(), ["Cai, Bea"]);
}

#[test]
fn settings_that_cannot_be_are_refused_with_their_cause() {
    let mut family = Family::of(&SIX);
    let pairs = json!([["@Ana", "@Bea"], ["@Cai", "@Dora"]]);
    for (settings, cause) in [
        (json!({ "entrants": ["@Ana"] }), "from 2 to 512 entrants"),
        (json!({ "entrants": [["@Ana", "@Bea"], ["@Cai", "@Ana"]] }), "Ana cannot take part twice"),
        (json!({ "entrants": pairs, "game": "duodecim" }), "not played in pairs"),
        (json!({ "table_size": 5 }), "from 2 to 4 entrants"),
        (json!({ "table_size": 0 }), "from 2 to 4 entrants"),
        (json!({ "format": "round-robin", "table_size": 4 }), "two pairs at each table"),
        (json!({ "rounds": 0 }), "from 1 to 50 rounds"),
        (json!({ "points": [1, 2, 3, 4] }), "from most to least"),
        (json!({ "time_limit_seconds": 86_401 }), "time limit"),
        (json!({ "rules": { "bord": 6 } }), "bord"),
    ] {
        assert_refused(family.announce(settings), cause);
    }
}
