use cubilete_core::{ActionError, Due, Roll, Seat};

use crate::evaluator::{Evaluator, certainty};
use crate::{Bot, Chances, Level, Playable, search};

/// One roll or move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<M> {
    /// The dice fell so.
    Roll(Roll),
    /// A player moved.
    Move(M),
}

/// A move that had alternatives, beside the best of them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision<M> {
    /// Its index among the actions.
    pub action: usize,
    /// Who chose.
    pub seat: Seat,
    /// The move that was made.
    pub played: M,
    /// The side's chance after the move that was made.
    pub played_win: f32,
    /// The best move, which is `played` if none was better.
    pub best: M,
    /// The side's chance after the best move.
    pub best_win: f32,
}

/// What the dice and the players each did to a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review<M> {
    /// The chances before the first action, and after each.
    pub chances: Vec<Chances>,
    /// Every move that had alternatives, until the winner was known.
    pub decisions: Vec<Decision<M>>,
    /// For each seat, the sum over its rolls of its chance after the roll less the mean of all
    /// rolls.
    pub luck: [f32; Seat::MAX],
    /// For each seat, the chance that its moves gave away, in all.
    pub lost: [f32; Seat::MAX],
    /// For each seat, how often its dice showed each face.
    pub faces: [[u32; 6]; Seat::MAX],
}

/// Goes through a game, finished or not, and tells luck from skill.
///
/// Moves are weighed by the bot's network, with the rest of the turn played out. If the bot is a
/// `master`, its search has the last word on each move that the network finds fault with, so a move
/// that it would advise is never a mistake. Each action costs a bounded amount of work.
pub fn review<G: Playable>(
    bot: &Bot<G>,
    start: G::State,
    actions: &[Action<G::Move>],
) -> Result<Review<G::Move>, ActionError> {
    let game = bot.game();
    let mut review = Review {
        chances: Vec::with_capacity(actions.len() + 1),
        decisions: Vec::new(),
        luck: [0.0; Seat::MAX],
        lost: [0.0; Seat::MAX],
        faces: [[0; 6]; Seat::MAX],
    };
    let mut state = start;
    bot.evaluating(&start, |evaluator| {
        let winner = |state: &G::State| game.standings(state).winner();
        review
            .chances
            .push(winner(&start).map_or_else(|| evaluator.finish_turn(&start).chances, certainty));
        for (index, &action) in actions.iter().enumerate() {
            let before = state;
            match action {
                Action::Roll(roll) => game.roll(&mut state, roll, &mut ())?,
                Action::Move(choice) => game.play(&mut state, choice, &mut ())?,
            }
            let after =
                winner(&state).map_or_else(|| evaluator.finish_turn(&state).chances, certainty);
            review.chances.push(after);

            let open = winner(&before).is_none();
            match (action, game.due(&before)) {
                (Action::Roll(roll), Due::Roll { seat, dice }) => {
                    for die in roll.dice() {
                        review.faces[seat.index()][usize::from(die.face()) - 1] += 1;
                    }
                    if open {
                        let mean = evaluator.mean(&before, dice, |evaluator, next| {
                            evaluator.finish_turn(next).chances
                        });
                        review.luck[seat.index()] += after[seat.index()] - mean[seat.index()];
                    }
                }
                (Action::Move(played), Due::Move { seat })
                    if open && game.moves(&before).len() > 1 =>
                {
                    let weigh = |wins: Vec<f32>| {
                        let weighed: Vec<_> = game.moves(&before).zip(wins).collect();
                        Decision::new(index, seat, played, &weighed)
                    };
                    let ends = game.moves(&before).map(|choice| {
                        evaluator.finish_turn(&evaluator.after_move(&before, choice)).chances
                    });
                    let mut decision = weigh(ends.map(|chances| chances[seat.index()]).collect());
                    if bot.level() == Level::Master && decision.best != played {
                        let search = |evaluator: &mut Evaluator<'_, G>| {
                            search::weigh_moves(evaluator, &before, seat)
                        };
                        decision = weigh(bot.evaluating(&before, search));
                    }
                    review.lost[seat.index()] += decision.best_win - decision.played_win;
                    review.decisions.push(decision);
                }
                _ => {}
            }
        }
        Ok(())
    })?;
    Ok(review)
}

impl<M: Copy + Eq> Decision<M> {
    fn new(action: usize, seat: Seat, played: M, weighed: &[(M, f32)]) -> Decision<M> {
        let weighed = weighed.iter().map(|&(choice, win)| (choice, win.clamp(0.0, 1.0)));
        let played_win = weighed.clone().find(|it| it.0 == played).map_or(0.0, |it| it.1);
        let (best, best_win) =
            weighed.fold((played, played_win), |best, it| if it.1 > best.1 { it } else { best });
        Decision { action, seat, played, played_win, best, best_win }
    }
}
