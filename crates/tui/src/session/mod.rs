//! A table as a front-end sees it, whether it is on this machine or on a server.

mod chain;
mod local;
mod remote;
mod room;

use std::path::Path;
use std::time::Duration;

use cubilete_service::wire::CommandKind;
use cubilete_table::{Action, Colour, Due, Entry, Message, Table};

use crate::settings::Settings;
pub use chain::Chain;
pub use local::{LocalSession, Programs, ResumeError};
pub use remote::{
    ClubLink, Joining, Listing, RemoteSession, Standings, check_link, is_code, open_tables,
    saved_seats, server_address,
};
pub use room::{Request, Room, RoomSeat};

/// One table. It does no terminal I/O, and nothing but [`wait`](Self::wait) waits for a bot or a
/// server.
///
/// Every change, also one that [`act`](Self::act) made, is told by `wait`, and only after it is
/// saved.
pub trait Session {
    /// The game as it stands; none in a waiting room.
    fn table(&self) -> Option<&Table>;

    /// The seats that are played at this keyboard.
    fn mine(&self) -> Vec<Colour>;

    /// Whom the table is waiting for.
    fn awaits(&self) -> Awaits;

    /// Rolls, moves or takes back for the person at this keyboard.
    fn act(&mut self, action: Action) -> Result<(), Message>;

    /// When the table awaits [`Awaits::Bot`], lets that bot act. The front-end sets the pace.
    fn advance(&mut self) {}

    /// What has happened since the last call, waiting up to this long for something to.
    fn wait(&mut self, patience: Duration) -> Vec<Update>;

    /// What is wrong for now, to keep on show: the game is unsaved, or the server is out of reach.
    fn trouble(&self) -> Option<Message>;

    /// Whether hints and blunder warnings may be given.
    fn allows_hints(&self) -> bool {
        true
    }

    /// The file that holds the game, if one does.
    fn file(&self) -> Option<&Path>;

    /// The people and the state of a remote table.
    fn room(&self) -> Option<&Room> {
        None
    }

    /// Whether a bot stands in for the person at this keyboard, who can take the seat back.
    fn is_away(&self) -> bool {
        self.room().is_some_and(|room| room.may(CommandKind::Back))
    }

    /// Whether taking a move back is offered.
    fn may_take_back(&self) -> bool {
        match self.room() {
            Some(room) => room.may(CommandKind::TakeBack),
            None => self.table().is_some_and(|table| table.setup().practice),
        }
    }

    /// Whether the person at this keyboard can give the game up, by [`Request::Resign`].
    fn may_resign(&self) -> bool {
        self.room().is_some_and(|room| room.may(CommandKind::Resign))
    }

    /// What the settings have the program do for the person at this keyboard, when it is their
    /// turn.
    fn automatic_action(&self, settings: &Settings) -> Option<Action> {
        // Someone who is away would be called back by it.
        let table = self.table().filter(|_| self.awaits() == Awaits::Me && !self.is_away())?;
        match table.due() {
            Due::Roll { .. } if settings.auto_roll && !table.setup().dice.is_typed() => {
                Some(Action::Roll)
            }
            Due::Move { .. } if settings.plays_only_moves() => {
                <[String; 1]>::try_from(table.moves()).ok().map(|[only]| Action::Move(only))
            }
            _ => None,
        }
    }

    /// Asks something of the table. A server's refusal comes later, as an [`Update::Notice`].
    fn request(&mut self, request: Request) -> Result<(), Message>;

    /// Call on leaving: tries once more to save, and says where the game is and how to come back to
    /// it.
    fn close(&mut self) -> Vec<Message>;
}

/// Whom a table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaits {
    /// The person at this keyboard. With real dice, that is also to throw for a bot.
    Me,
    /// A bot on this machine, which acts on [`Session::advance`].
    Bot,
    /// A bot that is thinking, a server, or someone far away.
    Others,
    /// Nobody: the game is over.
    Nobody,
}

/// Something that happened at a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// The roll or move with this index was made: see [`Table::lines`].
    Acted(usize),
    /// Moves were taken back.
    TakenBack,
    /// A forfeit, a resignation or an abandonment ended the game: see [`Table::ending`].
    CutShort,
    /// A game began at a remote table, or was first seen: draw [`Session::table`] afresh.
    Began,
    /// Something to tell once: unsaved, saved again, offline, online, someone came, a refusal.
    Notice(Message),
    /// Someone said something. Both texts are printable.
    Chat { from: String, text: String },
    /// [`Session::room`] changed.
    RoomChanged,
}

impl Update {
    /// What to tell of a line that the table has just followed.
    fn after(entry: &Entry, table: &Table) -> Option<Update> {
        match entry {
            Entry::Roll { .. } | Entry::Move { .. } => Some(Update::Acted(table.actions() - 1)),
            Entry::TakeBack { .. } => Some(Update::TakenBack),
            Entry::Reveal { .. } => None,
            _ => Some(Update::CutShort),
        }
    }
}
