//! `cubilete` in a pseudo-terminal, whose screen is read back as a terminal would show it.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::api::eventually;
use crate::{Home, binary};

/// The bytes that the key sends.
pub const ENTER: &str = "\r";
/// The bytes that the key sends.
pub const DOWN: &str = "\x1b[B";
/// The bytes that the key sends.
pub const RIGHT: &str = "\x1b[C";

/// A running program, killed when dropped.
pub struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    display: Arc<Mutex<Display>>,
    reader: Option<JoinHandle<()>>,
    modes_before: String,
}

struct Display {
    parser: vt100::Parser,
    bytes: Vec<u8>,
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).expect("a window has a size")
}

impl Terminal {
    /// Starts it at 80×24 in true colour, unless these variables say otherwise.
    pub fn start(home: &Home, args: &[&str], env: &[(&str, &str)]) -> Terminal {
        let size = PtySize { cols: 80, rows: 24, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).expect("there are pseudo-terminals");
        let modes_before = format!("{:?}", pty.master.get_termios());
        let mut command = CommandBuilder::new(binary("cubilete"));
        command.args(args);
        command.cwd(home.path());
        home.env().into_iter().for_each(|(name, value)| command.env(name, value));
        let usual = [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("NO_COLOR", "")];
        usual.iter().chain(env).for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).expect("cubilete starts");

        let parser = vt100::Parser::new(cells(size.rows), cells(size.cols), 0);
        let display = Arc::new(Mutex::new(Display { parser, bytes: Vec::new() }));
        let (shared, mut output) =
            (display.clone(), pty.master.try_clone_reader().expect("it can be read"));
        let reader = std::thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                let mut display = shared.lock().unwrap_or_else(PoisonError::into_inner);
                display.parser.process(&chunk[..length]);
                display.bytes.extend(&chunk[..length]);
            }
        });
        let keyboard = pty.master.take_writer().expect("it can be written to");
        Terminal { pty: pty.master, keyboard, child, display, reader: Some(reader), modes_before }
    }

    fn display(&self) -> MutexGuard<'_, Display> {
        self.display.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What is on the screen, a line for each row.
    pub fn text(&self) -> String {
        let display = self.display();
        display
            .parser
            .screen()
            .rows(0, display.parser.screen().size().1.get())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// All that the program has written.
    pub fn bytes(&self) -> Vec<u8> {
        self.display().bytes.clone()
    }

    /// Presses keys.
    pub fn types(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).expect("the program reads its input");
        self
    }

    /// Waits until this text is on the screen.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Terminal {
        eventually(&format!("the screen shows {text:?}"), || {
            self.text().contains(text).then_some(())
        });
        self
    }

    /// Waits for this text, and clicks it. What stands before it on its row must be one column a
    /// character.
    #[track_caller]
    pub fn clicks(&mut self, text: &str) -> &mut Terminal {
        let (x, y) = eventually(&format!("{text:?} can be clicked"), || {
            let screen = self.text();
            screen
                .lines()
                .zip(1..)
                .find_map(|(row, y)| Some((row[..row.find(text)?].chars().count() + 1, y)))
        });
        self.types(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    /// Changes the window's size.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Terminal {
        self.display().parser.screen_mut().set_size(cells(rows), cells(columns));
        self.pty
            .resize(PtySize { cols: columns, rows, ..PtySize::default() })
            .expect("it can be resized");
        self
    }

    /// Sends the program a signal, by its name.
    pub fn signal(&mut self, name: &str) -> &mut Terminal {
        let command = format!("kill -{name} {}", self.child.process_id().expect("it runs"));
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &command])
                .status()
                .expect("sh starts")
                .success()
        );
        self
    }

    /// What the program has changed of the terminal's state, and not put back.
    pub fn changes(&self) -> Vec<&'static str> {
        let display = self.display();
        let screen = display.parser.screen();
        let states = [
            ("raw mode", format!("{:?}", self.pty.get_termios()) != self.modes_before),
            ("alternate screen", screen.alternate_screen()),
            ("hidden cursor", screen.hide_cursor()),
            ("mouse", screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None),
            ("bracketed paste", screen.bracketed_paste()),
        ];
        states.into_iter().filter_map(|(name, is_changed)| is_changed.then_some(name)).collect()
    }

    /// Waits for the program to end, and for all that it wrote.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        let status =
            eventually("the program ends", || self.child.try_wait().expect("it can be waited for"));
        self.reader
            .take()
            .into_iter()
            .for_each(|reader| reader.join().expect("the screen is read"));
        status
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.text());
        }
        if self.reader.is_some() {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }
}
