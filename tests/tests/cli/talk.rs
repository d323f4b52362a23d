//! A running program that is talked to a line at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use cubilete_tests::Home;

const PATIENCE: Duration = Duration::from_secs(90);

/// It is killed on drop.
pub struct Talk {
    child: Child,
    input: Option<ChildStdin>,
    output: Receiver<String>,
    pub heard: Vec<String>,
}

impl Talk {
    pub fn cubilete(home: &Home, args: &str) -> Talk {
        Talk::to(home.command("cubilete").args(args.split_whitespace()))
    }

    pub fn to(command: &mut Command) -> Talk {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (lines, output) = mpsc::channel();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|it| lines.send(it))
        });
        Talk { input: child.stdin.take(), child, output, heard: Vec::new() }
    }

    /// Types the text and Enter.
    pub fn say(&mut self, text: &str) -> &mut Talk {
        writeln!(self.input.as_ref().unwrap(), "{text}").unwrap();
        self
    }

    /// The next line that holds this text.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> String {
        loop {
            let Ok(line) = self.output.recv_timeout(PATIENCE) else {
                panic!("never heard {text:?}, only:\n{}", self.heard.join("\n"));
            };
            self.heard.push(line.clone());
            if line.contains(text) {
                return line;
            }
        }
    }

    /// Waits for so many lines, or the end.
    pub fn hear(&mut self, lines: usize) {
        let output = std::iter::from_fn(|| self.output.recv_timeout(PATIENCE).ok());
        self.heard.extend(output.take(lines));
    }

    /// Ends the input, and gives all that a successful run said.
    #[track_caller]
    pub fn finish(mut self) -> String {
        self.input = None;
        self.hear(usize::MAX);
        assert!(self.child.wait().unwrap().success(), "{}", self.heard.join("\n"));
        self.heard.join("\n")
    }

    /// As `kill -9`. It gives all that was said.
    pub fn kill(&mut self) -> Vec<String> {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        self.heard.extend(self.output.iter());
        std::mem::take(&mut self.heard)
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
