//! A [`Network`] in floating point, which learns by gradient descent.

use rand::RngExt;

use crate::Random;
use crate::kalah::solver::network::{HIDDEN, INPUTS, Inputs, Network, ONE, VECTORS};

type Vector = [f32; HIDDEN];

const OUTPUT: usize = VECTORS - 1;

/// No sum of weights this large overflows the network's arithmetic.
const LARGEST_WEIGHT: f32 = 8.0;
const _: () = assert!(LARGEST_WEIGHT as i32 * ONE * INPUTS as i32 <= i16::MAX as i32);

/// The examples between two calls of [`Learner::step`].
pub const BATCH: usize = 1024;

pub struct Learner {
    weights: Vec<Vector>,
    gradient: Vec<Vector>,
    /// Adam's running means of the gradient and of its square.
    momentum: Vec<Vector>,
    variance: Vec<Vector>,
}

impl Learner {
    pub fn new(random: &mut Random) -> Self {
        let small = |_| std::array::from_fn(|_| random.random_range(-0.1..0.1));
        let zeros = || vec![[0.0; HIDDEN]; VECTORS];
        let weights = (0..VECTORS).map(small).collect();
        Self { weights, gradient: zeros(), momentum: zeros(), variance: zeros() }
    }

    pub fn output(&self, inputs: Inputs) -> f32 {
        let hidden = self.hidden(inputs);
        hidden.iter().zip(&self.weights[OUTPUT]).map(|(unit, weight)| unit * weight).sum()
    }

    /// Takes in an example whose loss rises by `slope` for each unit of output.
    pub fn backpropagate(&mut self, inputs: Inputs, slope: f32) {
        let hidden = self.hidden(inputs);
        add(&mut self.gradient[OUTPUT], &hidden.map(|unit| unit * slope));
        let slopes = std::array::from_fn(|unit| {
            if hidden[unit] > 0.0 { slope * self.weights[OUTPUT][unit] } else { 0.0 }
        });
        for vector in inputs.vectors() {
            add(&mut self.gradient[vector], &slopes);
        }
    }

    /// One step of Adam, on the examples since the last.
    pub fn step(&mut self, rate: f32) {
        /// Keeps the steps small for counts that are seldom seen.
        const DAMPING: f32 = 0.05;

        let means = self.momentum.as_flattened_mut().iter_mut();
        let means = means.zip(self.variance.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut();
        let weights = weights.zip(self.gradient.as_flattened_mut());
        for ((weight, gradient), (momentum, variance)) in weights.zip(means) {
            // The offset keeps an unused weight's means clear of subnormal numbers, which are slow.
            let gradient = std::mem::take(gradient) + 1e-12;
            *momentum += 0.1 * (gradient - *momentum);
            *variance += 0.01 * (gradient * gradient - *variance);
            *weight -= rate * *momentum / (variance.sqrt() + DAMPING);
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let rounded = |weight: &f32| ((weight * ONE as f32).round() as i16).to_le_bytes();
        self.weights.as_flattened().iter().flat_map(rounded).collect()
    }

    pub fn network(&self) -> Network {
        Network::new(self.bytes().first_chunk().expect("there are two bytes for each weight"))
    }

    fn hidden(&self, inputs: Inputs) -> Vector {
        let mut sums = [0.0; HIDDEN];
        for vector in inputs.vectors() {
            add(&mut sums, &self.weights[vector]);
        }
        sums.map(|sum| sum.max(0.0))
    }
}

fn add(sums: &mut Vector, terms: &Vector) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
