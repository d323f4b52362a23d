//! Rules, seats, positions and notation that cannot be are refused, with the cause.

use parchis_core::{
    Colour, Configurable, Game, Move, Notation, Options, Parchis, Place, Position, Seats, State,
};
use serde_json::{Value, json};

fn game(rules: Value) -> Parchis {
    Parchis::new(serde_json::from_value(rules).unwrap()).unwrap()
}

/// Yellow to play against red, each four places between spaces, with any other fields over that.
fn refusal(rules: Value, yellow: &str, red: &str, fields: Value) -> String {
    let [yellow, red] = [yellow, red].map(|places| places.split(' ').collect::<Vec<_>>());
    let mut position = json!({ "turn": "yellow", "pieces": { "yellow": yellow, "red": red } });
    position.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    game(rules).restore(&serde_json::from_value(position).unwrap()).unwrap_err().to_string()
}

const HOME: &str = "home home home home";

#[test]
fn pieces_that_cannot_stand_so_are_refused() {
    let drill = json!({ "drill": true });
    let cases = [
        (json!({}), "home home 9 9", "home home home 9", "more than two pieces stand on 9"),
        (json!({}), "home c2 c2 c2", HOME, "more than two pieces stand on c2"),
        (json!({}), "home home home 3", HOME, "3 is not on yellow's route"),
        (json!({}), HOME, "home home home 69", "69 is not on red's route"),
        (json!({}), "home home home", HOME, "yellow has 3 pieces, not 4"),
        (
            json!({ "pieces": 2 }),
            HOME,
            "home 5",
            "yellow has 4 pieces, but these rules give each player 2",
        ),
        (json!({}), HOME, "goal goal goal goal", "red's side has finished already"),
        (json!({}), "home home home d2", HOME, "the drill option is off"),
        (drill.clone(), "home home d1 d2", HOME, "its others must be at home or in the goal"),
        (drill, "home home d1 20", HOME, "its others must be at home or in the goal"),
        (json!({ "pairs": true }), HOME, HOME, "two pairs or more"),
    ];
    for (rules, yellow, red, cause) in cases {
        let error = refusal(rules, yellow, red, json!({}));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn other_fields_that_cannot_be_are_refused() {
    let cases = [
        (json!({ "turn": "blue" }), "turn names blue"),
        (json!({ "entered": ["green"] }), "entered names green"),
        (json!({ "later": { "20": "yellow" } }), "does not share that square"),
        (json!({ "later": { "12": "blue" } }), "does not share that square"),
        (json!({ "later": { "home": "red" } }), "does not share that square"),
        (json!({ "chips": { "yellow": 3 } }), "do not add up to zero"),
        (json!({ "finished": [["red"]] }), "finished must list whole sides"),
        (json!({ "mid_turn": { "dice": [1, 2] } }), "too many dice"),
        (json!({ "mid_turn": { "dice": [6], "repeats": 3 } }), "a third repeat"),
        (json!({ "mid_turn": { "dice": [4], "repeats": 1 } }), "disagree"),
        (json!({ "mid_turn": { "bonus": { "count": 7, "kind": "goal" } } }), "no such bonus"),
        (json!({ "mid_turn": { "last_moved": "21" } }), "no piece in play stands"),
        (json!({ "contest": { "waiting": ["red"] } }), "the first who waits"),
    ];
    for (fields, cause) in cases {
        let error = refusal(json!({}), "home 12 20 20", "home home home 12", fields);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_place_that_no_board_has_is_refused() {
    for place in [Place::Ring(0), Place::Ring(255), Place::Corridor(8), Place::Drill(0)] {
        let position = Position::new(
            Colour::Red,
            [(Colour::Red, [place; 4]), (Colour::Blue, [Place::Home; 4])],
        );
        assert!(Parchis::default().restore(&position).is_err());
    }
}

#[test]
fn options_outside_their_domains_are_refused() {
    let mut options = Options::default();
    options.board = 9;
    assert_eq!(
        Parchis::new(options).unwrap_err().to_string(),
        "board must be 3, 4, 5, 6, 7 or 8, not 9"
    );
    let error = |rules| serde_json::from_value::<Options>(rules).unwrap_err().to_string();
    assert_eq!(error(json!({ "goal_bonus": 41 })), "goal_bonus must be 0 to 40, not 41");
    assert_eq!(error(json!({ "bord": 4 })), "there is no option \"bord\"");
    assert!(error(json!({ "preset": "granny" })).contains("abuela"));
}

#[test]
fn options_that_cannot_go_together_are_refused() {
    let error =
        |rules| Parchis::new(serde_json::from_value(rules).unwrap()).unwrap_err().to_string();
    assert_eq!(
        error(json!({ "board": 5, "pairs": true })),
        "pairs needs a board with an even number of arms"
    );
    assert_eq!(
        error(json!({ "pieces": 1, "pieces_out": 2 })),
        "pieces_out cannot be more than pieces"
    );
}

#[test]
fn with_fewer_pieces_the_arrays_of_four_are_filled_up_with_the_goal() {
    let game = game(json!({ "preset": "quick" }));
    let state = game.start(game.seating(2).unwrap()).unwrap();
    let real = [Place::Home, Place::Ring(5)];
    assert_eq!(game.places_of_pieces(&state, Colour::Yellow), real);
    assert_eq!(game.places(&state, Colour::Yellow), *[real, [Place::Goal; 2]].as_flattened());
}

#[test]
fn seats_that_cannot_play_are_refused() {
    let error = |rules, colours: &[Colour]| {
        game(rules).start(colours.iter().copied().collect()).unwrap_err().to_string()
    };
    assert_eq!(error(json!({}), &[Colour::Red]), "this board takes 2 to 4 players, not 1");
    assert_eq!(error(json!({}), &[Colour::Red, Colour::Grey]), "this board has no seat for grey");
    assert_eq!(
        error(json!({ "pairs": true }), &Colour::ALL[..3]),
        "in pairs, blue needs its partner, green"
    );
}

#[test]
fn two_sit_opposite_and_three_take_the_first_seats() {
    let game = Parchis::default();
    assert_eq!(game.seating(2), Ok([Colour::Yellow, Colour::Red].into_iter().collect()));
    assert_eq!(game.seating(3), Ok(Seats::first(3)));
    assert_eq!(self::game(json!({ "board": 3 })).seating(2), game.seating(2));
}

#[test]
fn only_the_full_form_of_a_move_is_read() {
    for text in [
        "",
        "12-19",
        "6:12",
        "3+2:home-5",
        "0:5-5",
        "41:5-46",
        "06:5-11",
        "+6:5-11",
        "6:c8-goal",
        "6:137-1",
        "6:é-1",
        " 6:5-11",
    ] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_state_fits_four_cache_lines() {
    assert!(size_of::<State>() <= 256, "{}", size_of::<State>());
}
