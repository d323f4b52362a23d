//! A game on this machine.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use cubilete_bot::{External, Forfeit};
use cubilete_table::{
    Action, Arg, Colour, DiceSource, Due, Entry, FileError, Message, Refusal, Role, SaveFile,
    Setup, Table, message,
};

use super::{Awaits, Request, Session, Update};
use crate::flags::weights_error;
use crate::library::Library;
use crate::settings::Settings;

/// How often saving is tried again while nothing is played.
const RETRY_EVERY: Duration = Duration::from_secs(2);

/// A game between people at one keyboard, bots and programs, saved as it goes.
pub struct LocalSession {
    table: Table,
    file: SaveFile,
    library: Library,
    /// Why the last try at saving failed, and when.
    unsaved: Option<(FileError, Instant)>,
    /// Each is started for its first move, and lent to the thread that waits for one.
    programs: BTreeMap<Colour, External>,
    thinking: Option<Receiver<BotAnswer>>,
    updates: Vec<Update>,
}

type BotAnswer = Result<(Action, Option<External>), Forfeit>;

/// Whether the user has agreed to run the programs that a saved game names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Programs {
    Refuse,
    Run,
}

/// Why a saved game was not resumed.
#[derive(Debug)]
pub enum ResumeError {
    /// The file names commands, which this message shows. Ask, then resume with [`Programs::Run`].
    NamesPrograms(Message),
    Failed(Message),
}

impl LocalSession {
    /// Begins a game, saved in this file or else in the user's folder.
    pub fn start(
        setup: Setup,
        save: Option<&Path>,
        settings: &Settings,
    ) -> Result<LocalSession, Message> {
        let table = Table::new(setup).map_err(|error| error.message())?;
        let file = match save {
            Some(path) => SaveFile::create(path, &table.record()),
            None => settings.library().save_new(&table.record()),
        };
        Ok(LocalSession::new(table, file.map_err(|error| error.message())?, settings))
    }

    /// Goes on with a saved game.
    pub fn resume(
        path: &Path,
        programs: Programs,
        settings: &Settings,
    ) -> Result<LocalSession, ResumeError> {
        let in_file = |error: Message| FileError::new(path, error).message();
        let (file, game) =
            SaveFile::open(path).map_err(|error| ResumeError::Failed(error.message()))?;
        let table = game.replay().map_err(|error| ResumeError::Failed(in_file(error.message())))?;
        let commands: Vec<&String> = (table.setup().players.iter())
            .filter_map(
                |it| if let Role::Program(command) = &it.role { Some(command) } else { None },
            )
            .collect();
        if table.due() != Due::Nothing && matches!(table.setup().dice, DiceSource::Committed { .. })
        {
            return Err(ResumeError::Failed(in_file(message!("files-server-game"))));
        }
        // A finished game too, since it can be played again or taken back.
        if programs == Programs::Refuse && !commands.is_empty() {
            let named = message!("files-names-programs", commands = Arg::all(commands));
            return Err(ResumeError::NamesPrograms(named));
        }
        let mut session = LocalSession::new(table, file, settings);
        session.updates.extend(game.notice().map(in_file).map(Update::Notice));
        Ok(session)
    }

    fn new(table: Table, file: SaveFile, settings: &Settings) -> LocalSession {
        let mut session = LocalSession {
            table,
            file,
            library: settings.library().clone(),
            unsaved: None,
            programs: BTreeMap::new(),
            thinking: None,
            updates: Vec::new(),
        };
        let weights = settings.run.weights.clone();
        if let Some(Err(error)) = weights.map(|weights| session.table.use_weights(weights)) {
            let notice = message!("files-weights-unused", cause = weights_error(&error));
            session.updates.push(Update::Notice(notice));
        }
        let saved = session.file.flush();
        session.note_saving(saved);
        session.library.note_played(session.file.path());
        session
    }

    /// Plays a line, saves it, and only then tells of it.
    fn enter(&mut self, entry: &Entry) -> Result<(), Refusal> {
        self.table.apply(entry)?;
        let saved = self.file.append(entry);
        self.note_saving(saved);
        self.updates.extend(Update::after(entry, &self.table));
        Ok(())
    }

    fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        self.enter(&self.table.propose(action)?)
    }

    fn note_saving(&mut self, outcome: Result<(), FileError>) {
        let was_unsaved = self.unsaved.is_some();
        self.unsaved = outcome.err().map(|error| (error, Instant::now()));
        if was_unsaved != self.unsaved.is_some() {
            let notice = self.trouble().unwrap_or(message!("files-saved-again"));
            self.updates.push(Update::Notice(notice));
        }
    }

    fn follow(&mut self, thought: BotAnswer) {
        let Some(by) = self.table.due().player() else { return };
        let played = thought.and_then(|(action, program)| {
            self.programs.extend(program.map(|program| (by, program)));
            self.play(&action).map_err(|refusal| Forfeit::Illegal(refusal.to_string()))
        });
        if let Err(forfeit) = played {
            let detail = forfeit.detail().map(str::to_owned);
            // Whoever must act can always forfeit.
            _ = self.enter(&Entry::Forfeit { by, reason: forfeit.code().to_owned(), detail });
        }
    }

    /// The side that would resign. Here that must end the game, for no bot can take a seat over:
    /// so it is the last side of people, or else the one of two sides whose turn it is.
    fn resigning_side(&self) -> Option<Vec<Colour>> {
        let (due, mine) = (self.table.due().player()?, self.mine());
        let mut sides = self.table.racing_sides();
        let are_two = sides.len() == 2;
        sides.retain(|side| side.iter().any(|colour| mine.contains(colour)));
        let is_last = sides.len() == 1;
        sides.into_iter().find(|side| is_last || are_two && side.contains(&due))
    }

    /// Saves a copy wherever one can be, when the game's own file still cannot be written.
    fn rescue(&self) -> Option<SaveFile> {
        let spare = Library::at(&std::env::temp_dir().join("cubilete"));
        [&self.library, &spare].into_iter().find_map(|library| {
            let mut copy = library.save_new(&self.table.record()).ok()?;
            copy.flush().ok().map(|()| copy)
        })
    }
}

fn think(table: &Table, role: &Role, program: Option<External>) -> BotAnswer {
    match role {
        Role::Program(command) => {
            let mut program = program.map_or_else(|| External::spawn(command), Ok)?;
            let choice = program.choose(&table.program_request(), table.moves())?;
            Ok((Action::Move(choice), Some(program)))
        }
        Role::Bot(level) => Ok((table.bot_action(*level).unwrap_or(Action::Roll), None)),
        _ => Err(Forfeit::NotStarted(role.to_string())),
    }
}

impl Session for LocalSession {
    fn table(&self) -> Option<&Table> {
        Some(&self.table)
    }

    fn mine(&self) -> Vec<Colour> {
        let setup = self.table.setup();
        setup.colours().into_iter().filter(|&colour| setup.is_person(colour)).collect()
    }

    fn awaits(&self) -> Awaits {
        match (self.table.due(), self.table.actor()) {
            (_, None) => Awaits::Nobody,
            _ if self.thinking.is_some() => Awaits::Others,
            (Due::Roll { .. }, _) if self.table.setup().dice.is_typed() => Awaits::Me,
            (_, Some(player)) if player.role == Role::Human => Awaits::Me,
            _ => Awaits::Bot,
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Message> {
        if let Some(due) = self.table.due().player()
            && self.awaits() != Awaits::Me
            && action != Action::TakeBack
        {
            return Err(Refusal::NotTheirTurn { due }.message());
        }
        self.play(&action).map_err(|refusal| refusal.message())?;
        // After a take-back, what a bot was thinking no longer applies.
        self.thinking = None;
        Ok(())
    }

    fn may_resign(&self) -> bool {
        self.resigning_side().is_some()
    }

    fn request(&mut self, request: Request) -> Result<(), Message> {
        if request != Request::Resign {
            return Err(message!("files-only-online"));
        }
        let is_over = self.table.due() == Due::Nothing;
        let refusal = if is_over { "plain-game-over" } else { "files-others-play-on" };
        let colours = self.resigning_side().ok_or(message!(refusal))?;
        self.thinking = None;
        self.enter(&Entry::Resigned { colours }).map_err(|refusal| refusal.message())
    }

    fn advance(&mut self) {
        let Some(player) = self.table.actor().filter(|_| self.awaits() == Awaits::Bot).cloned()
        else {
            return;
        };
        if matches!(self.table.due(), Due::Roll { .. }) {
            return self.follow(Ok((Action::Roll, None)));
        }
        let (table, program) = (self.table.clone(), self.programs.remove(&player.colour));
        let (done, thinking) = mpsc::channel();
        thread::spawn(move || _ = done.send(think(&table, &player.role, program)));
        self.thinking = Some(thinking);
    }

    fn wait(&mut self, patience: Duration) -> Vec<Update> {
        if let Some(thinking) = self.thinking.take() {
            let patience = if self.updates.is_empty() { patience } else { Duration::ZERO };
            match thinking.recv_timeout(patience) {
                Ok(thought) => self.follow(thought),
                Err(RecvTimeoutError::Timeout) => self.thinking = Some(thinking),
                Err(RecvTimeoutError::Disconnected) => {
                    self.follow(Err(Forfeit::Died(String::new())))
                }
            }
        }
        if self.unsaved.as_ref().is_some_and(|(_, tried)| tried.elapsed() >= RETRY_EVERY) {
            let saved = self.file.flush();
            self.note_saving(saved);
        }
        std::mem::take(&mut self.updates)
    }

    fn trouble(&self) -> Option<Message> {
        self.unsaved.as_ref().map(|(error, _)| message!("files-unsaved", error = error.message()))
    }

    fn file(&self) -> Option<&Path> {
        Some(self.file.path())
    }

    fn close(&mut self) -> Vec<Message> {
        let (mut said, mut command) = (Vec::new(), "cubilete resume".to_owned());
        if let Err(error) = self.file.flush() {
            said.push(error.message());
            let Some(copy) = self.rescue() else {
                said.push(message!("files-lost"));
                return said;
            };
            command += &format!(" \"{}\"", copy.path().display());
            self.file = copy;
        }
        self.unsaved = None;
        let (file, over) =
            (self.file.path().display().to_string(), self.table.due() == Due::Nothing);
        said.push(message!("files-saved-in", file = file));
        said.extend((!over).then(|| message!("files-how-to-resume", command = command)));
        said
    }
}
