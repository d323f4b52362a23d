//! The requests that hand out a token: a new table, a seat, a command, and an import.
//!
//! Each is prepared once. It can then be decided any number of times, because a carrier decides
//! again when another writer's events were stored first. The reply comes after the events are.

use cubilete_table::{Colour, DiceSource, Due, Lang, Level, Player, Role, Table};

use crate::links::return_link;
use crate::wire::{Code, Command, Created, Done, Imported, Join, Joined, NewTable, TableView};
use crate::{
    Cause, ClubTie, Draft, Environment, Hash, MemberSeat, Receipt, RequestKey, Result, Stored,
    TableId, TableState, Token, TokenMaker,
};

/// Makes a table.
pub struct CreateRequest {
    pub id: TableId,
    host_token: Token,
    first_event: Stored,
}

impl CreateRequest {
    /// Checks the rules and the seats. `pace_ms` is the bots' pace where the request names none.
    pub fn new(
        body: &NewTable,
        key: &RequestKey,
        tokens: &TokenMaker,
        pace_ms: u32,
    ) -> Result<CreateRequest> {
        let event = Draft::first_event(body, pace_ms)?;
        let id = tokens.table_id(key);
        let (host_token, receipt) =
            (tokens.token("host", id, key), tokens.receipt(key, None, body));
        let first_event = Stored { token: Some(host_token.hash()), receipt, ..event.into() };
        Ok(CreateRequest { id, host_token, first_event })
    }

    /// Makes it a club's table, whose host is the first to sit down, if it has one at all.
    pub fn tied_to(mut self, club: ClubTie) -> CreateRequest {
        (self.first_event.club, self.first_event.token) = (Some(Box::new(club)), None);
        self
    }

    pub fn decide(&self, code: Code, environment: Environment) -> Result<Draft> {
        Draft::create(self.id, self.first_event.clone(), code, environment)
    }

    /// `state` is the table with this id, which an earlier request may have made.
    pub fn reply(&self, state: &TableState, view: TableView) -> Result<Created> {
        if state.fixed.receipt != self.first_event.receipt {
            return Err(Cause::KeyReused.into());
        }
        Ok(Created { id: view.id.clone(), host_token: self.host_token.reveal().to_owned(), view })
    }
}

/// Takes a seat.
pub struct JoinRequest {
    body: Join,
    seat_token: Token,
    bearer: Option<Hash>,
    receipt: Option<Receipt>,
    member: Option<MemberSeat>,
}

impl JoinRequest {
    /// `bearer` may be the host's token, which makes the seat the host's.
    pub fn new(
        id: TableId,
        body: Join,
        bearer: Option<Hash>,
        key: &RequestKey,
        tokens: &TokenMaker,
    ) -> JoinRequest {
        let receipt = tokens.receipt(key, None, &body.name);
        JoinRequest {
            body,
            seat_token: tokens.token("seat", id, key),
            bearer,
            receipt,
            member: None,
        }
    }

    /// Seats a member of the table's club, under their name there.
    pub fn for_member(self, member: MemberSeat) -> JoinRequest {
        JoinRequest { seat_token: member.token.clone(), member: Some(member), ..self }
    }

    pub fn decide(&self, draft: &mut Draft) -> Result<Colour> {
        match &self.member {
            Some(member) => draft.join_as_member(member, &self.body),
            None => draft.join(&self.body, self.seat_token.hash(), self.bearer, self.receipt),
        }
    }

    pub fn reply(&self, colour: Colour, view: TableView) -> Joined {
        let token = self.seat_token.reveal().to_owned();
        Joined { return_link: return_link(&view.link, &token), token, colour, view }
    }
}

/// Anything else that a player or the host does, other than rolling and moving.
pub struct CommandRequest {
    pub(crate) command: Command,
    pub(crate) bearer: Hash,
    pub(crate) receipt: Option<Receipt>,
    /// What `reissue` hands out.
    pub(crate) new_token: Token,
    /// For `new-code`, the carrier puts a code here that no table has.
    pub new_code: Option<Code>,
}

impl CommandRequest {
    pub fn new(
        id: TableId,
        command: Command,
        bearer: Hash,
        key: &RequestKey,
        tokens: &TokenMaker,
    ) -> CommandRequest {
        CommandRequest {
            receipt: tokens.receipt(key, Some(bearer), &command),
            new_token: tokens.token(&format!("reissued by {}", bearer.short()), id, key),
            new_code: None,
            command,
            bearer,
        }
    }

    pub fn decide(&self, draft: &mut Draft) -> Result<()> {
        draft.command(self)
    }

    pub fn reply(&self, view: TableView) -> Done {
        let is_reissue = matches!(self.command, Command::Reissue { .. });
        let token = is_reissue.then(|| self.new_token.reveal());
        Done {
            return_link: token.map(|token| return_link(&view.link, token)),
            token: token.map(str::to_owned),
            view,
        }
    }
}

/// Makes a table on a device for a saved game, with all its people seated there.
pub struct ImportRequest {
    pub create: CreateRequest,
    joins: Vec<JoinRequest>,
    game: Table,
}

impl ImportRequest {
    /// A person with no name is called by their colour in `lang`. No program is ever started: a bot
    /// takes its seat.
    pub fn new(game: Table, key: &str, lang: Lang, pace_ms: u32) -> Result<ImportRequest> {
        let (setup, tokens) = (game.setup(), TokenMaker::for_device());
        let without_program = |player: &Player| match player.role {
            Role::Program(_) => Player::new(player.colour, Role::Bot(Level::Expert)),
            _ => player.clone(),
        };
        let players: Vec<Player> = setup.players.iter().map(without_program).collect();
        let people = players.iter().filter(|player| player.role == Role::Human);
        let mut body = NewTable::for_players(&setup.rules, &players);
        body.motto = setup.motto.map(|motto| motto.to_string());
        body.settings.hints = Some(people.clone().count() < 2);
        body.settings.practice = Some(setup.practice);
        let create =
            CreateRequest::new(&body, &RequestKey::made_up(key.to_owned()), &tokens, pace_ms)?;

        let join = |player: &Player| {
            let name = player.name.clone().unwrap_or_else(|| lang.say(&player.colour.title()));
            let body = Join { name, colour: Some(player.colour), ..Join::default() };
            let key = RequestKey::made_up(format!("{key} {}", player.colour));
            JoinRequest::new(create.id, body, Some(create.host_token.hash()), &key, &tokens)
        };
        Ok(ImportRequest { joins: people.map(join).collect(), create, game })
    }

    pub fn decide(&self, code: Code, environment: Environment) -> Result<Draft> {
        let mut draft = self.create.decide(code, environment)?;
        for join in &self.joins {
            join.decide(&mut draft)?;
        }
        draft.import(&self.game)?;
        Ok(draft)
    }

    pub fn reply(&self) -> Imported {
        let seats = self.joins.iter().map(|join| &join.seat_token);
        let host = self.joins.is_empty().then_some(&self.create.host_token);
        Imported {
            id: self.create.id.to_string(),
            tokens: seats.chain(host).map(|token| token.reveal().to_owned()).collect(),
            can_go_on: self.game.due() != Due::Nothing
                && matches!(self.game.setup().dice, DiceSource::Seeded { .. }),
        }
    }
}
