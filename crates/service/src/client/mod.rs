//! What the browser client needs besides a table. It holds no rule and no word itself.

pub mod defaults;
pub mod games;
pub mod setup;
pub mod site;
pub mod words;
