//! What both front-ends share of the coach: a line on the analysis board, a run of puzzles, and the
//! progress in a folder of games.

mod line;
mod progress;
mod puzzles;

pub use line::Line;
pub use progress::{Tally, sum_up};
pub use puzzles::Puzzles;
