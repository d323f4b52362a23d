//! A record in a file, added to as the game goes.

use std::fs::{self, File};
use std::io::{ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::files::file::{folder_of, read_at_most};
use crate::files::lock::{is_at, open_locked};
use crate::{Entry, FileError, FileProblem, Record, SavedGame, decode, read_file, write_file};

const UTF8_BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A saved game that is being played. It holds the file's lock until it is dropped.
///
/// What cannot be written is kept, and written by the next [`append`](Self::append) or
/// [`flush`](Self::flush) that succeeds.
///
/// ```
/// use cubilete_table::*;
///
/// let path = tempfile::tempdir()?.path().join("game.jsonl");
/// let players = vec![Player::human(Colour::Yellow), Player::human(Colour::Red)];
/// let rules = Rules::standard(GameKind::Parchis);
/// let mut table = Table::new(Setup::new(rules, players, DiceSource::seeded(Seed::random())))?;
///
/// let mut file = SaveFile::create(&path, &table.record())?;
/// file.append(&table.act(&Action::Roll)?)?;
/// assert_eq!(SavedGame::read(&path)?.record, table.record());
/// # std::fs::remove_dir_all(path.parent().unwrap())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    /// Open and locked, unless that has failed so far.
    file: Option<File>,
    /// All that the file should hold.
    wanted: Vec<u8>,
    /// How much of that is on the disk.
    durable: usize,
    /// The torn line that follows it there, until something is written over it.
    torn: Vec<u8>,
    /// The file as it was found, if that was UTF-16, until it is replaced by UTF-8.
    utf16: Option<Vec<u8>>,
    line_end: &'static str,
}

impl SaveFile {
    /// Saves a game in a new or empty file.
    ///
    /// It fails only where waiting cannot help: the path is a folder, or holds something else. Ask
    /// [`flush`](Self::flush) whether the game is on the disk.
    pub fn create(path: &Path, record: &Record) -> Result<SaveFile, FileError> {
        let mut save = SaveFile::holding(path, record.to_string().into_bytes());
        let has_content = fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0);
        match if has_content { Err(FileProblem::Occupied) } else { save.write() } {
            Err(
                problem @ (FileProblem::Occupied
                | FileProblem::InUse
                | FileProblem::System(ErrorKind::IsADirectory, _)),
            ) => Err(FileError::new(path, problem)),
            _ => Ok(save),
        }
    }

    /// Opens a saved game to go on with it. Nothing in the file changes until an entry is appended.
    pub fn open(path: &Path) -> Result<(SaveFile, SavedGame), FileError> {
        let fail = |problem| FileError::new(path, problem);
        let open = || open_locked(File::options().read(true).write(true), path);
        let file = match path.is_file().then(open) {
            Some(Err(FileProblem::InUse)) => return Err(fail(FileProblem::InUse)),
            // A file that cannot be written is still played from, and shown as unsaved.
            opened => opened.and_then(Result::ok),
        };
        let mut bytes = match &file {
            Some(file) => read_at_most(file, SavedGame::MOST_BYTES).map_err(fail)?,
            None => read_file(path, SavedGame::MOST_BYTES)?,
        };
        let text = decode(&bytes);
        let (game, kept) = SavedGame::split(&text).map_err(|error| fail(error.message().into()))?;

        let unmarked = bytes.strip_prefix(UTF8_BYTE_ORDER_MARK).unwrap_or(&bytes);
        let save = match unmarked.strip_prefix(kept.as_bytes()).map(<[u8]>::len) {
            Some(torn_length) => {
                let torn = bytes.split_off(bytes.len() - torn_length);
                SaveFile { torn, ..SaveFile::holding(path, bytes) }
            }
            None => SaveFile { utf16: Some(bytes), ..SaveFile::holding(path, kept.into()) },
        };
        let durable = if file.is_some() { save.wanted.len() } else { 0 };
        Ok((SaveFile { file, durable, ..save }, game))
    }

    fn holding(path: &Path, wanted: Vec<u8>) -> SaveFile {
        let has_crlf = wanted.windows(2).any(|pair| pair == b"\r\n");
        let line_end = if has_crlf { "\r\n" } else { "\n" };
        let path = path.to_owned();
        SaveFile { path, file: None, wanted, durable: 0, torn: Vec::new(), utf16: None, line_end }
    }

    /// Where the game is saved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds a line, and returns once it is on the disk. A file in UTF-16 is first rewritten as
    /// UTF-8, whole or not at all.
    pub fn append(&mut self, entry: &Entry) -> Result<(), FileError> {
        let lead =
            if matches!(self.wanted.last(), Some(b'\n' | b'\r')) { "" } else { self.line_end };
        self.wanted.extend(format!("{lead}{entry}{}", self.line_end).bytes());
        self.flush()
    }

    /// Writes whatever is not yet on the disk.
    pub fn flush(&mut self) -> Result<(), FileError> {
        self.write().map_err(|problem| FileError::new(&self.path, problem))
    }

    fn write(&mut self) -> Result<(), FileProblem> {
        if self.durable < self.wanted.len() {
            self.replace_utf16()?;
        }
        // Someone may have deleted or replaced the file: what is written to the old one would be
        // lost.
        let file = match self.file.take().filter(|file| is_at(file, &self.path)) {
            Some(file) => file,
            None => self.attach()?,
        };
        let file = self.file.insert(file);
        if self.durable == self.wanted.len() {
            return Ok(());
        }
        if file.metadata()?.is_file() {
            if !self.torn.is_empty() {
                file.set_len(self.durable as u64)?;
                self.torn.clear();
            }
            // After a failure this writes the same bytes over whatever part of them got through.
            file.seek(SeekFrom::Start(self.durable as u64))?;
            file.write_all(&self.wanted[self.durable..])?;
            file.sync_data()?;
        } else {
            file.write_all(&self.wanted[self.durable..])?;
        }
        self.durable = self.wanted.len();
        Ok(())
    }

    /// Puts the whole game, in UTF-8, in place of a file that is still as it was found in UTF-16.
    fn replace_utf16(&mut self) -> Result<(), FileProblem> {
        let Some(utf16) = &self.utf16 else { return Ok(()) };
        // Windows cannot replace a file that is open.
        (self.file, self.durable) = (None, 0);
        if self.path.is_file() {
            let old = open_locked(File::options().read(true).write(true), &self.path)?;
            let is_as_found = read_at_most(&old, SavedGame::MOST_BYTES)? == *utf16;
            drop(old);
            if is_as_found {
                write_file(&self.path, &self.wanted).map_err(|error| error.problem)?;
            }
        }
        self.utf16 = None;
        Ok(())
    }

    /// Opens and locks the file, which must hold nothing but a beginning of this game.
    fn attach(&mut self) -> Result<File, FileProblem> {
        let folder = folder_of(&self.path);
        fs::create_dir_all(folder)?;
        let mut options = File::options();
        let file =
            open_locked(options.read(true).write(true).create(true).truncate(false), &self.path)?;
        if !file.metadata()?.is_file() {
            return Ok(file);
        }
        let found = read_at_most(&file, SavedGame::MOST_BYTES)?;
        let whole = found.strip_suffix(&self.torn[..]).unwrap_or(&found);
        if !self.wanted.starts_with(whole) {
            return Err(FileProblem::Occupied);
        }
        self.durable = whole.len();
        // So that the name outlives a power cut too. Not every system can open a folder.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(file)
    }
}
