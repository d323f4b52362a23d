//! Lines in and lines out.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use cubilete_table::{decode, printable};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::{OrStop, Stop};

/// The rest of a longer line is passed over.
const LONGEST_LINE: u64 = 8192;
/// The most lines that are kept to be said again.
const MOST_RECALLED: usize = 200;
/// How soon a wait for a line notices Ctrl-C.
const TICK: Duration = Duration::from_millis(200);

pub struct Console {
    /// Read on a thread, so that a table can go on meanwhile. It is started by the first reading.
    input: Option<Receiver<String>>,
    /// Whether someone is typing, as opposed to a script.
    pub is_live: bool,
    /// What was said since the last line was read.
    said: Vec<String>,
    /// What was said before it.
    said_before: Vec<String>,
    /// Whether what is written now is left out of what is said again.
    pub is_aside: bool,
    /// Whether Ctrl-C kills the program. A held one sets this, so that a second does.
    interrupt_kills: Arc<AtomicBool>,
    holds_interrupt: bool,
}

impl Console {
    pub fn new() -> Console {
        let kills = Arc::new(AtomicBool::new(true));
        // Should this fail, Ctrl-C kills as it does any program.
        _ = flag::register_conditional_default(SIGINT, kills.clone())
            .and_then(|_| flag::register(SIGINT, kills.clone()));
        Console {
            input: None,
            is_live: io::stdin().is_terminal(),
            said: Vec::new(),
            said_before: Vec::new(),
            is_aside: false,
            interrupt_kills: kills,
            holds_interrupt: false,
        }
    }

    /// While it is held, Ctrl-C comes as [`Stop::Interrupted`], so that a game can be closed.
    pub fn hold_interrupt(&mut self, holds: bool) {
        self.holds_interrupt = holds;
        self.interrupt_kills.store(!holds, Ordering::SeqCst);
    }

    pub fn check_interrupt(&self) -> OrStop {
        if !self.holds_interrupt || !self.interrupt_kills.load(Ordering::SeqCst) {
            return Ok(());
        }
        // The terminal has echoed ^C, with no line end.
        if self.is_live {
            writeln!(io::stdout()).map_err(Stop::Output)?;
        }
        Err(Stop::Interrupted)
    }

    pub fn write(&mut self, text: &str) -> OrStop {
        for line in text.lines().map(printable) {
            writeln!(io::stdout(), "{line}").map_err(Stop::Output)?;
            self.said.extend((!self.is_aside).then_some(line));
        }
        self.said.drain(..self.said.len().saturating_sub(MOST_RECALLED));
        Ok(())
    }

    /// Says again what was said before the last line was read.
    pub fn repeat(&mut self) -> OrStop {
        self.write(&self.said_before.join("\n"))
    }

    /// The next line, trimmed.
    pub fn read(&mut self) -> OrStop<String> {
        loop {
            self.check_interrupt()?;
            if let Some(line) = self.read_within(TICK)? {
                return Ok(line);
            }
        }
    }

    /// The next line, if it comes in time.
    pub fn read_within(&mut self, patience: Duration) -> OrStop<Option<String>> {
        match self.input.get_or_insert_with(start_reading).recv_timeout(patience) {
            Ok(line) => {
                if !self.said.is_empty() {
                    self.said_before = std::mem::take(&mut self.said);
                }
                Ok(Some(line))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Stop::InputEnded),
        }
    }
}

fn start_reading() -> Receiver<String> {
    let (lines, receiver) = mpsc::sync_channel(64);
    thread::spawn(move || -> io::Result<()> {
        let (mut input, mut line) = (io::stdin().lock(), Vec::new());
        while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
            if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            if lines.send(decode(&line).trim().to_owned()).is_err() {
                break;
            }
            line.clear();
        }
        Ok(())
    });
    receiver
}
