//! What people type during a game: moves, dice and questions.

pub(crate) mod question;
pub(crate) mod typed;
