//! Decide, make durable, and only then show.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use cubilete_table::message;
use tokio::sync::MutexGuard;
use tokio::time::timeout;

use super::{Hall, Room, Snapshot};
use crate::clock;
use crate::problem::{Cause, Result};
use crate::secrets::TableId;
use crate::state::{Commit, Draft, Stored, TableState};
use crate::store::{Append, Appended, Summary};

/// How often a change is decided afresh after another server's append came first.
const MOST_TRIES: usize = 20;

impl Hall {
    /// Makes a table, unless an earlier try of the same request did.
    pub async fn create(self: &Arc<Hall>, id: TableId, founding: Stored) -> Result<Arc<Room>> {
        if self.stored_tables.load(Relaxed) >= self.config.limits.max_tables {
            return Err(Cause::ServerFull.into());
        }
        let hall = self.clone();
        self.to_the_end(async move {
            let mut draft = Draft::create(
                id,
                founding,
                hall.new_code().await?,
                clock::now(),
                hall.config.limits,
            )?;
            draft.settle()?;
            let Some((state, _)) = hall.append(None, draft).await? else {
                return hall.open_current(id).await;
            };
            hall.stored_tables.fetch_add(1, Relaxed);
            hall.metrics.tables_created.inc();
            tracing::debug!(table = %id, "created");
            let _ = hall.slot(id).room.set(Some(hall.furnish(state)));
            let room = hall.open(id).await?;
            hall.plan_duty(&room);
            Ok(room)
        })
        .await
    }

    /// Changes a table. `decide` sees everything committed so far, and runs again if another server gets in first.
    pub async fn change<T: Send + 'static>(
        self: &Arc<Hall>,
        room: Arc<Room>,
        decide: impl Fn(&mut Draft) -> Result<T> + Send + Sync + 'static,
    ) -> Result<(T, Arc<Snapshot>)> {
        let hall = self.clone();
        self.to_the_end(async move {
            let _writing = hall.lock(&room).await?;
            for tries in 0..MOST_TRIES {
                if hall.may_be_behind(&room) {
                    let was_behind = hall.catch_up(&room).await?;
                    // It lost, but to nobody.
                    if tries > 0 && !was_behind {
                        hall.forget(room.id, Cause::NoTable);
                        return Err(Cause::NoTable.into());
                    }
                }
                if let Some(outcome) = hall.try_change(&room, &decide).await? {
                    return Ok((outcome, room.snapshot()));
                }
                hall.metrics.races_lost.inc();
            }
            Err(Cause::Busy.into())
        })
        .await
    }

    async fn try_change<T>(
        self: &Arc<Hall>,
        room: &Arc<Room>,
        decide: &impl Fn(&mut Draft) -> Result<T>,
    ) -> Result<Option<T>> {
        let snapshot = room.snapshot();
        let before = &snapshot.state;
        let mut draft = Draft::new(TableState::clone(before), clock::now(), self.config.limits);
        draft.present.clone_from(&snapshot.presence.present);
        let outcome = decide(&mut draft)?;
        if !draft.settle()? {
            return Ok(Some(outcome));
        }

        let appended = self.append(Some(before.summary()), draft).await;
        let Ok(Some((state, commit))) = appended else {
            room.doubt();
            return appended.map(|_| None);
        };
        self.publish(room, state, [commit]);
        self.plan_duty(room);
        Ok(Some(outcome))
    }

    /// Stores a settled draft, unless another append has taken its place in the log.
    async fn append(
        &self,
        before: Option<Summary>,
        mut draft: Draft,
    ) -> Result<Option<(TableState, Commit)>> {
        let mut summary = draft.state.summary();
        let mut _counting = None;
        if summary.bots_alone && !before.as_ref().is_some_and(|before| before.bots_alone) {
            _counting = Some(Box::pin(self.admit_bot_table(&mut draft)).await?);
            summary = draft.state.summary();
        }
        let summary = (Some(&summary) != before.as_ref()).then_some(summary);
        let (state, commit) = draft.into_parts();
        self.metrics.appends_waiting.inc();
        let appended =
            self.store.append(Append { table: state.id, row: commit.row(), summary }).await;
        self.metrics.appends_waiting.dec();
        Ok((self.stored(appended)? == Appended::Won).then_some((state, commit)))
    }

    /// Where there is no room for another game of bots alone, holds the game or refuses the change.
    async fn admit_bot_table(&self, draft: &mut Draft) -> Result<MutexGuard<'_, ()>> {
        let counting = timeout(self.store_timeout(), self.bot_table_count.lock())
            .await
            .map_err(|_| Cause::Busy)?;
        if self.stored(self.store.count_bots_alone().await)? >= self.config.limits.max_bot_tables {
            if !draft.is_unavoidable {
                return Err(Cause::ServerFull.saying(message!("server-too-many-bot-tables")));
            }
            draft.hold()?;
        }
        Ok(counting)
    }

    /// Runs work that must not stop halfway, even if its client hangs up or stops waiting.
    async fn to_the_end<T: Send + 'static>(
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

    pub(super) async fn lock<'a>(&self, room: &'a Room) -> Result<MutexGuard<'a, ()>> {
        timeout(self.store_timeout(), room.writing.lock())
            .await
            .map_err(|_| Cause::StoreDown.into())
    }

    /// Follows the rows that this copy lacks, and tells whether there were any. The room must be locked.
    pub(super) async fn catch_up(&self, room: &Room) -> Result<bool> {
        let (known, doubts) = (room.snapshot().state.clone(), room.doubts());
        let rows = Box::pin(self.store.rows_after(room.id, known.seq)).await;
        // A socket may be waiting for these rows: if they cannot be read now, someone must try again.
        let rows = self.stored(rows).inspect_err(|_| room.doubt())?;
        room.settle(doubts);
        if rows.is_empty() {
            return Ok(false);
        }
        let mut state = TableState::clone(&known);
        let follow =
            |row| Commit::read(row).and_then(|commit| state.follow(&commit).map(|()| commit));
        let commits: Vec<Commit> =
            rows.iter().map(follow).collect::<std::result::Result<_, _>>().map_err(|damage| {
                self.forget(room.id, Cause::Unreadable);
                self.damaged(room.id, &damage)
            })?;
        self.publish(room, state, commits);
        Ok(true)
    }

    fn publish(&self, room: &Room, state: TableState, commits: impl IntoIterator<Item = Commit>) {
        room.remember(commits.into_iter().flat_map(Commit::into_public));
        room.show(|_| Some(self.snapshot(Arc::new(state))));
    }
}
