//! The plain mode at a table on a real server.

use std::fs;

use cubilete_tests::Home;
use serde_json::{Value, json};

use crate::talk::Talk;
use crate::{script, words};

struct Server {
    home: Home,
    process: Talk,
    url: String,
}

impl Server {
    fn start() -> Server {
        Server::listen(Home::default(), "127.0.0.1:0")
    }

    fn listen(home: Home, address: &str) -> Server {
        let args = format!(
            "--listen {address} --database sqlite://tables.db --bot-pace-ms 0 --no-rate-limit --max-bot-tables 0 --absent-seconds 1"
        );
        let mut process = Talk::to(home.command("cubilete-server").args(words(&args)));
        let url = last_word(&process.expect("Listening on"));
        Server { home, process, url }
    }

    fn restart(self) -> Server {
        Server::listen(self.home, self.url.trim_start_matches("http://"))
    }

    /// The link to a new table.
    fn table(&self, table: &Value) -> String {
        let reply = ureq::post(format!("{}/api/v1/tables", self.url)).send_json(table);
        let created: Value = reply.unwrap().body_mut().read_json().unwrap();
        created["view"]["link"].as_str().unwrap().to_owned()
    }
}

fn last_word(line: &str) -> String {
    line.rsplit(' ').next().unwrap().to_owned()
}

fn two_people() -> Value {
    json!({"game": "parchis", "rules": {"first_player": "first-colour"}, "seats": {"yellow": "human", "red": "human"}})
}

#[test]
fn a_game_outlives_a_restart_of_each_side_and_its_dice_are_checked() {
    let (mut server, ana_home, luis_home) = (Server::start(), Home::default(), Home::default());
    let link =
        server.table(&json!({"game": "duodecim", "seats": {"blue": "human", "orange": "human"}}));
    let mut ana = Talk::cubilete(&ana_home, &format!("join {link} --plain --name Ana"));
    ana.expect("Waiting");
    let mut luis = Talk::cubilete(&luis_home, &format!("join {link} --name Luis"));
    luis.say(&"\n1\n".repeat(5000));
    ana.say(&"\n1\n".repeat(10)).say("who").expect("Ana, you");

    server.process.kill();
    ana.expect("out of reach");
    ana.say("\n1\n\n1\nwho");
    let server = server.restart();
    ana.expect("Connected again");
    ana.expect("Ana, you");
    ana.kill();

    let out = ana_home.run(&["join", &link], &script()).ok();
    assert!(out.contains("as Ana") && out.contains("The game goes on"), "{out}");
    let record = ureq::get(format!("{}/record", link.replace("/t/", "/api/v1/tables/"))).call();
    let record = record.unwrap().body_mut().read_to_string().unwrap();
    for out in [out, luis.finish()] {
        assert!(out.contains("wins!") && out.contains("the randomness that you added"), "{out}");
        let copy = last_word(out.lines().rfind(|line| line.contains("saved in")).unwrap());
        assert_eq!(fs::read_to_string(&copy).unwrap(), record);
        ana_home.run(&["verify", &copy], "").ok();
    }
    drop(server);
}

#[test]
fn a_table_is_created_hosted_joined_by_code_and_watched_from_the_menu() {
    let (server, homes) = (Server::start(), [(); 3].map(|()| Home::default()));
    let [mut host, mut guest, mut watcher] =
        homes.each_ref().map(|home| Talk::cubilete(home, "--plain"));
    host.say(&format!("online\ncreate\n{}\nAna\nstart\nlisted\ncreate", server.url));
    let link = last_word(&host.expect("link to share"));
    let code = host.expect("code to read out").replace(|c: char| !c.is_ascii_digit(), "");

    guest.say(&format!("online\nopen\n{}", server.url)).expect("3 free seats of 4, with Ana");
    guest.say(&format!("\njoin\n{code}\nLuis\nsay ¡Hola!\nstart")).expect("Only the host");
    host.expect("Luis says: ¡Hola!");
    host.say("start").expect("Red: casual bot.");
    watcher.say(&format!("online\nwatch\n{link}")).expect("You are watching");
    guest.expect("Enter rolls");
    guest.say("hint").expect("without hints");
    guest.say("pause");
    watcher.expect("Luis pauses");
    host.expect("Luis pauses");
    host.say("continue\nhost\nabandon\nyes").expect("The game is over");
    watcher.expect("The dice are checked");
    guest.expect("The game is over");
    for player in [&mut host, &mut guest] {
        player.say("rematch");
    }
    for talk in [&mut host, &mut guest, &mut watcher] {
        talk.expect("Yellow: Ana");
    }
    guest.say("leave\nyes\nreturn").expect("no such table");
    host.expect("Luis leaves");
    host.say("q\nreturn\n1").expect("You play Yellow, as Ana");
}

#[test]
fn two_windows_take_two_seats_and_a_return_link_moves_one() {
    let (server, home) = (Server::start(), Home::default());
    let link = server.table(&two_people());
    let mut first = Talk::cubilete(&home, &format!("join {link}"));
    first.expect("You play Yellow");
    let mut second = Talk::cubilete(&home, &format!("join {link}"));
    second.expect("You play Red");
    assert!(home.run(&["join", &link], "").fails(1).contains("Every seat is taken"));

    let private = last_word(&second.say("private").expect("Whoever has this link"));
    let token = private.rsplit('=').next().unwrap();
    assert!(Home::default().run(&["join", &private], "").ok().contains("You play Red"));
    assert!(!first.finish().contains(token));
    assert!(
        Home::default().run(&["join", &format!("{private}x")], "").fails(1).contains("no seat")
    );
    assert!(home.run(&["join", &format!("{link}x")], "").fails(1).contains("no such table"));
}

#[test]
fn a_roll_that_differs_from_the_one_seen_before_a_restart_is_reported() {
    let (server, home) = (Server::start(), Home::default());
    let link =
        server.table(&json!({"game": "duodecim", "seats": {"blue": "human", "orange": "casual"}}));
    home.run(&["join", &link], &"\n1\n".repeat(5)).ok();
    let kept = home.path().join(format!("seats/{}-1.json", link.rsplit('/').next().unwrap()));
    let mut seat: Value = serde_json::from_slice(&fs::read(&kept).unwrap()).unwrap();
    seat["witnesses"]["1"]["rolls"][2] = json!("7");
    fs::write(kept, seat.to_string()).unwrap();
    assert!(
        home.run(&["join", &link], &script())
            .ok()
            .contains("Roll 3 in the record is not the one that you saw")
    );
}

#[test]
fn the_hosts_menu_follows_the_table_and_each_person_is_told_what_concerns_them() {
    let (server, homes) = (Server::start(), [(); 2].map(|()| Home::default()));
    let [mut host, mut guest] = homes.each_ref().map(|home| Talk::cubilete(home, "--plain"));
    host.say(&format!("online\ncreate\n{}", server.url)).expect("Type your name");
    host.say("Ana\nstart\ncreate").expect("starts when every seat is taken");
    assert!(!host.heard.iter().any(|line| line.contains("watching")), "{:?}", host.heard);
    host.say("sit yellow").expect("You play Yellow");
    host.say("host").expect("Choose 1 to");
    assert!(
        !host.heard.iter().any(|line| line.contains("Hand hosting")),
        "there is nobody to take it"
    );
    let code = host.say("replace the").expect("code to read out");
    let code = code.split_once(": ").unwrap().1;
    assert_eq!(code.split(' ').map(str::len).collect::<Vec<_>>(), [4, 5], "{code}");

    host.say("host").expect("Choose 1 to");
    guest
        .say(&format!("online\njoin\n{code}\n{}/wrong", server.url))
        .expect("nothing at this address");
    assert!(!homes[1].path().join("settings.toml").exists());
    guest.say(&format!("{}\nLuis\nsay here", server.url)).expect("Luis says");
    host.say("exchange").expect("Luis");
    host.expect("Which seat?");
    assert!(host.expect("2: ").contains("Luis"));
    host.say("0\nhost\nhand").expect("Which seat?");
    assert!(host.expect("1: ").contains("Luis"));
    host.expect("Type 1");

    host.say("0\nstart").expect("Enter rolls");
    guest.expect("Waiting for Ana.");
    guest.say("who").expect("Luis, you");
    host.say("host").expect("Choose 1 to");
    assert!(!host.heard.iter().rev().take(10).any(|line| line.contains("Start")));
    host.say("replace someone\n2").expect("new private link");
    guest.expect("The host replaced your private link");
    assert_eq!(guest.heard.iter().filter(|line| line.contains("Waiting for Ana")).count(), 1);
}

#[test]
fn a_player_whose_time_ran_out_comes_back_with_enter_and_hears_what_is_due() {
    let (server, home) = (Server::start(), Home::default());
    let mut table = two_people();
    (table["seats"]["red"], table["clock_seconds"]) = (json!("casual"), json!(2));
    let mut ana = Talk::cubilete(&home, &format!("join {} --name Ana", server.table(&table)));
    ana.expect("Only bots are left");
    ana.expect("Enter takes your seat back");
    ana.say("").expect("Ana is back");
    loop {
        match ana.expect("") {
            line if line.contains("Your turn") => break,
            // On a slow machine the time may run out again before the turn is told.
            line if line.contains("Enter takes your seat back") => _ = ana.say(""),
            _ => assert!(ana.heard.len() < 100, "{:?}", ana.heard),
        }
    }
}

#[test]
fn an_evening_goes_on_without_its_host() {
    let (server, homes) = (Server::start(), [(); 2].map(|()| Home::default()));
    let mut table = two_people();
    table["wait_for_host"] = json!(true);
    let link = server.table(&table);
    let mut ana = Talk::cubilete(&homes[0], &format!("join {link} --name Ana"));
    ana.expect("Waiting for the game");
    let mut luis = Talk::cubilete(&homes[1], &format!("join {link} --name Luis"));
    luis.expect("you can start the game");
    luis.say("start").expect("Waiting for Ana");
    ana.kill();
    luis.expect("Ana has been gone");
    luis.say("bot").expect("Ana (bot)");

    luis.say("name ana").expect("is now called ana (Red)");
    luis.say("host\nreplace my\n1").expect("Your seat has a new private link");
    luis.say("resign\nyes").expect("Ana (Yellow) wins!");
    luis.say("who").expect("1 win");
    assert!(luis.say("games").expect("Game 1").ends_with("/review?game=1"));
    luis.say("rematch").expect("Yellow: Ana");
    luis.say("forget\nyes").expect("has forgotten the seat");
    assert!(homes[1].run(&["join", &link], "").fails(1).contains("Every seat is taken"));
}

#[test]
fn a_move_is_taken_back_at_a_practice_table_and_the_dice_still_hold() {
    let (server, home) = (Server::start(), Home::default());
    let seats = json!({"blue": "human", "orange": "casual"});
    let link = server.table(&json!({"game": "duodecim", "seats": seats, "practice": true}));
    let mut ana = Talk::cubilete(&home, &format!("join {link} --name Ana"));
    ana.say(&"\n1\n".repeat(6)).say("undo").expect("taken back");
    ana.say("resign\nyes").expect("The dice are checked");
}

#[test]
fn a_player_goes_back_with_a_server_that_is_restored_from_a_backup() {
    let (mut server, home) = (Server::start(), Home::default());
    let rules = json!({"preset": "quick"});
    let link = server.table(
        &json!({"game": "duodecim", "rules": rules, "seats": {"blue": "human", "orange": "casual"}}),
    );
    let mut ana = Talk::cubilete(&home, &format!("join {link} --plain --name Ana"));
    ana.say("\n1\nwho").expect("Ana, you");
    let mut backup = server.home.command("cubilete-server");
    backup.args(words("backup old.db --database sqlite://tables.db"));
    assert!(backup.output().unwrap().status.success());
    ana.say(&"\n1\n".repeat(4)).say("who").expect("Ana, you");

    server.process.kill();
    let file = |name| server.home.path().join(name);
    fs::rename(file("old.db"), file("tables.db")).unwrap();
    fs::remove_file(file("tables.db-wal")).unwrap();
    let _server = server.restart();
    ana.expect("has gone back to an earlier moment");
    ana.say(&"\n2\n1\n".repeat(2000));
    let out = ana.finish();
    assert!(out.contains("The dice are checked") && out.contains("that you added"), "{out}");
}

#[test]
fn a_self_signed_certificate_is_explained() {
    let home = Home::default();
    let openssl = |args: &str| {
        let mut command = std::process::Command::new("openssl");
        command.current_dir(home.path()).args(words(args)).stderr(std::process::Stdio::null());
        command
    };
    let make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost \
        -keyout key.pem -out cert.pem -addext subjectAltName=IP:127.0.0.1 \
        -addext basicConstraints=critical,CA:TRUE";
    assert!(openssl(make).status().unwrap().success());
    let mut tls =
        Talk::to(&mut openssl("s_server -accept 127.0.0.1:0 -key key.pem -cert cert.pem"));
    let address = last_word(&tls.expect("ACCEPT"));
    let error = home.run(&["join", &format!("https://{address}/t/0123456789ab")], "").fails(1);
    assert!(error.contains("self-signed") && !error.contains("CaUsed"), "{error}");
}
