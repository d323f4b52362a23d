//! The program line by line, for screen readers and pipes.

use std::io::{self, Write};

use crate::failure::Outcome;
use crate::launch::Launch;
use crate::settings::Settings;

/// Runs until the user leaves or the input ends.
pub fn run(launch: Launch, settings: Settings) -> Outcome {
    if let Launch::Replay(table) | Launch::Review(table) = launch {
        writeln!(io::stdout(), "{}", table.view(settings.lang()).status)?;
    }
    Ok(())
}
