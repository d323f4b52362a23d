//! The tables that are in memory, and the one way in which they change.
//!
//! Memory is only a cache of the logs: any table can be dropped from it, and read again.

mod absence;
mod cached;
mod change;
mod cluster;
mod duties;
mod finding;
mod health;
mod log;
mod presence;
mod room;
mod thinking;
mod upkeep;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use cubilete_service::{Cause, Damage, Problem, Result, TableId, TableState, TokenMaker};
use dashmap::DashMap;
use tokio::sync::{Mutex, OnceCell, watch};
use tokio::task::JoinSet;

pub(crate) use absence::OpenSocket;
pub(crate) use cached::{CachedTable, Published, Snapshot, encode};
pub(crate) use log::read_log;
pub(crate) use presence::Identity;

use crate::Config;
use crate::clock::{self, Uptime};
use crate::clubs::Clubs;
use crate::guard::Guard;
use crate::links::Origin;
use crate::metrics::Metrics;
use crate::store::Store;
use presence::PresenceTracker;
use thinking::Thinking;

/// Everything that a server's requests share.
pub(crate) struct ServerState {
    pub config: Config,
    pub origin: Origin,
    pub metrics: Arc<Metrics>,
    pub guard: Guard,
    pub tokens: TokenMaker,
    pub store: Store,
    pub clubs: Clubs,
    slots: DashMap<TableId, Arc<Slot>>,
    presence: PresenceTracker,
    thinking: Thinking,
    uptime: Uptime,
    /// When the store last took a probe for a health check.
    probed_at: AtomicU64,
    /// Held from counting the games of bots alone until one more is stored.
    bot_table_count: Mutex<()>,
    stopping: watch::Sender<bool>,
}

/// A table's place in memory. However many ask at once, its log is read once.
#[derive(Default)]
struct Slot {
    /// None if the log cannot be read. That is remembered, so that asking again costs nothing.
    cached: OnceCell<Option<Arc<CachedTable>>>,
    used: AtomicU64,
}

impl ServerState {
    pub async fn new(
        config: Config,
        origin: Origin,
        store: Store,
        metrics: Arc<Metrics>,
    ) -> anyhow::Result<Arc<ServerState>> {
        metrics.tables_stored.set(store.count_tables().await? as i64);
        metrics.tables_limit.set(config.limits.max_tables.try_into().unwrap_or(i64::MAX));
        Ok(Arc::new(ServerState {
            origin,
            guard: Guard::new(&config, metrics.clone()),
            metrics,
            tokens: TokenMaker::new(&store.token_secret().await?),
            clubs: Clubs::default(),
            slots: DashMap::new(),
            presence: PresenceTracker::new(store.is_shared()),
            thinking: Thinking::new(&config),
            uptime: Uptime::new(clock::now()),
            probed_at: AtomicU64::new(0),
            bot_table_count: Mutex::default(),
            stopping: watch::Sender::new(false),
            store,
            config,
        }))
    }

    /// Starts what runs by itself. Dropping the tasks stops it.
    pub fn start_background_tasks(self: &Arc<ServerState>) -> JoinSet<()> {
        let mut tasks = JoinSet::new();
        tasks.spawn(self.clone().watch_store());
        tasks.spawn(self.clone().sweep_duties());
        tasks.spawn(self.clone().watch_absences());
        tasks.spawn(self.clone().tidy_memory());
        tasks.spawn(self.clone().tidy_store());
        if let Some(notices) = self.store.notices() {
            tasks.spawn(self.clone().receive_notices(notices.clone()));
            tasks.spawn(self.clone().send_notices(notices));
        }
        tasks
    }

    /// Asks every connection to end, and sets no more bots going.
    pub fn stop(&self) {
        self.stopping.send_replace(true);
    }

    /// Ends when the server begins to stop.
    pub async fn stopping(&self) {
        let _ = self.stopping.subscribe().wait_for(|&is_stopping| is_stopping).await;
    }

    pub async fn close(&self) {
        self.announce_departure().await;
        self.store.close().await;
    }

    /// The table, as far as this server knows it. That is enough to [`change`](Self::change) it.
    pub async fn open(self: &Arc<ServerState>, id: TableId) -> Result<Arc<CachedTable>> {
        let slot = self.slot(id);
        let cached = match slot.cached.get() {
            Some(cached) => Ok(cached),
            // Boxed, so that the futures of requests stay small.
            None => Box::pin(slot.cached.get_or_try_init(|| self.load(id))).await,
        };
        match cached {
            Ok(Some(cached)) => {
                slot.used.store(clock::now(), Relaxed);
                Ok(cached.clone())
            }
            Ok(None) => Err(Cause::Unreadable.into()),
            Err(problem) => {
                // One count is the map's, and one is ours.
                self.slots.remove_if(&id, |_, slot| {
                    Arc::strong_count(slot) == 2 && !slot.cached.initialized()
                });
                Err(problem)
            }
        }
    }

    /// The table, with everything that was acknowledged before now, by any server.
    pub async fn open_current(self: &Arc<ServerState>, id: TableId) -> Result<Arc<CachedTable>> {
        let cached = self.open(id).await?;
        if !self.may_be_behind(&cached) {
            return Ok(cached);
        }
        let writing = self.lock(&cached).await?;
        let caught_up = self.catch_up(&cached).await;
        drop(writing);
        match caught_up {
            Err(problem) if problem.cause == Cause::WentBack => self.open(id).await,
            caught_up => caught_up.map(|()| cached),
        }
    }

    fn may_be_behind(&self, cached: &CachedTable) -> bool {
        self.store.is_shared() || cached.may_be_stale()
    }

    fn slot(&self, id: TableId) -> Arc<Slot> {
        if let Some(slot) = self.slots.get(&id) {
            return slot.clone();
        }
        self.slots
            .entry(id)
            .or_insert_with(|| Arc::new(Slot { used: clock::now().into(), ..Slot::default() }))
            .clone()
    }

    fn loaded(&self, id: TableId) -> Option<Arc<CachedTable>> {
        self.slots.get(&id)?.cached.get()?.clone()
    }

    fn all_loaded(&self) -> Vec<Arc<CachedTable>> {
        self.slots.iter().filter_map(|slot| slot.cached.get()?.clone()).collect()
    }

    async fn load(self: &Arc<ServerState>, id: TableId) -> Result<Option<Arc<CachedTable>>> {
        let rows = self.stored(self.store.rows_after(id, 0).await)?;
        match read_log(move || TableState::read(id, &rows)).await {
            Ok(state) => Ok(Some(self.cache(state.ok_or(Cause::NoTable)?))),
            Err(damage) => {
                self.damaged(id, &damage);
                Ok(None)
            }
        }
    }

    fn cache(&self, state: TableState) -> Arc<CachedTable> {
        Arc::new(CachedTable::new(self.snapshot(Arc::new(state))))
    }

    fn snapshot(&self, state: Arc<TableState>) -> Snapshot {
        let (presence, deadline) = (self.presence_at(&state), state.deadline(self.uptime.since()));
        Snapshot::new(state, presence, deadline)
    }

    /// Shows the presence and the clock as they are now, which no event tells.
    fn refresh(&self, cached: &CachedTable) {
        cached
            .show(|old| Some(self.snapshot(old.state.clone())).filter(|new| !new.looks_like(old)));
    }

    fn refresh_all(&self) {
        self.all_loaded().iter().for_each(|cached| self.refresh(cached));
    }

    fn forget(&self, id: TableId, cause: Cause) {
        if let Some(cached) = self.loaded(id) {
            cached.close(cause);
        }
        self.slots.remove(&id);
    }

    fn damaged(&self, table: TableId, damage: &Damage) -> Problem {
        tracing::error!(%table, %damage, "a table's log cannot be read");
        self.metrics.tables_unreadable.inc();
        Cause::Unreadable.into()
    }

    pub fn store_timeout(&self) -> Duration {
        self.config.limits.store_timeout()
    }

    pub fn client_timeout(&self) -> Duration {
        Duration::from_secs(self.config.limits.client_timeout.into())
    }
}
