//! `cubilete resume`

use std::path::PathBuf;

use clap::ValueHint;
use cubilete_table::message;

use crate::failure::Outcome;
use crate::flags::WeightsFlag;
use crate::launch::Launch;
use crate::session::{LocalSession, Programs, ResumeError};
use crate::settings::Settings;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The saved game [default: the unfinished game that was last played]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Run the commands of the file's exec: seats
    #[arg(long)]
    allow_exec: bool,

    #[command(flatten)]
    weights: WeightsFlag,
}

impl Args {
    pub fn run(self, mut settings: Settings) -> Outcome {
        settings.run.weights = self.weights.load()?;
        let path = match self.file {
            Some(path) => path,
            None => latest(&mut settings)?,
        };
        let programs = if self.allow_exec { Programs::Run } else { Programs::Refuse };
        let session =
            LocalSession::resume(&path, programs, &settings).map_err(|error| match error {
                ResumeError::NamesPrograms(named) => {
                    message!("files-needs-allow-exec", named = named)
                }
                ResumeError::Failed(error) => error,
            })?;
        Launch::Play(Box::new(session)).open(settings)
    }
}

/// A later file that cannot be read may be the game that was meant, so it is not passed over in
/// silence.
fn latest(settings: &mut Settings) -> Outcome<PathBuf> {
    for game in settings.library().unfinished_games() {
        if game.is_unfinished() {
            return Ok(game.path);
        }
        settings.run.notices.extend(game.table.err());
    }
    let folder = settings.library().games_folder().display().to_string();
    let none = message!("files-nothing-to-resume", folder = folder);
    Err(settings.run.notices.pop().unwrap_or(none).into())
}
