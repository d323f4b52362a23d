//! What every front-end offers, and what it chooses for someone who chooses nothing.
//!
//! The API has defaults of its own for what a request leaves out, and those do not follow these.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Level, Message, Role, message};

/// The level of the bots that take the seats that nobody else has.
pub const FREE_SEAT_LEVEL: Level = Level::Casual;

/// The preset that the menus offer for a short game. Every game has it.
pub const QUICK_PRESET: &str = "quick";

/// Whether a move is played without asking when there is no other.
pub const PLAYS_ONLY_MOVES: bool = true;

/// The times for each roll or move, in seconds. 0 is no clock.
pub const CLOCKS: [u32; 8] = [0, 15, 30, 60, 120, 300, DAY, 7 * DAY];

const DAY: u32 = 24 * 3600;

/// A clock in words: "no clock", "2 minutes".
pub fn clock_title(seconds: u32) -> Message {
    let units = [("days", DAY), ("hours", 3600), ("minutes", 60)];
    let whole = units.into_iter().find(|&(_, length)| seconds.is_multiple_of(length));
    match whole.unwrap_or(("seconds", 1)) {
        _ if seconds == 0 => message!("setup-no-clock"),
        (unit, length) => message!("setup-clock", unit = unit, count = seconds / length),
    }
}

/// Who can have a seat: a person, then a bot of each level, the weakest first.
pub fn roles() -> Vec<Role> {
    [Role::Human].into_iter().chain(Level::ALL.iter().copied().map(Role::Bot)).collect()
}

/// The levels that try to win, the weakest first.
pub fn opponents() -> impl Iterator<Item = Level> {
    Level::ALL.iter().copied().filter(|&level| level != Level::Random)
}

/// How fast bots play and pieces move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// No animation and no waiting.
    Instant,
    /// A round of three bots takes a few seconds.
    #[default]
    Fast,
    /// There is time to follow each move.
    Normal,
    /// There is time to read each move.
    Slow,
}

impl Pace {
    /// Every pace, the fastest first.
    pub const ALL: [Pace; 4] = [Pace::Instant, Pace::Fast, Pace::Normal, Pace::Slow];

    /// The pace's name for people.
    pub fn title(self) -> Message {
        message!("setup-pace", pace = ["instant", "fast", "normal", "slow"][self as usize])
    }

    /// How long a bot waits once the last action has been shown.
    pub fn pause(self) -> Duration {
        Duration::from_millis([0, 200, 500, 1000][self as usize])
    }

    /// A shared table's `pace_ms`. It is longer than the [`pause`](Self::pause), because a table
    /// cannot see the players' screens and so must leave them time to show the last action.
    pub fn table_ms(self) -> u32 {
        [0, 500, 1100, 2000][self as usize]
    }
}
