//! Carrying out what players and hosts ask, other than rolling and moving.

use cubilete_table::{Action, Colour, Entry, Role, printable};

use super::Draft;
use super::permissions::{Effect, Permissions};
use super::settings::{changed, check_role};
use crate::requests::CommandRequest;
use crate::wire::{Command, CommandKind, Contribution, Event, Who};
use crate::{Cause, Problem, Result, Stored, check_length};

impl Draft {
    pub(crate) fn command(&mut self, request: &CommandRequest) -> Result<()> {
        // Before the token is looked at: the first try may have been the end of it.
        if self.is_repeat(request.receipt)? {
            return Ok(());
        }
        let command = &request.command;
        let permissions =
            Permissions::of(&self.state, request.bearer, &self.presence, self.limits)?;
        let (colour, is_host) = (permissions.colour, permissions.is_host);
        // These may carry something new even when they are repeated, or nothing at all.
        let depends_on_content = match command {
            Command::Entropy(given) if given.entropy.as_ref().is_none_or(String::is_empty) => {
                return Ok(());
            }
            Command::Rematch(_) | Command::Seat { .. } => true,
            _ => false,
        };
        if self.effect(&permissions, command)? == Effect::AlreadySo && !depends_on_content {
            return Ok(());
        }

        let by = colour.and_then(|colour| self.state.who(colour));
        let seated = || by.clone().ok_or(Problem::from(Cause::NoSeat));
        match command {
            Command::Chat { text } => self.chat(by, text),
            Command::Entropy(given) => self.contribute(by, given, false),
            Command::Sit { colour } => self.add(Event::Swapped { a: seated()?.colour, b: *colour }),
            Command::Rename { name } => self.rename(seated()?, name),
            Command::Pause => self.add(Event::Paused { by }),
            Command::Resume => {
                colour.map_or(Ok(()), |colour| self.come_back(colour))?;
                self.add(Event::Resumed { by })
            }
            Command::Back => self.come_back(seated()?.colour),
            Command::Leave => self.unseat(seated()?),
            Command::TakeBack => self.take_back(),
            Command::Resign => self.resign(seated()?),
            Command::Rematch(given) => self.ask_rematch(seated()?, given),
            Command::Seat { colour, role } => self.set_seat(*colour, role.clone()),
            Command::Swap { a, b } if a == b => Ok(()),
            Command::Swap { a, b } => self.add(Event::Swapped { a: *a, b: *b }),
            Command::Start { fill } => {
                // The host may be starting a slow game that the others will look in on later.
                if !is_host {
                    self.stand_in_for_the_absent()?;
                }
                self.settle_free_seats(fill.as_ref())?;
                self.start()
            }
            Command::StandIn { colour } => self.stand_in(*colour, false),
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
            Command::Abandon => self.record(Entry::Abandoned, false),
        }
    }

    /// Checks a command for each seat that it names, and puts a refusal into words.
    fn effect(&self, permissions: &Permissions, command: &Command) -> Result<Effect> {
        let (kind, colours) = (command.kind(), command.colours());
        let check = |seat: Option<Colour>| {
            permissions.check(kind, seat).map_err(|cause| match seat {
                Some(colour) => Problem::about_seat(cause, colour),
                None => self.explained(kind, cause),
            })
        };
        let effect = check(colours.first().copied())?;
        colours.get(1).map_or(Ok(effect), |&other| check(Some(other)))
    }

    /// Where it is the game that refuses, its own sentence says why.
    fn explained(&self, kind: CommandKind, cause: Cause) -> Problem {
        let take_back = || self.state.game(None).ok()?.propose(&Action::TakeBack).err();
        let from_game = match (kind, cause) {
            (CommandKind::Start, Cause::Invalid) => self.state.check_seats().err(),
            (CommandKind::TakeBack, Cause::Illegal) => take_back().map(Problem::from),
            _ => None,
        };
        from_game.unwrap_or_else(|| cause.into())
    }

    fn chat(&mut self, by: Option<Who>, text: &str) -> Result<()> {
        let text = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        check_length("chat", &text, 1, self.limits.max_chat.into())?;
        self.add(Event::Chat { by, text })
    }

    fn rename(&mut self, Who { colour, name: was, .. }: Who, name: &str) -> Result<()> {
        let name = self.checked_name(name)?;
        if name == was {
            return Ok(());
        }
        self.add(Event::Renamed { who: self.state.called(colour, &name), was })
    }

    /// Goes back to a person's last real choice, since an only move would just be played again.
    fn take_back(&mut self) -> Result<()> {
        let game = self.state.live_game()?;
        let was_chosen = |&index: &usize| {
            let before = game.at(index);
            before.actor().is_some_and(|player| player.role == Role::Human)
                && before.moves().len() > 1
                && !game.was_stand_in(index)
        };
        let entry = match (0..game.actions()).rfind(was_chosen) {
            Some(index) => Ok(Entry::TakeBack { actions: game.actions() - index }),
            None => game.propose(&Action::TakeBack),
        };
        self.record(entry?, false)
    }

    /// The game ends if one side is left, which wins, or if only bots are left. Otherwise the
    /// others play on, and a bot moves the pieces of the one who resigned.
    fn resign(&mut self, who: Who) -> Result<()> {
        let colour = who.colour;
        self.pauses_if_deserted = true;
        self.add(Event::Resigned { who })?;
        let state = &self.state;
        let people = |side: &[Colour]| {
            side.iter().filter_map(|&colour| state.person(colour)).collect::<Vec<_>>()
        };
        let has_given_up = |side: &Vec<Colour>| {
            let people = people(side);
            !people.is_empty() && people.iter().all(|person| person.has_resigned)
        };
        let (given_up, rivals): (Vec<_>, Vec<_>) = (state.game(None)?.racing_sides().into_iter())
            .partition(|side| side.contains(&colour) || has_given_up(side));
        let is_anyone_left = |side: &Vec<Colour>| people(side).iter().any(|it| !it.has_resigned);
        if rivals.len() > 1 && given_up.iter().chain(&rivals).any(is_anyone_left) {
            return Ok(());
        }
        self.record(Entry::Resigned { colours: given_up.concat() }, false)
    }

    /// Empties a person's seat. Hosting passes on, and a game with nobody left is given up.
    fn unseat(&mut self, who: Who) -> Result<()> {
        let was_host = self.state.host_seat() == Some(who.colour);
        self.pauses_if_deserted = true;
        self.add(Event::Left { who })?;
        let presence = &self.presence;
        let next_host = self.state.people().min_by_key(|(colour, person)| {
            (presence.absent.contains(colour), !presence.present.contains(colour), person.is_away)
        });
        match next_host.map(|(colour, _)| colour) {
            Some(colour) if was_host => self.add(Event::Host { who: self.seated(colour)? }),
            None if self.state.is_in_game() => self.record(Entry::Abandoned, false),
            _ => Ok(()),
        }
    }

    fn ask_rematch(&mut self, who: Who, given: &Contribution) -> Result<()> {
        let is_first = self.state.person(who.colour).is_some_and(|person| !person.is_ready);
        self.come_back(who.colour)?;
        self.contribute(Some(who.clone()), given, is_first)?;
        if is_first { self.add(Event::Ready { who }) } else { Ok(()) }
    }

    fn set_seat(&mut self, colour: Colour, role: Option<Role>) -> Result<()> {
        role.iter().try_for_each(check_role)?;
        let is_other_role = self.state.seat(colour).map(|seat| &seat.role) != role.as_ref();
        if is_other_role && self.state.is_in_game() {
            return Err(Cause::Started.into());
        }
        if let Some(who) = self.state.who(colour) {
            self.unseat(who)?;
        }
        if is_other_role { self.add(Event::Seat { colour, role }) } else { Ok(()) }
    }
}
