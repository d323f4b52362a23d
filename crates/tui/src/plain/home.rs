//! The main menu, and the saved games.

use std::path::Path;

use cubilete_table::plan::Plan;
use cubilete_table::{Table, message};

use super::menu::Menu;
use super::{OrStop, Plain};
use crate::failure::verbatim;
use crate::library::ListedGame;
use crate::session::{LocalSession, Programs, ResumeError};

/// A longer list of games is read out a page at a time.
const PAGE: usize = 9;

#[derive(Clone, Copy)]
enum Item {
    Play,
    SetUp,
    Unfinished,
    Finished,
    Online,
    Learn,
    Settings,
    Quick,
    Coach,
    Quit,
}

#[derive(Clone, Copy)]
enum WithGame {
    Resume,
    PlayAgain,
    Review,
    Replay,
    Retry,
}

impl Plain {
    pub(super) fn home(&mut self) -> OrStop {
        self.say(message!("plain-welcome"))?;
        let mut menu = Menu::with_default();
        loop {
            let plan = self.settings.usual_plan();
            let (game, rules) = (plan.game().title(), plan.rules.summary());
            let items = vec![
                (
                    Item::Play,
                    message!(
                        "plain-menu-play",
                        game = game,
                        rules = rules,
                        players = plan.seats.len()
                    ),
                ),
                (Item::SetUp, message!("plain-menu-setup")),
                (Item::Unfinished, message!("plain-menu-unfinished")),
                (Item::Finished, message!("plain-menu-finished")),
                (Item::Online, message!("plain-menu-online")),
                (Item::Learn, message!("plain-menu-learn")),
                (Item::Settings, message!("plain-menu-settings")),
                (Item::Quick, message!("setup-quick")),
                (Item::Coach, message!("menu-coach")),
                (Item::Quit, message!("plain-menu-quit")),
            ];
            match menu.ask(self, message!("plain-menu"), items)? {
                Some(Item::Play) => self.start(&plan)?,
                Some(Item::SetUp) => {
                    if let Some(plan) = self.set_up(plan)? {
                        self.start(&plan)?;
                    }
                }
                Some(Item::Unfinished) => self.saved_games(true)?,
                Some(Item::Finished) => self.saved_games(false)?,
                Some(Item::Online) => self.online()?,
                Some(Item::Learn) => self.learn()?,
                Some(Item::Settings) => self.preferences()?,
                Some(Item::Quick) => self.start_quick()?,
                Some(Item::Coach) => self.coach()?,
                Some(Item::Quit) | None => return Ok(()),
            }
        }
    }

    fn start(&mut self, plan: &Plan) -> OrStop {
        let remembered = self.settings.remember(plan);
        self.unless_refused(remembered)?;
        self.play_planned(plan)
    }

    /// A quick game is not remembered, so the usual rules stay the first item.
    fn start_quick(&mut self) -> OrStop {
        let Some(game) = self.pick_game()? else { return Ok(()) };
        let plan = self.unless_refused(self.settings.quick_plan(game))?;
        plan.map_or(Ok(()), |plan| self.play_planned(&plan))
    }

    fn play_planned(&mut self, plan: &Plan) -> OrStop {
        loop {
            let session =
                plan.setup().and_then(|setup| LocalSession::start(setup, None, &self.settings));
            let Some(session) = self.unless_refused(session)? else { return Ok(()) };
            let Some(table) = self.play(Box::new(session))? else { return Ok(()) };
            if self.look_at(&table, Some(WithGame::PlayAgain))?.is_none() {
                return Ok(());
            }
        }
    }

    /// Offers a game's review and replay, until the user goes back or takes the other item.
    fn look_at(&mut self, table: &Table, other: Option<WithGame>) -> OrStop<Option<WithGame>> {
        let label = |item| match item {
            WithGame::Resume => message!("plain-game-resume"),
            WithGame::PlayAgain => message!("plain-game-again"),
            WithGame::Review => message!("plain-game-review"),
            WithGame::Replay => message!("plain-game-replay"),
            WithGame::Retry => message!("menu-retry"),
        };
        let mut menu = if matches!(other, Some(WithGame::Resume)) {
            Menu::with_default()
        } else {
            Menu::default()
        };
        loop {
            let items =
                other.into_iter().chain([WithGame::Review, WithGame::Replay, WithGame::Retry]);
            match menu.ask(
                self,
                message!("plain-game-menu"),
                items.map(|it| (it, label(it))).collect(),
            )? {
                Some(WithGame::Review) => self.review(table, &[])?,
                Some(WithGame::Retry) => self.retry(table)?,
                Some(WithGame::Replay) => self.replay(table)?,
                chosen => return Ok(chosen),
            }
        }
    }

    /// A file that cannot be read is listed with the unfinished games, with the reason.
    fn saved_games(&mut self, unfinished: bool) -> OrStop {
        let library = self.settings.library();
        let games: Box<dyn Iterator<Item = ListedGame>> = if unfinished {
            Box::new(library.unfinished_games())
        } else {
            Box::new(library.games().filter(|game| game.table.is_ok() && !game.is_unfinished()))
        };
        let mut games = games.peekable();
        if games.peek().is_none() {
            return self.say(message!("plain-no-games", unfinished = unfinished));
        }
        let game = loop {
            let lang = self.lang();
            let page = games.by_ref().take(PAGE).map(|game| (verbatim(game.describe(lang)), game));
            let mut items: Vec<_> = page.map(|(label, game)| (Some(game), label)).collect();
            items.extend(games.peek().map(|_| (None, message!("plain-older-games"))));
            match self.pick(message!("plain-games", unfinished = unfinished), items)? {
                Some(Some(game)) => break game,
                Some(None) => {}
                None => return Ok(()),
            }
        };
        let Some(table) = self.unless_refused(game.table)? else { return Ok(()) };
        match self.look_at(&table, unfinished.then_some(WithGame::Resume))? {
            Some(_) => self.resume(&game.path, Programs::Refuse),
            None => Ok(()),
        }
    }

    fn resume(&mut self, path: &Path, programs: Programs) -> OrStop {
        match LocalSession::resume(path, programs, &self.settings) {
            Ok(session) => match self.play(Box::new(session))? {
                Some(table) => self.look_at(&table, None).map(drop),
                None => Ok(()),
            },
            Err(ResumeError::NamesPrograms(named)) => {
                self.say(named)?;
                if self.confirm(message!("plain-run-programs"))? {
                    self.resume(path, Programs::Run)
                } else {
                    Ok(())
                }
            }
            Err(ResumeError::Failed(error)) => self.say(error),
        }
    }
}
