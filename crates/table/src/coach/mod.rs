//! The coach: hints during a game, the review after it, the analysis board, puzzles, a player's
//! progress, and the lessons.

pub(crate) mod analysis;
pub(crate) mod figures;
pub(crate) mod grades;
pub(crate) mod hints;
pub(crate) mod lesson;
pub(crate) mod progress;
pub(crate) mod puzzle;
mod reasons;
pub(crate) mod report;
pub(crate) mod review;
pub(crate) mod rollout;
