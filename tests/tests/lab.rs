//! `simulate`, `arena` and `train`, as their users run them.

use std::fs;

use cubilete_tests::Home;
use serde_json::{Value, json};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// The JSON of a run, without the one thing that may differ between runs.
fn result(home: &Home, args: &[&str]) -> Value {
    let out = home.run(&[args, &["--json"]].concat(), "").ok();
    let mut result: Value = serde_json::from_str(&out).unwrap();
    assert!(result["seconds"].take().as_f64().unwrap() > 0.0);
    result
}

fn sum<'a>(numbers: impl Iterator<Item = &'a Value>) -> u64 {
    numbers.map(|number| number.as_u64().unwrap()).sum()
}

#[test]
fn a_simulation_is_the_same_on_any_number_of_threads() {
    let home = Home::default();
    let run = |more: &str| {
        let line = format!("simulate parchis --games 70 --seats random,casual,green=club {more}");
        result(&home, &words(&line))
    };
    let found = run("--seed 5 --threads 1");
    assert_eq!(found, run("--seed 5 --threads 3"));
    assert_ne!(found["moves"], run("--seed 6")["moves"]);

    assert_eq!(found["seats"], json!({"yellow": "random", "blue": "casual", "green": "club"}));
    assert_eq!(sum(found["wins"].as_object().unwrap().values()), 70);
    assert!(found["wins"]["green"].as_u64() > found["wins"]["yellow"].as_u64());
    let bins = found["length"]["histogram"].as_array().unwrap();
    assert_eq!(sum(bins.iter().map(|bin| &bin["games"])), 70);
}

#[test]
fn a_run_without_a_seed_says_the_one_that_repeats_it() {
    let (home, line) = (Home::default(), "simulate duodecim --games 5 --seats random");
    let first = result(&home, &words(line));
    assert_eq!(result(&home, &words(&format!("{line} --seed {}", first["seed"]))), first);
}

#[test]
fn two_rule_sets_are_shown_side_by_side() {
    let home = Home::default();
    let line = "simulate parchis --games 40 --seed 1 --preset abuela --versus-set board=6";
    let found = result(&home, &words(line));
    assert_eq!(found["versus"]["rules"]["landing_on_two"], "captures-one");
    assert!(found["versus"]["moves"].as_u64() > found["moves"].as_u64());

    let text = home.run(&words(line), "").ok();
    let cells = |label| {
        let row = text.lines().find_map(|row| row.strip_prefix(label)).unwrap();
        row.split_whitespace().collect::<Vec<_>>()
    };
    let means = [&found, &found["versus"]].map(|it| it["length"]["mean"].as_f64().unwrap());
    assert_eq!(cells("moves in a game"), means.map(|mean| format!("{mean:.1}")));
    assert_eq!(cells("rules"), ["abuela", "abuela"]);
    assert_eq!(cells("  pink").len(), 2, "only the larger board has pink");
}

#[test]
fn the_arena_gives_a_share_with_its_interval() {
    let line = "arena parchis expert casual --players 2 --games 100 --seed 1";
    let score = result(&Home::default(), &words(line));
    let [low, share, high] = ["low", "share", "high"].map(|key| score[key].as_f64().unwrap());
    assert!(0.5 < low && low < share && share < high && high < 1.0, "{score}");
    let text = Home::default().run(&words(line), "").ok();
    assert!(text.contains(&format!("share {:.1}%", 100.0 * share)), "{text}");
}

#[test]
fn the_share_without_luck_agrees_with_the_share_and_is_sharper() {
    let home = Home::default();
    let line = "arena parchis expert casual --preset quick --players 3 --games 90 --seed 1";
    let score = result(&home, &words(line));
    let [plain, adjusted] = [&score, &score["adjusted"]]
        .map(|it| ["low", "share", "high"].map(|key| it[key].as_f64().unwrap()));
    assert!(plain[0] < adjusted[1] && adjusted[1] < plain[2], "{score}");
    assert!(adjusted[2] - adjusted[0] < (plain[2] - plain[0]) / 2.0, "{score}");
    assert_eq!(result(&home, &words(&format!("{line} --luck-games 0")))["adjusted"], Value::Null);
}

#[test]
fn a_simulation_tells_findings_from_noise_in_the_chosen_language() {
    let home = Home::default();
    let line = "simulate parchis --preset quick --games 300 --seed 1 --seats";
    let found = result(&home, &words(&format!("{line} casual --versus-set pieces=3")));
    assert_eq!(found["uneven"], json!({"colours": false, "order": false}));
    assert_eq!(
        [&found["versus"]["differs"]["length"], &found["versus"]["differs"]["colours"]],
        [true, false]
    );
    assert_eq!(sum(found["wins_by_order"].as_array().unwrap().iter()), 300);
    let interval = &found["intervals"]["minutes"];
    let [low, mean, high] =
        [&interval["low"], &found["minutes"], &interval["high"]].map(|it| it.as_f64().unwrap());
    assert!(10.0 < low && low < mean && mean < high && high < 20.0, "{found}");

    let text = home.run(&words(&format!("{line} casual,random --lang es")), "").ok();
    assert!(
        text.contains("victorias por color: la diferencia no se explica por el azar."),
        "{text}"
    );
    assert!(text.contains("minutos por partida") && text.contains("quien empezó"), "{text}");
}

#[test]
fn wrong_usage_is_named() {
    let home = Home::default();
    for (line, cause) in [
        ("simulate parchis --games 0", "--games"),
        ("simulate parchis --threads 0", "--threads"),
        ("simulate parchis --seats human,casual", "not human"),
        ("simulate parchis --versus-set bored=6", "board"),
        ("arena parchis expert wizard", "wizard"),
        ("arena duodecim expert casual --players 3", "3"),
        ("arena parchis expert casual --move-time nan", "seconds"),
        ("train parchis --positions lots", "500k"),
        ("train parchis --varied --keep dyce", "dyce"),
        ("simulate parchis --set board=5 --set pairs=yes", "even number of arms"),
        ("train parchis --rate 5", "0 to 0.01"),
        ("train parchis --players 5", "not 5"),
    ] {
        let error = home.run(&words(line), "").fails(2);
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[cfg(unix)]
mod programs {
    use super::*;

    /// Answers each state with its first move, and keeps the last request.
    const FIRST_MOVE: &str = r#"
        while read -r state; do
            printf '%s\n' "$state" > request.json
            rest=${state#*'"moves":["'}
            echo "{\"move\":\"${rest%%\"*}\"}"
        done
    "#;

    #[test]
    fn a_program_plays_in_the_arena_and_in_a_simulation() {
        let home = Home::default();
        fs::write(home.path().join("bot.sh"), FIRST_MOVE).unwrap();
        let rest = words("--games 4 --seed 1 --threads 1 --move-time 120 --preset abuela");
        let arena = ["arena", "parchis", "exec:sh bot.sh", "random", "--players", "2"];
        let simulate = ["simulate", "parchis", "--seats", "exec:sh bot.sh,random"];
        for command in [&arena[..], &simulate] {
            assert_eq!(result(&home, &[command, &rest].concat())["forfeits"]["count"], 0);
        }
        let request = fs::read_to_string(home.path().join("request.json")).unwrap();
        let request: Value = serde_json::from_str(&request).unwrap();
        assert_eq!([&request["expects"], &request["player"]], ["move", "yellow"]);
        assert_eq!(request["rules"]["first_entry_pieces"], 2);
    }

    #[test]
    fn a_program_that_hangs_dies_or_cheats_forfeits_with_the_reason() {
        for (program, time, reason) in [
            ("exec:exec sleep 600", "0.05", "hung"),
            ("exec:no-such-bot", "120", "not found"),
            (r#"exec:echo '"6:31-off"'"#, "120", "illegal"),
            ("exec:cat", "120", "is not like"),
        ] {
            let rest = words("casual --games 8 --json --move-time");
            let args = [&["arena", "duodecim", program], &rest[..], &[time]].concat();
            let run = Home::default().run(&args, "");
            assert!(
                run.err.contains("forfeited game 1 as blue") && run.err.contains(reason),
                "{run:?}"
            );
            let score: Value = serde_json::from_str(&run.ok()).unwrap();
            assert_eq!([&score["wins"], &score["forfeits"]["count"]], [0, 8]);
        }
    }
}

#[test]
fn weights_trained_on_a_rule_file_can_be_played_with() {
    let home = Home::default();
    fs::write(home.path().join("family.toml"), "preset = \"abuela\"\ngoal_bounce = true\n")
        .unwrap();
    let train =
        "train parchis --rules family.toml --players 2 --positions 12k --out family.weights";
    assert!(home.run(&words(train), "").ok().contains("12288 positions"));

    let arena = "arena parchis expert casual --players 2 --games 60 --weights family.weights";
    let score = result(&home, &words(&format!("{arena} --rules family.toml --seed 1")));
    assert!(score["low"].as_f64().unwrap() > 0.5);

    let error = home.run(&words("arena duodecim expert casual --weights family.weights"), "");
    assert!(error.fails(1).contains("family.weights: the weights are for \"parchis/1\""));
    let error = home.run(&words("arena parchis expert casual --weights family.toml"), "");
    assert!(error.fails(1).contains("not a weights file"));
}

#[test]
fn the_arena_uses_the_weights_that_it_is_given() {
    let home = Home::default();
    home.run(&words("train parchis --fresh --players 2 --positions 1"), "").ok();
    let line = "arena parchis expert expert --players 2 --games 60 --seed 1";
    let share = |flag| {
        result(&home, &words(&format!("{line} {flag} parchis.weights")))["share"].as_f64().unwrap()
    };
    assert!(share("--weights") < 0.35 && share("--table-weights") > 0.65);
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_is_saved_is_not_overwritten_and_resumes() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let home = Home::default();
    let mut train = home.command("cubilete");
    train.args(words("train duodecim --positions 1000M --checkpoint-every 0.001"));
    let mut train = train.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(train.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    Command::new("sh").args(["-c", &format!("kill -TERM {}", train.id())]).status().unwrap();
    let stopped = train.wait_with_output().unwrap();
    assert!(first.starts_with("6144 positions"), "{first}");
    assert_eq!(stopped.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&stopped.stderr).contains("--resume"));

    let read = || fs::read(home.path().join("duodecim.weights")).unwrap();
    let checkpoint = read();
    assert!(home.run(&words("train duodecim"), "").fails(1).contains("is there already"));
    assert_eq!(read(), checkpoint);

    let done = cubilete_table::Weights::from_bytes(&checkpoint).unwrap().positions();
    let resume = format!("train duodecim --resume --positions {}", done + 1);
    let log = home.run(&words(&resume), "").ok();
    assert!(log.starts_with(&format!("{} positions", done + 6144)), "{log}");
}
