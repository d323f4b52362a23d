//! The Adam optimiser, for sparse gradients: a row that a batch does not use is left alone.

use multiversion::multiversion;

use super::gradient::Gradient;
use crate::network::{Network, Row, WIDE};

/// How much of the mean gradient is kept at each step.
const MOMENTUM: f32 = 0.9;
/// How much of the gradient's mean square is kept.
const SMOOTHING: f32 = 0.995;
/// Keeps a step finite, and the running means clear of subnormal numbers, which are slow.
const TINY: f32 = 1e-12;

/// The running means for one row.
#[derive(Clone)]
struct Moments {
    mean: Row,
    square: Row,
    /// The weight that the zeros at the start still have in `square`.
    unseen: f32,
}

pub(super) struct Adam(Vec<Moments>);

impl Adam {
    pub fn new(network: &Network) -> Adam {
        Adam(vec![
            Moments { mean: Row::ZERO, square: Row::ZERO, unseen: 1.0 };
            network.rows().len()
        ])
    }

    /// Takes one step, and clears the gradient.
    pub fn step(&mut self, network: &mut Network, gradient: &mut Gradient, rate: f32) {
        network.change(|rows| descend(rows, gradient, &mut self.0, rate));
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn descend(rows: &mut [Row], gradient: &mut Gradient, moments: &mut [Moments], rate: f32) {
    for (index, (row, moments)) in rows.iter_mut().zip(moments).enumerate() {
        let Some(slopes) = gradient.take(index) else { continue };
        moments.unseen = (moments.unseen * SMOOTHING).max(TINY);
        let rate = rate * (1.0 - moments.unseen).sqrt();
        for unit in 0..WIDE {
            let slope = slopes.0[unit];
            let mean = moments.mean.0[unit] * MOMENTUM + slope * (1.0 - MOMENTUM) + TINY * TINY;
            let square =
                moments.square.0[unit] * SMOOTHING + slope * slope * (1.0 - SMOOTHING) + TINY;
            (moments.mean.0[unit], moments.square.0[unit]) = (mean, square);
            row.0[unit] -= rate * mean / square.sqrt();
        }
    }
}
