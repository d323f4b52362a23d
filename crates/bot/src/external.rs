use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use serde::Deserialize;

/// The longest reply that is read.
const LONGEST_LINE: u64 = 64 * 1024;
/// How much of a program's own text goes into a reason.
const QUOTED_CHARS: usize = 120;
/// How long a program whose output has closed gets to finish its last words.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// Somebody's program, playing: it reads a state as one line of JSON and answers with a move.
///
/// The answer is `{"move":"5:home-5"}`, or that string alone. The program is ended on drop;
/// on Unix so is all that it has started, also if this process is killed.
#[derive(Debug)]
pub struct External {
    program: Running,
    requests: Sender<String>,
    replies: Receiver<Vec<u8>>,
    last_words: Receiver<String>,
    patience: Duration,
    forfeit: Option<Forfeit>,
}

/// Why a program lost its game. What the program wrote is quoted, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Forfeit {
    /// It could not be started.
    #[error("it could not be started: {0}")]
    NotStarted(String),
    /// It did not answer within this time.
    #[error("it hung: no answer within {0:?}")]
    Hung(Duration),
    /// It ended or closed its output. This is the last line of its standard error, if any.
    #[error("it died{}", if .0.is_empty() { String::new() } else { format!(", saying {:?}", .0) })]
    Died(String),
    /// Its answer was not a move in JSON.
    #[error("its answer {0:?} is not like {{\"move\":\"…\"}}")]
    BadReply(String),
    /// Its move was not one of the legal ones.
    #[error("it played {0:?}, which is illegal here")]
    Illegal(String),
}

impl Forfeit {
    /// A name for the reason, which never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Forfeit::NotStarted(_) => "not-started",
            Forfeit::Hung(_) => "hung",
            Forfeit::Died(_) => "died",
            Forfeit::BadReply(_) => "bad-reply",
            Forfeit::Illegal(_) => "illegal",
        }
    }

    /// What the program or the system said, if anything.
    pub fn detail(&self) -> Option<&str> {
        match self {
            Forfeit::Hung(_) => None,
            Forfeit::NotStarted(text)
            | Forfeit::Died(text)
            | Forfeit::BadReply(text)
            | Forfeit::Illegal(text) => Some(text.as_str()).filter(|text| !text.is_empty()),
        }
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Reply {
    Text(String),
    Object { r#move: String },
}

impl External {
    /// How long a program has for each move, unless it is given another time.
    pub const PATIENCE: Duration = Duration::from_secs(10);

    /// Starts a command in the system's shell.
    pub fn spawn(command: &str) -> Result<External, Forfeit> {
        let not_started = |error: io::Error| Forfeit::NotStarted(error.to_string());
        let mut program = Running::start(command).map_err(not_started)?;
        let shell = &mut program.shell;
        let pipes = (shell.stdin.take(), shell.stdout.take(), shell.stderr.take());
        let (Some(input), Some(output), Some(errors)) = pipes else {
            unreachable!("all three pipes were asked for");
        };

        let (requests, to_write) = mpsc::channel();
        let (replied, replies) = mpsc::channel();
        let (said, last_words) = mpsc::channel();
        let patience = External::PATIENCE;
        let external = External { program, requests, replies, last_words, patience, forfeit: None };
        // Pipes block, so they are left to threads, and only those are waited for.
        let converse = move || converse(input, output, &to_write, &replied);
        thread::Builder::new().spawn(converse).map_err(not_started)?;
        thread::Builder::new().spawn(move || said.send(last_line(errors))).map_err(not_started)?;
        Ok(external)
    }

    /// Gives the program another time for each move.
    #[must_use]
    pub fn with_patience(mut self, patience: Duration) -> External {
        self.patience = patience;
        self
    }

    /// Sends one line, and returns the text of the move that comes back.
    ///
    /// After a forfeit the program is ended, and every later call gives the same reason.
    pub fn ask(&mut self, request_line: &str) -> Result<String, Forfeit> {
        if let Some(forfeit) = &self.forfeit {
            return Err(forfeit.clone());
        }
        self.exchange(request_line).inspect_err(|forfeit| {
            self.forfeit = Some(forfeit.clone());
            self.program.end();
        })
    }

    /// Asks as [`ask`](Self::ask) does, and finds the answer among the legal moves.
    pub fn choose<M: ToString>(
        &mut self,
        request_line: &str,
        legal: impl IntoIterator<Item = M>,
    ) -> Result<M, Forfeit> {
        let text = self.ask(request_line)?;
        let choice = legal.into_iter().find(|choice| choice.to_string() == text);
        choice.ok_or_else(|| Forfeit::Illegal(quote(text.as_bytes())))
    }

    fn exchange(&self, request_line: &str) -> Result<String, Forfeit> {
        // If nobody takes the request, no reply comes either, and that is reported.
        let _ = self.requests.send(format!("{}\n", request_line.trim_end()));
        let line = self.replies.recv_timeout(self.patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => Forfeit::Hung(self.patience),
            RecvTimeoutError::Disconnected => {
                Forfeit::Died(self.last_words.recv_timeout(LAST_WORDS).unwrap_or_default())
            }
        })?;
        match serde_json::from_slice(&line) {
            Ok(Reply::Text(text) | Reply::Object { r#move: text }) => Ok(text),
            Err(_) => Err(Forfeit::BadReply(quote(&line))),
        }
    }
}

/// A command in the system's shell.
#[derive(Debug)]
struct Running {
    shell: Child,
    /// Leads the shell's process group, and kills the group when its own input closes.
    keeper: Option<Child>,
}

impl Running {
    fn start(command: &str) -> io::Result<Running> {
        let (name, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
        let mut shell = Command::new(name);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(not(windows))]
        shell.args([flag, command]);
        // cmd does not know the usual escapes. With /S it takes off the outer quotes, and no more.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::raw_arg(
            shell.args(["/S", flag]),
            format!("\"{command}\""),
        );
        #[cfg(unix)]
        let keeper = {
            use std::os::unix::process::CommandExt;
            let mut keeper = Command::new(name);
            keeper.args([flag, "read end; kill -s KILL 0"]).process_group(0);
            let keeper =
                keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
            shell.process_group(keeper.id().cast_signed());
            Some(keeper)
        };
        #[cfg(not(unix))]
        let keeper = None;
        Ok(Running { shell: shell.spawn()?, keeper })
    }

    /// These fail only for what is already gone.
    fn end(&mut self) {
        // Waiting closes the keeper's input.
        let _ = self.keeper.as_mut().map(Child::wait);
        let _ = self.shell.kill();
        let _ = self.shell.wait();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.end();
    }
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    requests: &Receiver<String>,
    replies: &Sender<Vec<u8>>,
) {
    let mut output = BufReader::new(output);
    for request in requests {
        // A program may have answered and gone without reading; its answer still counts.
        let _ = input.write_all(request.as_bytes());
        if read_line(&mut output).is_none_or(|line| replies.send(line).is_err()) {
            return;
        }
    }
}

fn last_line(errors: ChildStderr) -> String {
    let mut errors = BufReader::new(errors);
    let lines = std::iter::from_fn(|| read_line(&mut errors));
    quote(&lines.filter(|line| !line.trim_ascii().is_empty()).last().unwrap_or_default())
}

fn read_line(reader: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    let length = reader.take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    (length > 0).then_some(line)
}

fn quote(text: &[u8]) -> String {
    String::from_utf8_lossy(text.trim_ascii()).chars().take(QUOTED_CHARS).collect()
}
