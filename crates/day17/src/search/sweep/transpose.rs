//! Turning sixteen vectors about their diagonal.

use fearless_simd::prelude::*;
use fearless_simd::{i16x8, i16x16};

use super::line::{LANES, Plane, VECTORS};

/// Transposes the square made of vector `column` of lines `first`, `first + 9`, `first + 18` and
/// so on. Those lines become the lanes of each result, which is how a line is laid out.
///
/// `put` gets each result with the lane that it was made from.
#[inline(always)]
pub fn transpose<S: Simd>(
    simd: S,
    lines: &Plane,
    (first, column): (usize, usize),
    mut put: impl FnMut(usize, i16x16<S>),
) {
    transpose_eight(simd, lines, (first, column), 0, &mut put);
    transpose_eight(simd, lines, (first, column), LANES / 2, &mut put);
}

/// Halves are paired up as they are loaded, so that no shuffle has to cross between them.
#[inline(always)]
fn transpose_eight<S: Simd>(
    simd: S,
    lines: &Plane,
    (first, column): (usize, usize),
    lane: usize,
    put: &mut impl FnMut(usize, i16x16<S>),
) {
    let mut vectors = [i16x16::splat(simd, 0); 8];
    for i in 0..8 {
        let low = &lines[first + i * VECTORS].0[column][lane..lane + 8];
        let high = &lines[first + (i + 8) * VECTORS].0[column][lane..lane + 8];
        vectors[i] = i16x8::from_slice(simd, low).combine(i16x8::from_slice(simd, high));
    }
    let vectors = shuffle(shuffle(shuffle(vectors)));
    for i in 0..8 {
        put(lane + i, vectors[i]);
    }
}

/// A perfect shuffle of the 64 values in each half. Three of them transpose an 8x8 square.
#[inline(always)]
fn shuffle<S: Simd>(vectors: [i16x16<S>; 8]) -> [i16x16<S>; 8] {
    let mut shuffled = vectors;
    for i in 0..4 {
        (shuffled[2 * i], shuffled[2 * i + 1]) = interleave_halves(vectors[i], vectors[i + 4]);
    }
    shuffled
}

#[inline(always)]
fn interleave_halves<S: Simd>(a: i16x16<S>, b: i16x16<S>) -> (i16x16<S>, i16x16<S>) {
    // AVX2 does both halves in one instruction, which the compiler does not find by itself.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        let [first, second] = interleave_halves_avx2(avx2, a.to_array(), b.to_array());
        return (first.simd_into(a.simd), second.simd_into(a.simd));
    }
    let (low, high) = (a.split().0.interleave(b.split().0), a.split().1.interleave(b.split().1));
    (low.0.combine(high.0), low.1.combine(high.1))
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn interleave_halves_avx2(avx2: Avx2, a: [i16; LANES], b: [i16; LANES]) -> [[i16; LANES]; 2] {
        use std::arch::x86_64::{_mm256_unpackhi_epi16, _mm256_unpacklo_epi16};
        let (a, b) = (i16x16::load_array(avx2, a).into(), i16x16::load_array(avx2, b).into());
        let first = i16x16::simd_from(avx2, _mm256_unpacklo_epi16(a, b));
        let second = i16x16::simd_from(avx2, _mm256_unpackhi_epi16(a, b));
        [first.to_array(), second.to_array()]
    }
);
