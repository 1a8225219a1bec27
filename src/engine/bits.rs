//! Counting and searching many bytes at a time, with no branch to guess wrong and no instruction that a processor may
//! lack. Drawing a card and picking a random move both rest on it; `benches/speed.py` measures the two together.

use std::hint::select_unpredictable;
use wide::u8x32;

/// A 1 in every byte. Multiplying by it gives each byte the sum of those up to it.
const ONES: u64 = u64::MAX / 255;
const TOPS: u64 = ONES << 7;

/// The running sums of up to 32 bytes, whose total is at most 255.
pub struct Sums(u8x32);

impl Sums {
    #[inline(always)]
    pub fn new<const N: usize>(words: &[[u8; 8]; N]) -> Self {
        let (mut sums, mut before) = ([0; 32], 0);
        for (eight, &word) in sums.as_chunks_mut().0.iter_mut().zip(words) {
            let running = (u64::from_le_bytes(word) + before).wrapping_mul(ONES);
            before = running >> 56;
            *eight = running.to_le_bytes();
        }
        Sums(u8x32::from_array(sums))
    }

    /// The first index whose sum passes `roll`, which is below the total. That byte is then one less.
    #[inline(always)]
    pub fn take(&mut self, roll: u8) -> usize {
        let passed = self.0.simd_ge(u8x32::splat(roll + 1));
        // A byte of the mask is 255, which wraps round to one less.
        self.0 += passed;
        passed.to_bitmask().trailing_zeros() as usize
    }
}

/// The sum, at most 255, of the bytes that have their bit set in `among`.
#[inline(always)]
pub fn sum_among(words: &[[u8; 8]], among: u32) -> u8 {
    let chosen = |(&word, among): (&[u8; 8], u8)| {
        let spread = (u64::from(among) * ONES) & 0x8040_2010_0804_0201;
        u64::from_le_bytes(word) & ((((spread + !TOPS) & TOPS) >> 7) * 255)
    };
    (words.iter().zip(among.to_le_bytes()).map(chosen).sum::<u64>().wrapping_mul(ONES) >> 56) as u8
}

/// A set of numbers below 32, ready to be counted and indexed.
#[derive(Clone, Copy)]
pub struct Ranked {
    bits: u32,
    /// For each byte, how many bits are set in it.
    counts: [usize; 4],
}

impl Ranked {
    #[inline(always)]
    pub fn new(bits: u32) -> Self {
        let count = |byte: u32| usize::from(BYTES.counts[(bits >> (8 * byte)) as u8 as usize]);
        Ranked { bits, counts: [count(0), count(1), count(2), if bits >> 24 == 0 { 0 } else { count(3) }] }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        (self.counts[0] + self.counts[1]) + (self.counts[2] + self.counts[3])
    }

    /// The number with `index` smaller ones in the set.
    #[inline(always)]
    pub fn nth(self, index: usize) -> usize {
        let (mut found, mut before) = (0, 0);
        for (byte, count) in self.counts.into_iter().enumerate() {
            let places = &BYTES.places[(self.bits >> (8 * byte)) as u8 as usize];
            let place = 8 * byte + usize::from(places[index.wrapping_sub(before) % 8]);
            found = select_unpredictable(index >= before && (byte < 3 || count > 0), place, found);
            before += count;
        }
        found
    }
}

/// For each value of a byte, how many bits are set, and where.
struct Bytes {
    counts: [u8; 256],
    places: [[u8; 8]; 256],
}

const BYTES: &Bytes = &{
    let (mut bytes, mut byte) = (Bytes { counts: [0; 256], places: [[0; 8]; 256] }, 0);
    while byte < 256 {
        let mut left = byte as u8;
        while left != 0 {
            bytes.places[byte][bytes.counts[byte] as usize] = left.trailing_zeros() as u8;
            bytes.counts[byte] += 1;
            left &= left - 1;
        }
        byte += 1;
    }
    bytes
};

/// The numbers of the set bits, from the lowest.
#[derive(Clone)]
pub struct Ones(pub u32);

impl Iterator for Ones {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let index = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(index as usize)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count_ones() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Ones {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Random;

    #[test]
    fn words_of_bytes_give_what_single_bytes_do() {
        let mut luck = Random::seeded(1);
        for total in 1..=u8::MAX {
            let (mut words, kinds, first) = ([[0; 8]; 4], 1 + luck.below(32), luck.below(32));
            let mut cards: Vec<usize> = (0..total).map(|_| (first + 5 * luck.below(kinds)) % 32).collect();
            cards.sort_unstable();
            cards.iter().for_each(|&card| words.as_flattened_mut()[card] += 1);
            let among = luck.bits() as u32;
            assert_eq!(
                usize::from(sum_among(&words, among)),
                cards.iter().filter(|&card| among >> card & 1 == 1).count()
            );
            let mut sums = Sums::new(&words);
            while !cards.is_empty() {
                let roll = luck.below(cards.len());
                assert_eq!(sums.take(roll as u8), cards.remove(roll));
            }
        }
    }

    #[test]
    fn ranks_give_the_set_bits_in_order() {
        let mut luck = Random::seeded(1);
        let thinned = (0..500).map(|round| (0..=round % 5).fold(u32::MAX, |bits, _| bits & luck.bits() as u32));
        for bits in thinned.chain([0, 1 << 31, u32::MAX]) {
            let ranked = Ranked::new(bits);
            assert!((0..ranked.len()).map(|index| ranked.nth(index)).eq(Ones(bits)), "{bits:b}");
        }
    }
}
