//! A tournament: its settings, its rounds and its standings.

use cubilete_table::{Colour, GameKind};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::You;
use crate::MemberId;

/// A member, or a pair of them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(untagged, expecting = "an entrant is a member's id, or a list of two")]
pub enum Entrant {
    One(MemberId),
    Pair([MemberId; 2]),
}

/// The derived schema would not say that a pair is of exactly two.
#[cfg(feature = "schema")]
impl utoipa::PartialSchema for Entrant {
    fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
        use utoipa::openapi::{ArrayBuilder, OneOfBuilder};

        let pair =
            ArrayBuilder::new().items(MemberId::schema()).min_items(Some(2)).max_items(Some(2));
        let either = OneOfBuilder::new().item(MemberId::schema()).item(pair);
        either.description(Some("A member, or a pair of them.")).into()
    }
}

#[cfg(feature = "schema")]
impl utoipa::ToSchema for Entrant {}

impl Entrant {
    pub fn members(&self) -> &[MemberId] {
        match self {
            Entrant::One(member) => std::slice::from_ref(member),
            Entrant::Pair(members) => members,
        }
    }
}

/// A pair is the same whichever of the two is named first.
impl PartialEq for Entrant {
    fn eq(&self, other: &Entrant) -> bool {
        match (*self, *other) {
            (Entrant::Pair([a, b]), Entrant::Pair(other)) => other == [a, b] || other == [b, a],
            _ => self.members() == other.members(),
        }
    }
}

/// How a tournament finds its winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Everyone plays a number of rounds for points, against new people each time.
    Rounds,
    /// Everyone meets everyone once, two at a table.
    RoundRobin,
    /// Only the winner of each table goes on.
    Knockout,
}

/// What sets apart entrants who are level on points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum TieBreak {
    /// More games won.
    Wins,
    /// More often ahead than behind, against the others who are level on points.
    HeadToHead,
    /// Opponents with more points, on average.
    Opponents,
    /// More chips.
    Chips,
}

/// Asks for a new tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct NewTournament {
    #[cfg_attr(feature = "schema", schema(min_length = 1, max_length = 80))]
    pub name: String,
    /// The club's if left out.
    pub game: Option<GameKind>,
    /// The club's if left out. Entrants who are pairs turn `pairs` on.
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>), ts(optional, type = "Record<string, boolean | number | string>"))]
    pub rules: Option<Value>,
    pub format: Format,
    /// The entrants at a full table. For pairs, the number of people is understood too.
    pub table_size: Option<usize>,
    /// For the format `rounds`, how many: three if left out. The other formats pass over it.
    pub rounds: Option<usize>,
    pub entrants: Vec<Entrant>,
    /// For the format `rounds`: whether the leaders then play a final. No by default.
    #[serde(rename = "final")]
    pub has_final: Option<bool>,
    /// The points for each place at a full table, the winner's first.
    pub points: Option<Vec<u16>>,
    /// In the order in which they are tried. A lot comes after them.
    pub tie_breaks: Option<Vec<TieBreak>>,
    /// How long a round may last. The default, 0, is no limit.
    pub time_limit_seconds: Option<u32>,
    /// Whether its tables are played online, unless a round or a table says otherwise. No by default.
    pub online: Option<bool>,
    /// The number from which every draw follows. It is random if left out.
    #[cfg_attr(feature = "schema", schema(format = "uint32"))]
    pub seed: Option<u32>,
    /// For a knockout: `entrants` are in order of strength, and the strongest meet last.
    pub ranked: Option<bool>,
}

/// A new tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct TournamentMade {
    /// Whoever knows it can follow the tournament.
    pub id: String,
    pub link: String,
}

/// What was settled when a tournament was made. `NewTournament` explains each.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct TournamentSettings {
    pub name: String,
    pub game: GameKind,
    #[cfg_attr(feature = "schema", schema(value_type = Object), ts(type = "Record<string, boolean | number | string>"))]
    pub rules: Value,
    pub format: Format,
    pub table_size: usize,
    /// For the format `rounds`, how many there are before any final.
    pub planned_rounds: usize,
    #[serde(rename = "final")]
    pub has_final: bool,
    pub points: Vec<u16>,
    pub tie_breaks: Vec<TieBreak>,
    pub time_limit_seconds: u32,
    pub online: bool,
    pub seed: u32,
    pub ranked: bool,
}

/// Asks for the next round to be drawn.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct NewRound {
    /// Whether its tables are played online. As the tournament says, if left out.
    pub online: Option<bool>,
}

/// How one of a tournament's tables ended. Another result for the same table corrects it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct TableResult {
    pub table: String,
    /// Its entrants, the winner first. Those who have withdrawn may be left out, and come last.
    pub places: Vec<Entrant>,
    /// What each player of those entrants won or lost, in the same order.
    pub chips: Option<Vec<i32>>,
}

/// Anything else that an organiser does to a tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum TournamentCommand {
    /// Adds a late entrant, or brings back one who withdrew.
    Enter { entrant: Entrant },
    /// Takes an entrant out of the rounds to come. One who is left alone at a table wins it.
    Withdraw { entrant: Entrant },
    /// Starts the round's clock, which opens its online tables.
    StartClock,
    /// Says whether a table is played online or on wood.
    Table { table: String, online: bool },
    /// Deletes the tournament. The games that were played stay in the league.
    Cancel,
}

/// How far a tournament has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum TournamentStatus {
    /// The next round can be drawn.
    Ready,
    /// A round is drawn, and waits for its clock to be started.
    Drawn,
    /// Some of the round's results are missing.
    Playing,
    Over,
}

/// A tournament as it stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct TournamentView {
    pub id: String,
    /// The club's name.
    pub club: String,
    /// The number of the club's latest change.
    pub seq: u64,
    /// The server's time.
    pub now: u64,
    pub link: String,
    #[serde(flatten)]
    pub settings: TournamentSettings,
    /// The rules in a few words.
    pub rules_summary: String,
    pub status: TournamentStatus,
    /// Whether someone can still enter.
    pub takes_entries: bool,
    /// The leader first.
    pub standings: Vec<TournamentRow>,
    /// The latest last. Early rounds are left out once there are more than 1,024 tables.
    pub rounds: Vec<RoundView>,
    pub you: You,
}

/// One entrant's tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct TournamentRow {
    pub entrant: Entrant,
    pub name: String,
    #[serde(serialize_with = "plainly")]
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub points: f64,
    pub games: u32,
    pub wins: u32,
    pub byes: u32,
    pub chips: i64,
    /// Their opponents' points, on average.
    #[serde(serialize_with = "plainly")]
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub opponents: f64,
    pub withdrawn: bool,
    /// They have lost a game of a knockout.
    pub out: bool,
}

/// Writes a whole number without a point.
fn plainly<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    match number.fract() {
        0.0 => serializer.serialize_i64(*number as i64),
        _ => serializer.serialize_f64(*number),
    }
}

/// One round.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct RoundView {
    /// From 1.
    pub number: usize,
    #[serde(rename = "final")]
    pub is_final: bool,
    /// When its time runs out, once its clock has been started.
    pub ends_at: Option<u64>,
    pub tables: Vec<TableDraw>,
    /// Who sits this round out.
    pub byes: Vec<Entrant>,
}

/// One table of a round.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct TableDraw {
    /// Its name within the tournament.
    pub id: String,
    /// The number on its card.
    pub number: usize,
    pub entrants: Vec<Entrant>,
    /// Each entrant's colour, or a pair's two.
    pub colours: Vec<Vec<Colour>>,
    pub online: bool,
    /// Its result, the winner first.
    pub places: Option<Vec<Entrant>>,
    /// What they won or lost, in the same order.
    pub chips: Vec<i64>,
    /// Whether that result has been corrected.
    pub corrected: bool,
    /// It was not played, because all but one withdrew.
    pub walkover: bool,
}
