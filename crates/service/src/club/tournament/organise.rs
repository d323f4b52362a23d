//! What an organiser does as a tournament goes on: draws, results, entries and withdrawals.

use cubilete_table::{Arg, Lang, message};

use super::draw::spread;
use super::{DrawnResult, GroupIndex, Tournament, TournamentEvent};
use crate::club::Club;
use crate::club::decide::Holder;
use crate::club::limits::{self, check_room};
use crate::club::log::Event;
use crate::club::results::{side_size, typed_places};
use crate::club::wire::{
    Entrant, Format, NewRound, TableResult, TournamentCommand, TournamentStatus,
};
use crate::time::Millis;
use crate::{Cause, MemberId, Problem, Result};

/// How many of the tables that have no result are named.
const MISSING_NAMED: usize = 8;

fn too_late(id: &'static str) -> Problem {
    Cause::TooLate.saying(message!(id))
}

impl Tournament {
    pub(super) fn table(&self, id: &str) -> Result<GroupIndex> {
        let unknown = message!("server-no-such-table", id = cubilete_table::excerpt(id));
        self.find_table(id).ok_or(Problem::invalid(unknown))
    }

    /// A knockout takes entries until its second round is drawn, and the others until their last.
    pub(super) fn takes_entries(&self) -> bool {
        match self.settings.format {
            Format::Rounds => self.rounds.len() < self.settings.planned_rounds,
            Format::RoundRobin => self.status() != TournamentStatus::Over,
            Format::Knockout => self.rounds.len() < 2 && self.status() != TournamentStatus::Over,
        }
    }

    fn index_of(&self, entrant: &Entrant) -> Option<usize> {
        self.entrants.iter().position(|entry| entry.entrant == *entrant)
    }

    /// A table's entrants in the order that was typed, and after them the withdrawn who were left out.
    fn typed_order(&self, at: GroupIndex, places: &[Entrant]) -> Option<Vec<usize>> {
        let mut left: Vec<usize> = self.group(at).entrants().collect();
        let mut order = Vec::new();
        for entrant in places {
            let found = left.iter().position(|&it| self.entrants[it].entrant == *entrant)?;
            order.push(left.remove(found));
        }
        let is_whole = left.iter().all(|&entrant| self.entrants[entrant].is_withdrawn);
        (is_whole && order.len() > 1).then(|| [order, left].concat())
    }

    /// Refuses a result that would change who has been drawn in a later round of a knockout.
    fn check_may_win(&self, at: GroupIndex, winner: usize) -> Result<()> {
        let is_built_on =
            self.settings.format == Format::Knockout && at.round + 1 < self.rounds.len();
        match is_built_on && self.group(at).winner() != Some(winner) {
            true => Err(too_late("server-winner-has-gone-on")),
            false => Ok(()),
        }
    }

    /// In a knockout's first round, a late entrant plays someone who had a bye, if there is time.
    fn match_with_bye(&self, newcomer: usize) -> Option<TournamentEvent> {
        let has_time = self.settings.time_limit_seconds == 0 || self.waits_for_clock();
        let byes = self.latest().filter(|(_, group)| group.is_bye());
        let byes = byes.filter_map(|(at, group)| Some((at, group.winner()?)));
        let (at, idle) = byes.filter(|it| self.entrants[it.1].is_active()).last()?;
        let seats = spread(&[idle, newcomer], self.sides.len(), 0);
        (self.settings.format == Format::Knockout && has_time)
            .then_some(TournamentEvent::Matched { at, seats })
    }
}

impl Club {
    pub(in crate::club) fn draw(&self, index: usize, body: &NewRound) -> Result<Vec<Event>> {
        let tournament = &self.tournaments[index];
        let pending = tournament.latest().filter(|(_, group)| group.is_pending());
        let missing: Vec<usize> = pending.map(|(_, group)| group.number).collect();
        if !missing.is_empty() {
            return Err(Cause::ResultMissing.saying(message!(
                "server-result-missing",
                count = missing.len(),
                more = missing.len().saturating_sub(MISSING_NAMED),
                tables = Arg::all(missing.into_iter().take(MISSING_NAMED)),
            )));
        }
        if !tournament.has_next_round() {
            return Err(Cause::Over.saying(message!("server-no-next-round")));
        }
        let (groups, is_final) = tournament.next_round();
        let is_online = body.online.unwrap_or(tournament.settings.online);
        let event = TournamentEvent::Drawn { groups, is_final, is_online };
        Ok(vec![Event::Tournament { index, event }])
    }

    /// The same result again adds nothing, and another one is a correction.
    pub(in crate::club) fn type_in_table(
        &self,
        index: usize,
        holder: Holder,
        body: &TableResult,
        now: Millis,
    ) -> Result<Vec<Event>> {
        let tournament = &self.tournaments[index];
        let at = tournament.table(&body.table)?;
        let group = tournament.group(at);
        let wrong = || Problem::invalid(message!("server-wrong-places", table = group.number));
        let order = tournament.typed_order(at, &body.places).ok_or_else(wrong)?;
        tournament.check_may_win(at, order[0])?;
        let played = order.iter().take(body.places.len());
        let sides: Vec<_> = played.map(|&it| Some(tournament.entrants[it].entrant)).collect();
        let places = typed_places(&sides, body.chips.as_deref())?;

        let (earlier, by) = (group.result.as_ref(), holder.member);
        let is_same_order = earlier.is_some_and(|finish| finish.order == order);
        let drawn = Some(DrawnResult { tournament: index, at, order });
        Ok(match earlier.and_then(|finish| finish.game) {
            None => vec![Event::Played { at: now, places, online: None, typed_by: by, drawn }],
            Some(_) if is_same_order && body.chips.is_none() => Vec::new(),
            Some(game) if places == self.games[game].places => Vec::new(),
            Some(game) => vec![Event::Corrected { game, places, by, drawn }],
        })
    }

    pub(in crate::club) fn tournament_command(
        &self,
        index: usize,
        command: &TournamentCommand,
    ) -> Result<Vec<Event>> {
        let tournament = &self.tournaments[index];
        let events = match command {
            TournamentCommand::Enter { entrant } => self.enter(tournament, entrant)?,
            TournamentCommand::Withdraw { entrant } => {
                let unknown = Problem::invalid(message!("server-not-entered"));
                let entrant = tournament.index_of(entrant).ok_or(unknown)?;
                if tournament.status() == TournamentStatus::Over {
                    return Err(too_late("server-tournament-over"));
                }
                let withdrawn = TournamentEvent::Withdrawn { entrant, is_withdrawn: true };
                Vec::from_iter(tournament.entrants[entrant].is_active().then_some(withdrawn))
            }
            TournamentCommand::StartClock => match tournament.status() {
                TournamentStatus::Drawn => vec![TournamentEvent::ClockStarted],
                TournamentStatus::Playing => Vec::new(),
                _ => return Err(Cause::NotStarted.saying(message!("server-no-round"))),
            },
            TournamentCommand::Table { table, online } => {
                let at = tournament.table(table)?;
                if !tournament.group(at).is_pending() {
                    return Err(too_late("server-table-has-result"));
                }
                let moved = TournamentEvent::Moved { at, is_online: *online };
                Vec::from_iter((tournament.group(at).is_online != *online).then_some(moved))
            }
            TournamentCommand::Cancel => vec![TournamentEvent::Cancelled],
        };
        Ok(events.into_iter().map(|event| Event::Tournament { index, event }).collect())
    }

    fn enter(&self, tournament: &Tournament, entrant: &Entrant) -> Result<Vec<TournamentEvent>> {
        let known = tournament.index_of(entrant);
        if known.is_some_and(|index| tournament.entrants[index].is_active()) {
            return Ok(Vec::new());
        }
        side_size([&tournament.entrants[0].entrant, entrant].into_iter())?;
        self.check_members(entrant.members().iter())?;
        let is_in = |member: &&MemberId| {
            tournament.active().any(|it| tournament.entrants[it].entrant.members().contains(member))
        };
        if let Some(&member) = entrant.members().iter().find(is_in) {
            let name = self.name_of(member, Lang::En);
            return Err(Problem::invalid(message!("server-named-twice", name = name)));
        }
        // A withdrawal can be undone for as long as its round is the latest.
        let is_seated = |index| tournament.latest().any(|it| it.1.entrants().any(|it| it == index));
        if !tournament.takes_entries() && !known.is_some_and(is_seated) {
            return Err(too_late("server-entries-closed"));
        }
        if let Some(entrant) = known {
            return Ok(vec![TournamentEvent::Withdrawn { entrant, is_withdrawn: false }]);
        }
        check_room("entrants", tournament.entrants.len(), limits::ENTRANTS)?;
        let entered = TournamentEvent::Entered { entrant: *entrant };
        Ok([entered]
            .into_iter()
            .chain(tournament.match_with_bye(tournament.entrants.len()))
            .collect())
    }

    /// What takes a member out of every tournament that is still being played.
    pub(in crate::club) fn withdrawals_of(&self, member: MemberId) -> impl Iterator<Item = Event> {
        self.tournaments.iter().enumerate().filter_map(move |(index, tournament)| {
            let entrant = tournament.entry_of(member)?;
            let event = TournamentEvent::Withdrawn { entrant, is_withdrawn: true };
            (tournament.status() != TournamentStatus::Over)
                .then_some(Event::Tournament { index, event })
        })
    }
}
