//! The people at a remote table, and what they and the host can ask of it.

use std::time::Instant;

use cubilete_table::defaults::{CLOCKS, clock_title};
use cubilete_table::plan::{Plan, Seat, parse_colour};
use cubilete_table::{Message, Question, Role, message};

use super::command::{ONLINE, Word};
use super::{OrStop, Plain};
use crate::session::{Request, Room, RoomSeat};

impl Plain {
    pub(super) fn greet(&mut self, room: &Room, is_waiting: bool) -> OrStop {
        self.say(my_place(room))?;
        if is_waiting {
            self.say(message!(
                "files-sheet-head",
                game = room.rules.game().title(),
                rules = room.rules.summary()
            ))?;
            self.who(room)?;
            self.share(room)?;
            if room.starts_when_full {
                self.say(message!("online-starts-when-full"))?;
            }
            self.say(message!("plain-waiting", host = room.is_host))?;
        }
        if room.is_paused { self.say(message!("server-is-paused")) } else { Ok(()) }
    }

    /// What follows the prompt at a remote table: the clock, or what can be done after a game.
    pub(super) fn prompt_online(&mut self, room: &Room, is_over: bool) -> OrStop {
        match room.deadline {
            _ if is_over => self.say(message!("plain-after-online", seated = room.me().is_some())),
            Some(deadline) => {
                let left = deadline.saturating_duration_since(Instant::now());
                self.say(message!("plain-time-left", seconds = left.as_secs_f32().round() as u64))
            }
            None => Ok(()),
        }
    }

    pub(super) fn answer_while_waiting(&mut self, room: &Room, question: &Question) -> OrStop {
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
    ) -> OrStop<Option<Request>> {
        let usage = word.help(self.lang());
        Ok(match word {
            Word::Say | Word::Sit if rest.is_empty() => self.say_all([usage]).map(|()| None)?,
            Word::Say => Some(Request::Chat(rest.to_owned())),
            Word::Sit => match self.unless_refused(parse_colour(rest))? {
                // The server has nothing to change, and so says nothing.
                Some(colour) if room.me().is_some_and(|me| me.colour == colour) => {
                    self.say(my_place(room)).map(|()| None)?
                }
                colour => colour.map(Request::Sit),
            },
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
            _ => self.say(message!("server-not-host")).map(|()| None)?,
        })
    }

    fn who(&mut self, room: &Room) -> OrStop {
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

    fn share(&mut self, room: &Room) -> OrStop {
        self.say(message!("plain-link", link = &room.link))?;
        room.code.iter().try_for_each(|code| self.say(message!("online-code", code = code)))
    }

    pub(super) fn ask_clock(&mut self) -> OrStop<Option<u32>> {
        self.pick(message!("setup-which-clock"), CLOCKS.map(|it| (it, clock_title(it))))
    }
}

fn my_place(room: &Room) -> Message {
    let Some(me) = room.me() else { return message!("plain-watching") };
    message!(
        "plain-my-seat",
        colour = me.colour.title(),
        name = me.name.as_deref().unwrap_or_default()
    )
}

fn role(seat: &RoomSeat) -> Role {
    seat.bot.filter(|_| seat.name.is_none()).map_or(Role::Human, Role::Bot)
}

fn with(phrase: Message, effect: Message) -> Message {
    message!("with-effect", phrase = phrase, effect = effect)
}

pub(super) fn describe(seat: &RoomSeat) -> Message {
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
