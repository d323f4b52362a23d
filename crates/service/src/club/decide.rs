//! The requests that change a club, and who may make them.

use cubilete_table::{GameKind, Rules, message};
use serde::Serialize;

use super::Club;
use super::limits::{self, check_room, checked_name};
use super::log::{Change, Event};
use super::wire::{
    ClubCommand, ClubDone, ClubSettings, Founded, NewClub, NewMember, NewResult, NewRound,
    NewTournament, TableResult, TournamentCommand,
};
use crate::limits::LONGEST_TITLE;
use crate::links::{club_link, return_link};
use crate::time::Millis;
use crate::{Cause, ClubId, Hash, MemberId, RequestKey, Result, Row, TableId, Token, TokenMaker};

/// What a club needs from its carrier.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: Millis,
    pub tokens: &'a TokenMaker,
    /// The server's scheme and host.
    pub origin: &'a str,
    /// Characters in a member's name.
    pub max_name: usize,
}

/// What is asked of a club. A `String` beside a body is a tournament's id.
#[derive(Clone, Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Join(NewMember),
    Command(ClubCommand),
    Result(NewResult),
    Announce(NewTournament),
    Draw(String, NewRound),
    TableResult(String, TableResult),
    TournamentCommand(String, TournamentCommand),
}

/// A request, with whose it is and what names it across its tries.
pub struct Asked {
    pub bearer: Hash,
    pub key: RequestKey,
    pub request: Request,
}

pub enum Decision {
    /// There is nothing to add. The row with this number, or an earlier one, did what is asked.
    Done(u64),
    /// A change to store. In the same transaction, `rewritten` replace the rows of their numbers.
    Store { change: Change, rewritten: Vec<Row> },
}

/// Whose a token is.
#[derive(Clone, Copy, Default)]
pub(super) struct Holder {
    pub member: Option<MemberId>,
    pub is_organiser: bool,
    pub is_invited: bool,
}

impl Holder {
    pub fn check_organiser(self) -> Result<()> {
        if self.is_organiser { Ok(()) } else { Err(Cause::NotOrganiser.into()) }
    }

    /// Refuses someone who is only invited.
    pub fn check_inside(self) -> Result<Holder> {
        if self.is_invited { Err(stranger(Cause::WrongToken)) } else { Ok(self) }
    }
}

pub(super) fn stranger(cause: Cause) -> crate::Problem {
    cause.saying(message!("server-club-private"))
}

/// Makes a club.
pub struct Founding {
    pub id: ClubId,
    pub change: Change,
    token: Token,
}

impl Founding {
    pub fn new(body: &NewClub, key: &RequestKey, context: Context) -> Result<Founding> {
        let id = ClubId(context.tokens.number("club", key));
        let token = context.tokens.token("organiser", TableId(id.0), key);
        let game = body.game.unwrap_or(GameKind::Parchis);
        let rules = Rules::from_json(game, &body.rules.clone().unwrap_or_default())?;
        let mut events = vec![settings_event(&body.name, body.public.unwrap_or(false), &rules)?];
        match body.organiser.as_deref().filter(|name| !name.trim().is_empty()) {
            Some(name) => {
                let member = super::roster::member_id(context.tokens.number("member", key));
                let name = checked_name(name, context.max_name)?;
                events.push(Event::Joined { member, name, token: token.hash() });
                events.push(Event::Role { member, organiser: true });
            }
            None => events.push(Event::Founder { token: Some(token.hash()) }),
        }
        let receipt = context.tokens.receipt(key, None, body);
        Ok(Founding { id, change: Change { seq: 1, at: context.now, events, receipt }, token })
    }

    /// `club` is the one with this id, which an earlier request may have made.
    pub fn reply(&self, club: &Club, context: Context) -> Result<Founded> {
        let receipt = self.change.receipt;
        if receipt.is_some_and(|it| club.receipts.get(&it.key) != Some(&(it, 1))) {
            return Err(Cause::KeyReused.into());
        }
        Ok(Founded {
            id: self.id.to_string(),
            organiser_token: self.token.reveal().to_owned(),
            organiser_link: club.private_link(&self.token, context),
        })
    }
}

fn settings_event(name: &str, public: bool, rules: &Rules) -> Result<Event> {
    let name = checked_name(name, LONGEST_TITLE)?;
    Ok(Event::Settings { name, public, game: rules.game(), rules: rules.to_stored_json() })
}

impl Club {
    /// What a request adds to the log. It may be decided again, if another writer's row comes first.
    pub fn decide(&self, asked: &Asked, context: Context) -> Result<Decision> {
        let receipt = context.tokens.receipt(&asked.key, Some(asked.bearer), &asked.request);
        // Before the token is looked at: the first try may have been the end of it.
        if let Some(&(kept, seq)) = receipt.and_then(|receipt| self.receipts.get(&receipt.key)) {
            let is_same = Some(kept) == receipt;
            return if is_same { Ok(Decision::Done(seq)) } else { Err(Cause::KeyReused.into()) };
        }
        let holder = self.holder(asked.bearer, context)?;
        let events = match &asked.request {
            Request::Join(body) => self.enrol(holder, body, asked, context)?,
            Request::Command(command) => {
                self.command(holder.check_inside()?, command, asked, context)?
            }
            Request::Result(body) => {
                vec![self.type_in(holder.check_inside()?, body, context.now)?]
            }
            Request::Announce(body) => {
                holder.check_organiser()?;
                vec![self.announce(body, asked, context)?]
            }
            Request::Draw(id, body) => self.run(holder, id, |index| self.draw(index, body))?,
            Request::TableResult(id, body) => {
                self.run(holder, id, |index| self.type_in_table(index, holder, body, context.now))?
            }
            Request::TournamentCommand(id, command) => {
                self.run(holder, id, |index| self.tournament_command(index, command))?
            }
        };
        let mut decision = self.adding(events, context.now)?;
        if let Decision::Store { change, .. } = &mut decision {
            change.receipt = receipt;
        }
        Ok(decision)
    }

    /// For whoever runs the server: a new token for the organiser who is no member, and its link.
    pub fn rescue(&self, key: &RequestKey, context: Context) -> (Change, String) {
        let token = context.tokens.token("rescue", TableId(self.id.0), key);
        let events = vec![Event::Founder { token: Some(token.hash()) }];
        let change = Change { seq: self.seq() + 1, at: context.now, events, receipt: None };
        (change, self.private_link(&token, context))
    }

    /// Something that an organiser does to a tournament.
    fn run(
        &self,
        holder: Holder,
        tournament: &str,
        decide: impl FnOnce(usize) -> Result<Vec<Event>>,
    ) -> Result<Vec<Event>> {
        holder.check_organiser()?;
        decide(self.tournament(tournament)?.0)
    }

    pub(super) fn adding(&self, events: Vec<Event>, now: Millis) -> Result<Decision> {
        if events.is_empty() {
            return Ok(Decision::Done(self.seq()));
        }
        let removed = events.iter().find_map(|event| match event {
            Event::Removed { member } => self.members.get(member),
            _ => None,
        });
        // A member can always be deleted, and there are only so many.
        if removed.is_none() {
            check_room("changes", self.seq() as usize, limits::CHANGES)?;
        }
        let named_in = removed.iter().flat_map(|member| &member.named_in);
        Ok(Decision::Store {
            rewritten: named_in.map(|change| change.without_names().row()).collect(),
            change: Change { seq: self.seq() + 1, at: now, events, receipt: None },
        })
    }

    fn command(
        &self,
        holder: Holder,
        command: &ClubCommand,
        asked: &Asked,
        context: Context,
    ) -> Result<Vec<Event>> {
        let is_about_themself = match *command {
            ClubCommand::Rename { member, .. }
            | ClubCommand::Remove { member }
            | ClubCommand::Reissue { member: Some(member) } => holder.member == Some(member),
            ClubCommand::Reissue { member: None } => true,
            _ => false,
        };
        if !is_about_themself {
            holder.check_organiser()?;
        }
        let event = match command {
            ClubCommand::Rename { member, name } => return self.rename(*member, name, context),
            ClubCommand::Remove { member } => return self.remove(*member),
            ClubCommand::Role { member, organiser } => {
                return self.set_role(member.or(holder.member), *organiser);
            }
            ClubCommand::Correct { game, result } => {
                return self.correct(holder, *game, result.as_ref());
            }
            ClubCommand::Reissue { member } => {
                let token = self.new_token(asked, context).hash();
                match member.or(holder.member) {
                    Some(member) => {
                        self.member(member).map(|_| Event::Reissued { member, token })?
                    }
                    None => Event::Founder { token: Some(token) },
                }
            }
            ClubCommand::Invitation { open } => Event::Invitation { open: *open },
            ClubCommand::Settings(ClubSettings { name, public, game, rules }) => settings_event(
                name.as_ref().unwrap_or(&self.name),
                public.unwrap_or(self.is_public),
                &self.rules_or_own(*game, rules.as_ref())?,
            )?,
            ClubCommand::Season { name } => {
                check_room("seasons", self.seasons.len(), limits::SEASONS)?;
                Event::Season { name: checked_name(name, LONGEST_TITLE)? }
            }
        };
        Ok(vec![event])
    }

    /// The rules that are asked for. What is left out is the club's, as far as the game allows.
    pub(super) fn rules_or_own(
        &self,
        game: Option<GameKind>,
        rules: Option<&serde_json::Value>,
    ) -> Result<Rules> {
        Ok(match (game.unwrap_or(self.rules.game()), rules) {
            (game, Some(rules)) => Rules::from_json(game, rules)?,
            (game, None) if game == self.rules.game() => self.rules.clone(),
            (game, None) => Rules::standard(game),
        })
    }

    /// The token that a request hands out, which is the same on each of its tries.
    pub(super) fn new_token(&self, asked: &Asked, context: Context) -> Token {
        let purpose = format!("from {}", asked.bearer.short());
        context.tokens.token(&purpose, TableId(self.id.0), &asked.key)
    }

    pub(super) fn private_link(&self, token: &Token, context: Context) -> String {
        return_link(&club_link(context.origin, self.id), token.reveal())
    }

    /// The reply to a command.
    pub fn done(&self, asked: &Asked, context: Context) -> ClubDone {
        let is_reissue = matches!(asked.request, Request::Command(ClubCommand::Reissue { .. }));
        let token = is_reissue.then(|| self.new_token(asked, context));
        ClubDone {
            seq: self.seq(),
            link: token.as_ref().map(|token| self.private_link(token, context)),
            token: token.map(|token| token.reveal().to_owned()),
        }
    }
}
