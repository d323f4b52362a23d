use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// The face that a die shows, 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Die(u8);

impl Die {
    /// Every face, from 1 to 6.
    pub const ALL: [Die; 6] = [Die(1), Die(2), Die(3), Die(4), Die(5), Die(6)];

    /// The die that shows `face`, if that is 1 to 6.
    #[inline]
    pub const fn new(face: u8) -> Option<Die> {
        if matches!(face, 1..=6) { Some(Die(face)) } else { None }
    }

    /// The number of pips.
    #[inline]
    pub const fn face(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Die {
    type Error = DiceError;

    fn try_from(face: u8) -> Result<Die, DiceError> {
        Die::new(face).ok_or(DiceError::Face(face))
    }
}

impl From<Die> for u8 {
    fn from(die: Die) -> u8 {
        die.0
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One throw of the cup: one to three dice, in the order in which they fell.
///
/// ```
/// use cubilete_core::Roll;
///
/// assert_eq!(Roll::new(&[5, 2])?.dice().len(), 2);
/// assert!(Roll::new(&[7]).is_err());
/// # Ok::<(), cubilete_core::DiceError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Roll {
    // Slots past `len` always hold a 1, so that equal rolls compare equal.
    dice: [Die; Roll::MAX_DICE],
    len: u8,
}

impl Roll {
    /// The most dice in one roll.
    pub const MAX_DICE: usize = 3;

    /// The roll that shows these faces.
    pub fn new(faces: &[u8]) -> Result<Roll, DiceError> {
        if !(1..=Self::MAX_DICE).contains(&faces.len()) {
            return Err(DiceError::Count(faces.len()));
        }
        let mut dice = [Die(1); Self::MAX_DICE];
        for (die, &face) in dice.iter_mut().zip(faces) {
            *die = face.try_into()?;
        }
        Ok(Roll { dice, len: faces.len() as u8 })
    }

    /// Calls `throw` once for each of `count` dice. A count outside 1 to 3 is brought into that
    /// range.
    #[inline]
    pub fn from_fn(count: u8, mut throw: impl FnMut() -> Die) -> Roll {
        let len = count.clamp(1, Self::MAX_DICE as u8);
        let first = throw();
        let second = if len > 1 { throw() } else { Die(1) };
        let third = if len > 2 { throw() } else { Die(1) };
        Roll { dice: [first, second, third], len }
    }

    /// Every roll of `count` dice, order aside, with the number of ways in which it can fall.
    ///
    /// ```
    /// let outcomes = cubilete_core::Roll::outcomes(3);
    /// assert_eq!((outcomes.len(), outcomes.iter().map(|(_, ways)| ways).sum()), (56, 216u32));
    /// ```
    pub fn outcomes(count: u8) -> &'static [(Roll, u32)] {
        static OUTCOMES: LazyLock<[Vec<(Roll, u32)>; Roll::MAX_DICE]> =
            LazyLock::new(|| [1, 2, 3].map(Roll::list_outcomes));
        &OUTCOMES[usize::from(count).clamp(1, Self::MAX_DICE) - 1]
    }

    fn list_outcomes(count: u8) -> Vec<(Roll, u32)> {
        let mut outcomes: Vec<(Roll, u32)> = Vec::new();
        for throw in 0..6usize.pow(count.into()) {
            let mut faces: Vec<usize> =
                (0..count).map(|die| throw / 6usize.pow(die.into()) % 6).collect();
            faces.sort_unstable();
            let roll = Roll::from_fn(count, || Die::ALL[faces.pop().unwrap_or(0)]);
            match outcomes.iter_mut().find(|(known, _)| *known == roll) {
                Some((_, ways)) => *ways += 1,
                None => outcomes.push((roll, 1)),
            }
        }
        outcomes
    }

    /// The dice.
    #[inline]
    pub fn dice(&self) -> &[Die] {
        &self.dice[..usize::from(self.len).min(Self::MAX_DICE)]
    }

    /// The faces, with 0 for each die that was not thrown.
    #[inline]
    pub fn faces(self) -> [u8; Roll::MAX_DICE] {
        std::array::from_fn(|i| if i < usize::from(self.len) { self.dice[i].0 } else { 0 })
    }
}

impl TryFrom<Vec<u8>> for Roll {
    type Error = DiceError;

    fn try_from(faces: Vec<u8>) -> Result<Roll, DiceError> {
        Roll::new(&faces)
    }
}

impl From<Roll> for Vec<u8> {
    fn from(roll: Roll) -> Vec<u8> {
        roll.dice().iter().map(|die| die.0).collect()
    }
}

impl fmt::Debug for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Vec::from(*self).fmt(f)
    }
}

/// Why some numbers are no roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiceError {
    /// A number that no die shows.
    #[error("a die shows 1 to 6, not {0}")]
    Face(u8),
    /// Too few dice or too many.
    #[error("a roll has 1 to 3 dice, not {0}")]
    Count(usize),
}
