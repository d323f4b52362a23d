//! Back-propagation of the cross-entropy, and Adam.

use arrayvec::ArrayVec;
use cubilete_core::Seat;
use multiversion::multiversion;

use crate::evaluator::Contenders;
use crate::network::{Activations, BIAS, FIRST_INPUT, HEAD, NARROW, Network, Row, SHORTCUT, WIDE};
use crate::playable::Input;
use crate::{Chances, Observation, Playable};

/// How much of the mean gradient is kept at each step.
const MOMENTUM: f32 = 0.9;
/// How much of its mean square.
const SMOOTHING: f32 = 0.995;
/// Keeps a step finite, and the running means clear of subnormal numbers, which are slow.
const TINY: f32 = 1e-12;

/// A position as the network sees it, and what it should say.
pub(super) struct Example {
    /// The rules' inputs, then each observation's.
    inputs: Vec<Input>,
    rules: u16,
    /// Each observation's seat, and where its inputs end.
    observations: ArrayVec<(Seat, u16), { Seat::MAX }>,
    contenders: Contenders,
    target: Chances,
    /// How far the network was from its own value a step ahead, when the position was played.
    pub surprise: f32,
}

impl Example {
    pub fn new<G: Playable>(
        game: &G,
        state: &G::State,
        rules: &Observation,
        contenders: Contenders,
        target: Chances,
        surprise: f32,
    ) -> Example {
        let (mut inputs, mut observations) = (Vec::with_capacity(64), ArrayVec::new());
        inputs.extend_from_slice(rules.inputs());
        game.view_seats(state, |seat, observation| {
            inputs.extend_from_slice(observation.inputs());
            observations.push((seat, inputs.len() as u16));
        });
        Example {
            inputs,
            rules: rules.inputs().len() as u16,
            observations,
            contenders,
            target,
            surprise,
        }
    }

    #[inline(always)]
    fn rules(&self) -> &[Input] {
        &self.inputs[..self.rules.into()]
    }

    #[inline(always)]
    fn observation(&self, index: usize) -> (Seat, &[Input]) {
        let start = index.checked_sub(1).map_or(self.rules, |before| self.observations[before].1);
        let (seat, end) = self.observations[index];
        (seat, &self.inputs[start.into()..end.into()])
    }
}

/// A sum of gradients, which knows the few rows that are not zero.
struct Gradient {
    rows: Vec<Row>,
    touched: Vec<bool>,
}

impl Gradient {
    #[inline(always)]
    fn add(&mut self, index: usize, row: &Row, scale: f32) {
        self.rows[index].add_scaled(row, scale);
        self.touched[index] = true;
    }
}

/// Adam's running means for one row. A row that a batch does not use is left alone.
#[derive(Clone)]
struct Moments {
    mean: Row,
    square: Row,
    /// The weight that the zeros at the start still have in `square`.
    unseen: f32,
}

pub(super) struct Optimiser {
    network: Network,
    gradient: Gradient,
    moments: Vec<Moments>,
}

impl Optimiser {
    pub fn new(network: Network) -> Optimiser {
        let rows = network.rows().len();
        let gradient = Gradient { rows: vec![Row::ZERO; rows], touched: vec![false; rows] };
        let moments = vec![Moments { mean: Row::ZERO, square: Row::ZERO, unseen: 1.0 }; rows];
        Optimiser { network, gradient, moments }
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    pub fn step(&mut self, batch: &[&Example], rate: f32) {
        let Optimiser { network, gradient, moments } = self;
        batch.iter().for_each(|example| propagate(network, example, gradient));
        network.change(|rows| descend(rows, gradient, moments, rate));
    }
}

/// Adds one example's gradient.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn propagate(network: &Network, example: &Example, gradient: &mut Gradient) {
    let base = network.base(example.rules());
    let mut activations: ArrayVec<Activations, { Seat::MAX }> = ArrayVec::new();
    let mut strengths = [0.0; Seat::MAX];
    for index in 0..example.observations.len() {
        let (seat, inputs) = example.observation(index);
        activations.push(network.forward(&base, inputs));
        strengths[seat.index()] = activations[index].strength;
    }
    let chances = example.contenders.chances(&strengths);

    let rows = network.rows();
    let mut shared = Row::ZERO;
    for (index, Activations { wide, narrow, .. }) in activations.iter().enumerate() {
        let (seat, inputs) = example.observation(index);
        let error = chances[seat.index()] - example.target[seat.index()].clamp(0.0, 1.0);

        let (mut head, mut back) = (Row::ZERO, rows[SHORTCUT]);
        head.0[NARROW..2 * NARROW].copy_from_slice(narrow);
        let mut active = 0_u32;
        for (unit, &output) in narrow.iter().enumerate() {
            active |= u32::from(output > 0.0) << unit;
        }
        while active != 0 {
            let unit = active.trailing_zeros() as usize;
            active &= active - 1;
            let weight = rows[HEAD].0[NARROW + unit];
            head.0[unit] = weight;
            back.add_scaled(&rows[unit], weight);
            gradient.add(unit, wide, weight * error);
        }
        gradient.add(HEAD, &head, error);
        gradient.add(SHORTCUT, wide, error);

        for unit in 0..WIDE {
            back.0[unit] = if wide.0[unit] > 0.0 { back.0[unit] * error } else { 0.0 };
        }
        shared.add_scaled(&back, 1.0);
        for input in inputs {
            gradient.add(FIRST_INPUT + input.index as usize, &back, input.value);
        }
    }
    gradient.add(BIAS, &shared, 1.0);
    for input in example.rules() {
        gradient.add(FIRST_INPUT + input.index as usize, &shared, input.value);
    }
}

/// Takes one step of Adam, and clears the gradient.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn descend(rows: &mut [Row], gradient: &mut Gradient, moments: &mut [Moments], rate: f32) {
    for (index, (row, moments)) in rows.iter_mut().zip(moments).enumerate() {
        if !std::mem::take(&mut gradient.touched[index]) {
            continue;
        }
        let slopes = std::mem::replace(&mut gradient.rows[index], Row::ZERO);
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
