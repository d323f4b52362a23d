//! Saving, killing and resuming.

use std::fs;

use cubilete_table::{Colour, Detail, Entry, Lang, SavedGame, Seed};
use cubilete_tests::Home;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::talk::Talk;
use crate::{script, words};

fn entries(home: &Home, file: &str) -> Vec<Entry> {
    SavedGame::read(&home.path().join(file)).unwrap().record.entries
}

#[test]
fn killing_at_random_moments_loses_nothing_and_gives_the_same_game() {
    for game in ["parchis --seats human,club", "duodecim --seats human,expert"] {
        let (home, mut random) = (Home::default(), StdRng::seed_from_u64(1));
        home.run(&words(&format!("play {game} --seed 8 --save whole")), &script()).ok();
        let whole = entries(&home, "whole");

        let (mut args, mut kills) = (format!("play {game} --seed 8 --save killed"), 0);
        while kills == 0 || entries(&home, "killed").len() < whole.len() {
            let before = if kills == 0 { 0 } else { entries(&home, "killed").len() };
            let mut talk = Talk::cubilete(&home, &args);
            // Each line typed is answered by at least one.
            talk.say(&"\n1\n".repeat(40)).hear(random.random_range(60..80));
            let shown = talk.kill();
            // Whatever roll or move was shown last is in the file.
            let table = SavedGame::read(&home.path().join("killed")).unwrap().replay().unwrap();
            let lines = (before.saturating_sub(12)..table.actions())
                .flat_map(|it| table.lines(it, Lang::En));
            let is_action = |line: &&String| {
                let first = line.split(' ').next().unwrap();
                ["Rolled", "To", "Enters", "Entered"].contains(&first)
                    || first.strip_suffix(',').and_then(Colour::typed).is_some()
                    || first.parse::<u8>().is_ok()
            };
            let me = [table.setup().players[0].colour];
            let mut recorded =
                lines.filter_map(|line| line.spoken(Detail::Full, &me).map(str::to_owned));
            assert!(shown.iter().any(|line| is_action(&line)) || kills > 0, "{shown:#?}");
            assert!(
                shown.iter().filter(is_action).all(|line| recorded.any(|it| it == *line)),
                "{shown:#?}"
            );
            (args, kills) = ("resume".to_owned(), kills + 1);
        }
        assert!(kills > 2);
        assert_eq!(entries(&home, "killed"), whole);
        assert!(home.run(&words("verify killed"), "").ok().contains("All holds"));
    }
}

#[test]
fn a_game_is_never_overwritten_or_played_twice_at_once() {
    let home = Home::default();
    let mut first = Talk::cubilete(&home, "play parchis --seed 1 --save g");
    first.expect("Your turn");
    let before = fs::read(home.path().join("g")).unwrap();
    assert!(
        home.run(&words("play parchis --seed 1 --save g"), "\n").fails(1).contains("not overwrite")
    );
    assert!(home.run(&words("resume g"), "\n").fails(1).contains("another window"));
    assert_eq!(fs::read(home.path().join("g")).unwrap(), before);
    first.finish();

    for _ in 0..3 {
        home.run(&words("play parchis --seed 1"), "").ok();
    }
    assert_eq!(fs::read_dir(home.path().join("games")).unwrap().count(), 3);
}

#[test]
fn a_game_that_cannot_be_saved_goes_on_and_is_saved_once_it_can_be() {
    let home = Home::default();
    // A file where the folder should be stops root too, as a read-only folder would not.
    fs::write(home.path().join("folder"), "").unwrap();
    let mut talk =
        Talk::cubilete(&home, "play parchis --seats human,human --seed 1 --save folder/g");
    talk.expect("Unsaved");
    talk.say("").expect("Yellow rolls");
    fs::remove_file(home.path().join("folder")).unwrap();
    talk.expect("saved again");
    assert_eq!(entries(&home, "folder/g").len(), 1);

    fs::remove_file(home.path().join("folder/g")).unwrap();
    talk.say("").expect("Red rolls");
    assert_eq!(entries(&home, "folder/g").len(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_the_game_is_finished_and_a_copy_saved_elsewhere() {
    let home = Home::default();
    let out = home.run(&words("play duodecim --seed 1 --save /dev/full"), &script()).ok();
    assert_eq!(out.matches("Unsaved").count(), 1);
    assert!(out.contains("The disk is full"));
    let copy = out.lines().last().unwrap().strip_prefix("The game is saved in ").unwrap();
    assert!(home.run(&["verify", copy], "").ok().contains("The game is over"));
}

#[test]
fn verify_names_the_first_line_that_does_not_hold() {
    let home = Home::default();
    home.run(&words("play parchis --seats casual,casual --seed 7 --save g"), "").ok();
    let text = fs::read_to_string(home.path().join("g")).unwrap();
    let finding = |text: String| {
        fs::write(home.path().join("changed"), text).unwrap();
        home.run(&words("verify changed"), "").fails(1)
    };
    // Seed 7 gives 5 and then 2; a 3 would let the same player begin.
    assert!(
        finding(text.replacen("[2]", "[3]", 1))
            .contains("Line 3: The record says 3, but the seed gives 2.")
    );
    assert!(finding(text.replacen('\n', "\n\n", 1).replacen("[2]", "[3]", 1)).contains("Line 4:"));
    let line = text.lines().position(|line| line.contains("\"move\"")).unwrap() + 1;
    assert!(finding(text.replacen("5:home-", "5:home-1", 1)).contains(&format!("Line {line}:")));

    home.run(&words("play parchis --real-dice --save typed"), "5\n").ok();
    assert!(home.run(&words("verify typed"), "").fails(1).contains("typed"));
}

#[cfg(unix)]
#[test]
fn a_program_plays_or_forfeits_and_no_file_starts_one() {
    let home = Home::default();
    let first_move = r#"touch ran; while read -r line; do line=${line#*'"moves":['}; echo "${line%%[],]*}"; done"#;
    fs::write(home.path().join("bot.sh"), first_move).unwrap();
    let play = |seats: &str, file: &str, input: &str| {
        home.run(&["play", "duodecim", "--seed", "3", "--seats", seats, "--save", file], input).ok()
    };
    assert!(play("casual,exec:sh bot.sh", "whole", "").contains("wins!"));
    assert!(
        play("casual,exec:echo '\"1:1-2\"'", "illegal", "")
            .contains("forfeits: its move was illegal. (1:1-2)")
    );
    assert!(play("casual,exec:exit 3", "died", "").contains("forfeits: it died"));

    play("human,exec:sh bot.sh", "begun", "");
    fs::remove_file(home.path().join("ran")).unwrap();
    let refusal = home.run(&words("resume begun"), &script()).fails(1);
    assert!(refusal.contains("sh bot.sh") && refusal.contains("--allow-exec"));
    assert!(
        home.run(&["--plain"], &format!("3\n1\n1\n1\n\n{}", "0\n")).ok().contains("Do you trust")
    );
    assert!(home.run(&words("resume whole"), "").fails(1).contains("--allow-exec"));
    for command in ["replay begun", "review begun", "verify begun"] {
        home.run(&words(command), "").ok();
    }
    assert!(!home.path().join("ran").exists());
    assert!(home.run(&words("resume begun --allow-exec"), &script()).ok().contains("wins!"));
    assert!(home.path().join("ran").exists());
}

#[test]
fn the_dice_are_those_of_the_documented_vectors() {
    let page = include_str!("../../../docs/saved-games.md");
    let rows = |head: &str| {
        let rows = page
            .lines()
            .skip_while(move |line| *line != head)
            .skip(2)
            .take_while(|line| !line.is_empty());
        rows.map(|row| {
            row.split('|').skip(1).map(|cell| cell.trim().trim_matches('`').to_owned()).collect()
        })
        .collect::<Vec<Vec<_>>>()
    };
    let faces = |key: Seed, n| {
        Vec::from(key.roll(n, 3)).iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
    };
    let seed = Seed::from_number(7);
    assert!(page.contains(&seed.commitment().to_string()));

    let (seeded, committed) =
        (rows("| n | first bytes | three dice |"), rows("| entropy | key | roll 0 |"));
    assert_eq!((seeded.len(), committed.len()), (5, 3));
    for row in seeded {
        assert_eq!(faces(seed, row[0].parse().unwrap()), row[2]);
    }
    for row in committed {
        let key = seed.mixed_with(&serde_json::from_str::<Vec<String>>(&row[0]).unwrap());
        assert_eq!([key.to_string(), faces(key, 0)], row[1..3]);
    }
}

#[test]
fn resume_reads_a_finished_game_once_and_again_only_if_it_changes() {
    let home = Home::default();
    home.run(&words("play duodecim --preset quick --seed 1"), &script()).ok();
    let path = fs::read_dir(home.path().join("games")).unwrap().next().unwrap().unwrap().path();
    let (whole, modified) =
        (fs::read(&path).unwrap(), path.metadata().unwrap().modified().unwrap());
    let nothing_to_resume = home.run(&["resume"], "").fails(1);

    // If it were read again, this would be reported as damaged.
    fs::write(&path, vec![b'x'; whole.len()]).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
    assert_eq!(home.run(&["resume"], "").fails(1), nothing_to_resume);

    let first_lines: Vec<_> = whole.split_inclusive(|&byte| byte == b'\n').take(3).collect();
    fs::write(&path, first_lines.concat()).unwrap();
    assert!(home.run(&["resume"], "").ok().contains("The game goes on"));
}
