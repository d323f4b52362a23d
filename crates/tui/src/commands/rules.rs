//! `cubilete rules`

use std::io::{self, Write};

use crate::failure::Outcome;
use crate::flags::RuleFlags;
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleFlags,

    /// Write a commented rule file, to edit and give to --rules
    #[arg(long)]
    toml: bool,
}

impl Args {
    pub fn run(self, settings: &Settings) -> Outcome {
        let rules = self.rules.rules(settings.library())?;
        Ok(write!(io::stdout(), "{}", rules.to_toml(settings.lang()))?)
    }
}
