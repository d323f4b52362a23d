use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How well a bot plays.
///
/// ```
/// use cubilete_bot::Level;
///
/// assert_eq!("club".parse(), Ok(Level::Club));
/// assert!(Level::Club < Level::Master);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Random,
    /// A fixed list of habits. It is the yardstick, and never changes.
    Casual,
    /// Sees what `Expert` sees, but often plays from habit or misjudges a close choice.
    Club,
    /// The move that the value network likes best.
    Expert,
    /// Expectimax over the value network.
    Master,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Level] =
        &[Level::Random, Level::Casual, Level::Club, Level::Expert, Level::Master];

    /// The level's name in flags, files and requests.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Random => "random",
            Level::Casual => "casual",
            Level::Club => "club",
            Level::Expert => "expert",
            Level::Master => "master",
        }
    }

    /// Whether the level has a value network, and so knows winning chances.
    pub const fn evaluates(self) -> bool {
        !matches!(self, Level::Random | Level::Casual)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        let known = Level::ALL.iter().copied().find(|level| level.name() == name);
        known.ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}

/// A name that is no level's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0:?}; choose random, casual, club, expert or master")]
pub struct UnknownLevel(String);
