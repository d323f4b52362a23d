//! Capitals of five pixels by five, for a large Roman board and the menu.

use cubilete_table::Colour;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::patch::Patch;
use crate::screen::surface::Surface;
use crate::screen::theme::Ink;

/// A capital's width and height.
pub const SIDE: i32 = 5;

const CAPITALS: [&str; SIDE as usize] = [
    " ###  ####   #### ####  ##### #####  #### #   #  ###    ### #   # #     #   # #   #  ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # #####",
    "#   # #   # #     #   # #     #     #     #   #   #      #  #  #  #     ## ## ##  # #   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     # ",
    "##### ####  #     #   # ####  ####  #  ## #####   #      #  ###   #     # # # # # # #   # ####  # # # ####   ###    #   #   #  # #  # # #   #     #     #  ",
    "#   # #   # #     #   # #     #     #   # #   #   #   #  #  #  #  #     #   # #  ## #   # #     #  #  #  #      #   #   #   #  # #  ## ##  # #    #    #   ",
    "#   # ####   #### ####  ##### #      ###  #   #  ###   ##   #   # ##### #   # #   #  ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   #####",
];

/// Whether there is a capital for this letter.
pub fn has(letter: &str) -> bool {
    capital(letter).is_some()
}

/// The letter without its accent, for which five pixels have no room. Other scripts are not spelled
/// out.
fn capital(letter: &str) -> Option<u8> {
    let is_latin = |letter: &char| matches!(letter, 'A'..='Z' | 'À'..='ɏ' | 'Ḁ'..='ỿ');
    let base = deunicode::deunicode_char(letter.parse().ok().filter(is_latin)?)?;
    if let [capital @ b'A'..=b'Z'] = base.as_bytes() { Some(*capital) } else { None }
}

/// Carves a Latin letter with its top left corner here, each of its pixels `zoom` wide and high.
pub fn carve(canvas: &mut Canvas, letter: &str, (x, y): (i32, i32), zoom: i32, ink: Ink) {
    let Some(letter) = capital(letter) else { return };
    let from = usize::from(letter - b'A') * (SIDE as usize + 1);
    for (row, line) in (0..).zip(CAPITALS) {
        for (column, _) in (0..SIDE).zip(line.bytes().skip(from)).filter(|(_, dot)| *dot == b'#') {
            canvas.fill(Patch::new(x + column * zoom, y + row * zoom, zoom, zoom), ink);
        }
    }
}

/// A word in large capitals.
#[derive(Clone, Copy)]
pub struct Banner<'a> {
    word: &'a str,
    zoom: i32,
}

impl<'a> Banner<'a> {
    /// The largest that fits in this many columns and rows.
    pub fn largest(word: &'a str, columns: u16, rows: u16) -> Option<Banner<'a>> {
        let fits = |it: &Banner| it.width() <= columns.into() && it.rows() <= rows;
        [2, 1].map(|zoom| Banner { word, zoom }).into_iter().find(fits)
    }

    fn width(self) -> i32 {
        self.word.len() as i32 * (SIDE + 2) * self.zoom
    }

    pub fn rows(self) -> u16 {
        (SIDE * self.zoom + 3) as u16 / 2
    }

    /// Draws it in the middle of an area, the letters taking these colours in turn.
    pub fn draw(self, surface: &mut Surface, area: Rect, colours: &[Colour]) {
        let mut canvas = Canvas::new(area, surface.theme);
        let left = (i32::from(area.width) - self.width()) / 2 + self.zoom;
        for ((index, letter), &colour) in (0..).zip(self.word.chars()).zip(colours.iter().cycle()) {
            let corner = (left + index * (SIDE + 2) * self.zoom, 0);
            carve(
                &mut canvas,
                &letter.to_uppercase().to_string(),
                corner,
                self.zoom,
                Ink::Piece(colour),
            );
        }
        canvas.show(surface, area);
    }
}
