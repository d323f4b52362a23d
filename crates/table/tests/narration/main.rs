//! What is drawn and said agrees with the game.

mod chains;
mod telling;

use std::collections::BTreeMap;

use cubilete_table::{
    Action, Colour, Cue, Detail, DiceSource, Due, GameKind, Lang, Level, Player, Question, Refusal,
    Roll, Rules, Seed, Setup, Table, View,
};
use serde_json::{Value, json};

fn table_at(game: GameKind, rules: Value, turn: &str, pieces: Value) -> Table {
    let players = pieces
        .as_object()
        .unwrap()
        .keys()
        .map(|name| Player::human(Colour::named(name).unwrap()))
        .collect();
    let mut setup =
        Setup::new(Rules::from_json(game, &rules).unwrap(), players, DiceSource::typed());
    setup.position = Some(json!({ "turn": turn, "pieces": pieces }));
    Table::new(setup).unwrap()
}

/// Yellow to play against red; each is four places between spaces.
fn parchis(rules: Value, yellow: &str, red: &str) -> Table {
    let [yellow, red] = [yellow, red].map(|places| places.split(' ').collect::<Vec<_>>());
    table_at(GameKind::Parchis, rules, "yellow", json!({ "yellow": yellow, "red": red }))
}

fn throw(table: &mut Table, faces: &[u8]) {
    table.act(&Action::Thrown(Roll::new(faces).unwrap())).unwrap();
}

fn last_lines(table: &Table, lang: Lang) -> Vec<String> {
    table.lines(table.actions() - 1, lang).into_iter().map(|line| line.text).collect()
}

fn ask(table: &Table, text: &str, lang: Lang) -> Vec<String> {
    table.answer(&Question::parse(text, lang).unwrap(), None, lang)
}

fn counts(view: &View) -> BTreeMap<(Colour, String), i32> {
    view.stacks
        .iter()
        .map(|stack| ((stack.colour, stack.place.clone()), stack.count.into()))
        .collect()
}

#[test]
fn the_cues_of_each_action_lead_from_one_view_to_the_next() {
    let mixes = [
        (
            GameKind::Parchis,
            json!({ "preset": "asturian-two-dice", "drill": true, "goal_bounce": true, "stake_piece": 1 }),
        ),
        (
            GameKind::Parchis,
            json!({ "preset": "abuela", "pairs": true, "exact_gate": true, "stake_win": 5, "stake_fine": 2 }),
        ),
        (GameKind::Parchis, json!({})),
        (GameKind::Duodecim, json!({ "stake_win": 3 })),
        (GameKind::Parchis, json!({ "preset": "quick", "board": 3, "third_repeat": "ends-turn" })),
        (GameKind::Duodecim, json!({ "preset": "quick" })),
    ];
    for ((game, rules), seed) in mixes.into_iter().zip(1..) {
        let rules = Rules::from_json(game, &rules).unwrap();
        let players = rules.colours().into_iter().map(Player::human).collect();
        let mut table =
            Table::new(Setup::new(rules, players, DiceSource::seeded(Seed::from_number(seed))))
                .unwrap();
        let mut pieces = counts(&table.view(Lang::En));
        while let Some(action) = table.bot_action(Level::Casual) {
            let (index, lang) = (table.actions(), Lang::ALL[table.actions() % 7 % 4]);
            table.act(&action).unwrap();
            for cue in table.lines(index, lang).into_iter().filter_map(|line| line.cue) {
                let (colour, from, to) = match cue {
                    Cue::Move { colour, path, .. } => {
                        (colour, path[0].clone(), path[path.len() - 1].clone())
                    }
                    Cue::SentBack { colour, from, to, .. } => (colour, from, to),
                    _ => continue,
                };
                *pieces.entry((colour, from)).or_default() -= 1;
                *pieces.entry((colour, to)).or_default() += 1;
            }
            pieces.retain(|_, count| *count != 0);
            let view = table.view(lang);
            assert_eq!(pieces, counts(&view));
            assert_eq!(
                view.choices.iter().map(|choice| choice.action.clone()).collect::<Vec<_>>(),
                table.moves()
            );
            if index % 151 == 0 {
                for text in [
                    "p",
                    "board",
                    "sq 5",
                    "threats",
                    "standings",
                    "dice",
                    "moves",
                    "why",
                    "hint",
                    "rules",
                    "chips",
                    "tour",
                ] {
                    assert!(
                        !table
                            .answer(&Question::parse(text, Lang::En).unwrap(), None, lang)
                            .is_empty()
                    );
                }
            }
        }
        let review = table.review();
        for &lang in Lang::ALL {
            let report = review.report(&table, lang);
            assert!(report.graph.iter().all(|series| series.chances.len() == table.actions() + 1));
            assert_eq!(
                report.graph.iter().map(|series| series.chances[table.actions()]).sum::<f32>(),
                1.0
            );
            assert!(!report.mistakes.is_empty() && !table.view(lang).result.is_empty());
        }
    }
}

#[test]
fn a_capture_is_told_in_each_language() {
    let mut table = parchis(json!({}), "home home home 10", "home home home 13");
    throw(&mut table, &[3]);
    assert_eq!(ask(&table, "moves", Lang::En), ["1: 10 to 13, captures a red piece"]);
    table.act(&Action::Move("3:10-13".into())).unwrap();
    let told = Lang::ALL
        .iter()
        .copied()
        .map(|lang| last_lines(&table, lang).join(" "))
        .collect::<Vec<_>>();
    assert_eq!(
        told,
        [
            "Yellow moves from 10 to 13. Yellow captures a red piece on 13. Yellow counts 20.",
            "Amarillo mueve del 10 al 13. Amarillo come una ficha roja en el 13. Amarillo cuenta 20.",
            "Jaune va du 10 au 13. Jaune tue un pion rouge sur le 13. Jaune compte 20.",
            "Mariellu mueve del 10 al 13. Mariellu come una ficha colorada nel 13. Mariellu cunta 20.",
        ]
    );
    let heard = |detail, me| {
        table.lines(1, Lang::En).iter().filter(|line| line.is_heard(detail, &[me])).count()
    };
    assert_eq!(
        [Detail::Full, Detail::Brief, Detail::Mine].map(|detail| heard(detail, Colour::Red)),
        [3, 2, 1]
    );
}

#[test]
fn a_piece_that_cannot_move_says_why() {
    let mut table = parchis(json!({}), "10 10 30 c6", "home home 40 40");
    throw(&mut table, &[6]);
    assert_eq!(
        ask(&table, "why", Lang::En),
        [
            "The piece on 30 cannot play the 6: a 6 must open your barrier.",
            "The piece on 6 in the corridor cannot play the 6: the goal needs the exact count."
        ]
    );
    let mut table = parchis(json!({}), "home home home 14", "home home 17 17");
    throw(&mut table, &[4]);
    assert_eq!(
        last_lines(&table, Lang::En)[1],
        "Yellow cannot play the 4: the barrier on 17 is in the way."
    );
}

#[test]
fn a_first_entry_of_two_pieces_tells_each() {
    let mut table =
        parchis(json!({ "preset": "abuela" }), "home home home home", "home home home home");
    throw(&mut table, &[5]);
    table.act(&Action::Move("5:home-5".into())).unwrap();
    assert_eq!(
        last_lines(&table, Lang::En)[..2],
        ["Yellow enters a piece on 5.", "A second piece comes out with it."]
    );
}

#[test]
fn only_the_pieces_that_are_in_the_game_are_counted() {
    let table = parchis(json!({ "pieces": 2 }), "home goal", "home home");
    let tallies: Vec<_> =
        table.view(Lang::En).players.iter().map(|it| (it.waiting, it.done, it.progress)).collect();
    assert_eq!(tallies, [(1, 1, 50), (2, 0, 0)]);
}

#[test]
fn rolling_to_begin_duodecim_is_told() {
    let rules = Rules::preset(GameKind::Duodecim, "quick").unwrap();
    let players = rules.colours().into_iter().map(Player::human).collect();
    let mut table = Table::new(Setup::new(rules, players, DiceSource::typed())).unwrap();
    throw(&mut table, &[2]);
    throw(&mut table, &[5]);
    assert_eq!(last_lines(&table, Lang::En)[1], "Orange begins.");
    assert_eq!(table.due(), Due::Roll { player: Colour::Orange, dice: 3 });
}

#[test]
fn a_bounce_is_animated_there_and_back() {
    let mut table =
        parchis(json!({ "preset": "asturian" }), "home home home 10", "home home 12 12");
    throw(&mut table, &[4]);
    let choice = &table.view(Lang::En).choices[0];
    assert_eq!(
        (choice.text.as_str(), choice.path.join(" ")),
        ("10 to 8, bouncing on 11", "10 11 10 9 8".into())
    );
}

#[test]
fn questions_are_answered_with_exact_odds() {
    let table = parchis(json!({ "dice": 2 }), "home 12 44 c2", "home home 12 41");
    assert_eq!(
        ask(&table, "p", Lang::En),
        ["Yellow has one at home, one on 12 (safe), one on 44 and one on 2 in the corridor."]
    );
    assert_eq!(
        ask(&table, "rojo", Lang::Es),
        ["Rojo tiene 2 en casa, una en el 41 y una en el 12 (seguro)."]
    );
    assert_eq!(
        ask(&table, "sq 39", Lang::En),
        ["39: empty.", "It is a safe square.", "It is Red's start."]
    );
    assert_eq!(
        ask(&table, "sq 69", Lang::En),
        ["The board has no square \"69\"; give its number."]
    );
    // Eleven rolls show a 3, but with 3 and 2 red must enter; 1 and 2 add up to it; 5 and 5 enter
    // twice.
    assert_eq!(ask(&table, "t", Lang::En), ["Red can capture the piece on 44: a risk of 31%."]);
}

#[test]
fn people_may_type_less_wherever_one_move_fits() {
    let mut table = parchis(json!({ "dice": 2 }), "home 20 c3 c7", "home home home home");
    assert_eq!(table.understand("3 4", Lang::En), Ok(Action::Thrown(Roll::new(&[3, 4]).unwrap())));
    assert!(matches!(table.understand("7 1", Lang::En), Err(Refusal::NotDice { .. })));
    throw(&mut table, &[3, 4]);
    for (text, meant) in [
        ("1", "3:20-23"),
        ("20-24", "4:20-24"),
        ("20 to 23", "3:20-23"),
        ("from the corridor 3 to the corridor 6", "3:c3-c6"),
        ("4:20", "4:20-24"),
        ("C3 c6", "3:c3-c6"),
    ] {
        assert_eq!(table.understand(text, Lang::En), Ok(Action::Move(meant.into())), "{text}");
    }
    assert_eq!(
        table.understand("del pasillo 3 al pasillo 6", Lang::Es),
        Ok(Action::Move("3:c3-c6".into()))
    );
    assert!(matches!(table.understand("20", Lang::En), Err(Refusal::Ambiguous { .. })));
    assert!(matches!(table.understand("home", Lang::En), Err(Refusal::Stuck { .. })));
    assert!(matches!(table.understand("99", Lang::En), Err(Refusal::NoSuchChoice { .. })));
}

#[test]
fn the_coach_warns_before_passing_up_a_winning_capture() {
    let mut table = parchis(json!({}), "30 50 goal goal", "33 goal goal goal");
    throw(&mut table, &[3]);
    let hints = table.hints(Level::Expert, Lang::En);
    assert_eq!((hints[0].action.as_str(), hints[0].number), ("3:30-33", 1));
    assert!(
        hints[0].reason.starts_with("captures a red piece on 33") && hints[0].win > hints[1].win
    );
    assert!(table.warning("3:50-53", Lang::En).is_some_and(|warning| warning.contains("30 to 33")));
    assert_eq!(table.warning("3:30-33", Lang::En), None);
}

#[test]
fn dice_left_over_are_told_and_shown() {
    let pieces = json!({ "blue": { "reserve": 15 }, "orange": { "reserve": 13, "6": 2 } });
    let mut table = table_at(GameKind::Duodecim, json!({}), "blue", pieces);
    throw(&mut table, &[6, 6, 6]);
    assert_eq!(
        last_lines(&table, Lang::En)[1..],
        [
            "Blue cannot play 6, 6 and 6: the opponent has two pieces or more on 6.",
            "The 6, 6 and 6 go to Orange."
        ]
    );
    assert_eq!(table.due(), Due::Move { player: Colour::Orange });
    assert!(table.view(Lang::En).hand.handed_over);
}

#[test]
fn a_move_may_be_typed_as_it_is_read_out() {
    for (&game, &lang) in
        GameKind::ALL.iter().flat_map(|game| Lang::ALL.iter().map(move |lang| (game, lang)))
    {
        for table in (0..game.lesson(lang).scenes.len()).flat_map(|it| game.lesson_tables(it)) {
            for (choice, number) in table.view(lang).choices.iter().zip(1..) {
                let line = format!("{number}: {}", choice.text);
                for text in [&choice.text, &line, &format!("{}.", line.to_uppercase())] {
                    assert_eq!(Question::parse(text, lang), None, "{text}");
                    assert_eq!(
                        table.understand(text, lang),
                        Ok(Action::Move(choice.action.clone())),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn questions_may_be_asked_in_everyday_words() {
    for (lang, again, mine) in [
        (Lang::En, "repeat", "my pieces"),
        (Lang::Es, "repetir", "Mis fichas"),
        (Lang::Fr, "repeter", "mes pions"),
        (Lang::Ast, "repetir", "les mios fiches"),
    ] {
        assert_eq!(Question::parse(again, lang), Some(Question::Again));
        assert_eq!(Question::parse(mine, lang), Some(Question::MyPieces));
    }
}

/// Blue has three pieces entered, and a 4, a 5 and a 6 to play.
fn entering() -> Table {
    let pieces =
        json!({ "blue": { "reserve": 12, "1": 1, "2": 1, "3": 1 }, "orange": { "reserve": 15 } });
    let mut table = table_at(GameKind::Duodecim, json!({}), "blue", pieces);
    throw(&mut table, &[4, 5, 6]);
    table
}

#[test]
fn that_the_reserve_enters_first_is_said_once() {
    assert_eq!(
        ask(&entering(), "why", Lang::En),
        ["No piece on the board can move: the reserve must enter first."]
    );
    assert_eq!(entering().view(Lang::En).stuck.len(), 3, "each piece answers a click");
}

#[test]
fn the_review_names_its_points_and_says_when_there_was_no_choice() {
    let mut table = entering();
    table.act(&Action::Move("4:reserve-4".into())).unwrap();
    let players = table.review().report(&table, Lang::En).players;
    assert!(players[0].sentences[1].contains("of winning chance"));
    assert_eq!(players[1].sentences[1], "Orange's play: there was no choice to make.");
}
