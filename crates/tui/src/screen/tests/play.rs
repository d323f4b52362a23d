//! Playing, replaying, reviewing and learning.

use crossterm::event::KeyCode;
use cubilete_table::{Due, Entry};

use super::*;

const AT_HOME: [&str; 4] = ["home"; 4];
/// With a 3, yellow can capture on 13 or walk on from 30.
const CHOICE: ([&str; 4], [&str; 4]) =
    (["home", "home", "10", "30"], ["home", "home", "home", "13"]);

fn choosing(user: User) -> Tester {
    user.faces(CHOICE.0, CHOICE.1, 3)
}

fn first_move(tester: &Tester) -> Option<String> {
    match tester.table().entry(1)? {
        Entry::Move { text, .. } => Some(text),
        _ => None,
    }
}

#[test]
fn a_move_is_made_by_number_by_arrows_or_by_a_click_on_it_or_its_destination() {
    let ways: [fn(&mut Tester) -> &mut Tester; 5] = [
        |it| it.types("2"),
        |it| it.press(KeyCode::Down).types("\n"),
        |it| it.clicks("30 to 33"),
        |it| it.clicks("[2]"),
        |it| it.press(KeyCode::Up).clicks("Enter move"),
    ];
    for way in ways {
        let mut tester = choosing(User::new(MONO));
        assert_eq!(first_move(way(&mut tester)).as_deref(), Some("3:30-33"));
    }
}

#[test]
fn a_click_selects_a_piece_and_a_second_moves_it() {
    let mut tester = User::new(MONO).faces(["10", "30", "goal", "goal"], AT_HOME, 3);
    tester.resize(100, 30);
    assert_eq!(first_move(tester.clicks("30_(=)").shows("2► 30 to 33")), None);
    assert_eq!(first_move(tester.clicks(">=<")).as_deref(), Some("3:30-33"));
}

#[test]
fn resigning_takes_the_same_key_twice_in_a_row() {
    let mut tester = choosing(User::new(MONO));
    tester.types("x").shows("Give up").press(KeyCode::Down).hides("Give up").types("x");
    assert_ne!(tester.table().due(), Due::Nothing);
    assert_eq!(tester.types("x").shows("resigned").table().due(), Due::Nothing);
}

#[test]
fn a_move_beyond_the_ninth_takes_two_digits() {
    let mut tester = User::new(MONO).plays(&duodecim());
    while tester.table().moves().len() < 12 {
        assert!(tester.table().actor().is_some());
        tester.types("\n");
    }
    let before = tester.table();
    assert_eq!(tester.types("1").table().actions(), before.actions());
    let made = tester.types("2").table().entry(before.actions());
    assert!(matches!(made, Some(Entry::Move { text, .. }) if text == before.moves()[11]));
}

#[test]
fn a_piece_that_cannot_move_says_why() {
    let mut tester =
        User::new(MONO).faces(["home", "home", "15", "30"], ["home", "home", "17", "17"], 3);
    tester.resize(150, 30).shows("The piece on 15 cannot play the 3: the barrier on 17");
    tester.hides("to leave home").clicks("(=) (=)").shows("The piece at home cannot");
}

#[test]
fn a_hint_selects_the_best_move_and_gives_chances_and_reasons() {
    let mut tester = choosing(User::new(MONO));
    tester.resize(200, 30).press(KeyCode::Down).hides("%").types("h");
    tester.shows("1► ★").shows("30 to 33 (").shows("% to win").shows("captures a red");
    assert_eq!(first_move(&tester), None);
}

#[test]
fn a_blunder_is_stopped_once_if_the_warning_is_on() {
    let (yellow, red) = (["30", "50", "goal", "goal"], ["33", "goal", "goal", "goal"]);
    let mut tester = User::new(MONO).with(|it| it.blunder_warning = true).faces(yellow, red, 3);
    assert_eq!(first_move(tester.resize(200, 30).types("2").shows("That leaves you")), None);
    assert_eq!(first_move(tester.types("\n")).as_deref(), Some("3:50-53"));
    assert!(first_move(User::new(MONO).faces(yellow, red, 3).types("2")).is_some());
}

#[test]
fn a_move_is_taken_back_only_in_practice() {
    let mut tester = choosing(User::new(MONO).with(|it| it.auto_move = Some(true)));
    assert_eq!(first_move(tester.types("2u").shows("2: 30 to 33").shows("taken")), None);
    let mut tester = User::new(MONO).plays(&parchis());
    let actions = tester.until_choice().types("\n").table().actions();
    assert_eq!(tester.hides("take back").types("u").table().actions(), actions);
}

#[test]
fn real_dice_are_typed_corrected_and_confirmed() {
    let mut tester = User::new(MONO).plays(&Plan { real_dice: true, ..duodecim() });
    tester.types("7").shows("A die shows 1 to 6.").types("61\n").shows("Throw 3 dice");
    assert_eq!(tester.table().actions(), 0);
    tester.press(KeyCode::Backspace).types("2").clicks("[4]").types("\n");
    assert!(
        matches!(tester.table().entry(0), Some(Entry::Roll { dice, .. }) if dice.faces() == [6, 2, 4])
    );
}

#[test]
fn rolls_and_only_moves_can_be_automatic() {
    let user = User::new(MONO).with(|it| (it.auto_roll, it.auto_move) = (true, Some(true)));
    assert!(user.plays(&parchis()).table().moves().len() > 1);
    let waiting = User::new(MONO).plays(&parchis()).table();
    assert!(matches!(waiting.due(), Due::Roll { .. }) && waiting.actions() == 0);
}

#[test]
fn a_piece_hops_square_by_square_and_then_the_program_sleeps() {
    let user = User::new(MONO).with(|it| it.pace = Pace::Normal);
    let mut tester = user.faces(["27", "goal", "goal", "goal"], AT_HOME, 4);
    tester.send(Event::Key(KeyCode::Enter.into()));
    let mut rows = Vec::new();
    loop {
        rows.extend(tester.rows()[..20].iter().rposition(|row| row.contains("│(=)")));
        if !tester.step() {
            break;
        }
    }
    rows.dedup();
    assert_eq!(rows, [14, 15, 16, 17], "squares 28 to 31");
    assert_eq!(tester.app.next_tick_in(), None);
}

#[test]
fn an_animation_ends_on_the_same_screen_as_none() {
    for plan in [on_arms(4), duodecim()] {
        let screens = [Pace::Instant, Pace::Slow].map(|pace| {
            User::new(RICH).with(|it| it.pace = pace).plays(&plan).repeat(KeyCode::Enter, 25).text()
        });
        assert_eq!(screens[0], screens[1]);
    }
}

#[test]
fn wide_and_odd_names_move_nothing_else() {
    let board = |name: &str| {
        let mut plan = parchis();
        plan.seats[0].name = Some(name.to_owned());
        let mut tester = User::new(MONO).plays(&plan);
        let buffer = tester.draw();
        assert!(buffer.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
        let cells = (0..20).flat_map(|y| (21..58).map(move |x| (x, y)));
        cells.map(|at| buffer[at].symbol()).collect::<String>()
    };
    for name in [
        "李小龙".repeat(13),
        "👨‍👩‍👧🎲".repeat(6),
        "e\u{301}\u{200b}".repeat(13),
        "a\u{1b}[2J\u{202e}\tb".into(),
    ] {
        assert_eq!(board(&name), board("Ana"), "{name}");
    }
}

#[test]
fn a_finished_game_shows_its_account_and_can_be_played_again() {
    let mut tester = User::new(MONO).plays(&on_arms(4));
    while tester.table().due() != Due::Nothing {
        tester.repeat(KeyCode::Enter, 100);
    }
    let finished = tester.table();
    tester.shows("win!").resize(120, 200).types("p");
    for line in finished.account(Lang::En) {
        tester.shows(&line);
    }
    let next = tester.press(KeyCode::Esc).types("n").table();
    assert_eq!(
        (&next.setup().rules, &next.setup().players),
        (&finished.setup().rules, &finished.setup().players)
    );
    assert_eq!(tester.library.games().count(), 2);
}

#[test]
fn the_rule_sheet_is_one_key_away() {
    let mut tester = User::new(MONO).plays(&plan(GameKind::Parchis, json!({"board": 6})));
    tester.types("r").shows("The board has 6 arms.").press(KeyCode::Esc).shows("Your turn.");
}

#[test]
fn a_replay_steps_both_ways_and_plays_by_itself() {
    let mut tester = User::new(MONO).opens(Launch::Replay(played(&parchis(), 60)));
    let early = tester.resize(100, 30).repeat(KeyCode::Right, 30).shows("step 30 of 60").text();
    assert_ne!(tester.repeat(KeyCode::Right, 9).text(), early);
    assert_eq!(tester.repeat(KeyCode::Left, 9).text(), early);
    tester.press(KeyCode::PageUp).shows("step 10 of").types("\n").shows("step 60 of");
    tester.press(KeyCode::Right).shows("step 60 of").press(KeyCode::Home).shows("step 0 of");
}

#[test]
fn a_review_shows_each_mistake_on_the_board_with_the_better_move_selected() {
    let table = played(&duodecim(), usize::MAX);
    let report = table.review().report(&table, Lang::En);
    let mistake = &report.mistakes[1];
    let choices = table.at(mistake.action).view(Lang::En).choices;
    let text = |action: &String| &choices.iter().find(|it| it.action == *action).unwrap().text;
    let mut tester = User::new(MONO).opens(Launch::Review(table));
    tester
        .shows("Ana played")
        .types("2")
        .shows("100%")
        .shows("Luck")
        .clicks("3 Dice")
        .shows("expected");
    tester.types("1").press(KeyCode::Down).types("\n").resize(160, 40);
    tester
        .shows(&format!("step {} of", mistake.action))
        .shows(&format!("Step {}, ", mistake.action));
    // The notes after a move may be wrapped onto the next line.
    let way = |action| text(action).split(',').next().unwrap();
    tester.shows(&format!("1► Better: {}", way(&mistake.best)));
    tester.shows(&format!("2: Played: {}", way(&mistake.played)));
}

#[test]
fn a_game_without_a_move_can_be_reviewed() {
    let mut tester = User::new(RICH).opens(Launch::Review(played(&parchis(), 0)));
    tester.types("\n").shows("no mistake").types("2").shows("100%");
    tester.types("1t").shows("no mistake of yours");
}

#[test]
fn each_lesson_fits_in_every_language_and_leads_to_a_game() {
    for (game, lang) in GameKind::ALL
        .iter()
        .copied()
        .flat_map(|game| Lang::ALL.iter().copied().map(move |lang| (game, lang)))
    {
        let mut tester = User::new(MONO).with(|it| it.run.lang = Some(lang)).opens(Launch::Menu);
        tester.repeat(KeyCode::Down, 7 + game as usize).types("\n");
        for scene in game.lesson(lang).scenes {
            for step in &scene.steps {
                tester.shows(step.prompt.split(' ').next_back().unwrap());
                let wanted = step
                    .view
                    .choices
                    .iter()
                    .position(|it| Some(&it.action) == step.action.as_ref());
                if wanted.is_some() {
                    tester.shows("1► ");
                }
                // A wrong move is not made; the right one is selected instead.
                tester.repeat(KeyCode::Enter, 1 + usize::from(wanted > Some(0)));
            }
            tester.shows(scene.outro.split(' ').next_back().unwrap()).types("\n");
        }
        assert_eq!(tester.table().setup().rules.game(), game);
    }
}

#[test]
fn a_mistyped_roll_is_taken_back_in_practice() {
    let mut tester = choosing(User::new(MONO));
    assert_eq!(
        tester.resize(150, 30).types("u").shows("The roll is taken back").table().actions(),
        0
    );
}

#[test]
fn that_the_reserve_enters_first_is_shown_once() {
    let mut tester = User::new(MONO).plays(&Plan { real_dice: true, ..duodecim() });
    let text = tester.resize(200, 30).types("123\n\n\n").text();
    assert_eq!(text.matches("No piece on the board").count(), 1, "{text}");
}

#[test]
fn an_accented_motto_is_carved_in_its_base_letters() {
    let board = |word: &str| {
        let plan = Plan { motto: Some(word.repeat(6).parse().unwrap()), ..duodecim() };
        User::new(RICH).plays(&plan).resize(130, 36).text()
    };
    assert_eq!(board("ÉLÈVES"), board("ELEVES"));
    assert!(board("ΑΘΗΝΑΙ").contains('Θ'));
}
