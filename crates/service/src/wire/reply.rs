//! The bodies of replies.

use cubilete_table::{Colour, GameKind, Line, View};
use serde::{Deserialize, Serialize};

use super::{Logged, SeatView, TableView};
use crate::TableId;
use crate::links::table_link;

/// A new table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Created {
    /// The table's name in routes and links.
    pub id: String,
    /// The secret that gives the host's commands. Joining with it makes that seat the host's.
    pub host_token: String,
    /// The table, with its link, its code and the commitment.
    pub view: TableView,
}

/// A table on a device, made for a saved game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Imported {
    /// The table's name in routes and links.
    pub id: String,
    /// The tokens of all its people, or the host's if it has none.
    pub tokens: Vec<String>,
    /// Whether the game is unfinished and its file holds the seed, so that it can be played on.
    pub can_go_on: bool,
}

/// A seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Joined {
    /// The secret that plays the seat. It follows the person if seats are exchanged.
    pub token: String,
    /// The seat's colour.
    pub colour: Colour,
    /// The private link that returns to this seat from any device.
    pub return_link: String,
    /// The table after joining.
    pub view: TableView,
}

/// The outcome of a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct Done {
    /// The table afterwards.
    pub view: TableView,
    /// After `reissue`, the seat's new token.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// After `reissue`, the seat's new return link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub return_link: Option<String>,
}

/// What a token is good for. With no colour and no hosting, nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Standing {
    /// The seat that it plays.
    pub colour: Option<Colour>,
    /// Whether it gives the host's commands.
    pub host: bool,
}

/// The table that a short code leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Found {
    /// The table's name in routes and links.
    pub id: String,
    /// Its link.
    pub link: String,
}

impl Found {
    pub fn new(origin: &str, id: TableId) -> Found {
        Found { id: id.to_string(), link: table_link(origin, id) }
    }
}

/// A public table with a free seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Listed {
    /// The table's name in routes and links.
    pub id: String,
    /// Its link.
    pub link: String,
    /// The game.
    pub game: GameKind,
    /// The preset that is nearest to its rules.
    pub preset: String,
    /// Its seats.
    pub seats: Vec<SeatView>,
    /// The time for each roll or move; 0 is no clock.
    pub clock_seconds: u32,
}

/// A run of a table's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct LogPage {
    /// The events, in order.
    pub events: Vec<Logged>,
    /// Whether others follow them.
    pub more: bool,
}

/// The answer to something typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Answer {
    /// What to show and say.
    pub sentences: Vec<String>,
    /// If the text was a roll or a move: the action, which is not yet taken.
    pub action: Option<String>,
    /// If the text gave one piece several dice: the moves to make after `action`, in order.
    #[serde(default)]
    pub following: Vec<String>,
    /// Whether the text asks to hear the last thing again, which only the client knows.
    pub again: bool,
}

/// Some sentences, or none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Sentences {
    /// What to show and say.
    pub sentences: Vec<String>,
}

/// One moment of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Frame {
    /// The game at that moment.
    pub view: View,
    /// The roll or move that led to it.
    pub lines: Vec<Line>,
    /// How many rolls and moves the whole game has.
    pub actions: usize,
    /// The code of the position, for the analysis board.
    pub position: String,
}

/// Why a request was refused (RFC 9457).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Problem {
    /// The HTTP status.
    pub status: u16,
    /// The status in words.
    pub title: String,
    /// The cause, for programs. It never changes.
    pub code: String,
    /// The cause, in the asker's language.
    pub detail: String,
}
