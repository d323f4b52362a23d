//! The server's view of a table as a room, and a room's requests as the server's commands.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use cubilete_service::links::return_link;
use cubilete_service::wire::{self, Command, SettingsChange, TableStatus};
use cubilete_table::{Role, printable};

use super::RemoteSession;
use super::address::grouped;
use crate::session::{Request, Room, RoomSeat, Update};

impl RemoteSession {
    /// What the server's clock says now.
    pub(super) fn server_time(&self) -> u64 {
        milliseconds().saturating_add(self.clock_skew).max(0) as u64
    }

    pub(super) fn refresh_room(&mut self) {
        let view = &self.view;
        // The list of commands comes just ahead of the view that it goes with.
        if view.seq < self.log.seq {
            return;
        }
        let guessed = || self.standing.map(|it| super::older_server::every_command(it, view));
        let now = self.server_time();
        let left = |time: u64| Duration::from_millis(time.saturating_sub(now));
        let seat = |seat: &wire::SeatView| RoomSeat {
            colour: seat.colour,
            name: seat.name.as_deref().map(printable),
            role: seat.role.clone(),
            is_me: Some(seat.colour) == self.colour(),
            is_host: Some(seat.colour) == view.host,
            is_present: view.presence.present.contains(&seat.colour),
            is_ready: seat.ready,
            is_away: seat.away,
            has_resigned: seat.resigned,
            has_namesake: seat.namesake,
            chips: seat.total,
            wins: seat.wins,
        };
        let token = self.seat_file.seat.token.as_ref();
        let room = Room {
            rules: self.room.rules.clone(),
            link: printable(&view.link),
            code: (!left(view.code.expires).is_zero()).then(|| grouped(&view.code.digits)),
            return_link: token.map(|token| printable(&return_link(&view.link, token))),
            seats: view.seats.iter().map(seat).collect(),
            spectators: view.presence.spectators as usize,
            allowed: self.allowed.clone().or_else(guessed).unwrap_or_default(),
            games: view.games,
            awaited: view.presence.awaited.clone(),
            is_host: self.standing.is_some_and(|standing| standing.host),
            is_paused: view.status == TableStatus::Paused,
            starts_when_full: view.status == TableStatus::Waiting && !view.settings.wait_for_host,
            has_chat: view.settings.chat,
            clock_seconds: view.settings.clock_seconds,
            deadline: view.deadline.and_then(|deadline| Instant::now().checked_add(left(deadline))),
        };
        if std::mem::replace(&mut self.room, room) != self.room && self.is_caught_up {
            self.updates.push(Update::RoomChanged);
        }
    }
}

/// This machine's time, as the server counts it.
pub fn milliseconds() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |age| age.as_millis() as i64)
}

/// The command that a request comes to, if it is one for the server.
pub fn command(request: Request) -> Option<Command> {
    let settings = |change: &dyn Fn(&mut SettingsChange)| {
        let mut settings = SettingsChange::default();
        change(&mut settings);
        Command::Settings(settings)
    };
    Some(match request {
        Request::Chat(text) => Command::Chat { text },
        Request::Start => {
            Command::Start { fill: Some(Role::Bot(cubilete_table::defaults::FREE_SEAT_LEVEL)) }
        }
        Request::Seat(colour, role) => Command::Seat { colour, role: Some(role) },
        Request::RemoveSeat(colour) => Command::Seat { colour, role: None },
        Request::Sit(colour) => Command::Sit { colour },
        Request::Swap(a, b) => Command::Swap { a, b },
        Request::StandIn(colour) => Command::StandIn { colour },
        Request::Back => Command::Back,
        Request::HandOver(colour) => Command::HandOver { colour },
        Request::Reissue(colour) => Command::Reissue { colour },
        Request::NewCode => Command::NewCode,
        Request::AllowChat(on) => settings(&|it| it.chat = Some(on)),
        Request::AllowHints(on) => settings(&|it| it.hints = Some(on)),
        Request::Clock(seconds) => settings(&|it| it.clock_seconds = Some(seconds)),
        Request::Pause(true) => Command::Pause,
        Request::Pause(false) => Command::Resume,
        Request::Rematch => Command::Rematch(wire::Contribution::default()),
        Request::Abandon => Command::Abandon,
        Request::Leave => Command::Leave,
        Request::StartWithoutFreeSeats => Command::Start { fill: None },
        Request::Rename(name) => Command::Rename { name },
        Request::Resign => Command::Resign,
        Request::TakeBack => Command::TakeBack,
        Request::Forget => return None,
    })
}
