//! What every screen implements, and what it answers with.

use std::time::Duration;

use cubilete_table::Message;
use ratatui::layout::{Rect, Size};

use super::Context;
use super::keys::{Binding, Command};
use super::surface::Surface;

/// One screen.
pub trait Screen {
    /// The keys that work now, the most useful first.
    fn keys(&self) -> Vec<Binding>;

    /// Whether letters are text for now, rather than the keys for help and for quitting.
    fn is_typing(&self) -> bool {
        false
    }

    /// Called when it comes to the top: first, and after each screen that lay over it.
    fn enter(&mut self, _context: &mut Context) {}

    fn update(&mut self, command: Command, context: &mut Context) -> Flow;

    /// The pointer rests where a click would give this command. Tells whether anything changed.
    fn hover(&mut self, _command: Command) -> bool {
        false
    }

    /// Does whatever has come due; `None` if nothing had.
    fn tick(&mut self, _context: &mut Context) -> Option<Flow> {
        None
    }

    /// How soon it needs a tick, if it does.
    fn next_tick_in(&self, _context: &Context) -> Option<Duration> {
        None
    }

    fn draw(&self, surface: &mut Surface, area: Rect, context: &Context) -> Result<(), TooSmall>;

    /// Called on leaving, for what the user should be told.
    fn close(&mut self) -> Vec<Message> {
        Vec::new()
    }
}

/// A screen needs an area of this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooSmall(pub Size);

impl TooSmall {
    /// The least that a screen of text needs.
    const TEXT: Size = Size::new(40, 11);

    pub fn unless_text_fits(area: Rect) -> Result<(), TooSmall> {
        let fits = area.width >= Self::TEXT.width && area.height >= Self::TEXT.height;
        if fits { Ok(()) } else { Err(TooSmall(Self::TEXT)) }
    }
}

/// Where to go after an update.
pub enum Flow {
    Stay,
    Open(Box<dyn Screen>),
    /// Close this screen, and open another.
    Replace(Box<dyn Screen>),
    Close,
}

impl Flow {
    pub fn open(screen: impl Screen + 'static) -> Flow {
        Flow::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Flow {
        Flow::Replace(Box::new(screen))
    }
}
