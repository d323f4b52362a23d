//! `cubilete engine`

use std::io;

use cubilete_table::Engine;

use crate::failure::Outcome;
use crate::flags::WeightsFlag;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    weights: WeightsFlag,
}

impl Args {
    pub fn run(self) -> Outcome {
        let mut engine = self.weights.load()?.map(Engine::with_weights).unwrap_or_default();
        Ok(engine.serve(io::stdin().lock(), io::stdout().lock())?)
    }
}
