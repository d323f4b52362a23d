//! `master`: expectimax over whole turns, deepened while the choice is close and work is left.

mod trials;

use std::collections::HashMap;

use cubilete_core::{Due, Roll, Seat};

use crate::evaluator::Evaluator;
use crate::{Chances, Playable};

/// The most work for one decision. Work, not time, so that games can be repeated.
const BUDGET: u64 = 200_000;
/// The most turns' ends that are listed for one decision.
const MOST_LINES: usize = 30_000;
/// The most rolls that are looked ahead.
const DEEPEST: usize = 5;
/// The most plans that are looked at beyond the end of the turn.
const MOST_PLANS: usize = 5;
/// In an even game, a plan is searched deeper if it trails the best by less than this, divided by
/// the square root of the work that the deeper search would take.
const MARGIN: f32 = 0.7;
/// The whole budget is for positions in which a further roll changes values by this much on
/// average.
const VOLATILE: f32 = 0.003;

/// One way in which the mover's turn can end.
struct Plan<G: Playable> {
    end: G::State,
    /// How far it was behind the best plan when it was last looked at.
    behind: f32,
    /// How many rolls ahead that was.
    depth: usize,
}

/// The mover's chance after each legal move, in the order of the moves.
pub(crate) fn weigh_moves<G: Playable>(
    evaluator: &mut Evaluator<'_, G>,
    state: &G::State,
    seat: Seat,
) -> Vec<f32> {
    evaluator.start_caching();
    let mut tree = Tree { plans: Vec::new(), known: HashMap::default(), lines: Vec::new() };
    let moves = evaluator.game.moves(state);
    let count = moves.len();
    for (index, choice) in moves.enumerate() {
        tree.grow(evaluator, &evaluator.after_move(state, choice), seat, index);
    }
    let best = deepen(evaluator, &mut tree.plans, seat);

    let mut wins = vec![f32::MIN; count];
    let deepest = tree.plans.iter().map(|plan| plan.depth).max().unwrap_or(0);
    for (first_move, plan) in tree.lines {
        let plan = &tree.plans[plan];
        // A plan that was dropped on a tie must still come after those that went on.
        let dropped = if plan.depth < deepest { f32::EPSILON } else { 0.0 };
        wins[first_move] = wins[first_move].max(best - plan.behind - dropped);
    }
    wins
}

/// The mover's plans. Dice spent in another order often come to the same one.
struct Tree<G: Playable> {
    plans: Vec<Plan<G>>,
    known: HashMap<G::State, usize, foldhash::fast::FixedState>,
    /// Which first move leads to which plan.
    lines: Vec<(usize, usize)>,
}

impl<G: Playable> Tree<G> {
    fn grow(
        &mut self,
        evaluator: &Evaluator<'_, G>,
        state: &G::State,
        seat: Seat,
        first_move: usize,
    ) {
        if evaluator.due(state) == (Due::Move { seat }) && self.lines.len() < MOST_LINES {
            for choice in evaluator.game.moves(state) {
                self.grow(evaluator, &evaluator.after_move(state, choice), seat, first_move);
            }
            return;
        }
        let plan = *self.known.entry(*state).or_insert_with(|| {
            self.plans.push(Plan { end: *state, behind: 0.0, depth: 0 });
            self.plans.len() - 1
        });
        self.lines.push((first_move, plan));
    }
}

/// Iterative deepening: looks ever further ahead at ever fewer plans, and returns the chance of the
/// best.
fn deepen<G: Playable>(evaluator: &mut Evaluator<'_, G>, plans: &mut [Plan<G>], seat: Seat) -> f32 {
    let mut alive: Vec<&mut Plan<G>> = plans.iter_mut().collect();
    let (mut best, mut depth, mut changes) = (0.0_f32, 0, 0.0);
    loop {
        let limit = if depth == 0 { u64::MAX } else { BUDGET };
        let (before, looked_at) = (evaluator.work, alive.len() as u64);
        let wins: Vec<f32> = alive
            .iter()
            .map(|plan| expect(evaluator, &plan.end, depth, limit)[seat.index()])
            .collect();
        if evaluator.work > limit {
            return best;
        }
        if depth > 0 {
            let change = |(plan, win): (&&mut Plan<G>, &f32)| (best - plan.behind - win).abs();
            changes += alive.iter().zip(&wins).map(change).sum::<f32>() / looked_at as f32;
        }
        best = wins.iter().copied().fold(0.0, f32::max);
        for (plan, win) in alive.iter_mut().zip(wins) {
            (plan.behind, plan.depth) = (best - win, depth);
        }

        if depth == DEEPEST || looked_at < 2 {
            return best;
        }
        alive.sort_by(|a, b| a.behind.total_cmp(&b.behind));
        if depth == trials::EXACT
            && matches!(evaluator.due(&alive[0].end), Due::Roll { dice: 1, .. })
        {
            return trials::deepen(evaluator, alive, seat, best);
        }
        let each = (evaluator.work - before) / looked_at;
        let cost = deeper_cost(evaluator, &alive[0].end, each, depth);
        // The same error of the network is worth less chance in a one-sided game.
        let margin = MARGIN / (cost as f32).sqrt() * 4.0 * best * (1.0 - best);
        alive.retain(|plan| plan.behind < margin);
        // Where looking ahead has changed little, looking further will change little too.
        let volatility =
            if depth == 0 { 1.0 } else { (changes / depth as f32 / VOLATILE).min(1.0) };
        let budget = (BUDGET as f32 * volatility * volatility) as u64;
        alive.truncate(MOST_PLANS.min((budget.saturating_sub(evaluator.work) / cost) as usize));
        if alive.len() < 2 {
            return best;
        }
        depth += 1;
    }
}

/// Estimates the work of searching a plan one roll deeper, given that it took `each` at `depth`.
fn deeper_cost<G: Playable>(
    evaluator: &mut Evaluator<'_, G>,
    end: &G::State,
    mut each: u64,
    depth: usize,
) -> u64 {
    let end = &match evaluator.due(end) {
        Due::Move { .. } => evaluator.finish_turn(end).state,
        _ => *end,
    };
    let Due::Roll { dice, .. } = evaluator.due(end) else { return 1 };
    let rolls = Roll::outcomes(dice);
    if depth == 0 {
        // No reply has been played yet, so one is tried.
        let before = evaluator.work;
        evaluator.finish_turn(&evaluator.after_roll(end, rolls[rolls.len() / 3].0));
        each = evaluator.work - before;
    }
    each.max(1) * rolls.len() as u64
}

/// The value of a state so many rolls ahead, with each side making the moves that look best for it.
///
/// Past `limit` it gives up, and the value means nothing.
fn expect<G: Playable>(
    evaluator: &mut Evaluator<'_, G>,
    state: &G::State,
    depth: usize,
    limit: u64,
) -> Chances {
    if evaluator.work > limit {
        return [0.0; Seat::MAX];
    }
    match evaluator.due(state) {
        Due::Roll { dice, .. } if depth > 0 => {
            let onward = |evaluator: &mut Evaluator<'_, G>, next: &_| {
                expect(evaluator, next, depth - 1, limit)
            };
            evaluator.cached(state, depth, |evaluator| evaluator.mean(state, dice, onward))
        }
        Due::Move { .. } if depth > 0 => {
            let mut moves = evaluator.game.moves(state);
            let next = match (moves.len(), moves.next()) {
                (1, Some(forced)) => evaluator.after_move(state, forced),
                _ => evaluator.finish_turn(state).state,
            };
            expect(evaluator, &next, depth, limit)
        }
        _ => evaluator.finish_turn(state).chances,
    }
}
