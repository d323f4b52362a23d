//! `cubilete completions` and `cubilete man`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{CommandFactory, ValueHint};
use clap_complete::Shell;
use cubilete_table::FileError;

use crate::cli::Cli;
use crate::failure::Outcome;

#[derive(Debug, clap::Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

#[derive(Debug, clap::Args)]
pub struct Man {
    /// Write a page for each command into this folder, instead of the main page to the output
    #[arg(long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,
}

impl Completions {
    pub fn run(self) -> Outcome {
        // The generator panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "cubilete", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

impl Man {
    pub fn run(self) -> Outcome {
        let Some(folder) = self.out else {
            return Ok(clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?);
        };
        let written = std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder));
        Ok(written.map_err(|error| FileError::new(&folder, error))?)
    }
}
