//! Who is at a table, and whom a rematch waits for.

use super::{Person, Seat, TableState};
use crate::Hash;
use crate::time::Millis;
use crate::wire::{Presence, TableStatus};

/// What a carrier knows of the holder of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// They have a socket open.
    Connected,
    /// They have none, but had one or sent a request a short while ago.
    Recent,
    /// Nothing has been heard of them for long enough to count as absent.
    Silent,
}

impl TableState {
    /// Who is here. `contact` is asked about the short hash of each token. A token that was handed
    /// out after `silent_since` has not had the time to fall silent.
    pub fn presence(
        &self,
        spectators: u32,
        silent_since: Millis,
        contact: impl Fn(u64) -> Contact,
    ) -> Presence {
        let is_silent = |token: Hash, issued_at: Millis| {
            issued_at <= silent_since && contact(token.short()) == Contact::Silent
        };
        let is_host_token_silent =
            self.host_token.is_none_or(|token| is_silent(token, self.fixed.created_at));
        let mut presence = Presence { spectators, ..Presence::default() };
        for (colour, person) in self.people() {
            if contact(person.token.short()) == Contact::Connected {
                presence.present.push(colour);
            } else if is_silent(person.token, person.token_issued_at)
                && (!person.is_host || is_host_token_silent)
            {
                presence.absent.push(colour);
            }
        }
        presence.host_absent = match self.host_seat() {
            Some(colour) => presence.absent.contains(&colour),
            None => self.host_token.is_some() && is_host_token_silent,
        };
        if self.is_rematch_asked() {
            let awaited = self.seats.iter().filter(|seat| holds_up_rematch(seat, &presence));
            presence.awaited = awaited.map(|seat| seat.colour).collect();
        }
        presence
    }

    /// Whether a game is over and someone has asked for another.
    pub fn is_rematch_asked(&self) -> bool {
        self.status() == TableStatus::Over && self.people().any(|(_, person)| person.is_ready)
    }

    /// Whether the next game should begin by itself now. A change of presence can make it so, and
    /// the carrier must then settle a [`Draft`](super::Draft), even one with no request in it.
    pub fn is_ready_to_start(&self, presence: &Presence) -> bool {
        let is_wanted = match self.status() {
            TableStatus::Waiting => !self.settings.wait_for_host && !self.has_free_seat(),
            TableStatus::Over => {
                let asks_in_person = |(colour, person): (_, &Person)| {
                    person.is_ready && !presence.absent.contains(&colour)
                };
                self.is_rematch_asked()
                    && !self.seats.iter().any(|seat| holds_up_rematch(seat, presence))
                    && (self.people().any(asks_in_person)
                        || self.people().all(|(_, person)| person.is_ready))
            }
            TableStatus::Playing | TableStatus::Paused => false,
        };
        is_wanted && self.check_seats().is_ok()
    }
}

/// A rematch waits for a free seat to be filled, and for everyone who is here to ask. Someone for
/// whom a bot was already playing counts as gone as soon as they have no socket open.
fn holds_up_rematch(seat: &Seat, presence: &Presence) -> bool {
    let Some(person) = &seat.person else { return seat.is_free() };
    let is_gone = presence.absent.contains(&seat.colour)
        || person.is_away && !presence.present.contains(&seat.colour);
    !person.is_ready && !is_gone
}
