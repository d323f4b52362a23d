//! What a remote table has besides its game.

use std::time::Instant;

use cubilete_table::{Colour, Level, Rules};

/// The people at a remote table, and how it is run. Every text is printable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub rules: Rules,
    /// The link to share.
    pub link: String,
    /// The code to read out, while it is valid.
    pub code: Option<String>,
    /// The private link that returns to this seat from another device.
    pub return_link: Option<String>,
    pub seats: Vec<RoomSeat>,
    pub spectators: usize,
    pub is_host: bool,
    pub is_paused: bool,
    pub has_chat: bool,
    /// When the turn clock runs out.
    pub deadline: Option<Instant>,
}

/// One seat of a remote table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomSeat {
    pub colour: Colour,
    /// The person who took it.
    pub name: Option<String>,
    /// The bot that has it, or that plays for an absent person. With no name either, the seat is free.
    pub bot: Option<Level>,
    pub is_present: bool,
    /// The running total of chips over rematches.
    pub chips: i64,
}

/// What a player or the host can ask of a remote table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Chat(String),
    /// The host begins the game; bots take the free seats.
    Start,
    /// The host gives a seat to a bot or, with none, opens it to a person.
    Seat(Colour, Option<Level>),
    /// The host has a bot play for an absent person.
    StandIn(Colour),
    /// The host hands hosting on.
    HandOver(Colour),
    /// The host turns chat on or off.
    AllowChat(bool),
    Pause(bool),
    Rematch,
    /// Gives up the seat for good. Merely closing the session keeps it.
    Leave,
}
