//! The requests that hand out a token: a new table, a seat, and a command.
//!
//! Each is prepared once. It can then be decided any number of times, because a carrier decides
//! again when another writer's events were stored first. The reply comes after the events are.

use cubilete_table::Colour;

use crate::links::return_link;
use crate::wire::{Code, Command, Created, Done, Join, Joined, NewTable, TableView};
use crate::{
    Cause, Draft, Environment, Hash, Receipt, RequestKey, Result, Stored, TableId, TableState,
    Token, TokenMaker,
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
        JoinRequest { body, seat_token: tokens.token("seat", id, key), bearer, receipt }
    }

    pub fn decide(&self, draft: &mut Draft) -> Result<Colour> {
        draft.join(&self.body, self.seat_token.hash(), self.bearer, self.receipt)
    }

    pub fn reply(&self, colour: Colour, view: TableView) -> Joined {
        let token = self.seat_token.reveal().to_owned();
        Joined { token, colour, return_link: return_link(&view.link, &self.seat_token), view }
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
        let token = matches!(self.command, Command::Reissue { .. }).then_some(&self.new_token);
        Done {
            return_link: token.map(|token| return_link(&view.link, token)),
            token: token.map(|token| token.reveal().to_owned()),
            view,
        }
    }
}
