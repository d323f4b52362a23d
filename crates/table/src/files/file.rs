//! Reading and replacing a user's file, and what can go wrong with one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::{Message, message};

/// Why a file cannot be read or written. It names the file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub problem: FileProblem,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileProblem {
    /// The operating system refused, in this way and with these words.
    System(io::ErrorKind, String),
    /// It has more than this many bytes.
    TooLarge(usize),
    /// Another program is playing the game in it.
    InUse,
    /// It holds something else, which saving would overwrite.
    Occupied,
    /// What it says cannot be understood, for this reason.
    Content(Message),
}

impl FileError {
    /// The error for a problem with this file.
    pub fn new(path: &Path, problem: impl Into<FileProblem>) -> FileError {
        FileError { path: path.to_owned(), problem: problem.into() }
    }

    /// The error, to say in any language.
    pub fn message(&self) -> Message {
        message!("files-in", file = self.path.display().to_string(), error = self.problem.message())
    }
}

impl FileProblem {
    /// The problem, without the file's name, to say in any language.
    pub fn message(&self) -> Message {
        use io::ErrorKind::*;
        match self {
            FileProblem::System(NotFound, _) => message!("files-not-found"),
            FileProblem::System(PermissionDenied, _) => message!("files-denied"),
            FileProblem::System(ReadOnlyFilesystem, _) => message!("files-read-only"),
            FileProblem::System(StorageFull | QuotaExceeded, _) => message!("files-disk-full"),
            FileProblem::System(IsADirectory, _) => message!("files-is-folder"),
            FileProblem::System(_, cause) => message!("files-system", cause = cause),
            FileProblem::TooLarge(most) => message!("files-too-large", megabytes = most >> 20),
            FileProblem::InUse => message!("files-in-use"),
            FileProblem::Occupied => message!("files-occupied"),
            FileProblem::Content(message) => message.clone(),
        }
    }
}

impl From<io::Error> for FileProblem {
    fn from(error: io::Error) -> FileProblem {
        FileProblem::System(error.kind(), error.to_string())
    }
}

impl From<Message> for FileProblem {
    fn from(message: Message) -> FileProblem {
        FileProblem::Content(message)
    }
}

crate::error_from_message!(FileError);

/// The bytes of a file, unless there are more than `most`, a whole number of megabytes.
pub fn read_file(path: &Path, most: usize) -> Result<Vec<u8>, FileError> {
    let read = || read_at_most(&File::open(path)?, most);
    read().map_err(|problem| FileError::new(path, problem))
}

pub(crate) fn read_at_most(file: &File, most: usize) -> Result<Vec<u8>, FileProblem> {
    let mut bytes = Vec::new();
    // A pipe has no length to ask for, so the reading is bounded too.
    if file.metadata()?.len() > most as u64
        || file.take(most as u64 + 1).read_to_end(&mut bytes)? > most
    {
        return Err(FileProblem::TooLarge(most));
    }
    Ok(bytes)
}

/// Writes a file whole or not at all, making its folder if need be. A file that is replaced keeps
/// its permissions; a new one can be read by its owner alone.
pub fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    // Through a link, so that the link stays one.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let write = || -> io::Result<()> {
        fs::create_dir_all(folder_of(&target))?;
        let mut draft = tempfile::NamedTempFile::new_in(folder_of(&target))?;
        draft.as_file_mut().write_all(bytes.as_ref())?;
        if let Ok(old) = fs::metadata(&target) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        Ok(())
    };
    write().map_err(|error| FileError::new(path, error))
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
