//! What set-up says of a table before it begins, and which rules it takes.

use cubilete_table::{Colour, Forecast, GameKind, Lang, Level, Player, Rules, RulesError};
use serde_json::{Value, json};

/// People in the first so many seats.
fn forecast(game: GameKind, rules: Value, people: usize) -> Forecast {
    let rules = Rules::from_json(game, &rules).unwrap();
    let players: Vec<_> = rules.colours().into_iter().take(people).map(Player::human).collect();
    let forecast = rules.forecast(&players).unwrap();
    assert!(Lang::ALL.iter().all(|&lang| !forecast.sentences(lang).is_empty()));
    forecast
}

fn warnings(forecast: &Forecast) -> Vec<&str> {
    forecast.warnings.iter().map(|warning| warning.id()).collect()
}

#[test]
fn a_family_game_takes_most_of_an_hour_and_the_quick_game_or_one_against_bots_far_less() {
    let family = forecast(GameKind::Parchis, json!({}), 4);
    assert!(matches!(family.minutes, Some(35..=55)) && family.warnings.is_empty(), "{family:?}");
    let quick = forecast(GameKind::Parchis, json!({ "preset": "quick" }), 4);
    assert!(matches!(quick.minutes, Some(10..=20)), "{quick:?}");

    let rules = Rules::standard(GameKind::Parchis);
    let mut players: Vec<_> =
        rules.colours().into_iter().map(|it| Player::bot(it, Level::Club)).collect();
    players[0] = Player::human(Colour::Yellow);
    assert!(matches!(rules.forecast(&players).unwrap().minutes, Some(15..=25)));
    assert!(rules.forecast(&players[..1]).is_err());
}

#[test]
fn rules_that_hardly_end_are_announced() {
    let rules = json!({
        "board": 8, "dice": 2, "capture_bonus": 0, "barrier_bounce": true,
        "mixed_barriers": true, "must_open": false, "exact_gate": true,
    });
    let endless = forecast(GameKind::Parchis, rules, 8);
    assert_eq!((endless.minutes, warnings(&endless)), (None, vec!["forecast-hardly-ends"]));
    let long = forecast(GameKind::Parchis, json!({ "board": 8 }), 8);
    assert!(long.warnings.is_empty() && long.sentences(Lang::En)[0].contains("hours"), "{long:?}");
}

#[test]
fn unfair_seats_are_announced() {
    let quick = |board: u8, people| {
        forecast(GameKind::Parchis, json!({ "preset": "quick", "board": board }), people)
    };
    assert_eq!(warnings(&quick(4, 3)), ["forecast-uneven-seats"]);
    assert_eq!(warnings(&quick(4, 2)), ["forecast-uneven-seats"], "side by side");
    assert!(quick(3, 3).warnings.is_empty());
    let duodecim = |rules| forecast(GameKind::Duodecim, rules, 2);
    assert_eq!(warnings(&duodecim(json!({ "pieces": 3 }))), ["forecast-blue-begins"]);
    assert!(duodecim(json!({ "preset": "quick" })).warnings.is_empty());
}

#[test]
fn options_that_cannot_go_together_are_refused_in_either_order_and_change_nothing() {
    for [first, second] in [["board=5", "pairs=yes"], ["pieces=1", "pieces_out=2"]] {
        for order in [[first, second], [second, first]] {
            let [first, second] = order.map(|text| text.split_once('=').unwrap());
            let mut rules = Rules::standard(GameKind::Parchis);
            rules.set_text(first.0, first.1).unwrap();
            let before = rules.clone();
            let error = rules.set_text(second.0, second.1).unwrap_err();
            assert!(matches!(error, RulesError::Conflict { .. }) && rules == before);
            assert!(Lang::ALL.iter().all(|lang| lang.has(error.message().id())));
        }
    }
}

#[test]
fn a_later_option_is_stored_when_it_is_not_standard() {
    for &game in GameKind::ALL {
        let quick = Rules::preset(game, "quick").unwrap();
        assert_eq!(Rules::from_json(game, &quick.to_stored_json()), Ok(quick));
        assert_eq!(Rules::standard(game).to_stored_json().get("pieces"), None);
    }
}
