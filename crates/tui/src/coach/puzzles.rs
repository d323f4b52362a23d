//! Which puzzle comes next.

use std::path::PathBuf;
use std::time::SystemTime;

use cubilete_table::{GameKind, Lang, Message, Puzzle, PuzzleSource, Rules, write_file};

use crate::library::date;
use crate::settings::Settings;

/// A run of puzzles, the next first.
#[derive(Clone)]
pub struct Puzzles {
    rules: Rules,
    waiting: Vec<PuzzleSource>,
    /// For the series, the file that holds the number of its next puzzle.
    bookmark: Option<PathBuf>,
}

impl Puzzles {
    /// The positions with these codes.
    pub fn again(game: GameKind, codes: Vec<String>) -> Puzzles {
        let waiting = codes.into_iter().map(|code| PuzzleSource::Position { code }).collect();
        Puzzles { rules: Rules::standard(game), waiting, bookmark: None }
    }

    pub fn daily(game: GameKind) -> Puzzles {
        let waiting = vec![PuzzleSource::Daily { day: date(SystemTime::now()) }];
        Puzzles { rules: Rules::standard(game), waiting, bookmark: None }
    }

    /// The graded series under the user's own rules, from where it was left.
    pub fn series(game: GameKind, settings: &Settings) -> Puzzles {
        let bookmark = settings.library().next_puzzle_file(game);
        let kept =
            std::fs::read_to_string(&bookmark).ok().and_then(|text| text.trim().parse().ok());
        let waiting = vec![PuzzleSource::Series { number: kept.unwrap_or(1) }];
        Puzzles { rules: settings.plan_for(game).rules, waiting, bookmark: Some(bookmark) }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Finds the next puzzle, which may take a few seconds.
    pub fn find(&self, lang: Lang) -> Option<Result<Puzzle, Message>> {
        Some(self.waiting.first()?.puzzle(&self.rules, lang))
    }

    /// Leaves the present puzzle behind, solved or not.
    pub fn pass(&mut self) {
        match (&mut self.waiting[..], &self.bookmark) {
            ([PuzzleSource::Series { number }], Some(bookmark)) => {
                *number = number.saturating_add(1);
                // Only the place in the series is lost if this fails.
                _ = write_file(bookmark, format!("{number}\n"));
            }
            ([], _) => {}
            _ => drop(self.waiting.remove(0)),
        }
    }
}
