//! A club's results, and the standings that follow from them.

use serde::{Deserialize, Serialize};

use super::Entrant;
use crate::MemberId;

/// A game that was played on a wooden board.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct NewResult {
    /// Two to eight sides, the winner first. A side that is null was a guest's.
    pub places: Vec<Option<Entrant>>,
    /// What each player of those sides won or lost, in the same order.
    pub chips: Option<Vec<i32>>,
}

/// A result that is in the standings.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Counted {
    /// The game's number in the club, from 1.
    pub game: u32,
}

/// One season's standings.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct LeagueTable {
    /// The club's name.
    pub club: String,
    /// The season's number, from 1.
    pub season: u32,
    /// The season's name. The first has none.
    pub name: String,
    /// How many games count in it.
    pub games: u32,
    /// Everyone who has played, the leader first.
    pub standings: Vec<LeagueRow>,
    /// If a `member` was named, how they have done against each of the others.
    pub head_to_head: Vec<HeadToHead>,
}

/// One member's season.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct LeagueRow {
    pub member: MemberId,
    pub name: String,
    pub games: u32,
    pub wins: u32,
    /// How often they came first, second and so on.
    pub places: Vec<u32>,
    pub chips: i64,
    /// Everyone begins a season at 1,500.
    pub rating: i32,
    /// Two standard deviations of the rating.
    pub uncertainty: u32,
}

/// How one member has done against another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct HeadToHead {
    /// The other.
    pub member: MemberId,
    pub name: String,
    /// The games in which the first finished ahead of the other.
    pub ahead: u32,
    pub behind: u32,
}

/// Some results, the newest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct ResultPage {
    pub results: Vec<GameResult>,
    /// Whether there are older ones.
    pub more: bool,
}

/// One game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct GameResult {
    /// Its number in the club, from 1.
    pub game: u32,
    pub season: u32,
    pub at: u64,
    /// The winner first. It is empty if the game has been struck out.
    pub places: Vec<SideResult>,
    /// Whether it was played at one of the server's tables.
    pub online: bool,
    /// Who typed it in, if that was a member.
    pub typed_by: Option<String>,
    /// The name of its tournament, where alone it can be corrected.
    pub tournament: Option<String>,
    /// What it said before, the oldest first.
    pub corrections: Vec<Correction>,
}

/// One side of a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct SideResult {
    /// Who they were, in words.
    pub name: String,
    /// Null unless all of them are members.
    pub entrant: Option<Entrant>,
    /// Its first player's.
    pub chips: i64,
}

/// A change to a result.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Correction {
    pub at: u64,
    /// Who made it, if that was a member.
    pub by: Option<String>,
    pub was: Vec<SideResult>,
}
