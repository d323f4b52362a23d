//! A club with a carrier of the tests' own, which keeps its log in memory.

mod league;
mod roster;
mod tables;
mod tournaments;

use std::collections::HashMap;

use cubilete_table::Lang;
use serde_json::{Value, json};

use super::wire::{LeagueTable, TournamentView};
use super::{Asked, Club, Context, Decision, Founding, Request};
use crate::time::Millis;
use crate::{Hash, MemberId, Problem, RequestKey, Row, TokenMaker};

/// Whose token runs the club. She is no member.
const ORGANISER: &str = "the organiser";

/// A refusal's code and its sentence, with a colon between.
type Outcome<T = ()> = Result<T, String>;

fn told(problem: Problem) -> String {
    let sentences = Lang::ALL.iter().map(|&lang| problem.to_wire(lang));
    let english = Vec::from_iter(sentences).remove(0);
    format!("{}: {}", english.code, english.detail)
}

#[track_caller]
fn assert_refused<T>(outcome: Outcome<T>, part: &str) {
    let refusal = outcome.err().expect("it is refused");
    assert!(refusal.contains(part), "{refusal}");
}

struct Family {
    club: Club,
    rows: Vec<Row>,
    maker: TokenMaker,
    now: Millis,
    /// By the name under which each joined.
    tokens: HashMap<String, Hash>,
    ids: HashMap<String, MemberId>,
}

fn context(maker: &TokenMaker, now: Millis) -> Context<'_> {
    Context { now, tokens: maker, origin: "http://localhost", max_name: 40 }
}

impl Family {
    fn of(names: &[&str]) -> Family {
        let (maker, key) = (TokenMaker::new("secret"), RequestKey::made_up("first".into()));
        let body = serde_json::from_value(json!({ "name": "Los García" })).unwrap();
        let founding = Founding::new(&body, &key, context(&maker, 0)).unwrap();
        let rows = vec![founding.change.row()];
        let club = Club::read(founding.id, &rows).unwrap().unwrap();
        let token = founding.reply(&club, context(&maker, 0)).unwrap().organiser_token;
        let tokens = [(ORGANISER.to_owned(), Hash::of(token))].into();
        let mut family = Family { club, rows, maker, now: 0, tokens, ids: HashMap::new() };
        names.iter().for_each(|name| drop(family.join(ORGANISER, name).unwrap()));
        family
    }

    fn context(&self) -> Context<'_> {
        context(&self.maker, self.now)
    }

    fn store(&mut self, decision: Decision) {
        let Decision::Store { change, rewritten } = decision else { return };
        for row in rewritten {
            let index = row.seq as usize - 1;
            self.rows[index] = row;
        }
        self.rows.push(change.row());
        self.club.follow(&self.rows[self.rows.len() - 1..]).unwrap();
    }

    /// Forgets all but the log.
    fn restart(&mut self) {
        self.club = Club::read(self.club.id, &self.rows).unwrap().unwrap();
    }

    /// A request, in which a member's name after `@` stands for their id.
    fn asked(&self, who: &str, request: Value) -> Asked {
        let mut text = request.to_string();
        if text.contains('@') {
            for (name, id) in &self.ids {
                text = text.replace(&format!("\"@{name}\""), &format!("\"{id}\""));
            }
        }
        let request: Request = serde_json::from_str(&text).unwrap();
        let key = RequestKey::given(format!("key {}", self.rows.len()));
        Asked { bearer: self.tokens[who], key, request }
    }

    fn send(&mut self, asked: &Asked) -> Outcome {
        let decision = self.club.decide(asked, self.context()).map_err(told)?;
        self.store(decision);
        Ok(())
    }

    fn ask(&mut self, who: &str, request: Value) -> Outcome<Asked> {
        let asked = self.asked(who, request);
        self.send(&asked).map(|()| asked)
    }

    fn command(&mut self, who: &str, command: Value) -> Outcome {
        self.ask(who, json!({ "command": command })).map(drop)
    }

    /// Gives their name on the roster.
    fn join(&mut self, by: &str, name: &str) -> Outcome<String> {
        let asked = self.ask(by, json!({ "join": { "name": name } }))?;
        let enrolled = self.club.enrolled(&asked, self.context()).unwrap();
        self.tokens.insert(enrolled.name.clone(), Hash::of(&enrolled.token));
        self.ids.insert(enrolled.name.clone(), enrolled.id);
        Ok(enrolled.name)
    }

    #[track_caller]
    fn played(&mut self, places: Value) {
        self.ask(ORGANISER, json!({ "result": { "places": places } })).unwrap();
    }

    fn standings(&self) -> LeagueTable {
        self.club.standings(None, None, Lang::En).unwrap()
    }

    /// The sides of each game, the oldest first.
    fn results(&self) -> Vec<String> {
        let games = self.club.results(None, Lang::En).results.into_iter().rev();
        games.map(|it| Vec::from_iter(it.places.into_iter().map(|it| it.name)).join(", ")).collect()
    }

    /// Makes a tournament by rounds among all the members, but for what `settings` say.
    fn announce(&mut self, settings: Value) -> Outcome<String> {
        let everyone = self.club.view(Some(self.tokens[ORGANISER]), self.context(), Lang::En);
        let everyone = Vec::from_iter(everyone.unwrap().members.iter().map(|member| member.id));
        let mut whole =
            json!({ "name": "Fiestas", "format": "rounds", "entrants": everyone, "seed": 1 });
        whole.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
        let asked = self.ask(ORGANISER, json!({ "announce": whole }))?;
        Ok(self.club.announced(&asked, self.context()).id)
    }

    fn draw(&mut self, id: &str) -> Outcome {
        self.ask(ORGANISER, json!({ "draw": [id, {}] })).map(drop)
    }

    fn run(&mut self, id: &str, command: Value) -> Outcome {
        self.ask(ORGANISER, json!({ "tournament-command": [id, command] })).map(drop)
    }

    fn type_in(&mut self, id: &str, table: &str, places: Value) -> Outcome {
        let result = json!({ "table": table, "places": places });
        self.ask(ORGANISER, json!({ "table-result": [id, result] })).map(drop)
    }

    fn tournament(&self, id: &str) -> TournamentView {
        self.club.tournament_view(id, None, self.context(), Lang::En).unwrap()
    }
}
