//! What the browser client needs besides a table. It holds no rule and no word itself.

pub mod games;
pub mod words;
