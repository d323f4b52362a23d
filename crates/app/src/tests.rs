//! A device, driven as its worker drives it.

use cubilete_table::{
    Action, DiceSource, Entry, GameKind, Level, Player, Record, Rules, Seed, Setup, Table,
};
use serde_json::{Value, json};

use crate::Device;

/// Sends a request, and has the device follow the row that it adds.
fn ask(device: &mut Device, mut request: Value, file: &str) -> Value {
    request["lang"] = json!("en");
    let reply: Value =
        serde_json::from_str(&device.answer(&request.to_string(), file.as_bytes(), 0.0)).unwrap();
    if let Some(table) = reply["append"]["table"].as_str() {
        assert!(device.follow(table, &json!([reply["append"]["row"]]).to_string()));
    }
    reply
}

/// The id and the first token of the table on which this game is put.
fn import(device: &mut Device, game: &Table) -> (String, Value) {
    let reply =
        ask(device, json!({ "path": "/device/import", "key": "key" }), &game.record().to_string());
    (reply["body"]["id"].as_str().unwrap().to_owned(), reply["body"]["tokens"][0].clone())
}

fn at_table(device: &mut Device, id: &str, route: &str, token: &Value, body: Value) -> Value {
    ask(
        device,
        json!({ "path": format!("/api/v1/tables/{id}{route}"), "token": token, "body": body, "key": body.to_string() }),
        "",
    )
}

fn record(device: &mut Device, id: &str) -> Record {
    Record::parse(
        at_table(device, id, "/record", &Value::Null, Value::Null)["body"].as_str().unwrap(),
    )
    .unwrap()
}

/// A person against a bot, at Duodecim.
fn game(dice: DiceSource, practice: bool) -> Table {
    let rules = Rules::standard(GameKind::Duodecim);
    let players =
        vec![Player::human(rules.colours()[0]), Player::bot(rules.colours()[1], Level::Casual)];
    let mut setup = Setup::new(rules, players, dice);
    setup.practice = practice;
    Table::new(setup).unwrap()
}

fn play(table: &mut Table, actions: usize) {
    for _ in 0..actions {
        let Some(action) = table.bot_action(Level::Casual) else { return };
        table.act(&action).unwrap();
    }
}

#[test]
fn an_imported_game_gives_back_the_same_record_however_it_ended() {
    let seed = Seed::from_number(1);
    let committed = DiceSource::Committed { commitment: seed.commitment(), entropy: Vec::new() };
    let mut games = [DiceSource::seeded(seed), DiceSource::seeded(seed), committed]
        .map(|dice| game(dice, false));
    let [abandoned, finished, revealed] = &mut games;
    play(abandoned, 10);
    abandoned.apply(&Entry::Abandoned).unwrap();
    play(finished, usize::MAX);
    revealed.unlock(&seed).unwrap();
    play(revealed, usize::MAX);
    revealed.apply(&Entry::Reveal { seed }).unwrap();
    for game in games {
        let mut device = Device::new();
        let (id, token) = import(&mut device, &game);
        assert_eq!(record(&mut device, &id), game.record());
        assert_eq!(at_table(&mut device, &id, "", &token, Value::Null)["body"]["status"], "over");
    }
}

#[test]
fn nobody_rolls_in_an_imported_game_whose_dice_were_typed() {
    let (mut device, mut typed) = (Device::new(), game(DiceSource::typed(), false));
    typed.act(&Action::Thrown(cubilete_table::Roll::new(&[1, 2, 3]).unwrap())).unwrap();
    play(&mut typed, 3);
    let (id, _) = import(&mut device, &typed);
    assert_eq!(typed.actor().unwrap().role, cubilete_table::Role::Bot(Level::Casual));
    assert_eq!(device.bot_due_at(&id), None);
}

#[test]
fn only_a_practice_game_takes_a_move_back_and_its_log_no_longer_tells_that_move() {
    for practice in [false, true] {
        let (mut device, mut played) =
            (Device::new(), game(DiceSource::seeded(Seed::from_number(1)), practice));
        play(&mut played, 2);
        let (id, token) = import(&mut device, &played);
        let reply = at_table(&mut device, &id, "/commands", &token, json!({ "type": "take-back" }));
        assert_eq!(reply["problem"].is_null(), practice, "{reply}");
        assert_eq!(record(&mut device, &id).entries.len(), if practice { 1 } else { 2 });

        let log = at_table(&mut device, &id, "/log", &token, Value::Null);
        let mut events = log["body"]["events"].as_array().unwrap().iter();
        let moved = events.find(|logged| logged["event"]["entry"]["move"].is_string()).unwrap();
        assert_eq!(moved["lines"] == json!([]), practice);
    }
}

#[test]
fn a_log_with_a_gap_makes_its_own_table_unreadable_and_is_not_sound() {
    let mut device = Device::new();
    let (id, token) = import(&mut device, &game(DiceSource::seeded(Seed::from_number(1)), false));
    let events = json!([{ "event": { "type": "paused", "by": null } }]).to_string();
    let rows =
        json!([{ "seq": device.seq(&id) as u64 + 2, "at": 0, "format": 1, "events": events }])
            .to_string();
    assert!(!device.is_sound(&id, &rows) && !device.follow(&id, &rows));
    assert_eq!(
        at_table(&mut device, &id, "", &token, Value::Null)["problem"]["code"],
        "unreadable"
    );
}
