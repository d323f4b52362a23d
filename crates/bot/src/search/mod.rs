//! `master`: expectimax over whole turns, deepened while the choice is close and work is left.

mod trials;

use std::collections::HashMap;

use cubilete_core::{Due, Roll, Seat};

use crate::judge::Judge;
use crate::{Chances, Playable};

/// The most work for one decision. Work, not time, so that games can be repeated.
const BUDGET: u64 = 200_000;
/// The most turns' ends that are listed for one decision.
const MOST_LINES: usize = 30_000;
/// The most rolls that are looked ahead.
const DEEPEST: usize = 5;
/// The most plans that are looked at beyond the end of the turn.
const MOST_PLANS: usize = 5;
/// In an even game, a plan goes on if it is less behind than this over the root of what that costs.
const MARGIN: f32 = 0.7;
/// The whole budget is for positions in which a further roll changes values by this much on average.
const RESTLESS: f32 = 0.003;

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
    judge: &mut Judge<'_, G>,
    state: &G::State,
    seat: Seat,
) -> Vec<f32> {
    judge.begin_search();
    let mut tree = Tree { plans: Vec::new(), known: HashMap::default(), lines: Vec::new() };
    let moves = judge.game.moves(state);
    let count = moves.len();
    for (index, choice) in moves.enumerate() {
        tree.grow(judge, &judge.after_move(state, choice), seat, index);
    }
    let best = sift(judge, &mut tree.plans, seat);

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
    fn grow(&mut self, judge: &Judge<'_, G>, state: &G::State, seat: Seat, first_move: usize) {
        if judge.due(state) == (Due::Move { seat }) && self.lines.len() < MOST_LINES {
            for choice in judge.game.moves(state) {
                self.grow(judge, &judge.after_move(state, choice), seat, first_move);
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

/// Looks ever further ahead at ever fewer plans, and returns the chance of the best.
fn sift<G: Playable>(judge: &mut Judge<'_, G>, plans: &mut [Plan<G>], seat: Seat) -> f32 {
    let mut alive: Vec<&mut Plan<G>> = plans.iter_mut().collect();
    let (mut best, mut depth, mut changes) = (0.0_f32, 0, 0.0);
    loop {
        let limit = if depth == 0 { u64::MAX } else { BUDGET };
        let (before, looked_at) = (judge.work, alive.len() as u64);
        let wins: Vec<f32> =
            alive.iter().map(|plan| expect(judge, &plan.end, depth, limit)[seat.index()]).collect();
        if judge.work > limit {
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
        if depth == trials::EXACT && matches!(judge.due(&alive[0].end), Due::Roll { dice: 1, .. }) {
            return trials::sift(judge, alive, seat, best);
        }
        let each = (judge.work - before) / looked_at;
        let cost = deeper_cost(judge, &alive[0].end, each, depth);
        // The same error of the network is worth less chance in a one-sided game.
        let margin = MARGIN / (cost as f32).sqrt() * 4.0 * best * (1.0 - best);
        alive.retain(|plan| plan.behind < margin);
        // Where looking ahead has changed little, looking further will change little too.
        let unrest = if depth == 0 { 1.0 } else { (changes / depth as f32 / RESTLESS).min(1.0) };
        let budget = (BUDGET as f32 * unrest * unrest) as u64;
        alive.truncate(MOST_PLANS.min((budget.saturating_sub(judge.work) / cost) as usize));
        if alive.len() < 2 {
            return best;
        }
        depth += 1;
    }
}

/// About what one more roll will bring a plan's cost to, from the `each` that it was at `depth`.
fn deeper_cost<G: Playable>(
    judge: &mut Judge<'_, G>,
    end: &G::State,
    mut each: u64,
    depth: usize,
) -> u64 {
    let end = &match judge.due(end) {
        Due::Move { .. } => judge.finish_turn(end).state,
        _ => *end,
    };
    let Due::Roll { dice, .. } = judge.due(end) else { return 1 };
    let rolls = Roll::outcomes(dice);
    if depth == 0 {
        // No reply has been played yet, so one is tried.
        let before = judge.work;
        judge.finish_turn(&judge.after_roll(end, rolls[rolls.len() / 3].0));
        each = judge.work - before;
    }
    each.max(1) * rolls.len() as u64
}

/// The value of a state so many rolls ahead, with each side making the moves that look best for it.
///
/// Past `limit` it gives up, and the value means nothing.
fn expect<G: Playable>(
    judge: &mut Judge<'_, G>,
    state: &G::State,
    depth: usize,
    limit: u64,
) -> Chances {
    if judge.work > limit {
        return [0.0; Seat::MAX];
    }
    match judge.due(state) {
        Due::Roll { dice, .. } if depth > 0 => {
            let onward = |judge: &mut Judge<'_, G>, next: &_| expect(judge, next, depth - 1, limit);
            judge.recall(state, depth, |judge| judge.mean(state, dice, onward))
        }
        Due::Move { .. } if depth > 0 => {
            let mut moves = judge.game.moves(state);
            let next = match (moves.len(), moves.next()) {
                (1, Some(forced)) => judge.after_move(state, forced),
                _ => judge.finish_turn(state).state,
            };
            expect(judge, &next, depth, limit)
        }
        _ => judge.finish_turn(state).chances,
    }
}
