//! The menus.

use crossterm::event::KeyCode;
use cubilete_table::{Colour, Role};

use super::*;

fn in_menu(item: &str) -> Tester {
    let mut tester = User::new(MONO).opens(Launch::Menu);
    tester.clicks(item);
    tester
}

#[test]
fn enter_starts_a_game_against_bots() {
    let mut tester = User::new(MONO).opens(Launch::Menu);
    let table = tester.types("\n").shows("Your turn.").table();
    let people = table.setup().players.iter().filter(|player| player.role == Role::Human);
    assert_eq!((people.count(), table.setup().players.len()), (1, 4));
}

#[test]
fn every_option_is_offered_and_explained() {
    for &game in GameKind::ALL {
        let mut tester = in_menu("Set up a game");
        tester.resize(120, 24).selects("Game").repeat(KeyCode::Right, game as usize);
        for option in game.form(Lang::En).groups.into_iter().flat_map(|group| group.options) {
            let beginning: String = option.help.chars().take(40).collect();
            tester.press(KeyCode::Down).selects(&format!(" {}  ", option.title)).shows(&beginning);
        }
    }
}

#[test]
fn a_set_up_is_played_and_offered_next_time() {
    let mut tester = in_menu("Set up a game");
    tester.selects("Rules").repeat(KeyCode::Right, 2).selects("Player 2").repeat(KeyCode::Left, 2);
    tester.press(KeyCode::Tab).press(KeyCode::Left).press(KeyCode::Tab).types("\nQuique?\n");
    tester.selects("Arms").repeat(KeyCode::Right, 2).selects("Pairs").types("\n");
    tester.selects("Count on the start").types("41\n").shows("0 to 40");
    tester.press(KeyCode::Backspace).types("0\ns");

    let expected = json!({"preset": "abuela", "board": 6, "pairs": true, "start_bonus": 40});
    for _ in 0..2 {
        let table = tester.table();
        assert_eq!(table.setup().rules, Rules::from_json(GameKind::Parchis, &expected).unwrap());
        assert_eq!(table.setup().players.len(), 6);
        let green = table.setup().player(Colour::Green).unwrap();
        assert_eq!((green.name.as_deref(), &green.role), (Some("Quique?"), &Role::Human));
        tester.press(KeyCode::Esc).press(KeyCode::Home).types("\n");
    }
    assert_eq!(tester.library.games().count(), 3);
}

#[test]
fn house_rules_are_saved_by_name_and_replaced_only_when_asked_twice() {
    let mut tester = in_menu("Set up a game");
    let saved =
        |tester: &Tester| tester.library.house_rules(GameKind::Parchis).remove(0).rules.unwrap();
    tester
        .selects("The drill")
        .types("\n")
        .selects("Save them as")
        .types("\nLa abuela\n")
        .shows("Saved in");
    let first = saved(&tester);
    assert_ne!(first, Rules::standard(GameKind::Parchis));

    tester
        .selects("Pairs")
        .types("\n")
        .selects("Save them as")
        .types("\nLa abuela\n")
        .shows("replace");
    assert_eq!(saved(&tester), first);
    let second = saved(tester.types("\n"));
    assert_ne!(second, first);

    tester.press(KeyCode::Esc).clicks("Set up a game").selects("Rules").press(KeyCode::Left);
    assert_eq!(tester.shows("La abuela").types("s").table().setup().rules, second);
}

#[test]
fn a_motto_of_ones_own_is_checked_and_carved() {
    let mut tester = in_menu("Set up a game");
    tester
        .selects("Game")
        .types("\n")
        .selects("My own motto")
        .types("\nabcdef ghijkl\n")
        .shows("36");
    tester.types(" mnopqr stuvwx yzñabc defghi\ns").shows("│ Y │ Z │ Ñ │");
}

#[test]
fn a_setting_holds_at_once_and_is_remembered() {
    let mut tester = User::new(MONO).plays(&parchis());
    tester
        .types("\no")
        .press(KeyCode::Right)
        .shows("Ajustes")
        .press(KeyCode::Esc)
        .shows("Verde saca un");
    assert_eq!(Settings::load(tester.library.clone()).language, Some(Lang::Es));
}

#[test]
fn saved_games_are_listed_by_how_they_stand_and_resumed() {
    let user = User::new(MONO);
    let library = user.settings.library();
    let unfinished = played(&parchis(), 0);
    for table in [&unfinished, &played(&duodecim(), usize::MAX)] {
        library.save_new(&table.record()).unwrap().flush().unwrap();
    }
    std::fs::write(library.games_folder().join("torn.jsonl"), "not a game\n").unwrap();

    let mut tester = user.opens(Launch::Menu);
    let rows = tester.shows("Go on with the last game").clicks("Saved games").rows();
    let order =
        ["Unfinished", "Parchís · Ana", "Finished", "Duodecim", "Cannot be read", "torn.jsonl"];
    let order = order.map(|text| rows.iter().position(|row| row.contains(text)).unwrap());
    assert!(order.is_sorted());
    tester.clicks("[review]").shows("Review · Duodecim").press(KeyCode::Esc);
    tester.clicks("[resume]").shows("Your turn.");
}

#[test]
fn a_bad_link_is_explained_and_can_be_mended() {
    let mut tester = in_menu("Play online");
    tester.types("\n").send(Event::Paste("no such\nlink".into())).types("\n");
    tester.shows("is neither a table's link").shows("Esc cancel");
}

#[test]
fn the_selected_field_is_in_sight_in_a_narrow_window() {
    let mut tester = in_menu("Set up a game");
    tester.resize(40, 14).selects("Player 2").repeat(KeyCode::Tab, 2).types("\nBea\n").shows("Bea");
}

#[test]
fn a_saved_games_program_is_shown_and_runs_only_on_a_key_of_its_own() {
    let (user, mut plan) = (User::new(MONO), parchis());
    plan.seats[1].role = Role::Program("exit 3".to_owned());
    user.settings.library().save_new(&played(&plan, 0).record()).unwrap().flush().unwrap();

    let mut tester = user.opens(Launch::Menu);
    tester.clicks("Go on with the last game").shows("exit 3").types("\n").shows("Set up a game");
    tester.clicks("Go on with the last game").types("x").shows("Your turn.");
}

#[test]
fn a_server_that_has_not_answered_is_not_stored() {
    let mut tester = in_menu("Play online");
    tester.hides("example.org").clicks("address…").types("casa:1\n").shows("casa:1");
    tester.clicks("My name").types("Ana\n");
    let stored = Settings::load(tester.library.clone());
    assert_eq!((stored.name.as_str(), stored.server.as_str()), ("Ana", ""));
}

#[test]
fn the_host_has_the_name_in_the_settings_whoever_played_last() {
    let settings =
        User::new(MONO).with(|it| (it.last, it.name) = (Some(parchis()), "Bea".into())).settings;
    let names: Vec<_> = settings.online_plan().seats.into_iter().map(|seat| seat.name).collect();
    assert_eq!(names, [Some("Bea".to_owned()), None, None, None]);
}
