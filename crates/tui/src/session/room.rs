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
    /// Whether the first game is yet to begin, and does so once no seat is free.
    pub starts_when_full: bool,
    pub has_chat: bool,
    /// When the turn clock runs out.
    pub deadline: Option<Instant>,
    /// The time for each roll or move; 0 is no clock.
    pub clock_seconds: u32,
}

/// One seat of a remote table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomSeat {
    pub colour: Colour,
    /// The person who took it.
    pub name: Option<String>,
    /// The bot that has it, or that plays for an absent person. With no name either, the seat is
    /// free.
    pub bot: Option<Level>,
    pub is_me: bool,
    pub is_host: bool,
    pub is_present: bool,
    /// Whether the person has asked for a rematch.
    pub is_ready: bool,
    /// The running total of chips over rematches.
    pub chips: i64,
}

impl Room {
    pub(super) fn empty(rules: Rules) -> Room {
        Room {
            rules,
            link: String::new(),
            code: None,
            return_link: None,
            seats: Vec::new(),
            spectators: 0,
            is_host: false,
            is_paused: false,
            starts_when_full: false,
            has_chat: false,
            deadline: None,
            clock_seconds: 0,
        }
    }

    /// This keyboard's seat.
    pub fn me(&self) -> Option<&RoomSeat> {
        self.seats.iter().find(|seat| seat.is_me)
    }
}

impl RoomSeat {
    /// Whether a bot is playing for the person who has the seat.
    pub fn is_stood_in_for(&self) -> bool {
        self.name.is_some() && self.bot.is_some()
    }
}

/// What a player or the host can ask of a remote table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Chat(String),
    /// The host begins the game; bots take the free seats.
    Start,
    /// The host gives a seat to a bot or, with none, opens it to a person.
    Seat(Colour, Option<Level>),
    /// The host takes a seat out of the next game.
    RemoveSeat(Colour),
    /// Before a game, moves to a free seat.
    Sit(Colour),
    /// The host exchanges two seats, which is how partners are chosen.
    Swap(Colour, Colour),
    /// Takes the seat back from the bot that stood in.
    Back,
    /// The host replaces a seat's private link; the new one comes as a notice.
    Reissue(Colour),
    /// The host replaces the short code.
    NewCode,
    /// The host turns hints on or off.
    AllowHints(bool),
    /// The host sets the seconds for each roll or move; 0 is no clock.
    Clock(u32),
    /// The host gives up the game unfinished.
    Abandon,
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
