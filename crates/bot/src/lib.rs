#![doc = include_str!("../README.md")]

mod bot;
mod evaluator;
#[cfg(feature = "exec")]
mod external;
mod games;
#[cfg(feature = "lab")]
mod lab;
mod level;
mod network;
mod playable;
mod review;
mod rng;
mod rollout;
mod search;
#[doc(hidden)]
pub mod shipped;
#[cfg(feature = "train")]
mod train;
mod weights;

pub use bot::{Bot, Ranked};
pub use evaluator::Chances;
#[cfg(feature = "exec")]
pub use external::{External, Forfeit};
#[cfg(feature = "lab")]
pub use lab::{
    Entrant, Estimate, Forfeited, Forfeits, Program, Score, Series, Simulation, are_unalike,
    are_uneven, arena, simulate,
};
pub use level::{Level, UnknownLevel};
/// The name that [`Observation`] had in 0.1.
pub use playable::Observation as View;
pub use playable::{Observation, Playable};
pub use review::{Action, Decision, Review, review};
#[doc(hidden)]
pub use rng::Rng;
pub use rollout::{Tally, Trial};
#[cfg(feature = "train")]
pub use train::{Schedule, Syllabus, Trainer};
pub use weights::{Weights, WeightsError};
