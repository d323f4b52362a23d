//! What a remote table adds to the game's screen: the lobby, the chat, the clock and who is away.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use cubilete_service::wire::CommandKind;
use cubilete_table::{Arg, Expects, Message, View, message};
use ratatui::layout::Rect;

use super::Game;
use super::lobby::{Item, Lobby};
use crate::screen::dialog::DialogScreen;
use crate::screen::keys::{Binding, Command};
use crate::screen::stage::{self, Entry, Kind, Note, Tone};
use crate::screen::surface::{Surface, take_last_rows};
use crate::screen::text_field::TextField;
use crate::screen::{Context, Flow, Screen, TooSmall, page};
use crate::session::{Request, Room, RoomSeat, Session};

pub const CHAT: Binding = Binding::new(&[(KeyCode::Char('c'), Command::Chat)], "screen-key-chat");
/// The clock turns to a warning with this many seconds left.
const HURRY: u64 = 10;
/// For so long a line of chat stays in sight, however fast the log moves on.
const ECHO: Duration = Duration::from_secs(20);

pub struct Remote {
    pub lobby: DialogScreen<Lobby>,
    /// Whether the lobby is on show, as it always is before the first game.
    pub is_in_lobby: bool,
    pub chat: Option<TextField>,
    /// The chat and the notices, without the game's own log.
    talk: Vec<Entry>,
    /// The last line of chat, and when it came.
    last_said: Option<(String, Instant)>,
    /// The seconds on the clock when it was last drawn.
    clock: Option<u64>,
}

impl Remote {
    pub fn of(session: &dyn Session, context: &Context) -> Option<Remote> {
        let (lobby, is_in_lobby) =
            (DialogScreen::new(Lobby::of(session)?), session.table().is_none());
        let mut remote = Remote {
            lobby,
            is_in_lobby,
            chat: None,
            talk: Vec::new(),
            last_said: None,
            clock: None,
        };
        remote.lobby.refresh(context);
        Some(remote)
    }

    pub fn refresh(&mut self, session: &dyn Session, context: &Context) {
        if let Some(lobby) = Lobby::of(session) {
            let old = &self.lobby.dialog;
            let proposed = old.proposed.clone().filter(|&(colour, _)| {
                old.room.seat(colour) == lobby.room.seat(colour) && old.phase == lobby.phase
            });
            self.lobby.dialog = Lobby { is_revealed: old.is_revealed, proposed, ..lobby };
            self.lobby.refresh(context);
        }
    }

    /// The last line of chat, while it is fresh.
    pub fn echo(&self, now: Instant) -> Option<Note> {
        let (text, _) = self.last_said.as_ref().filter(|(_, said)| now < *said + ECHO)?;
        Some(Tone::Title.of(text.clone()))
    }

    pub fn hear(&mut self, text: &str, kind: Kind) {
        if kind == Kind::Chat {
            self.last_said = Some((text.to_owned(), Instant::now()));
        }
        self.talk.push(Entry { text: text.to_owned(), kind });
    }

    pub fn is_typing(&self) -> bool {
        self.chat.is_some() || self.is_in_lobby && self.lobby.is_typing()
    }

    pub fn clock_has_moved(&mut self, session: &dyn Session, now: Instant) -> bool {
        let clock = session.room().and_then(|room| seconds_left(room, now));
        std::mem::replace(&mut self.clock, clock) != clock
    }

    pub fn draw(
        &self,
        surface: &mut Surface,
        area: Rect,
        trouble: Option<Note>,
        context: &Context,
    ) -> Result<(), TooSmall> {
        let mut above = area;
        let rows = if area.height >= 20 { area.height / 4 } else { 0 };
        let below = take_last_rows(&mut above, rows.max(u16::from(self.chat.is_some())));
        self.lobby.draw(surface, above, context)?;
        let mut below = page::measured(below);
        if let Some(chat) = &self.chat {
            stage::draw_chat(surface, take_last_rows(&mut below, 1), chat);
        }
        trouble.iter().for_each(|trouble| trouble.draw(surface, &mut below));
        stage::draw_entries(surface, below, &self.talk);
        Ok(())
    }
}

fn seconds_left(room: &Room, now: Instant) -> Option<u64> {
    Some(room.time_left(now)?.as_secs())
}

/// What to keep in sight during a game.
pub fn news(session: &dyn Session, view: &View, context: &Context) -> Vec<Note> {
    let Some(room) = session.room() else { return Vec::new() };
    let note = |tone: Tone, message: Message| tone.of(context.lang().say(&message));
    let those = |id: &'static str, is_one: fn(&RoomSeat) -> bool| {
        let names: Vec<_> =
            room.seats.iter().filter(|it| is_one(it)).filter_map(RoomSeat::label).collect();
        (!names.is_empty()).then(|| note(Tone::Plain, message!(id, names = Arg::all(names))))
    };
    let clock = seconds_left(room, context.now).map(|left| {
        let time = format!("{}:{:02}", left / 60, left % 60);
        note(
            if left < HURRY { Tone::Warning } else { Tone::Title },
            message!("screen-time-left", time = time),
        )
    });
    let hold_up = room.hold_up_news().map(|news| message!("screen-hold-up", news = news));
    let absence = if room.is_paused { "online-enter-returns" } else { "screen-stood-in" };
    [
        room.is_paused.then(|| note(Tone::Title, message!("screen-paused"))),
        clock,
        session.is_away().then(|| note(Tone::Warning, message!(absence))),
        hold_up.map(|call| note(Tone::Warning, call)),
        room.me().is_none().then(|| note(Tone::Plain, message!("screen-watching"))),
        those("screen-away", |seat| !seat.is_present && !seat.is_me),
        those("screen-ready", |seat| seat.is_ready).filter(|_| view.expects == Expects::Nothing),
        room.rematch_news().map(|news| note(Tone::Plain, news)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

impl Game {
    /// The keys, while the chat or the lobby has them.
    pub(super) fn remote_keys(&self) -> Option<Vec<Binding>> {
        let remote = self.remote.as_ref()?;
        if remote.chat.is_some() {
            return Some(TextField::keys("screen-key-send"));
        }
        let may_chat = self.session.room()?.may(CommandKind::Chat) && !remote.is_typing();
        remote
            .is_in_lobby
            .then(|| may_chat.then_some(CHAT).into_iter().chain(remote.lobby.keys()).collect())
    }

    /// Obeys a command that is for the chat or the lobby.
    pub(super) fn update_remote(
        &mut self,
        command: Command,
        context: &mut Context,
    ) -> Option<Flow> {
        let remote = self.remote.as_mut()?;
        let is_stood_in_for = self.session.is_away();
        let mut flow = Flow::Stay;
        match (&mut remote.chat, command) {
            (Some(_), Command::Back) => remote.chat = None,
            (Some(chat), Command::Accept) => {
                let text = chat.text();
                remote.chat = None;
                if !text.trim().is_empty() {
                    self.request(Request::Chat(text));
                }
            }
            (Some(chat), _) => chat.update(command),
            (None, Command::Chat) => remote.chat = Some(TextField::default()),
            (None, Command::Room) => remote.is_in_lobby = true,
            (None, Command::Accept) if is_stood_in_for && !remote.is_in_lobby => {
                self.request(Request::Back)
            }
            _ if !remote.is_in_lobby => return None,
            (None, Command::Back) if self.stage.is_some() && !remote.lobby.is_typing() => {
                remote.is_in_lobby = false
            }
            (None, _) => {
                flow = remote.lobby.update(command, context);
                if let Some((colour, _)) = remote.lobby.dialog.proposed
                    && !remote.lobby.is_selected(Item::Occupant(colour))
                {
                    remote.lobby.dialog.proposed = None;
                    remote.lobby.refresh(context);
                }
                let request = remote.lobby.dialog.request.take();
                request.into_iter().for_each(|request| self.request(request));
            }
        }
        Some(flow)
    }
}
