//! Blind play.

use cubilete_table::{Due, GameKind, Lang, SavedGame, Table, say};
use cubilete_tests::Home;

use crate::{script, words};

fn saved(home: &Home, file: &str) -> Table {
    SavedGame::read(&home.path().join(file)).unwrap().replay().unwrap()
}

/// What is said to these lines, which are parted by `|`.
pub fn said(home: &Home, args: &str, lines: &str) -> String {
    home.run(&words(args), &format!("{}\n", lines.replace('|', "\n"))).ok()
}

#[track_caller]
pub fn assert_in_order(out: &str, parts: &[&str]) {
    parts.iter().fold(out, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("{part:?} is not in turn in:\n{out}")).1
    });
}

#[test]
fn a_whole_game_of_each_is_played_in_each_language() {
    for &game in GameKind::ALL {
        let home = Home::default();
        let records = Lang::ALL.iter().copied().map(|lang| {
            let args = format!(
                "play {game} --plain --seats human,casual --seed 11 --lang {lang} --save {lang}"
            );
            let out = home.run(&words(&args), &script()).ok();
            let table = saved(&home, lang.code());
            assert_eq!(table.due(), Due::Nothing);
            assert_in_order(&out, &[&say!(lang, "plain-game-over"), &table.view(lang).result[0]]);
            assert!(out.chars().all(|c| c == '\n' || !c.is_control() && c < '\u{2100}'), "{out}");
            assert_eq!(out.contains("Rolled "), lang == Lang::En);
            table.record().entries
        });
        let records: Vec<_> = records.collect();
        assert!(records.iter().all(|entries| *entries == records[0]));
    }
}

#[test]
fn the_language_comes_from_the_flag_then_the_settings_then_the_locale() {
    let home = Home::default();
    let menu = |args: &str| {
        let mut command = home.command("cubilete");
        command.args(args.split_whitespace()).env_remove("LANGUAGE").env("LC_ALL", "ast_ES.UTF-8");
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    assert!(menu("").contains("Xugar yá"));
    said(&home, "--plain", "settings|language|fran");
    assert!(menu("").contains("Jouer tout de suite"));
    assert!(menu("--lang es").contains("Jugar ya"));
    assert!(menu("").contains("Jouer tout de suite"));
}

#[test]
fn questions_and_wrong_entries_change_nothing() {
    let home = Home::default();
    let args = "play parchis --real-dice --seats human,human --names Ana,Luis --set first_player=first-colour --save g";
    let out = said(&home, args, "7|5|1|5|1|5|1|5|1|3|x|5|p|p luis|sq 39|t|s|rules|m|l|?");
    assert_in_order(
        &out,
        &["\"7\" is not a roll", "Ana, 3.\n1: 5 to 8\n", "\"x\" is not a command", "1: 5 to 8"],
    );
    // The 5 named the square, since the list has no fifth move.
    assert_in_order(
        &out,
        &["\n5 to 8.\n", "Luis has", "39: 2 pieces", "of the way", "Barriers.", "q, quit"],
    );
    assert_eq!(saved(&home, "g").actions(), 10);
}

#[test]
fn one_entry_gives_a_piece_two_dice() {
    let home = Home::default();
    let args = "play parchis --real-dice --seats human,human --set dice=2 --set pieces_out=1 \
                --set first_player=first-colour --save g";
    let out = said(&home, args, "4 2|5-11");
    assert_in_order(&out, &["Yellow, 4 and 2.", "\n5 to 7.\n7 to 11.\n", "Red to roll"]);
    assert_eq!(saved(&home, "g").actions(), 3);
}

#[test]
fn less_detail_tells_a_part_of_the_same_game() {
    let [full, brief, mine] = ["full", "brief", "mine"].map(|detail| {
        let input = format!("detail {detail}\n{}", "\n1\n".repeat(60));
        Home::default()
            .run(&words("play parchis --seats human,casual --seed 2 --save g"), &input)
            .ok()
    });
    assert!(full.contains("Red, 3.") && !brief.contains("Red, 3.") && !brief.contains("Red rolls"));
    assert!(brief.contains("Red moves") && brief.lines().count() > mine.lines().count());
    let own = |out: &str| out.lines().filter(|line| line.starts_with("Rolled")).collect::<String>();
    assert!(!own(&full).is_empty());
    assert_eq!(own(&mine), own(&full));
}

#[test]
fn house_rules_are_set_up_saved_and_picked_again() {
    let home = Home::default();
    said(&home, "--plain", "set up|rules|the table|arms|9|6|pairs|yes||save|Casa Núñez||start|q");
    let toml = home.run(&["rules", "parchis", "--rules", "casa nunez", "--toml"], "").ok();
    assert_in_order(&toml, &["\nboard = 6", "\npairs = true"]);

    let out = said(&home, "--plain", "2|3|1|3|1|casa");
    assert_in_order(
        &out,
        &[
            "Play now: Parchís, Standard, with 2 changes",
            "house rules: Abuela's, with 2 changes",
            "house rules: Standard, with 2 changes",
        ],
    );
}

#[test]
fn each_lesson_is_finished_by_doing_what_it_says() {
    for (game, number) in GameKind::ALL.iter().copied().zip(1..) {
        let scenes = game.lesson(Lang::En).scenes;
        let steps = scenes.iter().flat_map(|scene| &scene.steps);
        let moves: String =
            steps.map(|it| format!("b|99|{}|", it.action.as_deref().unwrap_or(""))).collect();
        let out =
            said(&Home::default(), "--plain", &format!("learn|{number}|lesson|{moves}about|tour"));
        assert_in_order(
            &out,
            &[
                "In this lesson, type",
                "You win!",
                "end of the lesson",
                &game.about(Lang::En)[0],
                "The board has",
            ],
        );
    }
}

#[test]
fn a_move_is_taken_back_only_in_practice() {
    let home = Home::default();
    let args = "play parchis --real-dice --seats human,casual --set first_player=first-colour";
    assert!(said(&home, args, "5|1|undo").contains("A move once made stands"));
    let out = said(&home, &format!("{args} --practice --save g"), "5|1|2|undo|undo");
    assert_in_order(&out, &["The roll is taken back", "The move is taken back"]);
    assert_eq!(saved(&home, "g").actions(), 1);
    assert!(saved(&home, "g").setup().practice);
}

#[test]
fn a_local_game_is_resigned_when_that_ends_it() {
    let home = Home::default();
    let play = |seats: &str, lines: &str| {
        let rules = "--real-dice --set first_player=first-colour";
        let out =
            said(&home, &format!("play parchis {rules} --seats {seats} --save {seats}"), lines);
        (out, saved(&home, seats).due() == Due::Nothing)
    };
    assert!(!play("human,club", "resign|no").1);
    let (out, is_over) = play("human,casual", "resign|yes");
    assert!(is_over && out.contains("resigned"), "{out}");
    assert!(play("human,casual,casual", "resign|yes").1);
    assert!(play("human,human", "resign|yes").1);
    let (out, is_over) = play("human,human,human", "resign");
    assert!(!is_over && out.contains("The others would play on"), "{out}");
}

#[test]
fn the_coach_hints_warns_and_reviews() {
    let home = Home::default();
    std::fs::write(home.path().join("settings.toml"), "blunder_warning = yes\nauto_roll = yes")
        .unwrap();
    let args = "play duodecim --seats human,expert --seed 4 --save g";
    let out = home.run(&words(args), &format!("hint\n{}", "2\n1\n\n".repeat(3000))).ok();
    assert_in_order(&out, &["%", "Enter plays it all the same", "The game is over"]);
    assert!(!out.contains("Your turn"));

    let report: serde_json::Value =
        serde_json::from_str(&said(&home, "review g --json", "")).unwrap();
    let worst = report["mistakes"][0]["text"].as_str().unwrap();
    assert!(said(&home, "review g", "").contains(worst));
    assert!(said(&home, "--plain", "finished|1|review").contains(worst));
}

#[test]
fn a_replay_steps_both_ways() {
    let home = Home::default();
    said(
        &home,
        "play parchis --real-dice --seats human,human --set first_player=first-colour --save g",
        "5|1|2|3|1",
    );
    let out = said(&home, "replay g", "||p yellow|-|p yellow|end|4|9|first");
    assert_in_order(
        &out,
        &[
            "5 steps",
            "enters",
            "one on 5",
            "Step 1 of 5",
            "4 at home",
            "5 to 8",
            "Step 4",
            "\"9\" is neither",
            "The beginning",
        ],
    );
    assert_in_order(&home.run(&words("replay g"), "").ok(), &["enters", "5 to 8", "The end"]);
}

#[test]
fn control_characters_in_a_name_never_reach_the_terminal() {
    let home = Home::default();
    let out = said(&home, "play parchis --names A\u{1b}[2J\u{9b}na --save g", "|\u{1b}]0;x\u{7}");
    let file = std::fs::read_to_string(home.path().join("g")).unwrap();
    std::fs::write(home.path().join("g"), file.replace('\u{fffd}', "\\u001b")).unwrap();
    for out in
        [out, said(&home, "resume g", ""), said(&home, "review g", ""), said(&home, "--plain", "3")]
    {
        assert!(
            out.contains("[2J") && out.chars().all(|c| c == '\n' || !c.is_control()),
            "{out:?}"
        );
    }
}

#[test]
fn a_refusal_is_not_the_last_thing_said() {
    let args = "play parchis --real-dice --seats human,human --set first_player=first-colour";
    let out = said(&Home::default(), args, "5|my pieces|x|99|undo|repeat");
    assert_eq!(out.matches("Yellow has 4 at home").count(), 2, "{out}");
    assert_eq!(out.matches("is not a command").count(), 1, "{out}");
}

#[test]
fn a_whole_word_beats_a_prefix_and_a_doubt_names_the_items() {
    let out = said(&Home::default(), "--plain", "se|set");
    assert_in_order(&out, &["could be 2 (Set up a game) or 7 (Settings)", "Set-up."]);
}
