//! Setting up a game, which must come to the same in every front-end.

use cubilete_table::{GameKind, Rules, SavedGame};
use cubilete_tests::Home;
use cubilete_tests::api::{eventually, text};
use cubilete_tests::server::{Server, Store};
use cubilete_tests::terminal::{DOWN, ENTER, RIGHT, Terminal};
use serde_json::{Value, json};

use crate::talk::Talk;
use crate::words;

/// A user who has a name and a server, and has chosen nothing else.
fn home_with(server: &Server) -> Home {
    let home = Home::default();
    let settings = format!("name = \"Ana\"\nserver = \"{}\"\n", server.address());
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    home
}

/// The settings of a table, and who has each of its seats.
fn as_opened(server: &Server, id: &str) -> (Value, Vec<String>) {
    let view = server.get(&format!("tables/{id}")).ok();
    let roles = view["seats"].as_array().unwrap().iter().map(|seat| text(&seat["role"]));
    (view["settings"].clone(), roles.collect())
}

/// The id of the table at which this user has sat down.
fn table_of(home: &Home) -> String {
    eventually("a seat is kept", || {
        std::fs::read_dir(home.path().join("seats")).ok()?.flatten().find_map(|file| {
            let seat: Value = serde_json::from_slice(&std::fs::read(file.path()).ok()?).ok()?;
            Some(text(&seat["id"]))
        })
    })
}

/// Makes these edits to a new set-up as the browser does, and opens the table.
fn in_a_browser(server: &Server, game: &str, edits: &[Value]) -> String {
    let path = format!("/web/games/{game}/plan");
    let view = edits.iter().fold(server.post(&path, json!({})).ok(), |view, edit| {
        server.post(&path, json!({"choices": view["choices"], "edit": edit})).ok()
    });
    text(&server.post("tables", view["table"].clone()).ok()["id"])
}

#[test]
fn the_three_front_ends_open_the_same_table_among_people_when_the_board_grows() {
    let store = Store::sqlite();
    let server = Server::start(&store, &[]);
    let (plain, full) = (home_with(&server), home_with(&server));
    let mut talk = Talk::cubilete(&plain, "--plain");
    talk.say("online\ncreate\nrules\nthe table\narms\n6\n\n\nstart\ncreate");
    talk.expect("link to share");

    let mut screen = Terminal::start(&full, &[], &[]);
    screen.resize(100, 50).shows("Play online").clicks("Play online");
    screen.shows("Create a table").clicks("Create a table").shows("Arms of the board");
    // A click steps to the next value, as the arrow does.
    screen.clicks("Arms of the board").shows("Player 5").types(RIGHT).shows("Player 6").types("s");

    let grown = [json!({"type": "option", "name": "board", "text": "6"})];
    let ids = [table_of(&plain), table_of(&full), in_a_browser(&server, "parchis", &grown)];
    let [plain, full, browser] = ids.map(|id| as_opened(&server, &id));
    assert_eq!((&plain, &full), (&browser, &browser));
    let (settings, roles) = browser;
    assert_eq!(roles, ["human"; 6]);
    assert_eq!((&settings["hints"], &settings["practice"]), (&json!(false), &json!(false)));
}

#[test]
fn the_three_front_ends_open_the_same_table_against_a_bot() {
    let store = Store::sqlite();
    let server = Server::start(&store, &[]);
    let (plain, full) = (home_with(&server), home_with(&server));
    let mut talk = Talk::cubilete(&plain, "--plain");
    talk.say("online\ncreate\ngame\nduodecim\nplayers\n2\nplayed\ncasual\n\n\nstart\ncreate");

    let mut screen = Terminal::start(&full, &[], &[]);
    screen.shows("Play online").clicks("Play online").shows("Create a table");
    screen.clicks("Create a table").shows("Player 4").types(&[DOWN, ENTER].concat());
    // Past the rules, the two mottos, the number of players and the first player.
    screen.types(&DOWN.repeat(6)).types(&RIGHT.repeat(2)).shows("casual bot").types("s");

    let bot = [json!({"type": "role", "seat": 1, "role": "casual"})];
    let ids = [table_of(&plain), table_of(&full), in_a_browser(&server, "duodecim", &bot)];
    let [plain, full, browser] = ids.map(|id| as_opened(&server, &id));
    assert_eq!((&plain, &full), (&browser, &browser));
    let (settings, roles) = browser;
    assert_eq!(roles, ["human", "casual"]);
    assert_eq!((&settings["hints"], &settings["practice"]), (&json!(true), &json!(true)));

    let by_program = server.post(
        "tables",
        json!({"game": "duodecim", "seats": {"blue": "human", "orange": "casual"}}),
    );
    assert_eq!(by_program.ok()["view"]["settings"]["hints"], false, "the API's default stays");
}

#[test]
fn the_terminal_offers_the_clocks_and_levels_that_the_browser_is_sent() {
    let store = Store::sqlite();
    let server = Server::start(&store, &[]);
    let offered = server.get("/web/words").ok()["defaults"].take();
    let input = "online\ncreate\nplayers\n2\nplayed\n\n\n\nstart\nclock\n";
    let out = home_with(&server).run(&["--plain"], input).ok();
    let list_after = |question: &str| -> Vec<&str> {
        let lines = out.split_once(question).unwrap().1.lines().skip(1);
        lines
            .map_while(|line| Some(line.split_once(": ")?.1))
            .take_while(|it| it.len() < 20)
            .collect()
    };
    let clocks: Vec<_> =
        offered["clocks"].as_array().unwrap().iter().map(|it| text(&it["title"])).collect();
    assert_eq!(list_after("How long for each roll or move?"), clocks);
    let roles = offered["roles"].as_array().unwrap().iter().map(|role| match text(role).as_str() {
        "human" => "person".to_owned(),
        level => format!("{level} bot"),
    });
    assert_eq!(list_after("Who plays this seat?"), roles.collect::<Vec<_>>());
}

#[test]
fn house_rules_keep_their_motto() {
    let home = Home::default();
    home.run(&["--plain"], "set up\ngame\nduodecim\nmotto\nlevate\nrules\nsave\nRoma\n").ok();
    home.run(&words("play duodecim --rules roma --seats persona,experto --save g"), "").ok();
    let table = SavedGame::read(&home.path().join("g")).unwrap().replay().unwrap();
    assert_eq!(table.setup().motto, "levate".parse().ok());

    let out = home.run(&["--plain"], "set up\ngame\nduodecim\nrules\npreset\nroma\n\n").ok();
    assert!(out.contains("Motto: LEVATE"), "{out}");
}

#[test]
fn both_modes_tell_a_tables_length_and_warn_of_unfair_seats() {
    let home = Home::default();
    let out = home.run(&["--plain"], "set up\nplayers\nnumber\n3\n\npractice\n").ok();
    assert_eq!(out.matches("A game takes about").count(), 2, "only a change is told: {out}");
    assert_eq!(out.matches("not evenly spaced").count(), 1, "{out}");

    let mut screen = Terminal::start(&home, &[], &[]);
    screen.clicks("Set up a game").shows("A game takes about").clicks("Number of players");
    screen.shows("◄ 2 ►").types(RIGHT).shows("not evenly spaced");
}

#[test]
fn both_menus_offer_a_quick_game_and_keep_the_usual_one() {
    let (plain, full) = (Home::default(), Home::default());
    plain.run(&["--plain"], "quick\nduodecim\n").ok();
    let mut screen = Terminal::start(&full, &[], &[]);
    screen.clicks("Quick game of Duodecim");
    for home in [&plain, &full] {
        let rules = eventually("the game is saved", || {
            let file = std::fs::read_dir(home.path().join("games")).ok()?.next()?.ok()?;
            Some(SavedGame::read(&file.path()).ok()?.replay().ok()?.setup().rules.clone())
        });
        assert_eq!(rules, Rules::preset(GameKind::Duodecim, "quick").unwrap());
        assert!(home.run(&["--plain"], "").ok().contains("Play now: Parchís, Standard,"));
    }
}
