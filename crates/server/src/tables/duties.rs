//! What the server does by itself at a table: a bot's action, standing in when a clock runs out, and
//! telling a club of a result.
//!
//! The server that stored the last event sets a timer, which only hastens things. What is due is in
//! the store, where any server finds it.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use cubilete_service::time::{Millis, SECOND};
use cubilete_service::{Cause, Duty, Result, TableId, TableState};
use cubilete_table::{Colour, Level};
use tokio::time::sleep;

use super::{CachedTable, ServerState};
use crate::clock;
use crate::guard::Rate;

/// What is further off gets no timer, so that its table can leave memory.
const LONGEST_TIMER: Millis = 15 * SECOND;
/// How late a duty must be for a sweep to take it over from whoever set a timer for it.
const GRACE: Millis = SECOND / 2;
/// After this many events with no roll or move by a person, nobody is waiting for the bots.
const UNATTENDED: u64 = 1000;
const SWEEP_EVERY: Duration = Duration::from_millis(500);

impl ServerState {
    pub(super) async fn sweep_duties(self: Arc<ServerState>) {
        loop {
            let found = self.stored(self.store.due(clock::now() - GRACE).await).unwrap_or_default();
            for (id, _) in found.into_iter().filter(|&(id, due)| !self.is_postponed(id, due)) {
                match self.open_current(id).await {
                    Ok(cached) => self.plan_duty(&cached),
                    Err(problem) if problem.cause == Cause::StoreDown => break,
                    Err(_) => {}
                }
            }
            sleep(SWEEP_EVERY).await;
        }
    }

    /// Whether the clock that the store has as `due` was restarted by a break, and has long to run.
    fn is_postponed(&self, id: TableId, due: Millis) -> bool {
        self.loaded(id).is_some_and(|cached| {
            let state = &cached.snapshot().state;
            state.deadline(0) == Some(due)
                && state.deadline(self.uptime.since()) > Some(clock::now() + LONGEST_TIMER)
        })
    }

    /// Sets a timer for what is due soon, unless this turn has one.
    pub(super) fn plan_duty(self: &Arc<ServerState>, cached: &Arc<CachedTable>) {
        let state = cached.snapshot().state.clone();
        let Some((duty, due)) = state.duty(self.uptime.since()) else { return };
        let (turn, wait) = (state.turn.seq, due.saturating_sub(clock::now()));
        if wait > LONGEST_TIMER || cached.planned_turn.swap(turn, SeqCst) == turn {
            return;
        }
        let (server, cached) = (self.clone(), cached.clone());
        tokio::spawn(async move {
            if wait > 0 {
                sleep(Duration::from_millis(wait + 1)).await;
            }
            let state = cached.snapshot().state.clone();
            let done = match duty {
                _ if state.turn.seq != turn || *server.stopping.borrow() => Ok(()),
                Duty::Bot(level) => server.play_bot(&cached, &state, level).await,
                Duty::Clock(colour) => server.run_out_clock(&cached, turn, colour).await,
                Duty::TimeUp => server.change(cached.clone(), |_| Ok(())).await.map(drop),
                Duty::Count => server.count_in_club(&cached, &state).await,
            };
            if let Err(problem) = done {
                tracing::debug!(table = %cached.id, cause = ?problem.cause, "a duty waits for the next sweep");
            }
            let _ = cached.planned_turn.compare_exchange(turn, 0, SeqCst, SeqCst);
        });
    }

    async fn play_bot(
        self: &Arc<ServerState>,
        cached: &Arc<CachedTable>,
        state: &TableState,
        level: Level,
    ) -> Result<()> {
        let client = cached.client();
        if state.has_bots_alone() || state.events_without_people() > UNATTENDED {
            self.guard.spend(Rate::BotActions, client)?;
        }
        let Some(action) = self.thinking.bot_action(client, state.game(None)?, level).await? else {
            return Ok(());
        };
        let turn = state.turn;
        let acted = self.change(cached.clone(), move |draft| {
            let is_same_turn = draft.state.turn == turn;
            if is_same_turn { draft.act_as_bot(&action).map(|()| 1) } else { Ok(0) }
        });
        self.metrics.bot_actions.inc_by(acted.await?.0);
        Ok(())
    }

    async fn run_out_clock(
        self: &Arc<ServerState>,
        cached: &Arc<CachedTable>,
        turn: u64,
        colour: Colour,
    ) -> Result<()> {
        let server = self.clone();
        let ran_out = self.change(cached.clone(), move |draft| {
            let (state, now) = (&draft.state, draft.now());
            let is_late = !server.uptime.is_broken(now)
                && state.deadline(server.uptime.since()).is_some_and(|deadline| deadline <= now);
            if state.turn.seq == turn && is_late { draft.stand_in(colour, true) } else { Ok(()) }
        });
        ran_out.await.map(drop)
    }
}
