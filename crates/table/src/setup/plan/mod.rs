//! A game as it is being set up. The command line, the menus and the browser all edit one of these.

mod seats;
#[cfg(test)]
mod tests;

use std::time::{SystemTime, UNIX_EPOCH};

pub use self::seats::{Seat, checked_name, parse_colour, parse_role, seat_players};
use super::defaults::FREE_SEAT_LEVEL;
use crate::{
    Colour, DiceSource, GameKind, Message, Motto, MottoError, Player, Role, Rules, Seed, Setup,
    Table,
};

/// What is chosen before a game. It need not be possible until [`setup`](Self::setup) is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The game and its rules. [`set_rules`](Self::set_rules) also fits the seats to them.
    pub rules: Rules,
    /// The players to be.
    pub seats: Vec<Seat>,
    /// Whether the seats without a colour are drawn by lot, rather than taken by custom.
    pub by_lot: bool,
    /// The letters of a Roman board, if not the default.
    pub motto: Option<Motto>,
    /// Whether moves may be taken back, if that was chosen. See [`is_practice`](Self::is_practice).
    pub practice: Option<bool>,
    /// Whether people throw their own dice and type the rolls.
    pub real_dice: bool,
    /// The number that fixes the dice, the lot and the bots' moves.
    pub seed: Option<u64>,
    /// How the game is run if it is played at a shared table.
    pub table: TableOptions,
}

/// A motto as it was typed. Blank text is none, which stands for the default.
pub fn parse_motto(text: &str) -> Result<Option<Motto>, MottoError> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
}

/// How a shared table is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(default)]
pub struct TableOptions {
    /// Whether the table is listed while it has a free seat.
    pub public: bool,
    /// Whether the players may chat.
    pub chat: bool,
    /// Whether the players may ask the coach, if that was chosen. See [`Plan::has_hints`].
    pub hints: Option<bool>,
    /// The time for each roll or move; 0 is no clock.
    pub clock_seconds: u32,
}

impl Default for TableOptions {
    fn default() -> TableOptions {
        TableOptions { public: false, chat: true, hints: None, clock_seconds: 0 }
    }
}

impl Plan {
    /// One person against a full table of bots.
    pub fn against_bots(rules: Rules) -> Plan {
        let mut seats = vec![Seat::new(Role::Human)];
        seats.resize(rules.colours().len(), Seat::new(Role::Bot(FREE_SEAT_LEVEL)));
        Plan {
            rules,
            seats,
            by_lot: false,
            motto: None,
            practice: None,
            real_dice: false,
            seed: None,
            table: TableOptions::default(),
        }
    }

    /// A full table of people.
    pub fn among_people(rules: Rules) -> Plan {
        let seats = vec![Seat::new(Role::Human); rules.colours().len()];
        Plan { seats, ..Plan::against_bots(rules) }
    }

    /// The game.
    pub fn game(&self) -> GameKind {
        self.rules.game()
    }

    /// The motto that was chosen, if this game's board has one.
    pub fn board_motto(&self) -> Option<Motto> {
        self.motto.filter(|_| self.game().has_motto())
    }

    /// How many of the seats are people's.
    pub fn people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.role == Role::Human).count()
    }

    /// The index of the first person's seat, which is the one that the host of a shared table takes.
    pub fn host_seat(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.role == Role::Human)
    }

    /// Whether moves may be taken back: as chosen, or else only by one person against bots.
    pub fn is_practice(&self) -> bool {
        self.practice.unwrap_or(self.people() == 1)
    }

    /// Whether a shared table gives hints: as chosen, or else only to one person against bots.
    pub fn has_hints(&self) -> bool {
        self.table.hints.unwrap_or(self.people() == 1)
    }

    /// Whether a full table waits for its host, who has partners to arrange once everyone has come.
    pub fn waits_for_host(&self) -> bool {
        self.people() > 2 && self.rules.sides().iter().any(|side| side.len() > 1)
    }

    /// Changes the rules, or the game. A full table stays full when its board changes.
    pub fn set_rules(&mut self, rules: Rules) {
        let was_full = self.seats.len() == self.rules.colours().len();
        let count = if was_full { rules.colours().len() } else { self.seats.len() };
        self.rules = rules;
        self.set_count(count);
    }

    /// Has this many players, or the next number that the rules allow. New ones are like the last.
    pub fn set_count(&mut self, wanted: usize) {
        let counts = self.rules.player_counts();
        let count = counts.iter().find(|&&count| count >= wanted).or(counts.last());
        let role = self.seats.last().map_or(Role::Bot(FREE_SEAT_LEVEL), |seat| seat.role.clone());
        self.seats.resize(count.copied().unwrap_or(wanted), Seat::new(role));
        if self.players(&Seed::from_number(0)).is_err() {
            self.seats.iter_mut().for_each(|seat| seat.colour = None);
        }
    }

    /// Gives a seat a colour, or leaves that open. Whoever had the colour gets this seat's old one.
    pub fn set_colour(&mut self, index: usize, colour: Option<Colour>) {
        let old = self.seats[index].colour.take();
        let holder = self.seats.iter_mut().find(|seat| colour.is_some() && seat.colour == colour);
        if let Some(holder) = holder {
            holder.colour = old;
        }
        self.seats[index].colour = colour;
    }

    /// The players with their colours, in the order of the seats. `lot` settles what is drawn.
    pub fn players(&self, lot: &Seed) -> Result<Vec<Player>, Message> {
        seat_players(&self.rules, &self.seats, self.by_lot, lot)
    }

    /// The set-up of a game that begins now. Without a seed, each call draws new dice and a new lot.
    pub fn setup(&self) -> Result<Setup, Message> {
        let seed = self.seed.map_or_else(Seed::random, Seed::from_number);
        let mut setup =
            Setup::new(self.rules.clone(), self.players(&seed)?, DiceSource::seeded(seed));
        if self.real_dice {
            setup.dice = DiceSource::typed();
        }
        setup.motto = self.board_motto();
        setup.practice = self.is_practice();
        setup.started = SystemTime::now().duration_since(UNIX_EPOCH).ok().map(|age| age.as_secs());
        Table::new(setup.clone()).map_err(|error| error.message())?;
        Ok(setup)
    }
}
