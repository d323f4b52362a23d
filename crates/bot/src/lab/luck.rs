//! The luck of the dice in one game, which the arena takes out of its result.
//!
//! A roll's luck is a side's chance after that roll, less its mean chance over all the rolls that
//! could have fallen. That is zero on average, however badly the network judges, so taking it out
//! leaves the mean result as it was and removes most of the noise (a control variate).

use cubilete_core::{Due, Roll, Seat, Sink};

use super::referee::Watcher;
use crate::Playable;
use crate::evaluator::Evaluator;

/// Sums one seat's luck over everybody's rolls, until the winner is known.
pub(super) struct Luck<'a, G: Playable> {
    pub evaluator: Evaluator<'a, G>,
    pub seat: Seat,
    pub sum: f64,
}

impl<G: Playable> Sink<G::Event> for Luck<'_, G> {
    const LISTENING: bool = false;

    fn emit(&mut self, _: G::Event) {}
}

impl<G: Playable> Watcher<G> for Luck<'_, G> {
    fn before_roll(&mut self, _: &G, state: &G::State, roll: Roll) {
        let Luck { evaluator, seat, sum } = self;
        let Due::Roll { dice, .. } = evaluator.due(state) else { return };
        evaluator.start_caching();
        let mean = evaluator.mean(state, dice, |evaluator, next| evaluator.value(next).chances);
        let rolled = evaluator.value(&evaluator.after_roll(state, roll)).chances;
        *sum += f64::from(rolled[seat.index()] - mean[seat.index()]);
    }
}
