//! Who belongs, and who may do what.

use super::*;
use crate::club::limits;

fn members_seen(family: &Family, who: Option<&str>) -> Outcome<usize> {
    let view = family.club.view(who.map(|who| family.tokens[who]), family.context(), Lang::En);
    view.map(|view| view.members.len()).map_err(told)
}

fn note_invitation(family: &mut Family) {
    let token = family.club.invitation(family.context()).unwrap().hash();
    family.tokens.insert("invited".into(), token);
}

#[test]
fn neither_a_member_nor_an_invitation_does_what_an_organiser_does() {
    let mut family = Family::of(&["Ana", "Bea", "Cai"]);
    family.played(json!(["@Bea", "@Ana"]));
    let id = family.announce(json!({})).unwrap();
    family.draw(&id).unwrap();
    note_invitation(&mut family);
    let commands = [
        json!({ "type": "rename", "member": "@Bea", "name": "Boba" }),
        json!({ "type": "reissue", "member": "@Bea" }),
        json!({ "type": "remove", "member": "@Bea" }),
        json!({ "type": "role", "member": "@Ana", "organiser": true }),
        json!({ "type": "role", "organiser": true }),
        json!({ "type": "invitation", "open": false }),
        json!({ "type": "settings", "public": true }),
        json!({ "type": "season", "name": "Verano" }),
        json!({ "type": "correct", "game": 1 }),
    ];
    let others = [
        json!({ "result": { "places": ["@Bea", "@Cai"] } }),
        json!({ "announce": { "name": "Mío", "format": "rounds", "entrants": ["@Ana", "@Bea"] } }),
        json!({ "draw": [id, {}] }),
        json!({ "table-result": [id, { "table": "r1-t1", "places": ["@Ana", "@Bea", "@Cai"] }] }),
        json!({ "tournament-command": [id, { "type": "cancel" }] }),
    ];
    for request in commands.map(|it| json!({ "command": it })).into_iter().chain(others) {
        assert_refused(family.ask("Ana", request.clone()), "not-organiser");
        assert!(family.ask("invited", request).is_err());
    }
    assert_refused(family.join("Ana", "Dora"), "not-organiser");
    let view = family.club.view(Some(family.tokens["Ana"]), family.context(), Lang::En).unwrap();
    assert_eq!(view.invitation, None);

    family.ask("Ana", json!({ "result": { "places": ["@Ana", "@Cai"] } })).unwrap();
    family.command("Ana", json!({ "type": "rename", "member": "@Ana", "name": "Anita" })).unwrap();
    assert_eq!(family.results(), ["Bea, Anita", "Anita, Cai"]);
}

#[test]
fn only_members_see_a_club_until_it_is_public() {
    let mut family = Family::of(&["Ana"]);
    note_invitation(&mut family);
    assert_refused(members_seen(&family, None), "no-token");
    assert_eq!(members_seen(&family, Some("invited")), Ok(0));
    assert!(family.club.check_may_see(Some(family.tokens["invited"]), family.context()).is_err());
    family.join("invited", "Bea").unwrap();
    assert_eq!(members_seen(&family, Some("Bea")), Ok(2));

    family.command(ORGANISER, json!({ "type": "invitation", "open": true })).unwrap();
    assert_refused(family.join("invited", "Cai"), "wrong-token");
    family.command(ORGANISER, json!({ "type": "settings", "public": true })).unwrap();
    assert_eq!(members_seen(&family, None), Ok(2));
}

#[test]
fn a_new_link_ends_the_old_one_and_a_lost_reply_can_be_asked_for_again() {
    let mut family = Family::of(&["Ana"]);
    let asked = family.ask("Ana", json!({ "command": { "type": "reissue" } })).unwrap();
    assert_refused(members_seen(&family, Some("Ana")), "wrong-token");
    family.restart();
    family.send(&asked).unwrap();
    let token = family.club.done(&asked, family.context()).token.unwrap();
    assert_eq!(family.club.member_with(Hash::of(&token)), Some(family.ids["Ana"]));
    assert!(family.rows.len() == 3 && family.rows.iter().all(|row| !row.events.contains(&token)));
}

#[test]
fn the_role_is_shared_and_handed_on_but_never_left_empty() {
    let mut family = Family::of(&["Ana"]);
    let step_down = json!({ "type": "role", "organiser": false });
    assert_refused(family.command(ORGANISER, step_down.clone()), "needs an organiser");
    family
        .command(ORGANISER, json!({ "type": "role", "member": "@Ana", "organiser": true }))
        .unwrap();
    family.command(ORGANISER, step_down.clone()).unwrap();
    assert_refused(family.join(ORGANISER, "Bea"), "wrong-token");
    family.join("Ana", "Bea").unwrap();
    assert_refused(family.command("Ana", step_down), "needs an organiser");
    let leave = json!({ "type": "remove", "member": "@Ana" });
    assert_refused(family.command("Ana", leave), "needs an organiser");
}

#[test]
fn a_deleted_member_leaves_no_name_in_the_log_and_the_others_keep_their_games() {
    let mut family = Family::of(&["Anastasia", "Bea"]);
    let rename = json!({ "type": "rename", "member": "@Anastasia", "name": "Tasia" });
    family.command("Anastasia", rename).unwrap();
    family.played(json!(["@Bea", "@Anastasia"]));
    let bea = family.standings().standings.remove(0);
    family.command("Anastasia", json!({ "type": "remove", "member": "@Anastasia" })).unwrap();
    assert!(family.rows.iter().all(|row| !row.events.contains("asia")));
    for _ in 0..2 {
        assert_eq!(family.standings().standings, std::slice::from_ref(&bea));
        assert_eq!(family.results(), ["Bea, A former member"]);
        assert_refused(members_seen(&family, Some("Anastasia")), "wrong-token");
        family.restart();
    }
}

#[test]
fn namesakes_are_numbered_and_a_bad_name_is_refused() {
    let mut family = Family::of(&["María"]);
    let names = ["maria", " María "].map(|name| family.join(ORGANISER, name).unwrap());
    assert_eq!(names, ["maria 2", "María 3"]);
    let longest = "ñ".repeat(40);
    let long = [(); 3].map(|()| family.join(ORGANISER, &longest).unwrap());
    assert!(long.iter().all(|name| name.chars().count() <= 40) && long[1] != long[2]);
    assert!(!family.join(ORGANISER, "Ana\u{1b}[2J").unwrap().contains('\u{1b}'));
    for name in ["", "  ", "\u{200b}", &"a".repeat(41)] {
        assert_refused(family.join(ORGANISER, name), "invalid");
    }
}

#[test]
fn the_limits_are_reached_and_named() {
    let names = Vec::from_iter((0..limits::MEMBERS).map(|number| format!("P{number}")));
    let mut family = Family::of(&Vec::from_iter(names.iter().map(String::as_str)));
    assert_refused(family.join(ORGANISER, "Ana"), "club-full: A club has at most 2");

    let ids = Vec::from_iter(names.iter().map(|name| family.ids[name]));
    let pairs = Vec::from_iter(ids.chunks(2));
    assert_refused(family.announce(json!({ "entrants": pairs[..513] })), "from 2 to 512");
    let id = family.announce(json!({ "entrants": pairs[..512], "format": "knockout" })).unwrap();
    let late = json!({ "type": "enter", "entrant": pairs[512] });
    assert_refused(family.run(&id, late), "at most 512 entrants");
    family.draw(&id).unwrap();
    assert_eq!(family.tournament(&id).rounds[0].tables.len(), 256);
}
