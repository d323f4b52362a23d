//! Rule files, saved games and settings, as people save them.

use std::fs;

use cubilete_tests::Home;

use crate::words;

/// The same text as several editors save it.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        format!("\u{feff}{text}").into(),
        crlf.clone().into(),
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
        text.replace('\n', " \t\n\n  ").into(),
        utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{}", text.trim_end()), u16::to_be_bytes),
    ]
}

fn windows_1252(text: &str) -> Vec<u8> {
    let byte = |c| u8::try_from(c).expect("Windows-1252 agrees with Latin-1 here");
    text.replace('\n', "\r\n").chars().map(byte).collect()
}

fn write(home: &Home, file: &str, bytes: impl AsRef<[u8]>) {
    fs::write(home.path().join(file), bytes).unwrap();
}

fn read(home: &Home, file: &str) -> Vec<u8> {
    fs::read(home.path().join(file)).unwrap()
}

/// The text of a game that has begun, in the file `g`.
fn begun(home: &Home) -> String {
    let args = "play parchis --seats human,casual --names María,Núñez --seed 5 --practice --save g";
    home.run(&words(args), &"\n1\n".repeat(8)).ok();
    String::from_utf8(read(home, "g")).unwrap()
}

#[test]
fn a_rule_file_reads_the_same_in_every_form() {
    let home = Home::default();
    let flags = "rules parchis --toml --preset abuela --set six_counts=6 --set pairs=true --set barrier_squares=safe";
    let expected = home.run(&words(flags), "").ok();
    let plain = "# De María\npreset = \"abuela\"\nsix_counts = 6\npairs = true\nbarrier_squares = \"safe\"\n";
    let typed =
        "SIX-COUNTS=\"6\"\n Pairs = True # sí\n\"barrier squares\" = Safe\nPreset = “Abuela”";
    let spelt =
        [typed, &typed.replace("True", "yes"), &expected].map(|text| text.as_bytes().to_vec());
    let commented = windows_1252(&plain.replace("true", "true # sí, señor"));
    for bytes in encodings(plain).into_iter().chain(spelt).chain([commented]) {
        write(&home, "house.toml", bytes);
        assert_eq!(home.run(&words("rules parchis --toml --rules house.toml"), "").ok(), expected);
    }
    let changed =
        home.run(&words("rules parchis --toml --set pairs=no --rules house.toml"), "").ok();
    assert_eq!(changed, expected.replace("\npairs = true", "\npairs = false"));
}

#[test]
fn a_wrong_rule_file_names_the_file_the_line_and_the_nearest_spelling() {
    let home = Home::default();
    for (text, error) in [
        (
            "\ngoal_bonce = true",
            "Line 2: There is no option \"goal_bonce\". Did you mean goal_bounce?",
        ),
        ("barrier_squares = \"save\"", "Did you mean safe?"),
        ("preset = \"abuelo\"", "Did you mean abuela?"),
        ("board = 9", "Line 1: board must be 3, 4, 5, 6, 7 or 8"),
        ("board = 6\nBoard = 8", "Line 2: Board was already given on line 1."),
        ("version = 2\nnovelty = 1", "Line 1: These rules are in format 2"),
        ("[rules]\nboard = 6", "no sections"),
        ("board 6", "name = value"),
        ("game = \"duodecim\"", "not Parchís"),
        ("", "no preset and no option"),
        (&"#".repeat(2 << 20), "larger than 1 MB"),
    ] {
        write(&home, "house.toml", text);
        let said = home.run(&words("play parchis --rules house.toml"), "").fails(1);
        assert!(said.contains("house.toml: ") && said.contains(error), "{said}");
    }
    assert!(!home.path().join("games").exists());
}

#[test]
fn a_saved_game_reads_the_same_in_every_form_and_stays_readable_when_resumed() {
    let home = Home::default();
    let text = begun(&home);
    let told = |file: &str| home.run(&["replay", file], "").ok();
    let before = told("g");
    home.run(&words("resume g"), &"\n1\n".repeat(4)).ok();
    let after = told("g");
    assert!(after.contains("Núñez") && after.len() > before.len());

    let respelt =
        (text.replace(":true", ": True").replace(":false", ":\"No\"").replace("\"by\"", "\"BY\""))
            .replace("bot_seed", "Bot-Seed")
            .replace("six_counts\":7", "Six-Counts\":\"7\"")
            .replace("yellow", "Yellow ")
            .replace("[5]", "[\"5\"]")
            .replace("home-", "HOME-")
            .replace("\"version\":1", "\"version\":\"1\"");
    for bytes in encodings(&text).into_iter().chain([respelt.into()]) {
        write(&home, "form", &bytes);
        assert_eq!(told("form"), before);
        home.run(&words("resume form"), &"\n1\n".repeat(4)).ok();
        // UTF-8 is added to, and UTF-16 is rewritten.
        let resumed = String::from_utf8(read(&home, "form")).expect("UTF-8 is written");
        assert_eq!(resumed.as_bytes().starts_with(&bytes), str::from_utf8(&bytes).is_ok());
        assert_eq!(told("form"), after);
    }
}

#[test]
fn bytes_that_would_garble_a_name_or_a_value_are_refused_by_their_line() {
    let home = Home::default();
    let game = begun(&home);
    let unmarked_utf16 = game.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (command, bytes, line) in [
        ("rules parchis --rules bad", windows_1252("# De María\n\npairs = sí\n"), 3),
        ("resume bad", windows_1252(&format!("\n{game}")), 2),
        ("resume bad", unmarked_utf16, 1),
    ] {
        write(&home, "bad", &bytes);
        let said = home.run(&words(command), "\n").fails(1);
        assert!(said.contains(&format!("bad: Line {line}: ")) && said.contains("save it as UTF-8"));
        assert_eq!(read(&home, "bad"), bytes);
    }

    let settings = windows_1252("auto_roll = true\nname = \"Núñez\"\n");
    write(&home, "settings.toml", &settings);
    let run = home.run(&["--plain"], "settings\nwarn\n");
    assert!(run.err.contains("Line 2: ") && run.err.contains("save it as UTF-8"), "{}", run.err);
    let said = run.ok();
    assert!(said.contains("Roll automatically: yes") && said.contains("could not be saved"));
    assert_eq!(read(&home, "settings.toml"), settings);
}

#[test]
fn a_name_that_the_first_release_saved_with_a_replacement_character_still_opens() {
    let home = Home::default();
    write(&home, "old", begun(&home).replace("María", "\u{fffd}María"));
    write(&home, "settings.toml", "name = \"\u{fffd}María\"\n");
    let run = home.run(&words("resume old"), "\n1\n");
    assert_eq!(run.err, "");
    assert!(run.ok().contains("Núñez"));
}

#[test]
fn a_torn_last_line_is_dropped_with_a_notice() {
    let home = Home::default();
    let text = begun(&home);
    let torn_line = format!("Line {}, the last", text.lines().count() + 1);
    home.run(&words("resume g"), "\n1\n").ok();
    for tail in [
        "{",
        "{\"by\":\"yellow\",\"move\":\"a line that is longer than the next",
        "{\"by\":\n",
        "\0\0\0",
    ] {
        write(&home, "torn", format!("{text}{tail}"));
        assert!(home.run(&words("verify torn"), "").err.contains(&torn_line));
        assert!(home.run(&words("resume torn"), "\n1\n").ok().contains(&torn_line));
        assert_eq!(read(&home, "torn"), read(&home, "g"));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_refused_and_left_untouched() {
    let home = Home::default();
    let text = begun(&home);
    for (bytes, error) in [
        (text.replace("\"version\":1", "\"version\":2,\"novelty\":0"), "format 2"),
        (text.replace("\"revision\":1", "\"revision\":99"), "revision 99"),
        (
            text.replace("goal_bounce", "goal_bonce"),
            "Line 1: There is no option \"goal_bonce\". Did you mean goal_bounce?",
        ),
        (
            text.replacen("\"roll\"", "\"rol\"", 1),
            "Line 2: There is no field \"rol\". Did you mean roll?",
        ),
        (text.replacen("\"by\":\"red\"", "\"by\":\"red\",\"By\":\"red\"", 1), "Line 3"),
        (text.replacen("]}\n", "\n", 1), "Line 2: It cannot be read"),
        (format!("{text}{{\"roll\":[{}", "1,".repeat(1 << 20)), "larger than 1 MB"),
        (text.replace("\"casual\"", "\"casaul\""), "Did you mean casual?"),
        (format!("{text}rubbish"), "It cannot be read"),
        ("[".repeat(100_000), "not a game"),
        (String::new(), "not a game"),
    ] {
        write(&home, "bad", &bytes);
        for command in ["resume", "replay", "verify", "review"] {
            let said = home.run(&[command, "bad"], "\n").fails(1);
            assert!(said.contains("bad: ") && said.contains(error), "{said}");
        }
        assert_eq!(read(&home, "bad"), bytes.as_bytes());
    }
    fs::File::create(home.path().join("huge")).unwrap().set_len(1 << 30).unwrap();
    assert!(home.run(&words("resume huge"), "").fails(1).contains("larger than 64 MB"));
}

#[test]
fn damaged_or_newer_settings_lose_nothing() {
    let home = Home::default();
    for (head, notice) in [
        ("version = 1", "Line 4: \"breif\" is not full, brief or mine. Did you mean brief?"),
        ("version = 9", "format 9"),
    ] {
        let text = format!("{head}\n# Mine\nAuto-Roll = Yes\ndetail = breif\nnovelty = 3\n???\n");
        write(&home, "settings.toml", &text);
        let run = home.run(&["--plain"], "settings\nwarn\n");
        assert!(run.err.contains(notice), "{}", run.err);
        assert!(run.ok().contains("Roll automatically: yes"));
        let saved = String::from_utf8(read(&home, "settings.toml")).unwrap();
        assert!(saved.starts_with(&text) && saved.contains("blunder_warning = true"), "{saved}");
    }
}
