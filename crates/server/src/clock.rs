//! The time, and how long the server has been able to take actions.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{SystemTime, UNIX_EPOCH};

use cubilete_service::time::{Millis, SECOND};

/// A longer silence between beats means that the process or its store stood still.
const LONGEST_GAP: Millis = 4 * SECOND;

pub(crate) fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
}

/// Since when players have been able to act without a break. No turn clock counts from before that.
pub(crate) struct Uptime {
    since: AtomicU64,
    last_beat: AtomicU64,
    failed: AtomicBool,
}

impl Uptime {
    pub fn new(now: Millis) -> Uptime {
        Uptime { since: now.into(), last_beat: now.into(), failed: false.into() }
    }

    pub fn since(&self) -> Millis {
        self.since.load(SeqCst)
    }

    /// Whether a break may have begun that `since` does not show yet.
    pub fn is_broken(&self, now: Millis) -> bool {
        self.failed.load(SeqCst) || now.abs_diff(self.last_beat.load(SeqCst)) > LONGEST_GAP
    }

    /// Whether the store has failed, and not yet been seen to work again.
    pub fn has_failed(&self) -> bool {
        self.failed.load(SeqCst)
    }

    /// Notes another server's break, and tells whether it is the latest.
    pub fn count_from(&self, since: Millis) -> bool {
        self.since.fetch_max(since, SeqCst) < since
    }

    /// Notes that the store failed.
    pub fn fail(&self) {
        self.failed.store(true, SeqCst);
    }

    /// Notes that the store answers, and tells whether that ends a break.
    pub fn beat(&self, now: Millis) -> bool {
        let was_broken = self.is_broken(now);
        if was_broken {
            self.since.store(now, SeqCst);
            self.failed.store(false, SeqCst);
        }
        self.last_beat.store(now, SeqCst);
        was_broken
    }
}

#[cfg(test)]
mod tests {
    use cubilete_service::time::HOUR;

    use super::*;

    #[test]
    fn a_failure_or_a_silence_restarts_the_count() {
        let uptime = Uptime::new(0);
        assert!(!uptime.beat(SECOND));
        assert_eq!(uptime.since(), 0);

        uptime.fail();
        assert!(uptime.is_broken(SECOND));
        assert!(uptime.beat(2 * SECOND));
        assert_eq!(uptime.since(), 2 * SECOND);

        assert!(uptime.is_broken(HOUR));
        assert!(uptime.beat(HOUR));
        assert_eq!((uptime.since(), uptime.is_broken(HOUR)), (HOUR, false));
    }
}
