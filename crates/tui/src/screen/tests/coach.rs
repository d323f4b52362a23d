//! The analysis board, the puzzles and the progress.

use crossterm::event::{Event, KeyCode};
use cubilete_table::plan::Plan;
use cubilete_table::{Colour, GameKind, Lang, Role, Rules, Table};

use super::{MONO, Tester, User, duodecim, played};
use crate::launch::Launch;
use crate::screen::board::Spot;
use crate::screen::keys::Command;

fn board(code: &str) -> Tester {
    let mut tester = User::new(MONO).opens(Launch::Analyse(Table::from_code(code).unwrap()));
    tester.resize(160, 40);
    tester
}

#[track_caller]
fn has_code<'a>(tester: &'a mut Tester, code: &str) -> &'a mut Tester {
    tester.types("i").shows(&format!("code: {code}\n")).press(KeyCode::Esc)
}

#[test]
fn a_line_is_walked_through_and_back() {
    let mut tester = board("p1-y.30.50.goalx2-r.33.goalx3-t.y");
    tester.shows("To win: Yellow").types("3").shows("1► ★ 30 to 33").shows("captures a red");
    has_code(tester.types("2"), "p1-y.30.53.goalx2-r.33.goalx3-t.r");
    has_code(tester.types("uu"), "p1-y.30.50.goalx2-r.33.goalx3-t.y");
    has_code(
        tester.types("u").shows("no earlier position").types("f"),
        "p1-y.30.50.goalx2-r.33.goalx3-t.y.3",
    );
}

#[test]
fn a_position_is_set_up_by_words_by_keys_and_by_mouse() {
    let opening = Table::opening(Rules::standard(GameKind::Parchis));
    let mut tester = board(&opening.code());
    tester
        .types("eyellow 9x3\n")
        .shows("No more than two pieces")
        .shows("yellow 9x3")
        .press(KeyCode::Delete);
    has_code(tester.types("yellow 6x2\n"), "p1-y.6x2-r-t.y");
    // The third piece passes over the square that is full.
    has_code(tester.types("m").repeat(KeyCode::Right, 2).types("t\n"), "p1-y.6x2.7-r-t.r");

    let mut tester = board("d1-b.5-o.9-t.b");
    let touch = |tester: &mut Tester, square| {
        let touch = Command::Touch(Spot::Square(square));
        tester.draw();
        tester.app.dispatch(touch);
    };
    touch(tester.types("m"), 9);
    touch(tester.shows("You hold an orange piece on 9"), 20);
    has_code(tester.types("\n"), "d1-b.5-o.20-t.b");
}

#[test]
fn a_rollout_can_be_stopped_and_gone_on_with() {
    let mut tester = board("p1-y.c1.c4.goalx2-r.c2.c5.goalx2-t.y.1");
    let key = |code: KeyCode| Event::Key(code.into());
    tester.send(key(KeyCode::Char('o'))).send(key(KeyCode::Enter)).settle();
    tester
        .shows("0 of 144")
        .shows("go on")
        .types("\n")
        .shows("144 of 144")
        .shows("% to win, between");
}

#[test]
fn a_position_is_played_on_against_a_bot() {
    let mut tester = board("p1-y.30.50.goalx2-r.33.goalx3-t.y.3");
    let table = tester.types("p\n").shows("30 to 33").table();
    assert_eq!(table.code(), "p1-y.30.50.goalx2-r.33.goalx3-t.y.3");
    assert!(matches!(table.setup().player(Colour::Red).unwrap().role, Role::Bot(_)));
}

#[test]
fn a_mistake_is_tried_again_from_the_review() {
    let table = played(&duodecim(), usize::MAX);
    let worst = table.review().report(&table, Lang::En).mistakes.remove(0);
    let moves = table.at(worst.action).moves();
    let answer = |tester: &mut Tester, from: usize, action: &String| {
        let index = moves.iter().position(|it| it == action).unwrap();
        tester.repeat(KeyCode::Down, (index + moves.len() - from) % moves.len()).types("\n");
        index
    };
    let mut tester = User::new(MONO).opens(Launch::Review(table));
    tester.resize(160, 40).types("t").shows("Find the best move");
    let tried = answer(&mut tester, 0, &worst.played);
    answer(tester.shows("Try another"), tried, &worst.best);
    tester.shows("Right!").types("\n").hides("Right!");
}

#[test]
fn progress_has_a_graph_and_its_words() {
    let user = User::new(MONO);
    for seed in 1..3 {
        let plan = Plan { seed: Some(seed), ..duodecim() };
        user.settings
            .library()
            .save_new(&played(&plan, usize::MAX).record())
            .unwrap()
            .flush()
            .unwrap();
    }
    let mut tester = user.opens(Launch::Menu);
    tester.selects("Saved").types("\n").shows("wins!").press(KeyCode::Esc);
    tester
        .selects("Coach")
        .types("\n\n")
        .shows("2 games")
        .shows("███")
        .shows("Against the casual bot");
    tester.shows("in game 2");
}
