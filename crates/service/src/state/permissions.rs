//! Who may give which command, and when.
//!
//! [`Permissions::check`] is the only place that says so. A command is carried out after it passes
//! that check, and the list that front-ends offer is every command that would pass it.

use cubilete_table::{Action, Colour};

use super::{Person, Seat, TableState};
use crate::wire::{Allowed, CommandKind, HoldUp, Presence, TableStatus};
use crate::{Cause, Hash, TableLimits};

/// No game begins at a table whose whole log is this many times `--max-events`.
const ACTIONS_PER_EVENT: u64 = 100;

/// What a command would do, if it is not refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Changes,
    /// Things are already as it asks. It succeeds, so that it is safe to repeat, but is not listed.
    AlreadySo,
    /// Programs may rely on it, so it is carried out, but it is not offered to people.
    Discouraged,
}

type Check<T = ()> = Result<T, Cause>;

/// What the holder of one token may do at a table as it stands.
pub(super) struct Permissions<'a> {
    state: &'a TableState,
    presence: &'a Presence,
    limits: TableLimits,
    /// The seat that they act for. The host's first token acts for the host's seat.
    pub colour: Option<Colour>,
    pub is_host: bool,
}

impl TableState {
    /// The commands that this token may give now; none if it is not one of this table's.
    pub fn allowed(&self, token: Hash, presence: &Presence, limits: TableLimits) -> Vec<Allowed> {
        let Ok(permissions) = Permissions::of(self, token, presence, limits) else {
            return Vec::new();
        };
        let is_useful = |kind: &&CommandKind| !(self.id.is_on_device() && needs_a_server(**kind));
        let kinds = CommandKind::ALL.iter().filter(is_useful);
        kinds.filter_map(|&kind| permissions.listing(kind)).collect()
    }

    /// Refuses what would only lengthen a log that has `most` events besides its rolls and moves.
    pub(super) fn check_log_below(&self, most: u64) -> Check {
        let is_played_out = !self.is_in_game() && self.seq / ACTIONS_PER_EVENT >= most;
        require(self.other_events < most && !is_played_out, Cause::LogFull)
    }
}

/// Whether a command is about links, codes, chat, hosting or people who are elsewhere.
fn needs_a_server(kind: CommandKind) -> bool {
    use CommandKind::*;
    matches!(kind, Chat | Entropy | Leave | StandIn | HandOver | Reissue | NewCode)
}

fn require(holds: bool, otherwise: Cause) -> Check {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn unless(is_already_so: bool) -> Check<Effect> {
    Ok(if is_already_so { Effect::AlreadySo } else { Effect::Changes })
}

fn discouraged_if(is_unwise: bool) -> Check<Effect> {
    Ok(if is_unwise { Effect::Discouraged } else { Effect::Changes })
}

impl<'a> Permissions<'a> {
    pub fn of(
        state: &'a TableState,
        token: Hash,
        presence: &'a Presence,
        limits: TableLimits,
    ) -> crate::Result<Permissions<'a>> {
        let standing = state.authenticate(token)?;
        let colour = standing.colour.or(state.host_seat());
        Ok(Permissions { state, presence, limits, colour, is_host: standing.host })
    }

    fn listing(&self, kind: CommandKind) -> Option<Allowed> {
        let changes = |seat| self.check(kind, seat) == Ok(Effect::Changes);
        let mut colours = Vec::new();
        if kind.names_seats() {
            let board = self.state.fixed.sides.iter().flatten().copied();
            colours.extend(board.filter(|&colour| changes(Some(colour))));
            colours.sort();
        }
        let is_listed = if kind.names_seats() { !colours.is_empty() } else { changes(None) };
        is_listed.then(|| Allowed {
            kind,
            hold_up: self.hold_up(kind, &colours),
            colours,
            without_free_seats: kind == CommandKind::Start
                && self.state.can_start_without_free_seats(),
        })
    }

    /// Why the table is waiting for a command that is listed for these seats, if it is.
    fn hold_up(&self, kind: CommandKind, colours: &[Colour]) -> Option<HoldUp> {
        let state = self.state;
        let is_first_game = state.status() == TableStatus::Waiting;
        match kind {
            CommandKind::StandIn => {
                let colour = state.game(None).ok()?.due().player()?;
                let is_awaited = colours.contains(&colour) && self.is_absent(colour);
                is_awaited.then_some(HoldUp::AbsentPlayer { colour })
            }
            CommandKind::Start if self.is_host => {
                (is_first_game && !state.has_free_seat()).then_some(HoldUp::TableFull)
            }
            // After a game, nobody waits for the host until someone wants another.
            CommandKind::Start => {
                (is_first_game || state.is_rematch_asked()).then_some(HoldUp::AbsentHost)
            }
            _ => None,
        }
    }

    /// Whether this kind of command may be given now, about this seat if it names one. What else it
    /// carries, such as a name or a setting, is checked when it is carried out.
    pub fn check(&self, kind: CommandKind, seat: Option<Colour>) -> Check<Effect> {
        self.check_log(kind)?;
        require(self.state.club_allows(kind, seat.or(self.colour)), Cause::Reserved)?;
        match seat {
            Some(colour) => self.check_about_seat(kind, colour),
            None => self.check_about_table(kind),
        }
    }

    /// A game can always be finished, however long its log.
    fn check_log(&self, kind: CommandKind) -> Check {
        use CommandKind::*;
        let most = self.limits.max_events;
        match kind {
            Resume | Back | Leave | Resign | Abandon => Ok(()),
            StandIn | Reissue | Settings => self.state.check_log_below(most.saturating_mul(2)),
            _ => self.state.check_log_below(most),
        }
    }

    fn check_about_table(&self, kind: CommandKind) -> Check<Effect> {
        use CommandKind::*;
        let state = self.state;
        match kind {
            Chat => require(state.settings.chat, Cause::ChatOff)?,
            Entropy => require(state.next.is_some(), Cause::EntropyClosed)?,
            Rename | Leave => _ = self.me()?,
            Pause => return self.in_game().and(unless(state.paused)),
            Resume => return self.in_game().and(unless(!state.paused)),
            Back => return unless(!self.still_playing()?.is_away),
            TakeBack => {
                self.still_playing()?;
                self.in_game().and(require(!state.paused, Cause::Paused))?;
                let game = state.game(None).map_err(|problem| problem.cause)?;
                game.propose(&Action::TakeBack).map_err(|_| Cause::Illegal)?;
            }
            Resign => {
                let has_resigned = self.me()?.has_resigned;
                self.in_game()?;
                require(self.colour.is_some_and(|it| state.is_racing(it)), Cause::Finished)?;
                return unless(has_resigned);
            }
            Rematch => {
                let me = self.me()?;
                require(state.status() != TableStatus::Waiting, Cause::NotStarted)?;
                require(!state.is_in_game(), Cause::NotOver)?;
                return unless(me.is_ready && !me.is_away);
            }
            Start => {
                self.host_or_deputy().and(self.between_games())?;
                state.check_seats().map_err(|problem| problem.cause)?;
            }
            NewCode => self.host_or_deputy()?,
            Settings => self.host()?,
            Abandon => self.host().and(self.in_game())?,
            Sit | Seat | Swap | StandIn | HandOver | Reissue | Unknown => Err(Cause::Invalid)?,
        }
        Ok(Effect::Changes)
    }

    fn check_about_seat(&self, kind: CommandKind, colour: Colour) -> Check<Effect> {
        let state = self.state;
        let person = state.person(colour).ok_or(Cause::SeatEmpty);
        let on_board = require(state.is_on_board(colour), Cause::Invalid);
        let is_mine = self.colour == Some(colour);
        let is_absent = self.is_absent(colour);
        match kind {
            CommandKind::Sit => {
                self.me().and(self.between_games()).and(on_board)?;
                require(
                    is_mine || state.seat(colour).is_some_and(Seat::is_free),
                    Cause::SeatTaken,
                )?;
                unless(is_mine)
            }
            // For one's own seat there is `leave`.
            CommandKind::Seat if person.is_ok() => self.host().and(discouraged_if(is_mine)),
            CommandKind::Seat => {
                self.host_or_deputy().and(on_board)?;
                let is_free = state.seat(colour).is_some_and(Seat::is_free);
                require(is_free || !state.is_in_game(), Cause::Started)?;
                unless(state.is_in_game())
            }
            CommandKind::Swap => {
                self.host_or_deputy().and(self.between_games()).and(on_board)?;
                discouraged_if(state.seat(colour).is_none() || state.seats.len() < 2)
            }
            CommandKind::StandIn => {
                require(self.is_host || is_absent, Cause::NotHost).and(self.in_game())?;
                unless(person?.is_away)
            }
            CommandKind::HandOver if self.host().and(person)?.is_host => Ok(Effect::AlreadySo),
            CommandKind::HandOver => discouraged_if(is_absent),
            CommandKind::Reissue => {
                require(self.is_host || is_mine, Cause::NotHost).and(person)?;
                Ok(Effect::Changes)
            }
            _ => Err(Cause::Invalid),
        }
    }

    /// Whoever asks is here, however long they had been silent.
    fn is_absent(&self, colour: Colour) -> bool {
        self.presence.absent.contains(&colour) && self.colour != Some(colour)
    }

    fn me(&self) -> Check<&Person> {
        self.colour.and_then(|colour| self.state.person(colour)).ok_or(Cause::NoSeat)
    }

    fn still_playing(&self) -> Check<&Person> {
        self.me().and_then(|me| require(!me.has_resigned, Cause::Resigned).map(|()| me))
    }

    fn host(&self) -> Check {
        require(self.is_host, Cause::NotHost)
    }

    /// While the host is absent, every player may do what it takes to begin a game. Nothing that
    /// takes away a seat, a link or the hosting is among it, so the host returns to all of them.
    fn host_or_deputy(&self) -> Check {
        require(self.is_host || self.presence.host_absent, Cause::NotHost)
    }

    fn in_game(&self) -> Check {
        require(self.state.status() != TableStatus::Waiting, Cause::NotStarted)?;
        require(self.state.is_in_game(), Cause::Over)
    }

    fn between_games(&self) -> Check {
        require(!self.state.is_in_game(), Cause::Started)
    }
}
