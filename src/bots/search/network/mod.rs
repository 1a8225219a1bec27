//! A value network with one hidden layer, in arithmetic from which every machine gets the same moves.

mod scalar;

use super::Inputs;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

pub const HIDDEN: usize = 96;
/// A weight of 1.
pub const UNIT: f32 = 1024.0;

pub type Hidden = [i16; HIDDEN];

/// A row for each of the two outputs, and then what each feature adds to the hidden layer.
#[derive(Clone, PartialEq)]
pub struct Network(Vec<Aligned>);

/// Adding rows up is bound by memory, and one that begins a cache line fills three where another would touch four.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
struct Aligned(Hidden);

impl FromIterator<Hidden> for Network {
    fn from_iter<I: IntoIterator<Item = Hidden>>(rows: I) -> Self {
        Network(rows.into_iter().map(Aligned).collect())
    }
}

pub const OUTPUTS: usize = 2;

/// The files of `weights/`, by game, in a build that leaves them out. Its host must supply them before any search.
pub static SUPPLIED_WEIGHTS: Mutex<BTreeMap<String, Vec<u8>>> = Mutex::new(BTreeMap::new());

impl Network {
    /// The network that a game's bots come with. It is inlined so that a build can drop `embedded`.
    #[inline(always)]
    pub fn built_in(game: &str, embedded: &[u8]) -> Self {
        match cfg!(supplied_weights) {
            true => Network::from_bytes(&SUPPLIED_WEIGHTS.lock().unwrap_or_else(PoisonError::into_inner)[game]),
            false => Network::from_bytes(embedded),
        }
    }

    /// Reads rows of little-endian weights.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weights: Vec<i16> = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        weights.as_chunks().0.iter().copied().collect()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|row| row.0).flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// The hidden layer once `inputs` are added to it.
    #[inline(always)]
    pub fn add(&self, mut hidden: Hidden, inputs: &Inputs) -> Hidden {
        let rows = &self.0[OUTPUTS..];
        if cfg!(target_family = "wasm")
            && let Some(sums) = scalar::add(rows, hidden, inputs)
        {
            return sums;
        }
        for &feature in inputs {
            for (sum, weight) in hidden.iter_mut().zip(&rows[usize::from(feature)].0) {
                *sum = sum.saturating_add(*weight);
            }
        }
        hidden
    }

    #[inline(always)]
    pub fn outputs(&self, hidden: &Hidden) -> [f32; OUTPUTS] {
        if cfg!(target_family = "wasm") {
            return scalar::outputs([&self.0[0].0, &self.0[1].0], hidden);
        }
        let floats = |row: &Hidden, scale: f32| {
            let mut floats = [0.0; HIDDEN];
            floats.iter_mut().zip(row).for_each(|(float, &whole)| *float = f32::from(whole) * scale);
            floats
        };
        let units = activate(floats(hidden, UNIT.recip()));
        [dot(&units, &floats(&self.0[0].0, 1.0)) / UNIT, dot(&units, &floats(&self.0[1].0, 1.0)) / UNIT]
    }
}

/// Half of the units give their square, which makes one feature's worth depend smoothly on another. The rest give their
/// size, which can bend. Neither kind can fall silent in training, as about half of all rectified units did.
#[inline(always)]
pub fn activate(mut hidden: [f32; HIDDEN]) -> [f32; HIDDEN] {
    let (squares, sizes) = hidden.split_at_mut(HIDDEN / 2);
    squares.iter_mut().for_each(|sum| *sum *= *sum);
    sizes.iter_mut().for_each(|sum| *sum = 0.5 * sum.abs());
    hidden
}

/// How fast each unit changes with its sum.
#[inline(always)]
pub fn slopes(mut hidden: [f32; HIDDEN]) -> [f32; HIDDEN] {
    let (squares, sizes) = hidden.split_at_mut(HIDDEN / 2);
    squares.iter_mut().for_each(|sum| *sum *= 2.0);
    sizes.iter_mut().for_each(|sum| *sum = 0.5f32.copysign(*sum));
    hidden
}

/// Summed in eight lanes, an order that a processor can follow all at once.
#[inline(always)]
pub fn dot(left: &[f32; HIDDEN], right: &[f32; HIDDEN]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += left[lane] * right[lane]);
    }
    lanes.iter().sum()
}

/// The logistic curve, from plain arithmetic: `exp` differs from one system to the next.
#[inline]
pub fn squash(logit: f32) -> f32 {
    let small = -logit.clamp(-16.0, 16.0) / 32.0;
    let power = (0..5).fold(1.0 + small * (1.0 + small * (0.5 + small / 6.0)), |power, _| power * power);
    1.0 / (1.0 + power)
}

#[cfg(test)]
mod tests {
    #[test]
    fn squash_is_the_logistic_curve() {
        for logit in (-40..=40).map(|half| half as f32 / 2.0) {
            assert!((super::squash(logit) - 1.0 / (1.0 + (-logit).exp())).abs() < 1e-4, "{logit}");
        }
    }
}
