//! Telling the operator whom a limit has refused, without letting a flood fill the log.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Client;
use crate::metrics::Metrics;

const LOG_EVERY: Duration = Duration::from_secs(60);

pub(super) struct Refusals {
    metrics: Arc<Metrics>,
    /// When each limit was last logged.
    logged: Mutex<HashMap<&'static str, Instant>>,
}

impl Refusals {
    pub fn new(metrics: Arc<Metrics>) -> Refusals {
        Refusals { metrics, logged: Mutex::default() }
    }

    /// `limit` is the name of the flag that sets it.
    pub fn note(&self, limit: &'static str, client: Client) {
        let in_all = self.metrics.refused(limit);
        let mut logged = self.logged.lock();
        if logged.get(limit).is_none_or(|last| last.elapsed() >= LOG_EVERY) {
            logged.insert(limit, Instant::now());
            tracing::warn!(client = %client.0, in_all, "refused by the limit --{limit}");
        }
    }
}
