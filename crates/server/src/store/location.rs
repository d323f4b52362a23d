//! Where the store is, as `--database` gives it.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use etcetera::BaseStrategy;
use percent_encoding::percent_decode_str;

/// Where the store is. It may hold a password, so it has no `Debug`.
#[derive(Clone)]
pub(crate) enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Location {
    /// The given location, or else the file in the user's data folder.
    pub fn or_default(given: Option<&Location>) -> anyhow::Result<Location> {
        if let Some(given) = given {
            return Ok(given.clone());
        }
        let folders =
            etcetera::choose_base_strategy().context("there is no data folder; give --database")?;
        Ok(Location::Sqlite(folders.data_dir().join("cubilete").join("server.sqlite")))
    }

    /// A name that can be shown.
    pub fn name(&self) -> String {
        match self {
            Location::Sqlite(path) => path.display().to_string(),
            Location::Postgres(_) => "PostgreSQL".to_owned(),
        }
    }
}

impl FromStr for Location {
    type Err = anyhow::Error;

    fn from_str(url: &str) -> anyhow::Result<Location> {
        match url.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Location::Postgres(url.to_owned())),
            Some(("sqlite", rest)) => sqlite_file(rest).map(Location::Sqlite),
            _ => bail!("give sqlite://PATH, with a file's path, or postgres://USER@HOST/DATABASE"),
        }
    }
}

fn sqlite_file(url: &str) -> anyhow::Result<PathBuf> {
    // Release 0.1.0 took the text as it stands, and may have kept tables under that name.
    let literal = Path::new(url.trim_end_matches("?mode=rwc"));
    match meant_file(url) {
        Ok(meant) if meant != literal && meant.is_file() && literal.is_file() => bail!(
            "both {} and {} exist; move away the one that is not meant",
            meant.display(),
            literal.display()
        ),
        _ if literal.is_file() => Ok(literal.to_owned()),
        meant => meant,
    }
}

/// The file that other tools take the URL to mean.
fn meant_file(url: &str) -> anyhow::Result<PathBuf> {
    let (path, query) = url.split_once('?').unwrap_or((url, "mode=rwc"));
    ensure!(!["", ":memory:"].contains(&path), "give sqlite://PATH, with a file's path");
    let path = percent_decode_str(path).decode_utf8().context("the path is not UTF-8")?;
    let path = match Path::new(&*path).strip_prefix("~") {
        Ok(rest) => std::env::home_dir().context("there is no home folder")?.join(rest),
        Err(_) => PathBuf::from(&*path),
    };
    match query {
        "mode=rwc" => {}
        "mode=rw" => ensure!(path.is_file(), "with mode=rw, {} must exist", path.display()),
        _ => bail!("after the path, only ?mode=rw or ?mode=rwc is understood"),
    }
    Ok(path)
}
