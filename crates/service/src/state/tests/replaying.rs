//! Whatever anyone asks, in any order, the log reads back as the table that was played.

use std::collections::BTreeSet;

use cubilete_table::{Colour, Lang, Level, Seed};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::code;
use crate::requests::CommandRequest;
use crate::state::{Draft, Duty, Environment, TableState};
use crate::wire::{Act, Presence, ROLL, TableView};
use crate::{Cause, Hash, RequestKey, Result, Stored, TableId, TableLimits, TokenMaker};

fn at(now: u64) -> Environment {
    Environment { now, limits: TableLimits::DEFAULT, new_seed: Seed::random }
}

fn view(state: &TableState) -> TableView {
    state.view("http://localhost", Presence::default(), state.deadline(0), None)
}

fn any_command(random: &mut StdRng) -> Value {
    const TYPES: &str = "chat entropy sit pause resume resume back leave rematch rematch seat swap start \
        stand-in hand-over reissue settings new-code abandon take-back resign";
    let kind = TYPES.split(' ').collect::<Vec<_>>().choose(random).copied();
    let [colour, a, b] = [(); 3].map(|()| Colour::ALL[random.random_range(0..5)]);
    let role = [None, Some("human"), Some("human"), Some("casual")].choose(random);
    json!({
        "type": kind, "colour": colour, "a": a, "b": b, "role": role, "fill": role, "text": "hola",
        "entropy": random.random::<u8>().to_string(), "clock_seconds": random.random_range(0..2),
        "practice": random.random::<bool>(),
    })
}

fn any_request(draft: &mut Draft, random: &mut StdRng) -> Result<()> {
    let mut tokens: Vec<Hash> = draft.state.people().map(|(_, person)| person.token).collect();
    tokens.push(Hash::of("host"));
    let (token, fresh) = (*tokens.choose(random).unwrap(), Hash::of(random.random::<[u8; 8]>()));
    match (random.random_range(0..10), draft.state.duty(0)) {
        (0, _) => draft
            .join(
                &serde_json::from_value(json!({ "name": "Ana" })).unwrap(),
                fresh,
                Some(token),
                None,
            )
            .map(drop),
        (1, Some((Duty::Clock(colour), _))) => draft.stand_in(colour, true),
        (2..6, _) => {
            let command = serde_json::from_value(any_command(random)).unwrap();
            let key = RequestKey::made_up(random.random::<u64>().to_string());
            let mut request =
                CommandRequest::new(draft.state.id, command, token, &key, &TokenMaker::new(""));
            request.new_code = Some(code());
            request.decide(draft)
        }
        (_, Some((Duty::Bot(_), _))) => {
            draft.act_as_bot(&draft.state.game(None)?.bot_action(Level::Casual).unwrap())
        }
        _ => {
            let action = draft.state.game(None)?.moves().pop().unwrap_or(ROLL.to_owned());
            draft.act(token, &Act { seq: draft.state.seq, action })
        }
    }
}

#[test]
fn any_requests_leave_a_log_that_reads_back_the_same_and_shows_no_seed_early() {
    let id = TableId(1);
    let mut kinds = BTreeSet::new();
    for round in 0..20 {
        let mut random = StdRng::seed_from_u64(round);
        let request = json!({ "game": "parchis", "rules": { "pairs": round % 2 == 0 } });
        let first_event = Draft::first_event(&serde_json::from_value(request).unwrap(), 0).unwrap();
        let first_event = Stored { token: Some(Hash::of("host")), ..first_event.into() };
        let mut draft = Draft::create(id, first_event, code(), at(0)).unwrap();
        draft.settle().unwrap();
        let (mut state, first) = draft.into_parts();
        let mut rows = vec![first.row()];

        for now in 1..500 {
            let mut draft = Draft::new(state.clone(), at(now));
            if let Err(problem) = any_request(&mut draft, &mut random) {
                assert_ne!(problem.cause, Cause::Unreadable);
                Lang::ALL.iter().copied().for_each(|lang| drop(problem.to_wire(lang)));
                continue;
            }
            if !draft.settle().unwrap() {
                continue;
            }

            let (next, commit) = draft.into_parts();
            rows.push(commit.row());
            state = next;

            let told: Vec<_> = commit
                .into_public()
                .map(|logged| state.with_lines(&logged, Lang::ALL.choose(&mut random).copied()))
                .collect();
            kinds.extend(told.iter().map(|logged| json!(logged.event)["type"].to_string()));
            let secret: Seed = state
                .next
                .as_ref()
                .map_or_else(|| state.game.as_ref().unwrap().seed, |next| next.seed);
            assert!(!json!((view(&state), told)).to_string().contains(&secret.to_string()));
            assert!(state.people().filter(|(_, person)| person.is_host).count() <= 1);
        }

        let read = TableState::read(id, &rows).unwrap().unwrap();
        assert_eq!(
            (view(&read), read.summary(), read.turn),
            (view(&state), state.summary(), state.turn)
        );
    }
    assert_eq!(kinds.len(), 20, "every kind of event but `created`: {kinds:?}");
}
