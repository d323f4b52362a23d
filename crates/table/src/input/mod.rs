//! What people type during a game: moves, dice and questions.

mod answer;
mod around;
mod places;
pub(crate) mod question;
mod typed;
