//! What screens draw on. Text is measured and cut here, so that no name can break a layout.

use std::borrow::Cow;

use cubilete_table::{Colour, Lang, printable};
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::keys::Command;
use super::theme::Theme;
use super::{ascii, board};

/// One frame being drawn.
pub struct Surface<'a> {
    pub theme: Theme,
    pub lang: Lang,
    buffer: &'a mut Buffer,
    targets: Targets,
}

/// What a click means in each part of a frame. Later parts lie over earlier ones.
#[derive(Default)]
pub struct Targets(Vec<(Rect, Command)>);

impl Targets {
    #[cfg(test)]
    pub fn areas_of(&self, command: Command) -> impl Iterator<Item = Rect> {
        self.0.iter().filter(move |(_, bound)| *bound == command).map(|(area, _)| *area)
    }

    pub fn at(&self, position: Position) -> Option<Command> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|(_, command)| *command)
    }
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme, lang: Lang) -> Surface<'a> {
        Surface { theme, lang, buffer, targets: Targets::default() }
    }

    pub fn finish(self) -> Targets {
        self.targets
    }

    pub fn on_click(&mut self, area: Rect, command: Command) {
        self.targets.0.push((area, command));
    }

    /// Sets one cell to a sign that is one column wide.
    pub fn put(&mut self, position: Position, sign: char, style: Style) {
        let sign = if self.theme.ascii { ascii::letter(sign) } else { sign };
        if let Some(cell) = self.buffer.cell_mut(position) {
            cell.reset();
            cell.set_char(sign).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, sign: char, style: Style) {
        area.positions().for_each(|position| self.put(position, sign, style));
    }

    fn shown<'t>(&self, text: &'t str) -> Cow<'t, str> {
        match (text.contains(char::is_control), self.theme.ascii) {
            (true, _) => self.shown(&printable(text)).into_owned().into(),
            (false, true) => ascii::text(text),
            (false, false) => text.into(),
        }
    }

    pub fn width_of(&self, text: &str) -> u16 {
        self.shown(text).width().try_into().unwrap_or(u16::MAX)
    }

    /// Writes on the area's first row, with an ellipsis if the text is too long, and gives the
    /// cells that it took.
    pub fn aligned(&mut self, area: Rect, text: &str, style: Style, alignment: Alignment) -> Rect {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return Rect { width: 0, ..area };
        }
        let width = self.width_of(text);
        let spare = area.width.saturating_sub(width);
        let x = area.x
            + match alignment {
                Alignment::Left => 0,
                Alignment::Center => spare / 2,
                Alignment::Right => spare,
            };
        let is_cut = width > area.width;
        let room = area.right() - x - u16::from(is_cut);
        let (end, _) = self.buffer.set_stringn(x, area.y, self.shown(text), room.into(), style);
        if is_cut {
            self.put(Position::new(end, area.y), '…', style);
        }
        Rect::new(x, area.y, end - x + u16::from(is_cut), 1)
    }

    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.aligned(area, text, style, Alignment::Left)
    }

    pub fn line(&mut self, area: Rect, line: &Line) {
        let mut pen = Pen::on(area);
        for span in &line.spans {
            pen.text(self, &span.content, line.style.patch(span.style));
        }
    }

    /// Breaks text into lines of this width at most.
    pub fn wrap(&self, text: &str, width: u16) -> Vec<String> {
        // French sets some signs apart by a space, at which no line may break.
        const TIE: &str = "\u{a0}";
        let mut text = self.shown(text).into_owned();
        for sign in [":", ";", "!", "?", "»", "%"] {
            text = text.replace(&format!(" {sign}"), &format!("{TIE}{sign}"));
        }
        let lines = textwrap::wrap(&text, usize::from(width.max(1)));
        lines.into_iter().map(|line| line.replace(TIE, " ")).collect()
    }

    /// Wraps text after a lead, under which later lines are indented.
    pub fn hanging(
        &self,
        lead: Vec<Span<'static>>,
        text: &str,
        style: Style,
        width: u16,
    ) -> Vec<Line<'static>> {
        let indent: u16 = lead.iter().map(|span| self.width_of(&span.content)).sum();
        let mut lead = Some(lead);
        let line = |text: String| {
            let mut spans = lead.take().unwrap_or_else(|| vec![" ".repeat(indent.into()).into()]);
            spans.push(Span::styled(text, style));
            Line::from(spans)
        };
        self.wrap(text, width.saturating_sub(indent)).into_iter().map(line).collect()
    }

    /// Writes a paragraph at the top of an area, and takes its rows from the area.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in self.wrap(text, area.width) {
            self.text(take_rows(area, 1), &line, style);
        }
    }

    /// Writes a heading with a rule after it, and takes its row from the area.
    pub fn heading(&mut self, area: &mut Rect, title: &str) {
        let row = take_rows(area, 1);
        self.fill(row, '─', self.theme.dim());
        self.text(row, &format!("{title} "), self.theme.accent().not_dim());
    }

    /// A piece of this colour, to stand in a line of text.
    pub fn token(&self, colour: Colour) -> Vec<Span<'static>> {
        let mut cells = board::token(colour, false, self.theme);
        if cells[0].0 != '(' {
            (cells[0].1.bg, cells[2].1.bg) = (None, None);
        }
        cells.map(|(sign, style)| Span::styled(sign.to_string(), style)).to_vec()
    }
}

/// Cuts rows from the top of an area: as many as are left, up to this number.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

/// Cuts rows from the foot of an area.
pub fn take_last_rows(area: &mut Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    area.height -= rows;
    Rect { y: area.bottom(), height: rows, ..*area }
}

/// The middle of an area, this wide at most.
pub fn column(area: Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}

/// Writes one thing after another along a row.
pub struct Pen(Rect);

impl Pen {
    pub fn on(area: Rect) -> Pen {
        Pen(area)
    }

    pub fn room(&self) -> u16 {
        self.0.width
    }

    /// Takes this many columns, or as many as are left.
    pub fn take(&mut self, columns: u16) -> Rect {
        let taken = Rect { width: columns.min(self.0.width), ..self.0 };
        (self.0.x, self.0.width) = (taken.right(), self.0.width - taken.width);
        taken
    }

    pub fn text(&mut self, surface: &mut Surface, text: &str, style: Style) -> Rect {
        let written = surface.text(self.0, text, style);
        self.take(written.width)
    }

    pub fn token(&mut self, surface: &mut Surface, colour: Colour) {
        for span in surface.token(colour) {
            self.text(surface, &span.content, span.style);
        }
    }
}
