//! The command line and the plain mode, through the real binary.

mod clubs;
mod coach;
mod commands;
mod files;
mod join;
mod kept;
mod limits;
mod plain;
mod saving;
mod setup;
mod spelling;
mod talk;
mod unsteady;

/// Input that finishes any game: an empty line rolls, and 1 picks the first move.
fn script() -> String {
    "\n1\n".repeat(20_000)
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}
