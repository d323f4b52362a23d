//! How each screen looks. Most are without colour, where the text is the whole picture.

use crossterm::event::KeyCode;
use cubilete_table::Lang;
use insta::assert_snapshot;

use super::*;

fn mid_game(theme: Theme, plan: &Plan) -> Tester {
    let mut tester = User::new(theme).plays(plan);
    tester.repeat(KeyCode::Enter, 50).until_choice();
    tester
}

#[test]
fn parchis_at_80_by_24() {
    assert_snapshot!(mid_game(MONO, &parchis()).text());
}

#[test]
fn parchis_in_true_colour() {
    let mut tester = mid_game(RICH, &parchis());
    assert_snapshot!(tester.text());
    assert_snapshot!(tester.resize(140, 44).text());
}

#[test]
fn parchis_in_a_tall_window() {
    assert_snapshot!(mid_game(MONO, &parchis()).resize(64, 40).text());
}

#[test]
fn duodecim_at_80_by_24() {
    assert_snapshot!(mid_game(MONO, &duodecim()).text());
}

#[test]
fn duodecim_with_carved_letters() {
    assert_snapshot!(mid_game(RICH, &duodecim()).resize(130, 36).text());
}

#[test]
fn six_arms_side_by_side_and_as_a_star() {
    let mut tester = mid_game(MONO, &on_arms(6));
    assert_snapshot!(tester.text());
    assert_snapshot!(tester.resize(110, 30).text());
}

#[test]
fn eight_arms_side_by_side_and_as_a_star() {
    let mut tester = mid_game(MONO, &on_arms(8));
    assert_snapshot!(tester.text());
    assert_snapshot!(tester.resize(140, 32).text());
}

#[test]
fn ascii_in_spanish() {
    let user = User::new(ASCII).with(|it| it.run.lang = Some(Lang::Es));
    assert_snapshot!(user.plays(&parchis()).repeat(KeyCode::Enter, 50).until_choice().text());
}

#[test]
fn menu() {
    assert_snapshot!(User::new(RICH).opens(Launch::Menu).text());
}

#[test]
fn set_up() {
    assert_snapshot!(User::new(MONO).opens(Launch::Menu).clicks("Set up a game").text());
}

#[test]
fn settings() {
    assert_snapshot!(User::new(MONO).opens(Launch::Menu).clicks("Settings").text());
}

#[test]
fn help_in_a_game() {
    assert_snapshot!(mid_game(MONO, &parchis()).types("?").text());
}

#[test]
fn result_with_stakes() {
    let mut tester = User::new(MONO).opens(Launch::Replay(played(&on_arms(4), usize::MAX)));
    assert_snapshot!(tester.press(KeyCode::End).text());
}

/// The review's figures change with the bot's weights, so its picture is drawn from given ones.
#[test]
fn review_charts() {
    use crate::screen::review::charts;
    use crate::screen::surface::{Surface, take_rows};

    let table = played(&duodecim(), 20);
    let mut report = table.review().report(&table, Lang::En);
    report.graph[0].chances = vec![0.5, 0.7, 0.3, 0.1, 0.8, 1.0];
    report.graph[1].chances = report.graph[0].chances.iter().map(|chance| 1.0 - chance).collect();
    (report.players[0].luck, report.players[0].lost) = (0.4, 0.1);
    (report.players[1].luck, report.players[1].lost) = (-0.2, 0.3);

    let mut terminal = Terminal::new(TestBackend::new(78, 22)).unwrap();
    let draw = |frame: &mut ratatui::Frame| {
        let mut area = frame.area();
        let mut surface = Surface::new(frame.buffer_mut(), MONO, Lang::En);
        charts::draw_chances(&mut surface, take_rows(&mut area, 11), &report.graph);
        charts::draw_luck(&mut surface, take_rows(&mut area, 3), &report.players);
        for (line, row) in
            charts::dice(&surface, &report.players[0], area.width).iter().zip(area.rows())
        {
            surface.line(row, line);
        }
    };
    terminal.draw(draw).unwrap();
    assert_snapshot!(terminal.backend());
}
