//! The people at a remote table, and what they and the host can ask of it.

use std::time::Instant;

use cubilete_service::wire::CommandKind;
use cubilete_table::defaults::{CLOCKS, clock_title};
use cubilete_table::plan::{Plan, Seat, parse_colour};
use cubilete_table::{Message, Question, message};

use super::command::{ONLINE, Word};
use super::menu::valued;
use super::{OrStop, Plain};
use crate::session::{Request, Room, RoomSeat};

impl Plain {
    pub(super) fn greet(&mut self, room: &Room, is_waiting: bool) -> OrStop {
        self.say(my_place(room))?;
        if is_waiting {
            self.say(room.rules.heading())?;
            self.who(room)?;
            self.share(room)?;
            if room.starts_when_full {
                self.say(message!("online-starts-when-full"))?;
            }
            self.say(message!("plain-waiting", host = room.may(CommandKind::Start)))?;
        }
        if room.is_paused { self.say(message!("server-is-paused")) } else { Ok(()) }
    }

    /// What follows the prompt at a remote table: the clock, or what can be done after a game.
    pub(super) fn prompt_online(&mut self, room: &Room, is_over: bool) -> OrStop {
        match room.time_left(Instant::now()) {
            _ if is_over => {
                self.say(message!("plain-after-online", seated = room.may(CommandKind::Rematch)))
            }
            Some(left) => {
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
            Question::Help => self.say_all(
                offered(ONLINE, room).iter().chain([&Word::Quit]).map(|word| word.help(lang)),
            ),
            Question::Tour => {
                let seat = |it: &RoomSeat| Seat {
                    colour: Some(it.colour),
                    role: it.role.clone(),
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

    /// Carries out a command, or gives the request that it comes to. One that is not offered is
    /// sent all the same, so that the server says why not.
    pub(super) fn request_for(
        &mut self,
        word: Word,
        rest: &str,
        room: &Room,
    ) -> OrStop<Option<Request>> {
        let usage = word.help(self.lang());
        Ok(match word {
            Word::Say | Word::Sit | Word::Name if rest.is_empty() => {
                self.say_all([usage]).map(|()| None)?
            }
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
            Word::Start if room.may(CommandKind::Start) && room.me().is_none() => {
                self.confirm(message!("online-start-unseated"))?.then_some(Request::Start)
            }
            Word::Start => Some(Request::Start),
            Word::Name => Some(Request::Rename(rest.to_owned())),
            Word::Forget if room.return_link.is_some() => {
                self.confirm(message!("plain-really-forget"))?.then_some(Request::Forget)
            }
            _ => self.say(message!("server-no-seat")).map(|()| None)?,
        })
    }

    /// Says what the table waits for, and the word that mends it.
    pub(super) fn call(&mut self, room: &Room) -> OrStop {
        let Some(news) = room.hold_up_news() else { return Ok(()) };
        self.say(news)?;
        let has_player = room.absent_player().is_some();
        self.say(message!(if has_player { "plain-type-bot" } else { "plain-type-start" }))
    }

    fn who(&mut self, room: &Room) -> OrStop {
        let has_chips = room.seats.iter().any(|seat| seat.chips != 0);
        for seat in &room.seats {
            let chips = has_chips.then(|| message!("chips", chips = seat.chips));
            let wins = (seat.wins > 0).then(|| message!("online-wins", count = seat.wins));
            let phrase = describe(seat).with_effects(wins.into_iter().chain(chips));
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

/// Those of these words that the help lists at a remote table now.
pub(super) fn offered(words: &[Word], room: &Room) -> Vec<Word> {
    let is_offered = |word: &Word| match word {
        Word::Host => !super::host::items(room).is_empty(),
        Word::Private | Word::Forget => room.return_link.is_some(),
        _ => word.command().is_none_or(|kind| room.may(kind)),
    };
    words.iter().copied().filter(is_offered).collect()
}

fn my_place(room: &Room) -> Message {
    let Some(me) = room.me() else { return message!("plain-watching") };
    message!(
        "plain-my-seat",
        colour = me.colour.title(),
        name = me.name.as_deref().unwrap_or_default()
    )
}

pub(super) fn describe(seat: &RoomSeat) -> Message {
    let title = seat.colour.title();
    let Some(name) = &seat.name else {
        let holder = if seat.is_free() { message!("plain-seat-free") } else { seat.role.title() };
        return valued(title, holder);
    };
    let notes = [
        (seat.is_me, message!("plain-seat-me")),
        (seat.is_host, message!("plain-seat-host")),
        (!seat.is_present && !seat.is_me, message!("plain-seat-absent")),
        (seat.has_resigned, message!("online-resigned")),
        (seat.is_away, message!("plain-seat-stood-in")),
        (seat.is_ready, message!("plain-seat-ready")),
    ];
    let notes = notes.into_iter().filter_map(|(holds, note)| holds.then_some(note));
    valued(title, name).with_effects(notes)
}
