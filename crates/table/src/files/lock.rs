//! Keeps two programs from playing the game in one file, while any may still read it.

use std::fs::{File, OpenOptions};
use std::path::Path;

use crate::FileProblem;

/// Opens a file, and keeps other players out of it until it is closed.
#[cfg(not(windows))]
pub(super) fn open_locked(options: &mut OpenOptions, path: &Path) -> Result<File, FileProblem> {
    let file = options.open(path)?;
    if !file.metadata()?.is_file() {
        return Ok(file);
    }
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Err(FileProblem::InUse),
        // Some network folders have no locks; saving there is better than not saving.
        Ok(()) | Err(std::fs::TryLockError::Error(_)) => Ok(file),
    }
}

/// Opens a file, and keeps other players out of it until it is closed. A Windows lock would keep
/// readers out too, so the file is shared for everything but writing instead.
#[cfg(windows)]
pub(super) fn open_locked(options: &mut OpenOptions, path: &Path) -> Result<File, FileProblem> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_DELETE: u32 = 4;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    let opened = options.share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE).open(path);
    opened.map_err(|error| match error.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => FileProblem::InUse,
        _ => error.into(),
    })
}

/// Whether the path still leads to this open file.
#[cfg(unix)]
pub(super) fn is_at(file: &File, path: &Path) -> bool {
    use std::fs::{self, Metadata};
    use std::os::unix::fs::MetadataExt;

    let identity = |found: std::io::Result<Metadata>| found.ok().map(|it| (it.dev(), it.ino()));
    identity(file.metadata()) == identity(fs::metadata(path))
}

/// Whether the path still leads to a file.
#[cfg(not(unix))]
pub(super) fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}
