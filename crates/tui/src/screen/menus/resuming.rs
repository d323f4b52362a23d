//! Going on with a saved game, and asking before the programs that it names are run.

use std::path::{Path, PathBuf};

use crossterm::event::KeyCode;
use cubilete_table::{Message, say};
use ratatui::layout::Rect;

use crate::screen::game::Game;
use crate::screen::keys::{Binding, Command};
use crate::screen::page::{Block, Page};
use crate::screen::surface::Surface;
use crate::screen::{Context, Flow, Screen, TooSmall};
use crate::session::{LocalSession, Programs, ResumeError};

/// The game, or the question that comes before it.
pub fn resume(
    path: &Path,
    programs: Programs,
    context: &Context,
) -> Result<Box<dyn Screen>, Message> {
    match LocalSession::resume(path, programs, &context.settings) {
        Ok(session) => Ok(Box::new(Game::new(Box::new(session), context))),
        Err(ResumeError::Failed(error)) => Err(error),
        Err(ResumeError::NamesPrograms(warning)) => {
            let lang = context.lang();
            let blocks =
                [lang.say(&warning), say!(lang, "screen-run-programs")].map(Block::Paragraph);
            let page = Page::new(say!(lang, "screen-continue"), blocks.into());
            Ok(Box::new(Consent { path: path.to_owned(), page }))
        }
    }
}

/// Shows the commands in full. Agreeing has a key of its own, so that a doubled Enter runs nothing.
struct Consent {
    path: PathBuf,
    page: Page,
}

impl Screen for Consent {
    fn keys(&self) -> Vec<Binding> {
        let agree = Binding::new(&[(KeyCode::Char('x'), Command::RunPrograms)], "screen-key-run");
        [agree].into_iter().chain(self.page.keys()).collect()
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Flow {
        if command != Command::RunPrograms {
            return self.page.update(command, context);
        }
        resume(&self.path, Programs::Run, context).map(Flow::Replace).unwrap_or_else(|error| {
            context.notices.push(error);
            Flow::Close
        })
    }

    fn draw(&self, surface: &mut Surface, area: Rect, context: &Context) -> Result<(), TooSmall> {
        self.page.draw(surface, area, context)
    }
}
