//! `cubilete review`

use std::path::PathBuf;

use clap::ValueHint;

use crate::failure::Outcome;
use crate::flags::WeightsFlag;
use crate::launch::Launch;
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The saved game
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,

    #[command(flatten)]
    weights: WeightsFlag,
}

impl Args {
    pub fn run(self, settings: Settings) -> Outcome {
        let mut table = super::read_table(&self.file, settings.lang())?;
        super::use_weights(&mut table, &self.weights)?;
        Launch::Review(table).open(settings)
    }
}
