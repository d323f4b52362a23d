//! How the games of a club's online tables count.

use cubilete_table::{Colour, Level, Seed};

use super::*;
use crate::club::Opening;
use crate::requests::{CommandRequest, JoinRequest};
use crate::time::SECOND;
use crate::wire::{Act, Code, Join, ROLL, TableStatus};
use crate::{Draft, Duty, Environment, TableLimits, TableState};

/// One of a family's tables.
struct Online {
    family: Family,
    state: TableState,
    /// Each person's token at the table.
    seats: HashMap<String, Hash>,
}

fn at(now: Millis) -> Environment {
    Environment { now, limits: TableLimits::DEFAULT, new_seed: || Seed::from_number(7) }
}

fn opening(family: &Family, who: &str, body: Value) -> Outcome<Opening> {
    let (key, body) = (RequestKey::made_up("table".into()), serde_json::from_value(body).unwrap());
    family.club.opening((family.tokens[who], &key), &body, &[], 0, family.context()).map_err(told)
}

impl Online {
    fn open(mut family: Family, body: Value, people: &[&str]) -> Online {
        let Ok(Opening::Make { request, .. }) = opening(&family, ORGANISER, body) else { panic!() };
        let mut draft =
            request.decide(Code { digits: "12345678".into(), expires: 1 }, at(0)).unwrap();
        draft.settle().unwrap();
        let state = draft.into_parts().0;
        family.store(family.club.opened(&state, 0).unwrap());
        let mut table = Online { family, state, seats: HashMap::new() };
        people.iter().for_each(|who| _ = table.sit(who).unwrap());
        table
    }

    /// A league's table for four. The first to sit down is its host.
    fn of_league(people: &[&str]) -> Online {
        Online::open(Family::of(&["Ana", "Bea", "Cai", "Dora"]), json!({}), people)
    }

    fn change<T>(&mut self, decide: impl FnOnce(&mut Draft) -> crate::Result<T>) -> Outcome<T> {
        let mut draft = Draft::new(self.state.clone(), at(self.family.now));
        let outcome = decide(&mut draft).map_err(told)?;
        draft.settle().unwrap();
        self.state = draft.into_parts().0;
        Ok(outcome)
    }

    /// Seats a member, or else a guest.
    fn sit(&mut self, who: &str) -> Outcome<Colour> {
        let (Family { club, maker, tokens, .. }, id) = (&self.family, self.state.id);
        let (body, key) =
            (Join { name: who.into(), ..Join::default() }, RequestKey::made_up(who.into()));
        let mut request = JoinRequest::new(id, body, None, &key, maker);
        let mut token = maker.token("seat", id, &key).hash();
        if let Some(&bearer) = tokens.get(who) {
            let member = club.seat(id, bearer, None, self.family.context()).map_err(told)?;
            token = member.token.hash();
            request = request.for_member(member);
        }
        self.seats.insert(who.into(), token);
        self.change(|draft| request.decide(draft))
    }

    fn command(&mut self, who: &str, command: Value) -> Outcome {
        let (command, key) =
            (serde_json::from_value(command).unwrap(), RequestKey::made_up("".into()));
        let request =
            CommandRequest::new(self.state.id, command, self.seats[who], &key, &self.family.maker);
        self.change(|draft| request.decide(draft))
    }

    #[track_caller]
    fn order(&mut self, who: &str, kind: &str) {
        self.command(who, json!({ "type": kind })).unwrap();
    }

    fn play(&mut self, actions: usize) {
        for _ in 0..actions {
            if self.state.status() != TableStatus::Playing {
                return;
            }
            let game = self.state.game(None).unwrap().clone();
            let is_due = |token: &Hash| self.state.standing(*token).colour == game.due().player();
            let (token, seq) = (self.seats.values().copied().find(is_due), self.state.seq);
            let acted = if let Some((Duty::Bot(_), _)) = self.state.duty(0) {
                self.change(|draft| draft.act_as_bot(&game.bot_action(Level::Random).unwrap()))
            } else {
                let action = game.moves().pop().unwrap_or(ROLL.into());
                self.change(|draft| draft.act(token.unwrap(), &Act { seq, action }))
            };
            acted.unwrap();
        }
    }

    /// Tells the club of each finished game twice, as a server that crashed in between would.
    fn counted(&mut self) -> Vec<String> {
        while let Some(outcome) = self.state.uncounted().cloned() {
            assert!(matches!(self.state.duty(0), Some((Duty::Count, 0))));
            for _ in 0..2 {
                self.family.store(self.family.club.count(&self.state, &outcome, 0).unwrap());
                self.family.restart();
            }
            self.change(|draft| draft.mark_counted(outcome.game)).unwrap();
        }
        self.family.results()
    }

    /// Who sits at the table, the furthest first.
    fn by_distance(&self) -> String {
        let game = self.state.game(None).unwrap();
        let distance = |token: &Hash| Some(game.distance(self.state.standing(*token).colour?));
        let people = self.seats.iter().filter_map(|(who, token)| Some((distance(token)?, &**who)));
        let mut people = Vec::from_iter(people);
        people.sort_by(|a, b| b.cmp(a));
        assert!(people.windows(2).all(|two| two[0].0 > two[1].0), "two are level");
        Vec::from_iter(people.into_iter().map(|it| it.1)).join(", ")
    }
}

#[test]
fn a_game_and_its_rematch_each_count_once_with_the_others_placed_by_distance() {
    let mut table = Online::of_league(&["Ana", "Bea", "Cai", "Dora"]);
    table.play(usize::MAX);
    let first = table.by_distance();
    ["Ana", "Bea", "Cai", "Dora"].iter().for_each(|who| table.order(who, "rematch"));
    ["Dora", "Ana", "Cai"].iter().for_each(|who| table.order(who, "resign"));
    assert_eq!(table.counted(), [&first, "Bea, Cai, Ana, Dora"]);
}

#[test]
fn a_stand_in_plays_for_its_member_and_whoever_leaves_comes_last() {
    let mut table = Online::of_league(&["Ana", "Bea", "Cai", "a neighbour"]);
    table.order("Bea", "leave");
    table.sit("Dora").unwrap();
    table.command("Ana", json!({ "type": "stand-in", "colour": "red" })).unwrap();
    table.play(usize::MAX);
    let places = table.by_distance().replace("Dora, ", "").replace(", Dora", "");
    assert_eq!(table.counted(), [places.replace("a neighbour", "A guest") + ", Bea"]);
}

#[test]
fn bots_take_places_and_abandoned_and_practice_games_do_not_count() {
    let mut table = Online::of_league(&["Ana"]);
    let start = json!({ "type": "start", "fill": "casual" });
    table.command("Ana", start).unwrap();
    table.order("Ana", "abandon");
    for practice in [true, false] {
        table.command("Ana", json!({ "type": "settings", "practice": practice })).unwrap();
        table.order("Ana", "rematch");
        table.order("Ana", "resign");
    }
    assert_eq!(table.counted(), ["A bot, A bot, A bot, Ana"]);
    assert_eq!(table.family.standings().standings[0].rating, 1500);
}

#[test]
fn a_member_has_one_seat_on_any_device_and_after_a_new_link() {
    let mut table = Online::of_league(&["Ana", "Bea"]);
    let (seat, old) = (table.sit("Bea").unwrap(), table.seats["Bea"]);
    let asked = table.family.ask("Bea", json!({ "command": { "type": "reissue" } })).unwrap();
    let token = table.family.club.done(&asked, table.family.context()).token.unwrap();
    table.family.tokens.insert("Bea".into(), Hash::of(token));
    assert_eq!((table.sit("Bea"), table.state.members().count()), (Ok(seat), 2));
    assert_eq!(table.state.standing(old).colour, None);

    let Family { club, tokens, ids, .. } = &table.family;
    let for_cai =
        |who| club.seat(table.state.id, tokens[who], Some(ids["Cai"]), table.family.context());
    assert_refused(for_cai("Ana").map_err(told), "not-organiser");
    assert_eq!(for_cai(ORGANISER).unwrap().name, "Cai");
}

/// The one table of a round of twenty minutes, whose clock has started.
fn timed_table(people: &[&str]) -> (Online, String) {
    let mut family = Family::of(&["Ana", "Bea", "Cai"]);
    let id = family.announce(json!({ "online": true, "time_limit_seconds": 1200 })).unwrap();
    family.join(ORGANISER, "Dora").unwrap();
    family.draw(&id).unwrap();
    assert_refused(opening(&family, "Ana", json!({ "anywhere": true })), "starts its clock");
    family.run(&id, json!({ "type": "start-clock" })).unwrap();
    let drawn = json!({ "drawn": { "tournament": id, "table": "r1-t1" } });
    (Online::open(family, drawn, people), id)
}

#[test]
fn a_tournaments_seats_are_reserved_and_at_the_time_limit_the_furthest_wins() {
    let (mut table, id) = timed_table(&["Cai", "Ana"]);
    assert_refused(table.sit("Dora"), "reserved");
    assert_refused(table.sit("a neighbour"), "reserved");
    assert_refused(table.sit(ORGANISER), "no member’s");
    let (colour, drawn) =
        (table.sit("Bea").unwrap(), table.family.tournament(&id).rounds.remove(0));
    let is_bea = |it: &crate::club::wire::Entrant| it.members() == [table.family.ids["Bea"]];
    assert_eq!(
        drawn.tables[0].colours[drawn.tables[0].entrants.iter().position(is_bea).unwrap()],
        [colour]
    );
    for kind in ["leave", "pause", "abandon", "rematch"] {
        assert_refused(table.command("Cai", json!({ "type": kind })), "reserved");
    }

    table.play(200);
    assert!(matches!(table.state.duty(0), Some((Duty::TimeUp, 1_200_000))));
    table.family.now = 1200 * SECOND;
    table.change(|_| Ok(())).unwrap();
    let places = table.by_distance();
    assert_eq!(table.counted(), [&*places]);
    let standings = table.family.tournament(&id).standings.into_iter().map(|row| row.name);
    assert_eq!(Vec::from_iter(standings).join(", "), places);
}

#[test]
fn bots_play_for_those_who_have_not_come_and_a_typed_result_stands() {
    let (mut table, id) = timed_table(&["Ana"]);
    let start = json!({ "drawn": { "tournament": id, "table": "r1-t1" }, "start": true });
    assert_refused(opening(&table.family, "Ana", start.clone()), "not-organiser");
    let Ok(Opening::Make { start_with: Some(drawn), .. }) =
        opening(&table.family, ORGANISER, start)
    else {
        panic!()
    };
    table.change(|draft| draft.start_without_the_missing(&drawn)).unwrap();
    table.play(30);
    table.sit("Bea").unwrap();
    table.order("Bea", "back");

    table.family.type_in(&id, "r1-t1", json!(["@Ana", "@Bea", "@Cai"])).unwrap();
    ["Ana", "Bea"].iter().for_each(|who| table.order(who, "resign"));
    assert!(table.state.uncounted().is_some());
    assert_eq!(table.counted(), ["Ana, Bea, Cai"]);
}

#[test]
fn a_game_that_waits_on_wood_keeps_nobody_from_the_leagues_tables() {
    let mut family = Family::of(&["Ana", "Bea"]);
    let id = family.announce(json!({})).unwrap();
    let in_tournament = json!({ "anywhere": true, "tournament": id });
    assert_refused(opening(&family, "Ana", in_tournament.clone()), "no game to play");
    family.draw(&id).unwrap();
    assert_refused(opening(&family, "Ana", in_tournament), "wooden board");
    assert!(opening(&family, "Ana", json!({ "anywhere": true })).is_ok());
}
