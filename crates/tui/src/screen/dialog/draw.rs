//! Draws a dialog's rows, and under them the help for the selected field.

use cubilete_table::say;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;

use super::{Dialog, DialogScreen, Field, Kind, Row};
use crate::screen::keys::Command;
use crate::screen::stage::Tone;
use crate::screen::surface::{Pen, Surface, take_last_rows, take_rows};

/// The rows kept for the help, so that the list does not jump with its length.
const HELP_ROWS: u16 = 2;
/// What a field takes besides its value: a space and a bracket or an arrow on each side.
const TRIM: u16 = 4;
/// What a label takes besides its text: a piece and the spaces round it.
const LABEL_TRIM: u16 = 6;
/// A label is not cut below this to make room for fields.
const SHORT_LABEL: u16 = 14;

impl<Id> Row<Id> {
    /// Whether it is a line of a table, whose fields stand in columns.
    fn is_tabular(&self) -> bool {
        self.fields.len() > 1 || self.colour.is_some()
    }
}

impl<F: Dialog> DialogScreen<F> {
    pub(super) fn draw_body(&self, surface: &mut Surface, mut body: Rect) {
        let help = self.selected().map(|(.., field)| field.help.clone()).unwrap_or_default();
        let working =
            self.dialog.is_working().then(|| Tone::Title.of(say!(surface.lang, "screen-working")));
        let note = working.or(self.note.clone()).unwrap_or(Tone::Plain.of(help));

        // A heading has an empty line before it, where there is room.
        let is_airy = body.height > 14;
        let mut lines: Vec<Option<usize>> = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            lines.extend((is_airy && index > 0 && row.fields.is_empty()).then_some(None));
            lines.push(Some(index));
        }
        let note_rows = (surface.wrap(&note.text, body.width).len() as u16).max(HELP_ROWS);
        let note_rows = 1 + note_rows.min(body.height / 2);
        body.height = body.height.min((lines.len() as u16).saturating_add(note_rows));
        let mut foot = take_last_rows(&mut body, note_rows);
        surface.fill(take_rows(&mut foot, 1), '─', surface.theme.dim());
        note.draw(surface, &mut foot);

        if let Some((y, ..)) = self.selected() {
            let at = lines.iter().position(|line| *line == Some(y)).unwrap_or(0);
            let is_under_heading = y > 0 && self.rows[y - 1].fields.is_empty() && body.height > 1;
            self.scroll.reveal(at - usize::from(is_under_heading)..at + 1, body);
        }
        let is_paired = |row: &&Row<F::Id>| !row.is_tabular() && !row.fields.is_empty();
        let widest =
            self.rows.iter().filter(is_paired).map(|row| surface.width_of(&row.label)).max();
        let labels = (widest.unwrap_or(0) + 3).min(body.width * 3 / 5);
        for (line, area) in self.scroll.rows(surface, body, lines.len()) {
            if let Some(y) = lines[line] {
                self.draw_row(surface, area, y, labels);
            }
        }
    }

    /// The width of the longest label of the tabular rows, and of each of their columns.
    fn columns(&self, surface: &Surface, width: u16) -> (u16, Vec<u16>) {
        let (mut longest, mut widths) = (0, Vec::new());
        for row in self.rows.iter().filter(|row| row.is_tabular()) {
            longest = longest.max(surface.width_of(&row.label).saturating_add(LABEL_TRIM));
            widths.resize(widths.len().max(row.fields.len()), 0);
            for (column, field) in widths.iter_mut().zip(&row.fields) {
                *column = surface
                    .width_of(&field.value)
                    .saturating_add(TRIM)
                    .min(width * 2 / 5)
                    .max(*column);
            }
        }
        (longest, widths)
    }

    fn draw_row(&self, surface: &mut Surface, mut area: Rect, y: usize, labels: u16) {
        let row = &self.rows[y];
        if row.fields.is_empty() {
            return surface.heading(&mut area, &row.label);
        }
        let first: usize = self.rows[..y].iter().map(|row| row.fields.len()).sum();
        let has_cursor = (first..first + row.fields.len()).contains(&self.cursor);
        surface.on_click(area, Command::Pick(first));
        let mut pen = Pen::on(area);
        pen.text(surface, if has_cursor { "►" } else { " " }, surface.theme.accent());

        let (label, widths) = if row.is_tabular() {
            let (longest, widths) = self.columns(surface, area.width);
            (
                pen.room()
                    .saturating_sub(widths.iter().sum())
                    .max(longest.min(SHORT_LABEL))
                    .min(labels.max(longest)),
                widths,
            )
        } else {
            (if row.label.is_empty() { 0 } else { labels }, vec![u16::MAX])
        };
        let mut words = Pen::on(pen.take(label));
        words.take(1);
        if let Some(colour) = row.colour {
            words.token(surface, colour);
            words.take(1);
        }
        words.text(
            surface,
            &row.label,
            if has_cursor { Style::new().bold() } else { Style::new() },
        );
        // In a narrow window the first fields make way for the selected one.
        let selected = if has_cursor { self.cursor - first } else { 0 };
        let fits = |from: &usize| widths[*from..=selected].iter().sum::<u16>() <= pen.room();
        let hidden = (0..selected).find(fits).unwrap_or(selected);
        for ((index, field), width) in (first..).zip(&row.fields).zip(widths).skip(hidden) {
            self.draw_field(surface, pen.take(width), index, field, row.label.is_empty());
        }
    }

    fn draw_field(
        &self,
        surface: &mut Surface,
        area: Rect,
        index: usize,
        field: &Field<F::Id>,
        is_alone: bool,
    ) {
        let theme = surface.theme;
        let is_selected = index == self.cursor;
        surface.on_click(area, Command::Pick(index));
        if let Some(editing) = self.editing.as_ref().filter(|_| is_selected) {
            return editing.draw(surface, area);
        }
        let (left, right) = match field.kind {
            Kind::Choice | Kind::Proposal | Kind::Number if is_selected => ("◄ ", " ►"),
            Kind::Button | Kind::Grave if is_alone => (" ", " "),
            Kind::Button | Kind::Grave => (" [", "] "),
            _ => ("  ", "  "),
        };
        let style = match &field.kind {
            _ if is_selected => theme.selected(),
            _ if field.is_changed => theme.accent(),
            Kind::Text(text) if text.is_empty() => theme.dim(),
            _ => Style::new(),
        };
        let mut pen = Pen::on(area);
        let arrow = pen.text(surface, left, style);
        let room = pen.room().saturating_sub(surface.width_of(right));
        let value = format!("{}{}", field.value, if field.is_changed { " *" } else { "" });
        let width = surface.width_of(&value).min(room);
        surface.aligned(pen.take(width), &value, style, Alignment::Left);
        pen.text(surface, right, style);
        if left.starts_with('◄') {
            surface.on_click(arrow, Command::PickPrevious(index));
        }
    }
}
