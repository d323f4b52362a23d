//! What players and hosts do, other than rolling and moving.

use cubilete_table::{Action, Colour, Entry, Role, message, printable};

use super::Draft;
use super::draft::{changed, check_role};
use crate::requests::CommandRequest;
use crate::wire::{Command, Contribution, Event, TableStatus, Who};
use crate::{Cause, Problem, Result, Stored, check_length};

impl Draft {
    pub(crate) fn command(&mut self, request: &CommandRequest) -> Result<()> {
        let command = &request.command;
        // Before the token is looked at: the first try may have been the end of it.
        if self.is_repeat(request.receipt)? {
            return Ok(());
        }
        let standing = self.state.authenticate(request.bearer)?;
        let colour = standing.colour.or(self.state.host_seat());
        let by = colour.and_then(|colour| self.state.who(colour));
        let seated = || by.clone().ok_or(Problem::from(Cause::NoSeat));
        // A game can always be finished, however long its log.
        match command {
            Command::Resume | Command::Back | Command::Leave | Command::Abandon => {}
            Command::StandIn { .. } | Command::Reissue { .. } | Command::Settings(_) => {
                self.check_log_below(self.limits.max_events.saturating_mul(2))?;
            }
            _ => self.check_log_length()?,
        }
        match command {
            Command::Chat { text } => self.chat(by, text),
            Command::Entropy(given) => self.contribute(by, given, false),
            Command::Pause => self.set_paused(true, Event::Paused { by }),
            Command::Resume => {
                if let Some(colour) = colour.filter(|_| self.state.paused) {
                    self.come_back(colour)?;
                }
                self.set_paused(false, Event::Resumed { by })
            }
            Command::Sit { colour } => self.sit(seated()?.colour, *colour),
            Command::Rename { name } => self.rename(seated()?, name),
            Command::Back => self.come_back(seated()?.colour),
            Command::TakeBack => seated().and_then(|_| self.take_back()),
            Command::Leave => self.unseat(seated()?),
            Command::Rematch(given) => self.ask_rematch(seated()?, given),
            _ if standing.host => self.host_command(request),
            _ => Err(Cause::NotHost.into()),
        }
    }

    fn host_command(&mut self, request: &CommandRequest) -> Result<()> {
        match &request.command {
            Command::Seat { colour, role } => self.set_seat(*colour, role.clone()),
            Command::Swap { a, b } => self.swap(*a, *b),
            Command::Start { fill } => self.fill_and_start(fill.clone()),
            Command::StandIn { colour } => {
                self.check_in_game()?;
                self.stand_in(*colour, false)
            }
            Command::HandOver { colour } if self.state.host_seat() == Some(*colour) => Ok(()),
            Command::HandOver { colour } => self.add(Event::Host { who: self.seated(*colour)? }),
            Command::Reissue { colour } => {
                let event = Event::Reissued { who: self.seated(*colour)? };
                self.add(Stored { token: Some(request.new_token.hash()), ..event.into() })
            }
            Command::Settings(change) => match changed(self.state.settings, change)? {
                settings if settings == self.state.settings => Ok(()),
                settings => self.add(Event::Settings { settings }),
            },
            Command::NewCode => {
                self.add(Event::Code { code: request.new_code.clone().ok_or(Cause::Busy)? })
            }
            Command::Abandon => {
                self.check_in_game()?;
                self.record(Entry::Abandoned, false)
            }
            _ => Err(Problem::misshapen("this server does not know that command")),
        }
    }

    fn check_in_game(&self) -> Result<()> {
        match self.state.status() {
            TableStatus::Waiting => Err(Cause::NotStarted.into()),
            TableStatus::Over => Err(Cause::Over.into()),
            TableStatus::Playing | TableStatus::Paused => Ok(()),
        }
    }

    fn check_between_games(&self) -> Result<()> {
        if self.state.is_in_game() { Err(Cause::Started.into()) } else { Ok(()) }
    }

    fn chat(&mut self, by: Option<Who>, text: &str) -> Result<()> {
        if !self.state.settings.chat {
            return Err(Cause::ChatOff.into());
        }
        let text = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        check_length("chat", &text, 1, self.limits.max_chat.into())?;
        self.add(Event::Chat { by, text })
    }

    fn rename(&mut self, Who { colour, name: was }: Who, name: &str) -> Result<()> {
        let name = self.checked_name(name)?;
        if name == was {
            Ok(())
        } else {
            self.add(Event::Renamed { who: Who { colour, name }, was })
        }
    }

    fn take_back(&mut self) -> Result<()> {
        let entry = self.state.live_game()?.propose(&Action::TakeBack)?;
        self.record(entry, false)
    }

    fn set_paused(&mut self, paused: bool, event: Event) -> Result<()> {
        self.check_in_game()?;
        if self.state.paused == paused { Ok(()) } else { self.add(event) }
    }

    fn sit(&mut self, from: Colour, to: Colour) -> Result<()> {
        self.check_between_games()?;
        if from == to { Ok(()) } else { self.swap(from, self.free_seat(to)?) }
    }

    fn swap(&mut self, a: Colour, b: Colour) -> Result<()> {
        self.check_between_games()?;
        [a, b].into_iter().try_for_each(|colour| self.check_on_board(colour))?;
        if a == b { Ok(()) } else { self.add(Event::Swapped { a, b }) }
    }

    /// Empties a person's seat. Hosting passes on, and a game with nobody left is given up.
    fn unseat(&mut self, who: Who) -> Result<()> {
        let was_host = self.state.host_seat() == Some(who.colour);
        self.is_unavoidable = self.state.is_in_game();
        self.add(Event::Left { who })?;
        let heir =
            self.state.people().min_by_key(|(_, person)| person.is_away).map(|(colour, _)| colour);
        match heir {
            Some(colour) if was_host => self.add(Event::Host { who: self.seated(colour)? }),
            None if self.state.is_in_game() => self.record(Entry::Abandoned, false),
            _ => Ok(()),
        }
    }

    fn ask_rematch(&mut self, who: Who, given: &Contribution) -> Result<()> {
        match self.state.status() {
            TableStatus::Over => {}
            TableStatus::Waiting => return Err(Cause::NotStarted.into()),
            TableStatus::Playing | TableStatus::Paused => return Err(Cause::NotOver.into()),
        }
        let is_first = self.state.person(who.colour).is_some_and(|person| !person.is_ready);
        self.come_back(who.colour)?;
        self.contribute(Some(who.clone()), given, is_first)?;
        if is_first { self.add(Event::Ready { who }) } else { Ok(()) }
    }

    fn set_seat(&mut self, colour: Colour, role: Option<Role>) -> Result<()> {
        self.check_on_board(colour)?;
        role.iter().try_for_each(check_role)?;
        let is_other_role = self.state.seat(colour).map(|seat| &seat.role) != role.as_ref();
        if is_other_role {
            self.check_between_games()?;
        }
        if let Some(who) = self.state.who(colour) {
            self.unseat(who)?;
        }
        if is_other_role { self.add(Event::Seat { colour, role }) } else { Ok(()) }
    }

    fn fill_and_start(&mut self, fill: Option<Role>) -> Result<()> {
        self.check_between_games()?;
        if fill.as_ref().is_some_and(|role| !matches!(role, Role::Bot(_))) {
            return Err(Cause::Invalid.saying(message!("server-fill-with-bots")));
        }
        let free: Vec<Colour> =
            self.state.seats.iter().filter(|seat| seat.is_free()).map(|seat| seat.colour).collect();
        for colour in free {
            self.add(Event::Seat { colour, role: fill.clone() })?;
        }
        self.start()
    }
}
