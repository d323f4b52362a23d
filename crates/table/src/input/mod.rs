//! What people type during a game: moves, dice and questions.

mod answer;
mod around;
pub(crate) mod places;
pub(crate) mod question;
mod typed;
