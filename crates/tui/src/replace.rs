//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use cubilete_table::FileError;

/// Writes a file that only its owner can read, whole or not at all.
pub fn replace_file(path: &Path, text: &str) -> Result<(), FileError> {
    replace_bytes(path, text.as_bytes())
}

/// [`replace_file`] for a file that is not text.
pub fn replace_bytes(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    // Through a link, so that the link stays one.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = target.with_extension(format!("{}.tmp", std::process::id()));
    let write = || -> io::Result<()> {
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create(true).truncate(true).open(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, &target)
    };
    write().map_err(|error| {
        _ = fs::remove_file(&draft);
        FileError::new(path, error)
    })
}
