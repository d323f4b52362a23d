//! How a command ends when it does not succeed.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use cubilete_table::{FileError, FileProblem, Lang, Message, message};

/// What a command returns.
pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped. `?` makes one of a [`Message`], a [`FileError`] or an [`io::Error`].
#[derive(Debug)]
pub enum Failure {
    /// The command line is wrong: status 2.
    Usage(Message),
    /// The work failed: status 1.
    Failed(Message),
    /// Whoever was reading the output has had enough, as `head` does: status 0.
    OutputClosed,
}

impl Failure {
    /// A failure whose words exist only in English.
    pub fn other(error: impl Display) -> Failure {
        Failure::Failed(verbatim(error))
    }

    /// Says what went wrong on standard error, and gives the exit status.
    pub fn report(self, lang: Lang) -> ExitCode {
        let (message, status) = match self {
            Failure::Usage(message) => (message, 2),
            Failure::Failed(message) => (message, 1),
            Failure::OutputClosed => return ExitCode::SUCCESS,
        };
        warn(lang, &message);
        ExitCode::from(status)
    }
}

/// Text that is already in words, as a message.
pub fn verbatim(text: impl Display) -> Message {
    message!("files-verbatim", text = text.to_string())
}

/// Says something on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(lang: Lang, message: &Message) {
    _ = writeln!(io::stderr(), "cubilete: {}", lang.say(message));
}

impl From<Message> for Failure {
    fn from(message: Message) -> Failure {
        Failure::Failed(message)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Failure {
        Failure::Failed(error.message())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::OutputClosed,
            _ => Failure::Failed(FileProblem::from(error).message()),
        }
    }
}
