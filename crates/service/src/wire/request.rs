//! The bodies of requests.

use std::collections::BTreeMap;

use cubilete_table::{Colour, Digest, GameKind, Player, Role, Rules};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::MemberId;

/// Asks for a new table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct NewTable {
    /// The game.
    pub game: GameKind,
    /// A `preset`, and any options over it. The standard rules if left out.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>), ts(type = "Record<string, boolean | number | string> | null"))]
    pub rules: Value,
    /// Who has each colour. If left out, a person has every colour of the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional, type = "Partial<Record<Colour, string>>"))]
    #[cfg_attr(feature = "schema", schema(schema_with = super::schema::seats))]
    pub seats: Option<BTreeMap<Colour, Role>>,
    /// The 36 letters of a Roman board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub motto: Option<String>,
    /// A position to begin from, as the engine takes it. Every game at the table begins there, for as
    /// long as its colours are those of the seats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>), ts(optional, type = "unknown"))]
    pub position: Option<Value>,
    /// The settings that differ from the defaults.
    #[serde(flatten)]
    pub settings: SettingsChange,
}

impl NewTable {
    /// A table for people, with the standard rules.
    pub fn new(game: GameKind) -> NewTable {
        let settings = SettingsChange::default();
        NewTable { game, rules: Value::Null, seats: None, motto: None, position: None, settings }
    }

    /// A table with these rules, and a seat for each of these players.
    pub(crate) fn for_players(rules: &Rules, players: &[Player]) -> NewTable {
        let seats = players.iter().map(|player| (player.colour, player.role.clone())).collect();
        NewTable { rules: json!(rules), seats: Some(seats), ..NewTable::new(rules.game()) }
    }
}

/// New values for some of a table's settings. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
#[non_exhaustive]
pub struct SettingsChange {
    /// Whether a full table waits for the host to start. No by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wait_for_host: Option<bool>,
    /// Whether the table is listed while it has a free seat. No by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub public: Option<bool>,
    /// Whether players may chat. Yes by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chat: Option<bool>,
    /// Whether players may ask for hints and warnings. No by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hints: Option<bool>,
    /// The time for each roll or move. The default, 0, is no clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(maximum = 2_592_000))]
    pub clock_seconds: Option<u32>,
    /// How long a bot waits before each roll or move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(maximum = 10_000))]
    pub pace_ms: Option<u32>,
    /// Whether moves may be taken back in the games that begin from now on. No by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<bool>,
}

/// What a player adds to the dice of the game that is about to begin.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Contribution {
    /// Any text that the server could not have foreseen, chosen after seeing the commitment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    #[cfg_attr(feature = "schema", schema(max_length = 256))]
    pub entropy: Option<String>,
    /// The commitment that the player saw. If it is no longer the open one, the request is refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>, pattern = "^[0-9a-f]{64}$"), ts(optional, type = "string"))]
    pub commitment: Option<Digest>,
}

/// Asks for a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Join {
    /// What the player is called.
    #[cfg_attr(feature = "schema", schema(min_length = 1, max_length = 40))]
    pub name: String,
    /// The seat. The first free one if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub colour: Option<Colour>,
    /// At a club's table, with an organiser's token: the member to seat, in place of themself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub member: Option<MemberId>,
    /// The player's part in the dice.
    #[serde(flatten)]
    pub dice: Contribution,
}

/// A roll or a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Act {
    /// The `seq` of the view that the player saw.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub seq: u64,
    /// `roll`, or a move in full notation.
    pub action: String,
}

/// Something that a player typed: a question or a move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Ask {
    /// The text, as typed. If it is empty, it means the roll or the only move.
    #[cfg_attr(feature = "schema", schema(max_length = 200))]
    pub text: String,
}

/// Anything that a player or the host does, other than a roll or a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Command {
    /// Says something to the table.
    Chat {
        #[cfg_attr(feature = "schema", schema(min_length = 1))]
        text: String,
    },
    /// Adds to the dice of the next game.
    Entropy(Contribution),
    /// Before a game, moves to a free seat.
    Sit { colour: Colour },
    /// Changes the player's own name.
    Rename {
        #[cfg_attr(feature = "schema", schema(min_length = 1, max_length = 40))]
        name: String,
    },
    /// Stops the game, its bots and its clock.
    Pause,
    /// Goes on with a paused game.
    Resume,
    /// Takes one's seat back from the bot that stood in.
    Back,
    /// Gives up one's seat for good. In a game a bot plays it, until someone else joins.
    Leave,
    /// In a practice game, goes back to just before the last move that a person chose.
    TakeBack,
    /// Gives up the game as lost. If one side is left, it wins; if several are, they play on.
    Resign,
    /// After a game, asks for another. It begins when every player has asked, or the host starts
    /// it.
    Rematch(Contribution),
    /// Host, before a game: empties a seat and gives it to a bot or a person to come; with no
    /// `role`, removes it. In a game, `human` frees a person's seat for someone else.
    Seat {
        colour: Colour,
        #[serde(default)]
        #[cfg_attr(feature = "schema", ts(type = "string | null"))]
        role: Option<Role>,
    },
    /// Host, before a game: exchanges two seats, which is how partners are chosen.
    Swap { a: Colour, b: Colour },
    /// Host: begins the game. Free seats go to bots of the level `fill`; without it they are
    /// removed.
    Start {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", ts(optional, type = "string"))]
        fill: Option<Role>,
    },
    /// Has a bot play for someone until they return. The host may ask it for anyone, and a player
    /// for someone who is absent.
    StandIn { colour: Colour },
    /// Host: makes the person in this seat the host instead.
    HandOver { colour: Colour },
    /// Replaces a seat's token, and so its return link: one's own, or any if one is the host. The
    /// reply holds the new ones.
    Reissue { colour: Colour },
    /// Host: changes the table's settings.
    Settings(SettingsChange),
    /// Host: replaces the short code.
    NewCode,
    /// Host: gives up the game unfinished, which reveals its seed.
    Abandon,
}
