//! The stack of screens: it sends input to the top one, and draws it.

use std::time::{Duration, Instant};

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use cubilete_table::say;
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::Style;

use super::coach::{Analysis, PuzzleScreen};
use super::game::Game;
use super::keys::{self, Binding, Command};
use super::page::Page;
use super::replay::Replay;
use super::review::Review;
use super::surface::{Surface, Targets, take_last_rows};
use super::theme::Theme;
use super::{Context, Flow, Screen, TooSmall, ascii, menus};
use crate::launch::Launch;
use crate::settings::Settings;

/// A second click on the same cell within this time is the rest of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(350);

/// The whole program, apart from the terminal.
pub struct App {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    terminal: Theme,
    targets: Targets,
    /// A screen that has no room to be seen takes no keys but those that leave it.
    is_hidden: bool,
    /// Whether the help is on top.
    is_helping: bool,
    /// Where and when the last click that counted was.
    clicked: Option<(Position, Instant)>,
}

impl App {
    pub fn new(launch: Launch, mut settings: Settings, terminal: Theme) -> App {
        let notices = std::mem::take(&mut settings.run.notices);
        let context = Context { settings, now: Instant::now(), notices };
        let screens: Vec<Box<dyn Screen>> = match launch {
            Launch::Menu => vec![menus::main()],
            Launch::Play(session) => vec![menus::main(), Box::new(Game::new(session, &context))],
            Launch::Replay(table) => vec![Box::new(Replay::new(table, &context))],
            Launch::Review(table) => vec![Box::new(Review::new(table, Vec::new(), &context))],
            Launch::Analyse(table) => vec![Box::new(Analysis::new(&table, &context))],
            Launch::Puzzles(puzzles) => vec![Box::new(PuzzleScreen::new(puzzles, &context))],
        };
        let mut app = App {
            screens,
            context,
            terminal,
            targets: Targets::default(),
            is_hidden: false,
            is_helping: false,
            clicked: None,
        };
        app.enter();
        app
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Closes every screen, and gives the lines to leave on the terminal.
    pub fn close(&mut self) -> Vec<String> {
        self.quit();
        let (lang, theme) = (self.context.lang(), self.terminal.chosen(&self.context.settings));
        let said = self.context.notices.drain(..).map(|notice| lang.say(&notice));
        said.map(|line| if theme.ascii { ascii::text(&line).into_owned() } else { line }).collect()
    }

    fn quit(&mut self) {
        self.context.notices.extend(self.screens.drain(..).flat_map(|mut screen| screen.close()));
    }

    pub fn next_tick_in(&self) -> Option<Duration> {
        self.screens
            .last()
            .map_or(Some(Duration::ZERO), |screen| screen.next_tick_in(&self.context))
    }

    /// Lets time pass. Like [`handle`](Self::handle), it tells whether there is something new to
    /// draw.
    pub fn tick(&mut self, now: Instant) -> bool {
        self.context.now = now;
        let flow = self.screens.last_mut().and_then(|screen| screen.tick(&mut self.context));
        flow.map(|flow| self.follow(flow)).is_some()
    }

    pub fn handle(&mut self, event: &Event, now: Instant) -> bool {
        self.context.now = now;
        let command = match event {
            Event::Key(key) if !key.is_release() => self.command_for_key(*key),
            Event::Mouse(MouseEvent { kind, column, row, .. }) => {
                let cell = Position::new(*column, *row);
                let target = self.targets.at(cell);
                match (kind, self.screens.last_mut()) {
                    (MouseEventKind::Down(MouseButton::Left), _) => {
                        target.filter(|&command| self.takes_click(cell, command))
                    }
                    (MouseEventKind::ScrollUp, _) => Some(Command::Up),
                    (MouseEventKind::ScrollDown, _) => Some(Command::Down),
                    (MouseEventKind::Moved, Some(screen)) => {
                        return target.is_some_and(|target| screen.hover(target));
                    }
                    _ => None,
                }
            }
            Event::Paste(text) if self.screens.last().is_some_and(|screen| screen.is_typing()) => {
                text.chars().for_each(|letter| self.dispatch(Command::Type(letter)));
                return true;
            }
            Event::Resize(..) => {
                self.is_hidden = false;
                return true;
            }
            _ => None,
        };
        command.map(|command| self.dispatch(command)).is_some()
    }

    /// Whether a click counts: a double click acts once. Two dice may show one face, though.
    fn takes_click(&mut self, cell: Position, command: Command) -> bool {
        let now = self.context.now;
        let is_second =
            self.clicked.is_some_and(|(at, then)| at == cell && now < then + DOUBLE_CLICK);
        if !is_second {
            self.clicked = Some((cell, now));
        }
        !is_second || matches!(command, Command::Type(_))
    }

    fn keys(&self) -> Vec<Binding> {
        let Some(screen) = self.screens.last() else { return Vec::new() };
        let mut keys = screen.keys();
        if !screen.is_typing() {
            keys.extend([Binding::QUIT, Binding::HELP]);
        }
        keys
    }

    fn command_for_key(&self, key: KeyEvent) -> Option<Command> {
        // With both modifiers it is AltGr, which types a character.
        let modifiers = key.modifiers - KeyModifiers::SHIFT;
        let code = match (modifiers, key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('j')) => KeyCode::Enter,
            (KeyModifiers::CONTROL, KeyCode::Char('h')) => KeyCode::Backspace,
            (KeyModifiers::CONTROL | KeyModifiers::ALT, _) => return None,
            (_, code) => code,
        };
        let bound = self.keys().iter().find_map(|binding| binding.command(code));
        bound.or(code.as_char().map(Command::Type))
    }

    pub(super) fn dispatch(&mut self, command: Command) {
        let keys = self.keys();
        let Some(screen) = self.screens.last_mut() else { return };
        let flow = match command {
            Command::Quit => return self.quit(),
            _ if self.is_hidden && command != Command::Back => return,
            Command::Help if self.is_helping => Flow::Close,
            Command::Help => {
                self.follow(Flow::open(Page::help(&keys, self.context.lang())));
                self.is_helping = true;
                return;
            }
            _ => screen.update(command, &mut self.context),
        };
        self.follow(flow);
    }

    fn follow(&mut self, flow: Flow) {
        if matches!(flow, Flow::Stay) {
            return;
        }
        (self.targets, self.is_helping) = (Targets::default(), false);
        if !matches!(flow, Flow::Open(_))
            && let Some(mut closed) = self.screens.pop()
        {
            self.context.notices.extend(closed.close());
        }
        if let Flow::Open(screen) | Flow::Replace(screen) = flow {
            self.screens.push(screen);
        }
        self.enter();
    }

    fn enter(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.enter(&mut self.context);
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let Some(screen) = self.screens.last() else { return };
        let (window, theme) = (buffer.area, self.terminal.chosen(&self.context.settings));
        let mut surface = Surface::new(buffer, theme, self.context.lang());
        let mut area = window;
        let bar = take_last_rows(&mut area, 1);
        let drawn = screen.draw(&mut surface, area, &self.context);
        match drawn {
            Ok(()) => keys::draw_bar(&mut surface, bar, &self.keys()),
            Err(TooSmall(size)) => ask_for_room(&mut surface, window, size),
        }
        self.is_hidden = drawn.is_err();
        self.targets = surface.finish();
    }
}

fn ask_for_room(surface: &mut Surface, mut window: Rect, needed: Size) {
    const LONGEST_WORD: u16 = 12;
    let (columns, rows) = (needed.width, needed.height + 1);
    let plea = say!(surface.lang, "screen-too-small", columns = columns, rows = rows);
    let lines = [plea, format!("{columns}x{rows}"), "+".to_owned()]
        .map(|text| surface.wrap(&text, window.width))
        .into_iter()
        .zip([LONGEST_WORD, 0, 0])
        .find(|(lines, least)| lines.len() <= window.height.into() && window.width >= *least)
        .map(|(lines, _)| lines)
        .unwrap_or_default();
    let spare = window.height - lines.len() as u16;
    super::surface::take_rows(&mut window, spare / 2);
    for (line, row) in lines.iter().zip(window.rows()) {
        surface.aligned(row, line, Style::new().bold(), Alignment::Center);
    }
}
