//! Seeded numbers that are the same on every platform.

use std::ops::Range;

/// SplitMix64. A library's generator is free to change its numbers in any release.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn pick(&mut self, range: Range<usize>) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        range.start + ((bits ^ bits >> 31) % range.len() as u64) as usize
    }
}
