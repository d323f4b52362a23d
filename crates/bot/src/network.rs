//! The value network: sparse inputs, two hidden layers, one strength.
//!
//! Every sum runs in a fixed order and no multiplication is fused with an addition, so each
//! instruction set gives the same bits.

use std::array::from_fn;
use std::ops::Range;

use multiversion::multiversion;

use crate::playable::Input;
use crate::rng::Rng;

/// Units in the first hidden layer.
pub(crate) const WIDE: usize = 128;
const HALF: usize = WIDE / 2;
/// Units in the second.
pub(crate) const NARROW: usize = 32;

// All weights are rows of one table. The first `NARROW` feed the second layer's units.
/// The row that leads from the first layer straight to the output.
pub(crate) const SHORTCUT: usize = NARROW;
/// The row that holds the second layer's biases, then its weights in the output.
pub(crate) const HEAD: usize = NARROW + 1;
/// The first layer's biases.
pub(crate) const BIAS: usize = NARROW + 2;
/// The row of input 0.
pub(crate) const FIRST_INPUT: usize = NARROW + 3;

/// One number for each unit of the first layer, aligned for the widest vectors.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Row(pub [f32; WIDE]);

impl Row {
    pub const ZERO: Row = Row([0.0; WIDE]);

    #[inline(always)]
    fn quarters(&self) -> &[[f32; NARROW]] {
        self.0.as_chunks().0
    }

    #[cfg(feature = "train")]
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Row, scale: f32) {
        for unit in 0..WIDE {
            self.0[unit] += other.0[unit] * scale;
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    rows: Vec<Row>,
    /// Inputs that the network leaves out. Their rows are zero, and are neither read nor stored.
    skipped: Range<usize>,
    /// The second layer turned on its side, so that reading it needs no sums across a vector.
    fan_out: Vec<Row>,
}

/// What the units gave for one observation.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "train"), expect(dead_code, reason = "only training reads the layers"))]
pub(crate) struct Activations {
    pub wide: Row,
    pub narrow: [f32; NARROW],
    pub strength: f32,
}

impl Network {
    /// `rows` holds at least the rows before [`FIRST_INPUT`].
    pub fn new(rows: Vec<Row>, skipped: Range<usize>) -> Network {
        let mut network = Network { rows, skipped, fan_out: vec![Row::ZERO; NARROW] };
        network.change(|_| ());
        network
    }

    /// A network that knows nothing, and calls every game even.
    pub fn untrained(inputs: usize, seed: u64) -> Network {
        let mut rng = Rng::new(seed, 0);
        let mut row = |size: f32| Row(from_fn(|_| (rng.fraction() * 2.0 - 1.0) * size));
        let mut rows: Vec<Row> = (0..NARROW).map(|_| row(0.2)).collect();
        rows.extend([Row::ZERO, Row::ZERO, row(0.3)]);
        rows.extend((0..inputs).map(|_| row(0.02)));
        Network::new(rows, 0..0)
    }

    /// This network with a row for each of so many inputs: of zeros if it is new, or is `skipped`.
    #[cfg(feature = "train")]
    pub fn with_inputs(&self, inputs: usize, skipped: Range<usize>) -> Network {
        let mut rows = self.rows.clone();
        rows.resize(FIRST_INPUT + inputs, Row::ZERO);
        rows[FIRST_INPUT..][skipped.clone()].fill(Row::ZERO);
        Network::new(rows, skipped)
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    #[cfg(feature = "train")]
    pub fn skipped(&self) -> Range<usize> {
        self.skipped.clone()
    }

    pub fn change(&mut self, edit: impl FnOnce(&mut [Row])) {
        edit(&mut self.rows);
        for (narrow, row) in self.rows[..NARROW].iter().enumerate() {
            for (wide, &weight) in row.0.iter().enumerate() {
                let at = wide * NARROW + narrow;
                self.fan_out[at / WIDE].0[at % WIDE] = weight;
            }
        }
    }

    /// The first layer's biases with these inputs added: where each observation's sum starts.
    #[inline(always)]
    pub fn base(&self, rules: &[Input]) -> Row {
        self.gather(&self.rows[BIAS], rules)
    }

    pub fn strength(&self, base: &Row, inputs: &[Input]) -> f32 {
        vectorised_strength(self, base, inputs)
    }

    #[inline(always)]
    fn gather(&self, base: &Row, inputs: &[Input]) -> Row {
        let (mut sum, rows) = (*base, &self.rows[FIRST_INPUT..]);
        // Half a row at a time, which AVX2's registers can hold.
        for (half, sums) in sum.0.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
            let mut held = *sums;
            for input in inputs {
                // A network need not know the last inputs either.
                let index = input.index as usize;
                if let Some(row) = rows.get(index).filter(|_| !self.skipped.contains(&index)) {
                    let weights = &row.0.as_chunks::<HALF>().0[half];
                    for unit in 0..HALF {
                        held[unit] += weights[unit] * input.value;
                    }
                }
            }
            *sums = held;
        }
        sum
    }

    #[inline(always)]
    pub fn forward(&self, base: &Row, inputs: &[Input]) -> Activations {
        let mut wide = self.gather(base, inputs);
        for sum in &mut wide.0 {
            *sum = rectify(*sum);
        }

        // Four sums side by side, so that no addition waits for the one before.
        let head = self.rows[HEAD].quarters();
        let [mut a, mut b, mut c, mut d] = [head[0], [0.0; NARROW], [0.0; NARROW], [0.0; NARROW]];
        for (row, units) in self.fan_out.iter().zip(wide.0.as_chunks::<4>().0) {
            let weights = row.quarters();
            a = each(&a, &weights[0], |sum, weight| sum + weight * units[0]);
            b = each(&b, &weights[1], |sum, weight| sum + weight * units[1]);
            c = each(&c, &weights[2], |sum, weight| sum + weight * units[2]);
            d = each(&d, &weights[3], |sum, weight| sum + weight * units[3]);
        }
        let (ab, cd) = (each(&a, &b, |a, b| a + b), each(&c, &d, |c, d| c + d));
        let narrow = each(&ab, &cd, |ab, cd| rectify(ab + cd));

        let mut terms = each(&narrow, &head[1], |unit, weight| unit * weight);
        for (units, weights) in wide.quarters().iter().zip(self.rows[SHORTCUT].quarters()) {
            terms = each(&terms, &each(units, weights, |unit, weight| unit * weight), |a, b| a + b);
        }
        // Otherwise the compiler lets the sum across the vector narrow all the vectors above.
        let terms = std::hint::black_box(terms);
        let eights: [f32; 8] =
            from_fn(|i| (terms[i] + terms[i + 16]) + (terms[i + 8] + terms[i + 24]));
        let fours: [f32; 4] = from_fn(|i| eights[i] + eights[i + 4]);
        Activations { wide, narrow, strength: (fours[0] + fours[2]) + (fours[1] + fours[3]) }
    }
}

#[inline(always)]
fn each(a: &[f32; NARROW], b: &[f32; NARROW], join: impl Fn(f32, f32) -> f32) -> [f32; NARROW] {
    let mut joined = [0.0; NARROW];
    for unit in 0..NARROW {
        joined[unit] = join(a[unit], b[unit]);
    }
    joined
}

#[inline(always)]
fn rectify(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn vectorised_strength(network: &Network, base: &Row, inputs: &[Input]) -> f32 {
    network.forward(base, inputs).strength
}

#[cfg(test)]
mod tests {
    use cubilete_core::Seats;
    use multiversion::multiversion;

    use super::*;
    use crate::{Level, Playable};

    #[multiversion(targets("x86_64+avx2"))]
    fn on_avx2(network: &Network, base: &Row, inputs: &[Input]) -> f32 {
        network.forward(base, inputs).strength
    }

    /// The same network, a number at a time and with no care for the order of sums.
    fn plainly(rows: &[Row], inputs: &[Input]) -> f64 {
        let at = |row: usize, unit: usize| f64::from(rows[row].0[unit]);
        let weigh =
            |it: &Input, unit| at(FIRST_INPUT + it.index as usize, unit) * f64::from(it.value);
        let wide: [f64; WIDE] = from_fn(|unit| {
            (at(BIAS, unit) + inputs.iter().map(|it| weigh(it, unit)).sum::<f64>()).max(0.0)
        });
        let dot = |row| (0..WIDE).map(|unit| wide[unit] * at(row, unit)).sum::<f64>();
        let narrow = |unit| (dot(unit) + at(HEAD, unit)).max(0.0) * at(HEAD, NARROW + unit);
        dot(SHORTCUT) + (0..NARROW).map(narrow).sum::<f64>()
    }

    #[test]
    fn every_instruction_set_gives_the_same_bits() {
        let weights = parchis_core::Parchis::default().shipped(Seats::first(4), Level::Expert);
        let (network, mut rng) = (weights.network(), Rng::new(1, 0));
        let (base, count) = (network.base(&[]), network.rows().len() - FIRST_INPUT);
        for _ in 0..500 {
            let input = |_| Input { index: rng.below(count) as u32, value: rng.fraction() };
            let inputs: Vec<Input> = (0..40).map(input).collect();
            let baseline = network.forward(&base, &inputs).strength;
            assert_eq!(network.strength(&base, &inputs).to_bits(), baseline.to_bits());
            assert_eq!(on_avx2(network, &base, &inputs).to_bits(), baseline.to_bits());
            assert!((plainly(network.rows(), &inputs) - f64::from(baseline)).abs() < 1e-4);
        }
    }
}
