//! The lists that the client offers, and what it chooses for someone who chooses nothing.

use cubilete_table::defaults::{
    CLOCKS, FREE_SEAT_LEVEL, PLAYS_ONLY_MOVES, Pace, QUICK_PRESET, clock_title, opponents, roles,
};
use cubilete_table::{Lang, Player, Role};
use serde::Serialize;

use crate::limits::LONGEST_TITLE;

/// [`cubilete_table::defaults`], in one language.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Defaults {
    /// Who can have a seat: a person, then a bot of each level.
    roles: Vec<String>,
    /// The levels that the front page offers, the weakest first.
    opponents: Vec<String>,
    /// The level of the bots that take the seats that nobody came for.
    free_seat_level: String,
    /// The preset for a short game.
    quick_preset: &'static str,
    clocks: Vec<NamedClock>,
    paces: Vec<NamedPace>,
    pace: Pace,
    plays_only_moves: bool,
    /// Characters in the name of a person, and in that of a club, a season or a tournament.
    longest_name: usize,
    longest_title: usize,
}

/// A time for each roll or move.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct NamedClock {
    seconds: u32,
    title: String,
}

/// A pace, with the `pace_ms` of a table that keeps it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct NamedPace {
    pace: Pace,
    title: String,
    pace_ms: u32,
}

pub fn defaults(lang: Lang) -> Defaults {
    let clock = |seconds| NamedClock { seconds, title: lang.say(&clock_title(seconds)) };
    let pace =
        |pace: Pace| NamedPace { pace, title: lang.say(&pace.title()), pace_ms: pace.table_ms() };
    Defaults {
        roles: roles().iter().map(Role::to_string).collect(),
        opponents: opponents().map(|level| level.to_string()).collect(),
        free_seat_level: FREE_SEAT_LEVEL.to_string(),
        quick_preset: QUICK_PRESET,
        clocks: CLOCKS.map(clock).into(),
        paces: Pace::ALL.map(pace).into(),
        pace: Pace::default(),
        plays_only_moves: PLAYS_ONLY_MOVES,
        longest_name: Player::LONGEST_NAME,
        longest_title: LONGEST_TITLE,
    }
}
