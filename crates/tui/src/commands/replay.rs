//! `cubilete replay`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;
use serde_json::json;

use crate::failure::Outcome;
use crate::launch::Launch;
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The saved game
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,

    /// Print the last state, as the engine does
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, settings: Settings) -> Outcome {
        let table = super::read_table(&self.file, settings.lang())?;
        if self.json {
            return Ok(writeln!(io::stdout(), "{}", json!(table.state()))?);
        }
        Launch::Replay(table).open(settings)
    }
}
