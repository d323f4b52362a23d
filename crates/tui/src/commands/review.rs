//! `cubilete review`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueHint;

use crate::failure::{Failure, Outcome};
use crate::flags::WeightsFlag;
use crate::launch::Launch;
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The saved game
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,

    /// Print the graph, the players and the mistakes as one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    weights: WeightsFlag,
}

impl Args {
    pub fn run(self, settings: Settings) -> Outcome {
        let mut table = super::read_table(&self.file, settings.lang())?;
        super::use_weights(&mut table, &self.weights)?;
        if self.json {
            let report = table.review().report(&table, settings.lang());
            let json = serde_json::to_string(&report).map_err(Failure::other)?;
            return Ok(writeln!(io::stdout(), "{json}")?);
        }
        Launch::Review(table).open(settings)
    }
}
