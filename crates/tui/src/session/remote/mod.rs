//! A table on a server. Its game is a replay, here, of the server's log.

mod address;
mod api;
mod club;
mod connection;
mod dice_check;
mod entrance;
mod incoming;
mod log;
mod older_server;
mod people;
mod saved_seat;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use cubilete_service::wire::{self, Act, Allowed, Command, Standing, TableStatus, TableView};
use cubilete_table::{Action, Colour, Message, Refusal, Rules, Table, message};

pub use self::address::{is_code, server_address};
use self::api::{Api, Call, RequestError, TIMEOUT, TRIES_WHILE_WAITING};
pub use self::club::{ClubLink, Standings};
use self::connection::{Connection, Incoming, Purpose};
pub use self::entrance::{Joining, Listing, check_link, open_tables, saved_seats};
use self::saved_seat::SeatFile;
use super::{Awaits, Request, Room, Session, Update};
use crate::library::Library;
use crate::settings::Settings;

/// How long leaving waits for the last requests to be answered.
const LAST_WORDS: Duration = Duration::from_secs(3);

/// A seat, or a spectator's place, at a table on a server. It reconnects by itself.
pub struct RemoteSession {
    api: Api,
    connection: Connection,
    seat_file: SeatFile,
    library: Library,
    view: TableView,
    /// None for a spectator, and for a seat until the server has said.
    standing: Option<Standing>,
    /// None until the server has said, which a server of release 0.1.0 never does.
    allowed: Option<Vec<Allowed>>,
    room: Room,
    log: log::Log,
    /// Whether the log has been followed up to the present, since when everything is told.
    is_caught_up: bool,
    /// Whether an action was sent that has not yet come back in the log.
    is_acting: bool,
    /// Whether the host replaced this seat's private link, which is told when the seat goes.
    is_link_replaced: bool,
    /// Whether this keyboard asked to replace its own link, and so expects its token to go void.
    awaits_own_link: bool,
    /// The game whose dice were last added to.
    contributed_to: u32,
    unanswered: usize,
    /// What to add to this machine's clock for the server's, in milliseconds.
    clock_skew: i64,
    offline: Option<Message>,
    unkept: Option<Message>,
    /// The last finished game, among the user's own.
    file: Option<PathBuf>,
    /// A game's beginning, put off until what came before it has been polled.
    held: Option<Incoming>,
    updates: Vec<Update>,
}

impl RemoteSession {
    /// Connects, and follows the log up to the present.
    fn open(
        api: Api,
        seat_file: SeatFile,
        view: TableView,
        settings: &Settings,
    ) -> Result<RemoteSession, Message> {
        let mut session = RemoteSession {
            connection: Connection::open(
                &api,
                &seat_file.seat.id,
                seat_file.seat.token.as_deref(),
                (0, 0),
            ),
            api,
            seat_file,
            library: settings.library().clone(),
            room: Room::empty(Rules::standard(view.game)),
            view,
            standing: None,
            allowed: None,
            log: log::Log::default(),
            is_caught_up: false,
            is_acting: false,
            is_link_replaced: false,
            awaits_own_link: false,
            contributed_to: 0,
            unanswered: 0,
            clock_skew: 0,
            offline: None,
            unkept: None,
            file: None,
            held: None,
            updates: Vec::new(),
        };
        session.catch_up()?;
        if session.standing.is_some() && session.allowed.is_none() {
            session.notify(message!("online-older-server"));
        }
        session.tell_time_limit();
        if session.is_away() {
            session.request(Request::Back)?;
        }
        Ok(session)
    }

    /// Waits until the log has been followed up to the present, and the seat is known.
    fn catch_up(&mut self) -> Result<(), Message> {
        let mut tries = 1;
        while !self.is_caught_up || self.seat_file.seat.token.is_some() && self.standing.is_none() {
            let silence = || RequestError::Unreachable(std::io::ErrorKind::TimedOut.to_string());
            match self.connection.incoming.recv_timeout(3 * TIMEOUT) {
                // The socket is opened again by itself, and gets as many tries as a request.
                Ok(Incoming::Dropped(error))
                    if error.is_temporary() && tries < TRIES_WHILE_WAITING =>
                {
                    tries += 1;
                }
                Ok(Incoming::Dropped(error)) => return Err(self.api.explain(&error)),
                Ok(incoming) => self.follow(incoming),
                Err(_) => return Err(self.api.explain(&silence())),
            }
        }
        Ok(())
    }

    /// At a tournament's table, says how long the round has left.
    fn tell_time_limit(&mut self) {
        let ends_at = self.view.club.as_ref().and_then(|club| club.ends_at);
        let left = ends_at.and_then(|end| end.checked_sub(self.server_time()));
        if let Some(left) = left.filter(|_| self.view.status != TableStatus::Over) {
            self.notify(message!("club-time-limit", minutes = left.div_ceil(60_000)));
        }
    }

    /// The server's address, to remember for short codes.
    pub fn server(&self) -> &str {
        &self.api.server
    }

    fn colour(&self) -> Option<Colour> {
        self.standing?.colour
    }

    fn post(&mut self, purpose: Purpose, route: &str, body: &impl serde::Serialize) {
        let call = Call::post(format!("tables/{}/{route}", self.seat_file.seat.id), body);
        self.connection.send(purpose, call.with_token(self.seat_file.seat.token.as_deref()));
        self.unanswered += 1;
    }

    fn notify(&mut self, notice: Message) {
        self.updates.push(Update::Notice(notice));
    }

    /// Adds to the next game's dice as soon as its commitment is known, since the host may start it
    /// at any time.
    fn contribute(&mut self) {
        let next = self.view.games.saturating_add(1);
        if self.is_caught_up
            && self.colour().is_some()
            && self.contributed_to != next
            && let Some(contribution) = self.seat_file.contribution(&self.view)
        {
            self.contributed_to = next;
            self.keep();
            self.post(Purpose::Entropy, "commands", &Command::Entropy(contribution));
        }
    }

    fn keep(&mut self) {
        let failure = self
            .seat_file
            .store()
            .err()
            .map(|error| message!("online-unkept", error = error.message()));
        if let (Some(failure), None) =
            (failure.clone(), std::mem::replace(&mut self.unkept, failure))
        {
            self.notify(failure);
        }
    }
}

impl Session for RemoteSession {
    fn table(&self) -> Option<&Table> {
        self.log.table.as_ref()
    }

    fn mine(&self) -> Vec<Colour> {
        self.colour().into_iter().collect()
    }

    fn awaits(&self) -> Awaits {
        let due = self.table().map(|table| table.due().player());
        let is_current = self.view.seq >= self.log.seq && self.held.is_none();
        match due {
            Some(None) if is_current && self.view.status == TableStatus::Over => Awaits::Nobody,
            Some(due @ Some(_))
                if due == self.colour()
                    && is_current
                    && !self.is_acting
                    && !self.room.is_paused
                    && !self.room.me().is_some_and(|me| me.has_resigned) =>
            {
                Awaits::Me
            }
            _ => Awaits::Others,
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Message> {
        if action == Action::TakeBack {
            return self.request(Request::TakeBack);
        }
        let table = self.table().ok_or_else(|| message!("server-not-started"))?;
        match table.propose(&action) {
            Ok(_) | Err(Refusal::SeedUnknown) => {}
            Err(refusal) => return Err(refusal.message()),
        }
        match table.due().player() {
            _ if self.colour().is_none() => return Err(message!("server-no-seat")),
            _ if self.room.is_paused => return Err(message!("server-is-paused")),
            Some(due) if Some(due) != self.colour() => {
                return Err(Refusal::NotTheirTurn { due }.message());
            }
            _ if self.is_acting => return Err(message!("online-sending")),
            _ => self.is_acting = true,
        }
        let action = if let Action::Move(text) = action { text } else { wire::ROLL.to_owned() };
        self.post(Purpose::Action, "actions", &Act { seq: self.log.seq, action });
        Ok(())
    }

    fn wait(&mut self, patience: Duration) -> Vec<Update> {
        let mut patience = if self.updates.is_empty() { patience } else { Duration::ZERO };
        while !self.updates.contains(&Update::Began)
            && let Some(incoming) =
                self.held.take().or_else(|| self.connection.incoming.recv_timeout(patience).ok())
        {
            // The updates so far speak of the table that a new game would replace.
            if log::begins_game(&incoming) && !self.updates.is_empty() {
                self.held = Some(incoming);
                break;
            }
            self.follow(incoming);
            patience = Duration::ZERO;
        }
        if !self.updates.is_empty() {
            self.keep();
        }
        std::mem::take(&mut self.updates)
    }

    fn trouble(&self) -> Option<Message> {
        [&self.log.broken, &self.offline, &self.unkept].into_iter().flatten().next().cloned()
    }

    fn allows_hints(&self) -> bool {
        self.view.settings.hints || self.view.status == TableStatus::Over
    }

    fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    fn room(&self) -> Option<&Room> {
        Some(&self.room)
    }

    fn request(&mut self, request: Request) -> Result<(), Message> {
        if self.seat_file.seat.token.is_none() {
            return Err(message!("server-no-seat"));
        }
        let purpose = match request {
            Request::Leave => Purpose::Leave,
            Request::Reissue(colour) if Some(colour) == self.colour() => Purpose::OwnLink,
            _ => Purpose::Other,
        };
        self.awaits_own_link |= purpose == Purpose::OwnLink;
        match people::command(request) {
            Some(command) => self.post(purpose, "commands", &command),
            None => {
                self.seat_file.discard();
                self.notify(message!("online-forgotten"));
            }
        }
        Ok(())
    }

    fn close(&mut self) -> Vec<Message> {
        let end = Instant::now() + LAST_WORDS;
        while self.unanswered > 0
            && let Ok(incoming) =
                self.connection.incoming.recv_timeout(end.saturating_duration_since(Instant::now()))
        {
            if matches!(incoming, Incoming::Answered(..)) {
                self.follow(incoming);
            }
        }
        self.keep();
        let notices = self
            .updates
            .drain(..)
            .filter_map(|it| if let Update::Notice(notice) = it { Some(notice) } else { None });
        let mut said: Vec<Message> = notices.collect();
        said.extend((self.unanswered > 0).then(|| message!("online-unanswered")));
        said.extend(
            self.file
                .as_ref()
                .map(|file| message!("files-saved-in", file = file.display().to_string())),
        );
        if let Some(link) = self.seat_file.seat.return_link() {
            // Where the seat could not be kept, only its private link leads back to it.
            let public = link.split(wire::LINK_TOKEN).next().filter(|_| self.unkept.is_none());
            said.push(message!("online-how-to-return", link = public.unwrap_or(&link)));
        }
        said
    }
}
