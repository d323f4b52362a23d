//! The dice, with their pips.

use cubilete_table::Colour;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::screen::surface::Surface;
use crate::screen::theme::Ink;

pub const WIDTH: u16 = 7;
pub const HEIGHT: u16 = 3;

/// The rows of each face. Face 0 is a die that is still in the cup.
const PIPS: [[&str; HEIGHT as usize]; 7] = [
    ["     ", "  ?  ", "     "],
    ["     ", "  ●  ", "     "],
    ["    ●", "     ", "●    "],
    ["    ●", "  ●  ", "●    "],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

/// Draws a die in its roller's colour, paler once it is spent.
pub fn draw(surface: &mut Surface, area: Rect, face: u8, roller: Colour, is_spent: bool) {
    let theme = surface.theme;
    let (pip, body) = if is_spent {
        (Ink::Faint, Ink::Pale(roller))
    } else {
        (Ink::Mark(roller), Ink::Piece(roller))
    };
    let (mut inside, mut edge) = (theme.on(pip, body), Style::new().fg(theme.ink(body)));
    if !theme.has_colour() {
        inside = if is_spent { inside.dim() } else { inside.reversed() };
    }
    let sides = if theme.has_colour() || !is_spent { ['▐', '▌'] } else { ['│', '│'] };
    let sides = if theme.ascii && theme.has_colour() { [' ', ' '] } else { sides };
    if is_spent && !theme.has_colour() {
        edge = edge.dim();
    }
    for (pips, row) in PIPS[usize::from(face) % PIPS.len()].iter().zip(area.rows()) {
        let pips = pips.chars().map(|pip| (pip, inside));
        let cells = [(sides[0], edge)].into_iter().chain(pips).chain([(sides[1], edge)]);
        for (x, (sign, style)) in (row.x..row.right()).zip(cells) {
            surface.put(Position::new(x, row.y), sign, style);
        }
    }
}
