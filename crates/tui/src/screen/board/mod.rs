//! The boards: which scale fits a window, and how each is drawn.

mod canvas;
mod cross;
mod lettering;
mod parchis;
mod patch;
mod piece;
mod plan;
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
    form: Form,
    arms: usize,
    theme: Theme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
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
        let forms: Vec<Form> = match arms {
            0 => Roman::scales().map(Form::Roman).collect(),
            4 => {
                let scales = if is_fine { Cross::FINE } else { Cross::COARSE };
                scales.iter().copied().map(Form::Cross).collect()
            }
            _ => {
                let stars = Star::scales(arms, is_fine).map(Form::Star);
                Strip::ALL.into_iter().map(Form::Strip).chain(stars).collect()
            }
        };
        forms.into_iter().map(|form| Scale { form, arms, theme }).collect()
    }

    /// The columns and rows that it takes.
    pub fn size(self) -> Size {
        let (width, height) = match self.form {
            Form::Cross(cross) => cross.size(),
            Form::Star(star) => star.size(self.arms),
            Form::Strip(strip) => strip.size(self.arms),
            Form::Roman(roman) => roman.size(),
        };
        // Lines need a last column for the right edge.
        let edge = !self.theme.has_colour() && matches!(self.form, Form::Cross(_) | Form::Star(_));
        Size::new((width + i32::from(edge)) as u16, (height / 2) as u16)
    }

    fn plan(self) -> Result<plan::Plan, Roman> {
        match self.form {
            Form::Cross(cross) => Ok(cross.plan(self.theme.is_fine())),
            Form::Star(star) => Ok(star.plan(self.arms, self.theme.is_fine())),
            Form::Strip(strip) => Ok(strip.plan(self.arms)),
            Form::Roman(roman) => Err(roman),
        }
    }

    /// Draws the scene in an area of this scale's size.
    pub fn draw(self, surface: &mut Surface, area: Rect, scene: Scene) {
        match self.plan() {
            Ok(plan) => parchis::draw(surface, area, &plan, scene),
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
