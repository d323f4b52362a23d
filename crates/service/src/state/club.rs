//! What is different at a club's table: members in the seats, seats that are reserved, a time
//! limit, and a result for the club.
//!
//! A finished game stays *uncounted* until the log says that the club has been told. That is a duty
//! like a bot's move, so any server takes it up after a crash.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use cubilete_table::{Colour, Due, Entry};
use serde::{Deserialize, Serialize};

use super::{Draft, Duty, Game, TableState};
use crate::time::Millis;
use crate::wire::{ClubLink, CommandKind, Event, Join, Logged, TableStatus};
use crate::{Cause, ClubId, MemberId, Result, Stored, Token};

/// Whose table it is.
#[derive(Clone, Serialize, Deserialize)]
pub struct ClubTie {
    pub club: ClubId,
    pub reservation: Option<Reservation>,
}

/// The one game of a tournament that a table is for.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reservation {
    pub tournament: String,
    /// The table's id within the tournament.
    pub table: String,
    pub seats: BTreeMap<Colour, MemberId>,
    pub ends_at: Option<Millis>,
}

/// A member whom their club vouches for, and their token at one table.
pub struct MemberSeat {
    pub id: MemberId,
    pub name: String,
    pub token: Token,
}

/// How a game ended.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// Its number at the table.
    pub game: u32,
    pub at: Millis,
    /// The sides, the winner first.
    pub places: Vec<Vec<Finisher>>,
}

/// One player of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finisher {
    /// None for a guest or a bot.
    pub member: Option<MemberId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    pub chips: i64,
}

/// What a game's result depends on, besides its board.
#[derive(Clone, Default)]
pub(super) struct LineUp {
    /// Who began it. It is their game, whoever moves their pieces later.
    members: Vec<(Colour, MemberId)>,
    /// Who resigned or left before finishing, in order.
    given_up: Vec<Colour>,
}

impl Game {
    /// The sides that finished, in order; then the others by how far they have come, and by lot
    /// where they are level; and last those that gave up, the first to do so at the very end.
    fn places(&self) -> Vec<Vec<Colour>> {
        let (table, given_up) = (&self.table, &self.line_up.given_up);
        let gave_up_at = |side: &[Colour]| {
            let turns = side.iter().filter(|&&colour| table.setup().is_person(colour));
            let turns = turns.map(|colour| given_up.iter().position(|other| other == colour));
            turns.collect::<Option<Vec<_>>>()?.into_iter().max()
        };
        let (mut sides, mut racing) = (table.state().finished, table.racing_sides());
        racing.retain(|side| !sides.contains(side));
        racing.sort_by_cached_key(|side| {
            let distance: u32 = side.iter().map(|&colour| table.distance(colour)).sum();
            (Reverse(distance), self.seed.derive(&format!("place {}", side[0])))
        });
        sides.extend(racing);
        sides.sort_by_key(|side| gave_up_at(side).map(Reverse));
        sides
    }
}

impl TableState {
    pub fn reservation(&self) -> Option<&Reservation> {
        self.fixed.club.as_ref()?.reservation.as_ref()
    }

    fn ends_at(&self) -> Option<Millis> {
        self.reservation()?.ends_at
    }

    /// The oldest finished game of which the club has yet to be told.
    pub fn uncounted(&self) -> Option<&Outcome> {
        self.uncounted.first()
    }

    /// The members who are seated.
    pub fn members(&self) -> impl Iterator<Item = (Colour, MemberId)> {
        self.people().filter_map(|(colour, person)| Some((colour, person.member?)))
    }

    pub(super) fn club_link(&self) -> Option<ClubLink> {
        Some(ClubLink {
            id: self.fixed.club.as_ref()?.club.to_string(),
            tournament: self.reservation().map(|it| it.tournament.clone()),
            reserved: self.reservation().map(|it| it.seats.clone()).unwrap_or_default(),
            ends_at: self.ends_at(),
        })
    }

    pub(super) fn duty_to_club(&self) -> Option<(Duty, Millis)> {
        if self.uncounted.is_empty() {
            Some((Duty::TimeUp, self.ends_at().filter(|_| self.is_in_game())?))
        } else {
            Some((Duty::Count, 0))
        }
    }

    /// A tournament's table plays one game, as it was drawn. A member's name and link are the club's.
    pub(super) fn club_allows(&self, kind: CommandKind, seat: Option<Colour>) -> bool {
        use CommandKind::*;
        match kind {
            Chat | Entropy | Resume | Back | Resign | StandIn => true,
            _ if self.reservation().is_some() => false,
            Rename | Reissue => seat.and_then(|seat| self.person(seat)?.member).is_none(),
            _ => true,
        }
    }

    pub(super) fn line_up(&self) -> LineUp {
        LineUp { members: self.members().collect(), ..LineUp::default() }
    }

    pub(super) fn note_giving_up(&mut self, colour: Colour) {
        if self.fixed.club.is_some() && self.is_in_game() && self.is_racing(colour) {
            self.game.iter_mut().for_each(|game| game.line_up.given_up.push(colour));
        }
    }

    /// A member who left, and takes their own seat again, is back in the game.
    pub(super) fn note_return(&mut self, colour: Colour, member: Option<MemberId>) {
        if let (Some(Game { line_up, .. }), Some(member)) = (&mut self.game, member)
            && line_up.members.contains(&(colour, member))
        {
            line_up.given_up.retain(|&other| other != colour);
        }
    }

    pub(super) fn follows_time_up(&self, logged: &Logged) -> bool {
        matches!(logged.event, Event::Entry { entry: Entry::Abandoned, .. })
            && self.game.as_ref().is_some_and(|game| game.table.is_won_on_time())
    }

    /// Keeps the result of the game that is being closed, if it counts for a club.
    pub(super) fn keep_outcome(&mut self, at: Millis) {
        let Some(game) = self.game.as_ref().filter(|game| !game.is_over) else { return };
        let (line_up, setup) = (&game.line_up, game.table.setup());
        let is_decided = !game.is_abandoned || game.table.is_won_on_time();
        if line_up.members.is_empty() || setup.practice || !is_decided {
            return;
        }
        let chips = game.table.state().chips;
        let finisher = |colour: Colour| Finisher {
            member: line_up.members.iter().find(|(seat, _)| *seat == colour).map(|it| it.1),
            bot: !setup.is_person(colour),
            chips: chips.get(&colour).copied().unwrap_or(0),
        };
        let places = game.places().into_iter().map(|side| side.into_iter().map(finisher).collect());
        let outcome = Outcome { game: self.games(), at, places: places.collect() };
        self.uncounted.push(outcome);
    }
}

impl Draft {
    /// Seats a member, or gives them back the seat that they have.
    pub(crate) fn join_as_member(&mut self, member: &MemberSeat, request: &Join) -> Result<Colour> {
        let (state, token) = (&self.state, member.token.hash());
        let seated = state.members().find(|(_, id)| *id == member.id);
        if let Some((colour, _)) = seated {
            // Their club has given them a new link since they sat down.
            if state.standing(token).colour.is_none() {
                let event = Event::Reissued { who: self.seated(colour)? };
                self.add(Stored { token: Some(token), ..event.into() })?;
            }
            return self.contribute(self.state.who(colour), &request.dice, false).map(|()| colour);
        }
        let mut request = request.clone();
        if let Some(reservation) = state.reservation() {
            let mut seats = reservation.seats.iter();
            request.colour = Some(*seats.find(|it| *it.1 == member.id).ok_or(Cause::Reserved)?.0);
            if self.is_time_up() {
                return Err(Cause::TooLate.into());
            }
        }
        self.sit_down(&request, &member.name, token, None, Some(member.id))
    }

    /// Begins a tournament's game without waiting: bots stand in for those who have not come.
    pub fn start_without_the_missing(&mut self, drawn: &[MemberSeat]) -> Result<()> {
        if self.state.status() != TableStatus::Waiting {
            return Ok(());
        }
        for member in drawn {
            let has_seat = |it: &Reservation| it.seats.values().any(|&id| id == member.id);
            let is_seated = self.state.members().any(|(_, id)| id == member.id);
            if self.state.reservation().is_some_and(has_seat) && !is_seated {
                let colour = self.join_as_member(member, &Join::default())?;
                self.stand_in(colour, false)?;
            }
        }
        Ok(())
    }

    /// Notes that the club has been told of this game.
    pub fn mark_counted(&mut self, game: u32) -> Result<()> {
        let is_news = self.state.uncounted.iter().any(|outcome| outcome.game == game);
        if is_news { self.add(Event::Counted { game }) } else { Ok(()) }
    }

    fn is_time_up(&self) -> bool {
        self.state.ends_at().is_some_and(|end| end <= self.now())
    }

    pub(super) fn stop_if_time_is_up(&mut self) -> Result<()> {
        let game = self.state.game.as_ref().filter(|_| self.is_time_up());
        let Some(game) = game.filter(|game| game.table.due() != Due::Nothing) else {
            return Ok(());
        };
        let first = game.places().swap_remove(0);
        let winners = first.into_iter().filter_map(|colour| self.state.who(colour)).collect();
        self.add(Event::TimeUp { winners })?;
        self.record(Entry::Abandoned, false)
    }
}
