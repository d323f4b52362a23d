//! Slow work, done on a thread so that the screen stays alive.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

use cubilete_table::{Message, message};

/// How often a screen looks whether its job is done.
pub const PATIENCE: Duration = Duration::from_millis(25);

/// Work under way. If it is dropped, the result is thrown away.
pub struct Job<T>(Receiver<Result<T, Message>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> Result<T, Message> + Send + 'static) -> Job<T> {
        let (done, result) = mpsc::channel();
        thread::spawn(move || _ = done.send(work()));
        Job(result)
    }

    /// Takes the job from its slot once it has ended, and gives its result.
    pub fn finish(slot: &mut Option<Job<T>>) -> Option<Result<T, Message>> {
        let result = match slot.as_ref()?.0.try_recv() {
            Ok(result) => result,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Err(message!("screen-job-failed")),
        };
        *slot = None;
        Some(result)
    }
}
