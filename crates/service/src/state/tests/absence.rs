//! A table never depends on someone who is gone.

use cubilete_table::Colour::{Blue, Red, Yellow};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::state::permissions::{Effect, Permissions};
use crate::wire::HoldUp;

#[test]
fn a_player_starts_for_an_absent_host_whose_powers_come_back() {
    let mut evening = Evening::new(json!({ "wait_for_host": true }), &["Ana", "Bea"]);
    let start = json!({ "type": "start", "fill": "casual" });
    evening.set("Ana", Contact::Recent);
    assert_eq!(evening.command("Bea", start.clone()), Err(Cause::NotHost));

    evening.set("Ana", Contact::Silent);
    let take_over = json!({ "type": "reissue", "colour": "yellow" });
    assert_eq!(evening.command("Bea", take_over), Err(Cause::NotHost));
    let mut returned = evening.clone();
    returned.set("Ana", Contact::Connected);
    assert_eq!(returned.command("Bea", start.clone()), Err(Cause::NotHost));

    evening.command("Bea", start).unwrap();
    assert!(evening.seat(Yellow).away, "a bot plays for the absent host");
    evening.set("Ana", Contact::Connected);
    assert_eq!(evening.view().host, Some(Yellow));
    evening.order("Ana", "back");
    evening.order("Ana", "abandon");
}

#[test]
fn anyone_has_a_bot_stand_in_for_the_absent_and_only_the_host_for_the_present() {
    let mut evening = Evening::new(json!({}), &["Ana", "Bea", "Cai", "Dora"]);
    let for_red = json!({ "type": "stand-in", "colour": "red" });
    assert_eq!(evening.command("Bea", for_red.clone()), Err(Cause::NotHost));
    evening.set("Cai", Contact::Silent);
    assert_eq!(evening.listed("Bea", CommandKind::StandIn).unwrap().colours, [Red]);
    evening.command("Bea", for_red).unwrap();
    assert!(evening.seat(Red).away);
}

#[test]
fn whoever_can_end_a_wait_is_told_why_the_table_waits() {
    let hold_up = |evening: &Evening, who| evening.allowed(who).iter().find_map(|it| it.hold_up);
    let request = json!({ "seats": two_seats(), "wait_for_host": true });
    let mut evening = Evening::new(request, &["Ana"]);
    assert_eq!(hold_up(&evening, "Ana"), None);
    evening.join("Bea", json!({ "name": "Bea" })).unwrap();
    assert_eq!(hold_up(&evening, "Ana"), Some(HoldUp::TableFull));
    assert_eq!(hold_up(&evening, "Bea"), None);

    let mut hostless = evening.clone();
    hostless.set("Ana", Contact::Silent);
    assert_eq!(hold_up(&hostless, "Bea"), Some(HoldUp::AbsentHost));

    evening.order("Ana", "start");
    let due = |evening: &Evening| evening.state.live_game().unwrap().due().player();
    evening.set("Bea", Contact::Silent);
    while due(&evening) != Some(Yellow) {
        evening.step().unwrap();
    }
    assert_eq!(hold_up(&evening, "Ana"), None, "it is not yet the absent person's turn");
    while due(&evening) != Some(Red) {
        evening.step().unwrap();
    }
    assert_eq!(hold_up(&evening, "Ana"), Some(HoldUp::AbsentPlayer { colour: Red }));
    evening.command("Ana", json!({ "type": "stand-in", "colour": "red" })).unwrap();
    assert_eq!(hold_up(&evening, "Ana"), None);
}

#[test]
fn after_a_game_an_absent_host_holds_nobody_up_until_a_rematch_is_asked_for() {
    let mut evening = Evening::new(json!({}), &["Ana", "Bea", "Cai", "Dora"]);
    evening.order("Ana", "abandon");
    evening.set("Ana", Contact::Silent);
    let hold_up = |evening: &Evening| evening.listed("Bea", CommandKind::Start).unwrap().hold_up;
    assert_eq!(hold_up(&evening), None);
    evening.order("Bea", "rematch");
    assert_eq!(hold_up(&evening), Some(HoldUp::AbsentHost));
}

#[test]
fn a_rematch_begins_when_the_last_awaited_person_has_gone() {
    let mut evening = Evening::new(json!({ "seats": two_seats() }), &["Ana", "Bea"]);
    evening.order("Ana", "abandon");
    evening.order("Bea", "rematch");
    evening.set("Ana", Contact::Recent);
    assert_eq!(evening.presence().awaited, [Yellow]);

    let mut deserted = evening.clone();
    deserted.set("Bea", Contact::Silent);
    deserted.set("Ana", Contact::Silent);
    assert_eq!(deserted.state.games(), 1, "no game begins in an empty room");

    evening.set("Ana", Contact::Silent);
    assert_eq!((evening.state.games(), evening.seat(Yellow).away), (2, true));
}

#[test]
fn hosting_passes_to_someone_who_is_here() {
    let mut evening = Evening::new(json!({}), &["Ana", "Bea", "Cai", "Dora"]);
    evening.set("Bea", Contact::Silent);
    evening.set("Dora", Contact::Recent);
    evening.command("Ana", json!({ "type": "stand-in", "colour": "red" })).unwrap();
    assert!(!evening.listed("Ana", CommandKind::HandOver).unwrap().colours.contains(&Blue));
    evening.order("Ana", "leave");
    assert_eq!(evening.view().host, Some(Red));
}

#[test]
fn a_game_pauses_when_everyone_is_away_and_a_stand_ins_moves_are_not_the_persons() {
    let request = json!({ "seats": two_seats(), "clock_seconds": 5, "rules": { "pieces_out": 1 } });
    let mut evening = Evening::new(request, &["Ana", "Bea"]);
    while evening.state.status() == TableStatus::Playing {
        match evening.state.duty(0) {
            Some((Duty::Clock(_), _)) => evening.run_out_clock(),
            _ => evening.step().unwrap(),
        }
    }
    assert_eq!((evening.state.status(), evening.state.duty(0)), (TableStatus::Paused, None));

    evening.order("Bea", "back");
    evening.play_out();
    let told = evening.told().join("\n");
    assert!(told.contains("Ana (bot) rolls") && !told.contains("Ana rolls"), "{told}");
    assert!(told.contains("Bea rolls"));

    // The file alone is enough to tell.
    let file = evening.state.game(None).unwrap().record().to_string();
    let game = cubilete_table::Record::parse(&file).unwrap().replay().unwrap().at(60);
    let report = game.review().report(&game, Lang::En);
    assert_eq!(report.players[0].lost, 0.0);
    assert!(report.players[0].sentences.concat().contains("choices for Ana, which are not"));
    assert!(report.mistakes.iter().all(|mistake| mistake.colour == Red));
}

const PEOPLE: [&str; 6] = ["Ana", "Bea", "Cai", "Dora", "Eva", "host"];

/// A command of this kind that changes something whenever the kind is allowed for that seat.
fn example(evening: &Evening, kind: CommandKind, colour: Colour) -> Value {
    let state = &evening.state;
    let is_bot = state.seat(colour).is_some_and(|seat| seat.role != cubilete_table::Role::Human);
    let role = if is_bot || state.is_in_game() { "human" } else { "casual" };
    let other = state.seats.iter().map(|seat| seat.colour).find(|&other| other != colour);
    json!({
        "type": kind, "colour": colour, "a": colour, "b": other.unwrap_or(colour), "role": role,
        "fill": "casual", "text": "hola", "name": format!("N{}", state.seq),
        "entropy": (kind == CommandKind::Entropy).then(|| state.seq.to_string()),
        "hints": !state.settings.hints,
    })
}

/// Every listed command succeeds and changes the table, and no other does unless it is discouraged.
fn assert_the_list_is_true(evening: &Evening, who: &str) {
    let presence = evening.presence();
    let permissions =
        Permissions::of(&evening.state, Hash::of(who), &presence, TableLimits::DEFAULT);
    for &kind in CommandKind::ALL {
        let listed = evening.listed(who, kind);
        for &colour in &Colour::ALL[..if kind.names_seats() { 5 } else { 1 }] {
            let seat = kind.names_seats().then_some(colour);
            if permissions.as_ref().is_ok_and(|it| it.check(kind, seat) == Ok(Effect::Discouraged))
            {
                continue;
            }
            let mut tried = Evening { rows: Vec::new(), ..evening.clone() };
            let outcome = tried.command(who, example(evening, kind, colour));
            let is_listed =
                listed.as_ref().is_some_and(|it| seat.is_none() || it.colours.contains(&colour));
            let has_changed = tried.state.seq > evening.state.seq;
            assert_eq!(is_listed, has_changed, "{who}: {kind:?} {seat:?} gave {outcome:?}");
        }
    }
}

/// The people who are here, using only what is listed for them, get one more roll or move made.
fn assert_it_can_be_moved_on(mut evening: Evening, here: &[&str]) {
    let progress =
        |it: &Evening| (it.state.games(), it.state.game(None).map_or(0, |it| it.actions()));
    let before = progress(&evening);
    for _ in 0..20 {
        if progress(&evening) != before {
            return;
        }
        let state = &evening.state;
        let due = state.game(None).ok().and_then(|game| game.due().player());
        let is_here = |who: &&str| state.standing(Hash::of(who)).colour == due;
        let is_bots = matches!(state.duty(0), Some((Duty::Bot(_), _)));
        if state.status() == TableStatus::Playing && (is_bots || here.iter().any(is_here)) {
            evening.step().unwrap();
            continue;
        }
        let missing = Colour::ALL.into_iter().find(|&colour| state.seat(colour).is_none());
        let remedies = [
            (CommandKind::Resume, None),
            (CommandKind::StandIn, due),
            (CommandKind::Rematch, None),
            (CommandKind::Start, None),
            (CommandKind::Seat, missing),
        ];
        let mut tries =
            remedies.iter().flat_map(|remedy| here.iter().map(move |who| (who, remedy)));
        let found = tries.find(|(who, (kind, seat))| {
            evening
                .listed(who, *kind)
                .is_some_and(|it| seat.is_none_or(|seat| it.colours.contains(&seat)))
        });
        let (who, (kind, seat)) =
            found.unwrap_or_else(|| panic!("stuck: {}", json!(evening.view())));
        evening.command(who, example(&evening, *kind, seat.unwrap_or(Yellow))).unwrap();
    }
    panic!("{here:?} go round in circles: {}", json!(evening.view()));
}

#[test]
fn whoever_vanishes_or_returns_those_present_can_move_the_table_on() {
    let (mut rescues, mut kinds) = (BTreeMap::new(), std::collections::BTreeSet::new());
    for seed in 0..24 {
        let mut random = StdRng::seed_from_u64(seed);
        let request = json!({
            "rules": { "pairs": seed % 3 == 0, "pieces_out": 1 }, "wait_for_host": seed % 2 == 0,
            "clock_seconds": if seed % 4 == 1 { 5 } else { 0 }, "practice": seed % 4 != 1,
        });
        let mut evening = Evening::new(request, &PEOPLE[..seed as usize % 5]);
        for turn in 0..150 {
            let who = *PEOPLE.choose(&mut random).unwrap();
            match (random.random_range(0..10), evening.state.duty(0)) {
                (0..3, _) => evening.set(who, Contact::Silent),
                (3, _) => evening.set(who, Contact::Connected),
                (4, _) if who != "host" => _ = evening.join(who, json!({ "name": who })),
                (5, Some((Duty::Clock(_), _))) => evening.run_out_clock(),
                (5 | 6, _) if evening.state.status() == TableStatus::Playing => {
                    (0..8).for_each(|_| _ = evening.step())
                }
                _ => {
                    evening.set(who, Contact::Recent);
                    // A new token would be one whose holder this test cannot name.
                    let mut allowed = evening.allowed(who);
                    allowed.retain(|it| it.kind != CommandKind::Reissue);
                    let Some(Allowed { kind, colours, .. }) = allowed.choose(&mut random) else {
                        continue;
                    };
                    let colour = colours.choose(&mut random).copied().unwrap_or(Yellow);
                    let mut command = example(&evening, *kind, colour);
                    if *kind == CommandKind::Seat && !evening.state.is_in_game() && random.random()
                    {
                        command["role"] = Value::Null;
                    }
                    evening.command(who, command).unwrap();
                    kinds.insert(*kind);
                }
            }
            if turn % 10 == 0 {
                assert_the_list_is_true(&evening, who);
            }
            let is_here = |who: &&str| {
                evening.contacts.get(&Hash::of(who).short()) != Some(&Contact::Silent)
                    && evening.state.authenticate(Hash::of(who)).is_ok()
            };
            let here: Vec<&str> = PEOPLE.into_iter().filter(is_here).collect();
            if !here.is_empty() {
                let presence = evening.presence();
                *rescues.entry(format!("{:?}", evening.state.status())).or_insert(0) +=
                    u32::from(presence.host_absent);
                assert_it_can_be_moved_on(Evening { rows: Vec::new(), ..evening.clone() }, &here);
            }
        }
    }
    assert!(rescues.len() == 4 && rescues.values().all(|&count| count >= 10), "{rescues:?}");
    assert_eq!(kinds.len(), CommandKind::ALL.len() - 1, "all but `reissue`: {kinds:?}");
}
