//! Lines that do not all fit, and the bar beside them.

use std::cell::Cell;

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::keys::{Binding, Command};
use super::surface::Surface;

/// How far some lines are scrolled. Only drawing knows how many there are, so it is drawing that
/// keeps this in range.
#[derive(Default)]
pub struct Scroll {
    first: Cell<usize>,
    rows: Cell<usize>,
}

impl Scroll {
    /// The columns that the scroll bar takes.
    pub const MARGIN: u16 = 2;
    pub const KEYS: [Binding; 3] = [
        Binding::up_down("screen-key-scroll"),
        Binding::pages("screen-key-page"),
        Binding::ends("screen-key-ends"),
    ];

    pub fn update(&mut self, command: Command) {
        let (first, page) = (self.first.get(), self.rows.get().saturating_sub(1).max(1));
        self.first.set(match command {
            Command::Up => first.saturating_sub(1),
            Command::Down => first.saturating_add(1),
            Command::PageUp => first.saturating_sub(page),
            Command::PageDown => first.saturating_add(page),
            Command::First => 0,
            Command::Last => usize::MAX,
            _ => first,
        });
    }

    /// Scrolls no more than it takes to show these lines, the first above all.
    pub fn reveal(&self, lines: std::ops::Range<usize>, area: Rect) {
        let least = lines.end.saturating_sub(area.height.into());
        self.first.set(self.first.get().max(least).min(lines.start));
    }

    /// Draws the scroll bar, if one is needed, and gives each line that is in sight with its row.
    pub fn rows(&self, surface: &mut Surface, area: Rect, count: usize) -> Vec<(usize, Rect)> {
        let rows = usize::from(area.height);
        let first = self.first.get().min(count.saturating_sub(rows));
        self.first.set(first);
        self.rows.set(rows);
        if count > rows {
            let length = (rows * rows / count).max(1);
            let top = (first * (rows.saturating_sub(length))).div_ceil(count - rows);
            for (index, y) in (area.y..area.bottom()).enumerate() {
                let at = Position::new(area.right() - 1, y);
                let is_thumb = (top..top + length).contains(&index);
                surface.put(at, if is_thumb { '█' } else { '│' }, surface.theme.dim());
                let turn = if index < top { Command::PageUp } else { Command::PageDown };
                surface.on_click(Rect::new(at.x, at.y, 1, 1), turn);
            }
        }
        let text = Rect { width: area.width.saturating_sub(Self::MARGIN), ..area };
        (first..count).zip(text.rows()).collect()
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect, lines: &[Line]) {
        for (index, row) in self.rows(surface, area, lines.len()) {
            surface.line(row, &lines[index]);
        }
    }
}
