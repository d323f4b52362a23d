//! The native half of the Python package `cubilete`; `docs/python.md` describes the whole.
//!
//! Only `bindings` needs Python, and it is built only with the feature `python`.
#![doc(hidden)]

mod batch;
#[cfg(feature = "python")]
mod bindings;
mod encoder;
mod encoding;

pub use batch::{Batch, BatchPlan, Outcome};
pub use encoder::{Encoder, encoder};
