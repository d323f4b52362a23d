//! What is remembered from one run to the next.

mod file;

pub use cubilete_table::defaults::Pace;
use cubilete_table::defaults::{PLAYS_ONLY_MOVES, QUICK_PRESET};
use cubilete_table::{Detail, GameKind, Lang, Level, Message, Role, Rules, Weights};
use serde::{Deserialize, Serialize};

use crate::library::Library;
use cubilete_table::plan::Plan;

/// The user's settings. Each stored field is a switch, a number or a text, which is one line of the
/// file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The language that was chosen; none follows the locale. Read it through [`lang`](Self::lang).
    #[serde(with = "file::auto")]
    pub language: Option<Lang>,
    /// Whether to use the plain mode without being asked.
    pub plain: bool,
    pub pace: Pace,
    pub auto_roll: bool,
    /// Read it through [`plays_only_moves`](Self::plays_only_moves).
    #[serde(with = "file::auto_switch")]
    pub auto_move: Option<bool>,
    pub theme: Theme,
    /// Read it through [`is_ascii`](Self::is_ascii).
    pub ascii: bool,
    /// How much the plain mode tells.
    pub detail: Detail,
    pub blunder_warning: bool,
    /// Whose advice a hint is.
    pub hint_level: Level,
    /// Whether new games allow take-back; none leaves it to who plays.
    #[serde(with = "file::auto_switch")]
    pub practice: Option<bool>,
    /// Whether new games are played with real dice.
    pub real_dice: bool,
    /// What the user is called at a table; it may be empty.
    pub name: String,
    /// The server that was last used, where a short code is looked up; it may be empty.
    pub server: String,
    /// The last set-up. It is kept in a file of its own.
    #[serde(skip)]
    pub last: Option<Plan>,
    #[serde(skip)]
    pub run: ThisRun,
}

/// What holds for this run alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ThisRun {
    pub library: Library,
    pub lang: Option<Lang>,
    pub plain: bool,
    pub ascii: bool,
    /// Whether the answers come from a pipe or a file, and not from a keyboard.
    pub is_scripted: bool,
    pub weights: Option<Weights>,
    /// What could not be read in the settings, for a front-end to show once.
    pub notices: Vec<Message>,
    /// The address to store, while the one in use has not answered.
    known_server: Option<String>,
    /// The values as they were last read or written here. Another window may have changed the file
    /// since.
    stored: serde_json::Map<String, serde_json::Value>,
}

/// The colours of the full screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Whatever the terminal and `NO_COLOR` suggest.
    #[default]
    Auto,
    /// True colour on a dark background.
    Dark,
    /// True colour on a light background.
    Light,
    /// The terminal's own 16 colours.
    Basic,
    /// No colour.
    Mono,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            plain: false,
            pace: Pace::default(),
            auto_roll: false,
            auto_move: None,
            theme: Theme::default(),
            ascii: false,
            detail: Detail::default(),
            blunder_warning: false,
            hint_level: Level::Master,
            practice: None,
            real_dice: false,
            name: String::new(),
            server: String::new(),
            last: None,
            run: ThisRun::default(),
        }
    }
}

impl Settings {
    /// The language to speak: `--lang`, the one that was chosen, the locale's, or English.
    pub fn lang(&self) -> Lang {
        static LOCALE: std::sync::LazyLock<Lang> = std::sync::LazyLock::new(|| {
            sys_locale::get_locales().find_map(|it| Lang::from_locale(&it)).unwrap_or_default()
        });
        self.run.lang.or(self.language).unwrap_or_else(|| *LOCALE)
    }

    /// Chooses a language, from now on and in spite of `--lang`.
    pub fn choose_language(&mut self, language: Option<Lang>) {
        (self.language, self.run.lang) = (language, None);
    }

    pub fn is_ascii(&self) -> bool {
        self.ascii || self.run.ascii
    }

    /// Whether an only move plays itself. Unless it was chosen it does not for a script, which has
    /// a line ready for every move.
    pub fn plays_only_moves(&self) -> bool {
        self.auto_move.unwrap_or(PLAYS_ONLY_MOVES && !self.run.is_scripted)
    }

    pub fn library(&self) -> &Library {
        &self.run.library
    }

    /// What a menu offers first: the last set-up, or Parchís against bots.
    pub fn usual_plan(&self) -> Plan {
        self.plan_for(self.last.as_ref().map_or(GameKind::Parchis, Plan::game))
    }

    /// The usual set-up, with people in every seat and nothing that a server does not allow.
    pub fn online_plan(&self) -> Plan {
        let mut plan = Plan { practice: None, real_dice: false, ..self.usual_plan() };
        // The names of a game at this keyboard are not those of the host and the guests.
        let mut my_name = Some(self.name.clone()).filter(|name| !name.is_empty());
        for seat in &mut plan.seats {
            (seat.role, seat.name) = (Role::Human, my_name.take());
        }
        plan
    }

    /// Uses a server, but does not store its address until it has answered. An empty one is stored.
    pub fn try_server(&mut self, server: &str) {
        let before = std::mem::replace(&mut self.server, server.to_owned());
        let known = self.run.known_server.take().unwrap_or(before);
        self.run.known_server = (!server.is_empty()).then_some(known);
    }

    /// Stores the address of a server that has answered.
    pub fn keep_server(&mut self, server: String) -> Result<(), Message> {
        (self.server, self.run.known_server) = (server, None);
        self.save()
    }

    /// The last set-up if it was of this game, or else the standard game against bots.
    pub fn plan_for(&self, game: GameKind) -> Plan {
        let last = self.last.clone().filter(|plan| plan.game() == game);
        let mut plan = last.unwrap_or_else(|| Plan::against_bots(Rules::standard(game)));
        (plan.practice, plan.real_dice) = (self.practice, self.real_dice);
        let me = plan.seats.iter_mut().find(|seat| seat.role == Role::Human);
        if let Some(me) = me.filter(|me| me.name.is_none() && !self.name.is_empty()) {
            me.name = Some(self.name.clone());
        }
        plan
    }

    /// The same players as [`plan_for`](Self::plan_for) gives, under the rules for a short game.
    pub fn quick_plan(&self, game: GameKind) -> Result<Plan, Message> {
        let mut plan = self.plan_for(game);
        plan.set_rules(plan.rules.with_preset(QUICK_PRESET).map_err(|error| error.message())?);
        Ok(plan)
    }

    /// Keeps a set-up, to offer it next time.
    pub fn remember(&mut self, plan: &Plan) -> Result<(), Message> {
        (self.practice, self.real_dice) = (plan.practice, plan.real_dice);
        self.last = Some(Plan { seed: None, ..plan.clone() });
        self.save()
    }
}
