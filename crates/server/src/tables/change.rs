//! Decide, make durable, and only then show.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use cubilete_service::requests::CreateRequest;
use cubilete_service::{Cause, Commit, Draft, Problem, Result, Summary, TableState};
use cubilete_table::message;
use tokio::sync::MutexGuard;
use tokio::time::timeout;

use super::{CachedTable, ServerState, Snapshot};
use crate::store::{Append, Appended};

/// How often a change is decided afresh after another server's append came first.
const MOST_TRIES: usize = 20;

impl ServerState {
    /// Makes a table, unless an earlier try of the same request did.
    pub async fn create(
        self: &Arc<ServerState>,
        request: Arc<CreateRequest>,
    ) -> Result<Arc<CachedTable>> {
        if self.stored_tables.load(Relaxed) >= self.config.limits.max_tables {
            return Err(Cause::ServerFull.into());
        }
        let server = self.clone();
        self.run_to_completion(async move {
            let id = request.id;
            let mut draft = request.decide(server.new_code().await?, server.environment())?;
            draft.settle()?;
            let Some((state, _)) = server.append(None, draft).await? else {
                return server.open_current(id).await;
            };
            server.stored_tables.fetch_add(1, Relaxed);
            server.metrics.tables_created.inc();
            tracing::debug!(table = %id, "created");
            let _ = server.slot(id).cached.set(Some(server.cache(state)));
            let cached = server.open(id).await?;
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
            let _writing = server.lock(&cached).await?;
            for tries in 0..MOST_TRIES {
                if server.may_be_behind(&cached) {
                    let was_behind = server.catch_up(&cached).await?;
                    // The append failed though no other came first, so the table has been deleted.
                    if tries > 0 && !was_behind {
                        server.forget(cached.id, Cause::NoTable);
                        return Err(Cause::NoTable.into());
                    }
                }
                if let Some(outcome) = server.try_change(&cached, &decide).await? {
                    return Ok((outcome, cached.snapshot()));
                }
                server.metrics.races_lost.inc();
            }
            Err(Cause::Busy.into())
        })
        .await
    }

    async fn try_change<T>(
        self: &Arc<ServerState>,
        cached: &Arc<CachedTable>,
        decide: &impl Fn(&mut Draft) -> Result<T>,
    ) -> Result<Option<T>> {
        let snapshot = cached.snapshot();
        let before = &snapshot.state;
        let mut draft = Draft::new(TableState::clone(before), self.environment());
        draft.presence = self.presence_at(before);
        let decided = decide(&mut draft).and_then(|outcome| Ok((outcome, draft.settle()?)));
        if let Err(Problem { damage: Some(damage), .. }) = &decided {
            tracing::error!(table = %cached.id, %damage, "a change was refused by its own table");
        }
        let (outcome, has_changed) = decided?;
        if !has_changed {
            return Ok(Some(outcome));
        }

        let appended = self.append(Some(before.summary()), draft).await;
        let Ok(Some((state, commit))) = appended else {
            cached.mark_stale();
            return appended.map(|_| None);
        };
        self.publish(cached, state, [commit]);
        self.plan_duty(cached);
        Ok(Some(outcome))
    }

    /// Stores a settled draft, unless another append has taken its place in the log.
    async fn append(
        &self,
        before: Option<Summary>,
        draft: Draft,
    ) -> Result<Option<(TableState, Commit)>> {
        let summary = draft.state.summary();
        let mut _counting = None;
        if summary.bots_alone && !before.as_ref().is_some_and(|before| before.bots_alone) {
            _counting = Some(Box::pin(self.admit_bot_table()).await?);
        }
        let summary = (Some(&summary) != before.as_ref()).then_some(summary);
        let (state, commit) = draft.into_parts();
        self.metrics.appends_waiting.inc();
        let appended =
            self.store.append(Append { table: state.id, row: commit.row(), summary }).await;
        self.metrics.appends_waiting.dec();
        Ok((self.stored(appended)? == Appended::Won).then_some((state, commit)))
    }

    /// Refuses another game of bots alone if there is no room for it.
    async fn admit_bot_table(&self) -> Result<MutexGuard<'_, ()>> {
        let counting = timeout(self.store_timeout(), self.bot_table_count.lock())
            .await
            .map_err(|_| Cause::Busy)?;
        if self.stored(self.store.count_bots_alone().await)? >= self.config.limits.max_bot_tables {
            return Err(Cause::ServerFull.saying(message!("server-too-many-bot-tables")));
        }
        Ok(counting)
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

    /// Follows the rows that this copy lacks, and tells whether there were any. The table must be
    /// locked.
    pub(super) async fn catch_up(&self, cached: &CachedTable) -> Result<bool> {
        let (known, stale_marks) = (cached.snapshot().state.clone(), cached.stale_marks());
        let rows = Box::pin(self.store.rows_after(cached.id, known.seq)).await;
        // A socket may be waiting for these rows: if they cannot be read now, someone must try
        // again.
        let rows = self.stored(rows).inspect_err(|_| cached.mark_stale())?;
        cached.clear_stale_marks(stale_marks);
        if rows.is_empty() {
            return Ok(false);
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
        Ok(true)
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
