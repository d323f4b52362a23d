//! Which commands a token may give now.

use cubilete_table::Colour;
use serde::{Deserialize, Serialize};

use super::Command;

/// A command that a token may give now, and that would change something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Allowed {
    /// The command's `type`.
    #[serde(rename = "type")]
    pub kind: CommandKind,
    /// For a command that names a seat, the seats that it may name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Colour>>", optional))]
    pub colours: Vec<Colour>,
    /// For `start`: some seats are free, and the game can also begin without them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub without_free_seats: bool,
    /// The table is waiting for this command, and why. A client should call its player, as for a
    /// turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub hold_up: Option<HoldUp>,
}

/// Why a table waits for someone whose turn it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum HoldUp {
    /// With `stand-in`: it is an absent person's turn.
    AbsentPlayer {
        /// Their seat.
        colour: Colour,
    },
    /// With `start`: the host is absent, so any player can start.
    AbsentHost,
    /// With `start`: everyone has come, and the host can start.
    TableFull,
    /// One that a later release added, which a client can pass over.
    #[serde(other)]
    Unknown,
}

macro_rules! command_kinds {
    ($($name:ident),+) => {
        /// The `type` of a command.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        #[allow(missing_docs, reason = "`Command` explains each")]
        pub enum CommandKind {
            $($name,)+
            /// One that a later release added, which a client can pass over.
            #[serde(other)]
            Unknown,
        }

        impl CommandKind {
            /// Every kind that this release knows.
            pub const ALL: &[CommandKind] = &[$(CommandKind::$name),+];
        }

        impl Command {
            /// Its `type`.
            pub fn kind(&self) -> CommandKind {
                match self { $(Command::$name { .. } => CommandKind::$name,)+ }
            }
        }
    };
}

command_kinds!(
    Chat, Entropy, Sit, Rename, Pause, Resume, Back, Leave, TakeBack, Resign, Rematch, Seat, Swap,
    Start, StandIn, HandOver, Reissue, Settings, NewCode, Abandon
);

impl Allowed {
    /// A command for these seats, with nothing more to say about it.
    pub fn new(kind: CommandKind, colours: Vec<Colour>) -> Allowed {
        Allowed { kind, colours, without_free_seats: false, hold_up: None }
    }
}

impl CommandKind {
    /// Whether the command is about a seat that it names.
    pub fn names_seats(self) -> bool {
        use CommandKind::*;
        matches!(self, Sit | Seat | Swap | StandIn | HandOver | Reissue)
    }
}

impl Command {
    /// The seats that it names.
    pub fn colours(&self) -> Vec<Colour> {
        match *self {
            Command::Swap { a, b } => vec![a, b],
            Command::Sit { colour }
            | Command::Seat { colour, .. }
            | Command::StandIn { colour }
            | Command::HandOver { colour }
            | Command::Reissue { colour } => vec![colour],
            _ => Vec::new(),
        }
    }
}
