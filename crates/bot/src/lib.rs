#![doc = include_str!("../README.md")]

mod bot;
mod cup;
mod external;
mod games;
mod judge;
mod lab;
mod level;
mod network;
mod playable;
mod review;
mod search;
mod train;
mod weights;

pub use bot::{Bot, Ranked};
pub use external::{External, Forfeit};
pub use judge::Chances;
pub use lab::{Entrant, Forfeited, Forfeits, Program, Score, Series, Simulation, arena, simulate};
pub use level::{Level, UnknownLevel};
pub use playable::{Playable, View};
pub use review::{Action, Decision, Review, review};
pub use train::{Schedule, Syllabus, Trainer};
pub use weights::{Weights, WeightsError};
