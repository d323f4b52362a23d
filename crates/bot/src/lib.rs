#![doc = include_str!("../README.md")]

mod bot;
mod cup;
#[cfg(feature = "exec")]
mod external;
mod games;
mod judge;
#[cfg(feature = "lab")]
mod lab;
mod level;
mod network;
mod playable;
mod review;
mod search;
#[doc(hidden)]
pub mod shipped;
#[cfg(feature = "train")]
mod train;
mod weights;

pub use bot::{Bot, Ranked};
#[cfg(feature = "exec")]
pub use external::{External, Forfeit};
pub use judge::Chances;
#[cfg(feature = "lab")]
pub use lab::{Entrant, Forfeited, Forfeits, Program, Score, Series, Simulation, arena, simulate};
pub use level::{Level, UnknownLevel};
pub use playable::{Playable, View};
pub use review::{Action, Decision, Review, review};
#[cfg(feature = "train")]
pub use train::{Schedule, Syllabus, Trainer};
pub use weights::{Weights, WeightsError};
