//! Whether the store works. While it does not, requests get 503 and turn clocks stand still.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use cubilete_service::time::{Millis, SECOND};
use cubilete_service::{Cause, Result};
use tokio::time::sleep;

use super::ServerState;
use crate::clock;
use crate::store::{Failure, Probe};

const BEAT_EVERY: Duration = Duration::from_millis(500);
/// However often the server is asked whether it is ready, it writes no more often than this.
const PROBE_EVERY: Millis = SECOND;

impl ServerState {
    /// Turns a failure of the store into a 503, and stops the clocks until it works again.
    pub(crate) fn stored<T>(&self, outcome: std::result::Result<T, Failure>) -> Result<T> {
        outcome.map_err(|failure| {
            if !self.uptime.has_failed() {
                tracing::error!(%failure, "the store fails");
            }
            self.uptime.fail();
            self.metrics.store_failures.inc();
            Cause::StoreDown.into()
        })
    }

    /// Whether the store can be read and written.
    pub async fn check_ready(&self) -> Result<()> {
        if self.uptime.has_failed() {
            return Err(Cause::StoreDown.into());
        }
        let now = clock::now();
        let is_due = |last: Millis| (now.abs_diff(last) >= PROBE_EVERY).then_some(now);
        if self.probed_at.fetch_update(Relaxed, Relaxed, is_due).is_ok() {
            self.stored(self.store.probe(Probe::Small).await)?;
        }
        self.stored(self.store.ping().await)
    }

    /// A store that has failed counts as working again only once it takes a write.
    pub(super) async fn watch_store(self: Arc<ServerState>) {
        loop {
            sleep(BEAT_EVERY).await;
            if self.stored(self.store.ping().await).is_err()
                || self.uptime.has_failed()
                    && self.stored(self.store.probe(Probe::Large).await).is_err()
            {
                continue;
            }
            if self.uptime.beat(clock::now()) {
                tracing::info!("running again after a break; every turn clock starts afresh");
                self.refresh_all();
            }
        }
    }
}
