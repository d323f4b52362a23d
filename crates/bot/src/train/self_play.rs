//! Where the targets come from: λ-returns with the luck of the dice taken out.
//!
//! A state's target is its value one step ahead, averaged over the rolls, plus λ times the error
//! that the next state turns out to have. The roll that really fell only decides where play goes
//! on, so the targets carry almost none of the noise of a game's result.

use cubilete_core::{Due, Seat};

use super::learner::Example;
use super::{STRIDE, Schedule, Syllabus};
use crate::bot::from_habit;
use crate::cup::Cup;
use crate::judge::{Judge, Judged, add_scaled};
use crate::network::Network;
use crate::{Chances, Playable, View};

/// A lane's first game is joined after up to so many actions, so that the lanes are out of step.
const HEAD_START: usize = 600;

/// One game after another, played a few positions at a time.
pub(super) struct Lane<G: Playable> {
    game: G,
    state: G::State,
    cup: Cup,
}

/// A position that was played through.
struct Step<G: Playable> {
    seen: Judged<G>,
    ahead: Chances,
    explored: bool,
}

impl<G: Playable> Lane<G> {
    pub fn new(syllabus: &Syllabus<G>, mut cup: Cup) -> Lane<G> {
        let (game, mut state) = syllabus.draw(&mut cup);
        for _ in 0..cup.below(HEAD_START) {
            match (game.due(&state), from_habit(&game, &state)) {
                (Due::Roll { dice, .. }, _) => {
                    game.roll_unchecked(&mut state, cup.roll(dice), &mut ());
                }
                (_, Some(choice)) => game.play_unchecked(&mut state, choice, &mut ()),
                _ => break,
            }
        }
        Lane { game, state, cup }
    }

    pub fn play(
        &mut self,
        syllabus: &Syllabus<G>,
        network: &Network,
        schedule: &Schedule,
    ) -> Vec<Example> {
        let mut examples = Vec::with_capacity(STRIDE);
        while examples.len() < STRIDE {
            if self.game.standings(&self.state).winner().is_some() {
                (self.game, self.state) = syllabus.draw(&mut self.cup);
            }
            self.play_on(network, schedule, &mut examples);
        }
        examples
    }

    /// Plays until there are enough examples, or the present game ends.
    fn play_on(&mut self, network: &Network, schedule: &Schedule, examples: &mut Vec<Example>) {
        let count = STRIDE - examples.len();
        let mut judge = Judge::new(&self.game, network, &self.state);
        let mut seen = judge.value(&self.state);
        let mut steps: Vec<Step<G>> = Vec::with_capacity(count);
        while steps.len() < count {
            let Some((ahead, next)) = look_ahead(&mut judge, &seen.state, &mut self.cup) else {
                break;
            };
            let (next, explored) =
                match explore(&judge, &next.0, schedule.exploration, &mut self.cup) {
                    Some(strayed) => (judge.value(&strayed), true),
                    None => (next.1, false),
                };
            steps.push(Step { seen: std::mem::replace(&mut seen, next), ahead, explored });
        }
        self.state = seen.state;

        let mut rules = View::default();
        self.game.view_rules(&mut rules);
        let mut later_error = [0.0; Seat::MAX];
        for Step { seen, ahead: mut target, explored } in steps.into_iter().rev() {
            let gaps = target.iter().zip(seen.chances).map(|(ahead, now)| (ahead - now).abs());
            let surprise = gaps.fold(0.0, f32::max);
            add_scaled(&mut target, &later_error, if explored { 0.0 } else { schedule.lambda });
            later_error = target;
            add_scaled(&mut later_error, &seen.chances, -1.0);
            examples.push(Example::new(
                &self.game,
                &seen.state,
                &rules,
                judge.contest,
                target,
                surprise,
            ));
        }
    }
}

/// Where play goes on: the state in which there may be a choice, and the state after the best one.
type Onward<G> = (<G as cubilete_core::Game>::State, Judged<G>);

/// The value of a state one step ahead, and that step. `None` at the end of the game.
fn look_ahead<G: Playable>(
    judge: &mut Judge<'_, G>,
    state: &G::State,
    cup: &mut Cup,
) -> Option<(Chances, Onward<G>)> {
    match judge.due(state) {
        Due::Nothing => None,
        Due::Move { seat } => {
            let best = judge.best(state, seat);
            Some((best.chances, (*state, best)))
        }
        Due::Roll { dice, .. } => {
            // More rolls are cheap where none of them needs planning.
            let count = if G::SEES_MID_TURN && dice > 1 { 12 } else { 6 };
            let (fell, mut mean, mut onward) = (cup.below(count), [0.0; Seat::MAX], None);
            let rolls = std::iter::repeat_with(|| cup.six_rolls(dice)).flatten();
            for (index, roll) in rolls.take(count).enumerate() {
                let rolled = judge.after_roll(state, roll);
                let next = judge.value(&rolled);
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
    judge: &Judge<'_, G>,
    state: &G::State,
    rate: f32,
    cup: &mut Cup,
) -> Option<G::State> {
    let mut moves = judge.game.moves(state);
    if moves.len() < 2 || cup.fraction() >= rate {
        return None;
    }
    moves.nth(cup.below(moves.len())).map(|choice| judge.after_move(state, choice))
}
