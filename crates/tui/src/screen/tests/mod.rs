//! Drives the whole program on ratatui's test back end, with a clock that the test turns.

mod choosing;
mod coach;
mod menus;
mod play;
mod remote;
mod snapshots;
mod sweep;

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use cubilete_table::plan::Plan;
use cubilete_table::{Action, DiceSource, GameKind, Lang, Level, Roll, Rules, Table};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use serde_json::{Value, json};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::theme::{Depth, Theme};
use crate::launch::Launch;
use crate::library::Library;
use crate::session::LocalSession;
use crate::settings::{Pace, Settings};

pub const RICH: Theme = Theme { depth: Depth::True, is_light: false, ascii: false };
pub const BASIC: Theme = Theme { depth: Depth::Sixteen, ..RICH };
pub const MONO: Theme = Theme { depth: Depth::None, ..RICH };
pub const ASCII: Theme = Theme { ascii: true, ..MONO };

/// A user with an empty folder, before the program starts.
pub struct User {
    pub settings: Settings,
    pub theme: Theme,
    folder: TempDir,
}

/// The running program.
pub struct Tester {
    app: App,
    terminal: Terminal<TestBackend>,
    now: Instant,
    pub library: Library,
    _folder: TempDir,
}

/// One person, called Ana, against casual bots, with repeatable dice.
pub fn plan(game: GameKind, rules: Value) -> Plan {
    let mut plan = Plan::against_bots(Rules::from_json(game, &rules).unwrap());
    (plan.seed, plan.seats[0].name) = (Some(5), Some("Ana".to_owned()));
    plan.practice = Some(false);
    plan
}

pub fn parchis() -> Plan {
    plan(GameKind::Parchis, Value::Null)
}

pub fn duodecim() -> Plan {
    plan(GameKind::Duodecim, Value::Null)
}

pub fn on_arms(arms: u8) -> Plan {
    let pairs = arms.is_multiple_of(2);
    plan(GameKind::Parchis, json!({"board": arms, "pairs": pairs, "drill": true, "stake_piece": 5}))
}

/// The plan's game after this many actions by casual bots.
pub fn played(plan: &Plan, actions: usize) -> Table {
    let mut table = Table::new(plan.setup().unwrap()).unwrap();
    while let Some(action) = table.bot_action(Level::Casual).filter(|_| table.actions() < actions) {
        table.act(&action).unwrap();
    }
    table
}

impl User {
    pub fn new(theme: Theme) -> User {
        let folder = TempDir::new().unwrap();
        let mut settings =
            Settings { pace: Pace::Instant, auto_move: Some(false), ..Settings::default() };
        (settings.run.library, settings.run.lang) = (Library::at(folder.path()), Some(Lang::En));
        User { settings, theme, folder }
    }

    pub fn with(mut self, change: impl FnOnce(&mut Settings)) -> User {
        change(&mut self.settings);
        self
    }

    pub fn opens(self, launch: Launch) -> Tester {
        let library = self.settings.library().clone();
        let app = App::new(launch, self.settings, self.theme);
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut tester =
            Tester { app, terminal, now: Instant::now(), library, _folder: self.folder };
        tester.settle();
        tester
    }

    pub fn plays(self, plan: &Plan) -> Tester {
        let session = LocalSession::start(plan.setup().unwrap(), None, &self.settings).unwrap();
        self.opens(Launch::Play(Box::new(session)))
    }

    /// Plays yellow against red from these pieces, just after yellow has thrown this die.
    pub fn faces(self, yellow: [&str; 4], red: [&str; 4], die: u8) -> Tester {
        let mut plan = Plan { practice: Some(true), ..parchis() };
        plan.seats.truncate(2);
        let mut setup = plan.setup().unwrap();
        setup.dice = DiceSource::typed();
        setup.position = Some(json!({"turn": "yellow", "pieces": {"yellow": yellow, "red": red}}));
        let mut session = LocalSession::start(setup, None, &self.settings).unwrap();
        crate::session::Session::act(&mut session, Action::Thrown(Roll::new(&[die]).unwrap()))
            .unwrap();
        self.opens(Launch::Play(Box::new(session)))
    }
}

impl Tester {
    pub fn draw(&mut self) -> &Buffer {
        self.terminal.draw(|frame| self.app.draw(frame.buffer_mut())).unwrap();
        self.terminal.backend().buffer()
    }

    /// Lets the time pass that the program asks for, if it asks for any.
    pub fn step(&mut self) -> bool {
        let Some(next_tick_in) = self.app.next_tick_in().filter(|_| self.app.is_running()) else {
            return false;
        };
        self.now += next_tick_in;
        if !self.app.tick(self.now) {
            std::thread::sleep(Duration::from_millis(1));
        }
        true
    }

    /// Lets time pass until the program waits for the user alone. A remote table is always
    /// listening, so it has one tick.
    pub fn settle(&mut self) -> &mut Tester {
        self.app.tick(self.now);
        while self.app.next_tick_in() != Some(super::game::LISTENING) && self.step() {}
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Tester {
        self.app.handle(&event, self.now);
        self
    }

    pub fn press(&mut self, key: KeyCode) -> &mut Tester {
        self.send(Event::Key(key.into())).settle()
    }

    pub fn repeat(&mut self, key: KeyCode, times: usize) -> &mut Tester {
        (0..times).fold(self, |tester, _| tester.press(key))
    }

    /// Types text, in which a line break is Enter.
    pub fn types(&mut self, text: &str) -> &mut Tester {
        let key = |letter| if letter == '\n' { KeyCode::Enter } else { KeyCode::Char(letter) };
        text.chars().fold(self, |tester, letter| tester.press(key(letter)))
    }

    /// Presses Enter until there is a choice of moves.
    pub fn until_choice(&mut self) -> &mut Tester {
        while self.table().moves().len() < 2 {
            assert!(self.table().actor().is_some(), "the game ended first");
            self.press(KeyCode::Enter);
        }
        self
    }

    /// Moves the cursor down to the row with this text.
    #[track_caller]
    pub fn selects(&mut self, text: &str) -> &mut Tester {
        for _ in 0..100 {
            let is_selected =
                |row: &String| row.trim_start().starts_with(['►', '>']) && row.contains(text);
            if self.rows().iter().any(is_selected) {
                return self;
            }
            self.press(KeyCode::Down);
        }
        panic!("no row has {text:?}:\n{}", self.text());
    }

    /// Clicks the first place where this text is.
    #[track_caller]
    pub fn clicks(&mut self, text: &str) -> &mut Tester {
        self.clicks_quickly(text, 1)
    }

    #[track_caller]
    pub fn clicks_quickly(&mut self, text: &str, times: usize) -> &mut Tester {
        let rows = self.shows(text).rows();
        let found =
            rows.iter().zip(0..).find_map(|(row, y)| Some((row[..row.find(text)?].width(), y)));
        let (column, row) = found.expect("the text is on one row");
        let kind = MouseEventKind::Down(MouseButton::Left);
        let click = MouseEvent { kind, column: column as u16, row, modifiers: KeyModifiers::NONE };
        // Each click is a new one, and not the second half of a double click.
        self.now += Duration::from_secs(1);
        (0..times)
            .fold(self, |tester, _| {
                tester.draw();
                tester.send(Event::Mouse(click))
            })
            .settle()
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Tester {
        self.terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        self.send(Event::Resize(width, height))
    }

    pub fn rows(&mut self) -> Vec<String> {
        let buffer = self.draw();
        let row = |y| {
            let mut text = String::new();
            let mut x = 0;
            while let Some(cell) = buffer.cell((x, y)) {
                text += cell.symbol();
                x += cell.symbol().width().max(1) as u16;
            }
            text.trim_end().to_owned()
        };
        (0..buffer.area.height).map(row).collect()
    }

    pub fn text(&mut self) -> String {
        self.rows().join("\n")
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Tester {
        assert!(self.text().contains(text), "no {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Tester {
        assert!(!self.text().contains(text), "{text:?} is in:\n{}", self.text());
        self
    }

    /// The last game, as it is saved.
    pub fn table(&self) -> Table {
        self.library.games().next().expect("a game is saved").table.unwrap()
    }
}
