//! The boards: which scale fits a window, and how each is drawn.

mod canvas;
mod cross;
mod geometry;
mod lettering;
mod parchis;
mod patch;
mod piece;
mod roman;
mod scene;
mod star;
mod strip;
#[cfg(test)]
mod tests;

use cubilete_table::Shape;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use self::canvas::Canvas;
use self::cross::Cross;
pub use self::lettering::Banner;
use self::patch::Patch;
pub use self::piece::{mark, token};
use self::roman::Roman;
use self::scene::Highlight;
pub use self::scene::{Board, Pieces, Scene, Spot};
use self::star::Star;
use self::strip::Strip;
use super::surface::Surface;
use super::theme::{Ink, Theme};

/// One way to draw a board, at one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    arrangement: Arrangement,
    arms: usize,
    theme: Theme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrangement {
    Cross(Cross),
    Star(Star),
    Strip(Strip),
    Roman(Roman),
}

impl Scale {
    /// Every way to draw this board, from the humblest to the handsomest.
    pub fn all(shape: &Shape, theme: Theme) -> Vec<Scale> {
        let is_fine = theme.is_fine();
        let arms = if let Shape::Parchis { arms, .. } = shape { arms.len() } else { 0 };
        let arrangements: Vec<Arrangement> = match arms {
            0 => Roman::scales().map(Arrangement::Roman).collect(),
            4 => {
                let scales = if is_fine { Cross::FINE } else { Cross::COARSE };
                scales.iter().copied().map(Arrangement::Cross).collect()
            }
            _ => {
                let stars = Star::scales(arms, is_fine).map(Arrangement::Star);
                Strip::ALL.into_iter().map(Arrangement::Strip).chain(stars).collect()
            }
        };
        arrangements.into_iter().map(|arrangement| Scale { arrangement, arms, theme }).collect()
    }

    /// The columns and rows that it takes.
    pub fn size(self) -> Size {
        let (width, height) = match self.arrangement {
            Arrangement::Cross(cross) => cross.size(),
            Arrangement::Star(star) => star.size(self.arms),
            Arrangement::Strip(strip) => strip.size(self.arms),
            Arrangement::Roman(roman) => roman.size(),
        };
        // Lines need a last column for the right edge.
        let edge = !self.theme.has_colour()
            && matches!(self.arrangement, Arrangement::Cross(_) | Arrangement::Star(_));
        Size::new((width + i32::from(edge)) as u16, (height / 2) as u16)
    }

    fn geometry(self) -> Result<geometry::Geometry, Roman> {
        match self.arrangement {
            Arrangement::Cross(cross) => Ok(cross.geometry(self.theme.is_fine())),
            Arrangement::Star(star) => Ok(star.geometry(self.arms, self.theme.is_fine())),
            Arrangement::Strip(strip) => Ok(strip.geometry(self.arms)),
            Arrangement::Roman(roman) => Err(roman),
        }
    }

    /// Draws the scene in an area of this scale's size.
    pub fn draw(self, surface: &mut Surface, area: Rect, scene: Scene) {
        match self.geometry() {
            Ok(geometry) => parchis::draw(surface, area, &geometry, scene),
            Err(roman) => roman.draw(surface, area, scene),
        }
    }
}

impl Highlight {
    /// The colour that the spot takes.
    fn ground(self) -> Ink {
        match self {
            Highlight::Target { is_selected: true, .. } => Ink::Target,
            Highlight::Target { .. } | Highlight::Origin(_) => Ink::OtherTarget,
            Highlight::Trail => Ink::Trail(false),
        }
    }

    /// The number of the move that lands here, to write on the spot.
    fn badge(self, theme: Theme) -> Option<(String, Style)> {
        let Highlight::Target { number, is_selected } = self else { return None };
        let ink = if is_selected { Ink::OnTarget } else { Ink::Rim };
        let style = theme.on(ink, self.ground()).bold();
        let style = if is_selected && !theme.has_colour() { style.reversed() } else { style };
        Some((format!("[{number}]"), style))
    }
}

/// A balance of chips.
pub fn signed(chips: i64) -> String {
    if chips == 0 { chips.to_string() } else { format!("{chips:+}") }
}

/// Writes in the middle of a row of a patch.
fn write_centred(canvas: &mut Canvas, patch: Patch, row: i32, text: &str, style: Style) {
    canvas.write(patch.centred(text.chars().count() as i32), row, text, style);
}
