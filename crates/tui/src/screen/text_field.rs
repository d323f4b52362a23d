//! One line of text being typed.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::keys::{Binding, Command};
use super::surface::{Pen, Surface};

/// Longer than any name, link or line of chat.
const MOST_CHARACTERS: usize = 500;

/// The text on each side of the cursor.
#[derive(Default)]
pub struct TextField {
    before: String,
    after: String,
}

impl TextField {
    pub fn new(text: &str) -> TextField {
        TextField { before: text.to_owned(), after: String::new() }
    }

    pub fn keys(accept: &'static str) -> Vec<Binding> {
        vec![
            Binding::enter(accept),
            Binding::BACK.labelled("screen-key-cancel"),
            Binding::ERASE,
            Binding::new(&[(KeyCode::Delete, Command::TakeBack)], "screen-key-clear"),
            Binding::left_right("screen-key-cursor"),
            Binding::ends("screen-key-ends"),
        ]
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn update(&mut self, command: Command) {
        match command {
            Command::Type(letter)
                if !letter.is_control() && self.text().chars().count() < MOST_CHARACTERS =>
            {
                self.before.push(letter);
            }
            Command::Erase => _ = self.before.pop(),
            Command::TakeBack => *self = TextField::default(),
            Command::Left => self.before.pop().into_iter().for_each(|it| self.after.insert(0, it)),
            Command::Right if !self.after.is_empty() => self.before.push(self.after.remove(0)),
            Command::First => *self = TextField { before: String::new(), after: self.text() },
            Command::Last => *self = TextField::new(&self.text()),
            _ => {}
        }
    }

    /// Shows as much as fits, round the cursor.
    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let style = Style::new().underlined();
        surface.fill(area, ' ', style);
        let mut tails = self.before.char_indices().map(|(index, _)| &self.before[index..]);
        let before = tails.find(|tail| surface.width_of(tail) + 1 < area.width).unwrap_or_default();
        let mut after = self.after.chars();
        let mut pen = Pen::on(area);
        pen.text(surface, before, style);
        pen.text(surface, &after.next().unwrap_or(' ').to_string(), style.reversed());
        pen.text(surface, after.as_str(), style);
    }
}
