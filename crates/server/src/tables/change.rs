//! Decide, make durable, and only then show.

use std::sync::Arc;

use cubilete_service::requests::CreateRequest;
use cubilete_service::{Cause, Commit, Draft, Problem, Result, TableState};
use tokio::sync::MutexGuard;
use tokio::time::timeout;

use super::{CachedTable, ServerState, Snapshot};
use crate::guard::{Client, Rate};
use crate::store::{Append, Appended};

/// How often a change is decided afresh after another server's append came first.
const MOST_TRIES: usize = 20;

impl ServerState {
    /// For a request that may be a repeat, which is answered even if a new table would be one too
    /// many.
    pub async fn open_or_create(
        self: &Arc<ServerState>,
        request: Arc<CreateRequest>,
        client: Client,
    ) -> Result<Arc<CachedTable>> {
        match self.open_current(request.id).await {
            Err(problem) if problem.cause == Cause::NoTable => self.create(request, client).await,
            earlier => earlier,
        }
    }

    /// Makes a table, unless an earlier try of the same request did.
    pub async fn create(
        self: &Arc<ServerState>,
        request: Arc<CreateRequest>,
        client: Client,
    ) -> Result<Arc<CachedTable>> {
        self.guard.spend(Rate::Tables, client)?;
        self.admit_table(client).await?;
        let server = self.clone();
        self.run_to_completion(async move {
            let id = request.id;
            let mut draft =
                request.decide(server.new_code().await?, server.config.environment())?;
            draft.settle()?;
            let _counting = server.admit(None, &draft, client).await?;
            let Some((state, _)) = server.append(None, draft).await? else {
                return server.open_current(id).await;
            };
            server.metrics.tables_stored.inc();
            server.metrics.tables_created.inc();
            tracing::debug!(table = %id, "created");
            let _ = server.slot(id).cached.set(Some(server.cache(state)));
            let cached = server.open(id).await?;
            cached.charge_to(client);
            server.plan_duty(&cached);
            Ok(cached)
        })
        .await
    }

    /// Changes a table. `decide` sees everything committed so far, and runs again if another server
    /// gets in first.
    pub async fn change<T: Send + 'static>(
        self: &Arc<ServerState>,
        cached: Arc<CachedTable>,
        decide: impl Fn(&mut Draft) -> Result<T> + Send + Sync + 'static,
    ) -> Result<(T, Arc<Snapshot>)> {
        let server = self.clone();
        self.run_to_completion(async move {
            match server.change_copy(&cached, &decide).await {
                Err(problem) if problem.cause == Cause::WentBack => {
                    let restored = Box::pin(server.open(cached.id)).await?;
                    restored.charge_to(cached.client());
                    Box::pin(server.change_copy(&restored, &decide)).await
                }
                outcome => outcome,
            }
        })
        .await
    }

    async fn change_copy<T>(
        self: &Arc<ServerState>,
        cached: &Arc<CachedTable>,
        decide: &impl Fn(&mut Draft) -> Result<T>,
    ) -> Result<(T, Arc<Snapshot>)> {
        let _writing = self.lock(cached).await?;
        for _ in 0..MOST_TRIES {
            if self.may_be_behind(cached) {
                self.catch_up(cached).await?;
            }
            if let Some(outcome) = self.try_change(cached, decide).await? {
                return Ok((outcome, cached.snapshot()));
            }
            self.metrics.races_lost.inc();
        }
        Err(Cause::Busy.into())
    }

    async fn try_change<T>(
        self: &Arc<ServerState>,
        cached: &Arc<CachedTable>,
        decide: &impl Fn(&mut Draft) -> Result<T>,
    ) -> Result<Option<T>> {
        let snapshot = cached.snapshot();
        let before = &snapshot.state;
        let mut draft = Draft::new(TableState::clone(before), self.config.environment());
        draft.presence = self.presence_at(before);
        let decided = decide(&mut draft).and_then(|outcome| Ok((outcome, draft.settle()?)));
        if let Err(Problem { damage: Some(damage), .. }) = &decided {
            tracing::error!(table = %cached.id, %damage, "a change was refused by its own table");
        }
        let (outcome, has_changed) = decided?;
        if !has_changed {
            return Ok(Some(outcome));
        }

        let _counting = self.admit(Some(before), &draft, cached.client()).await?;
        let appended = self.append(Some(before), draft).await;
        let Ok(Some((state, commit))) = appended else {
            cached.mark_stale();
            return appended.map(|_| None);
        };
        self.publish(cached, state, [commit]);
        self.plan_duty(cached);
        Ok(Some(outcome))
    }

    /// If a draft begins a game of bots alone, finds room for that and holds it.
    async fn admit(
        &self,
        before: Option<&TableState>,
        draft: &Draft,
        client: Client,
    ) -> Result<Option<MutexGuard<'_, ()>>> {
        if !draft.state.has_bots_alone() || before.is_some_and(TableState::has_bots_alone) {
            return Ok(None);
        }
        Box::pin(self.admit_bot_table(client)).await.map(Some)
    }

    /// Stores a settled draft, unless the log no longer ends as it did `before`.
    async fn append(
        &self,
        before: Option<&TableState>,
        draft: Draft,
    ) -> Result<Option<(TableState, Commit)>> {
        let (state, commit) = draft.into_parts();
        let summary = Some(state.summary());
        let append = Append {
            table: state.id,
            row: commit.row(),
            follows: before.map(TableState::last_row),
            summary: if summary == before.map(TableState::summary) { None } else { summary },
        };
        self.metrics.appends_waiting.inc();
        let appended = self.store.append(append).await;
        self.metrics.appends_waiting.dec();
        Ok((self.stored(appended)? == Appended::Won).then_some((state, commit)))
    }

    /// Runs work that must not stop halfway, even if its client hangs up or stops waiting.
    async fn run_to_completion<T: Send + 'static>(
        &self,
        work: impl Future<Output = Result<T>> + Send + 'static,
    ) -> Result<T> {
        match timeout(self.store_timeout(), tokio::spawn(work)).await {
            Ok(finished) => finished.unwrap_or_else(|_| Err(Cause::Unreadable.into())),
            Err(_) => {
                self.uptime.fail();
                Err(Cause::StoreDown.into())
            }
        }
    }

    pub(super) async fn lock<'a>(&self, cached: &'a CachedTable) -> Result<MutexGuard<'a, ()>> {
        timeout(self.store_timeout(), cached.writing.lock())
            .await
            .map_err(|_| Cause::StoreDown.into())
    }

    /// Follows the rows that this copy lacks. The table must be locked.
    pub(super) async fn catch_up(&self, cached: &CachedTable) -> Result<()> {
        if let Some(cause) = cached.closed() {
            return Err(cause.into());
        }
        let (known, stale_marks) = (cached.snapshot().state.clone(), cached.stale_marks());
        let rows = Box::pin(self.store.rows_following(cached.id, known.last_row())).await;
        // A socket may be waiting for these rows: if they cannot be read now, someone must try
        // again.
        let rows = self.stored(rows).inspect_err(|_| cached.mark_stale())?;
        let Some(rows) = rows else { return Err(Box::pin(self.drop_lost(cached)).await) };
        cached.clear_stale_marks(stale_marks);
        if rows.is_empty() {
            return Ok(());
        }
        let mut state = TableState::clone(&known);
        let follow =
            |row| Commit::read(row).and_then(|commit| state.follow(&commit).map(|()| commit));
        let commits: Vec<Commit> =
            rows.iter().map(follow).collect::<std::result::Result<_, _>>().map_err(|damage| {
                self.forget(cached.id, Cause::Unreadable);
                self.damaged(cached.id, &damage)
            })?;
        self.publish(cached, state, commits);
        Ok(())
    }

    /// Drops a copy whose last row the store no longer has: the table has been deleted, or the
    /// store has gone back, as it can in a failover.
    async fn drop_lost(&self, cached: &CachedTable) -> Problem {
        cached.mark_stale();
        let cause = match self.stored(self.store.rows_holding(cached.id, 1, 1).await) {
            Ok(first) if first.is_empty() => Cause::NoTable,
            Ok(_) => {
                let (table, had) = (cached.id, cached.snapshot().state.seq);
                tracing::warn!(%table, had, "the store has gone back, and has lost acknowledged events");
                self.metrics.tables_gone_back.inc();
                Cause::WentBack
            }
            Err(problem) => return problem,
        };
        self.forget(cached.id, cause);
        cause.into()
    }

    fn publish(
        &self,
        cached: &CachedTable,
        state: TableState,
        commits: impl IntoIterator<Item = Commit>,
    ) {
        cached.remember(commits.into_iter().flat_map(Commit::into_public));
        cached.show(|_| Some(self.snapshot(Arc::new(state))));
    }
}
