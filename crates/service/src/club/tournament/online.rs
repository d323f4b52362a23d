//! The tables of a tournament that are played on the server.

use cubilete_table::{Rules, message};

use super::{DrawnResult, DrawnSeat, GroupIndex, Tournament, TournamentEvent};
use crate::club::Club;
use crate::club::log::Event;
use crate::club::wire::TableRef;
use crate::{Cause, MemberId, Outcome, Problem, Reservation, Result, TableId};

impl Tournament {
    /// Those of this round's tables that exist on the server and have no result.
    pub fn open_tables(&self) -> impl Iterator<Item = TableId> {
        let pending = self.latest().filter(|(_, group)| group.is_pending() && !self.is_cancelled);
        pending.filter_map(|(_, group)| group.opened)
    }
}

impl Club {
    /// The tables, online or wooden, at which a member has a game to play.
    pub(in crate::club) fn tables_awaiting(
        &self,
        member: MemberId,
    ) -> impl Iterator<Item = TableRef> {
        let tournaments = self.tournaments.iter().rev().filter(|it| !it.is_cancelled);
        tournaments.filter_map(move |tournament| {
            let is_theirs = |entrant: usize| {
                let entry = &tournament.entrants[entrant];
                entry.is_active() && entry.entrant.members().contains(&member)
            };
            let mut pending = tournament.latest().filter(|(_, group)| group.is_pending());
            let (at, _) = pending.find(|(_, group)| group.entrants().any(is_theirs))?;
            Some(TableRef { tournament: tournament.id.clone(), table: tournament.table_id(at) })
        })
    }

    /// The rules and the seats of a table that can be played online now.
    pub(in crate::club) fn reserve(&self, drawn: &TableRef) -> Result<(&Rules, Reservation)> {
        let (_, tournament) = self.tournament(&drawn.tournament)?;
        let at = tournament.table(&drawn.table)?;
        let group = tournament.group(at);
        if !group.is_pending() {
            return Err(Cause::TooLate.saying(message!("server-table-has-result")));
        } else if !group.is_online {
            return Err(Problem::invalid(message!("server-table-is-wooden")));
        } else if tournament.waits_for_clock() {
            return Err(Cause::NotStarted.saying(message!("server-clock-not-started")));
        }
        let playing = group.seats.iter().filter(|it| tournament.entrants[it.entrant].is_active());
        let seats = playing.flat_map(|&DrawnSeat { entrant, side }| {
            let members = tournament.entrants[entrant].entrant.members();
            tournament.sides[side].iter().copied().zip(members.iter().copied())
        });
        let reservation = Reservation {
            tournament: drawn.tournament.clone(),
            table: drawn.table.clone(),
            seats: seats.collect(),
            ends_at: tournament.rounds[at.round].ends_at,
        };
        Ok((&tournament.rules, reservation))
    }

    pub(in crate::club) fn is_online(&self, drawn: &TableRef) -> bool {
        let found = self.locate(&drawn.tournament, &drawn.table);
        found.is_some_and(|(_, tournament, at)| tournament.group(at).is_online)
    }

    /// Everyone who was drawn at a table, withdrawn or not.
    pub(in crate::club) fn drawn_at(&self, drawn: &TableRef) -> Vec<MemberId> {
        let Some((_, tournament, at)) = self.locate(&drawn.tournament, &drawn.table) else {
            return Vec::new();
        };
        let entrants = tournament.group(at).entrants().map(|it| &tournament.entrants[it].entrant);
        entrants.flat_map(|entrant| entrant.members()).copied().collect()
    }

    fn locate(&self, tournament: &str, table: &str) -> Option<(usize, &Tournament, GroupIndex)> {
        let (index, tournament) = self.tournament(tournament).ok()?;
        Some((index, tournament, tournament.find_table(table)?))
    }

    pub(in crate::club) fn opened_in_tournament(
        &self,
        it: &Reservation,
        id: TableId,
    ) -> Option<Event> {
        let (index, tournament, at) = self.locate(&it.tournament, &it.table)?;
        let event = TournamentEvent::Opened { at, table: id.0 };
        tournament.group(at).opened.is_none().then_some(Event::Tournament { index, event })
    }

    /// How an online game leaves its table, unless that has a result already.
    pub(in crate::club) fn drawn_result(
        &self,
        it: &Reservation,
        outcome: &Outcome,
    ) -> Option<DrawnResult> {
        let (index, tournament, at) = self.locate(&it.tournament, &it.table)?;
        let group = Some(tournament.group(at)).filter(|group| group.is_pending())?;
        let mut order: Vec<usize> = group.entrants().collect();
        order.sort_by_key(|&entrant| {
            let entry = &tournament.entrants[entrant];
            let member = Some(entry.entrant.members()[0]);
            let mut sides = outcome.places.iter();
            let place = sides.position(|side| side.iter().any(|it| it.member == member));
            (entry.is_withdrawn, place.unwrap_or(usize::MAX))
        });
        Some(DrawnResult { tournament: index, at, order })
    }
}
