//! The commands, a file each: its flags, and a `run`.
//!
//! They write with `writeln!(io::stdout(), …)?`, since `println!` panics on a closed pipe.

pub mod analyse;
pub mod arena;
pub mod engine;
pub mod join;
mod lab;
pub mod play;
pub mod puzzle;
pub mod replay;
pub mod resume;
pub mod review;
pub mod rules;
pub mod shell;
pub mod simulate;
pub mod standings;
pub mod stats;
pub mod train;
pub mod verify;

use std::path::Path;

use cubilete_table::{FileError, Lang, SavedGame, Table};

use crate::failure::{Outcome, warn};
use crate::flags::{WeightsFlag, weights_error};
use crate::library::read_game;

/// Reads a saved game to look at.
fn read_table(path: &Path, lang: Lang) -> Outcome<Table> {
    let (game, table) = read_game(path)?;
    warn_if_torn(path, &game, lang);
    Ok(table)
}

fn warn_if_torn(path: &Path, game: &SavedGame, lang: Lang) {
    if let Some(notice) = game.notice() {
        warn(lang, &FileError::new(path, notice).message());
    }
}

/// Gives a table the weights that were asked for, which must be for its game.
fn use_weights(table: &mut Table, flag: &WeightsFlag) -> Outcome<Option<cubilete_table::Weights>> {
    let weights = flag.load()?;
    weights
        .clone()
        .map_or(Ok(()), |weights| table.use_weights(weights))
        .map_err(|error| weights_error(&error))?;
    Ok(weights)
}
