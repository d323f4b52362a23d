//! What both front-ends share of the coach: a line on the analysis board, a run of puzzles, and the
//! progress in a folder of games.

mod line;
mod progress;
mod puzzles;

pub use line::AnalysisLine;
pub use progress::{ReviewCount, sum_up};
pub use puzzles::Puzzles;
