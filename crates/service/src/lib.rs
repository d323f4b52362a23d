//! What a request does, with no I/O, clock or randomness of its own.
//!
//! A *carrier* (the server, or the offline app's worker) reads a request and has a [`Draft`]
//! decide which events it adds. The carrier stores those events, and only then shows the new
//! [`TableState`].
//!
//! These types serve Cubilete's own programs. Other programs are promised only the JSON of
//! [`wire`] and [`study`].
#![doc(hidden)]

pub mod client;
#[cfg(not(target_arch = "wasm32"))]
pub mod club;
mod limits;
pub mod links;
mod log;
mod problem;
pub mod requests;
mod secrets;
mod state;
pub mod study;
pub mod time;
pub mod wire;

pub use limits::TableLimits;
pub use log::{Commit, Damage, Row, RowId, Stored};
pub use problem::{Cause, Problem, Result, check_at_most, check_length};
pub use secrets::{ClubId, Hash, MemberId, Receipt, RequestKey, TableId, Token, TokenMaker};
pub use state::{
    ClubTie, Contact, Draft, Duty, Environment, Finisher, MemberSeat, Outcome, Reservation,
    Summary, TableState, Work,
};
