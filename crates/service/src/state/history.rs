//! What has happened at a table. A `game` is a game's number there, from 1, or else the latest.

use cubilete_table::{Entry, Lang, Line, message};

use super::{Game, TableState};
use crate::wire::{Event, Frame, LogPage, Logged, Sentences};
use crate::{Cause, Result, check_at_most};

impl TableState {
    /// The most events on a page of the log.
    pub const LOG_PAGE: u64 = 500;

    /// Refuses a `seq` that the log has not reached.
    pub fn check_reached(&self, seq: u64) -> Result<()> {
        if seq <= self.seq {
            Ok(())
        } else {
            Err(Cause::Stale.saying(message!("server-ahead", seq = self.seq)))
        }
    }

    /// A run of this table's events, which the carrier has read from the log.
    pub fn log_page<'a>(
        &self,
        events: impl IntoIterator<Item = &'a Logged>,
        lang: Option<Lang>,
    ) -> LogPage {
        let events: Vec<_> = events.into_iter().map(|it| self.with_lines(it, lang)).collect();
        LogPage { more: events.last().is_some_and(|last| last.seq < self.seq), events }
    }

    /// The latest chat.
    pub fn chat(&self, lang: Option<Lang>) -> LogPage {
        LogPage { more: false, ..self.log_page(self.chat.iter(), lang) }
    }

    /// The event, with its sentences if there is a language.
    pub fn with_lines(&self, logged: &Logged, lang: Option<Lang>) -> Logged {
        Logged { lines: lang.map(|lang| self.lines(logged, lang)), ..logged.clone() }
    }

    fn lines(&self, logged: &Logged, lang: Lang) -> Vec<Line> {
        let Event::Entry { entry: Entry::Roll { .. } | Entry::Move { .. }, index, .. } =
            &logged.event
        else {
            // The time limit's own sentence, just before, has said why the game ends.
            if self.follows_time_up(logged) {
                return Vec::new();
            }
            return logged.event.line(lang).into_iter().collect();
        };
        let game =
            self.earlier_games.iter().chain(&self.game).rfind(|game| game.started_seq < logged.seq);
        let stands = |game: &&Game| {
            game.take_backs.iter().all(|back| back.seq < logged.seq || *index < back.kept)
        };
        game.filter(stands).map(|game| game.table.lines(*index, lang)).unwrap_or_default()
    }

    /// The stakes account: who paid whom, and why.
    pub fn account(&self, game: Option<u32>, lang: Lang) -> Result<Sentences> {
        Ok(Sentences { sentences: self.game(game)?.account(lang) })
    }

    /// A game as it stood after this many rolls and moves.
    pub fn frame(&self, game: Option<u32>, action: usize, lang: Lang) -> Result<Frame> {
        let table = self.game(game)?;
        let actions = table.actions();
        check_at_most("action", action as u64, actions as u64)?;
        let lines = action.checked_sub(1).map(|last| table.lines(last, lang)).unwrap_or_default();
        let then = table.at(action);
        Ok(Frame { view: then.view(lang), lines, actions, position: then.code() })
    }
}
