//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::{panic, thread};

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event, KeyCode, KeyEvent,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen. Dropping it restores the terminal.
pub struct Terminal(ratatui::Terminal<CrosstermBackend<Output>>);

/// Something from outside.
pub enum Input {
    Event(Event),
    /// The terminal is gone, or this signal asks the program to end.
    End(Option<i32>),
}

impl Terminal {
    pub fn take() -> io::Result<Terminal> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let (owner, report) = (thread::current().id(), panic::take_hook());
            // The terminal comes back first, or the report would be lost with the alternate screen.
            panic::set_hook(Box::new(move |panic| {
                if thread::current().id() == owner {
                    restore();
                }
                report(panic);
            }));
        });
        // The theme has already heeded NO_COLOR, and a setting may overrule it.
        style::force_color_output(true);
        let terminal = Terminal(ratatui::Terminal::new(CrosstermBackend::new(Output::default()))?);
        prepare()?;
        Ok(terminal)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.0.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    /// Wipes the screen, so that the next frame is drawn whole.
    pub fn wipe(&mut self) -> io::Result<()> {
        let size = self.0.size()?;
        self.0.resize(size.into())
    }

    /// Gives the terminal back to the shell until the program is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        prepare()?;
        self.wipe()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn prepare() -> io::Result<()> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
    // A terminal without these can still be played on.
    _ = execute!(io::stdout(), EnableMouseCapture, EnableBracketedPaste);
    Ok(())
}

fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // Each step is tried even if the last failed; there is nowhere left to report to.
        _ = execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste);
        _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
        _ = terminal::disable_raw_mode();
    }
}

/// Keys, clicks, new sizes and signals, as they come. Nothing runs while none does.
pub fn listen() -> io::Result<Receiver<Input>> {
    let (sender, inputs) = mpsc::channel();
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let sender = sender.clone();
        thread::spawn(move || {
            signals.forever().try_for_each(|it| sender.send(Input::End(Some(it))))
        });
    }
    thread::spawn(move || {
        let mut held = HeldKeys::default();
        while let Ok(mut event) = event::read() {
            if let Event::Key(key) = &mut event {
                held.follow(key);
            }
            _ = sender.send(Input::Event(event));
        }
        _ = sender.send(Input::End(None));
    });
    Ok(inputs)
}

/// Counts the keys that are down. Windows reports a letter typed by its Alt code, as Alt+164 for
/// ñ, only as the release of a key that was never pressed.
#[derive(Default)]
struct HeldKeys {
    count: usize,
    /// The key that repeats while it is held.
    repeating: Option<KeyCode>,
}

impl HeldKeys {
    /// Notes a key, and turns the release of an Alt code into a press.
    fn follow(&mut self, key: &mut KeyEvent) {
        if !key.is_release() {
            self.count += usize::from(self.repeating.replace(key.code) != Some(key.code));
        } else if self.count > 0 {
            (self.count, self.repeating) = (self.count - 1, None);
        } else if key.code.as_char().is_some_and(|c| !c.is_ascii_alphanumeric()) {
            // A plain letter is left out: it may end a shortcut that the window took for itself.
            *key = key.code.into();
        }
    }
}

/// Standard output, a whole frame at a time.
#[derive(Default)]
struct Output(Vec<u8>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = with_basic_colours(&String::from_utf8_lossy(&std::mem::take(&mut self.0)));
        // ratatui panics if it cannot show the cursor again, as when the terminal has hung up.
        let written = io::stdout().write_all(frame.as_bytes()).and_then(|()| io::stdout().flush());
        if IS_TAKEN.load(Ordering::SeqCst) { written } else { Ok(()) }
    }
}

/// crossterm writes the 16 colours in the form for 256, which a terminal with only 16 may not read.
fn with_basic_colours(frame: &str) -> String {
    let mut parts = frame.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        plain += "\x1b[";
        let end = part.find(|sign: char| sign != ';' && !sign.is_ascii_digit()).unwrap_or(0);
        let (codes, rest) = part.split_at(end);
        if !rest.starts_with('m') || !codes.contains("8;5;") || codes.contains("8;2;") {
            plain += part;
            continue;
        }
        let mut codes: Vec<u8> = codes.split(';').filter_map(|code| code.parse().ok()).collect();
        let mut index = 0;
        while index < codes.len() {
            match codes[index..] {
                [layer @ (38 | 48), 5, colour @ ..16, ..] => {
                    let code = layer - 8 + colour % 8 + colour / 8 * 60;
                    codes.splice(index..index + 3, [code]);
                }
                [38 | 48, 5, ..] => index += 2,
                _ => {}
            }
            index += 1;
        }
        plain += &codes.iter().map(u8::to_string).collect::<Vec<_>>().join(";");
        plain += rest;
    }
    plain
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    #[test]
    fn the_first_sixteen_colours_are_written_in_their_own_form() {
        let frame = "\x1b[38;5;1;48;5;15m38;5;1m\x1b[2;3H\x1b[38;5;48;48;5;5m\x1b[38;2;38;5;1m";
        let plain = "\x1b[31;107m38;5;1m\x1b[2;3H\x1b[38;5;48;45m\x1b[38;2;38;5;1m";
        assert_eq!(with_basic_colours(frame), plain);
    }

    #[test]
    fn a_letter_typed_by_its_alt_code_is_a_press_and_no_other_release_is() {
        use event::KeyEventKind::{Press, Release};
        let overlapping =
            [('é', Press), ('é', Press), ('a', Press), ('é', Release), ('a', Release)];
        let alt_codes = [('ñ', Release), ('@', Release), ('v', Release)];
        let (mut held, mut typed) = (HeldKeys::default(), String::new());
        for (letter, kind) in overlapping.into_iter().chain(alt_codes) {
            let mut key = KeyEvent { kind, ..KeyCode::Char(letter).into() };
            held.follow(&mut key);
            typed.extend(key.is_press().then_some(letter));
        }
        assert_eq!(typed, "ééañ@");
    }

    /// Runs itself again in a pseudo-terminal, where it panics.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        const INSIDE: &str = "CUBILETE_TEST_IS_IN_A_TERMINAL";
        if std::env::var_os(INSIDE).is_some() {
            let _terminal = Terminal::take().unwrap();
            panic!("the cup fell");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_is_reported_on_a_restored_terminal"]);
        command.env(INSIDE, "yes");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

        assert!(!child.wait().unwrap().success());
        let order = ["\x1b[?1049h", "\x1b[?1000l", "\x1b[?1049l", "\x1b[?25h", "the cup fell"]
            .map(|text| output.find(text).unwrap_or_else(|| panic!("no {text:?} in {output:?}")));
        assert!(order.is_sorted(), "{output:?}");
        assert_eq!(pty.master.get_termios(), before);
    }
}
