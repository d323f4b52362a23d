//! A picture of half-block pixels, with letters over it.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::patch::{Patch, Point};
use crate::screen::surface::Surface;
use crate::screen::theme::{Ink, Theme, blend};

/// Samples along each side of a pixel, to smooth slanted and round edges.
const SAMPLES: i32 = 3;

/// A picture being painted. Whatever falls outside it is dropped.
pub struct Canvas {
    pub theme: Theme,
    width: i32,
    rows: i32,
    pixels: Vec<Color>,
    letters: Vec<Option<(char, Style)>>,
}

impl Canvas {
    pub fn new(area: Rect, theme: Theme) -> Canvas {
        let cells = area.area() as usize;
        Canvas {
            theme,
            width: area.width.into(),
            rows: area.height.into(),
            pixels: vec![Color::Reset; 2 * cells],
            letters: vec![None; cells],
        }
    }

    fn index(&self, x: i32, y: i32, height: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }

    pub fn fill(&mut self, patch: Patch, ink: Ink) {
        self.tint(patch, ink, 1.0);
    }

    pub fn tint(&mut self, patch: Patch, ink: Ink, share: f32) {
        let colour = self.theme.ink(ink);
        for y in patch.y..patch.bottom() {
            for x in patch.x..patch.right() {
                if let Some(index) = self.index(x, y, 2 * self.rows) {
                    self.pixels[index] = blend(self.pixels[index], colour, share);
                }
            }
        }
    }

    pub fn ellipse(&mut self, patch: Patch, ink: Ink) {
        let (cx, cy) = patch.centre();
        let (rx, ry) = (patch.width as f32 / 2.0, patch.height as f32 / 2.0);
        // A little over the true size, so that a disc of a few pixels keeps solid sides.
        let reach = 1.0 + 0.3 / rx.min(ry);
        self.shade(patch, ink, |(x, y)| {
            let (dx, dy) = ((x - cx) / rx, (y - cy) / ry);
            dx * dx + dy * dy <= reach
        });
    }

    pub fn polygon(&mut self, corners: &[Point], ink: Ink) {
        let Some(&closing) = corners.last().filter(|_| self.theme.has_colour()) else { return };
        let span = |along: fn(&Point) -> f32| {
            let low = corners.iter().map(along).fold(f32::MAX, f32::min).floor() as i32;
            (low, corners.iter().map(along).fold(f32::MIN, f32::max).ceil() as i32 - low)
        };
        let ((x, width), (y, height)) = (span(|point| point.0), span(|point| point.1));
        self.shade(Patch::new(x, y, width, height), ink, |(x, y)| {
            let mut inside = false;
            let mut last = closing;
            for &next in corners {
                inside ^= (last.1 > y) != (next.1 > y)
                    && x < last.0 + (next.0 - last.0) * (y - last.1) / (next.1 - last.1);
                last = next;
            }
            inside
        });
    }

    fn shade(&mut self, bounds: Patch, ink: Ink, is_inside: impl Fn(Point) -> bool) {
        let colour = self.theme.ink(ink);
        let offset = |sample: i32| (sample as f32 + 0.5) / SAMPLES as f32;
        for y in bounds.y..bounds.bottom() {
            for x in bounds.x..bounds.right() {
                let Some(index) = self.index(x, y, 2 * self.rows) else { continue };
                let covers = |sample: &i32| {
                    is_inside((
                        x as f32 + offset(sample % SAMPLES),
                        y as f32 + offset(sample / SAMPLES),
                    ))
                };
                let last = SAMPLES * SAMPLES - 1;
                // Most pixels are far from an edge, and two opposite samples settle them.
                let share = match (covers(&0), covers(&last)) {
                    (true, true) if covers(&(SAMPLES - 1)) && covers(&(last + 1 - SAMPLES)) => 1.0,
                    _ => (0..=last).filter(covers).count() as f32 / (last + 1) as f32,
                };
                self.pixels[index] = blend(self.pixels[index], colour, share);
            }
        }
    }

    /// Writes text whose every character is one column wide. Without a background of its own it
    /// takes the pixels'.
    pub fn write(&mut self, x: i32, row: i32, text: &str, style: Style) {
        for (x, letter) in (x..).zip(text.chars()) {
            if let Some(index) = self.index(x, row, self.rows) {
                self.letters[index] = Some((letter, style));
            }
        }
    }

    /// Draws a box in lines, for terminals without colour. Its right and top sides lie in its
    /// neighbours' cells.
    pub fn outline(&mut self, patch: Patch) {
        let (top, bottom) = (patch.first_row(), patch.last_row());
        for row in top..=bottom {
            self.write(patch.x, row, "│", Style::new());
            self.write_if_blank(patch.right(), row, '│');
        }
        for x in patch.x + 1..patch.right() {
            self.write_if_blank(x, top - 1, '_');
            self.write_if_blank(x, bottom, '_');
        }
    }

    fn write_if_blank(&mut self, x: i32, row: i32, letter: char) {
        if let Some(index) = self.index(x, row, self.rows) {
            self.letters[index].get_or_insert((letter, Style::new()));
        }
    }

    /// Puts the picture on the screen.
    pub fn show(&self, surface: &mut Surface, area: Rect) {
        let width = self.width as usize;
        for (index, position) in area.positions().enumerate() {
            let above = index / width * 2 * width + index % width;
            let (top, bottom) = (self.pixels[above], self.pixels[above + width]);
            let (letter, style) = match self.letters[index] {
                Some((letter, style)) => (letter, Style::new().bg(bottom).patch(style)),
                None if top == bottom || self.theme.ascii => (' ', Style::new().bg(bottom)),
                None if bottom == Color::Reset => ('▀', Style::new().fg(top)),
                None => ('▄', Style::new().fg(bottom).bg(top)),
            };
            surface.put(position, letter, style);
        }
    }
}

/// The cells of a patch, on a board drawn in this area.
pub fn cells(patch: Patch, area: Rect) -> Rect {
    let cell = |value: i32| value.clamp(0, u16::MAX.into()) as u16;
    let (top, bottom) = (patch.y.div_euclid(2), patch.bottom().div_euclid(2));
    let (top, bottom) =
        if patch.height == 3 { (patch.first_row(), patch.last_row() + 1) } else { (top, bottom) };
    Rect::new(area.x + cell(patch.x), area.y + cell(top), cell(patch.width), cell(bottom - top))
        .intersection(area)
}
