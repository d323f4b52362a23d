#![cfg(unix)]

use std::path::Path;
use std::time::Duration;

use cubilete_bot::{External, Forfeit};

/// A program that is meant to answer may take long on a loaded machine.
fn spawn(command: &str) -> External {
    External::spawn(command).unwrap().with_patience(Duration::from_secs(120))
}

#[test]
fn a_program_answers_with_an_object_or_a_string_line_after_line() {
    let mut echo = spawn("cat");
    assert_eq!(echo.ask(r#"{"move":"5:home-5","why":"luck"}"#).unwrap(), "5:home-5");
    assert_eq!(echo.choose("\"3:5-8\"\n", ["1:5-6", "3:5-8"]), Ok("3:5-8"));
    assert_eq!(echo.choose(r#""4:5-9""#, ["1:5-6"]), Err(Forfeit::Illegal("4:5-9".into())));
}

#[test]
fn a_program_that_dies_is_quoted_with_its_escapes_disarmed() {
    let mut dying = spawn(r"printf 'first\n\033[2Jout of cheese\n' >&2; exit 3");
    let forfeit = dying.ask("{}").unwrap_err();
    assert_eq!(forfeit.to_string(), r#"it died, saying "\u{1b}[2Jout of cheese""#);
    assert_eq!(dying.ask("{}"), Err(forfeit));
}

#[test]
fn a_program_that_neither_reads_nor_answers_has_hung() {
    let patience = Duration::from_millis(50);
    let mut sleeper = spawn("sleep 600").with_patience(patience);
    assert_eq!(sleeper.ask(&"x".repeat(1 << 20)), Err(Forfeit::Hung(patience)));
}

#[test]
fn an_answer_that_is_no_move_or_has_no_end_is_a_bad_reply() {
    assert_eq!(spawn("echo hello").ask("{}"), Err(Forfeit::BadReply("hello".into())));
    let endless = spawn("exec cat /dev/zero").ask("{}");
    assert!(matches!(endless, Err(Forfeit::BadReply(quoted)) if quoted.len() <= 120));
}

#[test]
#[cfg(target_os = "linux")]
fn all_that_a_program_started_is_ended_when_it_hangs_or_is_dropped() {
    for hangs in [true, false] {
        let mut program = spawn(r#"sleep 600 & echo "\"$!\""; wait"#);
        let status = Path::new("/proc").join(program.ask("{}").unwrap()).join("status");
        let is_alive = || std::fs::read_to_string(&status).is_ok_and(|it| !it.contains("zombie"));
        assert!(is_alive());
        let mut program = program.with_patience(Duration::from_millis(10));
        if hangs {
            program.ask("{}").unwrap_err();
        } else {
            drop(program);
        }
        let has_ended = |_| {
            std::thread::sleep(Duration::from_millis(10));
            !is_alive()
        };
        assert!((0..6000).any(has_ended));
    }
}
