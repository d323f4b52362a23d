//! The limits on what one club takes. `docs/clubs.md` lists them.

use std::ops::RangeInclusive;

use cubilete_table::{clean_name, message};

use crate::{Cause, Problem, Result};

/// Twice what the largest tournament of pairs needs.
pub const MEMBERS: usize = 2048;
pub const ENTRANTS: usize = 512;
pub const TOURNAMENTS: usize = 200;
pub const SEASONS: usize = 200;
/// In the format `rounds`.
pub const ROUNDS: usize = 50;
pub const CHANGES: usize = 250_000;
pub const CHIPS: usize = 1_000_000;
pub const POINTS: usize = 1000;
pub const TIME_LIMIT_SECONDS: usize = 86_400;

/// Refuses one more of something of which there are `count`. `what` selects the sentence.
pub(super) fn check_room(what: &'static str, count: usize, most: usize) -> Result<()> {
    if count < most {
        return Ok(());
    }
    Err(Cause::ClubFull.saying(message!("server-club-full", what = what, most = most)))
}

/// Refuses a number that is out of range. `what` selects the sentence.
pub(super) fn check_range(
    what: &'static str,
    given: usize,
    range: RangeInclusive<usize>,
) -> Result<usize> {
    let (least, most) = (*range.start(), *range.end());
    let refusal = || message!("server-club-range", what = what, least = least, most = most);
    range.contains(&given).then_some(given).ok_or_else(|| Problem::invalid(refusal()))
}

/// A name as it is kept.
pub(super) fn checked_name(given: &str, most: usize) -> Result<String> {
    let name = clean_name(given).map_err(Problem::invalid)?;
    crate::check_length("name", &name, 1, most).map(|()| name)
}
