//! The program line by line, for screen readers and pipes.
//!
//! Lines are only appended, each a sentence, and every prompt is a whole line too.

mod analysis;
mod coach;
mod command;
mod console;
mod game;
mod home;
mod host;
mod house_rules;
mod learn;
mod menu;
mod online;
mod preferences;
mod replay;
mod room;
mod setup;
mod telling;
mod waiting;

use std::io;

use cubilete_table::{Lang, Message};

use self::console::Console;
use crate::failure::Outcome;
use crate::launch::Launch;
use crate::settings::Settings;

/// A conversation with the user. Each file of this module adds one subject to it.
struct Plain {
    console: Console,
    settings: Settings,
}

/// Why the conversation ends at once, from wherever it is.
#[derive(Debug)]
enum Stop {
    InputEnded,
    Interrupted,
    Output(io::Error),
}

/// The result of a part of the conversation, unless the conversation ended during it.
type OrStop<T = ()> = Result<T, Stop>;

/// Runs until the user leaves or the input ends.
pub fn run(launch: Launch, settings: Settings) -> Outcome {
    match (Plain { console: Console::new(), settings }).begin(launch) {
        Ok(()) | Err(Stop::InputEnded | Stop::Interrupted) => Ok(()),
        Err(Stop::Output(error)) => Err(error.into()),
    }
}

impl Plain {
    fn begin(&mut self, launch: Launch) -> OrStop {
        for notice in std::mem::take(&mut self.settings.run.notices) {
            crate::failure::warn(self.lang(), &notice);
        }
        match launch {
            Launch::Menu => self.home(),
            Launch::Play(session) => self.play(session).map(drop),
            Launch::Replay(table) => self.replay(&table),
            Launch::Review(table) => self.review(&table, &[]),
            Launch::Analyse(table) => self.analyse(&table),
            Launch::Puzzles(puzzles) => self.puzzles(puzzles),
        }
    }

    fn lang(&self) -> Lang {
        self.settings.lang()
    }

    fn words(&self, message: Message) -> String {
        self.lang().say(&message)
    }

    fn say(&mut self, message: Message) -> OrStop {
        self.console.write(&self.words(message))
    }

    fn say_all(&mut self, lines: impl IntoIterator<Item: AsRef<str>>) -> OrStop {
        lines.into_iter().try_for_each(|line| self.console.write(line.as_ref()))
    }

    /// Says why a line was refused. What was said before it stays the last thing said, to be asked
    /// for again.
    fn refuse(&mut self, why: Message) -> OrStop {
        self.console.is_aside = true;
        let said = self.say(why);
        self.console.is_aside = false;
        said
    }

    /// Gives what succeeded, or says why it did not.
    fn unless_refused<T>(&mut self, outcome: Result<T, Message>) -> OrStop<Option<T>> {
        outcome.map(Some).or_else(|error| self.refuse(error).map(|()| None))
    }

    fn save_settings(&mut self) -> OrStop {
        let saved = self.settings.save();
        self.unless_refused(saved).map(drop)
    }
}

/// The commands that the help and the table's menu offer, each with the seats to pick from.
#[cfg(test)]
pub fn offered_commands(
    room: &crate::session::Room,
) -> Vec<(cubilete_service::wire::CommandKind, Vec<cubilete_table::Colour>)> {
    let words = room::offered(&[command::IN_A_GAME, command::ONLINE].concat(), room);
    let in_menu = host::items(room).into_iter().map(|(kind, ..)| kind);
    let seats =
        |kind| host::seat_choices(room, kind).into_iter().map(|(colour, _)| colour).collect();
    words
        .iter()
        .filter_map(|word| word.command())
        .chain(in_menu)
        .map(|kind| (kind, seats(kind)))
        .collect()
}
