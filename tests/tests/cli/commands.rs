//! Flags, exit statuses and the engine.

use std::process::Stdio;

use cubilete_table::SavedGame;
use cubilete_tests::Home;
use serde_json::{Value, json};

use crate::talk::Talk;
use crate::words;

#[test]
fn the_engine_answers_each_line_at_once_and_reads_on_after_an_error() {
    let home = Home::default();
    let mut engine = Talk::cubilete(&home, "engine");
    let mut ask =
        |request: &str| serde_json::from_str::<Value>(&engine.say(request).expect("{")).unwrap();
    ask(
        r#"{"cmd":"new","game":"parchis","rules":{"first_player":"first-colour"},"players":["red","yellow"]}"#,
    );
    assert!(ask("nonsense")["error"].is_string());
    assert_eq!(ask(r#"{"cmd":"roll","dice":[5]}"#)["moves"], json!(["5:home-5"]));
    let state = ask(r#"{"cmd":"move","move":"5:home-5"}"#);
    assert_eq!(state["pieces"]["yellow"], json!(["home", "home", "home", "5"]));
    engine.finish();

    let same =
        "play parchis --seats human,human --set first_player=first-colour --real-dice --save g";
    home.run(&words(same), "5\n1\n").ok();
    assert_eq!(
        serde_json::from_str::<Value>(&home.run(&words("replay g --json"), "").ok()).unwrap(),
        state
    );
}

#[test]
fn wrong_usage_is_status_2_and_a_failure_is_1() {
    let home = Home::default();
    for (args, status, error) in [
        ("play", 2, "<GAME>"),
        ("play parchs", 2, "Did you mean parchis?"),
        ("play parchs --lang=fr", 2, "Il n'y a pas"),
        ("play duodecim --motto corto --lang es", 2, "36 letras"),
        ("play parchis --preset abuelo", 2, "Did you mean abuela?"),
        ("play parchis --set board", 2, "OPTION=VALUE"),
        ("play parchis --set board=9", 2, "3, 4, 5, 6, 7 or 8"),
        ("play parchis --seats human", 2, "not 1"),
        ("play parchis --seats human,wizard", 2, "\"wizard\""),
        ("play parchis --seats red=human,rojo=casual", 2, "seated twice"),
        ("play parchis --seats pink=human,casual", 2, "no seat for Pink"),
        ("play parchis --motto levate", 2, "Roman board"),
        ("play duodecim --names a,b,c", 2, "3 names"),
        ("rules parchis --lang de", 2, "en, es, fr or ast"),
        ("join nowhere", 2, "neither"),
        ("join 1234 5678", 2, "--server"),
        ("play parchis --weights missing", 1, "missing: There is no such file."),
        ("play parchis --save .", 1, "a folder"),
        ("verify missing --lang es", 1, "missing: No existe"),
        ("resume", 1, "no unfinished game"),
    ] {
        let run = home.run(&words(args), "");
        assert_eq!(run.out, "", "{args}");
        let said = run.fails(status);
        assert!(said.contains(error), "{args}: {said}");
    }
}

#[test]
fn seats_go_by_custom_by_name_or_by_lot() {
    let seated = |flags: &str| {
        let home = Home::default();
        home.run(&words(&format!("play parchis --save g --real-dice {flags}")), "").ok();
        let players = SavedGame::read(&home.path().join("g")).unwrap().record.setup.players;
        players.iter().map(|it| format!("{}={}", it.colour, it.role)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(seated("--seats human,club"), "yellow=human red=club");
    assert_eq!(seated("--seats red=human,club"), "yellow=club red=human");
    assert_eq!(seated("--seats Green=human,azul=club"), "blue=club green=human");
    let pairs = seated("--set board=8 --set pairs=yes --seats blue=human,club,club,club");
    assert!(pairs.contains("blue=human") && pairs.contains("pink=club"), "{pairs}");

    let lots: Vec<_> =
        (0..6).map(|seed| seated(&format!("--seats human,club --lot --seed {seed}"))).collect();
    assert!(lots.iter().any(|lot| *lot != lots[0]));
    assert_eq!(seated("--seats human,club --lot --seed 0"), lots[0]);
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let home = Home::default();
    home.run(&words("play duodecim --seats casual,casual --save g"), "").ok();
    for args in [
        "--plain",
        "play parchis --seats random,random",
        "resume g",
        "replay g",
        "replay g --json",
        "review g",
        "verify g",
        "rules parchis",
        "completions bash",
        "man",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = home.command("cubilete");
        let output =
            command.args(words(args)).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args}: {output:?}");
    }
}

#[test]
fn completions_and_manual_pages_know_the_flags() {
    let home = Home::default();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(home.run(&["completions", shell], "").ok().contains("real-dice"));
    }
    assert!(home.run(&["man"], "").ok().contains(".TH cubilete 1"));
    home.run(&words("man --out pages"), "").ok();
    assert!(
        std::fs::read_to_string(home.path().join("pages/cubilete-play.1"))
            .unwrap()
            .contains("real\\-dice")
    );
}
