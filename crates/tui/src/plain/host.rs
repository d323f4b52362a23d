//! The table's menu, most of which is the host's. The table goes on while it is open, so each
//! question begins with the news.

use std::time::Duration;

use cubilete_service::wire::CommandKind;
use cubilete_table::{Colour, Message, Role, defaults, message};

use super::OrStop;
use super::game::GameLoop;
use super::room::describe;
use crate::session::{Request, Room};

pub(super) enum Item {
    Send(Request),
    Seat,
    Swap,
    StandIn,
    HandOver,
    Reissue,
    Hints,
    Clock,
    Abandon,
}

/// What the menu offers now, each with the command that it gives.
pub(super) fn items(room: &Room) -> Vec<(CommandKind, Item, Message)> {
    use CommandKind::*;
    let chat = Item::Send(Request::AllowChat(!room.has_chat));
    let without = Item::Send(Request::StartWithoutFreeSeats);
    let reissue = if room.is_host { "plain-host-reissue" } else { "plain-reissue-mine" };
    let mut items = vec![(Start, Item::Send(Request::Start), message!("plain-host-start"))];
    if room.may_start_without_free_seats() {
        items.push((Start, without, message!("plain-start-without")));
    }
    items.extend([
        (Seat, Item::Seat, message!("plain-host-seat")),
        (Swap, Item::Swap, message!("plain-host-swap")),
        (StandIn, Item::StandIn, message!("plain-host-stand-in")),
        (HandOver, Item::HandOver, message!("plain-host-hand-over")),
        (Reissue, Item::Reissue, message!(reissue)),
        (Settings, chat, message!("plain-host-chat", on = room.has_chat)),
        (Settings, Item::Hints, message!("plain-host-hints")),
        (Settings, Item::Clock, message!("plain-host-clock")),
        (NewCode, Item::Send(Request::NewCode), message!("plain-host-code")),
        (Abandon, Item::Abandon, message!("plain-host-abandon")),
    ]);
    items.retain(|(kind, ..)| room.may(*kind));
    items
}

/// The seats among which a command lets one choose.
pub(super) fn seat_choices(room: &Room, kind: CommandKind) -> Vec<(Colour, Message)> {
    let label = |colour: Colour| {
        let removed = || message!("server-seat-removed", colour = colour.title());
        room.seat(colour).map_or_else(removed, describe)
    };
    room.seats_for(kind).iter().map(|&colour| (colour, label(colour))).collect()
}

impl GameLoop<'_> {
    pub(super) fn table_menu(&mut self) -> OrStop<Option<Request>> {
        let Some(room) = self.tell_news()? else { return Ok(None) };
        let items = items(&room);
        if items.is_empty() {
            let why = if room.me().is_some() { "server-not-host" } else { "server-no-seat" };
            return self.plain.say(message!(why)).map(|()| None);
        }
        let title = message!(if room.is_host { "plain-host" } else { "plain-table-menu" });
        let items = items.into_iter().map(|(_, item, label)| (item, label));
        let Some(item) = self.plain.pick(title, items)? else { return Ok(None) };
        self.tell_news()?;
        Ok(match item {
            Item::Send(request) => Some(request),
            Item::Seat => self.reseat()?,
            Item::Swap => match self.pick_seat(CommandKind::Swap, None)? {
                Some(one) => self
                    .pick_seat(CommandKind::Swap, Some(one))?
                    .map(|other| Request::Swap(one, other)),
                None => None,
            },
            Item::StandIn => self.pick_seat(CommandKind::StandIn, None)?.map(Request::StandIn),
            Item::HandOver => self.pick_seat(CommandKind::HandOver, None)?.map(Request::HandOver),
            Item::Reissue => self.pick_seat(CommandKind::Reissue, None)?.map(Request::Reissue),
            Item::Hints => {
                Some(Request::AllowHints(self.plain.confirm(message!("plain-allow-hints"))?))
            }
            Item::Clock => self.plain.ask_clock()?.map(Request::Clock),
            Item::Abandon => {
                self.plain.confirm(message!("plain-really-abandon"))?.then_some(Request::Abandon)
            }
        })
    }

    /// Has a bot play for the absent person whose turn it is, or else for someone who is picked.
    pub(super) fn stand_in(&mut self) -> OrStop<Option<Request>> {
        let colour = match self.session.room().and_then(Room::absent_player) {
            None => self.pick_seat(CommandKind::StandIn, None)?,
            awaited => awaited,
        };
        Ok(colour.map(Request::StandIn))
    }

    /// Tells what has happened at the table, and gives the room as it is now.
    fn tell_news(&mut self) -> OrStop<Option<Room>> {
        loop {
            let updates = self.session.wait(Duration::ZERO);
            if updates.is_empty() {
                return Ok(self.session.room().cloned());
            }
            updates.into_iter().try_for_each(|update| self.follow(update))?;
        }
    }

    fn pick_seat(&mut self, kind: CommandKind, except: Option<Colour>) -> OrStop<Option<Colour>> {
        let mut seats = self.tell_news()?.map(|room| seat_choices(&room, kind)).unwrap_or_default();
        seats.retain(|(colour, _)| Some(*colour) != except);
        if seats.is_empty() {
            return self.plain.say(message!("plain-no-such-seat")).map(|()| None);
        }
        self.plain.pick(message!("plain-which-seat"), seats)
    }

    fn reseat(&mut self) -> OrStop<Option<Request>> {
        let Some(colour) = self.pick_seat(CommandKind::Seat, None)? else { return Ok(None) };
        let room = self.tell_news()?;
        if let Some(name) = room.as_ref().and_then(|room| room.seat(colour)?.label()) {
            let is_sure = self.plain.confirm(message!("plain-really-free", name = name))?;
            return Ok(is_sure.then_some(Request::Seat(colour, Role::Human)));
        }
        let roles = defaults::roles()
            .into_iter()
            .map(|role| (Request::Seat(colour, role.clone()), role.title()));
        let nobody = (Request::RemoveSeat(colour), message!("plain-nobody"));
        self.plain.pick(message!("plain-which-role"), roles.chain([nobody]))
    }
}
