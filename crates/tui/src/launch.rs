//! What the command line asked a front-end to show first.

use std::io::{self, IsTerminal};

use cubilete_table::Table;

use crate::coach::Puzzles;
use crate::failure::Outcome;
use crate::session::Session;
use crate::settings::Settings;
use crate::{plain, screen};

/// Where a front-end begins. Whatever could be refused has been checked.
pub enum Launch {
    /// The menu.
    Menu,
    /// A new, resumed or remote game.
    Play(Box<dyn Session>),
    /// A game to step through.
    Replay(Table),
    /// A game to review.
    Review(Table),
    /// A position for the analysis board.
    Analyse(Table),
    Puzzles(Puzzles),
}

impl Launch {
    /// Runs the full screen where there is one and it is wanted, and the plain mode elsewhere.
    pub fn open(self, mut settings: Settings) -> Outcome {
        settings.run.is_scripted = !io::stdin().is_terminal();
        let has_screen = !settings.run.is_scripted
            && io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        if has_screen && !settings.run.plain && !settings.plain {
            screen::run(self, settings)
        } else {
            plain::run(self, settings)
        }
    }
}
