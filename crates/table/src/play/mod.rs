//! Runs a game: whose turn it is, the dice, and the actions so far. It puts nothing into words.

pub(crate) mod catalogue;
pub(crate) mod dice;
mod ending;
mod history;
pub(crate) mod in_progress;
pub(crate) mod refusal;
pub(crate) mod state;
pub(crate) mod table;
