//! The full-screen program.

use crate::failure::Outcome;
use crate::launch::Launch;
use crate::settings::Settings;

/// Runs until the user leaves.
pub fn run(launch: Launch, settings: Settings) -> Outcome {
    crate::plain::run(launch, settings)
}
