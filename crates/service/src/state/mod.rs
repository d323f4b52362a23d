//! A table as its log has left it, and what each request would add to that log.

mod club;
mod coach;
mod commands;
mod draft;
mod history;
mod import;
mod permissions;
mod presence;
mod replay;
mod settings;
mod starting;
#[cfg(test)]
mod tests;
mod view;

use std::collections::VecDeque;
use std::sync::Arc;

use cubilete_table::{Colour, Level, Motto, Role, Rules, Seed, Table, are_namesakes};

pub use club::{ClubTie, Finisher, MemberSeat, Outcome, Reservation};
pub use coach::Work;
pub use draft::{Draft, Environment};
pub use presence::Contact;

use crate::time::{HOUR, Millis, SECOND};
use crate::wire::{Code, Logged, Standing, TableSettings, TableStatus, Who};
use crate::{Cause, Hash, MemberId, Receipt, Result, RowId, TableId};

/// A clock starts when the last action has been shown, for which it waits twice the table's pace,
/// and at most this long.
const LONGEST_SHOWING: Millis = 4 * SECOND;
/// The bot that plays for an absent person: fair to them and to the others.
const STAND_IN: Level = Level::Club;

/// It holds seeds, so it has no `Debug`. Each change is made to a clone, so what is large or seldom
/// changes is shared.
#[derive(Clone)]
pub struct TableState {
    pub id: TableId,
    pub seq: u64,
    pub fixed: Arc<Fixed>,
    pub settings: TableSettings,
    pub turn: Turn,
    /// The latest chat events.
    chat: Arc<VecDeque<Logged>>,
    seats: Vec<Seat>,
    /// The token that the table's maker was given, until hosting is handed on.
    host_token: Option<Hash>,
    code: Code,
    /// The dice of the game to come; none during a game.
    next: Option<NextDice>,
    game: Option<Game>,
    earlier_games: Arc<Vec<Game>>,
    paused: bool,
    /// The game was paused because everyone was away, and goes on when someone is back.
    held: bool,
    /// The last roll or move. An action that was chosen before it is stale.
    acted_seq: u64,
    /// The first event of the log's last row.
    last_row_seq: u64,
    last_event_at: Millis,
    /// How many events do not take a game forward.
    other_events: u64,
    /// The latest commands that came with a key.
    receipts: Arc<VecDeque<Receipt>>,
    /// The finished games of which the table's club has yet to be told, the oldest first.
    uncounted: Vec<Outcome>,
}

/// What never changes once a table is made.
pub struct Fixed {
    pub rules: Rules,
    pub receipt: Option<Receipt>,
    pub club: Option<ClubTie>,
    created_at: Millis,
    motto: Option<Motto>,
    position: Option<serde_json::Value>,
    sides: Vec<Vec<Colour>>,
}

/// When the wait for the next roll or move began. Chat does not begin it again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub seq: u64,
    at: Millis,
}

#[derive(Clone)]
struct Seat {
    colour: Colour,
    role: Role,
    person: Option<Person>,
    score: Score,
}

/// How whoever has a seat has done in the table's finished games.
#[derive(Clone, Copy, Default)]
struct Score {
    chips: i64,
    wins: u32,
    /// The seat's balance in the present game when they took it over, which is not theirs.
    inherited_chips: i64,
}

#[derive(Clone)]
struct Person {
    name: Arc<str>,
    member: Option<MemberId>,
    token: Hash,
    token_issued_at: Millis,
    is_host: bool,
    /// Nobody chose their colour, so they may be moved when a game starts without its free seats.
    takes_any_seat: bool,
    /// A bot plays for them.
    is_away: bool,
    /// They are out of the present game for good.
    has_resigned: bool,
    /// They have asked for the next game.
    is_ready: bool,
    acted_seq: u64,
}

#[derive(Clone)]
struct NextDice {
    seed: Seed,
    entropy: Vec<String>,
}

#[derive(Clone)]
struct Game {
    table: Table,
    seed: Seed,
    started_seq: u64,
    is_abandoned: bool,
    /// It is finished or given up, and the table has gone on to the next game's dice.
    is_over: bool,
    /// It is false only for an imported game whose dice were typed, or are a server's secret.
    can_roll: bool,
    take_backs: Arc<Vec<TakeBack>>,
    line_up: club::LineUp,
}

#[derive(Clone, Copy)]
struct TakeBack {
    seq: u64,
    /// How many rolls and moves it left standing.
    kept: usize,
}

/// What the server must do by itself, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Have a bot roll or move.
    Bot(Level),
    /// Have a bot stand in for the person whose clock runs out.
    Clock(Colour),
    /// End the game, because its round's time has run out. Settling a draft does it.
    TimeUp,
    /// Tell the club of a finished game.
    Count,
}

/// What a store must be able to find without reading a table's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// When a bot must act or a clock runs out. It is 0 while a club has yet to be told of a game.
    pub due: Option<Millis>,
    /// Whether the table is public and has a free seat.
    pub listed: bool,
    /// Whether a game is being played by bots alone.
    pub bots_alone: bool,
    pub code: Code,
    /// No event is later than this.
    pub touched: Millis,
}

impl Seat {
    fn empty(colour: Colour, role: Role) -> Seat {
        Seat { colour, role, person: None, score: Score::default() }
    }

    fn is_free(&self) -> bool {
        self.role == Role::Human && self.person.is_none()
    }

    /// The bot that plays here now, if one does.
    fn bot(&self) -> Option<Level> {
        match (&self.role, &self.person) {
            (Role::Bot(level), _) => Some(*level),
            (_, Some(person)) if !person.is_away => None,
            _ => Some(STAND_IN),
        }
    }
}

impl TableState {
    pub fn status(&self) -> TableStatus {
        match &self.game {
            None => TableStatus::Waiting,
            Some(game) if game.is_over => TableStatus::Over,
            Some(_) if self.paused => TableStatus::Paused,
            Some(_) => TableStatus::Playing,
        }
    }

    /// The row that the next one must follow.
    pub fn last_row(&self) -> RowId {
        RowId { seq: self.last_row_seq as i64, at: self.last_event_at as i64 }
    }

    /// How many events the latest game has had since a person last rolled or moved in it.
    pub fn events_without_people(&self) -> u64 {
        let acted = self.people().map(|(_, person)| person.acted_seq);
        self.game.as_ref().map_or(0, |game| self.seq - acted.fold(game.started_seq, u64::max))
    }

    fn is_in_game(&self) -> bool {
        matches!(self.status(), TableStatus::Playing | TableStatus::Paused)
    }

    /// How many games have begun.
    pub fn games(&self) -> u32 {
        self.earlier_games.len() as u32 + u32::from(self.game.is_some())
    }

    /// The game with this number, from 1, or else the latest.
    pub fn game(&self, number: Option<u32>) -> Result<&Table> {
        let game = match number {
            None => self.game.as_ref().ok_or(Cause::NotStarted),
            Some(number) => (1..)
                .zip(self.earlier_games.iter().chain(&self.game))
                .find_map(|(counted, game)| (counted == number).then_some(game))
                .ok_or(Cause::NoGame),
        };
        Ok(&game?.table)
    }

    /// The game that is being played.
    fn live_game(&self) -> Result<&Table> {
        match self.status() {
            TableStatus::Paused => Err(Cause::Paused.into()),
            TableStatus::Over => Err(Cause::Over.into()),
            _ => self.game(None),
        }
    }

    fn seat(&self, colour: Colour) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.colour == colour)
    }

    fn people(&self) -> impl Iterator<Item = (Colour, &Person)> {
        self.seats.iter().filter_map(|seat| Some((seat.colour, seat.person.as_ref()?)))
    }

    fn person(&self, colour: Colour) -> Option<&Person> {
        self.seat(colour)?.person.as_ref()
    }

    fn who(&self, colour: Colour) -> Option<Who> {
        self.person(colour).map(|person| self.called(colour, &person.name))
    }

    /// The person in this seat, if they had this name.
    fn called(&self, colour: Colour, name: &str) -> Who {
        Who { colour, name: name.to_owned(), namesake: self.has_namesake(colour, name) }
    }

    fn has_namesake(&self, colour: Colour, name: &str) -> bool {
        self.people().any(|(other, person)| other != colour && are_namesakes(&person.name, name))
    }

    fn is_on_board(&self, colour: Colour) -> bool {
        self.fixed.sides.iter().any(|side| side.contains(&colour))
    }

    /// Whether this seat's side has yet to finish the latest game.
    fn is_racing(&self, colour: Colour) -> bool {
        let sides = self.game.iter().flat_map(|game| game.table.racing_sides());
        sides.flatten().any(|racing| racing == colour)
    }

    fn host_seat(&self) -> Option<Colour> {
        self.people().find_map(|(colour, person)| person.is_host.then_some(colour))
    }

    /// What a token is good for.
    pub fn standing(&self, token: Hash) -> Standing {
        match self.people().find(|(_, person)| person.token == token) {
            Some((colour, person)) => Standing { colour: Some(colour), host: person.is_host },
            None => Standing { colour: None, host: self.host_token == Some(token) },
        }
    }

    /// Refuses a token that is good for nothing.
    pub fn authenticate(&self, token: Hash) -> Result<Standing> {
        let standing = self.standing(token);
        if standing == Standing::default() { Err(Cause::WrongToken.into()) } else { Ok(standing) }
    }

    /// The game, if it waits for this token's seat.
    pub fn game_awaiting(&self, token: Hash) -> Result<(Colour, &Table)> {
        let colour = self.standing(token).colour.ok_or(Cause::WrongToken)?;
        let table = self.live_game()?;
        match table.due().player() {
            Some(due) if due != colour => Err(cubilete_table::Refusal::NotTheirTurn { due }.into()),
            _ => Ok((colour, table)),
        }
    }

    /// What the server must do next, and when. No clock counts from before `up_since`.
    pub fn duty(&self, up_since: Millis) -> Option<(Duty, Millis)> {
        let duties = [self.duty_to_club(), self.duty_in_game(up_since)];
        duties.into_iter().flatten().min_by_key(|&(_, at)| at)
    }

    fn duty_in_game(&self, up_since: Millis) -> Option<(Duty, Millis)> {
        let game = self.game.as_ref().filter(|game| game.can_roll && !self.paused)?;
        let seat = self.seat(game.table.due().player()?)?;
        match (seat.bot(), Millis::from(self.settings.clock_seconds)) {
            (Some(level), _) => {
                Some((Duty::Bot(level), self.turn.at + Millis::from(self.settings.pace_ms)))
            }
            (None, 0) => None,
            (None, seconds) => {
                let showing = (2 * Millis::from(self.settings.pace_ms)).min(LONGEST_SHOWING);
                let start = (self.turn.at + showing).max(up_since);
                Some((Duty::Clock(seat.colour), start + seconds * SECOND))
            }
        }
    }

    /// When the clock runs out for the person who must act.
    pub fn deadline(&self, up_since: Millis) -> Option<Millis> {
        self.duty_in_game(up_since)
            .and_then(|(duty, at)| matches!(duty, Duty::Clock(_)).then_some(at))
    }

    /// Whether a game is being played in which every seat has a bot.
    pub fn has_bots_alone(&self) -> bool {
        self.status() == TableStatus::Playing && self.seats.iter().all(|seat| seat.bot().is_some())
    }

    /// What the store indexes.
    pub fn summary(&self) -> Summary {
        Summary {
            due: self.duty(0).map(|(_, at)| at),
            listed: self.settings.public && !self.is_in_game() && self.has_free_seat(),
            bots_alone: self.has_bots_alone(),
            code: self.code.clone(),
            // Rounded up to the hour, so that most actions change nothing here.
            touched: self.last_event_at.next_multiple_of(HOUR),
        }
    }
}
