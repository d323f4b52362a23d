//! What each release stored still opens, whole. The files in `fixtures/` are never changed.

use std::fs;
use std::path::Path;

use cubilete_tests::Home;
use serde_json::Value;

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
fn the_first_releases_weights_give_the_chances_that_they_gave() {
    let requests = r#"{"cmd":"new","game":"duodecim"}
        {"cmd":"roll","dice":[1,4,6]}
        {"cmd":"hint","level":"expert"}"#;
    let said = home_of("0.1.0").run(&words("engine --weights small.weights"), requests).ok();
    let answer: Value = serde_json::from_str(said.lines().last().unwrap()).unwrap();
    let win = answer["hint"][0]["win"].as_f64().unwrap();
    assert!((win - 0.4989).abs() < 1e-4, "{answer}");
}
