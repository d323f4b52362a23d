//! Saying whom and what a remote table waits for, each time that changes.

use cubilete_table::message;

use super::OrStop;
use super::game::GameLoop;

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
        let mut people = seats.filter(|seat| !seat.is_me && seat.bot.is_none());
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
        let before = std::mem::replace(&mut self.hold_up, self.session.hold_up());
        match (self.hold_up, self.session.room()) {
            (Some(hold_up), Some(room)) if self.hold_up != before => self.plain.call(hold_up, room),
            _ => Ok(()),
        }
    }

    /// After a pause or an absence, what is due is said again.
    fn notice_pause_or_return(&mut self) -> OrStop {
        let now = (self.session.room().is_some_and(|room| room.is_paused), self.session.is_away());
        let before = std::mem::replace(&mut self.stance, now);
        match now {
            _ if now == before => {}
            (true, true) => self.plain.say(message!("online-enter-returns"))?,
            (false, false) => self.is_prompted = false,
            _ => {}
        }
        Ok(())
    }
}
