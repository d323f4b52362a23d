//! Where the board and the panel go in a window. It is a pure function of the size.

use ratatui::layout::{Rect, Size};

use crate::screen::TooSmall;
use crate::screen::board::Scale;

/// The panel's least width beside the smallest boards, where every column counts, and beside the
/// others.
pub const NARROW_PANEL: u16 = 21;
const ROOMY_PANEL: u16 = 28;
const WIDEST_PANEL: u16 = 54;
const WIDEST_SMALL_BOARD: u16 = 58;
/// The panel's least height, under the board.
pub const LOW_PANEL: u16 = 13;
/// The rows under a small board, for the status and a note.
const FOOT: u16 = 3;
/// A panel beside the board grows to this height, however small the board.
const TALL_PANEL: u16 = 40;

/// The parts of a game's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub scale: Scale,
    pub board: Rect,
    pub panel: Rect,
    /// Rows under the board that relieve a narrow panel. It may be empty.
    pub foot: Rect,
}

impl Layout {
    /// The handsomest of these scales that fits, with the panel beside it or else under it.
    pub fn fit(scales: &[Scale], area: Rect) -> Result<Layout, TooSmall> {
        let fit =
            |&scale: &Scale| Layout::beside(scale, area).or_else(|| Layout::under(scale, area));
        scales.iter().rev().find_map(fit).ok_or_else(|| {
            let least = scales.first().map_or(Size::ZERO, |scale| scale.size());
            TooSmall(Size::new(least.width + 1 + NARROW_PANEL, least.height))
        })
    }

    fn beside(scale: Scale, area: Rect) -> Option<Layout> {
        let size = scale.size();
        let least = if size.width <= WIDEST_SMALL_BOARD { NARROW_PANEL } else { ROOMY_PANEL };
        let spare = area.width.checked_sub(size.width + 1 + least)?;
        area.height.checked_sub(size.height)?;
        let gap = 1 + (spare / 6).min(2);
        let margin = u16::from(spare >= 4);
        let width = (area.width - size.width - gap - 2 * margin).min(WIDEST_PANEL);
        let height = (size.height + FOOT).max(TALL_PANEL).min(area.height);
        let (x, y) = (
            area.x + (area.width - size.width - gap - width) / 2,
            area.y + (area.height - height) / 2,
        );
        let foot = if width < ROOMY_PANEL { (height - size.height).min(2 * FOOT) } else { 0 };
        let board = Rect::new(x, y + (height - size.height - foot) / 2, size.width, size.height);
        Some(Layout {
            scale,
            board,
            panel: Rect::new(board.right() + gap, y, width, height),
            foot: Rect { y: board.bottom(), height: foot, ..board },
        })
    }

    fn under(scale: Scale, area: Rect) -> Option<Layout> {
        let size = scale.size();
        let x = area.x + area.width.checked_sub(size.width)? / 2;
        area.height.checked_sub(size.height + LOW_PANEL)?;
        let board = Rect::new(x, area.y, size.width, size.height);
        let panel = Rect { y: board.bottom(), height: area.height - size.height, ..board };
        Some(Layout { scale, board, panel, foot: Rect::default() })
    }
}
