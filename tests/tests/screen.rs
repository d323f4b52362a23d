//! The full screen, through the real binary in a pseudo-terminal.

use cubilete_table::{Colour, Due, Entry, Lang, Record, Table};
use cubilete_tests::Home;
use cubilete_tests::api::eventually;
use cubilete_tests::server::{Server, Store};
use cubilete_tests::terminal::{DOWN, ENTER, RIGHT, Terminal};

const GAME: &str = "game.jsonl";

fn home_without_pauses() -> Home {
    let home = Home::default();
    std::fs::write(home.path().join("settings.toml"), "pace = \"instant\"\n").unwrap();
    home
}

fn play(home: &Home, args: &str, env: &[(&str, &str)]) -> Terminal {
    let args = format!("play {args} --seed 5 --save {GAME}");
    let mut terminal = Terminal::start(home, &args.split(' ').collect::<Vec<_>>(), env);
    terminal.shows(" ? ");
    terminal
}

fn saved(home: &Home) -> Table {
    let text = std::fs::read_to_string(home.path().join(GAME)).unwrap();
    Record::parse(&text[..=text.rfind('\n').unwrap()]).unwrap().replay().unwrap()
}

/// Presses Enter in each terminal until all show this text.
fn enter_until(terminals: &mut [&mut Terminal], text: &str) {
    eventually("the game is over", || {
        terminals.iter_mut().for_each(|terminal| _ = terminal.types(&ENTER.repeat(4)));
        terminals.iter().all(|terminal| terminal.text().contains(text)).then_some(())
    });
}

/// Plays to the end, and checks the record against the screen.
fn finish(home: &Home, terminal: &mut Terminal) -> Table {
    enter_until(&mut [terminal], "v review");
    let table = saved(home);
    assert_eq!(table.due(), Due::Nothing);
    terminal.shows(&table.view(Lang::En).status);
    home.run(&["verify", GAME], "").ok();
    table
}

#[test]
fn a_whole_game_of_parchis_from_the_menu() {
    let home = home_without_pauses();
    let mut terminal = Terminal::start(&home, &[], &[]);
    terminal.shows("Play Parchís").types(ENTER).shows("68 ◊");
    enter_until(&mut [&mut terminal], "v review");
    terminal.shows("wins!").types("v").shows("1 Worst moves").types("2").shows("Luck").types("q");
    assert!(terminal.ends().success());
    let file =
        std::fs::read_dir(home.path().join("games")).unwrap().next().unwrap().unwrap().path();
    home.run(&["verify", file.to_str().unwrap()], "").ok();
}

#[test]
fn a_whole_game_of_duodecim() {
    let home = home_without_pauses();
    let mut terminal = play(&home, "duodecim", &[]);
    finish(&home, terminal.shows("The empire is strong"));
    terminal.shows("off 15");
}

/// The text of the panel beside the board, with its wrapped lines joined.
fn result_panel(screen: &str) -> Option<String> {
    let left =
        screen.lines().find_map(|line| Some(line.split_once("Result ─")?.0.chars().count()))?;
    let rows = screen.lines().map(|line| line.chars().skip(left).collect::<String>());
    Some(rows.map(|row| row.trim().to_owned()).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_six_arm_pairs_game_with_stakes() {
    let home = home_without_pauses();
    let rules =
        "--set board=6 --set pairs=true --set stake_piece=2 --set stake_win=50 --set stake_fine=1";
    let mut terminal = play(&home, &format!("parchis {rules} --names Ana"), &[]);
    let table = finish(&home, terminal.shows("102"));
    let view = table.view(Lang::En);
    assert_eq!(view.players.iter().filter(|player| player.place == Some(1)).count(), 2);
    assert!(view.players.iter().any(|player| player.chips != Some(0)));

    terminal.resize(160, 200);
    eventually("the panel gives the whole result", || {
        let panel = result_panel(&terminal.text())?;
        view.result.iter().all(|sentence| panel.contains(sentence)).then_some(())
    });
    terminal.types("p").shows("The stakes account");
    table.account(Lang::En).iter().for_each(|payment| _ = terminal.shows(payment));
}

#[test]
fn the_terminal_is_restored_however_the_program_is_left() {
    type Leave = fn(&mut Terminal) -> &mut Terminal;
    let ways: [(Leave, bool); 4] = [
        (|it| it.types("q"), true),
        (|it| it.types("\x03"), true),
        (|it| it.signal("TERM"), false),
        (|it| it.signal("HUP"), false),
    ];
    for (leave, is_success) in ways {
        let home = Home::default();
        let mut terminal = play(&home, "parchis", &[]);
        eventually("the terminal is taken over", || (terminal.changes().len() == 5).then_some(()));
        assert_eq!(leave(&mut terminal).ends().success(), is_success);
        assert_eq!(terminal.changes(), [""; 0]);
        terminal.shows("cubilete resume");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_closes_a_plain_game_and_rescues_it() {
    let home = Home::default();
    let mut terminal =
        Terminal::start(&home, &["play", "parchis", "--plain", "--save", "/dev/full"], &[]);
    assert!(terminal.shows("Your turn").types("\x03").ends().success());
    terminal.shows("The game is saved in").shows("cubilete resume");
    assert_eq!(std::fs::read_dir(home.path().join("games")).unwrap().count(), 1);

    let args = ["play", "duodecim", "--plain", "--seats", "exec:sleep 60,human", "--save", GAME];
    let mut thinking = Terminal::start(&home, &args, &[]);
    assert!(thinking.shows("Blue, ").types("\x03").ends().success());
    assert_ne!(saved(&home).due(), Due::Nothing, "the program has not forfeited");

    let mut menu = Terminal::start(&home, &["--plain"], &[]);
    assert!(!menu.shows("Main menu").types("\x03").ends().success());
}

#[test]
fn a_window_is_resized_in_mid_game() {
    let home = home_without_pauses();
    let mut terminal = play(&home, "duodecim", &[]);
    terminal.types(ENTER).shows("Moves").resize(40, 10).shows("make the window larger");
    terminal.resize(1, 1).shows("+").resize(500, 200).shows("Moves");
    finish(&home, terminal.resize(80, 24));
}

#[test]
fn the_mouse_rolls_and_moves() {
    let home = home_without_pauses();
    let mut terminal = play(&home, "duodecim", &[]);
    terminal.clicks("18").shows("Moves");
    let second = saved(&home).moves().remove(1);
    terminal.clicks("[2]").shows("You enter");
    assert_eq!(saved(&home).entry(1), Some(Entry::Move { by: Colour::Blue, text: second }));
    terminal.clicks("r rules").shows("Standard").clicks("q quit");
    assert!(terminal.ends().success());
}

#[test]
fn ascii_has_no_byte_above_127_and_no_color_no_colour() {
    let home = home_without_pauses();
    let mut terminal =
        play(&home, "parchis --ascii --lang es --names Begoña", &[("NO_COLOR", "1")]);
    terminal
        .shows("Te toca.")
        .types(&ENTER.repeat(30))
        .types("r")
        .shows("Parchis")
        .types("q")
        .ends();
    let output = String::from_utf8(terminal.bytes()).unwrap();
    assert!(output.is_ascii());
    let styles = output.split("\x1b[").filter_map(|it| it.split_once('m')).map(|(codes, _)| codes);
    let styles = styles.filter(|codes| codes.bytes().all(|it| it == b';' || it.is_ascii_digit()));
    let codes: Vec<u8> = styles.flat_map(|codes| codes.split(';')).flat_map(str::parse).collect();
    assert!(codes.contains(&7), "pieces are in reverse video");
    assert!(!codes.iter().any(|code| matches!(code, 30..=38 | 40..=48 | 90..)));
}

#[test]
fn a_remote_game_is_created_joined_watched_and_played_over_a_restart() {
    let store = Store::sqlite();
    let mut server = Server::start(&store, &[]);
    let homes = [(); 3].map(|()| home_without_pauses());

    let mut host = Terminal::start(&homes[0], &[], &[]);
    host.clicks("Play online").clicks("My name").types("Ana\r").shows("Ana");
    host.clicks("Server").types(&format!("http://{}\r", server.address())).shows("Esc back");
    host.clicks("Create a table")
        .shows("Start the game")
        .types(DOWN)
        .types(RIGHT)
        .shows("Motto")
        .types("s");
    let screen = host.shows("Waiting room").shows("Link: http").shows("? help").text();
    let link = screen.split_whitespace().find(|word| word.starts_with("http")).unwrap();

    let mut watcher = Terminal::start(&homes[1], &[], &[]);
    watcher.clicks("Play online").clicks("Watch").types(link).types(ENTER).shows("Ana, host");
    host.shows("One person is watching").types("chello\r");
    watcher.shows("Ana: hello");

    let mut guest = Terminal::start(&homes[2], &["join", link, "--name", "Bea"], &[]);
    guest.shows("Ana to roll.");
    host.shows("Enter roll").types(ENTER).shows("Moves");
    watcher.shows("You are watching").shows("Ana rolls");

    server.kill();
    guest.shows("The server is out");
    server.restart();
    guest.shows("Connected again");

    enter_until(&mut [&mut host, &mut guest], "n rematch");
    watcher.shows("wins!");
    host.shows("The dice are").types("n");
    guest.shows("For a rematch: Ana").types("n");
    watcher.shows("Ana to roll.").shows("reserve 15");
    guest.types("q").ends();
    host.shows("Not connected: Bea");
}
