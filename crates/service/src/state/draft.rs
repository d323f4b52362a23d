//! A change that is not yet stored: making a table, joining, playing, and what follows by itself.

use std::collections::BTreeMap;

use cubilete_table::{
    Action, Colour, DiceSource, Due, Entry, Motto, Player, Role, Rules, Seed, Setup, Table,
    message, printable,
};

use super::{Seat, TableState};
use crate::time::{Millis, SECOND};
use crate::wire::{
    Act, Code, Contribution, Event, Join, NewTable, ROLL, SettingsChange, TableSettings,
    TableStatus, Who,
};
use crate::{Cause, Commit, Hash, Receipt, Result, Stored, TableId, TableLimits, check_length};

const LONGEST_CLOCK_SECONDS: u32 = 30 * 86_400;
const LONGEST_ENTROPY: usize = 256;
/// Parts of entropy after which only those who sit down or ask for a rematch can add, so that one
/// player cannot shut the others out.
const SHARED_ENTROPY_PARTS: usize = 32;
const MOST_ENTROPY_PARTS: usize = 256;
/// No game begins at a table whose whole log is this many times `--max-events`.
const ACTIONS_PER_EVENT: u64 = 100;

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
    /// It cannot be refused: if it leaves bots alone and there is no room for them, the game is
    /// held.
    pub is_unavoidable: bool,
    /// The seats whose people are connected: a rematch waits for them even if they are away.
    pub present: Vec<Colour>,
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
            is_unavoidable: false,
            present: Vec::new(),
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
        self.commit.events.push(stored);
        Ok(())
    }

    /// Refuses what would only lengthen a log that is too long.
    pub(super) fn check_log_length(&self) -> Result<()> {
        self.check_log_below(self.limits.max_events)
    }

    pub(super) fn check_log_below(&self, most: u64) -> Result<()> {
        let is_played_out = !self.state.is_in_game() && self.state.seq / ACTIONS_PER_EVENT >= most;
        if self.state.other_events < most && !is_played_out {
            Ok(())
        } else {
            Err(Cause::LogFull.into())
        }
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
        let colour = match request.colour {
            Some(colour) => self.free_seat(colour)?,
            None => {
                self.state.seats.iter().find(|seat| seat.is_free()).ok_or(Cause::TableFull)?.colour
            }
        };
        self.check_log_length()?;
        let who = Who { colour, name };
        self.add(Stored { token: Some(token), ..Event::Joined { who: who.clone() }.into() })?;
        // With no host's token left, and none sent, the table has no host and the newcomer becomes
        // one.
        let host_token = self.state.host_token;
        if self.state.host_seat().is_none() && (host_token.is_none() || host_token == bearer) {
            self.add(Stored { token: host_token, ..Event::Host { who: who.clone() }.into() })?;
        }
        self.contribute(Some(who), &request.dice, true)?;
        Ok(colour)
    }

    pub(super) fn checked_name(&self, given: &str) -> Result<String> {
        let name = printable(given.trim());
        check_length("name", &name, 1, self.limits.max_name.into()).map(|()| name)
    }

    pub(super) fn free_seat(&self, colour: Colour) -> Result<Colour> {
        self.check_on_board(colour)?;
        match self.state.seat(colour) {
            Some(seat) if seat.is_free() => Ok(colour),
            _ => {
                Err(Cause::SeatTaken.saying(message!("server-seat-taken", colour = colour.title())))
            }
        }
    }

    pub(super) fn check_on_board(&self, colour: Colour) -> Result<()> {
        if self.state.fixed.sides.iter().any(|side| side.contains(&colour)) {
            return Ok(());
        }
        Err(Cause::Invalid.saying(message!("error-no-seat", colour = colour.title())))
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

    pub(super) fn record(&mut self, entry: Entry, bot: bool) -> Result<()> {
        let index = self.state.game(None)?.actions();
        self.add(Event::Entry { entry, index, bot })
    }

    /// Has a bot stand in, because the `clock` ran out or else because the host says so.
    pub fn stand_in(&mut self, colour: Colour, clock: bool) -> Result<()> {
        let who = self.seated(colour)?;
        self.is_unavoidable = clock;
        if self.is_away(colour) { Ok(()) } else { self.add(Event::Away { who, clock }) }
    }

    pub(super) fn come_back(&mut self, colour: Colour) -> Result<()> {
        if self.is_away(colour) {
            self.add(Event::Back { who: self.seated(colour)? })
        } else {
            Ok(())
        }
    }

    fn is_away(&self, colour: Colour) -> bool {
        self.state.person(colour).is_some_and(|person| person.is_away)
    }

    pub(super) fn seated(&self, colour: Colour) -> Result<Who> {
        let empty =
            || Cause::SeatEmpty.saying(message!("server-seat-empty", colour = colour.title()));
        self.state.who(colour).ok_or_else(empty)
    }

    fn commit_to_seed(&mut self) -> Result<()> {
        let seed = (self.new_seed)();
        self.add(Stored {
            seed: Some(seed),
            ..Event::Committed { commitment: seed.commitment() }.into()
        })
    }

    /// Closes the entropy, and begins a game between the seats as they are.
    pub(super) fn start(&mut self) -> Result<()> {
        let setup = self.setup()?;
        self.add(Event::Started { setup: setup.to_json() })
    }

    fn setup(&self) -> Result<Setup> {
        let TableState { seats, fixed, next, .. } = &self.state;
        let next = next.as_ref().ok_or(Cause::Started)?;
        fixed.rules.check_seats(&seats.iter().map(|seat| seat.colour).collect::<Vec<_>>())?;
        let player = |seat: &Seat| {
            Player::new(seat.colour, seat.role.clone())
                .named(seat.person.as_ref().map_or("", |person| &person.name))
        };
        // The bots' randomness follows from the seed too, which a server then hides.
        let players = seats.iter().map(player).collect();
        let mut setup = Setup::new(fixed.rules.clone(), players, DiceSource::seeded(next.seed));
        if !self.state.id.is_on_device() {
            setup.dice = DiceSource::Committed {
                commitment: next.seed.commitment(),
                entropy: next.entropy.clone(),
            };
        }
        setup.practice = self.state.settings.practice;
        (setup.motto, setup.started) = (fixed.motto, Some(self.now() / SECOND));
        Ok(setup)
    }

    fn is_ready_to_start(&self) -> bool {
        let state = &self.state;
        let is_wanted = match state.status() {
            TableStatus::Waiting => !state.settings.wait_for_host,
            TableStatus::Over => {
                state.people().any(|(_, person)| person.is_ready)
                    && state.people().all(|(colour, person)| {
                        person.is_ready || person.is_away && !self.present.contains(&colour)
                    })
            }
            TableStatus::Playing | TableStatus::Paused => false,
        };
        is_wanted && !state.seats.iter().any(Seat::is_free) && self.setup().is_ok()
    }

    /// Pauses a game in which only bots are left, until a person is in it again.
    pub fn hold(&mut self) -> Result<()> {
        self.add(Event::Held)
    }

    /// Adds what follows by itself, and tells whether anything has changed.
    pub fn settle(&mut self) -> Result<bool> {
        if self.commit.events.is_empty() {
            return Ok(false);
        }
        let returned = self.state.people().find(|(_, person)| !person.is_away).map(|it| it.0);
        if let Some(colour) = returned.filter(|_| self.state.held) {
            self.add(Event::Resumed { by: self.state.who(colour) })?;
        }
        if let Some(game) = self.state.game.as_ref().filter(|game| !game.is_over) {
            let (seed, is_over) = (game.seed, game.table.due() == Due::Nothing);
            let is_endless = !is_over && game.table.actions() >= Table::MOST_ACTIONS;
            if is_endless {
                self.record(Entry::Abandoned, false)?;
            }
            if is_over || is_endless {
                if !self.state.id.is_on_device() {
                    self.record(Entry::Reveal { seed }, false)?;
                }
                self.commit_to_seed()?;
            }
        } else if self.is_ready_to_start() {
            self.start()?;
        }
        Ok(true)
    }

    /// The new table, and what to store.
    pub fn into_parts(self) -> (TableState, Commit) {
        (self.state, self.commit)
    }
}

pub(super) fn check_role(role: &Role) -> Result<()> {
    match role {
        Role::Human | Role::Bot(_) => Ok(()),
        _ => Err(Cause::Invalid.saying(message!("server-no-programs"))),
    }
}

pub(super) fn changed(old: TableSettings, change: &SettingsChange) -> Result<TableSettings> {
    let at_most = |field: &'static str, value: u32, most: u32| {
        let too_much =
            || Cause::Invalid.saying(message!("server-at-most", field = field, most = most));
        (value <= most).then_some(value).ok_or_else(too_much)
    };
    Ok(TableSettings {
        wait_for_host: change.wait_for_host.unwrap_or(old.wait_for_host),
        public: change.public.unwrap_or(old.public),
        chat: change.chat.unwrap_or(old.chat),
        practice: change.practice.unwrap_or(old.practice),
        hints: change.hints.unwrap_or(old.hints),
        clock_seconds: at_most(
            "clock_seconds",
            change.clock_seconds.unwrap_or(old.clock_seconds),
            LONGEST_CLOCK_SECONDS,
        )?,
        pace_ms: at_most(
            "pace_ms",
            change.pace_ms.unwrap_or(old.pace_ms),
            TableLimits::LONGEST_PACE_MS,
        )?,
    })
}
