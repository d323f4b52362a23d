//! A colour's four pieces side by side in one word, so that a question is asked of all at once.

use std::ops::{BitAnd, Not};

use crate::board::Step;
use crate::pieces::PIECES;

const ONES: u64 = 0x0001_0001_0001_0001;
const TOPS: u64 = ONES << 15;

/// Four sorted steps, sixteen bits each.
#[derive(Clone, Copy)]
pub(crate) struct Lanes(u64);

/// Some of the four pieces: the top bit of each lane.
#[derive(Clone, Copy)]
pub(crate) struct Picked(u64);

impl Lanes {
    #[inline(always)]
    pub fn new(steps: [Step; PIECES]) -> Lanes {
        let bytes = u64::from(u32::from_le_bytes(steps));
        let halves = (bytes | bytes << 16) & 0x0000_ffff_0000_ffff;
        Lanes((halves | halves << 8) & (ONES * 0xff))
    }

    #[inline(always)]
    pub fn plus(self, count: u8) -> Lanes {
        Lanes(self.0 + ONES * u64::from(count))
    }

    /// The pieces that are beyond this step.
    #[inline(always)]
    pub fn past(self, step: Step) -> Picked {
        Picked(!((ONES * u64::from(step) + TOPS) - self.0) & TOPS)
    }

    /// The pieces that stand with the one before them.
    #[inline(always)]
    pub fn doubled(self) -> Picked {
        !Lanes(self.0 ^ self.0 << 16).past(0)
    }
}

impl Picked {
    #[inline(always)]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    /// A bit for each piece, the first lowest.
    #[inline(always)]
    pub fn bits(self) -> u8 {
        // The product gathers bits 15, 31, 47 and 63 into the top four.
        (self.0.wrapping_mul(1 << 45 | 1 << 30 | 1 << 15 | 1) >> 60) as u8
    }
}

impl BitAnd for Picked {
    type Output = Picked;

    #[inline(always)]
    fn bitand(self, other: Picked) -> Picked {
        Picked(self.0 & other.0)
    }
}

impl Not for Picked {
    type Output = Picked;

    #[inline(always)]
    fn not(self) -> Picked {
        Picked(self.0 ^ TOPS)
    }
}
