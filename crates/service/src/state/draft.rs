//! A change that is not yet stored: making a table, joining, playing, and what follows by itself.

use std::collections::BTreeMap;

use cubilete_table::{Action, Colour, Due, Entry, Motto, Role, Rules, Seed, Table, clean_name};

use super::TableState;
use super::settings::{changed, check_role};
use super::starting::checked_position;
use crate::time::Millis;
use crate::wire::{
    Act, Code, Contribution, Event, Join, NewTable, Presence, ROLL, TableSettings, TableStatus, Who,
};
use crate::{
    Cause, Commit, Hash, MemberId, Problem, Receipt, Result, Stored, TableId, TableLimits,
    check_length,
};

const LONGEST_ENTROPY: usize = 256;
/// Parts of entropy after which only those who sit down or ask for a rematch can add, so that one
/// player cannot shut the others out.
const SHARED_ENTROPY_PARTS: usize = 32;
const MOST_ENTROPY_PARTS: usize = 256;

/// What a change needs from its carrier.
#[derive(Clone, Copy)]
pub struct Environment {
    pub now: Millis,
    pub limits: TableLimits,
    /// Gives a secret seed for a game's dice.
    pub new_seed: fn() -> Seed,
}

/// A copy of a table, with the events that made it differ from the original.
pub struct Draft {
    pub state: TableState,
    /// Who is here. Unless the carrier says otherwise, nobody is absent.
    pub presence: Presence,
    /// Someone drops out by this change. A host who asks for a bot in every seat is not paused.
    pub(super) pauses_if_deserted: bool,
    pub(super) limits: TableLimits,
    new_seed: fn() -> Seed,
    /// To be stored with the next event.
    receipt: Option<Receipt>,
    commit: Commit,
}

impl Draft {
    pub fn new(state: TableState, environment: Environment) -> Draft {
        let Environment { now, limits, new_seed } = environment;
        let commit = Commit { seq: state.seq + 1, at: now, events: Vec::new() };
        Draft {
            state,
            presence: Presence::default(),
            pauses_if_deserted: false,
            limits,
            new_seed,
            receipt: None,
            commit,
        }
    }

    /// The first event of a table, with its rules and seats checked. `pace_ms` is the server's
    /// default.
    pub(crate) fn first_event(request: &NewTable, pace_ms: u32) -> Result<Event> {
        let rules = Rules::from_json(request.game, &request.rules)?;
        let everyone = || rules.colours().into_iter().map(|colour| (colour, Role::Human)).collect();
        let seats: BTreeMap<Colour, Role> = request.seats.clone().unwrap_or_else(everyone);
        seats.values().try_for_each(check_role)?;
        rules.check_seats(&seats.keys().copied().collect::<Vec<_>>())?;
        let motto = request.motto.as_deref().map(str::parse::<Motto>).transpose()?;
        let checked = |position| checked_position(&rules, &seats, position);
        let position = request.position.clone().map(checked).transpose()?;
        let defaults = TableSettings {
            wait_for_host: false,
            public: false,
            chat: true,
            hints: false,
            clock_seconds: 0,
            pace_ms,
            practice: false,
        };
        Ok(Event::Created {
            game: request.game,
            rules: rules.to_stored_json(),
            motto: motto.map(|motto| motto.to_string()),
            seats,
            settings: changed(defaults, &request.settings)?,
            position,
        })
    }

    /// A new table, committed to its first seed.
    pub(crate) fn create(
        id: TableId,
        first_event: Stored,
        code: Code,
        environment: Environment,
    ) -> Result<Draft> {
        let state = TableState::from_first_event(id, &first_event, environment.now)
            .ok_or(Cause::Unreadable)?;
        let mut draft = Draft::new(state, environment);
        (draft.commit.seq, draft.commit.events) = (1, vec![first_event]);
        draft.add(Event::Code { code })?;
        draft.commit_to_seed()?;
        Ok(draft)
    }

    pub fn now(&self) -> Millis {
        self.commit.at
    }

    pub(super) fn add(&mut self, stored: impl Into<Stored>) -> Result<()> {
        let stored = Stored { receipt: self.receipt.take(), ..stored.into() };
        self.state.apply(&stored, self.commit.at)?;
        self.state.last_row_seq = self.commit.seq;
        if let Event::Swapped { a, b } = stored.event {
            let Presence { present, absent, .. } = &mut self.presence;
            for colour in present.iter_mut().chain(absent).filter(|it| [a, b].contains(it)) {
                *colour = if *colour == a { b } else { a };
            }
        }
        self.commit.events.push(stored);
        Ok(())
    }

    /// Whether an earlier try of this request took effect. If not, the receipt is stored with this
    /// one.
    pub(super) fn is_repeat(&mut self, receipt: Option<Receipt>) -> Result<bool> {
        let Some(receipt) = receipt else { return Ok(false) };
        match self.state.receipts.iter().find(|kept| kept.key == receipt.key) {
            Some(kept) if *kept == receipt => Ok(true),
            Some(_) => Err(Cause::KeyReused.into()),
            None => {
                self.receipt = Some(receipt);
                Ok(false)
            }
        }
    }

    /// Seats the holder of `token`, or finds them seated by an earlier try. `bearer` may be the
    /// host's token.
    pub(crate) fn join(
        &mut self,
        request: &Join,
        token: Hash,
        bearer: Option<Hash>,
        receipt: Option<Receipt>,
    ) -> Result<Colour> {
        if self.state.reservation().is_some() {
            return Err(Cause::Reserved.into());
        }
        let name = self.checked_name(&request.name)?;
        if let Some((colour, person)) =
            self.state.people().find(|(_, person)| person.token == token)
        {
            return if *person.name == name { Ok(colour) } else { Err(Cause::KeyReused.into()) };
        }
        // The first try got a seat, which has since been left or given a new token.
        if self.is_repeat(receipt)? {
            return Err(Cause::KeyReused.into());
        }
        self.sit_down(request, &name, token, bearer, None)
    }

    pub(super) fn sit_down(
        &mut self,
        request: &Join,
        name: &str,
        token: Hash,
        bearer: Option<Hash>,
        member: Option<MemberId>,
    ) -> Result<Colour> {
        let colour = match request.colour {
            Some(colour) => self.free_seat(colour)?,
            None => {
                self.state.seats.iter().find(|seat| seat.is_free()).ok_or(Cause::TableFull)?.colour
            }
        };
        self.state.check_log_below(self.limits.max_events)?;
        let who = self.state.called(colour, name);
        let joined = Event::Joined { who: who.clone() }.into();
        let any_seat = request.colour.is_none();
        self.add(Stored { token: Some(token), any_seat, member, ..joined })?;
        // With no host's token left, and none sent, the table has no host and the newcomer becomes
        // one. A tournament's table never has a host.
        let host_token = self.state.host_token;
        let needs_host = self.state.host_seat().is_none() && self.state.reservation().is_none();
        if needs_host && (host_token.is_none() || host_token == bearer) {
            self.add(Stored { token: host_token, ..Event::Host { who: who.clone() }.into() })?;
        }
        self.contribute(Some(who), &request.dice, true)?;
        Ok(colour)
    }

    pub(super) fn checked_name(&self, given: &str) -> Result<String> {
        let name = clean_name(given).map_err(Problem::invalid)?;
        check_length("name", &name, 1, self.limits.max_name.into()).map(|()| name)
    }

    fn free_seat(&self, colour: Colour) -> Result<Colour> {
        match self.state.seat(colour) {
            Some(seat) if seat.is_free() => Ok(colour),
            _ if self.state.is_on_board(colour) => {
                Err(Problem::about_seat(Cause::SeatTaken, colour))
            }
            _ => Err(Problem::about_seat(Cause::Invalid, colour)),
        }
    }

    pub(super) fn contribute(
        &mut self,
        by: Option<Who>,
        given: &Contribution,
        is_first: bool,
    ) -> Result<()> {
        let Some(entropy) = given.entropy.clone().filter(|entropy| !entropy.is_empty()) else {
            return Ok(());
        };
        check_length("entropy", &entropy, 0, LONGEST_ENTROPY)?;
        let next = self.state.next.as_ref().ok_or(Cause::EntropyClosed)?;
        let most = if is_first { MOST_ENTROPY_PARTS } else { SHARED_ENTROPY_PARTS };
        if given.commitment.is_some_and(|seen| seen != next.seed.commitment()) {
            return Err(Cause::EntropyClosed.into());
        }
        if !is_first && next.entropy.contains(&entropy) {
            return Ok(());
        }
        if next.entropy.len() >= most {
            return Err(Cause::EntropyClosed.into());
        }
        self.add(Event::Entropy { by, entropy })
    }

    /// A person's roll or move.
    pub fn act(&mut self, token: Hash, request: &Act) -> Result<()> {
        let (colour, table) = self.state.game_awaiting(token)?;
        if self.state.person(colour).is_some_and(|person| person.has_resigned) {
            return Err(Cause::Resigned.into());
        }
        if request.seq < self.state.acted_seq {
            return Err(Cause::Stale.into());
        }
        self.state.check_reached(request.seq)?;
        let action = if request.action == ROLL {
            Action::Roll
        } else {
            Action::Move(request.action.clone())
        };
        let entry = table.propose(&action)?;
        self.come_back(colour)?;
        self.record(entry, false)
    }

    pub fn act_as_bot(&mut self, action: &Action) -> Result<()> {
        let entry = self.state.live_game()?.propose(action)?;
        self.record(entry, true)
    }

    /// Gives the game up, for whoever runs the server.
    pub fn abandon(&mut self) -> Result<()> {
        match self.state.status() {
            TableStatus::Waiting => Err(Cause::NotStarted.into()),
            TableStatus::Over => Err(Cause::Over.into()),
            _ => self.record(Entry::Abandoned, false),
        }
    }

    pub(super) fn record(&mut self, entry: Entry, bot: bool) -> Result<()> {
        let index = self.state.game(None)?.actions();
        self.add(Event::entry(entry, index, bot))
    }

    /// Has a bot stand in, because the `clock` ran out or else because someone says so.
    pub fn stand_in(&mut self, colour: Colour, clock: bool) -> Result<()> {
        let who = self.seated(colour)?;
        self.pauses_if_deserted |= clock;
        if self.is_away(colour) { Ok(()) } else { self.add(Event::Away { who, clock }) }
    }

    pub(super) fn come_back(&mut self, colour: Colour) -> Result<()> {
        if self.state.person(colour).is_some_and(|person| person.is_away && !person.has_resigned) {
            self.add(Event::Back { who: self.seated(colour)? })
        } else {
            Ok(())
        }
    }

    fn is_away(&self, colour: Colour) -> bool {
        self.state.person(colour).is_some_and(|person| person.is_away)
    }

    pub(super) fn seated(&self, colour: Colour) -> Result<Who> {
        self.state.who(colour).ok_or_else(|| Problem::about_seat(Cause::SeatEmpty, colour))
    }

    fn commit_to_seed(&mut self) -> Result<()> {
        let seed = (self.new_seed)();
        self.add(Stored {
            seed: Some(seed),
            ..Event::Committed { commitment: seed.commitment() }.into()
        })
    }

    /// Adds what follows by itself, and tells whether anything has changed.
    pub fn settle(&mut self) -> Result<bool> {
        self.stop_if_time_is_up()?;
        if self.state.is_ready_to_start(&self.presence) {
            if self.state.status() == TableStatus::Over {
                self.stand_in_for_the_absent()?;
            }
            self.start()?;
        } else if !self.commit.events.is_empty() {
            self.close_if_over()?;
            self.pause_while_deserted()?;
        }
        Ok(!self.commit.events.is_empty())
    }

    fn close_if_over(&mut self) -> Result<()> {
        let Some(game) = self.state.game.as_ref().filter(|game| !game.is_over) else {
            return Ok(());
        };
        let seed = game.seed;
        if game.table.due() != Due::Nothing {
            if game.table.actions() < Table::MOST_ACTIONS
                && self.state.events_without_people() < self.limits.max_bot_actions
            {
                return Ok(());
            }
            self.record(Entry::Abandoned, false)?;
        }
        if !self.state.id.is_on_device() {
            self.record(Entry::Reveal { seed }, false)?;
        }
        self.commit_to_seed()
    }

    /// Pauses a game from which the last person has dropped out, and resumes it when one is back.
    fn pause_while_deserted(&mut self) -> Result<()> {
        let playing = self.state.people().find(|(_, person)| !person.is_away).map(|it| it.0);
        match playing {
            Some(colour) if self.state.held => {
                self.add(Event::Resumed { by: self.state.who(colour) })
            }
            None if self.pauses_if_deserted && self.state.status() == TableStatus::Playing => {
                self.add(Event::Held)
            }
            _ => Ok(()),
        }
    }

    /// The new table, and what to store.
    pub fn into_parts(self) -> (TableState, Commit) {
        (self.state, self.commit)
    }
}
