//! Each limit on size, from just below and from far above, with little memory and time to spare.

#![cfg(unix)]

use std::fs;
use std::process::Command;

use cubilete_tests::{Home, binary};

const MEGABYTE: usize = 1 << 20;

/// Runs a line of shell in which `$C` is the program, with 1 GB of memory and two minutes of
/// processor time.
fn capped(home: &Home, line: &str) -> (Option<i32>, String) {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -d 1000000 && ulimit -t 120 && {line} 2>&1")]);
    shell.env("C", binary("cubilete")).envs(home.env()).current_dir(home.path());
    let output = shell.output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn an_endless_or_enormous_file_is_refused_by_its_size() {
    let home = Home::default();
    fs::File::create(home.path().join("huge")).unwrap().set_len(8 << 30).unwrap();
    for (command, limit) in [
        ("rules parchis --rules", "1 MB"),
        ("resume", "64 MB"),
        ("replay", "64 MB"),
        ("verify", "64 MB"),
        ("review", "64 MB"),
        ("engine --weights", "16 MB"),
    ] {
        for file in ["huge", "/dev/zero"] {
            let (status, said) = capped(&home, &format!(r#""$C" {command} {file}"#));
            let is_explained = said.contains(limit) || file != "huge" && said.contains(file);
            assert!(status == Some(1) && is_explained, "{command} {file}: {status:?} {said}");
        }
    }
}

#[test]
fn a_rule_file_of_just_one_megabyte_is_read() {
    let home = Home::default();
    let rules = "board = 6\n#";
    for (size, status) in [(MEGABYTE, 0), (MEGABYTE + 1, 1)] {
        let text = rules.to_owned() + &"x".repeat(size - rules.len());
        fs::write(home.path().join("house.toml"), text).unwrap();
        let (found, said) = capped(&home, r#""$C" rules parchis --toml --rules house.toml"#);
        assert_eq!((found, said.contains("board = 6")), (Some(status), status == 0), "{said}");
    }
}

#[test]
fn the_engine_reads_on_after_a_request_larger_than_its_memory() {
    let home = Home::default();
    let request = r#"{"cmd":"new","game":"duodecim"}"#;
    let padded = format!("\n{request}{}\n", " ".repeat(MEGABYTE - 1 - request.len()));
    fs::write(home.path().join("longest"), padded).unwrap();
    let line = r#"{ head -c 1500000000 /dev/zero; cat longest; } | "$C" engine"#;
    let (status, said) = capped(&home, line);
    let answers: Vec<_> = said.lines().collect();
    assert!(status == Some(0) && answers.len() == 2, "{status:?} {said}");
    assert!(answers[0].contains("error") && answers[1].contains(r#""expects":"roll""#), "{said}");
}
