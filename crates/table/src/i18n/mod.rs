//! Languages and messages, and users' own text.

pub(crate) mod lang;
pub(crate) mod message;
#[doc(hidden)]
pub mod spelling;
pub(crate) mod text;
