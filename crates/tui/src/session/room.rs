//! What a remote table has besides its game.

use std::time::{Duration, Instant};

use cubilete_service::wire::{Allowed, CommandKind, HoldUp};
use cubilete_table::{Arg, Colour, Message, Role, Rules, message};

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
    /// The commands that the server says may be given now. Front-ends offer these and no others.
    pub allowed: Vec<Allowed>,
    /// How many games have begun.
    pub games: u32,
    /// The seats that a rematch still waits for, once someone has asked for one.
    pub awaited: Vec<Colour>,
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
    /// A person's seat with no name is free.
    pub role: Role,
    pub is_me: bool,
    pub is_host: bool,
    pub is_present: bool,
    /// Whether a bot is playing for the person.
    pub is_away: bool,
    pub has_resigned: bool,
    /// Whether someone else has the same name.
    pub has_namesake: bool,
    /// Whether the person has asked for a rematch.
    pub is_ready: bool,
    /// The running total of chips over rematches.
    pub chips: i64,
    pub wins: u32,
}

impl Room {
    /// The time left on the clock, which stands still while the last action is being shown.
    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        let whole = Duration::from_secs(self.clock_seconds.into());
        Some(self.deadline?.saturating_duration_since(now).min(whole))
    }

    pub(super) fn empty(rules: Rules) -> Room {
        Room {
            rules,
            link: String::new(),
            code: None,
            return_link: None,
            seats: Vec::new(),
            spectators: 0,
            allowed: Vec::new(),
            games: 0,
            awaited: Vec::new(),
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

    pub fn seat(&self, colour: Colour) -> Option<&RoomSeat> {
        self.seats.iter().find(|seat| seat.colour == colour)
    }

    fn listed(&self, kind: CommandKind) -> Option<&Allowed> {
        self.allowed.iter().find(|allowed| allowed.kind == kind)
    }

    pub fn may(&self, kind: CommandKind) -> bool {
        self.listed(kind).is_some()
    }

    /// The seats that a command may name.
    pub fn seats_for(&self, kind: CommandKind) -> &[Colour] {
        self.listed(kind).map_or(&[], |allowed| &allowed.colours)
    }

    pub fn may_start_without_free_seats(&self) -> bool {
        self.listed(CommandKind::Start).is_some_and(|allowed| allowed.without_free_seats)
    }

    /// What to call whoever has a seat, or else its colour.
    pub fn label(&self, colour: Colour) -> Arg {
        self.seat(colour).and_then(RoomSeat::label).unwrap_or_else(|| colour.title().into())
    }

    /// Whom a rematch waits for, if one has been asked for.
    pub fn rematch_news(&self) -> Option<Message> {
        let names = Arg::all(self.awaited.iter().map(|&colour| self.label(colour)));
        (!self.awaited.is_empty()).then(|| message!("online-rematch-waits", names = names))
    }

    /// A sentence with the link to the replay of each game that is over.
    pub fn earlier_games(&self, is_latest_over: bool) -> Vec<Message> {
        let link = |game: u32| format!("{}/review?game={game}", self.link);
        let games = 1..self.games + u32::from(is_latest_over);
        let links: Vec<_> = games
            .map(|game| message!("online-game-link", game = game, link = link(game)))
            .collect();
        if links.is_empty() { vec![message!("online-no-games")] } else { links }
    }

    /// What keeps the table waiting that the person at this keyboard can mend.
    pub fn hold_up(&self) -> Option<HoldUp> {
        self.allowed.iter().find_map(|allowed| allowed.hold_up)
    }

    /// That, in a sentence.
    pub fn hold_up_news(&self) -> Option<Message> {
        Some(match self.hold_up()? {
            HoldUp::AbsentPlayer { colour } => message!("online-absent", name = self.label(colour)),
            HoldUp::AbsentHost => message!("online-host-absent"),
            HoldUp::TableFull => message!("online-table-full"),
            HoldUp::Unknown => return None,
        })
    }

    /// The absent person whose turn it is, if a bot could stand in.
    pub fn absent_player(&self) -> Option<Colour> {
        if let HoldUp::AbsentPlayer { colour } = self.hold_up()? { Some(colour) } else { None }
    }
}

impl RoomSeat {
    /// The person's name, with the colour if someone else has it too.
    pub fn label(&self) -> Option<Arg> {
        let name = self.name.as_ref()?;
        Some(if self.has_namesake { self.colour.beside(name).into() } else { name.into() })
    }

    pub fn is_free(&self) -> bool {
        self.name.is_none() && self.role == Role::Human
    }
}

/// What a player or the host can ask of a remote table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Chat(String),
    /// Begins the game; bots take the free seats.
    Start,
    StartWithoutFreeSeats,
    Rename(String),
    Resign,
    TakeBack,
    /// The host gives a seat to a bot, or opens it to a person.
    Seat(Colour, Role),
    /// The host takes a seat out of the next game.
    RemoveSeat(Colour),
    /// Before a game, moves to a free seat.
    Sit(Colour),
    /// The host exchanges two seats, which is how partners are chosen.
    Swap(Colour, Colour),
    /// Takes the seat back from the bot that stood in.
    Back,
    /// Replaces a seat's private link; the new one comes as a notice.
    Reissue(Colour),
    /// The host replaces the short code.
    NewCode,
    /// The host turns hints on or off.
    AllowHints(bool),
    /// The host sets the seconds for each roll or move; 0 is no clock.
    Clock(u32),
    /// The host gives up the game unfinished.
    Abandon,
    /// Has a bot play for an absent person.
    StandIn(Colour),
    /// The host hands hosting on.
    HandOver(Colour),
    /// The host turns chat on or off.
    AllowChat(bool),
    Pause(bool),
    Rematch,
    /// Gives up the seat for good. Merely closing the session keeps it.
    Leave,
    /// Keeps the seat at the table, and forgets it on this machine.
    Forget,
}
