//! A remote table's screens, over a session that the test plays. The tests of the binaries use a
//! real server.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use crossterm::event::KeyCode;
use cubilete_service::wire::{Allowed, CommandKind, HoldUp};
use cubilete_table::{Colour, Message, Role, message};
use insta::assert_snapshot;

use super::*;
use crate::screen::dialog::Dialog;
use crate::screen::game::{Game, Lobby};
use crate::screen::keys::Command;
use crate::screen::{Context, Screen};
use crate::session::{Awaits, Request, Room, RoomSeat, Session, Update};

struct Scripted {
    table: Option<Table>,
    room: Room,
    trouble: Option<Message>,
    updates: Vec<Update>,
    requests: Rc<RefCell<Vec<Request>>>,
}

impl Session for Scripted {
    fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    fn mine(&self) -> Vec<Colour> {
        self.room.me().map(|seat| seat.colour).into_iter().collect()
    }

    fn awaits(&self) -> Awaits {
        Awaits::Others
    }

    fn act(&mut self, action: Action) -> Result<(), Message> {
        panic!("{action:?} was sent out of turn")
    }

    fn wait(&mut self, _: Duration) -> Vec<Update> {
        std::mem::take(&mut self.updates)
    }

    fn trouble(&self) -> Option<Message> {
        self.trouble.clone()
    }

    fn file(&self) -> Option<&Path> {
        None
    }

    fn room(&self) -> Option<&Room> {
        Some(&self.room)
    }

    fn request(&mut self, request: Request) -> Result<(), Message> {
        self.requests.borrow_mut().push(request);
        Ok(())
    }

    fn close(&mut self) -> Vec<Message> {
        Vec::new()
    }
}

fn allowed(kind: CommandKind, colours: &[Colour]) -> Allowed {
    Allowed::new(kind, colours.to_vec())
}

/// What a server lists for the host of the table below.
fn hosts_commands(session: &Scripted) -> Vec<Allowed> {
    use Colour::{Blue, Green, Red, Yellow};
    use CommandKind::*;
    let mut list = [Chat, Rename, Leave, Settings, NewCode].map(|it| allowed(it, &[])).to_vec();
    list.extend([allowed(HandOver, &[Blue]), allowed(Reissue, &[Yellow, Blue])]);
    list.extend(session.room.seats[0].is_away.then(|| allowed(Back, &[])));
    if session.table.is_some() {
        list.extend([Pause, Resign, Abandon].map(|it| allowed(it, &[])));
        list.extend([allowed(StandIn, &[Blue]), allowed(Seat, &[Blue])]);
    } else {
        list.extend([
            allowed(Start, &[]),
            allowed(Sit, &[Green]),
            allowed(Seat, &[Blue, Red, Green]),
        ]);
        list.push(allowed(Swap, &[Yellow, Blue, Red, Green]));
    }
    list
}

/// Ana hosts; Bea has lost her connection; one seat is a bot's and one is free.
fn scripted() -> Scripted {
    let seat = |colour, name: Option<&str>, role| {
        let is_me = colour == Colour::Yellow;
        let name = name.map(str::to_owned);
        RoomSeat {
            colour,
            name,
            role,
            is_me,
            is_host: is_me,
            is_present: is_me,
            is_away: false,
            has_resigned: false,
            has_namesake: false,
            is_ready: false,
            chips: 0,
            wins: 0,
        }
    };
    let room = Room {
        rules: parchis().rules,
        link: "https://example.org/t/abc".to_owned(),
        code: Some("1234 5678".to_owned()),
        return_link: Some("https://example.org/t/abc#token=secret".to_owned()),
        seats: vec![
            seat(Colour::Yellow, Some("Ana"), Role::Human),
            seat(Colour::Blue, Some("Bea"), Role::Human),
            seat(Colour::Red, None, Role::Bot(Level::Club)),
            seat(Colour::Green, None, Role::Human),
        ],
        spectators: 2,
        allowed: Vec::new(),
        games: 0,
        awaited: Vec::new(),
        is_host: true,
        is_paused: false,
        starts_when_full: true,
        has_chat: true,
        deadline: None,
        clock_seconds: 0,
    };
    let updates = vec![Update::Chat { from: "Bea".into(), text: "Back soon".into() }];
    Scripted { table: None, room, trouble: None, updates, requests: Rc::default() }
}

fn hosting(change: impl FnOnce(&mut Scripted)) -> (Tester, Rc<RefCell<Vec<Request>>>) {
    let mut session = scripted();
    change(&mut session);
    let usual = hosts_commands(&session);
    session.room.allowed.extend(usual);
    let requests = session.requests.clone();
    (User::new(MONO).opens(Launch::Play(Box::new(session))), requests)
}

#[test]
fn waiting_room() {
    assert_snapshot!(hosting(|_| {}).0.text());
}

#[test]
fn the_host_runs_the_table_from_the_waiting_room() {
    let (mut tester, requests) = hosting(|_| {});
    tester
        .selects("Green")
        .press(KeyCode::Right)
        .types("\ncquick?\n")
        .clicks("[sit]")
        .clicks("Start now");
    tester.hides("secret").selects("private link").types("\n").shows("#token=secret");
    tester.selects("Give up my seat").types("\n").shows("Press again");
    assert_eq!(requests.borrow().len(), 4);
    tester.types("\n").shows("Play online");
    let expected = [
        Request::Seat(Colour::Green, Role::Bot(Level::Random)),
        Request::Chat("quick?".into()),
        Request::Sit(Colour::Green),
        Request::Start,
        Request::Leave,
    ];
    assert_eq!(*requests.borrow(), expected);
}

#[test]
fn a_seat_is_given_to_a_bot_only_by_enter_after_a_choice() {
    let (mut tester, requests) = hosting(|_| {});
    tester.shows("The game starts when every seat").selects("Green").types("\n");
    tester.press(KeyCode::Right).shows("random bot *").shows("Enter apply");
    tester.press(KeyCode::Down).hides("random bot").press(KeyCode::Up);
    tester.repeat(KeyCode::Right, 3).press(KeyCode::Left);
    assert_eq!(*requests.borrow(), []);
    tester.types("\n");
    assert_eq!(*requests.borrow(), [Request::Seat(Colour::Green, Role::Bot(Level::Casual))]);
    hosting(|it| it.room.starts_when_full = false).0.hides("The game starts");
}

#[test]
fn abandoning_a_game_is_in_sight_in_a_small_window() {
    let (mut tester, requests) = hosting(|it| it.table = Some(played(&parchis(), 40)));
    tester.types("t").clicks("Abandon the game").types("\n");
    assert_eq!(*requests.borrow(), [Request::Abandon]);
}

#[test]
fn a_game_keeps_the_clock_the_absent_and_the_connection_in_sight() {
    let (mut tester, requests) = hosting(|it| {
        it.table = Some(played(&parchis(), 40));
        it.room.clock_seconds = 3600;
        it.room.deadline = Some(Instant::now() + Duration::from_secs(3600));
        it.trouble = Some(message!("online-offline"));
    });
    tester
        .shows("Time left: 59:")
        .shows("Not connected: Bea")
        .shows("The server is out")
        .shows("Bea: Back soon");
    tester.now += Duration::from_secs(3000);
    tester.settle().shows("Time left: 9:").types("\nt").clicks("[bot]").clicks("Pause the game");
    tester.press(KeyCode::Esc).shows("Time left");
    assert_eq!(*requests.borrow(), [Request::StandIn(Colour::Blue), Request::Pause(true)]);
}

#[test]
fn enter_takes_a_seat_back_from_the_bot_that_stood_in() {
    let (mut tester, requests) = hosting(|it| {
        (it.table, it.room.seats[0].is_away) = (Some(played(&parchis(), 40)), true);
    });
    tester.shows("A bot is playing for").types("\n");
    assert_eq!(*requests.borrow(), [Request::Back]);
}

#[test]
fn the_waiting_room_draws_in_any_window() {
    let (mut tester, _) = hosting(|_| {});
    tester.types("c");
    for (width, height) in
        [1, 12, 40, 41, 80, 300].into_iter().flat_map(|x| (1..30).map(move |y| (x, y)))
    {
        assert!(!tester.resize(width, height).text().trim().is_empty());
    }
}

#[test]
fn an_absent_player_is_pointed_out_when_the_server_says_that_they_hold_the_table_up() {
    let game = || Some(played(&parchis(), 40));
    hosting(|it| it.table = game()).0.hides("Bea has been gone");
    let mut stand_in = allowed(CommandKind::StandIn, &[Colour::Blue]);
    stand_in.hold_up = Some(HoldUp::AbsentPlayer { colour: Colour::Blue });
    let (mut tester, _) = hosting(|it| (it.table, it.room.allowed) = (game(), vec![stand_in]));
    tester.shows("Bea has been gone");
}

#[test]
fn a_name_is_typed_in_the_waiting_room_with_the_letters_that_are_keys() {
    let (mut tester, requests) = hosting(|_| {});
    tester.selects("My name").types("\ncq\n");
    assert_eq!(*requests.borrow(), [Request::Rename("Anacq".into())]);
}

/// The browser's tests hold its buttons to the same list.
#[test]
fn the_plain_mode_and_the_full_screen_offer_exactly_the_commands_that_are_listed() {
    use std::collections::BTreeSet;

    use CommandKind::*;
    type Offers = BTreeSet<(CommandKind, Option<Colour>)>;
    let spread = |(kind, colours): (CommandKind, Vec<Colour>)| match colours.is_empty() {
        true => vec![(kind, None)],
        false => colours.into_iter().map(|colour| (kind, Some(colour))).collect(),
    };
    let context =
        Context { settings: User::new(MONO).settings, now: Instant::now(), notices: Vec::new() };
    // The session sends entropy by itself.
    let kinds = CommandKind::ALL.iter().copied().filter(|&kind| kind != Entropy);
    let seats_of = |kind: CommandKind| if kind.names_seats() { &Colour::ALL[..4] } else { &[] };
    let mut lists = vec![Vec::new(), kinds.clone().map(|it| allowed(it, seats_of(it))).collect()];
    lists.extend(
        kinds.map(|kind| vec![allowed(kind, seats_of(kind).get(1..2).unwrap_or_default())]),
    );
    for list in lists {
        let mut session = scripted();
        let mut ended = played(&parchis(), 4);
        ended.apply(&cubilete_table::Entry::Abandoned).unwrap();
        (session.table, session.room.allowed) = (Some(ended), list.clone());
        let listed: Offers =
            list.into_iter().flat_map(|it| spread((it.kind, it.colours))).collect();
        // In both, Enter takes the seat back.
        let by_enter = session.is_away().then_some((Back, None));

        let in_plain = crate::plain::offered_commands(&session.room).into_iter().flat_map(spread);
        assert_eq!(in_plain.chain(by_enter).collect::<Offers>(), listed);

        let rows = Lobby::of(&session).unwrap().rows(&context);
        let in_rows = rows.iter().flat_map(|row| row.ids()).filter_map(|item| item.command());
        let keys = Game::new(Box::new(session), &context).keys();
        let on_keys =
            "cun".chars().flat_map(|key| keys.iter().find_map(|it| it.command(KeyCode::Char(key))));
        let on_keys = on_keys.map(|command| match command {
            Command::Chat => (Chat, None),
            Command::TakeBack => (TakeBack, None),
            _ => (Rematch, None),
        });
        assert_eq!(in_rows.chain(on_keys).collect::<Offers>(), listed);
    }
}
