//! Where the targets come from: λ-returns with the luck of the dice taken out.
//!
//! A state's target is its value one step ahead, averaged over the rolls, plus λ times the error
//! that the next state turns out to have. The roll that really fell only decides where play goes
//! on, so the targets carry almost none of the noise of a game's result.

use cubilete_core::{Due, Seat};

use super::gradient::Example;
use super::{POSITIONS_A_ROUND, Schedule, Syllabus};
use crate::bot::from_habit;
use crate::evaluator::{Evaluated, Evaluator, add_scaled};
use crate::network::Network;
use crate::rng::Rng;
use crate::{Chances, Observation, Playable};

/// The first game is joined after up to so many actions, so that parallel games are out of step.
const HEAD_START: usize = 600;
/// A game is given up after so many positions. Otherwise rules that hardly end would, in time, take
/// up every one of the parallel games.
const LONGEST_GAME: usize = 3000;

/// One game after another, played a few positions at a time.
pub(super) struct SelfPlay<G: Playable> {
    game: G,
    state: G::State,
    /// How many positions the present game has given.
    positions: usize,
    rng: Rng,
}

/// A position that was played through.
struct Visit<G: Playable> {
    seen: Evaluated<G>,
    ahead: Chances,
    explored: bool,
}

impl<G: Playable> SelfPlay<G> {
    pub fn new(syllabus: &Syllabus<G>, mut rng: Rng) -> SelfPlay<G> {
        let (game, mut state) = syllabus.draw(&mut rng);
        for _ in 0..rng.below(HEAD_START) {
            match (game.due(&state), from_habit(&game, &state)) {
                (Due::Roll { dice, .. }, _) => {
                    game.roll_unchecked(&mut state, rng.roll(dice), &mut ());
                }
                (_, Some(choice)) => game.play_unchecked(&mut state, choice, &mut ()),
                _ => break,
            }
        }
        SelfPlay { game, state, positions: 0, rng }
    }

    pub fn play(
        &mut self,
        syllabus: &Syllabus<G>,
        network: &Network,
        schedule: &Schedule,
    ) -> Vec<Example> {
        let mut examples = Vec::with_capacity(POSITIONS_A_ROUND);
        while examples.len() < POSITIONS_A_ROUND {
            if self.game.standings(&self.state).winner().is_some() || self.positions > LONGEST_GAME
            {
                (self.game, self.state) = syllabus.draw(&mut self.rng);
                self.positions = 0;
            }
            self.play_on(network, schedule, &mut examples);
        }
        examples
    }

    /// Plays until there are enough examples, or the present game ends.
    fn play_on(&mut self, network: &Network, schedule: &Schedule, examples: &mut Vec<Example>) {
        let count = POSITIONS_A_ROUND - examples.len();
        let mut evaluator = Evaluator::new(&self.game, network, &self.state);
        let mut seen = evaluator.value(&self.state);
        let mut steps: Vec<Visit<G>> = Vec::with_capacity(count);
        while steps.len() < count {
            let Some((ahead, next)) = look_ahead(&mut evaluator, &seen.state, &mut self.rng) else {
                break;
            };
            let (next, explored) =
                match explore(&evaluator, &next.0, schedule.exploration, &mut self.rng) {
                    Some(strayed) => (evaluator.value(&strayed), true),
                    None => (next.1, false),
                };
            steps.push(Visit { seen: std::mem::replace(&mut seen, next), ahead, explored });
        }
        self.state = seen.state;
        self.positions += steps.len();

        let mut rules = Observation::default();
        self.game.view_rules(&mut rules);
        let mut later_error = [0.0; Seat::MAX];
        for Visit { seen, ahead: mut target, explored } in steps.into_iter().rev() {
            let gaps = target.iter().zip(seen.chances).map(|(ahead, now)| (ahead - now).abs());
            let surprise = gaps.fold(0.0, f32::max);
            add_scaled(&mut target, &later_error, if explored { 0.0 } else { schedule.lambda });
            later_error = target;
            add_scaled(&mut later_error, &seen.chances, -1.0);
            let mut example =
                Example::new(&self.game, &seen.state, &rules, evaluator.contenders, network);
            (example.target, example.surprise) = (target, surprise);
            examples.push(example);
        }
    }
}

/// Where play goes on: the state in which there may be a choice, and the state after the best one.
type Onward<G> = (<G as cubilete_core::Game>::State, Evaluated<G>);

/// The value of a state one step ahead, and that step. `None` at the end of the game.
fn look_ahead<G: Playable>(
    evaluator: &mut Evaluator<'_, G>,
    state: &G::State,
    rng: &mut Rng,
) -> Option<(Chances, Onward<G>)> {
    match evaluator.due(state) {
        Due::Nothing => None,
        Due::Move { seat } => {
            let best = evaluator.best(state, seat);
            Some((best.chances, (*state, best)))
        }
        Due::Roll { dice, .. } => {
            if dice > 1 && !G::SEES_MID_TURN {
                // Two dice, played in either order, often come to the same state.
                evaluator.start_caching();
            }
            // More rolls are cheap where none of them needs planning.
            let count = if G::SEES_MID_TURN && dice > 1 { 12 } else { 6 };
            let (fell, mut mean, mut onward) = (rng.below(count), [0.0; Seat::MAX], None);
            let rolls = std::iter::repeat_with(|| rng.six_rolls(dice)).flatten();
            for (index, roll) in rolls.take(count).enumerate() {
                let rolled = evaluator.after_roll(state, roll);
                let next = evaluator.value(&rolled);
                add_scaled(&mut mean, &next.chances, 1.0 / count as f32);
                if index == fell {
                    // Where the network sees the roll itself, the choice is the next step's.
                    onward = Some((if G::SEES_MID_TURN { *state } else { rolled }, next));
                }
            }
            Some((mean, onward?))
        }
    }
}

/// Now and then, the state after a random move.
fn explore<G: Playable>(
    evaluator: &Evaluator<'_, G>,
    state: &G::State,
    rate: f32,
    rng: &mut Rng,
) -> Option<G::State> {
    let mut moves = evaluator.game.moves(state);
    if moves.len() < 2 || rng.fraction() >= rate {
        return None;
    }
    moves.nth(rng.below(moves.len())).map(|choice| evaluator.after_move(state, choice))
}
