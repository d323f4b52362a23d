//! What a server and its clients say to each other. `docs/api.md` gives the routes.
//!
//! The JSON is a promise to all clients. These types are not: they serve Cubilete's own programs,
//! and gain fields as it does.
//!
//! Times are milliseconds since 1970, by the server's clock. Fields that hold a game's words are
//! sent only to a client that names a language, and are not read back: a client in Rust replays the
//! log and has a [`Table`](cubilete_table::Table) of its own.

mod allowed;
mod event;
mod reply;
mod request;
#[cfg(feature = "schema")]
mod schema;
mod socket;
mod table_view;

pub use allowed::{Allowed, CommandKind, HoldUp};
pub use event::{Event, Logged, Who};
pub use reply::{
    Answer, Created, Done, Found, Frame, Imported, Joined, Listed, LogPage, Problem, Sentences,
    Standing,
};
pub use request::{Act, Ask, Command, Contribution, Join, NewTable, SettingsChange};
pub use socket::{ClientMessage, ServerMessage};
pub use table_view::{
    ClubLink, Code, GameDice, Presence, SeatView, TableScene, TableSettings, TableStatus, TableView,
};

/// The action that asks for a roll. Any other action is a move in notation.
pub const ROLL: &str = "roll";

/// The header whose value, random and secret, makes it safe to send a request again.
pub const IDEMPOTENCY_KEY: &str = "idempotency-key";

/// What comes between a server's address and a table's id in the table's link.
pub const LINK_PATH: &str = "/t/";

/// What comes between a server's address and a club's id in the club's link.
pub const CLUB_PATH: &str = "/clubs/";

/// What comes between a club's link and a tournament's id in the tournament's link.
pub const TOURNAMENT_PATH: &str = "/tournaments/";

/// What comes between a table's link and a token in a seat's return link. A browser never sends it
/// to the server.
pub const LINK_TOKEN: &str = "#token=";
