//! A record in a file, added to as the game goes.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::files::decode::Width;
use crate::files::file::read_at_most;
use crate::{Entry, FileError, FileProblem, Record, SavedGame, read_file};

/// A saved game that is being played. It holds the file's lock until it is dropped.
///
/// What cannot be written is kept, and written by the next [`append`](Self::append) or [`flush`](Self::flush) that succeeds.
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
    width: Width,
    line_end: &'static str,
}

impl SaveFile {
    /// Saves a game in a new or empty file.
    ///
    /// It fails only where waiting cannot help: the path is a folder, or holds something else. Ask [`flush`](Self::flush) whether the game is on the disk.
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
        // A file that cannot be written is still played from, and shown as unsaved.
        let is_plain_file = path.is_file();
        let file = is_plain_file.then(|| File::options().read(true).write(true).open(path).ok());
        let file = file.flatten();
        let mut bytes = match &file {
            Some(file) => {
                lock(file).and_then(|()| read_at_most(file, SavedGame::MOST_BYTES)).map_err(fail)?
            }
            None => read_file(path, SavedGame::MOST_BYTES)?,
        };
        let (game, kept) =
            SavedGame::split(&bytes).map_err(|error| FileError::new(path, error.message()))?;
        let torn = bytes.split_off(kept);
        let durable = if file.is_some() { kept } else { 0 };
        Ok((SaveFile { file, durable, torn, ..SaveFile::holding(path, bytes) }, game))
    }

    fn holding(path: &Path, wanted: Vec<u8>) -> SaveFile {
        let width = Width::of(&wanted);
        let crlf = width.encode_ascii("\r\n");
        let has_crlf = wanted.windows(crlf.len()).any(|window| window == crlf);
        let line_end = if has_crlf { "\r\n" } else { "\n" };
        let path = path.to_owned();
        SaveFile { path, file: None, wanted, durable: 0, torn: Vec::new(), width, line_end }
    }

    /// Where the game is saved.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds a line, in the file's own encoding, and returns once it is on the disk.
    pub fn append(&mut self, entry: &Entry) -> Result<(), FileError> {
        let ends_with = |end| self.wanted.ends_with(&self.width.encode_ascii(end));
        let lead = if ends_with("\n") || ends_with("\r") { "" } else { self.line_end };
        let line = format!("{lead}{}{}", escape_to_ascii(&entry.to_string()), self.line_end);
        self.wanted.extend(self.width.encode_ascii(&line));
        self.flush()
    }

    /// Writes whatever is not yet on the disk.
    pub fn flush(&mut self) -> Result<(), FileError> {
        self.write().map_err(|problem| FileError::new(&self.path, problem))
    }

    fn write(&mut self) -> Result<(), FileProblem> {
        // Someone may have deleted or replaced the file: what is written to the old one would be lost.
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

    /// Opens and locks the file, which must hold nothing but a beginning of this game.
    fn attach(&mut self) -> Result<File, FileProblem> {
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(&self.path)?;
        if !file.metadata()?.is_file() {
            return Ok(file);
        }
        lock(&file)?;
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

fn lock(file: &File) -> Result<(), FileProblem> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(FileProblem::InUse),
        // Some network folders have no locks; saving there is better than not saving.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |found: std::io::Result<fs::Metadata>| found.ok().map(|it| (it.dev(), it.ino()));
    identity(file.metadata()) == identity(fs::metadata(path))
}

#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}

/// The same JSON, which now reads alike as UTF-8 and as Windows-1252.
fn escape_to_ascii(json: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escape).collect()
}
