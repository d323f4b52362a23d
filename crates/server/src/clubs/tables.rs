//! What passes between a club and its tables.

use std::collections::HashSet;
use std::sync::Arc;

use cubilete_service::club::wire::{ClubTable, OpenTable};
use cubilete_service::club::{Club, Opening, club_table};
use cubilete_service::time::{Millis, SECOND};
use cubilete_service::{
    Cause, Hash, MemberId, MemberSeat, RequestKey, Result, TableId, TableState,
};

use super::CachedClub;
use crate::clock;
use crate::guard::Client;
use crate::tables::{CachedTable, ServerState};

/// However many members ask, a club's tables are looked at no more often than this.
const LOOK_EVERY: Millis = SECOND;
/// A table that is out of play seldom comes back, and is looked at only this often.
const LOOK_AT_ALL_EVERY: Millis = 30 * SECOND;

/// A club's tables in play, as they were last seen.
#[derive(Default)]
pub(super) struct InPlay {
    tables: Vec<ClubTable>,
    /// The club's latest change at the time.
    seq: u64,
    at: Millis,
    idle: HashSet<TableId>,
    idle_at: Millis,
}

impl ServerState {
    pub async fn tables_in_play(self: &Arc<Self>, club: &CachedClub) -> Result<Vec<ClubTable>> {
        let mut seen = club.in_play.lock().await;
        let (seq, now) = (club.read(Club::seq), clock::now());
        if seen.seq == seq && now.abs_diff(seen.at) < LOOK_EVERY {
            return Ok(seen.tables.clone());
        }
        if now.abs_diff(seen.idle_at) >= LOOK_AT_ALL_EVERY {
            (seen.idle, seen.idle_at) = (HashSet::new(), now);
        }
        let mut tables = Vec::new();
        for id in club.read(Club::recent_tables) {
            if seen.idle.contains(&id) {
                continue;
            }
            let snapshot = match self.open_current(id).await {
                Err(problem) if problem.cause == Cause::StoreDown => return Err(problem),
                opened => opened.ok().map(|table| table.snapshot()),
            };
            match snapshot.and_then(|it| club_table(&it.state, &it.presence, now)) {
                Some(table) => tables.push(table),
                None => _ = seen.idle.insert(id),
            }
        }
        (seen.tables, seen.seq, seen.at) = (tables, seq, clock::now());
        Ok(seen.tables.clone())
    }

    /// Finds or makes the table that a member asks for. Each step is safe to repeat.
    pub async fn open_club_table(
        self: &Arc<Self>,
        club: &CachedClub,
        asker: (Hash, &RequestKey),
        body: &OpenTable,
        client: Client,
    ) -> Result<TableId> {
        club.read(|club| club.check_inside(Some(asker.0), self.club_context()))?;
        let in_play = match body.anywhere {
            Some(true) => self.tables_in_play(club).await?,
            _ => Vec::new(),
        };
        let pace_ms = self.config.bot_pace_ms;
        let opening =
            club.read(|it| it.opening(asker, body, &in_play, pace_ms, self.club_context()));
        let (request, start_with) = match opening? {
            Opening::Existing(id) => return Ok(id),
            Opening::Make { request, start_with } => (request, start_with),
        };
        let table = self.open_or_create(request.into(), client).await?;
        let state = table.snapshot().state.clone();
        self.change_club(club.id, |club, context| club.opened(&state, context.now)).await?;
        if let Some(drawn) = start_with {
            self.change(table, move |draft| draft.start_without_the_missing(&drawn)).await?;
        }
        Ok(state.id)
    }

    /// Whom a token seats at a club's table. Without a token, or a club, someone comes as a guest.
    pub async fn member_seat(
        &self,
        table: &CachedTable,
        bearer: Option<Hash>,
        member: Option<MemberId>,
    ) -> Result<Option<MemberSeat>> {
        let state = table.snapshot().state.clone();
        // A host who seats a guest at their own device sends the table's token.
        let bearer = bearer.filter(|&token| state.authenticate(token).is_err());
        let (Some(tie), Some(bearer)) = (&state.fixed.club, bearer) else { return Ok(None) };
        let club = self.open_club(tie.club).await?;
        club.read(|club| club.seat(table.id, bearer, member, self.club_context())).map(Some)
    }

    /// Tells a table's club of a finished game, and then the table that it has. If the server stops
    /// between the two, the club is told again, and knows the game by its table and its number.
    pub async fn count_in_club(
        self: &Arc<Self>,
        table: &Arc<CachedTable>,
        state: &TableState,
    ) -> Result<()> {
        let (Some(tie), Some(outcome)) = (&state.fixed.club, state.uncounted()) else {
            return Ok(());
        };
        match self.change_club(tie.club, |club, it| club.count(state, outcome, it.now)).await {
            // Trying again would not help, and would hold up the table.
            Err(problem) if matches!(problem.cause, Cause::NoClub | Cause::ClubFull) => {}
            told => drop(told?),
        }
        let game = outcome.game;
        self.change(table.clone(), move |draft| draft.mark_counted(game)).await.map(drop)
    }
}
