//! The review, the analysis board, the puzzles and the progress, from outside.

use cubilete_table::{
    Action, BoardEdit, Colour, DiceSource, Engine, GameKind, Lang, Level, Performance, Player,
    Progress, PuzzleSource, Rollout, Rules, Seed, Setup, Table,
};
use serde_json::{Value, json};

const AMBUSH: &str = "p1-y.22.23.24.26-r.51.60.5.c1-t.y.3";

/// A whole game in which the first seat is a person who plays as the first level.
fn played(game: GameKind, rules: &Value, levels: &[Level], seed: u64) -> Table {
    let (rules, seed) = (Rules::from_json(game, rules).unwrap(), Seed::from_number(seed));
    let colours = rules.default_seats(levels.len(), &seed).unwrap();
    let mut players =
        Vec::from_iter(colours.iter().zip(levels).map(|(&it, &level)| Player::bot(it, level)));
    players[0] = Player::human(colours[0]);
    let mut table = Table::new(Setup::new(rules, players, DiceSource::seeded(seed))).unwrap();
    while let Some(due) = table.due().player() {
        let level = levels[colours.iter().position(|&colour| colour == due).unwrap()];
        table.act(&table.bot_action(level).unwrap()).unwrap();
    }
    table
}

fn typed(table: &Table, text: &str, lang: Lang) -> Result<Table, String> {
    table.edited(&BoardEdit::Words { text: text.to_owned() }, lang).map_err(|why| lang.say(&why))
}

/// Too long for `tests/run quick`.
mod thousands {
    use super::*;

    #[test]
    fn error_rates_rank_the_levels_in_order() {
        for (game, games) in [(GameKind::Parchis, 4), (GameKind::Duodecim, 1)] {
            let rate = |level| {
                let reviews =
                    (0..games).map(|seed| played(game, &json!({}), &[level; 2], seed).review());
                let games: Vec<Performance> =
                    reviews.flat_map(|review| review.performances()).collect();
                Progress::of(&games, Lang::En).by_game.remove(0)
            };
            let rates = [Level::Expert, Level::Club, Level::Casual, Level::Random].map(rate);
            assert!(rates[0].graph_text[0].contains("which is expert play"), "{rates:?}");
            let rates = rates.map(|progress| progress.error_rate.unwrap());
            println!("{game}: {rates:?}");
            assert!(rates.is_sorted_by(|better, worse| better < worse), "{game}: {rates:?}");
        }
    }

    #[test]
    fn every_day_has_its_own_puzzle() {
        for &game in GameKind::ALL {
            let code = |day| {
                let daily = PuzzleSource::Daily { day: format!("2027-01-0{day}") };
                daily.puzzle(&Rules::standard(game), Lang::En).unwrap().code
            };
            assert_eq!(std::collections::BTreeSet::from_iter((1..=4).map(code)).len(), 4);
        }
    }
}

#[test]
fn a_review_begins_with_the_persons_mistakes_and_its_luck_and_losses_add_up() {
    let table = played(
        GameKind::Duodecim,
        &json!({ "preset": "quick" }),
        &[Level::Casual, Level::Random],
        3,
    );
    let report = table.review().report(&table, Lang::En);
    let (one, other, chances) = (&report.players[0], &report.players[1], &report.graph[0].chances);
    let change = chances[table.actions()] - chances[0];
    assert!((one.luck - one.lost - other.luck + other.lost - change).abs() < 0.002);

    let first = &report.mistakes[0];
    assert!(
        first.colour == Colour::Blue && report.mistakes.last().unwrap().colour == Colour::Orange
    );
    assert_eq!(report.sentences()[0], first.text);
    assert!(first.text.starts_with(&format!("Step {}, ", first.action)));
    assert_eq!(first.position, table.at(first.action).code());
    assert_eq!(report.clone().for_player(&[Colour::Orange]).mistakes[0].colour, Colour::Orange);

    let again = PuzzleSource::Position { code: report.to_retry().remove(0) };
    let puzzle = again.puzzle(&table.setup().rules, Lang::En).unwrap();
    let is_right =
        |action: &String| puzzle.answers.iter().find(|it| it.action == *action).unwrap().is_right;
    assert!(is_right(&first.best) && !is_right(&first.played));
}

#[test]
fn a_move_that_only_the_search_faults_is_neither_right_nor_the_same_as_the_best() {
    // After entering with the 1 or with the 3, `expert` ends the turn alike, and `master` does not.
    let (code, worse) = ("d1-b.3.16.21.24-o.12x4.14.18-t.b.1.3.5-rules.quick", "3:reserve-3");
    let table = Table::from_code(code).unwrap();
    let hints = table.hints(Level::Master, Lang::En);
    let hint = hints.iter().find(|it| it.action == worse).unwrap();
    assert!(hints[0].win.unwrap() - hint.win.unwrap() > 0.02);
    assert!(!hint.text.contains("the same"), "{}", hint.text);

    let again = PuzzleSource::Position { code: code.to_owned() };
    let puzzle = again.puzzle(&table.setup().rules, Lang::En).unwrap();
    assert!(!puzzle.answers.iter().find(|it| it.action == worse).unwrap().is_right);
}

#[test]
fn every_position_of_a_game_comes_back_from_its_code() {
    let games = [
        (GameKind::Parchis, json!({ "preset": "quick" }), 4),
        (
            GameKind::Parchis,
            json!({ "preset": "abuela", "dice": 2, "pairs": true, "pieces": 2 }),
            4,
        ),
        (
            GameKind::Parchis,
            json!({ "board": 6, "drill": true, "pieces": 2, "capture_rolls_again": true }),
            3,
        ),
        (GameKind::Duodecim, json!({}), 2),
    ];
    for (game, rules, players) in games {
        let table = played(game, &rules, &vec![Level::Casual; players], 1);
        for then in (0..=table.actions()).map(|actions| table.at(actions)) {
            let code = then.code();
            let again = Table::from_code(&code).unwrap_or_else(|why| panic!("{code}: {why:?}"));
            assert_eq!((again.code(), again.moves()), (code, then.moves()));
            assert_eq!(
                (again.state().pieces, &again.setup().rules),
                (then.state().pieces, &then.setup().rules)
            );
        }
    }
}

#[test]
fn a_position_is_set_up_in_words_in_every_language_or_from_a_link() {
    let opening = Table::opening(Rules::standard(GameKind::Parchis));
    let table = typed(&opening, "Yellow on 22, 23, 24, 26; red on 51, 60, 5, c1; dice 3", Lang::En)
        .unwrap();
    assert_eq!(table.code(), AMBUSH);
    for &lang in Lang::ALL {
        let study = table.study(lang);
        assert_eq!(typed(&opening, &study.description, lang).unwrap().code(), AMBUSH, "{lang}");
        assert_eq!((study.hints.len(), study.rolls.len()), (4, 0));
        assert_eq!(opening.study(lang).rolls.len(), 6);
    }
    let counted = typed(&opening, "amarillo Metax2 pasillo 3 ×2; rojo 51 X2", Lang::Es).unwrap();
    assert_eq!(counted.code(), "p1-y.c3x2.goalx2-r.51x2-t.y");
    let link = format!("See https://d1-a.example/?page=analyse/{}.", AMBUSH.to_uppercase());
    assert_eq!(typed(&opening, &link, Lang::En).unwrap().code(), AMBUSH);
    assert_eq!(
        typed(&table, "22-25", Lang::En).unwrap().code(),
        "p1-y.23.24.25.26-r.51.60.5.c1-t.r"
    );
    assert!(
        typed(&table, "rules abuela goal_bonus=15", Lang::En)
            .unwrap()
            .code()
            .ends_with("-rules.abuela-set.goal_bonus.15")
    );
}

#[test]
fn an_impossible_position_is_explained_in_the_players_language() {
    let [parchis, duodecim] =
        [GameKind::Parchis, GameKind::Duodecim].map(|it| Table::opening(Rules::standard(it)));
    for (table, text, why) in [
        (&parchis, "amarillo 22x3", "No caben más de dos fichas en el 22."),
        (&parchis, "amarillo 5 6 7 8 9", "Amarillo tendría 5 fichas"),
        (&parchis, "rojo 36", "Rojo no puede tener una ficha en «36»"),
        (&parchis, "rojo meta meta meta meta", "Rojo ya habría terminado"),
        (&parchis, "turno verde", "No le puede tocar a Verde"),
        (&parchis, "dados 7", "cada uno del 1 al 6"),
        (&parchis, "hola", "«hola» no es una jugada"),
        (&parchis, "p1-y.22-r.5", "El código está cortado"),
        (&parchis, "p1-y.22-r.5-t.y-zz", "estropeado en «zz»"),
        (&parchis, "p2-y.22-r.5-t.y", "versión más nueva"),
        (&parchis, &"rojo 5 ".repeat(300), "como mucho 2000"),
        (&duodecim, "azul 5; naranja 5", "de los dos colores en el 5"),
    ] {
        let said = typed(table, text, Lang::Es).map(|table| table.code()).unwrap_err();
        assert!(said.contains(why), "{text}: {said}");
    }
}

#[test]
fn a_rollout_is_the_same_however_it_is_cut_up_and_the_engine_gives_it() {
    let table = Table::from_code("p1-y.c1.c4.goalx2-r.c2.c5.goalx2-t.y.1").unwrap();
    let mut rollout = Rollout::new(50, 7);
    while rollout.advance(&table) {
        rollout = serde_json::from_value(json!(rollout)).unwrap();
    }
    let moves = rollout.report(&table, Lang::En).moves;

    let mut engine = Engine::default();
    engine.answer(
        &json!({ "cmd": "new", "game": "parchis", "position": table.state().position }).to_string(),
    );
    let answer = engine.answer(r#"{"cmd":"rollout","trials":50,"seed":7}"#);
    assert_eq!(answer["rollout"].as_array().unwrap().len(), 2);
    for (index, own) in moves.iter().enumerate() {
        let [low, win, high] =
            ["low", "win", "high"].map(|it| answer["rollout"][index][it].as_f64().unwrap());
        assert!(low < win && win < high && (win - f64::from(own.win)).abs() < 1e-6);
        assert_eq!(answer["rollout"][index]["move"], own.action);
    }
    assert!(engine.answer(r#"{"cmd":"rollout","trials":0}"#)["error"].is_string());
    assert!(engine.answer(r#"{"cmd":"hint"}"#)["hint"][0].get("reason").is_none());
    engine.answer(r#"{"cmd":"new","game":"parchis","position":{"turn":"yellow","pieces":{"yellow":["30","50","goal","goal"],"red":["33","goal","goal","goal"]}}}"#);
    engine.answer(r#"{"cmd":"roll","dice":[3]}"#);
    let hint = engine.answer(r#"{"cmd":"hint","lang":"es"}"#);
    assert!(
        hint["hint"][0]["reason"].as_str().unwrap().contains("come una ficha roja en el 33"),
        "{hint}"
    );
}

#[test]
fn a_puzzle_is_the_same_each_time_has_a_reason_and_is_missed_by_casual() {
    for &game in GameKind::ALL {
        let own = Rules::preset(game, "quick").unwrap();
        let source = PuzzleSource::Series { number: 1 };
        let puzzle = source.puzzle(&own, Lang::En).unwrap();
        assert_eq!(source.puzzle(&own, Lang::Fr).unwrap().code, puzzle.code);
        let table = Table::from_code(&puzzle.code).unwrap();
        assert_eq!(table.setup().rules, own);
        let habit = table.bot_action(Level::Casual);
        let answer =
            puzzle.answers.iter().find(|it| Some(Action::Move(it.action.clone())) == habit);
        assert!(!answer.unwrap().is_right);
        assert!(puzzle.solution.contains(". It "), "{}", puzzle.solution);
    }
    let daily = PuzzleSource::Daily { day: "2026-12-25".into() };
    let quick = Rules::preset(GameKind::Parchis, "quick").unwrap();
    assert_eq!(daily.board(&quick).unwrap().setup().rules, Rules::standard(GameKind::Parchis));
}

#[test]
fn progress_counts_results_by_level_and_follows_the_error_rate() {
    let game = |started: u64, against: Value, won: bool, lost: f32| {
        let game = json!({ "game": "parchis", "started": started, "players": 4, "sides": 4, "against": against, "won": won,
            "lost": lost, "decisions": 100, "faces": [9, 9, 9, 9, 9, 9], "kinds": { "risk": lost / 2.0, "race": 0.01 } });
        serde_json::from_value(game).unwrap()
    };
    let games = [
        game(3, json!("club"), true, 0.1),
        game(1, json!("club"), false, 0.8),
        game(2, json!(null), false, 0.3),
    ];
    let progress = Progress::of(&games, Lang::En);
    let said = progress.sentences();
    assert_eq!(said[1], "Against the club bot: won 1 of 2 (50%). An equal player would win 25%.");
    assert!(
        said[2].starts_with("Against people: won 0 of 1")
            && said[3].starts_with("Error rate: 4.0, which is casual play.")
    );
    assert_eq!(said[4], "Over time, it was 8.0 in game 1, 3.0 in game 2 and 1.0 in game 3.");
    assert_eq!(said[5], "Pieces left in danger: 20.0 points lost in an average game.");
    assert!(said[7].contains("about 27 of each"));
    for &lang in Lang::ALL {
        assert_eq!(Progress::of(&games, lang).sentences().len(), said.len());
        assert_eq!(Progress::of(&[], lang).sentences().len(), 1);
    }
}
