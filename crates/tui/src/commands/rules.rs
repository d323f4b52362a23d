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
        let (lang, mut out) = (settings.lang(), io::stdout().lock());
        if self.toml {
            return Ok(write!(out, "{}", rules.to_toml(lang))?);
        }
        writeln!(out, "{}", lang.say(&rules.heading()))?;
        for section in rules.sheet(lang) {
            writeln!(out, "\n{}\n{}", section.title, section.sentences.join("\n"))?;
        }
        Ok(())
    }
}
