//! A club and its online tables: opening them, seating members, and counting their games.

use cubilete_table::{Role, Rules, message};

use super::decide::{Context, Decision};
use super::log::Event;
use super::wire::{ClubTable, OpenTable, TableRef};
use super::{Club, Member};
use crate::requests::CreateRequest;
use crate::time::{HOUR, Millis};
use crate::wire::{NewTable, Presence, SeatView, TableStatus};
use crate::{
    Cause, ClubTie, Hash, MemberId, MemberSeat, Outcome, Problem, RequestKey, Reservation, Result,
    TableId, TableState,
};

/// How long a table at which nothing happens is shown: between games, and in the middle of one.
const SHOWN_FOR: (Millis, Millis) = (2 * HOUR, 14 * 24 * HOUR);

/// The table that a request leads to.
pub enum Opening {
    /// It is in play already.
    Existing(TableId),
    /// The carrier makes it unless it exists, and tells the club that it is [opened](Club::opened).
    Make {
        request: Box<CreateRequest>,
        /// To [start it without those of them](crate::Draft::start_without_the_missing) who have
        /// not come.
        start_with: Option<Vec<MemberSeat>>,
    },
}

/// A table in a club's list, if it is in play.
pub fn club_table(state: &TableState, presence: &Presence, now: Millis) -> Option<ClubTable> {
    let (status, idle) = (state.status(), now.saturating_sub(state.last_row().at as Millis));
    let is_between_games = matches!(status, TableStatus::Waiting | TableStatus::Over);
    let shown_for = if is_between_games { SHOWN_FOR.0 } else { SHOWN_FOR.1 };
    let is_deserted = status == TableStatus::Over && presence.present.is_empty();
    let present = state.members().filter(|(colour, _)| presence.present.contains(colour));
    let drawn =
        |it: &Reservation| TableRef { tournament: it.tournament.clone(), table: it.table.clone() };
    (idle < shown_for && !is_deserted).then(|| ClubTable {
        id: state.id.to_string(),
        game: state.fixed.rules.game(),
        status,
        seats: state.listing("").seats,
        members: state.members().map(|(_, id)| id).collect(),
        present: present.map(|(_, id)| id).collect(),
        drawn: state.reservation().map(drawn),
    })
}

impl Club {
    /// The tables that may be in play, the league's newest first.
    pub fn recent_tables(&self) -> Vec<TableId> {
        let drawn = self.tournaments.iter().flat_map(|tournament| tournament.open_tables());
        self.tables.iter().copied().chain(drawn).collect()
    }

    /// Finds or plans the table that is asked for. `in_play` are the club's tables now.
    pub fn opening(
        &self,
        (bearer, key): (Hash, &RequestKey),
        body: &OpenTable,
        in_play: &[ClubTable],
        pace_ms: u32,
        context: Context,
    ) -> Result<Opening> {
        let holder = self.holder(bearer, context)?.check_inside()?;
        let wanderer = match body.anywhere {
            Some(true) => Some(holder.member.ok_or_else(no_member)?),
            _ => None,
        };
        let mut awaiting = wanderer.into_iter().flat_map(|member| self.tables_awaiting(member));
        let awaiting = match &body.tournament {
            None => awaiting.find(|drawn| self.is_online(drawn)),
            Some(id) => {
                self.tournament(id)?;
                let idle = Cause::NotStarted.saying(message!("server-no-table-of-yours"));
                Some(awaiting.find(|drawn| drawn.tournament == *id).ok_or(idle)?)
            }
        };
        let is_started = body.start == Some(true);
        if is_started {
            holder.check_organiser()?;
        }
        let Some(drawn) = body.drawn.clone().or(awaiting) else {
            if let Some(id) = wanderer.and_then(|member| table_for(member, in_play)) {
                return Ok(Opening::Existing(id));
            }
            let key = self.table_key(&context.tokens.number("table", key).to_string(), context);
            let request = self.create_request(&self.rules, None, &key, pace_ms, context)?;
            return Ok(Opening::Make { request, start_with: None });
        };
        let (rules, reservation) = self.reserve(&drawn)?;
        let key = self.table_key(&format!("{} {}", drawn.tournament, drawn.table), context);
        let id = context.tokens.table_id(&key);
        // All who were drawn, since one may have withdrawn after the table was made.
        let seat = |member: MemberId| self.seat_of(member, &self.members[&member], id, context);
        let start_with = is_started.then(|| self.drawn_at(&drawn).into_iter().map(seat).collect());
        let request = self.create_request(rules, Some(reservation), &key, pace_ms, context)?;
        Ok(Opening::Make { request, start_with })
    }

    /// A table's id follows from its key, so this one must be a key that no client could send.
    fn table_key(&self, name: &str, context: Context) -> RequestKey {
        let name = RequestKey::made_up(name.to_owned());
        context.tokens.token("table", TableId(self.id.0), &name).hash().as_key()
    }

    fn create_request(
        &self,
        rules: &Rules,
        reservation: Option<Reservation>,
        key: &RequestKey,
        pace_ms: u32,
        context: Context,
    ) -> Result<Box<CreateRequest>> {
        let mut table = NewTable::new(rules.game());
        table.rules = rules.to_stored_json();
        table.seats = (reservation.as_ref())
            .map(|it| it.seats.keys().map(|&colour| (colour, Role::Human)).collect());
        let request = CreateRequest::new(&table, key, context.tokens, pace_ms)?;
        Ok(Box::new(request.tied_to(ClubTie { club: self.id, reservation })))
    }

    /// Notes that one of its tables exists.
    pub fn opened(&self, table: &TableState, now: Millis) -> Result<Decision> {
        let event = match table.reservation() {
            Some(reservation) => self.opened_in_tournament(reservation, table.id),
            None => {
                (!self.tables.contains(&table.id)).then_some(Event::Opened { table: table.id.0 })
            }
        };
        self.adding(Vec::from_iter(event), now)
    }

    /// Whom a club's token seats at one of its tables: its holder, or for an organiser the `member`
    /// who is named.
    pub fn seat(
        &self,
        table: TableId,
        bearer: Hash,
        member: Option<MemberId>,
        context: Context,
    ) -> Result<MemberSeat> {
        let holder = self.holder(bearer, context)?.check_inside()?;
        let id = member.or(holder.member).ok_or_else(no_member)?;
        if Some(id) != holder.member {
            holder.check_organiser()?;
        }
        Ok(self.seat_of(id, self.member(id)?, table, context))
    }

    /// A seat's token follows from the member's, so every device of theirs gets the same one.
    fn seat_of(
        &self,
        id: MemberId,
        member: &Member,
        table: TableId,
        context: Context,
    ) -> MemberSeat {
        let name = if member.is_deleted { "?" } else { &member.name }.to_owned();
        MemberSeat {
            id,
            name,
            token: context.tokens.token("member", table, &member.token.as_key()),
        }
    }

    /// Adds a finished game to the standings, unless it is in them.
    pub fn count(&self, table: &TableState, outcome: &Outcome, now: Millis) -> Result<Decision> {
        let online = (table.id.0, outcome.game);
        let (at, places) = (outcome.at, outcome.places.clone());
        let played =
            |drawn| Event::Played { at, places, online: Some(online), typed_by: None, drawn };
        let event = match table.reservation() {
            _ if self.counted.contains(&online) => None,
            // What an organiser has typed in meanwhile stands.
            Some(reservation) => self.drawn_result(reservation, outcome).map(Some).map(played),
            None => Some(played(None)),
        };
        self.adding(Vec::from_iter(event), now)
    }
}

fn no_member() -> Problem {
    Problem::invalid(message!("server-organiser-sits-nowhere"))
}

/// The league's table at which a member sits, or else the newest that waits for someone.
fn table_for(member: MemberId, in_play: &[ClubTable]) -> Option<TableId> {
    let league = || in_play.iter().filter(|table| table.drawn.is_none());
    let has_room = |table: &&ClubTable| {
        table.status == TableStatus::Waiting && table.seats.iter().any(SeatView::is_free)
    };
    let own = league().find(|table| table.members.contains(&member));
    own.or_else(|| league().find(has_room))?.id.parse().ok()
}
