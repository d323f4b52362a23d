//! What each release stored still opens, whole. The files in `fixtures/` are never changed.

use std::fs;
use std::path::Path;

use cubilete_tests::Home;
use serde_json::{Value, json};

use crate::words;

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

fn home_of(release: &str) -> Home {
    let (home, tests) = (Home::default(), Path::new(env!("CARGO_MANIFEST_DIR")));
    copy(&tests.join("tests/cli/fixtures").join(release), home.path());
    home
}

#[test]
fn the_first_releases_settings_last_game_seats_and_house_rules_open() {
    let home = home_of("0.1.0");
    let run = home.run(&["--plain"], "settings\n\nonline\nreturn\n");
    assert_eq!(run.err, "");
    let said = run.ok();
    for kept in [
        "Play now: Parchís, Standard, with 2 changes, 4 players",
        "Detail: brief",
        "My name: Núñez",
        "Warn before a blunder: yes",
        "as Núñez on http://127.0.0.1:18080",
    ] {
        assert!(said.contains(kept), "{kept}: {said}");
    }
    let rules = |flags: &str| home.run(&words(&format!("rules parchis --toml {flags}")), "").ok();
    assert_eq!(rules("--rules Sundays"), rules("--set board=6 --set pairs=true"));
}

#[test]
fn the_second_releases_settings_seats_house_rules_and_place_in_the_puzzles_open() {
    let home = home_of("0.2.0");
    let run = home.run(&["--plain"], "settings\n\nonline\nreturn\n");
    assert_eq!(run.err, "");
    let said = run.ok();
    for kept in
        ["My name: Núñez", "Warn before a blunder: yes", "as Núñez on http://127.0.0.1:35785"]
    {
        assert!(said.contains(kept), "{kept}: {said}");
    }
    let rules = |flags: &str| home.run(&words(&format!("rules parchis --toml {flags}")), "").ok();
    let changes = ["board=5", "pieces=3", "third_repeat=ends-turn", "start_barrier_holds=true"];
    assert_eq!(rules("--rules Fives"), rules(&format!("--set {}", changes.join(" --set "))));
    assert!(home.run(&words("puzzle duodecim --series"), "").ok().contains("Puzzle 2, easy"));
}

#[test]
fn the_second_releases_games_with_a_resignation_a_stand_in_and_a_position_open() {
    let home = home_of("0.2.0");
    for (name, kept) in [
        ("resigned", "Livia wins!"),
        ("stand-in", "Bea (bot)"),
        ("from-a-position", "Ana rolls a 4."),
    ] {
        let said = home.run(&words(&format!("replay games/{name}.jsonl")), "").ok();
        assert!(said.contains(kept), "{kept}: {said}");
    }
    home.run(&words("verify games/resigned.jsonl"), "").ok();
    home.run(&words("verify games/stand-in.jsonl"), "").ok();
}

#[test]
fn each_releases_weights_give_the_chances_that_they_gave() {
    let two_dice = json!({ "first_player": "first-colour", "dice": 2 });
    for (release, file, game, rules, dice, gave) in [
        ("0.1.0", "small", "duodecim", json!({}), json!([1, 4, 6]), 0.4989),
        ("0.2.0", "compact", "parchis", two_dice, json!([5, 3]), 0.2633),
    ] {
        let requests = [
            json!({ "cmd": "new", "game": game, "rules": rules }),
            json!({ "cmd": "roll", "dice": dice }),
            json!({ "cmd": "hint", "level": "expert" }),
        ];
        let requests = requests.map(|request| format!("{request}\n")).concat();
        let command = format!("engine --weights {file}.weights");
        let said = home_of(release).run(&words(&command), &requests).ok();
        let answer: Value = serde_json::from_str(said.lines().last().unwrap()).unwrap();
        let win = answer["hint"][0]["win"].as_f64().unwrap();
        assert!((win - gave).abs() < 1e-4, "{answer}");
    }
}
