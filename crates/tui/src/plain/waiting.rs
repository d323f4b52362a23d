//! Saying whom and what a remote table waits for, each time that changes.

use cubilete_table::message;

use super::OrStop;
use super::game::GameLoop;

/// What keeps the person at this keyboard from playing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Break {
    is_paused: bool,
    /// Whether a bot stands in for them.
    is_away: bool,
}

impl Break {
    /// Whether the game stands still until they come back, which any line that they type does.
    pub fn waits_for_return(self) -> bool {
        self.is_paused && self.is_away
    }
}

impl GameLoop<'_> {
    pub(super) fn say_what_is_awaited(&mut self) -> OrStop {
        self.say_who_is_awaited()?;
        self.notice_pause_or_return()?;
        self.notice_hold_up()
    }

    /// Says once that the turn has come to a person far away.
    fn say_who_is_awaited(&mut self) -> OrStop {
        let due = self.session.table().and_then(|table| table.due().player());
        let seats = self
            .session
            .room()
            .filter(|room| !room.is_paused)
            .into_iter()
            .flat_map(|room| &room.seats);
        let mut people = seats.filter(|seat| !seat.is_me && !seat.is_away);
        let person = people
            .find(|seat| Some(seat.colour) == due)
            .and_then(|seat| Some((seat.colour, seat.label()?)));
        let before =
            std::mem::replace(&mut self.awaited, person.as_ref().map(|(colour, _)| *colour));
        match person {
            Some((_, name)) if self.awaited != before => {
                self.plain.say(message!("plain-waiting-for", name = name))
            }
            _ => Ok(()),
        }
    }

    fn notice_hold_up(&mut self) -> OrStop {
        let Some(room) = self.session.room() else { return Ok(()) };
        let before = std::mem::replace(&mut self.hold_up, room.hold_up());
        if self.hold_up == before { Ok(()) } else { self.plain.call(room) }
    }

    /// After a pause or an absence, what is due is said again.
    fn notice_pause_or_return(&mut self) -> OrStop {
        let now = Break {
            is_paused: self.session.room().is_some_and(|room| room.is_paused),
            is_away: self.session.is_away(),
        };
        let before = std::mem::replace(&mut self.on_break, now);
        match now {
            _ if now == before => {}
            _ if now.waits_for_return() => self.plain.say(message!("online-enter-returns"))?,
            Break { is_paused: false, is_away: false } => self.is_prompted = false,
            _ => {}
        }
        Ok(())
    }
}
