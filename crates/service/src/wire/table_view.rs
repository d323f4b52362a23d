//! A table on a server, as it stands.

use std::collections::BTreeMap;

use cubilete_table::{Colour, Digest, GameKind, Role, Seed, Shape, State, View};
use serde::{Deserialize, Serialize};

use crate::MemberId;

/// A table on a server, as anyone with its link sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct TableView {
    /// The table's name in routes and links.
    pub id: String,
    /// The number of the last event in the table's log.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub seq: u64,
    /// The game.
    pub game: GameKind,
    /// How things stand.
    pub status: TableStatus,
    /// The latest game's state, as the engine gives it. Null before the first game.
    pub state: Option<State>,
    /// The seats, in order of play.
    pub seats: Vec<SeatView>,
    /// The host's seat, if the host has one.
    pub host: Option<Colour>,
    /// What the host has chosen.
    pub settings: TableSettings,
    /// How many games have begun here; the latest has this number.
    pub games: u32,
    /// The `seq` at which the latest game began, or 0.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub started_seq: u64,
    /// When the latest game began.
    #[serde(default)]
    #[cfg_attr(feature = "schema", ts(type = "number | null"))]
    pub started_at: Option<u64>,
    /// The commitment to the next game's seed, to which entropy may be added. Null during a game.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>), ts(type = "string | null"))]
    pub commitment: Option<Digest>,
    /// Where the latest game's dice come from.
    pub dice: Option<GameDice>,
    /// When the clock runs out for the person who must act.
    #[cfg_attr(feature = "schema", ts(type = "number | null"))]
    pub deadline: Option<u64>,
    /// The link to share.
    pub link: String,
    /// The code to read out.
    pub code: Code,
    /// Who is connected, and who is absent.
    pub presence: Presence,
    /// The club whose table it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub club: Option<ClubLink>,
    /// What to draw and say, for a client that named a language.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub scene: Option<Box<TableScene>>,
}

/// The club that a table belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct ClubLink {
    /// The club's id.
    pub id: String,
    /// The tournament for whose players the seats are reserved.
    pub tournament: Option<String>,
    /// For which member each of those seats is kept.
    pub reserved: BTreeMap<Colour, MemberId>,
    /// When the round's time runs out.
    pub ends_at: Option<u64>,
}

/// How things stand at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum TableStatus {
    /// The first game has not begun.
    Waiting,
    /// A game is being played.
    Playing,
    /// A game is stopped for now.
    Paused,
    /// The latest game was finished or given up. There can be another.
    Over,
}

/// One seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct SeatView {
    /// Its colour.
    pub colour: Colour,
    /// `human`, or a bot's level.
    #[cfg_attr(feature = "schema", ts(type = "string"))]
    pub role: Role,
    /// Who sits there. A human seat with no name is free.
    pub name: Option<String>,
    /// The partner's colour, in pairs.
    pub partner: Option<Colour>,
    /// Whether a bot is playing for the person.
    pub away: bool,
    /// Whether the person has resigned from a game that the others are still playing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub resigned: bool,
    /// Whether someone else at the table has the same name, so that it needs the colour beside it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub namesake: bool,
    /// Whether the person has asked for a rematch.
    pub ready: bool,
    /// The chips that the person or bot now in this seat has won or lost in finished games.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub total: i64,
    /// How many games they have won at this table.
    #[serde(default)]
    pub wins: u32,
    /// The `seq` of the last roll or move that the person made, or 0.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub acted_seq: u64,
}

impl SeatView {
    /// Whether someone can join here.
    pub fn is_free(&self) -> bool {
        self.role == Role::Human && self.name.is_none()
    }
}

/// What the host has chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct TableSettings {
    /// Whether a full table waits for the host to start.
    pub wait_for_host: bool,
    /// Whether the table is listed while it has a free seat.
    pub public: bool,
    /// Whether players may chat.
    pub chat: bool,
    /// Whether players may ask for hints and warnings.
    pub hints: bool,
    /// The time for each roll or move; 0 is no clock.
    pub clock_seconds: u32,
    /// How long a bot waits before each roll or move.
    pub pace_ms: u32,
    /// Whether moves may be taken back in the games that begin from now on.
    #[serde(default)]
    pub practice: bool,
}

/// Where a game's dice come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct GameDice {
    /// The SHA-256 of the seed.
    #[cfg_attr(feature = "schema", schema(value_type = String), ts(type = "string"))]
    pub commitment: Digest,
    /// What the players added, in order.
    pub entropy: Vec<String>,
    /// The seed, once the game is over.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>), ts(type = "string | null"))]
    pub seed: Option<Seed>,
}

/// Digits that lead to a table for a while. A table on a device has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Code {
    /// Eight digits.
    pub digits: String,
    /// When they stop working.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub expires: u64,
}

/// Who is at the table. It is no part of the log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Presence {
    /// The seats whose people are connected.
    pub present: Vec<Colour>,
    /// The sockets that hold no seat.
    pub spectators: u32,
    /// The seats whose people have had no socket open, and sent no request, for the server's
    /// `--absent-seconds`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Colour>>", optional))]
    pub absent: Vec<Colour>,
    /// Whether the host is absent, with a seat or without one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub host_absent: bool,
    /// Once someone has asked for a rematch, the seats that it still waits for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Colour>>", optional))]
    pub awaited: Vec<Colour>,
}

/// What to draw and say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct TableScene {
    /// The value of every option.
    #[cfg_attr(feature = "schema", schema(value_type = Object), ts(type = "Record<string, unknown>"))]
    pub rules: serde_json::Value,
    /// The sides of a full board, seated or not: each a colour, with its partner in pairs.
    pub sides: Vec<Vec<Colour>>,
    /// The board.
    pub shape: Shape,
    /// The latest game. Null before the first.
    pub view: Option<View>,
}
