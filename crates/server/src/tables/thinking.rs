//! Work for the processor, kept off the async threads and shared fairly between clients.
//!
//! Each client has a lane for its bots' turns, one for its hints and one for its reviews. Only the
//! job at the head of a lane queues for a thread, so however much one client asks, another waits
//! for one job of each of its lanes at most.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use cubilete_service::{Cause, Problem, Result, Work};
use cubilete_table::{Action, Due, Level, Review, Table, message};
use dashmap::DashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::{CachedTable, ServerState};
use crate::Config;
use crate::guard::{Client, Rate};

/// How long a hint or a review waits for the same client's earlier ones.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lane {
    Turns,
    Hints,
    Reviews,
}

pub(super) struct Thinking {
    /// For turns and hints: first come, first served.
    threads: Arc<Semaphore>,
    /// Reviews run on threads beside those, so that no live turn waits for one.
    reviewers: Arc<Semaphore>,
    lanes: DashMap<(Client, Lane), Arc<Semaphore>>,
}

async fn acquire(semaphore: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit> {
    semaphore.clone().acquire_owned().await.map_err(|_| Cause::Busy.into())
}

/// The permits go with the work, which goes on even if nobody waits for it any more.
async fn run<T: Send + 'static>(
    permits: impl Send + 'static,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let worked = spawn_blocking(move || {
        let _permits = permits;
        work()
    });
    worked.await.map_err(|_| Cause::Busy.into())
}

impl Thinking {
    pub fn new(config: &Config) -> Thinking {
        let half_the_cores =
            || std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Thinking {
            threads: Arc::new(Semaphore::new(
                config
                    .bot_threads
                    .map_or_else(half_the_cores, NonZeroUsize::get)
                    .min(Semaphore::MAX_PERMITS),
            )),
            reviewers: Arc::new(Semaphore::new(config.limits.max_reviews.into())),
            lanes: DashMap::new(),
        }
    }

    pub fn forget_idle_clients(&self) {
        self.lanes.retain(|_, lane| Arc::strong_count(lane) > 1);
    }

    /// Waits to be at the head of a lane.
    async fn enter(&self, client: Client, lane: Lane) -> Result<OwnedSemaphorePermit> {
        let new = || Arc::new(Semaphore::new(1));
        let head = self.lanes.entry((client, lane)).or_insert_with(new).clone();
        match lane {
            Lane::Turns => acquire(&head).await,
            _ => timeout(LONGEST_WAIT, acquire(&head)).await.map_err(|_| Cause::Busy)?,
        }
    }

    pub async fn bot_action(
        &self,
        client: Client,
        table: &Table,
        level: Level,
    ) -> Result<Option<Action>> {
        match (table.due(), &table.moves()[..]) {
            (Due::Roll { .. }, _) => Ok(Some(Action::Roll)),
            (_, [only]) => Ok(Some(Action::Move(only.clone()))),
            _ => {
                let table = table.clone();
                self.search(client, Lane::Turns, move || table.bot_action(level)).await
            }
        }
    }

    async fn search<T: Send + 'static>(
        &self,
        client: Client,
        lane: Lane,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let head = self.enter(client, lane).await?;
        let thread = acquire(&self.threads).await?;
        drop(head);
        run(thread, work).await
    }

    /// Runs long work, of which a client has one piece under way at a time. Gives none if as many
    /// other clients' pieces are running as may.
    async fn review<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let head = self.enter(client, Lane::Reviews).await?;
        let Ok(reviewer) = self.reviewers.clone().try_acquire_owned() else { return Ok(None) };
        // Behind every turn that is waiting now.
        drop(acquire(&self.threads).await?);
        run((head, reviewer), work).await.map(Some)
    }
}

impl ServerState {
    /// Works out a hint, a warning or an answer. A search waits for its turn.
    pub async fn advise<T: Send + 'static>(&self, client: Client, work: Work<T>) -> Result<T> {
        match work {
            Work::Done(reply) => Ok(reply),
            Work::Search(search) => {
                self.guard.spend(Rate::Hints, client)?;
                self.thinking.search(client, Lane::Hints, search).await
            }
        }
    }

    /// Does work as long as a review, within the limits on reviews.
    pub async fn study<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.guard.spend(Rate::Reviews, client)?;
        let done = self.thinking.review(client, work).await?;
        done.ok_or_else(|| self.guard.refuse("max-reviews", client, Cause::Busy))
    }

    /// The review of the finished game with this number. It is worked out once, however many ask,
    /// and kept with the table.
    pub async fn review(
        self: &Arc<ServerState>,
        client: Client,
        cached: &CachedTable,
        number: u32,
        table: &Table,
    ) -> Result<Arc<Review>> {
        let most = self.config.limits.max_review_actions;
        if table.actions() > most {
            return Err(Problem::invalid(message!("server-too-long-to-review", most = most)));
        }
        let cell = cached.reviews.lock().entry(number).or_default().clone();
        if let Some(review) = cell.get() {
            return Ok(review.clone());
        }
        let (server, table) = (self.clone(), table.clone());
        let work = async move {
            let review = server.study(client, move || table.review()).await?;
            server.metrics.reviews.inc();
            Ok(Arc::new(review))
        };
        // A task of its own, so that the review is kept even if its first asker hangs up.
        let reviewed = tokio::spawn(async move { cell.get_or_try_init(|| work).await.cloned() });
        reviewed.await.map_err(|_| Cause::Busy)?
    }
}

#[cfg(test)]
mod tests;
