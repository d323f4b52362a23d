//! The full-screen program. A screen is state, an update function and a draw function; [`app`]
//! keeps a stack of them.

mod app;
mod ascii;
mod board;
mod coach;
mod context;
mod dialog;
mod game;
mod interface;
mod job;
mod keys;
mod lesson;
mod menus;
mod page;
mod replay;
mod review;
mod scroll;
mod stage;
mod surface;
mod terminal;
#[cfg(test)]
mod tests;
mod text_field;
mod theme;

use std::io::{self, Write};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers};

use self::app::App;
use self::context::Context;
use self::interface::{Flow, Screen, TooSmall};
use self::terminal::{Input, Terminal};
use self::theme::Theme;
use crate::failure::Outcome;
use crate::launch::Launch;
use crate::settings::Settings;

/// A flood of input is drawn at least this often.
const FRAME: Duration = Duration::from_millis(40);

/// Runs until the user leaves.
pub fn run(launch: Launch, settings: Settings) -> Outcome {
    let mut app = App::new(launch, settings, Theme::detect(|name| std::env::var(name).ok()));
    let ended = show(&mut app);
    for line in app.close() {
        _ = writeln!(io::stdout(), "{line}");
    }
    if let Some(signal) = ended? {
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    Ok(())
}

/// Draws, waits and updates, and gives the signal that ended it, if one did.
fn show(app: &mut App) -> io::Result<Option<i32>> {
    let inputs = terminal::listen()?;
    let mut terminal = Terminal::take()?;
    let (mut is_stale, mut drawn) = (true, Instant::now());
    while app.is_running() {
        is_stale |= app.tick(Instant::now());
        let waiting = inputs.try_recv().ok();
        if is_stale && (waiting.is_none() || drawn.elapsed() > FRAME) {
            terminal.draw(|buffer| app.draw(buffer))?;
            (is_stale, drawn) = (false, Instant::now());
        }
        let next_tick_in = app.next_tick_in().unwrap_or(Duration::MAX);
        match waiting.map_or_else(|| inputs.recv_timeout(next_tick_in), Ok) {
            Ok(Input::Event(Event::Key(key))) if key.modifiers == KeyModifiers::CONTROL => {
                match key.code {
                    KeyCode::Char('c') => break,
                    KeyCode::Char('z') if key.is_press() => terminal.suspend()?,
                    KeyCode::Char('l') => terminal.wipe()?,
                    _ => _ = app.handle(&Event::Key(key), Instant::now()),
                }
                is_stale = true;
            }
            Ok(Input::Event(event)) => is_stale |= app.handle(&event, Instant::now()),
            Ok(Input::End(signal)) => return Ok(signal),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(None)
}
