//! Back-propagation of the cross-entropy between a network's chances and an example's target.

use arrayvec::ArrayVec;
use cubilete_core::Seat;
use multiversion::multiversion;

use crate::evaluator::Contenders;
use crate::network::{Activations, BIAS, FIRST_INPUT, HEAD, NARROW, Network, Row, SHORTCUT, WIDE};
use crate::playable::Input;
use crate::{Chances, Observation, Playable};

/// A position as the network sees it, and what it should say.
pub(super) struct Example {
    /// The rules' inputs, then each observation's.
    inputs: Vec<Input>,
    rules: u16,
    /// Each observation's seat, and where its inputs end.
    observations: ArrayVec<(Seat, u16), { Seat::MAX }>,
    contenders: Contenders,
    pub target: Chances,
    /// How far the network was from its own value a step ahead, when the position was played.
    pub surprise: f32,
}

impl Example {
    /// A state's inputs, less those that the network skips. The caller sets its target.
    pub fn new<G: Playable>(
        game: &G,
        state: &G::State,
        rules: &Observation,
        contenders: Contenders,
        network: &Network,
    ) -> Example {
        let (mut inputs, mut observations) = (Vec::with_capacity(128), ArrayVec::new());
        inputs.extend_from_slice(rules.inputs());
        let skipped = network.skipped();
        game.view_seats(state, |seat, observation| {
            inputs.extend(
                observation.inputs().iter().filter(|it| !skipped.contains(&(it.index as usize))),
            );
            observations.push((seat, inputs.len() as u16));
        });
        let rules = rules.inputs().len() as u16;
        Example { inputs, rules, observations, contenders, target: [0.0; Seat::MAX], surprise: 0.0 }
    }

    #[inline(always)]
    pub fn rules(&self) -> &[Input] {
        &self.inputs[..self.rules.into()]
    }

    #[inline(always)]
    pub fn observations(&self) -> impl Iterator<Item = (Seat, &[Input])> {
        let mut start = self.rules;
        self.observations.iter().map(move |&(seat, end)| {
            (seat, &self.inputs[std::mem::replace(&mut start, end).into()..end.into()])
        })
    }

    /// What the network's units give for each observation, and the chances that follow.
    #[inline(always)]
    pub fn forward(
        &self,
        network: &Network,
        activations: &mut ArrayVec<Activations, { Seat::MAX }>,
    ) -> Chances {
        let (base, mut strengths) = (network.base(self.rules()), [0.0; Seat::MAX]);
        for (seat, inputs) in self.observations() {
            let found = network.forward(&base, inputs);
            strengths[seat.index()] = found.strength;
            activations.push(found);
        }
        self.contenders.chances(&strengths)
    }
}

/// The derivatives of one observation's strength.
pub(super) struct Slopes {
    /// By the sum into each unit of the first layer.
    pub wide: Row,
    /// By the weights of the row `HEAD`. The first of those are the second layer's biases, so these
    /// are also the derivatives by the sum into each of its units.
    pub head: Row,
}

impl Slopes {
    #[inline(always)]
    pub fn of(network: &Network, Activations { wide, narrow, .. }: &Activations) -> Slopes {
        let rows = network.rows();
        let mut slopes = Slopes { wide: rows[SHORTCUT], head: Row::ZERO };
        slopes.head.0[NARROW..2 * NARROW].copy_from_slice(narrow);
        for unit in active(narrow) {
            slopes.head.0[unit] = rows[HEAD].0[NARROW + unit];
            slopes.wide.add_scaled(&rows[unit], slopes.head.0[unit]);
        }
        for unit in 0..WIDE {
            slopes.wide.0[unit] = if wide.0[unit] > 0.0 { slopes.wide.0[unit] } else { 0.0 };
        }
        slopes
    }
}

/// The units of the second layer that are above zero, found without a branch for each.
#[inline(always)]
fn active(narrow: &[f32; NARROW]) -> impl Iterator<Item = usize> {
    let bit = |(unit, &output): (usize, &f32)| u64::from(output > 0.0) << unit;
    crate::games::bits(narrow.iter().enumerate().map(bit).fold(0, |set, bit| set | bit))
}

/// A sum of gradients, laid out as the network's rows, which knows the few that are not zero.
pub(super) struct Gradient {
    rows: Vec<Row>,
    touched: Vec<bool>,
}

impl Gradient {
    pub fn new(network: &Network) -> Gradient {
        let rows = network.rows().len();
        Gradient { rows: vec![Row::ZERO; rows], touched: vec![false; rows] }
    }

    pub fn add_example(&mut self, network: &Network, example: &Example) {
        propagate(network, example, self);
    }

    /// One row, which is zero afterwards. `None` if no example has touched it.
    #[inline(always)]
    pub fn take(&mut self, index: usize) -> Option<Row> {
        std::mem::take(&mut self.touched[index])
            .then(|| std::mem::replace(&mut self.rows[index], Row::ZERO))
    }

    #[inline(always)]
    fn add(&mut self, index: usize, row: &Row, scale: f32) {
        self.rows[index].add_scaled(row, scale);
        self.touched[index] = true;
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn propagate(network: &Network, example: &Example, gradient: &mut Gradient) {
    let mut activations = ArrayVec::new();
    let chances = example.forward(network, &mut activations);
    let mut shared = Row::ZERO;
    for ((seat, inputs), activations) in example.observations().zip(&activations) {
        let error = chances[seat.index()] - example.target[seat.index()].clamp(0.0, 1.0);
        let slopes = Slopes::of(network, activations);
        for unit in active(&activations.narrow) {
            gradient.add(unit, &activations.wide, slopes.head.0[unit] * error);
        }
        gradient.add(HEAD, &slopes.head, error);
        gradient.add(SHORTCUT, &activations.wide, error);
        shared.add_scaled(&slopes.wide, error);
        for input in inputs {
            gradient.add(FIRST_INPUT + input.index as usize, &slopes.wide, input.value * error);
        }
    }
    gradient.add(BIAS, &shared, 1.0);
    for input in example.rules() {
        gradient.add(FIRST_INPUT + input.index as usize, &shared, input.value);
    }
}
