//! The messages of a WebSocket, each one JSON object in a text frame.

use serde::{Deserialize, Serialize};

use super::{Allowed, Logged, Presence, Problem, Standing, TableView};

/// What a client sends. Actions and commands go by HTTP.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum ClientMessage {
    /// The tokens that this device holds, in place of any sent before. Their seats are shown as
    /// present.
    Auth { tokens: Vec<String> },
    /// Asks for a `pong`.
    Ping,
}

/// What a server sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum ServerMessage {
    /// The next event of the log.
    Event(Logged),
    /// The table after the events sent so far. One follows each run of events; the first says that
    /// the client has caught up.
    View { view: Box<TableView> },
    /// Someone connected or went.
    Presence { presence: Presence },
    /// What each token of the last `auth` is good for, in order. It comes again when that changes.
    You { standings: Vec<Standing> },
    /// The commands that each token of the last `auth` may give, in order. It comes again when they
    /// change, ahead of the view that goes with them.
    Allowed { commands: Vec<Vec<Allowed>> },
    /// The answer to a `ping`, with the server's time.
    Pong {
        #[cfg_attr(feature = "schema", ts(type = "number"))]
        now: u64,
    },
    /// A message was refused, or the socket is about to be closed.
    Problem { problem: Problem },
    /// Something that a later release added, which a client can pass over.
    #[serde(other)]
    Unknown,
}
