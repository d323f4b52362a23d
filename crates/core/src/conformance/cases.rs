//! Plays the rule cases in a game's `tests/cases` folder, whose README gives their form.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::{Configurable, Due, Notation, Seat, Seats};

/// Plays each case, one a line, and returns how many there were.
///
/// # Panics
/// When a case is refused, or a state is not as the case expects.
pub fn play_cases<G: Notation + Configurable<Options: DeserializeOwned>>(cases: &str) -> usize {
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).expect("a case is JSON");
        let (game, mut state) = begin::<G>(&case["new"]);
        for (index, step) in case["steps"].as_array().expect("a case has steps").iter().enumerate()
        {
            let context = format!("{}, step {index}", case["name"]);
            let outcome = match step["move"].as_str() {
                Some(text) => game.play(&mut state, G::parse_move(text).expect(&context), &mut ()),
                None => game.roll(&mut state, read(&step["roll"]), &mut ()),
            };
            outcome.expect(&context);
            if let Some(expected) = step["expect"].as_object() {
                compare(&describe(&game, &state), expected, &context);
            }
        }
    }
    cases.lines().count()
}

fn read<T: DeserializeOwned>(json: &Value) -> T {
    T::deserialize(json).unwrap_or_else(|error| panic!("{json}: {error}"))
}

fn begin<G: Notation + Configurable<Options: DeserializeOwned>>(new: &Value) -> (G, G::State) {
    assert_eq!(new["game"], G::NAME);
    let game = G::new(read(&new["rules"])).expect("a case's rules are allowed");
    let state = if let Some(position) = new.get("position") {
        game.restore(&read(position)).expect("a case's position is allowed")
    } else {
        let is_seated = |seat: &Seat| {
            new["players"].as_array().is_none_or(|named| named.contains(&json!(G::colour(*seat))))
        };
        let players = Seats::first(game.capacity()).iter().filter(is_seated).collect();
        game.start(players).expect("a case's players can sit down")
    };
    (game, state)
}

/// The fields of a state that a case may expect.
fn describe<G: Notation>(game: &G, state: &G::State) -> Value {
    let (due, standings) = (game.due(state), game.standings(state));
    let (expects, dice) = match due {
        Due::Roll { dice, .. } => ("roll", Some(dice)),
        Due::Move { .. } => ("move", None),
        Due::Nothing => ("nothing", None),
    };
    let colours = |side: Seats| side.iter().map(G::colour).collect::<Value>();
    let chips = standings.players().iter().map(|seat| (G::colour(seat), standings.chips(seat)));
    json!({
        "expects": expects,
        "player": due.seat().map(G::colour),
        "dice": dice,
        "moves": game.moves(state).map(|legal| legal.to_string()).collect::<Value>(),
        "pieces": json!(game.position(state))["pieces"],
        "finished": standings.finished().map(colours).collect::<Value>(),
        "chips": chips.collect::<Value>(),
    })
}

fn compare(state: &Value, expected: &Map<String, Value>, context: &str) {
    let sorted = |moves: &Value| {
        let mut moves: Vec<String> = read(moves);
        moves.sort();
        moves
    };
    for (field, expected) in expected {
        match field.as_str() {
            "moves" => assert_eq!(sorted(&state["moves"]), sorted(expected), "{context}"),
            "pieces" => {
                for (colour, places) in expected.as_object().expect("pieces are by colour") {
                    assert_eq!(&state["pieces"][colour], places, "{context}, {colour}");
                }
            }
            _ => assert_eq!(&state[field], expected, "{context}, {field}"),
        }
    }
}
