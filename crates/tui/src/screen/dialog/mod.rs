//! A list of buttons, choices and texts. Every menu is one of these, and says only what its rows
//! are and what a change does.

mod draw;
mod row;

use std::time::Duration;

use crossterm::event::KeyCode;
use cubilete_table::{Lang, Message, say};
use ratatui::layout::Rect;

use self::row::Kind;

pub use self::row::{Change, Field, Row};
use super::keys::{Binding, Command};
use super::page;
use super::scroll::Scroll;
use super::stage::{Note, Tone};
use super::surface::Surface;
use super::text_field::TextField;
use super::{Context, Flow, Screen, TooSmall};

/// How many rows a page key moves.
const PAGE: usize = 10;

/// What a menu holds.
pub trait Dialog {
    /// What tells its fields apart.
    type Id: Copy + PartialEq;

    /// Draws what stands over the rows, and gives the area that is left.
    fn draw_head(&self, surface: &mut Surface, area: Rect) -> Result<Rect, TooSmall> {
        page::titled(surface, area, &self.title(surface.lang))
    }

    fn title(&self, lang: Lang) -> String;

    fn rows(&self, context: &Context) -> Vec<Row<Self::Id>>;

    /// An error is shown under the rows, and whatever was being typed stays.
    fn change(
        &mut self,
        id: Self::Id,
        change: Change,
        context: &mut Context,
    ) -> Result<Flow, Message>;

    /// Keys that press a field from anywhere in the dialog.
    fn shortcuts(&self) -> Vec<(Binding, Command, Self::Id)> {
        Vec::new()
    }

    /// Whether Esc closes it.
    fn can_close(&self) -> bool {
        true
    }

    /// Called when it comes to the top.
    fn enter(&mut self, _context: &Context) {}

    /// Whether it waits for a [`Job`](super::job::Job).
    fn is_working(&self) -> bool {
        false
    }

    /// Follows up a job that has ended.
    fn finish(&mut self, _context: &mut Context) -> Option<Result<Flow, Message>> {
        None
    }
}

/// A dialog on the screen.
pub struct DialogScreen<F: Dialog> {
    pub dialog: F,
    rows: Vec<Row<F::Id>>,
    /// The selected field, counting all the rows' fields in order.
    cursor: usize,
    editing: Option<TextField>,
    /// Whether a grave button has been pressed once.
    is_armed: bool,
    pub note: Option<Note>,
    scroll: Scroll,
}

impl<F: Dialog> DialogScreen<F> {
    pub fn new(dialog: F) -> DialogScreen<F> {
        let scroll = Scroll::default();
        DialogScreen {
            dialog,
            rows: Vec::new(),
            cursor: 0,
            editing: None,
            is_armed: false,
            note: None,
            scroll,
        }
    }

    /// Each field, with its row and its column.
    fn fields(&self) -> impl Iterator<Item = (usize, usize, &Field<F::Id>)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, row)| row.fields.iter().enumerate().map(move |(x, field)| (y, x, field)))
    }

    fn selected(&self) -> Option<(usize, usize, &Field<F::Id>)> {
        self.fields().nth(self.cursor)
    }

    pub fn is_selected(&self, id: F::Id) -> bool {
        self.selected().is_some_and(|(.., field)| field.id == id)
    }

    /// Asks the dialog for its rows again, and keeps the cursor on its field.
    pub fn refresh(&mut self, context: &Context) {
        let id = self.selected().map(|(.., field)| field.id);
        self.rows = self.dialog.rows(context);
        let same = self.fields().position(|(.., field)| Some(field.id) == id);
        if same.is_none() {
            (self.editing, self.is_armed) = (None, false);
        }
        self.cursor = same.unwrap_or(self.cursor.min(self.fields().count().saturating_sub(1)));
    }

    fn move_by_rows(&mut self, step: isize, wraps: bool) {
        let Some((y, x, _)) = self.selected() else { return };
        let rows: Vec<usize> =
            (0..self.rows.len()).filter(|&y| !self.rows[y].fields.is_empty()).collect();
        let (at, count) =
            (rows.partition_point(|&row| row < y) as isize + step, rows.len() as isize);
        let y = rows[if wraps { at.rem_euclid(count) } else { at.clamp(0, count - 1) } as usize];
        let x = x.min(self.rows[y].fields.len() - 1);
        let found = self.fields().position(|(row, column, _)| (row, column) == (y, x));
        self.cursor = found.unwrap_or(0);
    }

    fn conclude(&mut self, outcome: Result<Flow, Message>, context: &mut Context) -> Flow {
        self.note = match &outcome {
            Ok(Flow::Stay) => context.take_notices().map(|text| Tone::Title.of(text)),
            Ok(_) => None,
            Err(error) => Some(Tone::Warning.of(context.lang().say(error))),
        };
        if outcome.is_ok() {
            self.editing = None;
        }
        self.refresh(context);
        outcome.unwrap_or(Flow::Stay)
    }

    fn edit(&mut self, command: Command, context: &mut Context) -> Flow {
        let id = self.selected().map(|(.., field)| field.id);
        let (Some(field), Some(id)) = (&mut self.editing, id) else { return Flow::Stay };
        match command {
            Command::Back => (self.editing, self.note) = (None, None),
            Command::Accept | Command::Pick(_) | Command::PickPrevious(_) => {
                let outcome = self.dialog.change(id, Change::Text(field.text()), context);
                return self.conclude(outcome, context);
            }
            _ => field.update(command),
        }
        Flow::Stay
    }

    /// What a command does to the selected field, if it does more than move the cursor or begin
    /// typing.
    fn change_for(&mut self, command: Command, was_armed: bool, lang: Lang) -> Option<Change> {
        let (y, x, field) = self.selected()?;
        let is_last = x + 1 == self.rows[y].fields.len();
        match (command, &field.kind) {
            (
                Command::Left | Command::PickPrevious(_),
                Kind::Choice | Kind::Proposal | Kind::Number,
            ) => {
                return Some(Change::Cycle(-1));
            }
            (Command::Right, Kind::Choice | Kind::Proposal | Kind::Number) => {
                return Some(Change::Cycle(1));
            }
            (Command::Left, _) => self.cursor -= usize::from(x > 0),
            (Command::Right, _) => self.cursor += usize::from(!is_last),
            (Command::Type(digit @ '0'..='9'), Kind::Number) => {
                self.editing = Some(TextField::new(&digit.to_string()));
            }
            (Command::Accept | Command::Pick(_), kind) => match kind {
                Kind::Plain => {}
                Kind::Proposal if command == Command::Accept => return Some(Change::Press),
                Kind::Choice | Kind::Proposal => return Some(Change::Cycle(1)),
                Kind::Text(text) => self.editing = Some(TextField::new(text)),
                Kind::Number => self.editing = Some(TextField::new(&field.value)),
                Kind::Grave if !was_armed => {
                    let warning = format!("{} {}", field.help, say!(lang, "screen-confirm"));
                    (self.note, self.is_armed) = (Some(Tone::Warning.of(warning)), true);
                }
                Kind::Button | Kind::Grave => return Some(Change::Press),
            },
            _ => {}
        }
        None
    }
}

impl<F: Dialog> Screen for DialogScreen<F> {
    fn keys(&self) -> Vec<Binding> {
        if self.editing.is_some() {
            return TextField::keys("screen-key-done");
        }
        let Some((y, _, field)) = self.selected() else { return vec![Binding::BACK] };
        let mut keys = vec![Binding::up_down("screen-key-choose")];
        let (across, change) =
            (Binding::left_right("screen-key-field"), Binding::left_right("screen-key-change"));
        let is_one_of_several = self.rows[y].fields.len() > 1;
        match field.kind {
            Kind::Button | Kind::Grave => keys.push(Binding::accept("screen-key-open")),
            Kind::Plain => {}
            Kind::Choice => keys.push(change),
            Kind::Proposal => keys.extend([change, Binding::accept("screen-key-apply")]),
            Kind::Text(_) => keys.push(Binding::accept("screen-key-type")),
            Kind::Number => keys.extend([change, Binding::accept("screen-key-type")]),
        }
        let tabs = &[(KeyCode::Tab, Command::Next), (KeyCode::BackTab, Command::Previous)];
        let tab = Binding::new(tabs, "screen-key-field");
        let steps = matches!(field.kind, Kind::Choice | Kind::Proposal | Kind::Number);
        keys.extend(is_one_of_several.then_some(if steps { tab } else { across }));
        keys.extend(self.dialog.shortcuts().into_iter().map(|(binding, ..)| binding));
        keys.extend(self.dialog.can_close().then_some(Binding::BACK));
        keys.extend((!is_one_of_several || !steps).then_some(tab.in_help_only()));
        let enter_steps = steps && field.kind != Kind::Proposal;
        keys.extend(enter_steps.then_some(Binding::accept("screen-key-change").in_help_only()));
        keys.extend(
            [Binding::pages("screen-key-page"), Binding::ends("screen-key-ends")]
                .map(Binding::in_help_only),
        );
        keys
    }

    fn is_typing(&self) -> bool {
        self.editing.is_some()
    }

    fn enter(&mut self, context: &mut Context) {
        self.dialog.enter(context);
        _ = self.conclude(Ok(Flow::Stay), context);
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Flow {
        if self.editing.is_some() {
            return self.edit(command, context);
        }
        let (before, count) = (self.cursor, self.fields().count().max(1));
        let was_armed = std::mem::take(&mut self.is_armed);
        self.note = None;
        match command {
            Command::Back => return Flow::Close,
            Command::Up => self.move_by_rows(-1, true),
            Command::Down => self.move_by_rows(1, true),
            Command::PageUp => self.move_by_rows(-(PAGE as isize), false),
            Command::PageDown => self.move_by_rows(PAGE as isize, false),
            Command::First => self.cursor = 0,
            Command::Last => self.cursor = count - 1,
            Command::Next => self.cursor = (before + 1) % count,
            Command::Previous => self.cursor = (before + count - 1) % count,
            Command::Pick(index) | Command::PickPrevious(index) => {
                self.cursor = index.min(count - 1)
            }
            _ => {}
        }
        let shortcut = self.dialog.shortcuts().into_iter().find(|(_, bound, _)| *bound == command);
        let change = shortcut.map(|(.., id)| (id, Change::Press)).or_else(|| {
            let change =
                self.change_for(command, was_armed && self.cursor == before, context.lang())?;
            Some((self.selected()?.2.id, change))
        });
        let Some((id, change)) = change else { return Flow::Stay };
        let outcome = self.dialog.change(id, change, context);
        self.conclude(outcome, context)
    }

    fn hover(&mut self, command: Command) -> bool {
        match command {
            Command::Pick(index) if self.editing.is_none() && index != self.cursor => {
                (self.cursor, self.is_armed) = (index, false);
                true
            }
            _ => false,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Flow> {
        let outcome = self.dialog.finish(context)?;
        Some(self.conclude(outcome, context))
    }

    fn next_tick_in(&self, _: &Context) -> Option<Duration> {
        self.dialog.is_working().then_some(super::job::PATIENCE)
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Result<(), TooSmall> {
        let body = self.dialog.draw_head(surface, area)?;
        self.draw_body(surface, body);
        Ok(())
    }
}
