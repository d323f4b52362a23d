//! The Roman board: three rows of two words, with a tray for each player.

use cubilete_table::{Colour, PlayerView, Shape, say};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, cells};
use super::patch::{Heading, Patch};
use super::piece::{self, PieceSize};
use super::scene::{Highlight, Scene, Spot};
use super::{lettering, write_centred};
use crate::screen::keys::Command;
use crate::screen::surface::{Pen, Surface};
use crate::screen::theme::Ink;

const WORD: i32 = 6;
const ROWS: i32 = 3;
/// The rows of text in a player's tray, and in the motto's sense.
const TRAY: i32 = 2;
const SENSE: i32 = 2;
const SIDE: i32 = 2;

/// The size of a square, in columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roman {
    columns: i32,
    rows: i32,
}

impl Roman {
    /// Smallest first.
    pub fn scales() -> impl Iterator<Item = Roman> {
        let widths = [(4, 4..=6), (5, 4..=7), (6, 4..=8), (7, 6..=10), (9, 8..=11), (11, 9..=13)];
        let widths = widths.into_iter().chain([(15, 15..=18), (19, 16..=22)]);
        widths.flat_map(|(columns, rows)| rows.map(move |rows| Roman { columns, rows }))
    }

    /// The band between the two words of a row.
    const fn spine(self) -> i32 {
        (self.columns - 2) | 1
    }

    /// The rows between two rows of squares.
    const fn groove(self) -> i32 {
        (self.rows > 4) as i32
    }

    /// The slab's width and height in pixels, with its edge.
    const fn slab(self) -> (i32, i32) {
        (
            2 * (WORD * self.columns + SIDE) + self.spine(),
            2 * (ROWS * self.rows + (ROWS - 1) * self.groove() + 2),
        )
    }

    /// The whole board's width and height in pixels.
    pub const fn size(self) -> (i32, i32) {
        (self.slab().0, self.slab().1 + 2 * (2 * TRAY + SENSE))
    }

    fn square(self, row: usize, column: usize) -> Patch {
        let (row, column) = (row as i32, column as i32);
        let x = SIDE + column * self.columns + column / WORD * self.spine();
        Patch::new(
            x,
            2 * (TRAY + 1 + row * (self.rows + self.groove())),
            self.columns,
            2 * self.rows,
        )
    }

    pub fn draw(self, surface: &mut Surface, area: Rect, scene: Scene) {
        let Shape::Duodecim { rows, letters, .. } = &scene.board.shape else { return };
        let mut canvas = Canvas::new(area, surface.theme);
        let slab = Patch::new(0, 2 * TRAY, self.slab().0, self.slab().1);
        canvas.fill(slab.shrunk(0, 1), Ink::Stone);

        let mut squares: Vec<(u8, Patch, &str)> = Vec::new();
        for (row, (numbers, letters)) in rows.iter().zip(letters).enumerate() {
            for (column, (&number, letter)) in numbers.iter().zip(letters).enumerate() {
                let patch = self.square(row, column);
                let marble = Ink::Marble((row + column) % 2 == 1);
                let highlight = scene.highlight(Spot::Square(number));
                let highlight = highlight.filter(|highlight| *highlight != Highlight::Trail);
                let ground = match highlight {
                    Some(Highlight::Origin(_)) => Ink::Trail(false),
                    Some(Highlight::Target { is_selected: true, .. }) => Ink::OtherTarget,
                    _ => marble,
                };
                canvas.fill(patch, ground);
                if !surface.theme.has_colour() {
                    canvas.outline(patch);
                }
                squares.push((number, patch, letter));
            }
            let last = self.square(row, WORD as usize - 1);
            paint_rosette(&mut canvas, Patch { x: last.right(), width: self.spine(), ..last });
        }
        squares.sort_by_key(|(number, ..)| *number);
        let is_carved = self.columns > lettering::SIDE + 1
            && self.rows >= 7
            && surface.theme.is_fine()
            && squares.iter().all(|(.., letter)| lettering::has(letter));
        for (index, &(number, patch, letter)) in squares.iter().enumerate() {
            let next = squares.get(index + 1);
            let heading =
                next.map_or(Heading::Right, |(_, next, _)| Heading::from_to(patch, *next));
            let top = self.write_square(&mut canvas, patch, (number, heading), letter, is_carved);
            paint_stack(&mut canvas, Spot::Square(number), patch, top, scene);
            surface.on_click(cells(patch, area), Command::Touch(Spot::Square(number)));
        }
        canvas.show(surface, area);

        let below = slab.last_row() + 1;
        let band = |row, rows: i32| cells(Patch::new(0, 2 * row, slab.width, 2 * rows), area);
        for (player, row) in scene.view.players.iter().zip([0, below]) {
            write_tray(surface, band(row, TRAY), player, scene);
        }
        if let Some(sense) = &scene.board.sense {
            let sense = say!(surface.lang, "screen-quote", text = sense.clone());
            let room = band(below + TRAY, SENSE);
            let lines = surface.wrap(&sense, room.width);
            for (line, row) in lines.iter().rev().zip(room.rows().rev()) {
                surface.aligned(row, line, surface.theme.dim().italic(), Alignment::Center);
            }
        }
    }

    /// Writes a square's number, arrow and letter, and gives the first row that is left for pieces.
    fn write_square(
        self,
        canvas: &mut Canvas,
        patch: Patch,
        (number, heading): (u8, Heading),
        letter: &str,
        is_carved: bool,
    ) -> i32 {
        let (theme, top) = (canvas.theme, patch.first_row());
        let arrow = heading.arrow();
        let label = match heading {
            Heading::Left => format!("{arrow}{number}"),
            _ => format!("{number}{arrow}"),
        };
        write_centred(canvas, patch, top, &label, Style::new().fg(theme.ink(Ink::Print)));
        if is_carved {
            let zoom = if self.columns > 2 * lettering::SIDE + 2 { 2 } else { 1 };
            let side = zoom * lettering::SIDE;
            lettering::carve(canvas, letter, (patch.centred(side), patch.y + 2), zoom, Ink::Carved);
            top + 1 + (side + 2) / 2
        } else {
            let style = Style::new().fg(theme.ink(Ink::Carved)).bold();
            write_centred(canvas, patch, top + 1, letter, style);
            top + 2
        }
    }
}

/// The ornament that parts the words.
fn paint_rosette(canvas: &mut Canvas, room: Patch) {
    let theme = canvas.theme;
    if room.width >= 9 && theme.is_fine() {
        let disc = room.shrunk(0, (room.height - room.width) / 2);
        canvas.ellipse(disc, Ink::Marble(true));
        canvas.ellipse(disc.shrunk(1, 1), Ink::Stone);
        canvas.ellipse(disc.shrunk(room.width / 3 + 1, room.width / 3 + 1), Ink::Marble(true));
    } else {
        let style = Style::new().fg(theme.ink(Ink::Marble(false)));
        write_centred(canvas, room, room.middle_row(), "◊", style);
    }
}

/// A pile of pieces from the square's foot up, with its height in figures, and the number of a move
/// that lands on it.
fn paint_stack(canvas: &mut Canvas, spot: Spot, patch: Patch, top: i32, scene: Scene) {
    let theme = canvas.theme;
    let pieces = scene.pieces.on(spot);
    let badge = scene.highlight(spot).and_then(|highlight| highlight.badge(theme));
    let foot = patch.last_row();
    let x = patch.centred(PieceSize::TOKEN.width);
    let shown = (pieces.len() as i32).min((foot - top).max(1));
    for (row, &colour) in (foot + 1 - shown..=foot).zip(pieces.iter().rev()) {
        let [left, middle, right] = piece::token(colour, scene.chosen(spot).is_some(), theme);
        let flank = if patch.width > 6 { 1 + (patch.width - 7) / 4 } else { 0 };
        let body = " ".repeat(flank as usize);
        let text = format!("{body}{}{body}", middle.0);
        // The line under each piece keeps those of a tall pile apart.
        let face = if shown > 1 { middle.1.underlined() } else { middle.1 };
        canvas.write(x - flank, row, &left.0.to_string(), left.1);
        canvas.write(x - flank + 1, row, &text, face);
        canvas.write(x + flank + 2, row, &right.0.to_string(), right.1);
    }
    if pieces.len() > 1 && foot - shown >= top {
        let style = Style::new().fg(theme.ink(Ink::Rim)).bold();
        write_centred(canvas, patch, foot - shown, &format!("×{}", pieces.len()), style);
    }
    if let Some((badge, style)) = badge {
        let row = if pieces.is_empty() { foot } else { patch.first_row() };
        if !pieces.is_empty() {
            canvas.write(patch.x + 1, row, &" ".repeat(patch.width as usize - 1), Style::new());
        }
        write_centred(canvas, patch, row, &badge, style);
    }
}

/// A player's name and phase, and under them the pieces in reserve and borne off.
fn write_tray(surface: &mut Surface, area: Rect, player: &PlayerView, scene: Scene) {
    let (theme, colour) = (surface.theme, player.colour);
    let is_due = scene.view.player == Some(colour);
    let phase = player.phase.clone().unwrap_or_default();
    let title = Rect { height: 1, ..area };
    let mut pen = Pen::on(Rect { width: title.width - surface.width_of(&phase) - 1, ..title });
    pen.text(surface, if is_due { "►" } else { " " }, theme.accent());
    pen.token(surface, colour);
    pen.text(surface, &format!(" {}", player.label), theme.player(colour));
    let chips = player.chips.map(super::signed).unwrap_or_default();
    pen.text(surface, &format!(" {} {chips}", player.role), theme.dim());
    surface.aligned(title, &phase, theme.player(colour), Alignment::Right);

    let half = Rect { y: area.y + 1, height: 1, width: area.width / 2, ..area };
    write_heap(surface, half, "screen-reserve", Spot::Waiting(colour), colour, scene);
    let half = Rect { x: half.right() + 1, ..half };
    write_heap(surface, half, "screen-borne-off", Spot::Done(colour), colour, scene);
}

fn write_heap(
    surface: &mut Surface,
    area: Rect,
    title: &'static str,
    spot: Spot,
    colour: Colour,
    scene: Scene,
) {
    let theme = surface.theme;
    let count = scene.pieces.on(spot).len();
    let highlight = scene.highlight(spot);
    let style = if scene.chosen(spot).is_some() { theme.selected() } else { Style::new() };
    let mut pen = Pen::on(area);
    pen.text(surface, " ", Style::new());
    pen.text(surface, &say!(surface.lang, title, count = count), style);
    pen.text(surface, " ", Style::new());
    if let Some((badge, style)) = highlight.and_then(|highlight| highlight.badge(theme)) {
        pen.text(surface, &badge, style);
    }
    if usize::from(pen.room()) >= count * PieceSize::TOKEN.width as usize && area.width > 56 {
        (0..count).for_each(|_| pen.token(surface, colour));
    } else {
        let row = piece::mark(colour, theme).to_string().repeat(count.min(pen.room().into()));
        pen.text(surface, &row, piece::token(colour, false, theme)[1].1);
    }
    surface.on_click(area, Command::Touch(spot));
}
