//! The network's arithmetic for WebAssembly, which in Safari 15 has no vector instructions. The results are the same.

use super::{Aligned, HIDDEN, Hidden, Inputs, OUTPUTS, UNIT};
use wide::bytemuck::cast;

/// Four sums at a time in a `u64`. It cannot saturate, so it gives up if any sum strays beyond half of its range.
pub(super) fn add(rows: &[Aligned], hidden: Hidden, inputs: &Inputs) -> Option<Hidden> {
    /// The top bit of each lane. Flipping it makes a signed lane an unsigned one, higher by as much.
    const SIGNS: u64 = 0x8000_8000_8000_8000;
    let plus = |sums: u64, weights: u64| sums.wrapping_add(weights ^ SIGNS).wrapping_sub(SIGNS);
    let (mut blocks, mut strayed): ([[u64; 4]; HIDDEN / 16], u64) = (cast(hidden), 0);
    for (place, block) in blocks.iter_mut().enumerate() {
        // From the middle of a lane's lower half, a sum that strays either way sets the top bit.
        let [mut a, mut b, mut c, mut d] = block.map(|word| plus(SIGNS >> 1, word));
        strayed |= a | b | c | d;
        for &feature in inputs {
            let [w, x, y, z]: [u64; 4] = cast(rows[usize::from(feature)].0.as_chunks::<16>().0[place]);
            (a, b, c, d) = (plus(a, w), plus(b, x), plus(c, y), plus(d, z));
            strayed |= a | b | c | d;
        }
        *block = [a, b, c, d].map(|sums| sums.wrapping_add(SIGNS >> 1) ^ SIGNS);
    }
    (strayed & SIGNS == 0).then(|| cast(blocks))
}

/// One of `dot`'s lanes at a time, so that nothing is stored on the way.
pub(super) fn outputs([first, second]: [&Hidden; OUTPUTS], hidden: &Hidden) -> [f32; OUTPUTS] {
    let mut totals = [-0.0; OUTPUTS];
    for lane in 0..8 {
        let (mut one, mut other, mut unit) = (0.0, 0.0, lane);
        while unit < HIDDEN {
            let sum = f32::from(hidden[unit]) * UNIT.recip();
            let active = if unit < HIDDEN / 2 { sum * sum } else { 0.5 * sum.abs() };
            one += active * f32::from(first[unit]);
            other += active * f32::from(second[unit]);
            unit += 8;
        }
        totals = [totals[0] + one, totals[1] + other];
    }
    totals.map(|total| total / UNIT)
}

#[cfg(test)]
mod tests {
    use super::super::{Hidden, Inputs, Network, OUTPUTS};
    use crate::engine::Random;

    #[test]
    fn the_results_are_the_same_to_the_bit() {
        let (mut luck, mut given_up) = (Random::seeded(1), 0);
        for size in (1..=200).map(|step| step * step * 4 / 5 + 1) {
            let mut row = || -> Hidden { std::array::from_fn(|_| (luck.below(2 * size) as i32 - size as i32) as i16) };
            let (hidden, network) = (row(), Network::from_iter((0..OUTPUTS + 8).map(|_| row())));
            assert_eq!(super::outputs([&network.0[0].0, &network.0[1].0], &hidden), network.outputs(&hidden));
            let inputs = Inputs::from_iter(0..8);
            match super::add(&network.0[OUTPUTS..], hidden, &inputs) {
                Some(sums) => assert_eq!(sums, network.add(hidden, &inputs), "weights up to {size}"),
                None => given_up += 1,
            }
        }
        assert!((100..150).contains(&given_up), "{given_up}");
    }
}
