//! Recorded dice: one function for local and server games. `docs/saved-games.md` gives it with test
//! vectors.

use std::fmt;
use std::str::FromStr;

use cubilete_core::{Die, Roll};
use hmac::{Hmac, KeyInit, Mac};
use rand::TryRng;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// The secret from which a game's dice follow: 32 bytes, written as 64 hexadecimal digits. `Debug`
/// does not show it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] [u8; 32]);

/// A SHA-256 digest, written as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "hex")] [u8; 32]);

/// Where a game's dice come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "source", rename_all = "lowercase", deny_unknown_fields)]
#[non_exhaustive]
pub enum DiceSource {
    /// From a seed that the record holds.
    Seeded {
        /// The seed, which is the dice's key.
        seed: Seed,
    },
    /// From a seed that a server committed to, and the players' entropy. The record's last line
    /// reveals the seed.
    Committed {
        /// The seed's SHA-256.
        commitment: Digest,
        /// What the players added, in order.
        entropy: Vec<String>,
    },
    /// People throw their own cup and type the roll.
    Typed {},
}

fn mac(key: &[u8; 32], message: &[u8]) -> [u8; 32] {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    mac.chain_update(message).finalize().into_bytes().into()
}

impl Seed {
    /// A seed from the operating system's randomness.
    ///
    /// # Panics
    /// If the operating system has none to give.
    pub fn random() -> Seed {
        let mut bytes = [0; 32];
        rand::rngs::SysRng
            .try_fill_bytes(&mut bytes)
            .expect("the operating system gives randomness");
        Seed(bytes)
    }

    /// The seed that `--seed` names: the number as 32 bytes, most significant first.
    pub fn from_number(number: u64) -> Seed {
        let mut bytes = [0; 32];
        bytes[24..].copy_from_slice(&number.to_be_bytes());
        Seed(bytes)
    }

    /// What a server publishes before anyone adds entropy.
    pub fn commitment(&self) -> Digest {
        Digest(Sha256::digest(self.0).into())
    }

    /// The dice's key in a committed game.
    #[must_use]
    pub fn mixed_with(&self, entropy: &[String]) -> Seed {
        // Each part follows its length, so that no two lists give the same message.
        let parts = entropy
            .iter()
            .flat_map(|part| (part.len() as u64).to_be_bytes().into_iter().chain(part.bytes()));
        Seed(mac(&self.0, &b"entropy".iter().copied().chain(parts).collect::<Vec<u8>>()))
    }

    /// Roll number `n` of a game, from 0, with this seed as the key.
    pub fn roll(&self, n: u64, dice: u8) -> Roll {
        /// The largest multiple of six that a byte holds; bytes from here on would favour the low
        /// faces.
        const FAIR_BELOW: u8 = 252;
        let blocks = std::iter::successors(Some(mac(&self.0, &n.to_be_bytes())), |block| {
            Some(mac(&self.0, block))
        });
        let mut faces = blocks
            .flatten()
            .filter(|&byte| byte < FAIR_BELOW)
            .map(|byte| Die::ALL[usize::from(byte % 6)]);
        Roll::from_fn(dice, || faces.next().expect("the blocks never end"))
    }

    /// A number for some other purpose, which tells nothing of the dice. It fits a JavaScript
    /// number.
    #[doc(hidden)]
    pub fn derive(&self, purpose: &str) -> u64 {
        // Longer than a roll's number, and not a block's length.
        let bytes = mac(&self.0, format!("cubilete {purpose:<32}").as_bytes());
        bytes[..6].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }
}

impl DiceSource {
    /// Dice from a seed that the record will hold.
    pub fn seeded(seed: Seed) -> DiceSource {
        DiceSource::Seeded { seed }
    }

    /// Dice that people throw and type.
    pub fn typed() -> DiceSource {
        DiceSource::Typed {}
    }

    /// Whether people throw and type the dice.
    pub fn is_typed(&self) -> bool {
        matches!(self, DiceSource::Typed {})
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// Some text is no [`Seed`] or [`Digest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it takes 64 hexadecimal digits")]
#[non_exhaustive]
pub struct NotHex;

macro_rules! as_hex {
    ($($type:ident),+) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&hex::encode(self.0))
            }
        }

        impl FromStr for $type {
            type Err = NotHex;

            fn from_str(text: &str) -> Result<$type, Self::Err> {
                hex::FromHex::from_hex(text).map($type).map_err(|_| NotHex)
            }
        }
    )+};
}
as_hex!(Seed, Digest);
