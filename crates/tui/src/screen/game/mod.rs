//! The screen on which a game is played, at a local or a remote table.

mod lobby;
mod remote;
mod turn;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use cubilete_service::wire::CommandKind;
use cubilete_table::{Action, Due, Lang, Message, Table, message, say};
use ratatui::layout::Rect;

#[cfg(test)]
pub use self::lobby::Lobby;
pub use self::lobby::clock_field;
use self::remote::Remote;
use self::turn::Turn;
use super::dialog::DialogScreen;
use super::keys::{Binding, Command};
use super::menus::{self, Preferences};
use super::page::{Block, Page};
use super::review::Review;
use super::stage::{Chooser, Kind, Prompt, Stage, Tone};
use super::surface::Surface;
use super::{Context, Flow, Screen, TooSmall};
use crate::session::{Awaits, Chain, Request, Session, Update};
use crate::settings::Pace;
use cubilete_table::plan::{Plan, Seat};

/// How many of a resumed game's actions are put in the log.
const HISTORY: usize = 400;
/// With more actions than this to show, the animation is skipped to catch up.
const MOST_BACKLOG: usize = 4;
/// Without a pace, bots play on for this long between two frames.
const BURST: Duration = Duration::from_millis(50);
/// How often the session is asked while a bot thinks, while a server may speak, and while saving
/// fails.
const THINKING: Duration = Duration::from_millis(10);
pub(super) const LISTENING: Duration = Duration::from_millis(60);
const RETRYING: Duration = Duration::from_secs(1);

pub struct Game {
    session: Box<dyn Session>,
    /// None in a waiting room.
    stage: Option<Stage>,
    /// The language that the stage speaks.
    lang: Lang,
    turn: Turn,
    /// What was last chosen, which may be several moves.
    chain: Chain,
    /// When the stage last came to rest; bots and automatic moves wait from then.
    rested: Instant,
    remote: Option<Remote>,
}

impl Game {
    pub fn new(session: Box<dyn Session>, context: &Context) -> Game {
        let (lang, rested) = (context.lang(), context.now);
        let remote = Remote::of(&*session, context);
        let (turn, chain) = Default::default();
        let mut game = Game { session, stage: None, lang, turn, chain, rested, remote };
        game.set_stage();
        game
    }

    /// Shows the table afresh.
    fn set_stage(&mut self) {
        let mine = self.session.mine();
        self.stage = self.session.table().map(|table| Stage::of(table, HISTORY, mine, self.lang));
        (self.turn, self.chain) = Default::default();
    }

    fn is_busy(&self) -> bool {
        self.stage.as_ref().is_some_and(Stage::is_busy)
    }

    /// What the person at this keyboard must do, once the stage has shown it.
    fn my_due(&self) -> Due {
        let is_mine = self.session.awaits() == Awaits::Me && !self.is_busy();
        self.session.table().filter(|_| is_mine).map_or(Due::Nothing, Table::due)
    }

    fn is_over(&self) -> bool {
        self.session.table().is_some_and(|table| table.due() == Due::Nothing) && !self.is_busy()
    }

    fn throws_real_dice(&self) -> bool {
        self.session.table().is_some_and(|table| table.setup().dice.is_typed())
    }

    fn tell(&mut self, text: String, kind: Kind) {
        self.remote.iter_mut().for_each(|remote| remote.hear(&text, kind));
        self.stage.iter_mut().for_each(|stage| stage.tell(text.clone(), kind));
    }

    fn warn(&mut self, error: &Message) {
        let note = Some(Tone::Warning.of(self.lang.say(error)));
        self.remote.iter_mut().for_each(|remote| remote.lobby.note = note.clone());
        self.turn.note = note;
    }

    fn act(&mut self, action: Action, context: &Context) {
        if let Err(error) = self.session.act(action) {
            self.warn(&error);
        }
        self.rested = context.now;
        self.follow(Duration::ZERO, context);
    }

    fn request(&mut self, request: Request) {
        if let Err(error) = self.session.request(request) {
            self.warn(&error);
        }
    }

    /// Takes in what has happened at the table, and tells whether anything had.
    fn follow(&mut self, wait: Duration, context: &Context) -> bool {
        let (updates, lang) = (self.session.wait(wait), self.lang);
        for update in &updates {
            match (update, self.session.table(), &mut self.stage) {
                (Update::Acted(index), Some(table), Some(stage)) if *index >= stage.actions() => {
                    let is_last = index + 1 == table.actions();
                    let after =
                        if is_last { table.view(lang) } else { table.at(index + 1).view(lang) };
                    stage.play(table.lines(*index, lang), after);
                    self.turn = Turn::default();
                }
                (Update::Acted(_), ..) => {}
                (Update::TakenBack, table, _) => {
                    let text = match table.map(Table::due) {
                        Some(Due::Roll { .. }) => say!(lang, "screen-roll-taken-back"),
                        _ => say!(lang, "screen-taken-back"),
                    };
                    self.set_stage();
                    self.turn.is_held = true;
                    self.tell(text, Kind::Notice);
                }
                (Update::Began | Update::CutShort, ..) => {
                    self.set_stage();
                    self.remote.iter_mut().for_each(|remote| remote.is_in_lobby = false);
                }
                (Update::Notice(notice), ..) => {
                    self.tell(lang.say(notice), Kind::Notice);
                }
                (Update::Chat { from, text }, ..) => {
                    self.tell(format!("{from}: {text}"), Kind::Chat)
                }
                (Update::RoomChanged, ..) => {}
            }
        }
        if !updates.is_empty() {
            self.remote.iter_mut().for_each(|remote| remote.refresh(&*self.session, context));
            self.rested = if self.remote.is_some() { self.rested } else { context.now };
        }
        let Some(stage) = &mut self.stage else { return !updates.is_empty() };
        let was_busy = stage.is_busy();
        if stage.backlog() > MOST_BACKLOG {
            stage.finish();
        }
        let has_moved = stage.tick(context.now, context.settings.pace);
        if was_busy {
            self.rested = context.now;
        }
        has_moved || !updates.is_empty()
    }

    fn automatic_action(&self, context: &Context) -> Option<Action> {
        let is_ready = self.stage.is_some() && !self.is_busy() && !self.turn.is_held;
        let automatic = || self.session.automatic_action(&context.settings);
        is_ready.then(|| self.chain.next(&*self.session).or_else(automatic))?
    }

    /// How long it is until a bot or an automatic move may act, if one is to.
    fn countdown(&self, context: &Context) -> Option<Duration> {
        let is_bots_turn = self.session.awaits() == Awaits::Bot && !self.is_busy();
        let is_in_chain = self.chain.next(&*self.session).is_some();
        let pause = if is_in_chain { Duration::ZERO } else { context.settings.pace.pause() };
        (is_bots_turn || self.automatic_action(context).is_some())
            .then(|| (self.rested + pause).saturating_duration_since(context.now))
    }

    fn play_again(&mut self, context: &Context) -> Flow {
        let Some(setup) = self.session.table().map(Table::setup).filter(|_| self.remote.is_none())
        else {
            self.request(Request::Rematch);
            return Flow::Stay;
        };
        let seat = |player: &cubilete_table::Player| Seat {
            colour: Some(player.colour),
            role: player.role.clone(),
            name: player.name.clone(),
        };
        let plan = Plan {
            seats: setup.players.iter().map(seat).collect(),
            motto: setup.motto,
            practice: Some(setup.practice),
            real_dice: setup.dice.is_typed(),
            ..Plan::against_bots(setup.rules.clone())
        };
        menus::start(&plan, context).map(Flow::replace).unwrap_or_else(|error| {
            self.warn(&error);
            Flow::Stay
        })
    }

    fn page(&self, command: Command, context: &Context) -> Option<Flow> {
        let (table, stage, lang) = (self.session.table()?, self.stage.as_ref()?, self.lang);
        Some(match command {
            Command::Rules => Flow::open(Page::rule_sheet(&table.setup().rules, lang)),
            Command::Standings => Flow::open(Page::standings(table, lang)),
            Command::Settings => Flow::open(DialogScreen::new(Preferences)),
            Command::Review => Flow::open(Review::new(table.clone(), self.session.mine(), context)),
            Command::Log => {
                let entries = stage.log.iter().map(|entry| Block::Item(entry.text.clone()));
                Flow::open(Page::new(say!(lang, "screen-log"), entries.collect()).at_end())
            }
            _ => return None,
        })
    }
}

impl Screen for Game {
    fn keys(&self) -> Vec<Binding> {
        use KeyCode::Char;
        if let Some(keys) = self.remote_keys() {
            return keys;
        }
        let mut keys = match self.my_due() {
            Due::Move { .. } => self.stage.iter().flat_map(|it| Chooser::keys(&it.view)).collect(),
            Due::Roll { .. } if self.throws_real_dice() => {
                vec![
                    Binding::digits("1-6", "screen-key-faces"),
                    Binding::enter("screen-key-done"),
                    Binding::ERASE,
                ]
            }
            Due::Roll { .. } => vec![Binding::accept("screen-key-roll")],
            Due::Nothing if self.is_over() => vec![Binding::REVIEW],
            Due::Nothing if self.remote.is_none() => vec![Binding::accept("screen-key-hurry")],
            Due::Nothing => vec![Binding::accept("screen-key-hurry").in_help_only()],
        };

        let may_hint = matches!(self.my_due(), Due::Move { .. }) && self.session.allows_hints();
        let may_play_again = self.session.room().is_none_or(|room| room.may(CommandKind::Rematch));
        let has_chat = self.session.room().is_some_and(|room| room.may(CommandKind::Chat));
        let again = if self.remote.is_some() { "screen-key-rematch" } else { "screen-key-again" };
        let offered = [
            (
                self.is_over() && may_play_again,
                Binding::new(&[(Char('n'), Command::PlayAgain)], again),
            ),
            (may_hint, Binding::HINT),
            (
                self.session.may_take_back(),
                Binding::new(&[(Char('u'), Command::TakeBack)], "screen-key-take-back"),
            ),
            (
                self.session.may_resign(),
                Binding::new(&[(Char('x'), Command::Resign)], "screen-key-resign").in_help_only(),
            ),
            (has_chat, remote::CHAT),
            (self.remote.is_some(), Binding::new(&[(Char('t'), Command::Room)], "screen-key-room")),
            (true, Binding::RULES),
            (true, Binding::BACK.labelled("screen-key-menu")),
            (true, Binding::STANDINGS),
            (true, Binding::new(&[(Char('l'), Command::Log)], "screen-key-log")),
            (true, Binding::new(&[(Char('o'), Command::Settings)], "screen-key-settings")),
        ];
        keys.extend(offered.into_iter().filter_map(|(is_offered, key)| is_offered.then_some(key)));
        keys
    }

    fn is_typing(&self) -> bool {
        self.remote.as_ref().is_some_and(Remote::is_typing)
    }

    fn enter(&mut self, context: &mut Context) {
        self.rested = context.now;
        if std::mem::replace(&mut self.lang, context.lang()) != self.lang {
            self.set_stage();
        }
        self.remote.iter_mut().for_each(|remote| remote.refresh(&*self.session, context));
        if let Some(notices) = context.take_notices() {
            self.tell(notices, Kind::Notice);
        }
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Flow {
        if let Some(flow) = self.update_remote(command, context) {
            return flow;
        }
        let was_busy = self.is_busy();
        self.stage.iter_mut().for_each(Stage::finish);
        let was_asked = std::mem::take(&mut self.turn.is_asked_to_resign);
        if was_asked {
            self.turn.note = None;
        }
        match command {
            Command::Resign if was_asked => {
                self.request(Request::Resign);
                self.follow(Duration::ZERO, context);
            }
            Command::Resign => {
                self.warn(&message!("screen-really-resign"));
                self.turn.is_asked_to_resign = true;
            }
            Command::Back => return Flow::Close,
            Command::PlayAgain => return self.play_again(context),
            Command::TakeBack => self.act(Action::TakeBack, context),
            Command::Accept if self.session.awaits() == Awaits::Bot && !was_busy => {
                self.session.advance()
            }
            // The key that cuts an animation short makes no move that was not yet on show.
            Command::Accept | Command::Touch(_) | Command::Type(_)
                if was_busy && matches!(self.my_due(), Due::Move { .. }) => {}
            _ => self.take_turn(command, context),
        }
        self.page(command, context).unwrap_or(Flow::Stay)
    }

    fn hover(&mut self, command: Command) -> bool {
        match (&mut self.remote, &self.stage) {
            (Some(remote), _) if remote.is_in_lobby => remote.lobby.hover(command),
            (_, Some(stage)) => self.turn.hover(command, &stage.view),
            _ => false,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Flow> {
        let mut has_changed = self.follow(Duration::ZERO, context);
        has_changed |=
            self.remote.as_mut().is_some_and(|it| it.clock_has_moved(&*self.session, context.now));
        let (began, is_instant) = (Instant::now(), context.settings.pace == Pace::Instant);
        while began.elapsed() < BURST {
            let is_due = self.countdown(context).is_some_and(|left| left.is_zero());
            match self.automatic_action(context) {
                Some(action) if is_due => {
                    self.turn.is_held = true;
                    self.act(action, context);
                }
                None if is_due => self.session.advance(),
                _ if is_instant
                    && self.remote.is_none()
                    && self.session.awaits() == Awaits::Others => {}
                _ => break,
            }
            has_changed |=
                self.follow(if is_instant { THINKING } else { Duration::ZERO }, context) || is_due;
        }
        has_changed.then_some(Flow::Stay)
    }

    fn next_tick_in(&self, context: &Context) -> Option<Duration> {
        let session = match (&self.remote, self.session.awaits()) {
            (Some(_), _) => Some(LISTENING),
            (None, Awaits::Others) => Some(THINKING),
            (None, _) => self.session.trouble().map(|_| RETRYING),
        };
        let stage = self.stage.as_ref().and_then(|stage| stage.next_tick_in(context.now));
        [session, stage, self.countdown(context)].into_iter().flatten().min()
    }

    fn draw(&self, surface: &mut Surface, area: Rect, context: &Context) -> Result<(), TooSmall> {
        let trouble = self.session.trouble().map(|it| Tone::Warning.of(self.lang.say(&it)));
        let (stage, remote) = match (&self.stage, &self.remote) {
            (_, Some(remote)) if remote.is_in_lobby => {
                return remote.draw(surface, area, trouble, context);
            }
            (Some(stage), remote) => (stage, remote.as_ref()),
            (None, _) => return Ok(()),
        };
        let news = remote::news(&*self.session, &stage.view, context);
        let is_throwing = matches!(self.my_due(), Due::Roll { .. }) && self.throws_real_dice();
        let throw = is_throwing.then(|| {
            Tone::Plain.of(self.lang.say(&message!("screen-throw", count = stage.view.dice_due)))
        });
        let prompt = Prompt {
            banners: trouble.into_iter().chain(news).collect(),
            note: self.turn.note(&stage.view).or(throw).or_else(|| remote?.echo(context.now)),
            offers_moves: matches!(self.my_due(), Due::Move { .. }),
            selected: self.turn.chooser.selected,
            chain: self.turn.chooser.chain(&stage.view),
            hints: &self.turn.hints,
            faces: is_throwing.then_some(&self.turn.faces),
            chat: remote.and_then(|remote| remote.chat.as_ref()),
            words: None,
        };
        stage.draw(surface, area, &prompt)
    }

    fn close(&mut self) -> Vec<Message> {
        self.session.close()
    }
}
