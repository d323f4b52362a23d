//! Times, which the carrier reads from its clock.

/// Milliseconds: since 1970, or between two times.
pub type Millis = u64;

pub const SECOND: Millis = 1000;
pub const HOUR: Millis = 3600 * SECOND;
