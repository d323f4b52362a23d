//! Names and words are taken as people type them, and as the screen spells them.

use cubilete_table::plan::Seat;
use cubilete_table::{GameKind, Lang, Rules, SavedGame, defaults};
use cubilete_tests::Home;
use cubilete_tests::server::{Server, Store};
use serde_json::json;

use crate::words;

#[test]
fn every_preset_and_level_is_known_by_its_title_in_every_language() {
    for &lang in Lang::ALL {
        for &game in GameKind::ALL {
            for preset in game.form(lang).presets {
                let named = Rules::preset(game, &preset.name).unwrap();
                assert_eq!(Rules::preset(game, &preset.title), Ok(named), "{}", preset.title);
            }
        }
        for role in defaults::roles() {
            assert_eq!(Seat::parse(&lang.say(&role.title())).unwrap().role, role);
        }
    }
}

#[test]
fn flags_and_rule_files_take_the_screens_words() {
    let home = Home::default();
    let rules = |flags: &str| home.run(&words(&format!("rules parchis --toml {flags}")), "").ok();
    std::fs::write(home.path().join("casa.toml"), "preset = Classique").unwrap();
    assert_eq!(rules("--preset clásico --rules casa.toml"), rules("--preset standard"));
    assert_eq!(rules("--preset ASTURIANO"), rules("--preset asturian"));

    let out = home.run(&words("play parchis --seats persona,experto"), "").ok();
    assert!(out.contains("person") && out.contains("expert bot"), "{out}");
    let out = home.run(&words("arena duodecim aficionado azar --games 2"), "").ok();
    assert!(out.contains("casual") && out.contains("random"), "{out}");
}

#[test]
fn only_a_likely_slip_gets_a_suggestion() {
    let home = Home::default();
    for (flags, suggestion) in [
        ("--preset abeula", Some("abuela")),
        ("--preset monopoly", None),
        ("--preset abu", Some("abuela")),
        ("--set colour=red", None),
        ("--set barrier_squares=7", None),
        ("--seats human,mastre", Some("master")),
        ("--seats human,grandma", None),
        ("--seats purple=human,casual", None),
    ] {
        let said = home.run(&words(&format!("play parchis {flags}")), "").fails(2);
        let suggested = said.split_once("Did you mean ").and_then(|(_, it)| it.split('?').next());
        assert_eq!(suggested, suggestion, "{said}");
    }
}

#[test]
fn the_first_known_language_of_the_locale_is_spoken() {
    let home = Home::default();
    for (languages, preset) in [("ca:es", "Clásico"), ("br:fr:es", "Classique"), ("ca", "Standard")]
    {
        let mut command = home.command("cubilete");
        let out = command.args(["rules", "parchis"]).env("LANGUAGE", languages).output().unwrap();
        assert!(String::from_utf8(out.stdout).unwrap().contains(preset), "{languages}");
    }
}

const MARKED: &str = "\u{202a} María\u{200e}\u{202c}";
const INVISIBLE: [&str; 4] = ["\u{200e}", "\u{200b} \u{2060}", "\u{3164}", "\u{2800}\u{fe0f}"];

#[test]
fn a_name_loses_its_direction_marks_and_must_be_visible() {
    let home = Home::default();
    home.run(&["play", "parchis", "--save", "g", "--names", MARKED], "").ok();
    let game = SavedGame::read(&home.path().join("g")).unwrap();
    assert_eq!(game.record.setup.players[0].name.as_deref(), Some("María"));
    for name in INVISIBLE {
        let said = home.run(&["play", "parchis", "--names", name], "").fails(2);
        assert!(said.contains("nothing that can be seen"), "{said}");
    }
    let out = home.run(&["--plain"], &format!("settings\nmy name\n{}\n", INVISIBLE[1])).ok();
    assert!(out.contains("nothing that can be seen"), "{out}");
}

#[test]
fn a_server_treats_names_in_the_same_way() {
    let store = Store::sqlite();
    let server = Server::start(&store, &[]);
    let table = server.post("tables", json!({ "game": "duodecim" })).ok();
    let path = format!("tables/{}", table["id"].as_str().unwrap());
    let join = |name| server.post(&format!("{path}/join"), json!({ "name": name }));
    for name in INVISIBLE {
        assert!(join(name).is(422, "invalid").contains("nothing that can be seen"));
    }
    join(MARKED).ok();
    assert_eq!(server.get(&path).ok()["seats"][0]["name"], "María");
}

#[test]
fn house_rules_may_have_any_name_that_a_file_may() {
    let home = Home::default();
    let save = |name| home.run(&["--plain"], &format!("set up\nrules\nsave\n{name}\n")).ok();
    for name in ["Papá & Mamá", "¡Domingo, 5.30!"] {
        save(name);
        assert!(home.path().join(format!("rules/parchis/{name}.toml")).is_file(), "{name}");
    }
    home.run(&["rules", "parchis", "--rules", "papa & mama"], "").ok();
    assert!(save("../Mine").contains("none of these: /"));
    assert_eq!(home.path().join("rules/parchis").read_dir().unwrap().count(), 2);
}
