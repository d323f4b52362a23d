//! SWAR ("SIMD within a register"): a colour's four pieces are packed into one integer, so that one
//! addition or comparison serves all four.

use std::ops::{BitAnd, Not};

use crate::board::Progress;
use crate::pieces::PIECES;

/// The lowest bit of each 16-bit lane.
const LOW_BITS: u64 = 0x0001_0001_0001_0001;
/// The highest bit of each lane, which holds the result of a comparison.
const HIGH_BITS: u64 = LOW_BITS << 15;

/// The progress of four pieces, least first, in a 16-bit lane each.
#[derive(Clone, Copy)]
pub(crate) struct PackedProgress(u64);

/// A subset of the four pieces, as the highest bit of each lane.
#[derive(Clone, Copy)]
pub(crate) struct PieceMask(u64);

impl PackedProgress {
    #[inline(always)]
    pub fn new(pieces: [Progress; PIECES]) -> PackedProgress {
        let bytes = u64::from(u32::from_le_bytes(pieces));
        let halves = (bytes | bytes << 16) & 0x0000_ffff_0000_ffff;
        PackedProgress((halves | halves << 8) & (LOW_BITS * 0xff))
    }

    /// Every piece, `count` further on.
    #[inline(always)]
    pub fn plus(self, count: u8) -> PackedProgress {
        PackedProgress(self.0 + LOW_BITS * u64::from(count))
    }

    /// The pieces that have come further than `progress`.
    #[inline(always)]
    pub fn past(self, progress: Progress) -> PieceMask {
        // A lane borrows from its highest bit exactly when its piece is further.
        PieceMask(!((LOW_BITS * u64::from(progress) + HIGH_BITS) - self.0) & HIGH_BITS)
    }

    /// The pieces that stand on the same place as the piece before them.
    #[inline(always)]
    pub fn repeated(self) -> PieceMask {
        !PackedProgress(self.0 ^ self.0 << 16).past(0)
    }
}

impl PieceMask {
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

impl BitAnd for PieceMask {
    type Output = PieceMask;

    #[inline(always)]
    fn bitand(self, other: PieceMask) -> PieceMask {
        PieceMask(self.0 & other.0)
    }
}

impl Not for PieceMask {
    type Output = PieceMask;

    #[inline(always)]
    fn not(self) -> PieceMask {
        PieceMask(self.0 ^ HIGH_BITS)
    }
}

/// Adds `count` to each piece's progress. No sum passes 255, so no byte carries into the next.
#[inline(always)]
pub(crate) fn add_to_bytes(pieces: [Progress; PIECES], count: u8) -> [Progress; PIECES] {
    u32::from_le_bytes(pieces).wrapping_add(u32::from_le_bytes([count; PIECES])).to_le_bytes()
}

/// A bit for each piece that has exactly this progress, the first lowest.
#[inline(always)]
pub(crate) fn equal_bytes(pieces: [Progress; PIECES], progress: Progress) -> u32 {
    const LOW_SEVEN: u32 = 0x7f7f_7f7f;
    let differences = u32::from_le_bytes(pieces) ^ u32::from_le_bytes([progress; PIECES]);
    let zero_bytes = !(((differences & LOW_SEVEN) + LOW_SEVEN) | differences | LOW_SEVEN);
    zero_bytes.wrapping_mul(1 << 21 | 1 << 14 | 1 << 7 | 1) >> 28
}
