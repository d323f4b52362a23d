//! The main menu, and the menus that it leads to.

mod online;
mod preferences;
mod resuming;
mod saved;
mod setup;
mod title;

use std::path::PathBuf;

use cubilete_table::{Arg, GameKind, Lang, Message, Role, message, say};
use ratatui::layout::Rect;

use self::online::Online;

pub use self::preferences::Preferences;
use self::resuming::resume;
use self::saved::SavedGames;
use self::setup::SetUp;
use super::coach::CoachMenu;
use super::dialog::{Change, Dialog, DialogScreen, Row};
use super::game::Game;
use super::lesson::Lesson;
use super::page::Page;
use super::surface::Surface;
use super::{Context, Flow, Screen, TooSmall};
use crate::session::{LocalSession, Programs};
use cubilete_table::defaults::QUICK_PRESET;
use cubilete_table::plan::Plan;

pub fn main() -> Box<dyn Screen> {
    Box::new(DialogScreen::new(Main::default()))
}

/// Begins a game on this machine.
pub fn start(plan: &Plan, context: &Context) -> Result<Game, Message> {
    let session = LocalSession::start(plan.setup()?, None, &context.settings)?;
    Ok(Game::new(Box::new(session), context))
}

#[derive(Default)]
struct Main {
    /// The unfinished game that was last played, and its description.
    unfinished: Option<(PathBuf, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Play(GameKind),
    Quick(GameKind),
    Continue,
    SetUp,
    Saved,
    Online,
    Learn(GameKind),
    Coach,
    Settings,
    About,
}

impl Dialog for Main {
    type Id = Item;

    fn title(&self, _: Lang) -> String {
        "Cubilete".to_owned()
    }

    fn draw_head(&self, surface: &mut Surface, area: Rect) -> Result<Rect, TooSmall> {
        title::draw(surface, area, &self.title(surface.lang))
    }

    fn can_close(&self) -> bool {
        false
    }

    fn enter(&mut self, context: &Context) {
        // Each file is played through to see whether it is finished, so only the latest few are
        // tried.
        const RECENT: usize = 10;
        let mut recent = context.settings.library().games().take(RECENT);
        let latest = recent.find(|game| game.is_unfinished());
        self.unfinished = latest.map(|game| (game.path.clone(), game.describe(context.lang())));
    }

    fn rows(&self, context: &Context) -> Vec<Row<Item>> {
        let (settings, lang) = (&context.settings, context.lang());
        let mut games = GameKind::ALL.to_vec();
        games.sort_by_key(|&game| game != settings.usual_plan().game());
        let play = |game: GameKind| {
            let plan = settings.plan_for(game);
            let who = plan.seats.iter().map(|seat| match (&seat.name, &seat.role) {
                (Some(name), Role::Human) => Arg::from(name),
                (_, role) => role.title().into(),
            });
            let help =
                message!("screen-play-help", rules = plan.rules.summary(), players = Arg::all(who));
            Row::button(
                Item::Play(game),
                say!(lang, "screen-play", game = game.title()),
                lang.say(&help),
            )
        };
        let quick = |game: GameKind| {
            let label = say!(lang, "setup-quick-of", game = game.title());
            Row::button(Item::Quick(game), label, say!(lang, format!("{game}-{QUICK_PRESET}-help")))
        };
        let learn = |game: GameKind| {
            let label = say!(lang, "screen-learn", game = game.title());
            Row::button(Item::Learn(game), label, say!(lang, "screen-learn-help"))
        };
        let mut rows = Vec::from_iter(games.iter().copied().map(play));
        rows.extend(self.unfinished.iter().map(|(_, description)| {
            Row::button(Item::Continue, say!(lang, "screen-continue"), description.clone())
        }));
        rows.extend(games.into_iter().map(quick));
        rows.push(Row::action("screen-set-up", Item::SetUp, lang));
        rows.push(Row::action("screen-saved", Item::Saved, lang));
        rows.push(Row::action("screen-online", Item::Online, lang));
        rows.extend(GameKind::ALL.iter().copied().map(learn));
        rows.push(Row::action("menu-coach", Item::Coach, lang));
        rows.push(Row::action("screen-settings", Item::Settings, lang));
        rows.push(Row::action("screen-about", Item::About, lang));
        rows
    }

    fn change(&mut self, item: Item, _: Change, context: &mut Context) -> Result<Flow, Message> {
        Ok(match item {
            Item::Play(game) => Flow::open(start(&context.settings.plan_for(game), context)?),
            Item::Quick(game) => Flow::open(start(&context.settings.quick_plan(game)?, context)?),
            Item::Continue => match &self.unfinished {
                Some((path, _)) => Flow::Open(resume(path, Programs::Refuse, context)?),
                None => Flow::Stay,
            },
            Item::SetUp => Flow::open(DialogScreen::new(SetUp::here(context))),
            Item::Saved => Flow::open(DialogScreen::new(SavedGames::default())),
            Item::Online => Flow::open(DialogScreen::new(Online::default())),
            Item::Learn(game) => Flow::open(Lesson::new(game, context.lang())),
            Item::Coach => Flow::open(DialogScreen::new(CoachMenu)),
            Item::Settings => Flow::open(DialogScreen::new(Preferences)),
            Item::About => Flow::open(Page::about(context.lang())),
        })
    }
}
