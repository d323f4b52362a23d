//! The analysis board, the puzzles and the progress, line by line.

use cubilete_table::Lang;
use cubilete_tests::Home;
use serde_json::Value;

use crate::plain::{assert_in_order, said};
use crate::{script, words};

const ENDING: &str = "p1-y.c1.c4.goalx2-r.c2.c5.goalx2-t.y";

#[test]
fn a_position_is_set_up_walked_through_rolled_out_and_played_on() {
    let home = Home::default();
    let lines =
        "red 22x3|yellow c1 c4 goalx2; red c2 c5 goalx2|dice 1|rollout|1|back|code|play|1|q|q";
    assert_in_order(
        &said(&home, "analyse", lines),
        &[
            "With a 5:",
            "No more than two pieces can stand on 22.",
            "Position: Yellow c1 c4 goalx2; Red c2 c5 goalx2; turn Yellow.",
            "Yellow rolls",
            "% to win",
            "144 of 144",
            "% to win, between",
            "turn Red",
            &format!("{ENDING}.1"),
            "Play on against whom?",
            "casual bot",
            "Analysis board.",
        ],
    );
    for lang in Lang::ALL {
        assert!(
            said(&home, &format!("analyse {ENDING}.1 --lang {lang}"), "?|rollout|link|next")
                .contains(ENDING)
        );
    }
    let study: Value =
        serde_json::from_str(&said(&home, "analyse duodecim dice 123 --json", "")).unwrap();
    assert_eq!(study["code"], "d1-b-o-t.b.1.2.3");
    assert!(home.run(&["analyse", "p1-y.99-r-t.y"], "").fails(2).contains("\"99\""));
}

#[test]
fn mistakes_are_tried_again_and_the_series_is_taken_up_where_it_was_left() {
    let home = Home::default();
    home.run(&words("play duodecim --preset quick --seats human,casual --seed 4"), &script()).ok();
    let out = said(&home, "--plain", "finished|1|try|99|solution||analyse|q|q");
    assert_in_order(
        &out,
        &[
            "Try it again",
            "Find the best",
            "99",
            "The best move is",
            "Try it again",
            "Analysis board.",
        ],
    );

    assert_in_order(
        &said(&home, "puzzle duodecim --series", "solution"),
        &["Puzzle 1, easy", ". It "],
    );
    assert!(said(&home, "--plain", "coach|puzzles|duodecim").contains("Puzzle 2, easy"));
}

#[test]
fn stats_review_each_game_once_and_name_a_file_that_cannot_be_read() {
    let home = Home::default();
    let folder = home.path().join("mine");
    std::fs::create_dir(&folder).unwrap();
    for (seed, level) in [(1, "casual"), (2, "casual"), (3, "club")] {
        let args = format!(
            "play duodecim --preset quick --seats human,{level} --seed {seed} --save mine/{seed}.jsonl"
        );
        home.run(&words(&args), &script()).ok();
    }
    said(&home, "play duodecim --save mine/unfinished.jsonl", "");
    std::fs::write(folder.join("broken.jsonl"), "{").unwrap();
    let stats = |args| serde_json::from_str::<Value>(&said(&home, args, "")).unwrap();
    let first = stats("stats mine --json");
    let results = &first["by_game"][0]["results"];
    assert_eq!([&first["games"], &results[0]["games"], &results[1]["games"]], [3, 2, 1]);
    assert_ne!(stats("stats mine --player orange --json")["faces"], first["faces"]);

    // A game that is spoilt behind the cache's back is not read again.
    let (path, cached) = (folder.join("1.jsonl"), folder.join("1.jsonl").metadata().unwrap());
    std::fs::write(&path, vec![b'?'; cached.len() as usize]).unwrap();
    std::fs::File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_modified(cached.modified().unwrap())
        .unwrap();
    assert_eq!(stats("stats mine --json"), first);

    let run = home.run(&["stats", "mine"], "");
    assert!(run.err.contains("broken.jsonl") && run.err.lines().count() == 1, "{}", run.err);
    assert_in_order(&run.ok(), &["3 games", "Against the casual bot", "Error rate", "Your dice"]);
    assert!(said(&home, "stats", "").contains("no finished game"));
    assert!(home.run(&["stats", "nowhere"], "").fails(1).contains("nowhere"));
}
