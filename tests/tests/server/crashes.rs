//! `kill -9` under play, with clients that get no help.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use cubilete_table::Record;
use cubilete_tests::api::{Api, eventually, number};
use cubilete_tests::server::{Server, Store};
use serde_json::{Value, json};

use crate::party::{Party, action_for, is_over};
use crate::sockets::events;

on_both_stores!(every_acknowledged_action_outlives_kill_9_again_and_again);

/// What one player saw of a game.
#[derive(Default)]
struct Witness {
    /// Every event that came by the socket.
    heard: Vec<Value>,
    /// The state that each acknowledged action left, and the `seq` that it followed.
    acknowledged: Vec<(u64, Value)>,
}

/// Plays a seat to the end as a real client does: it acts on what its socket tells, and reconnects when anything fails.
fn play_seat(party: &Party, colour: &str, actions: &AtomicUsize) -> Witness {
    let mut witness = Witness::default();
    loop {
        let path = party.path(&format!("/ws?after={}", witness.heard.len()));
        let mut socket = eventually("a socket opens", || party.api.socket(&path).ok());
        let mut acted_at = 0;
        while let Some(message) = socket.read() {
            let view = message["view"].clone();
            witness.heard.extend(events(vec![message]));
            if is_over(&view) {
                return witness;
            }
            if view["state"]["player"] != colour || number(&view["seq"]) == acted_at {
                continue;
            }
            acted_at = number(&view["seq"]);
            let request = json!({ "seq": acted_at, "action": action_for(&view) }).to_string();
            let send = || party.as_(colour).send("POST", &party.path("/actions"), &request);
            // A 409 says that a try whose reply was lost took effect.
            let reply =
                eventually("an action is answered", || send().filter(|reply| reply.status != 503));
            if reply.status != 409 {
                witness.acknowledged.push((acted_at, reply.ok()["state"].take()));
                actions.fetch_add(1, SeqCst);
            }
        }
    }
}

fn check(party: &Party, witness: &Witness) {
    party.wait_until(is_over);
    let log = party.log();
    assert_eq!(witness.heard, log);
    let record = Record::parse(&party.get("/record").text).unwrap();
    assert!(record.verify().unwrap().is_over);
    let game = record.replay().unwrap();
    assert!(!witness.acknowledged.is_empty());
    for (after, state) in &witness.acknowledged {
        let index = number(&log[*after as usize]["event"]["index"]) as usize;
        assert_eq!(&json!(game.at(index + 1).state()), state);
    }
}

/// Plays games of two people and a bot, yellow through one client and red through the other, while `havoc` runs.
/// It is given a function that waits for play to have gone on.
pub fn play_through(clients: [&Api; 2], havoc: impl FnOnce(&dyn Fn())) {
    let request = json!({ "seats": { "yellow": "human", "red": "human", "green": "casual" } });
    let parties: Vec<Party> = (0..3).map(|_| Party::seated(clients[0], request.clone())).collect();
    let actions = &AtomicUsize::new(0);
    std::thread::scope(|scope| {
        let seats = parties
            .iter()
            .flat_map(|party| [(party.by(clients[0]), "yellow"), (party.by(clients[1]), "red")]);
        let players: Vec<_> = seats
            .map(|(party, colour)| scope.spawn(move || (play_seat(&party, colour, actions), party)))
            .collect();
        havoc(&|| {
            let enough = actions.load(SeqCst) + rand::random_range(5..20);
            eventually("play goes on", || (actions.load(SeqCst) >= enough).then_some(()));
        });
        for player in players {
            let (witness, party) = player.join().unwrap();
            check(&party, &witness);
        }
    });
}

fn every_acknowledged_action_outlives_kill_9_again_and_again(store: &Store) {
    // Bots that take a moment keep the games from ending before the last kill.
    let mut server = Server::start(store, &["--bot-pace-ms", "20"]);
    let api = Api::clone(&server);
    play_through([&api, &api], |play_goes_on| {
        for _ in 0..10 {
            play_goes_on();
            server.restart();
        }
    });
}
