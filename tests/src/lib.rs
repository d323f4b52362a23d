//! What the end-to-end tests share: the binaries, and a home folder that is not the user's.

pub mod api;
mod binary;
pub mod club;
pub mod postgres;
pub mod server;
pub mod terminal;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

pub use binary::binary;
use tempfile::TempDir;

/// An empty home folder, deleted on drop.
pub struct Home(TempDir);

/// What a run of a program left behind.
#[derive(Debug)]
pub struct Run {
    /// The exit status; none if a signal ended it.
    pub status: Option<i32>,
    /// Standard output.
    pub out: String,
    /// Standard error.
    pub err: String,
}

impl Default for Home {
    fn default() -> Home {
        Home(TempDir::new().expect("a temporary folder can be made"))
    }
}

impl Home {
    /// The folder.
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The variables that keep a program inside this folder and in English.
    pub fn env(&self) -> Vec<(&'static str, String)> {
        let folder = self.path().display().to_string();
        let folders = ["HOME", "CUBILETE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "TMPDIR"];
        let locale = [("LANGUAGE", "en"), ("LC_ALL", "en_GB.UTF-8")];
        let folders = folders.map(|name| (name, folder.clone()));
        folders.into_iter().chain(locale.map(|(name, value)| (name, value.to_owned()))).collect()
    }

    /// A command for one of the binaries, to run in this folder.
    pub fn command(&self, name: &str) -> Command {
        let mut command = Command::new(binary(name));
        command.envs(self.env()).current_dir(self.path());
        command
    }

    /// Runs `cubilete` with this input, to its end.
    pub fn run(&self, args: &[&str], input: &str) -> Run {
        let mut command = self.command("cubilete");
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().expect("cubilete starts");
        let mut stdin = child.stdin.take().expect("the input is a pipe");
        let output = std::thread::scope(|scope| {
            // The program may end before it has read everything.
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().expect("cubilete ends")
        });
        output.into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self.out
    }

    /// The errors of a run that must have ended with this status.
    #[track_caller]
    pub fn fails(self, status: i32) -> String {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.err);
        self.err
    }
}
