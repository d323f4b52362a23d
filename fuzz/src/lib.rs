//! A target for each parser. None may panic, and what one accepts must be usable and must
//! round-trip.

mod clubs;

use std::sync::LazyLock;

use cubilete_bot::Playable;
use cubilete_core::{Configurable, Die, Due, Notation, Roll, Seats};
use cubilete_service::wire::{ClientMessage, Command, Join, NewTable, ServerMessage};
use cubilete_table::{
    Action, BoardEdit, DiceSource, Engine, GameKind, Lang, Level, Motto, Player, Question, Record,
    Role, Rules, SavedGame, Seed, Setup, Table, Weights, decode,
};
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use serde_json::{Value, from_slice, from_value};

/// Takes any bytes, and panics if the product mishandles them.
pub type Target = fn(&[u8]);

/// Each target, by the name of its folder in `inputs/`.
pub const TARGETS: [(&str, Target); 10] = [
    ("clubs", clubs::requests),
    ("codes", codes),
    ("engine", engine),
    ("moves", moves),
    ("positions", positions),
    ("records", records),
    ("rules", rules),
    ("socket", socket),
    ("typed", typed),
    ("weights", weights),
];

/// What is typed at the analysis board: a position's code, or the position in words.
fn codes(bytes: &[u8]) {
    let edit = BoardEdit::Words { text: String::from_utf8_lossy(bytes).into_owned() };
    let lang = Lang::ALL[bytes.len() % Lang::ALL.len()];
    for &game in GameKind::ALL {
        match Table::opening(Rules::standard(game)).edited(&edit, lang) {
            Ok(table) => {
                let again = Table::from_code(&table.code()).expect("a table's own code is taken");
                assert_eq!((again.code(), again.moves()), (table.code(), table.moves()));
            }
            Err(error) => assert_plain(&lang.say(&error)),
        }
    }
}

fn moves(bytes: &[u8]) {
    fn round_trip<G: Notation>(text: &str) {
        match G::parse_move(text) {
            Ok(parsed) => assert_eq!(parsed.to_string(), text),
            Err(error) => assert_plain(&error.to_string()),
        }
    }
    let text = String::from_utf8_lossy(bytes);
    round_trip::<Parchis>(&text);
    round_trip::<Duodecim>(&text);
}

fn positions(bytes: &[u8]) {
    if let Ok(json) = from_slice::<Value>(bytes) {
        play_from::<Parchis>(&json, bytes);
        play_from::<Duodecim>(&json, bytes);
    }
}

/// Plays on from an accepted position, with the input's own bytes as dice and choices.
fn play_from<G: Notation + Configurable<Options: serde::de::DeserializeOwned>>(
    json: &Value,
    choices: &[u8],
) -> Option<()> {
    let game = G::new(from_value(json["rules"].clone()).ok()?).ok()?;
    let mut state = game.restore(&from_value(json["position"].clone()).ok()?).ok()?;
    for choice in choices.iter().rev().take(60).map(|&byte| usize::from(byte)) {
        assert_eq!(
            game.restore(&game.position(&state)).expect("a state's own position is taken"),
            state
        );
        match game.due(&state) {
            Due::Roll { dice, .. } => {
                game.roll(&mut state, Roll::from_fn(dice, || Die::ALL[choice % 6]), &mut Vec::new())
            }
            Due::Move { .. } => {
                let legal: Vec<G::Move> = game.moves(&state).collect();
                game.play(&mut state, legal[choice % legal.len()], &mut Vec::new())
            }
            Due::Nothing => break,
        }
        .expect("what is due is taken");
    }
    Some(())
}

fn rules(bytes: &[u8]) {
    for standard in GameKind::ALL.iter().copied().map(Rules::standard) {
        match Rules::from_toml(&standard, &decode(bytes)) {
            Ok(rules) => {
                assert_eq!(Rules::from_json(rules.game(), &serde_json::json!(rules)), Ok(rules))
            }
            Err(error) => assert_plain(&Lang::Es.say(&error)),
        }
    }
}

fn records(bytes: &[u8]) {
    match SavedGame::from_bytes(bytes).and_then(|saved| saved.replay()) {
        Ok(table) => {
            let record = table.record();
            assert_eq!(Record::parse(&record.to_string()).as_ref(), Ok(&record));
            _ = record.verify();
            assert_plain(&table.view(Lang::Fr).status);
        }
        Err(error) => assert_plain(&error.to_string()),
    }
}

fn engine(bytes: &[u8]) {
    let mut output = Vec::new();
    Engine::default().serve(bytes, &mut output).expect("memory can be read and written");
    for line in String::from_utf8(output).expect("answers are UTF-8").lines() {
        assert!(from_slice::<Value>(line.as_bytes()).is_ok_and(|answer| answer.is_object()));
    }
}

/// What a server reads from its clients, and a client from its server.
fn socket(bytes: &[u8]) {
    _ = (
        from_slice::<ClientMessage>(bytes),
        from_slice::<Command>(bytes),
        from_slice::<Join>(bytes),
        from_slice::<NewTable>(bytes),
    );
    if let Ok(message) = from_slice::<ServerMessage>(bytes) {
        serde_json::to_vec(&message).expect("what was read can be written");
    }
}

/// What people type at a table.
fn typed(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    _ = text.parse::<Role>();
    if let Ok(motto) = text.parse::<Motto>() {
        assert_eq!(motto.to_string().parse(), Ok(motto));
    }
    let lang = Lang::ALL[bytes.len() % Lang::ALL.len()];
    let table = awaiting_a_move(GameKind::Parchis);
    match table.understand(&text, lang) {
        Ok(action) => drop(table.propose(&action).expect("what is understood is legal")),
        Err(refusal) => assert_plain(&lang.say(&refusal.message())),
    }
    if let Some(question @ (Question::PiecesOf(_) | Question::Square(_))) =
        Question::parse(&text, lang)
    {
        assert_plain(&table.answer(&question, None, lang).concat());
    }
}

/// The input as a file, and then written over part of a real one whose checksum is put right, since
/// no fuzzer guesses that.
fn weights(bytes: &[u8]) {
    _ = Weights::from_bytes(bytes);
    static WHOLE: LazyLock<Vec<u8>> =
        LazyLock::new(|| Duodecim::default().shipped(Seats::first(2), Level::Expert).to_bytes());
    let mut parts = WHOLE.splitn(3, |&byte| byte == b'\n').map(<[u8]>::to_vec);
    let [magic, header, mut body] =
        [(); 3].map(|()| parts.next().expect("a weights file has three parts"));
    let offset = bytes.first().map_or(0, |&byte| usize::from(byte) * body.len() / 256);
    body[offset..].iter_mut().zip(bytes).for_each(|(old, &new)| *old = new);
    let mut header: Value = from_slice(&header).expect("the header is JSON");
    header["crc32"] = crc32fast::hash(&body).into();

    if let Ok(weights) =
        Weights::from_bytes(&[magic, header.to_string().into_bytes(), body].join(&b'\n'))
    {
        let mut table = awaiting_a_move(GameKind::Duodecim);
        table.use_weights(weights).expect("the weights are for this game");
        assert!(
            table
                .hints(Level::Expert, Lang::En)
                .iter()
                .all(|hint| hint.win.is_some_and(|win| (0.0..=1.0).contains(&win)))
        );
    }
}

fn awaiting_a_move(game: GameKind) -> Table {
    let rules = Rules::standard(game);
    let players = rules.colours().into_iter().map(Player::human).collect();
    let mut table =
        Table::new(Setup::new(rules, players, DiceSource::seeded(Seed::from_number(1))))
            .expect("a full table can play");
    while table.moves().is_empty() {
        table.act(&Action::Roll).expect("a roll is due");
    }
    table
}

fn assert_plain(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?} could steer a terminal");
}
