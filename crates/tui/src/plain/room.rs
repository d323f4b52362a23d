//! The people at a remote table, and what they and the host can ask of it.

use std::time::Instant;

use cubilete_table::{Colour, Level, Message, Question, Role, message};

use super::command::{ONLINE, Word};
use super::{Flow, Plain};
use crate::plan::{Plan, Seat, parse_colour};
use crate::session::{Request, Room, RoomSeat};

/// The longest turn clock that is asked for: a week.
const LONGEST_CLOCK: i64 = 7 * 24 * 3600;

enum Hosting {
    Send(Request),
    Seat,
    Swap,
    OnPerson(fn(Colour) -> Request),
    Clock,
    Hints,
    Abandon,
}

impl Plain {
    pub(super) fn greet(&mut self, room: &Room, is_waiting: bool) -> Flow {
        self.say(match room.me() {
            Some(me) => message!(
                "plain-my-seat",
                colour = me.colour.title(),
                name = me.name.as_deref().unwrap_or_default()
            ),
            None => message!("plain-watching"),
        })?;
        if is_waiting {
            self.say(message!(
                "files-sheet-head",
                game = room.rules.game().title(),
                rules = room.rules.summary()
            ))?;
            self.who(room)?;
            self.share(room)?;
            self.say(message!("plain-waiting", host = room.is_host))?;
        }
        if room.is_paused { self.say(message!("server-is-paused")) } else { Ok(()) }
    }

    /// What follows the prompt at a remote table: the clock, or what can be done after a game.
    pub(super) fn prompt_online(&mut self, room: &Room, is_over: bool) -> Flow {
        match room.deadline {
            _ if is_over => self.say(message!("plain-after-online", seated = room.me().is_some())),
            Some(deadline) => {
                let left = deadline.saturating_duration_since(Instant::now());
                self.say(message!("plain-time-left", seconds = left.as_secs_f32().round() as u64))
            }
            None => Ok(()),
        }
    }

    pub(super) fn answer_while_waiting(&mut self, room: &Room, question: &Question) -> Flow {
        let lang = self.lang();
        match question {
            Question::Again => self.console.repeat(),
            Question::Rules => self.sheet(&room.rules),
            Question::Help => {
                self.say_all(ONLINE.iter().chain([&Word::Quit]).map(|word| word.help(lang)))
            }
            Question::Tour => {
                let seat = |it: &RoomSeat| Seat {
                    colour: Some(it.colour),
                    role: role(it),
                    name: it.name.clone(),
                };
                self.tour(&Plan {
                    seats: room.seats.iter().map(seat).collect(),
                    ..Plan::against_bots(room.rules.clone())
                })
            }
            _ => self.say(message!("server-not-started")),
        }
    }

    /// Carries out a command, or gives the request that it comes to.
    pub(super) fn request_for(
        &mut self,
        word: Word,
        rest: &str,
        room: &Room,
    ) -> Flow<Option<Request>> {
        let usage = word.help(self.lang());
        Ok(match word {
            Word::Say | Word::Sit if rest.is_empty() => self.say_all([usage]).map(|()| None)?,
            Word::Say => Some(Request::Chat(rest.to_owned())),
            Word::Sit => self.unless_refused(parse_colour(rest))?.map(Request::Sit),
            Word::Who => self.who(room).map(|()| None)?,
            Word::Link => self.share(room).map(|()| None)?,
            Word::Private => {
                let link = room
                    .return_link
                    .as_ref()
                    .map(|link| message!("plain-return-link", link = link));
                self.say(link.unwrap_or(message!("server-no-seat"))).map(|()| None)?
            }
            Word::Pause => Some(Request::Pause(true)),
            Word::Continue => Some(Request::Pause(false)),
            Word::Rematch => Some(Request::Rematch),
            Word::Leave => self.confirm(message!("plain-really-leave"))?.then_some(Request::Leave),
            Word::Start => Some(Request::Start),
            Word::Host if room.is_host => self.host(room)?,
            _ => self.say(message!("server-not-host")).map(|()| None)?,
        })
    }

    fn who(&mut self, room: &Room) -> Flow {
        let has_chips = room.seats.iter().any(|seat| seat.chips != 0);
        for seat in &room.seats {
            let chips = has_chips.then(|| message!("chips", chips = seat.chips));
            let phrase = chips.into_iter().fold(describe(seat), with);
            self.say(message!("sentence", phrase = phrase))?;
        }
        if room.spectators > 0 {
            self.say(message!("plain-spectators", count = room.spectators))
        } else {
            Ok(())
        }
    }

    fn share(&mut self, room: &Room) -> Flow {
        self.say(message!("plain-link", link = &room.link))?;
        room.code.iter().try_for_each(|code| self.say(message!("online-code", code = code)))
    }

    fn host(&mut self, room: &Room) -> Flow<Option<Request>> {
        let items = [
            (Hosting::Send(Request::Start), message!("plain-host-start")),
            (Hosting::Seat, message!("plain-host-seat")),
            (Hosting::Swap, message!("plain-host-swap")),
            (Hosting::OnPerson(Request::StandIn), message!("plain-host-stand-in")),
            (Hosting::OnPerson(Request::HandOver), message!("plain-host-hand-over")),
            (Hosting::OnPerson(Request::Reissue), message!("plain-host-reissue")),
            (
                Hosting::Send(Request::AllowChat(!room.has_chat)),
                message!("plain-host-chat", on = room.has_chat),
            ),
            (Hosting::Hints, message!("plain-host-hints")),
            (Hosting::Clock, message!("plain-host-clock")),
            (Hosting::Send(Request::NewCode), message!("plain-host-code")),
            (Hosting::Abandon, message!("plain-host-abandon")),
        ];
        let Some(item) = self.pick(message!("plain-host"), items)? else { return Ok(None) };
        Ok(match item {
            Hosting::Send(request) => Some(request),
            Hosting::Seat => self.reseat(room)?,
            Hosting::Swap => match self.pick_seat(room, |_| true)? {
                Some(one) => self
                    .pick_seat(room, |seat| seat.colour != one)?
                    .map(|other| Request::Swap(one, other)),
                None => None,
            },
            Hosting::OnPerson(request) => {
                self.pick_seat(room, |seat| seat.name.is_some())?.map(request)
            }
            Hosting::Hints => {
                Some(Request::AllowHints(self.confirm(message!("plain-allow-hints"))?))
            }
            Hosting::Clock => self.ask_clock()?.map(Request::Clock),
            Hosting::Abandon => {
                self.confirm(message!("plain-really-abandon"))?.then_some(Request::Abandon)
            }
        })
    }

    pub(super) fn ask_clock(&mut self) -> Flow<Option<u32>> {
        Ok(self
            .ask_number(message!("plain-ask-clock"), [0, LONGEST_CLOCK])?
            .map(|seconds| seconds as u32))
    }

    fn pick_seat(&mut self, room: &Room, fits: impl Fn(&RoomSeat) -> bool) -> Flow<Option<Colour>> {
        let seats = room.seats.iter().filter(|seat| fits(seat));
        self.pick(message!("plain-which-seat"), seats.map(|seat| (seat.colour, describe(seat))))
    }

    fn reseat(&mut self, room: &Room) -> Flow<Option<Request>> {
        let label = |colour: Colour| {
            let seat = room.seats.iter().find(|seat| seat.colour == colour);
            seat.map_or_else(|| message!("server-seat-removed", colour = colour.title()), describe)
        };
        let colours = room.rules.colours().into_iter().map(|colour| (colour, label(colour)));
        let Some(colour) = self.pick(message!("plain-which-seat"), colours)? else {
            return Ok(None);
        };
        let bots = Level::ALL
            .iter()
            .copied()
            .map(|level| (Request::Seat(colour, Some(level)), Role::Bot(level).title()));
        let person = (Request::Seat(colour, None), Role::Human.title());
        let nobody = (Request::RemoveSeat(colour), message!("plain-nobody"));
        self.pick(message!("plain-which-role"), [person].into_iter().chain(bots).chain([nobody]))
    }
}

fn role(seat: &RoomSeat) -> Role {
    seat.bot.filter(|_| seat.name.is_none()).map_or(Role::Human, Role::Bot)
}

fn with(phrase: Message, effect: Message) -> Message {
    message!("with-effect", phrase = phrase, effect = effect)
}

fn describe(seat: &RoomSeat) -> Message {
    let title = seat.colour.title();
    let Some(name) = &seat.name else {
        let holder =
            seat.bot.map_or_else(|| message!("plain-seat-free"), |level| Role::Bot(level).title());
        return super::menu::valued(title, holder);
    };
    let notes = [
        (seat.is_me, message!("plain-seat-me")),
        (seat.is_host, message!("plain-seat-host")),
        (!seat.is_present && !seat.is_me, message!("plain-seat-absent")),
        (seat.is_stood_in_for(), message!("plain-seat-stood-in")),
        (seat.is_ready, message!("plain-seat-ready")),
    ];
    notes
        .into_iter()
        .filter_map(|(holds, note)| holds.then_some(note))
        .fold(super::menu::valued(title, name), with)
}
