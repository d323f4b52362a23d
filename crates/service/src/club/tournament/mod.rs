//! A tournament as its club's log has left it.
//!
//! An entrant is known here by an index into the tournament's entrants, and a side of the board by
//! an index into its rules' sides.

mod draw;
mod formats;
mod online;
mod organise;
mod settings;
mod standings;
#[cfg(test)]
mod tests;
mod view;

use cubilete_table::{Colour, Rules};
use serde::{Deserialize, Serialize};

use super::log::Change;
use super::wire::{Entrant, TournamentSettings, TournamentStatus};
use super::{Club, Places};
use crate::time::{Millis, SECOND};
use crate::{Cause, MemberId, Result, TableId};

pub(super) struct Tournament {
    pub id: String,
    pub settings: TournamentSettings,
    pub is_cancelled: bool,
    rules: Rules,
    sides: Vec<Vec<Colour>>,
    entrants: Vec<Participant>,
    rounds: Vec<Round>,
}

struct Participant {
    entrant: Entrant,
    is_withdrawn: bool,
    /// How many rounds had been drawn when they entered.
    entered_after: usize,
}

struct Round {
    /// The row that drew it.
    seq: u64,
    is_final: bool,
    is_online: bool,
    ends_at: Option<Millis>,
    /// In a knockout, these are in the order of the bracket.
    groups: Vec<Group>,
}

/// Those who were drawn together. One alone has a bye.
struct Group {
    seats: Vec<DrawnSeat>,
    /// The number on the table's card; 0 for a bye.
    number: usize,
    is_online: bool,
    /// Its table on the server, once someone has come to it.
    opened: Option<TableId>,
    result: Option<GroupResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct DrawnSeat {
    entrant: usize,
    side: usize,
}

struct GroupResult {
    /// The entrants, the winner first.
    order: Vec<usize>,
    chips: Vec<i64>,
    /// An index into the club's games. None for a walkover.
    game: Option<usize>,
}

/// Names a group, by indexes into the rounds and into that round's groups.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct GroupIndex {
    round: usize,
    group: usize,
}

/// Which of a tournament's tables a game was, and how its entrants finished.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct DrawnResult {
    pub tournament: usize,
    at: GroupIndex,
    order: Vec<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum TournamentEvent {
    Drawn {
        groups: Vec<Vec<DrawnSeat>>,
        is_final: bool,
        is_online: bool,
    },
    ClockStarted,
    Entered {
        entrant: Entrant,
    },
    /// Someone who had a bye plays a late entrant instead.
    Matched {
        at: GroupIndex,
        seats: Vec<DrawnSeat>,
    },
    Withdrawn {
        entrant: usize,
        is_withdrawn: bool,
    },
    Moved {
        at: GroupIndex,
        is_online: bool,
    },
    Opened {
        at: GroupIndex,
        table: i64,
    },
    Cancelled,
}

impl Group {
    fn is_bye(&self) -> bool {
        self.seats.len() == 1
    }

    fn is_pending(&self) -> bool {
        !self.is_bye() && self.result.is_none()
    }

    fn entrants(&self) -> impl Iterator<Item = usize> + Clone {
        self.seats.iter().map(|seat| seat.entrant)
    }

    fn winner(&self) -> Option<usize> {
        let alone = self.entrants().next().filter(|_| self.is_bye());
        alone.or_else(|| self.result.as_ref()?.order.first().copied())
    }
}

impl Round {
    /// Gives the next numbers to the tables that have none.
    fn number_tables(&mut self) {
        let next = self.groups.iter().filter(|group| group.number > 0).count() + 1;
        let new = self.groups.iter_mut().filter(|group| group.number == 0 && !group.is_bye());
        new.zip(next..).for_each(|(group, number)| group.number = number);
    }
}

impl Tournament {
    pub fn new(id: String, settings: TournamentSettings, entrants: Vec<Entrant>) -> Option<Self> {
        let rules = Rules::from_json(settings.game, &settings.rules).ok()?;
        let entry = |entrant| Participant { entrant, is_withdrawn: false, entered_after: 0 };
        Some(Tournament {
            id,
            settings,
            is_cancelled: false,
            sides: rules.sides(),
            rules,
            entrants: entrants.into_iter().map(entry).collect(),
            rounds: Vec::new(),
        })
    }

    pub fn apply(&mut self, event: TournamentEvent, change: &Change) -> Option<()> {
        match event {
            TournamentEvent::Drawn { groups, is_final, is_online } => {
                groups.iter().try_for_each(|seats| self.check_seats(seats))?;
                let group =
                    |seats| Group { seats, number: 0, is_online, opened: None, result: None };
                let groups = groups.into_iter().map(group).collect();
                let mut round =
                    Round { seq: change.seq, is_final, is_online, ends_at: None, groups };
                round.number_tables();
                self.rounds.push(round);
            }
            TournamentEvent::ClockStarted => {
                let limit = Millis::from(self.settings.time_limit_seconds) * SECOND;
                self.rounds.last_mut()?.ends_at = Some(change.at + limit);
            }
            TournamentEvent::Entered { entrant } => {
                let entered_after = self.rounds.len();
                self.entrants.push(Participant { entrant, is_withdrawn: false, entered_after });
            }
            TournamentEvent::Matched { at, seats } => {
                self.check_seats(&seats)?;
                let round = self.rounds.get_mut(at.round)?;
                let group = round.groups.get_mut(at.group)?;
                (group.seats, group.is_online) = (seats, round.is_online);
                round.number_tables();
            }
            TournamentEvent::Withdrawn { entrant, is_withdrawn } => {
                self.entrants.get_mut(entrant)?.is_withdrawn = is_withdrawn;
                self.settle_walkovers();
            }
            TournamentEvent::Moved { at, is_online } => self.group_mut(at)?.is_online = is_online,
            TournamentEvent::Opened { at, table } => {
                self.group_mut(at)?.opened = Some(TableId(table))
            }
            TournamentEvent::Cancelled => self.is_cancelled = true,
        }
        Some(())
    }

    fn check_seats(&self, seats: &[DrawnSeat]) -> Option<()> {
        let exists =
            |seat: &DrawnSeat| seat.entrant < self.entrants.len() && seat.side < self.sides.len();
        (!seats.is_empty() && seats.iter().all(exists)).then_some(())
    }

    /// Gives a table its result, which is the club's game with this index.
    pub fn settle(&mut self, drawn: DrawnResult, game: usize, places: &Places) -> Option<()> {
        let chips_of = |&entrant: &usize| {
            let member = Some(self.entrants.get(entrant)?.entrant.members()[0]);
            Some(places.iter().flatten().find(|it| it.member == member).map_or(0, |it| it.chips))
        };
        let chips = drawn.order.iter().map(chips_of).collect::<Option<_>>()?;
        self.group_mut(drawn.at)?.result =
            Some(GroupResult { order: drawn.order, chips, game: Some(game) });
        Some(())
    }

    /// A table of this round is a walkover for as long as it has no two entrants to play it.
    fn settle_walkovers(&mut self) {
        let groups = self.rounds.last_mut().into_iter().flat_map(|round| &mut round.groups);
        let is_unplayed = |group: &&mut Group| {
            !group.is_bye() && group.result.as_ref().is_none_or(|finish| finish.game.is_none())
        };
        for group in groups.filter(is_unplayed) {
            let mut order: Vec<usize> = group.entrants().collect();
            order.sort_by_key(|&entrant| self.entrants[entrant].is_withdrawn);
            if !self.entrants[order[1]].is_withdrawn {
                group.result = None;
            } else if group.result.is_none() || self.entrants[order[0]].is_active() {
                group.result = Some(GroupResult { chips: vec![0; order.len()], order, game: None });
            }
        }
    }

    fn group(&self, at: GroupIndex) -> &Group {
        &self.rounds[at.round].groups[at.group]
    }

    fn group_mut(&mut self, at: GroupIndex) -> Option<&mut Group> {
        self.rounds.get_mut(at.round)?.groups.get_mut(at.group)
    }

    /// The groups of the latest round.
    fn latest(&self) -> impl Iterator<Item = (GroupIndex, &Group)> {
        let round = self.rounds.len().saturating_sub(1);
        let groups = self.rounds.last().into_iter().flat_map(|round| &round.groups);
        groups.enumerate().map(move |(group, it)| (GroupIndex { round, group }, it))
    }

    /// A table's id, such as `r2-t5`.
    fn table_id(&self, at: GroupIndex) -> String {
        format!("r{}-t{}", at.round + 1, self.group(at).number)
    }

    fn find_table(&self, id: &str) -> Option<GroupIndex> {
        let (round, number) = id.strip_prefix('r')?.split_once("-t")?;
        let (round, number) =
            (round.parse::<usize>().ok()?.checked_sub(1)?, number.parse::<usize>().ok()?);
        let mut groups = self.rounds.get(round)?.groups.iter();
        let at =
            GroupIndex { round, group: groups.position(|it| !it.is_bye() && it.number == number)? };
        (self.table_id(at) == id).then_some(at)
    }

    /// The entrant that a member is, or is half of. One who has changed partners is in the last.
    fn entry_of(&self, member: MemberId) -> Option<usize> {
        self.entrants.iter().rposition(|entry| entry.entrant.members().contains(&member))
    }

    /// Those who have not withdrawn.
    fn active(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&entrant| self.entrants[entrant].is_active())
    }

    fn waits_for_clock(&self) -> bool {
        self.settings.time_limit_seconds > 0
            && self.rounds.last().is_some_and(|round| round.ends_at.is_none())
    }

    pub fn status(&self) -> TournamentStatus {
        match self.latest().any(|(_, group)| group.is_pending()) {
            true if self.waits_for_clock() => TournamentStatus::Drawn,
            true => TournamentStatus::Playing,
            false if self.rounds.is_empty() || self.has_next_round() => TournamentStatus::Ready,
            false => TournamentStatus::Over,
        }
    }
}

impl Participant {
    fn is_active(&self) -> bool {
        !self.is_withdrawn
    }
}

impl Club {
    pub fn has_tournament(&self, id: &str) -> bool {
        self.tournament(id).is_ok()
    }

    /// The tournament with this id, and its index.
    pub(super) fn tournament(&self, id: &str) -> Result<(usize, &Tournament)> {
        let mut all = self.tournaments.iter().enumerate();
        Ok(all.find(|(_, it)| it.id == id && !it.is_cancelled).ok_or(Cause::NoTournament)?)
    }
}
