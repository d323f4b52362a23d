//! The host's menu. The table goes on while it is open, so each question begins with the news.

use std::time::Duration;

use cubilete_table::{Colour, Due, Level, Message, Role, message};

use super::OrStop;
use super::game::GameLoop;
use super::room::describe;
use crate::session::{Request, Room, RoomSeat};

enum Hosting {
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

impl GameLoop<'_> {
    pub(super) fn host(&mut self) -> OrStop<Option<Request>> {
        let Some(room) = self.tell_news()? else { return Ok(None) };
        let is_playing = self.session.table().is_some_and(|table| table.due() != Due::Nothing);
        let chat = Hosting::Send(Request::AllowChat(!room.has_chat));
        let items = [
            (!is_playing, Hosting::Send(Request::Start), message!("plain-host-start")),
            (true, Hosting::Seat, message!("plain-host-seat")),
            (!is_playing, Hosting::Swap, message!("plain-host-swap")),
            (is_playing, Hosting::StandIn, message!("plain-host-stand-in")),
            (true, Hosting::HandOver, message!("plain-host-hand-over")),
            (true, Hosting::Reissue, message!("plain-host-reissue")),
            (true, chat, message!("plain-host-chat", on = room.has_chat)),
            (true, Hosting::Hints, message!("plain-host-hints")),
            (true, Hosting::Clock, message!("plain-host-clock")),
            (true, Hosting::Send(Request::NewCode), message!("plain-host-code")),
            (is_playing, Hosting::Abandon, message!("plain-host-abandon")),
        ];
        let items = items
            .into_iter()
            .filter_map(|(is_offered, item, label)| is_offered.then_some((item, label)));
        let Some(item) = self.plain.pick(message!("plain-host"), items)? else { return Ok(None) };
        self.tell_news()?;
        let is_person = |seat: &RoomSeat| seat.name.is_some();
        Ok(match item {
            Hosting::Send(request) => Some(request),
            Hosting::Seat => self.reseat()?,
            Hosting::Swap => match self.pick_seat(|_| true)? {
                Some(one) => self
                    .pick_seat(|seat| seat.colour != one)?
                    .map(|other| Request::Swap(one, other)),
                None => None,
            },
            Hosting::StandIn => self.pick_seat(is_person)?.map(Request::StandIn),
            Hosting::HandOver => {
                self.pick_seat(|seat| is_person(seat) && !seat.is_me)?.map(Request::HandOver)
            }
            Hosting::Reissue => self.pick_seat(is_person)?.map(Request::Reissue),
            Hosting::Hints => {
                Some(Request::AllowHints(self.plain.confirm(message!("plain-allow-hints"))?))
            }
            Hosting::Clock => self.plain.ask_clock()?.map(Request::Clock),
            Hosting::Abandon => {
                self.plain.confirm(message!("plain-really-abandon"))?.then_some(Request::Abandon)
            }
        })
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

    fn pick_seat(&mut self, fits: impl Fn(&RoomSeat) -> bool) -> OrStop<Option<Colour>> {
        let seats = self.tell_news()?.into_iter().flat_map(|room| room.seats).filter(fits);
        let items: Vec<(Colour, Message)> =
            seats.map(|seat| (seat.colour, describe(&seat))).collect();
        if items.is_empty() {
            return self.plain.say(message!("plain-nobody-else")).map(|()| None);
        }
        self.plain.pick(message!("plain-which-seat"), items)
    }

    fn reseat(&mut self) -> OrStop<Option<Request>> {
        let Some(room) = self.tell_news()? else { return Ok(None) };
        let label = |colour: Colour| {
            let seat = room.seats.iter().find(|seat| seat.colour == colour);
            seat.map_or_else(|| message!("server-seat-removed", colour = colour.title()), describe)
        };
        let colours = room.rules.colours().into_iter().map(|colour| (colour, label(colour)));
        let Some(colour) = self.plain.pick(message!("plain-which-seat"), colours)? else {
            return Ok(None);
        };
        self.tell_news()?;
        let bots = Level::ALL
            .iter()
            .copied()
            .map(|level| (Request::Seat(colour, Some(level)), Role::Bot(level).title()));
        let person = (Request::Seat(colour, None), Role::Human.title());
        let nobody = (Request::RemoveSeat(colour), message!("plain-nobody"));
        self.plain
            .pick(message!("plain-which-role"), [person].into_iter().chain(bots).chain([nobody]))
    }
}
