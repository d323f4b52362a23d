//! Pieces, at every size. Each bears its colour's mark, so that none is told by colour alone.

use cubilete_table::{Colour, Mark};
use ratatui::style::Style;

use super::canvas::Canvas;
use super::patch::Patch;
use crate::screen::theme::{Ink, Theme};

/// A colour's mark in one column.
pub fn mark(colour: Colour, theme: Theme) -> char {
    let (fine, ascii) = match colour.mark() {
        Mark::TwoLines => ('=', '='),
        Mark::OneDot => ('•', '.'),
        Mark::OneLine => ('−', '-'),
        Mark::TwoDots => (':', ':'),
        Mark::Cross => ('×', 'x'),
        Mark::Ring => ('o', 'o'),
        Mark::Triangle => ('▲', '^'),
        Mark::Square => ('■', '#'),
    };
    if theme.ascii { ascii } else { fine }
}

/// The mark for a disc, which must be an odd or an even number of columns wide to be centred.
fn broad_mark(colour: Colour, width: i32) -> &'static str {
    let (even, odd, large) = match colour.mark() {
        Mark::TwoLines => ("══", "═", "═══"),
        Mark::OneDot => ("●", "●", "●"),
        Mark::OneLine => ("━━", "━", "━━━"),
        Mark::TwoDots => ("••", "• •", "• •"),
        Mark::Cross => ("><", "×", "╳"),
        Mark::Ring => ("()", "○", "○"),
        Mark::Triangle => ("/\\", "▲", "▲"),
        Mark::Square => ("[]", "■", "■"),
    };
    match width {
        ..=4 => even,
        5 => odd,
        _ => large,
    }
}

/// The three cells of a piece that is one row high.
pub fn token(colour: Colour, is_chosen: bool, theme: Theme) -> [(char, Style); 3] {
    let face = theme.on(Ink::Mark(colour), Ink::Piece(colour)).bold();
    let face = if theme.has_colour() { face } else { face.reversed() };
    let middle = (mark(colour, theme), face);
    if theme.ascii || !theme.has_colour() {
        let (left, right) = if is_chosen { ('>', '<') } else { ('(', ')') };
        return [(left, face), middle, (right, face)];
    }
    let side = theme.on(Ink::Piece(colour), if is_chosen { Ink::Target } else { Ink::Rim });
    [('▐', side), middle, ('▌', side)]
}

/// How large pieces are, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceSize {
    pub width: i32,
    pub height: i32,
}

impl PieceSize {
    /// One row high: the size that every terminal can draw.
    pub const TOKEN: PieceSize = PieceSize { width: 3, height: 2 };

    /// The largest that suits squares whose short sides are these.
    pub fn within(width: i32, height: i32, is_fine: bool) -> PieceSize {
        let width = if width > 5 { (width - 1) | 1 } else { width };
        let height = (height & !1).max(4).min(width + 1) & !1;
        if is_fine && width > 3 { PieceSize { width, height } } else { PieceSize::TOKEN }
    }

    /// Where a piece lies whose mark is on this row.
    pub const fn at(self, x: i32, row: i32) -> Patch {
        Patch::new(x, 2 * row + 1 - self.height / 2, self.width, self.height)
    }

    /// Where one or two pieces stand on a square, if possible clear of its number.
    pub fn places(self, square: Patch, count: usize, number: Patch) -> Vec<Patch> {
        let (x, row) = (square.centred(self.width), square.middle_row());
        let inset = (self.height - 2) / 4;
        let (top, bottom) = (square.first_row() + inset, square.last_row() - inset);
        let pair = if square.width >= 2 * self.width {
            let gap = (square.width - 2 * self.width).min(1);
            let left = square.centred(2 * self.width + gap);
            [self.at(left, row), self.at(left + self.width + gap, row)]
        } else if top < bottom {
            [self.at(x, top), self.at(x, bottom)]
        } else if square.width < self.width + 2 && self != PieceSize::TOKEN && count > 1 {
            return PieceSize::TOKEN.places(square, count, number);
        } else {
            // They overlap, like two pieces on one square of a small board.
            let overhang = i32::from(square.width < 4);
            [self.at(square.x, row), self.at(square.right() - self.width + overhang, row)]
        };
        if count > 1 {
            return pair.to_vec();
        }
        let centre = self.at(x, row);
        let number = number.shrunk(-i32::from(square.width > 8), 0);
        let is_clear = |place: &Patch| !place.overlaps(number) && place.right() <= square.right();
        vec![[centre, pair[1]].into_iter().find(is_clear).unwrap_or(centre)]
    }
}

/// Draws pieces on their places. The marks come last, so that overlapping pieces hide none.
pub fn draw(canvas: &mut Canvas, pieces: &[(Patch, Colour)], chosen: Option<Colour>) {
    let theme = canvas.theme;
    let mut last: Option<(Patch, Colour)> = None;
    for &(place, colour) in pieces {
        let row = place.middle_row();
        if place.height > 2 {
            draw_disc(canvas, place, Ink::Piece(colour), Ink::Edge(colour));
        } else {
            let cells = token(colour, chosen == Some(colour), theme);
            for (x, (letter, style)) in (place.x..).zip(cells) {
                canvas.write(x, row, letter.encode_utf8(&mut [0; 4]), style);
            }
            if let Some((_, left)) =
                last.filter(|(left, _)| left.y == place.y && left.right() == place.x + 1)
            {
                let (seam, style) = match (cells[0].0, left == colour) {
                    ('▐', false) => ("▌", theme.on(Ink::Piece(left), Ink::Piece(colour))),
                    ('▐', true) => ("┃", theme.on(Ink::Rim, Ink::Piece(colour))),
                    _ => ("|", cells[0].1),
                };
                canvas.write(place.x, row, seam, style);
            }
        }
        last = Some((place, colour));
    }
    for &(place, colour) in pieces {
        let (text, style) = if place.height > 2 {
            let face = theme.on(Ink::Mark(colour), Ink::Piece(colour)).bold();
            (broad_mark(colour, place.width).to_owned(), face)
        } else {
            let (letter, face) = token(colour, false, theme)[1];
            (letter.to_string(), face)
        };
        let x = place.x + (place.width - text.chars().count() as i32) / 2;
        canvas.write(x, place.middle_row(), &text, style);
    }
}

/// A disc with a darker rim. The smallest are cut by hand, since smoothing would blur them.
pub fn draw_disc(canvas: &mut Canvas, place: Patch, face: Ink, rim: Ink) {
    if place.height > 4 {
        canvas.ellipse(place, rim);
        canvas.ellipse(place.shrunk(1, 1), face);
    } else {
        canvas.tint(place, rim, if place.width > 4 { 0.22 } else { 0.4 });
        canvas.fill(place.shrunk(1, 0), rim);
        canvas.fill(place.shrunk(0, 1), rim);
        canvas.fill(place.shrunk(1, 1), face);
    }
}
