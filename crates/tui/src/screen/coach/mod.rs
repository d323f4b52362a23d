//! The coach's menu, and its screens: the analysis board, the puzzles and the progress.

mod analysis;
mod arranging;
mod progress;
mod puzzle;
mod rollout;

use cubilete_table::defaults::opponents;
use cubilete_table::{GameKind, Lang, Level, Message, Role, Table, say};

pub use self::analysis::Analysis;
use self::progress::ProgressScreen;
pub use self::puzzle::PuzzleScreen;
use super::dialog::{Change, Dialog, Row};
use super::game::Game;
use super::{Context, Flow};
use crate::coach::Puzzles;
use crate::session::LocalSession;

pub struct CoachMenu;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Progress,
    Daily(GameKind),
    Series(GameKind),
    Analyse(GameKind),
}

impl Dialog for CoachMenu {
    type Id = Item;

    fn title(&self, lang: Lang) -> String {
        say!(lang, "menu-coach")
    }

    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let lang = context.lang();
        let of_game = |&game: &GameKind| {
            [
                Row::heading(lang.say(&game.title())),
                Row::action("menu-daily", Item::Daily(game), lang),
                Row::action("menu-series", Item::Series(game), lang),
                Row::action("menu-analysis", Item::Analyse(game), lang),
            ]
        };
        let progress = Row::action("menu-progress", Item::Progress, lang);
        [progress].into_iter().chain(GameKind::ALL.iter().flat_map(of_game)).collect()
    }

    fn change(&mut self, item: Item, _: Change, context: &mut Context) -> Result<Flow, Message> {
        let settings = &context.settings;
        Ok(match item {
            Item::Progress => Flow::open(ProgressScreen::new(context)),
            Item::Daily(game) => Flow::open(PuzzleScreen::new(Puzzles::daily(game), context)),
            Item::Series(game) => {
                Flow::open(PuzzleScreen::new(Puzzles::series(game, settings), context))
            }
            Item::Analyse(game) => {
                Flow::open(Analysis::new(&Table::opening(settings.plan_for(game).rules), context))
            }
        })
    }
}

/// Asks against which level a position is to be played on.
struct PlayOn(Table);

impl Dialog for PlayOn {
    type Id = Level;

    fn title(&self, lang: Lang) -> String {
        say!(lang, "analysis-against")
    }

    fn rows(&self, context: &Context) -> Vec<Row<Level>> {
        let label = |level| context.lang().say(&Role::Bot(level).title());
        opponents().map(|level| Row::button(level, label(level), String::new())).collect()
    }

    fn change(&mut self, level: Level, _: Change, context: &mut Context) -> Result<Flow, Message> {
        let session = LocalSession::start(self.0.setup_against(level)?, None, &context.settings)?;
        Ok(Flow::replace(Game::new(Box::new(session), context)))
    }
}
