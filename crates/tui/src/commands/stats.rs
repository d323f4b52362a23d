//! `cubilete stats`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use clap::ValueHint;
use cubilete_table::{FileError, FileProblem, printable};

use crate::coach::{ReviewCount, sum_up};
use crate::failure::{Failure, Outcome, warn};
use crate::settings::Settings;

/// How often someone who is waiting is told how far the reviews have come.
const TELL_EVERY: Duration = Duration::from_secs(5);

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A folder of saved games [default: your games folder]
    #[arg(value_hint = ValueHint::DirPath)]
    folder: Option<PathBuf>,

    /// Whose games to count, by name or colour [default: yours]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    /// Print the results, the error rates and the dice as one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, settings: &Settings) -> Outcome {
        if let Some(folder) = &self.folder {
            let unreadable = |error| FileError::new(folder, FileProblem::from(error).message());
            std::fs::read_dir(folder).map_err(unreadable)?;
        }
        let folder = self.folder.unwrap_or_else(|| settings.library().games_folder());
        let (count, lang) = (ReviewCount::default(), settings.lang());
        let (progress, unreadable) = thread::scope(|scope| {
            let work = scope.spawn(|| sum_up(&folder, self.player.as_deref(), settings, &count));
            let mut told = Instant::now();
            while io::stderr().is_terminal() && !work.is_finished() {
                thread::sleep(Duration::from_millis(10));
                if let Some(so_far) = count.message().filter(|_| told.elapsed() > TELL_EVERY) {
                    warn(lang, &so_far);
                    told = Instant::now();
                }
            }
            work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        unreadable.iter().for_each(|why| warn(lang, why));
        let lines = if self.json {
            vec![serde_json::to_string(&progress).map_err(Failure::other)?]
        } else {
            progress.sentences()
        };
        Ok(lines.iter().try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))?)
    }
}
