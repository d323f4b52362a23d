//! A club, its members and its tables.

use cubilete_table::GameKind;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Format, NewResult, TournamentStatus};
use crate::MemberId;
use crate::wire::{SeatView, TableStatus};

/// Asks for a new club.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct NewClub {
    /// What it is called.
    #[cfg_attr(feature = "schema", schema(min_length = 1, max_length = 80))]
    pub name: String,
    /// The organiser's name, if they play too. Their token is then a member's.
    pub organiser: Option<String>,
    /// The game of its tables. Parchís if left out.
    pub game: Option<GameKind>,
    /// Its house rules: a `preset`, and any options over it.
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>), ts(optional, type = "Record<string, boolean | number | string>"))]
    pub rules: Option<Value>,
    /// Whether anyone with its link sees its roster and standings. No by default.
    pub public: Option<bool>,
}

/// A new club.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Founded {
    /// The club's name in routes and links.
    pub id: String,
    /// The secret with which the club is run.
    pub organiser_token: String,
    /// The private link that runs it from any device.
    pub organiser_link: String,
}

/// Asks for a place on the roster.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct NewMember {
    /// What they are called. A name that is taken gets a number after it.
    #[cfg_attr(feature = "schema", schema(min_length = 1, max_length = 40))]
    pub name: String,
}

/// A new member.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Enrolled {
    pub id: MemberId,
    /// Their name on the roster.
    pub name: String,
    /// Their secret.
    pub token: String,
    /// Their private link, which works on any device.
    pub link: String,
}

/// New values for some of a club's settings. What is left out stays as it is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct ClubSettings {
    pub name: Option<String>,
    pub public: Option<bool>,
    /// Another game brings its standard rules, unless `rules` are given.
    pub game: Option<GameKind>,
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>), ts(optional, type = "Record<string, boolean | number | string>"))]
    pub rules: Option<Value>,
}

/// What an organiser does to a club. A member may give the first three about themself. Where
/// `member` may be left out, it is then the token's own holder.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ClubCommand {
    /// Changes a member's name.
    Rename { member: MemberId, name: String },
    /// Replaces a token, and so its private link. The reply holds the new ones.
    Reissue { member: Option<MemberId> },
    /// Deletes a member and their name. Their games stay, for the others' sake.
    Remove { member: MemberId },
    /// Gives or takes the organiser's role. The last organiser cannot give it up.
    Role { member: Option<MemberId>, organiser: bool },
    /// Ends the invitation, and with `open` makes a new one.
    Invitation { open: bool },
    /// Changes the club's settings.
    Settings(ClubSettings),
    /// Begins a new season, whose standings start from nothing.
    Season { name: String },
    /// Replaces the result of the league's game with this number. With none, the game no longer
    /// counts.
    Correct { game: u32, result: Option<NewResult> },
}

/// The outcome of a command.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct ClubDone {
    /// The number of the club's latest change.
    pub seq: u64,
    /// After `reissue`, the new token.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// After `reissue`, the new private link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

/// A club as one person sees it. With an invitation to a private club, the lists are empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct ClubView {
    pub id: String,
    /// The number of its latest change.
    pub seq: u64,
    pub name: String,
    pub link: String,
    pub public: bool,
    pub game: GameKind,
    /// The value of every option.
    #[cfg_attr(feature = "schema", schema(value_type = Object), ts(type = "Record<string, boolean | number | string>"))]
    pub rules: Value,
    /// The rules in a few words.
    pub rules_summary: String,
    /// In the order in which they joined.
    pub members: Vec<MemberView>,
    /// Each season's name, the present one last. The first has none.
    pub seasons: Vec<String>,
    /// The newest first.
    pub tournaments: Vec<TournamentLine>,
    pub you: You,
    /// For an organiser, the link by which people join, if there is one.
    pub invitation_link: Option<String>,
    /// The token in that link.
    pub invitation: Option<String>,
}

/// One line of the roster.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct MemberView {
    pub id: MemberId,
    pub name: String,
    pub organiser: bool,
}

/// A tournament in a list.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct TournamentLine {
    pub id: String,
    pub name: String,
    pub format: Format,
    pub status: TournamentStatus,
}

/// What the request's token is good for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct You {
    /// Whose it is. An organiser need not be a member.
    pub member: Option<MemberId>,
    pub organiser: bool,
    /// It is the invitation.
    pub invited: bool,
    /// Where a tournament waits for them to play.
    pub table: Option<TableRef>,
}

/// One table of a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct TableRef {
    pub tournament: String,
    pub table: String,
}

/// Asks for a table to play at. By default it is a new one, with the club's rules.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[cfg_attr(feature = "schema", ts(optional_fields))]
pub struct OpenTable {
    /// The online table of a tournament, which is made when it is first asked for.
    pub drawn: Option<TableRef>,
    /// With `drawn`, from an organiser: begins the game, with bots for those who have not come.
    pub start: Option<bool>,
    /// Wherever the member is wanted: at a tournament's online table, in the seat that they have, or in a
    /// free one. Only if there is none of these is a table made.
    pub anywhere: Option<bool>,
    /// With `anywhere`: only the member's table in the tournament with this id.
    pub tournament: Option<String>,
}

/// What is going on at a club now. It is no part of the club's log.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Activity {
    /// The number of the club's latest change.
    pub seq: u64,
    /// The members who have a page of the club open, or are connected to one of its tables.
    pub here: Vec<MemberId>,
    /// The tables in play.
    pub tables: Vec<ClubTable>,
}

/// A table in play.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct ClubTable {
    /// The table's name in routes and links.
    pub id: String,
    pub game: GameKind,
    pub status: TableStatus,
    pub seats: Vec<SeatView>,
    /// The members in those seats.
    pub members: Vec<MemberId>,
    /// Those of them who are connected.
    pub present: Vec<MemberId>,
    /// What it is in a tournament.
    pub drawn: Option<TableRef>,
}
