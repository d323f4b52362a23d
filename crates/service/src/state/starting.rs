//! Beginning a game: what becomes of the free seats, and of the people who are absent.

use std::collections::BTreeMap;

use cubilete_table::{
    Colour, DiceSource, Due, Player, Refusal, Role, Rules, Setup, Table, message,
};
use serde_json::Value;

use super::{Draft, Seat, TableState};
use crate::time::SECOND;
use crate::wire::Event;
use crate::{Cause, Problem, Result};

/// A position as it is stored, if these seats can play on from it.
pub(super) fn checked_position(
    rules: &Rules,
    seats: &BTreeMap<Colour, Role>,
    position: Value,
) -> Result<Value> {
    let table = Table::new(Setup::for_study(rules.clone(), seats.keys().copied(), Some(position)))?;
    if table.due() == Due::Nothing {
        return Err(Problem::invalid(Refusal::Over.message()));
    }
    Ok(table.state().position)
}

impl TableState {
    /// Whether the rules let a game be played between the seats as they are.
    pub(super) fn check_seats(&self) -> Result<()> {
        let colours: Vec<Colour> = self.seats.iter().map(|seat| seat.colour).collect();
        Ok(self.fixed.rules.check_seats(&colours)?)
    }

    pub(super) fn has_free_seat(&self) -> bool {
        self.seats.iter().any(Seat::is_free)
    }

    fn taken_seats(&self) -> impl Iterator<Item = &Seat> + Clone {
        self.seats.iter().filter(|seat| !seat.is_free())
    }

    pub(super) fn can_start_without_free_seats(&self) -> bool {
        self.has_free_seat() && self.fixed.rules.check_seats(&self.spread_colours()).is_ok()
    }

    /// The colours that play if the free seats are removed: evenly spaced round the board, so that
    /// two people sit opposite. If that would move a bot, or a person whose seat was chosen,
    /// everyone stays where they are.
    fn spread_colours(&self) -> Vec<Colour> {
        let (board, taken) = (self.fixed.rules.colours(), self.taken_seats());
        let (arms, players) = (board.len(), taken.clone().count());
        let spread_from = |first: usize| -> Vec<Colour> {
            (0..players).map(|nth| board[(first + nth * arms / players) % arms]).collect()
        };
        let may_move = |seat: &Seat| seat.person.as_ref().is_some_and(|it| it.takes_any_seat);
        let is_possible = |colours: &Vec<Colour>| {
            colours.iter().all(|&colour| self.seat(colour).is_some())
                && taken.clone().all(|seat| may_move(seat) || colours.contains(&seat.colour))
        };
        let moves = |colours: &Vec<Colour>| {
            taken.clone().filter(|seat| !colours.contains(&seat.colour)).count()
        };
        let fewest_moves = (0..arms).map(spread_from).filter(is_possible).min_by_key(moves);
        fewest_moves.unwrap_or_else(|| taken.map(|seat| seat.colour).collect())
    }
}

impl Draft {
    /// Gives the free seats to bots of the level `fill`, or else removes them.
    pub(super) fn settle_free_seats(&mut self, fill: Option<&Role>) -> Result<()> {
        match fill {
            Some(Role::Bot(_)) => {}
            Some(_) => return Err(Problem::invalid(message!("server-fill-with-bots"))),
            None => self.spread_out()?,
        }
        let free = self.state.seats.iter().filter(|seat| seat.is_free());
        for colour in free.map(|seat| seat.colour).collect::<Vec<_>>() {
            self.add(Event::Seat { colour, role: fill.cloned() })?;
        }
        Ok(())
    }

    fn spread_out(&mut self) -> Result<()> {
        let wanted = self.state.spread_colours();
        let taken: Vec<Colour> = self.state.taken_seats().map(|seat| seat.colour).collect();
        let leaving = taken.iter().filter(|colour| !wanted.contains(colour));
        let vacant = wanted.iter().filter(|colour| !taken.contains(colour));
        leaving.zip(vacant).try_for_each(|(&a, &b)| self.add(Event::Swapped { a, b }))
    }

    /// Has bots stand in for the absent people who have not asked for the coming game. Where there
    /// is a clock, it does that when their time is up.
    pub(super) fn stand_in_for_the_absent(&mut self) -> Result<()> {
        for colour in self.presence.absent.clone() {
            let has_asked = self.state.person(colour).is_none_or(|person| person.is_ready);
            if !has_asked && self.state.settings.clock_seconds == 0 {
                self.stand_in(colour, false)?;
            }
        }
        Ok(())
    }

    /// Closes the entropy, and begins a game between the seats as they are.
    pub(super) fn start(&mut self) -> Result<()> {
        let TableState { id, seats, fixed, next, settings, .. } = &self.state;
        let next = next.as_ref().ok_or(Cause::Started)?;
        self.state.check_seats()?;
        let player = |seat: &Seat| {
            Player::new(seat.colour, seat.role.clone())
                .named(seat.person.as_ref().map_or("", |person| &person.name))
        };
        // The bots' randomness follows from the seed too, which a server then hides.
        let players = seats.iter().map(player).collect();
        let mut setup = Setup::new(fixed.rules.clone(), players, DiceSource::seeded(next.seed));
        if !id.is_on_device() {
            setup.dice = DiceSource::Committed {
                commitment: next.seed.commitment(),
                entropy: next.entropy.clone(),
            };
        }
        setup.practice = settings.practice;
        setup.position.clone_from(&fixed.position);
        // The seats may have been changed since the position was checked.
        if setup.position.is_some() && Table::new(setup.clone()).is_err() {
            setup.position = None;
        }
        (setup.motto, setup.started) = (fixed.motto, Some(self.now() / SECOND));
        self.add(Event::Started { setup: setup.to_json() })
    }
}
