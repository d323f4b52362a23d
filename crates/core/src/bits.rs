//! Picking one move from a bit set.

/// The position of the set bit that has `n` set bits below it. Branch-free, since `n` is often
/// random.
#[inline(always)]
pub fn nth_bit(bits: u64, n: u32) -> u8 {
    const LOW: u64 = 0x0101_0101_0101_0101;
    const HIGH: u64 = LOW << 7;
    let pairs = bits - (bits >> 1 & (LOW * 0x55));
    let nibbles = (pairs & (LOW * 0x33)) + (pairs >> 2 & (LOW * 0x33));
    // Each byte counts the set bits in it and in the bytes below.
    let running = ((nibbles + (nibbles >> 4)) & (LOW * 0x0f)).wrapping_mul(LOW);
    let passed = ((u64::from(n) * LOW) | HIGH).wrapping_sub(running);
    let shift = (!passed & HIGH).trailing_zeros() & 56;
    let below = (running << 8 >> shift) as u8;
    shift as u8 + nth_bit_of_byte((bits >> shift) as u8, (n as u8).wrapping_sub(below).into())
}

/// The position of the set bit of a byte that has `n` set bits below it.
#[inline(always)]
pub fn nth_bit_of_byte(bits: u8, n: usize) -> u8 {
    NTH_BIT_IN_BYTE[usize::from(bits)][n % 8] % 8
}

static NTH_BIT_IN_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut left, mut n) = (byte as u8, 0);
        while left != 0 {
            table[byte][n] = left.trailing_zeros() as u8;
            (left, n) = (left & (left - 1), n + 1);
        }
        byte += 1;
    }
    table
};
