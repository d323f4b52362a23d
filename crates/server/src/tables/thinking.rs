//! Work for the processor, kept off the async threads and within bounds: bots first, then hints,
//! then reviews.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use cubilete_service::{Cause, Result, Work};
use cubilete_table::{Action, Due, Level, Review, Table, message};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::{CachedTable, ServerState};
use crate::Config;
use crate::guard::{Client, Rate};

/// How long a hint waits for its turn, and a review for the one before it.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub(super) struct Thinking {
    /// First come, first served.
    threads: Arc<Semaphore>,
    /// Only one hint at a time queues for a thread, so hints hold up a live turn by one at most.
    advice: Semaphore,
    review_places: Semaphore,
    /// Reviews run one at a time, on a thread beside the bots', so that no live turn waits for one.
    reviewer: Arc<Semaphore>,
}

async fn acquire(semaphore: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit> {
    semaphore.clone().acquire_owned().await.map_err(|_| Cause::Busy.into())
}

/// The permit goes with the work, which goes on even if nobody waits for it any more.
async fn run<T: Send + 'static>(
    permit: OwnedSemaphorePermit,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let worked = spawn_blocking(move || {
        let _permit = permit;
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
            advice: Semaphore::new(1),
            review_places: Semaphore::new(config.limits.max_reviews.into()),
            reviewer: Arc::new(Semaphore::new(1)),
        }
    }

    pub async fn bot_action(&self, table: &Table, level: Level) -> Result<Option<Action>> {
        match (table.due(), &table.moves()[..]) {
            (Due::Roll { .. }, _) => Ok(Some(Action::Roll)),
            (_, [only]) => Ok(Some(Action::Move(only.clone()))),
            _ => {
                let table = table.clone();
                self.turn(move || table.bot_action(level)).await
            }
        }
    }

    async fn turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        run(acquire(&self.threads).await?, work).await
    }

    async fn advice<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let advice = timeout(LONGEST_WAIT, self.advice.acquire()).await.map_err(|_| Cause::Busy)?;
        let thread = acquire(&self.threads).await?;
        drop(advice);
        run(thread, work).await
    }

    async fn review<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let reviewer =
            timeout(LONGEST_WAIT, acquire(&self.reviewer)).await.map_err(|_| Cause::Busy)??;
        // Behind every turn that is waiting now.
        drop(acquire(&self.threads).await?);
        run(reviewer, work).await
    }
}

impl ServerState {
    /// Works out a hint, a warning or an answer. A search waits for its turn.
    pub async fn advise<T: Send + 'static>(&self, client: Client, work: Work<T>) -> Result<T> {
        match work {
            Work::Done(reply) => Ok(reply),
            Work::Search(search) => {
                self.guard.spend(Rate::Hints, client)?;
                self.thinking.advice(search).await
            }
        }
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
            return Err(Cause::Invalid.saying(message!("server-too-long-to-review", most = most)));
        }
        let cell = cached.reviews.lock().entry(number).or_default().clone();
        if let Some(review) = cell.get() {
            return Ok(review.clone());
        }
        let (server, table) = (self.clone(), table.clone());
        let work = async move {
            let _place = server.thinking.review_places.try_acquire().map_err(|_| Cause::Busy)?;
            server.guard.spend(Rate::Reviews, client)?;
            let review = server.thinking.review(move || table.review()).await?;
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
