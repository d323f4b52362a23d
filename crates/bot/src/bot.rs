use std::cmp::Reverse;

use cubilete_core::{Due, Seat};

use crate::evaluator::{Evaluator, certainty};
use crate::rng::Rng;
use crate::{Chances, Level, Playable, Weights, WeightsError, search};

/// How often `club` reaches for the move that habit suggests.
const CLUB_HABIT_RATE: f32 = 0.6;
/// It notices in time if that move loses more than this.
const CLUB_OVERLOOKS: f32 = 0.06;
/// Otherwise it misjudges each move by up to this.
const CLUB_BLUR: f32 = 0.012;

/// A legal move, and what a bot thinks of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranked<M> {
    /// The move.
    pub choice: M,
    /// The chance that the mover's side wins after it, if the level knows.
    pub win: Option<f32>,
}

/// A player of one level, under one set of rules.
///
/// It keeps nothing between calls: the same state and seed always give the same answer.
#[derive(Clone, Debug)]
pub struct Bot<G: Playable> {
    game: G,
    level: Level,
    weights: Option<Weights>,
}

impl<G: Playable> Bot<G> {
    /// A bot with the shipped weights.
    pub fn new(game: G, level: Level) -> Bot<G> {
        Bot { game, level, weights: None }
    }

    /// A bot with other weights, which must be for this game.
    pub fn with_weights(game: G, level: Level, weights: Weights) -> Result<Bot<G>, WeightsError> {
        weights.check::<G>()?;
        Ok(Bot { game, level, weights: Some(weights) })
    }

    /// The game that it plays.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// How well it plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Every legal move, this level's choice first. Empty if no move is due.
    pub fn rank(&self, state: &G::State, seed: u64) -> Vec<Ranked<G::Move>> {
        let Due::Move { seat } = self.game.due(state) else { return Vec::new() };
        let mut ranked: Vec<_> =
            self.game.moves(state).map(|choice| Ranked { choice, win: None }).collect();
        let mut rng = Rng::new(seed, 0);
        match self.level {
            Level::Random => {
                let first = rng.below(ranked.len());
                ranked.rotate_left(first);
            }
            Level::Casual => ranked.sort_by_key(|it| Reverse(self.game.habit(state, it.choice))),
            _ => {
                let wins = self.weigh_moves(state, seat);
                let mut weighed: Vec<_> = self.game.moves(state).zip(wins).collect();
                weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
                if self.level == Level::Club {
                    let slip = self.slip(state, &weighed, &mut rng);
                    weighed[..=slip].rotate_right(1);
                }
                // Once a side has won, the others only play for places.
                let winner = self.game.standings(state).winner();
                let settled = winner.map(|side| certainty(side)[seat.index()]);
                for (ranked, (choice, win)) in ranked.iter_mut().zip(weighed) {
                    *ranked = Ranked { choice, win: settled.or(Some(win.clamp(0.0, 1.0))) };
                }
            }
        }
        ranked
    }

    /// The move that this bot makes, or `None` if no move is due. It is the first of
    /// [`rank`](Self::rank), but costs nothing when there is only one.
    pub fn choose(&self, state: &G::State, seed: u64) -> Option<G::Move> {
        let mut moves = self.game.moves(state);
        match self.level {
            _ if moves.len() < 2 => moves.next(),
            Level::Random => moves.nth(Rng::new(seed, 0).below(moves.len())),
            Level::Casual => from_habit(&self.game, state),
            _ => self.rank(state, seed).first().map(|best| best.choice),
        }
    }

    /// For each seat, the chance that its side wins, in any state. `None` below `club`.
    ///
    /// This is the network's estimate, without `master`'s search.
    pub fn chances(&self, state: &G::State) -> Option<Chances> {
        self.level.evaluates().then(|| match self.game.standings(state).winner() {
            Some(side) => certainty(side),
            None => self.evaluating(state, |evaluator| evaluator.finish_turn(state).chances),
        })
    }

    /// Calls `work` with an evaluator for the states that follow from `state`.
    pub(crate) fn evaluating<T>(
        &self,
        state: &G::State,
        work: impl FnOnce(&mut Evaluator<'_, G>) -> T,
    ) -> T {
        let shipped = || self.game.shipped(self.game.standings(state).players(), self.level);
        let weights = self.weights.clone().unwrap_or_else(shipped);
        work(&mut Evaluator::new(&self.game, weights.network(), state))
    }

    fn weigh_moves(&self, state: &G::State, seat: Seat) -> Vec<f32> {
        self.evaluating(state, |evaluator| {
            if self.level == Level::Master {
                return search::weigh_moves(evaluator, state, seat);
            }
            if !G::SEES_MID_TURN {
                // Two dice, played in either order, often come to the same state.
                evaluator.start_caching();
            }
            let win = |choice| {
                evaluator.value(&evaluator.after_move(state, choice)).chances[seat.index()]
            };
            self.game.moves(state).map(win).collect()
        })
    }

    /// Which of the moves, sorted from the best, `club` ends up making.
    fn slip(&self, state: &G::State, weighed: &[(G::Move, f32)], rng: &mut Rng) -> usize {
        let best = weighed[0].1;
        // The same mistake costs less chance in a one-sided game.
        let tension = (4.0 * best * (1.0 - best)).sqrt();
        if rng.fraction() < CLUB_HABIT_RATE {
            let habit = from_habit(&self.game, state);
            let unnoticed = |&(choice, win): &(G::Move, f32)| {
                Some(choice) == habit && best - win < CLUB_OVERLOOKS * tension
            };
            if let Some(index) = weighed.iter().position(unnoticed) {
                return index;
            }
        }
        let seeming = weighed.iter().map(|(_, win)| win + CLUB_BLUR * tension * rng.fraction());
        seeming.enumerate().min_by(|a, b| b.1.total_cmp(&a.1)).map_or(0, |(index, _)| index)
    }
}

/// What `casual` plays.
#[inline]
pub(crate) fn from_habit<G: Playable>(game: &G, state: &G::State) -> Option<G::Move> {
    game.moves(state).min_by_key(|&choice| Reverse(game.habit(state, choice)))
}
