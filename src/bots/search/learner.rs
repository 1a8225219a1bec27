//! A network as it learns: the same shape in floating point, moved by Adam.

use super::network::{HIDDEN, OUTPUTS, UNIT, activate, dot, slopes, squash};
use super::{Inputs, Network, Prediction};
use crate::engine::Random;

type Weights = [f32; HIDDEN];

/// A position, and what the network should have said of it. The lead is without its plain part.
pub struct Sample {
    pub inputs: Inputs,
    pub target: Prediction,
}

pub struct Learner {
    weights: Vec<Weights>,
    gradient: Vec<Weights>,
    /// Adam's running means of the gradient and of its square.
    momentum: Vec<Weights>,
    spread: Vec<Weights>,
    /// How much the chance counts beside the lead.
    chance_weight: f32,
}

impl Learner {
    pub fn new(features: usize, chance_weight: f32, luck: &mut Random) -> Self {
        let mut row = |size: f32| std::array::from_fn(|_| size * (luck.below(2001) as f32 / 1000.0 - 1.0));
        let weights = (0..OUTPUTS + features).map(|at| row(if at < OUTPUTS { 0.1 } else { 0.03 })).collect();
        let zeros = vec![[0.0; HIDDEN]; OUTPUTS + features];
        Learner { weights, gradient: zeros.clone(), momentum: zeros.clone(), spread: zeros, chance_weight }
    }

    pub fn network(&self) -> Network {
        self.weights.iter().map(|row| row.map(|weight| (weight * UNIT).round() as i16)).collect()
    }

    /// Takes one step toward these samples.
    pub fn learn<'a>(&mut self, samples: impl Iterator<Item = &'a Sample>, rate: f32) {
        samples.for_each(|sample| self.add_gradient(sample));
        let moving = self.momentum.as_flattened_mut().iter_mut().zip(self.spread.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut().zip(self.gradient.as_flattened_mut());
        for ((weight, gradient), (momentum, spread)) in weights.zip(moving) {
            // The tiny terms keep unused weights away from subnormal numbers, which are slow.
            *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-20;
            *spread = 0.995 * *spread + 0.005 * *gradient * *gradient + 1e-20;
            *weight -= rate * (*momentum / (spread.sqrt() + 0.01) + 0.01 * *weight);
            *gradient = 0.0;
        }
    }

    fn add_gradient(&mut self, Sample { inputs, target }: &Sample) {
        let mut hidden = [0.0; HIDDEN];
        for &feature in inputs {
            add(&mut hidden, &self.weights[OUTPUTS + usize::from(feature)], 1.0);
        }
        let (hidden, slopes) = (activate(hidden), slopes(hidden));
        let output = |at: usize| dot(&hidden, &self.weights[at]);
        let errors =
            [(output(0) - target.lead).clamp(-4.0, 4.0), self.chance_weight * (squash(output(1)) - target.chance)];
        let mut blame = [0.0; HIDDEN];
        for (at, error) in errors.into_iter().enumerate() {
            add(&mut self.gradient[at], &hidden, error);
            add(&mut blame, &self.weights[at], error);
        }
        let blame = std::array::from_fn(|unit| blame[unit] * slopes[unit]);
        for &feature in inputs {
            add(&mut self.gradient[OUTPUTS + usize::from(feature)], &blame, 1.0);
        }
    }
}

#[inline(always)]
fn add(to: &mut Weights, row: &Weights, times: f32) {
    to.iter_mut().zip(row).for_each(|(sum, value)| *sum += times * value);
}
