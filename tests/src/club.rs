//! A club on a real server, made and run through its API.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::api::{Api, Reply, text};

/// The name under which the organiser's token is kept. She is no member.
pub const ORGANISER: &str = "organiser";

/// A club, and the secrets of its people.
#[derive(Clone)]
pub struct Club {
    /// The client through which it is reached.
    pub api: Api,
    /// Its id.
    pub id: String,
    /// Each member's id, by name.
    pub ids: BTreeMap<String, String>,
    /// Each person's token, by name.
    pub tokens: BTreeMap<String, String>,
}

impl Club {
    /// A club that plays Duodecim, with these members.
    pub fn found(api: &Api, names: &[&str]) -> Club {
        let founded =
            created(api.post("clubs", json!({ "name": "La Peña 🎲", "game": "duodecim" })));
        let tokens = [(ORGANISER.to_owned(), text(&founded["organiser_token"]))].into();
        let mut club = Club { api: api.clone(), id: text(&founded["id"]), ids: [].into(), tokens };
        for &name in names {
            let member = created(club.post(ORGANISER, "/members", json!({ "name": name })));
            club.ids.insert(name.to_owned(), text(&member["id"]));
            club.tokens.insert(name.to_owned(), text(&member["token"]));
        }
        club
    }

    /// The same club through another client.
    #[must_use]
    pub fn by(&self, api: &Api) -> Club {
        Club { api: api.clone(), ..self.clone() }
    }

    /// The path of one of its routes.
    pub fn path(&self, rest: &str) -> String {
        format!("clubs/{}{rest}", self.id)
    }

    /// A GET with the organiser's token.
    #[track_caller]
    pub fn get(&self, rest: &str) -> Reply {
        self.api.bearing(&self.tokens[ORGANISER]).get(&self.path(rest))
    }

    /// A POST with someone's token.
    #[track_caller]
    pub fn post(&self, who: &str, rest: &str, body: Value) -> Reply {
        self.api.bearing(&self.tokens[who]).post(&self.path(rest), body)
    }

    /// Types in a game of the league, the winner first.
    #[track_caller]
    pub fn played(&self, names: [&str; 2]) -> Reply {
        self.post(ORGANISER, "/results", json!({ "places": names.map(|name| &self.ids[name]) }))
    }

    /// Makes a tournament, among all the members unless it says otherwise, and gives its route.
    #[track_caller]
    pub fn tournament(&self, mut body: Value) -> String {
        body["name"] = "Fiestas".into();
        if body["entrants"].is_null() {
            body["entrants"] = self.ids.values().cloned().collect();
        }
        format!("/tournaments/{}", text(&created(self.post(ORGANISER, "/tournaments", body))["id"]))
    }

    /// The winner of each game, the oldest first.
    #[track_caller]
    pub fn winners(&self) -> Vec<String> {
        let page = self.get("/results").ok();
        let games = page["results"].as_array().expect("a list").iter().rev();
        games.map(|game| text(&game["places"][0]["name"])).collect()
    }
}

/// The JSON of a reply that must be 201.
#[track_caller]
pub fn created(reply: Reply) -> Value {
    assert_eq!(reply.status, 201, "{}", reply.text);
    reply.ok()
}
