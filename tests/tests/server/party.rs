//! A table, and the people at it.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use cubilete_tests::api::{Api, Reply, Socket, eventually, number, text};
use serde_json::{Value, json};

/// Parchís for chips, with a piece already out.
pub fn usual_rules() -> Value {
    json!({ "pieces_out": 1, "stake_piece": 1, "stake_win": 10 })
}

pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64
}

#[derive(Clone)]
pub struct Party {
    pub api: Api,
    pub id: String,
    /// By the colour that each first took, and `host`.
    pub tokens: BTreeMap<String, String>,
}

impl Party {
    /// Parchís for two people, but for what `request` says.
    pub fn create(api: &Api, request: Value) -> Party {
        let mut whole = json!({ "game": "parchis", "rules": usual_rules(), "seats": { "yellow": "human", "red": "human" } });
        whole.as_object_mut().unwrap().extend(request.as_object().unwrap().clone());
        let reply = api.post("tables", whole);
        assert_eq!(reply.status, 201, "{}", reply.text);
        let created = reply.ok();
        Party {
            api: api.clone(),
            id: text(&created["id"]),
            tokens: [("host".into(), text(&created["host_token"]))].into(),
        }
    }

    /// The same, with every human seat taken.
    pub fn seated(api: &Api, request: Value) -> Party {
        let mut party = Party::create(api, request);
        let seats = party.view()["seats"].clone();
        for (_, name) in seats
            .as_array()
            .unwrap()
            .iter()
            .filter(|seat| seat["role"] == "human")
            .zip(["Ana", "Bea", "Ciro", "Dora"])
        {
            party.join(json!({ "name": name }));
        }
        party
    }

    /// The same table through another client.
    pub fn by(&self, api: &Api) -> Party {
        Party { api: api.clone(), ..self.clone() }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("tables/{}{rest}", self.id)
    }

    pub fn as_(&self, who: &str) -> Api {
        self.api.bearing(&self.tokens[who])
    }

    #[track_caller]
    pub fn get(&self, rest: &str) -> Reply {
        self.api.get(&self.path(rest))
    }

    #[track_caller]
    pub fn view(&self) -> Value {
        self.get("").ok()
    }

    #[track_caller]
    pub fn join(&mut self, request: Value) -> Value {
        let joined = self.api.post(&self.path("/join"), request).ok();
        self.tokens.insert(text(&joined["colour"]), text(&joined["token"]));
        joined
    }

    #[track_caller]
    pub fn command(&self, who: &str, command: Value) -> Reply {
        self.as_(who).post(&self.path("/commands"), command)
    }

    /// The view after a command that must succeed.
    #[track_caller]
    pub fn order(&self, who: &str, command: Value) -> Value {
        self.command(who, command).ok()["view"].take()
    }

    /// Says something in the chat, trying again while the store is away.
    #[track_caller]
    pub fn say(&self, words: &str) {
        let key = format!("{:032x}", rand::random::<u128>());
        let api = self.as_("yellow").with("idempotency-key", &key);
        let send = || api.post(&self.path("/commands"), json!({ "type": "chat", "text": words }));
        eventually("the chat is answered", || Some(send()).filter(|it| it.status != 503)).ok();
    }

    pub fn chat(&self) -> Vec<String> {
        self.events("chat").iter().map(|logged| text(&logged["event"]["text"])).collect()
    }

    #[track_caller]
    pub fn act(&self, who: &str, seq: &Value, action: &str) -> Reply {
        self.as_(who).post(&self.path("/actions"), json!({ "seq": seq, "action": action }))
    }

    /// Has whoever must act in this view do so.
    #[track_caller]
    pub fn step(&self, view: &Value) -> Reply {
        self.act(&text(&view["state"]["player"]), &view["seq"], &action_for(view))
    }

    /// Plays the people's seats, and waits for the bots, until the view is as wanted.
    #[track_caller]
    pub fn play_until(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let is_ours = |view: &Value| {
            view["state"]["player"].as_str().is_some_and(|colour| self.tokens.contains_key(colour))
        };
        let mut view = self.view();
        while !is_wanted(&view) {
            view = if is_ours(&view) {
                self.step(&view).ok()
            } else {
                self.wait_until(|view| is_ours(view) || is_wanted(view))
            };
        }
        view
    }

    #[track_caller]
    pub fn play_out(&self) -> Value {
        self.play_until(is_over)
    }

    #[track_caller]
    pub fn wait_until(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        eventually("the view is as wanted", || {
            let reply =
                self.api.send("GET", &self.path(""), "").filter(|reply| reply.status != 503)?;
            Some(reply.ok()).filter(&is_wanted)
        })
    }

    /// The whole log.
    pub fn log(&self) -> Vec<Value> {
        let mut events = Vec::new();
        loop {
            let page = self.get(&format!("/log?after={}", events.len())).ok();
            events.extend(page["events"].as_array().unwrap().iter().cloned());
            if page["more"] == false {
                assert!(
                    events.iter().map(|logged| number(&logged["seq"])).eq(1..=events.len() as u64)
                );
                return events;
            }
        }
    }

    pub fn events(&self, kind: &str) -> Vec<Value> {
        self.log().into_iter().filter(|logged| logged["event"]["type"] == kind).collect()
    }

    /// A socket that has caught up.
    pub fn socket(&self) -> Socket {
        let mut socket = self.api.socket(&self.path("/ws")).unwrap();
        socket.next_of("view");
        socket
    }
}

pub fn is_over(view: &Value) -> bool {
    view["status"] == "over"
}

pub fn action_for(view: &Value) -> String {
    view["state"]["moves"][0].as_str().unwrap_or("roll").to_owned()
}

pub fn seat<'a>(view: &'a Value, colour: &str) -> &'a Value {
    view["seats"]
        .as_array()
        .unwrap()
        .iter()
        .find(|seat| seat["colour"] == colour)
        .unwrap_or(&Value::Null)
}
