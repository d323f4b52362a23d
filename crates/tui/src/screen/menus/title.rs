//! The head of the main menu.

use cubilete_table::{Colour, say};
use ratatui::layout::{Alignment, Rect};

use crate::screen::TooSmall;
use crate::screen::board::Banner;
use crate::screen::surface::{Surface, column, take_rows};

const WIDTH: u16 = 56;
/// The rows that the menu's items and their help take.
const MENU: u16 = 13;

/// Draws the name, in large letters where they fit, and gives the area for the items.
pub fn draw(surface: &mut Surface, area: Rect, name: &str) -> Result<Rect, TooSmall> {
    TooSmall::unless_text_fits(area)?;
    let banner = Banner::largest(name, area.width, area.height.saturating_sub(MENU + 4));
    let banner = banner.filter(|_| surface.theme.has_colour() && !surface.theme.ascii);
    let height = banner.map_or(1, |banner| banner.rows()) + 3 + MENU;
    let mut body = area;
    take_rows(&mut body, area.height.saturating_sub(height) / 2);
    match banner {
        Some(banner) => {
            banner.draw(surface, take_rows(&mut body, banner.rows()), &Colour::ALL[..4])
        }
        None => {
            let spaced: String = name.to_uppercase().chars().flat_map(|it| [it, ' ']).collect();
            surface.aligned(
                take_rows(&mut body, 1),
                spaced.trim(),
                surface.theme.accent(),
                Alignment::Center,
            );
        }
    }
    if area.height >= height {
        let motto = say!(surface.lang, "screen-motto");
        let motto = if banner.is_some() { format!("{name} · {motto}") } else { motto };
        take_rows(&mut body, u16::from(banner.is_none()));
        surface.aligned(take_rows(&mut body, 1), &motto, surface.theme.dim(), Alignment::Center);
        take_rows(&mut body, 1);
    }
    Ok(column(body, WIDTH.min(area.width - 2)))
}
