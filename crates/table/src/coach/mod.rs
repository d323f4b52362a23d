//! The coach: hints during a game, the review after it, and the lessons.

pub(crate) mod hints;
pub(crate) mod lesson;
pub(crate) mod review;
