//! Reads and writes users' files: saved games and rule files.

pub(crate) mod decode;
pub(crate) mod file;
pub(crate) mod flat_toml;
mod lock;
mod respell;
mod rule_file;
pub(crate) mod save;
pub(crate) mod saved_game;
