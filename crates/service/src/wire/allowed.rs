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
