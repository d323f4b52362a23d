//! Every size of window, and every kind of terminal.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::*;
use crate::screen::board::Scale;
use crate::screen::stage::layout::{LOW_PANEL, Layout, NARROW_PANEL};

const WIDEST: u16 = 500;
const TALLEST: u16 = 200;

fn plans() -> [Plan; 4] {
    [parchis(), on_arms(6), on_arms(8), duodecim()]
}

/// The window without its key bar.
fn above_keys(width: u16, height: u16) -> Rect {
    Rect::new(0, 0, width, height - 1)
}

#[test]
fn every_size_has_a_layout_or_is_told_one_that_has() {
    for (plan, theme) in plans().iter().flat_map(|plan| [(plan, RICH), (plan, MONO)]) {
        let scales = Scale::all(&played(plan, 0).shape(), theme);
        for (width, height) in (1..=WIDEST).flat_map(|x| (1..=TALLEST).map(move |y| (x, y))) {
            let area = above_keys(width, height);
            let Layout { scale, board, panel, foot } = match Layout::fit(&scales, area) {
                Ok(layout) => layout,
                Err(needed) => {
                    assert!(width < 80 || height < 24, "{width}x{height} should be enough");
                    assert!(Layout::fit(&scales[..1], needed.0.into()).is_ok());
                    continue;
                }
            };
            let is_inside = |part: Rect| part.is_empty() || area.union(part) == area;
            let is_apart = !board.intersects(panel)
                && (foot.is_empty() || !foot.intersects(board) && !foot.intersects(panel));
            assert!(
                [board, panel, foot].into_iter().all(is_inside)
                    && is_apart
                    && board.as_size() == scale.size()
                    && panel.width >= NARROW_PANEL
                    && panel.height >= LOW_PANEL,
                "{width}x{height}: {board} {panel} {foot}"
            );
        }
    }
}

/// Small windows closely, where the arithmetic is tightest, and the extremes.
fn sample() -> impl Iterator<Item = (u16, u16)> {
    let widths = [1, 2, 7, 20, 39, 40, 41, 54, 55, 57, 58, 59, 76, 77, 78, 79, 80, 81, 93];
    let heights = [1, 2, 5, 11, 12, 13, 17, 20, 21, 22, 23, 24, 27, 34];
    let small = widths.into_iter().flat_map(move |width| heights.map(|height| (width, height)));
    small.chain([(WIDEST, 1), (1, TALLEST), (WIDEST, 24), (80, TALLEST), (WIDEST, TALLEST)])
}

fn draws_or_asks_for_room(tester: &mut Tester, width: u16, height: u16) -> bool {
    let text = tester.resize(width, height).text();
    let has_keys = text.lines().last().is_some_and(|keys| keys.contains("? help"));
    let asks = text.contains("larger")
        || text.replace('\n', "").trim().split('x').all(|it| it.trim().parse::<u16>().is_ok())
        || text.trim() == "+";
    assert!(has_keys != asks, "{width}x{height}:\n{text}");
    has_keys
}

#[test]
fn a_game_goes_on_while_its_window_is_resized() {
    for (plan, theme) in plans().iter().zip([RICH, ASCII, RICH, BASIC]) {
        let mut tester = User::new(theme).plays(plan);
        tester.repeat(KeyCode::Enter, 20);
        for (index, (width, height)) in sample().enumerate() {
            let is_drawn = draws_or_asks_for_room(&mut tester, width, height);
            assert!(is_drawn || width < 80 || height < 24);
            if index % 3 == 0 {
                tester.press(KeyCode::Enter);
            }
        }
        assert!(tester.table().actions() > 60);
    }
}

#[test]
fn every_scale_is_drawn_in_the_least_window_that_takes_it() {
    for (plan, theme) in plans().iter().flat_map(|plan| [(plan, RICH), (plan, MONO)]) {
        let mut tester = User::new(theme).plays(plan);
        tester.repeat(KeyCode::Enter, 30).until_choice();
        for scale in Scale::all(&played(plan, 0).shape(), theme) {
            let height = scale.size().height + 1;
            let fits = |width: &u16| Layout::fit(&[scale], above_keys(*width, height)).is_ok();
            let width =
                (1..=WIDEST).find(fits).filter(|_| height <= TALLEST).expect("it can be seen");
            tester.resize(width, height).shows("Moves").shows("1►");
        }
    }
}

/// Visits every screen from the menu, in whatever language, and looks at each.
fn tour(user: User, mut look: impl FnMut(&mut Tester)) {
    let mut plan = Plan { practice: Some(true), ..on_arms(4) };
    plan.seats[1].name = Some("Ñandú 李小龙 e\u{301} 🎲 \u{1b}[2J".to_owned());
    user.settings.library().save_new(&played(&plan, 150).record()).unwrap().flush().unwrap();
    let mut tester = user.opens(Launch::Menu);
    look(&mut tester);
    let visits = ["", "", "?", "", "", "", "\n", "\n", "\n", "", ""];
    // The two quick games open no screen of their own.
    for (item, keys) in (0..3).chain(5..).zip(visits) {
        tester.resize(80, 24).draw();
        look(tester.press(KeyCode::Home).repeat(KeyCode::Down, item).types("\n").types(keys));
        tester.resize(80, 24).draw();
        tester.repeat(KeyCode::Esc, 2);
    }
    // The oldest saved game, then its pages, its replay and its review.
    tester.press(KeyCode::Home).repeat(KeyCode::Down, 6).types("\n").press(KeyCode::End);
    for keys in ["\n", "p", "\nv", "2", "3", "4"] {
        tester.resize(80, 24).draw();
        look(tester.types(keys));
        tester.resize(80, 24).draw();
        tester.press(KeyCode::End);
    }
    // A mistake to try again, its solution, and then its position on the analysis board.
    for keys in ["1t", "h", "a", "i", "\nm", "\ne", "p1-y.c6.goalx3-r.c6.goalx3-t.y.1\no"] {
        tester.resize(80, 24).draw();
        look(tester.types(keys));
    }
}

#[test]
fn every_screen_draws_or_asks_for_room() {
    let sizes = [
        (1, 1),
        (3, 2),
        (39, 30),
        (40, 11),
        (40, 12),
        (41, 16),
        (57, 34),
        (79, 21),
        (200, 12),
        (40, 70),
        (160, 50),
    ];
    tour(User::new(RICH), |tester| {
        assert!(draws_or_asks_for_room(tester, 80, 24));
        for (width, height) in sizes {
            draws_or_asks_for_room(tester, width, height);
        }
    });
}

#[test]
fn ascii_is_pure_on_every_screen_in_every_language() {
    for (lang, theme) in Lang::ALL.iter().copied().zip([RICH, MONO, BASIC, MONO]) {
        let user = User::new(theme).with(|it| (it.run.lang, it.ascii) = (Some(lang), true));
        tour(user, |tester| {
            let text = tester.text();
            assert!(text.bytes().all(|byte| matches!(byte, b'\n' | b' '..=b'~')), "{text}");
        });
    }
}

#[test]
fn a_terminal_is_given_only_the_colours_that_it_has() {
    let is_basic = |colour: Color| !matches!(colour, Color::Rgb(..) | Color::Indexed(_));
    let limits: [(Depth, &dyn Fn(Color) -> bool); 3] = [
        (Depth::None, &|colour| colour == Color::Reset),
        (Depth::Sixteen, &is_basic),
        (Depth::Indexed, &|colour| !matches!(colour, Color::Rgb(..))),
    ];
    for (depth, is_allowed) in limits {
        tour(User::new(Theme { depth, ..RICH }), |tester| {
            assert!(
                tester.draw().content.iter().all(|cell| is_allowed(cell.fg) && is_allowed(cell.bg))
            );
        });
    }
}

#[test]
fn the_environment_tells_what_the_terminal_can_do() {
    let detect = |variables: &[(&str, &str)]| {
        Theme::detect(|name| variables.iter().find(|it| it.0 == name).map(|it| it.1.to_owned()))
    };
    assert_eq!(detect(&[("COLORTERM", "truecolor"), ("NO_COLOR", "")]), RICH);
    assert_eq!(detect(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), MONO);
    assert_eq!(detect(&[("TERM", "xterm-256color")]).depth, Depth::Indexed);
    assert_eq!(detect(&[("TERM", "linux"), ("LANG", "es_ES.UTF-8")]), BASIC);
    assert_eq!(detect(&[("TERM", "vt100")]), ASCII);
    assert!(detect(&[("LANG", "fr_FR.ISO-8859-1")]).ascii);
    assert!(detect(&[("COLORFGBG", "0;15")]).is_light);
}
