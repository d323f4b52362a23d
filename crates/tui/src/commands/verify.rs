//! `cubilete verify`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;
use cubilete_table::{FileError, SavedGame};

use crate::failure::Outcome;
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The saved game, or the record from a server
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
}

impl Args {
    pub fn run(self, settings: &Settings) -> Outcome {
        let (game, lang) = (SavedGame::read(&self.file)?, settings.lang());
        super::warn_if_torn(&self.file, &game, lang);
        let verified =
            game.verify().map_err(|found| FileError::new(&self.file, found.message()))?;
        Ok(writeln!(io::stdout(), "{}", lang.say(&verified.message()))?)
    }
}
