//! The network's inputs. Places are counted back from the goal, so that all boards share them.

use cubilete_core::{Seat, Seats};
use multiversion::multiversion;
use parchis_core::{
    BarrierSquares, Jumps, LandingOnTwo, Options, Parchis, StartVictim, State, ThirdRepeat,
};

use super::duel;
use super::odds::{FURTHEST, Throws, chance};
use super::survey::{ARM, GATE_TO_GOAL, Runner, START, Survey, safe_ahead, stake};
use crate::View;
use crate::games::up_to;

const PLACES: usize = Seat::MAX * ARM + GATE_TO_GOAL + 1;
const SQUARE_BOARD_PLACES: usize = 4 * ARM + GATE_TO_GOAL + 1;
/// Pairs of counts at home and in the goal.
const STOCKS: usize = 25;
/// Distances up to a throw's furthest, for each cover of the piece in front, and whoever plays first.
const CHASES: usize = 2 * 4 * (FURTHEST + 1);
/// Distances from a barrier or a start that are told apart.
const NEAR: usize = 14;

inputs! {
    RULES: 40;
    /// The number of players, and how many of them play first.
    TURN: (Seat::MAX + 1) * (Seat::MAX + 1);
    STOCK: STOCKS;
    /// The steps still to go: the seat's own, its partner's, and the nearest opponent's.
    TO_GO: 3;
    TO_GO_BAND: 4 * PLACES / 24 + 2;
    LEAD_BAND: 18;
    AT: PLACES;
    PAIR_AT: PLACES;
    /// Roughly where the last piece is, the one before it, and so on.
    RANKED_AT: 4 * (PLACES / 6 + 1);
    /// On four arms, each other colour's pieces, by its seat from this one.
    OTHER_AT: 3 * SQUARE_BOARD_PLACES;
    OTHER_STOCK: 3 * STOCKS;
    /// A barrier ahead, an opponent's or not; and an opponent behind the seat's own.
    BLOCKED: 2 * NEAR;
    BLOCKING: NEAR;
    CHASED: CHASES;
    CHASING: CHASES;
    /// Chasing from beyond any throw.
    FAR: 1;
    /// Just ahead of the start of an opponent with pieces at home, safe or not; and the reverse.
    AMBUSHED: 2 * NEAR;
    AMBUSHING: 2 * NEAR;
    /// Odds of being captured before the seat's next turn, or after it: see `risks`.
    RISK: 8;
    /// Odds of capturing, when the seat is to roll or not: of anything, and by stake.
    SHOT: 4;
    /// What the next die can do: see `freedom`.
    FREEDOM: 6;
    /// One or two repeats have been rolled; and what the third would cost.
    REPEATS: 4;
    /// The first entry is still to be made; the next turn is missed.
    HELD_BACK: 2;
}

/// Each input is zero under the standard rules.
pub(super) fn rules(options: &Options, view: &mut View) {
    let switches = [
        options.board == 6,
        options.board == 8,
        options.dice == 2,
        options.pairs,
        options.pairs && !options.partners_capture,
        options.entry_roll == 6,
        options.first_entry_pieces == 2,
        !options.entry_compulsory,
        options.start_victim == StartVictim::Earlier,
        !options.start_evicts_single,
        options.drill,
        options.dice == 1 && options.six_counts == 6,
        options.dice == 1 && options.six_counts == 12,
        options.dice == 2 && options.double_counts_extra,
        options.third_repeat == ThirdRepeat::MostAdvanced,
        options.third_repeat == ThirdRepeat::None,
        !options.corridor_immune,
        options.barrier_squares == BarrierSquares::Safe,
        options.mixed_barriers,
        options.barrier_bounce,
        !options.must_open,
        options.dice == 2 && options.barrier_may_follow,
        options.landing_on_two == LandingOnTwo::CapturesOne,
        options.landing_on_two == LandingOnTwo::CapturesBoth,
        options.capture_bonus_jumps == Jumps::Others,
        options.capture_bonus_jumps == Jumps::All,
        options.capture_rolls_again,
        options.goal_bonus_jumps == Jumps::Others,
        options.goal_bonus_jumps == Jumps::All,
        options.goal_rolls_again,
        options.exact_gate,
        options.goal_bounce,
    ];
    let bonuses =
        [(options.start_bonus, 20.0), (options.capture_bonus, 20.0), (options.goal_bonus, 10.0)];
    let bonuses = bonuses.map(|(bonus, standard)| (f32::from(bonus) - standard) / 20.0);
    for (index, value) in switches.map(f32::from).into_iter().chain(bonuses).enumerate() {
        view.add(RULES + index, value);
    }
}

/// Fills the view of each seat that is still playing, and returns those seats.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn seats(game: &Parchis, state: &State, views: &mut [View; Seat::MAX]) -> Seats {
    let mut survey = Survey::empty(game);
    survey.take(game, state);
    let mut escapes = [0.0; 4 * Seat::MAX];
    let mut goal_throws = [0; Seat::MAX];
    let is_duel = duel::is_between(survey.playing, survey.ring);
    for seat in survey.playing.iter() {
        let view = &mut views[seat.index()];
        race(&survey, seat, view);
        places(&survey, seat, view);
        goal_throws[seat.index()] = freedom(&survey, seat, &mut escapes, view);
        turn(&survey, state, seat, view);
        if is_duel {
            duel::describe(&survey, seat, view);
        }
    }
    barriers(&survey, views);
    let mut dangers = [[0.0; 3]; 4 * Seat::MAX];
    for seat in survey.playing.iter() {
        hunt(&survey, seat, goal_throws[seat.index()], &mut dangers, views);
    }
    risks(&survey, &dangers, &escapes, views);
    survey.playing
}

#[inline(always)]
fn race(survey: &Survey<'_>, seat: Seat, view: &mut View) {
    let camp = survey.camp(seat);
    view.flag(TURN + survey.playing.len() * (Seat::MAX + 1) + camp.turn);
    view.flag(STOCK + camp.at_home * 5 + camp.in_goal);

    let side_to_go = |seat| survey.camp(seat).to_go + survey.camp(survey.camp(seat).partner).to_go;
    let opponents = survey.playing.iter().filter(|&other| survey.are_opponents(seat, other));
    let nearest = opponents.map(side_to_go).min().unwrap_or(0) as f32 * 0.5;
    let centred = |to_go: f32| to_go * (1.0 / 64.0) - 2.0;
    view.add(TO_GO, centred(camp.to_go as f32));
    if camp.partner != seat {
        view.add(TO_GO + 1, centred(survey.camp(camp.partner).to_go as f32));
    }
    view.add(TO_GO + 2, centred(nearest));
    view.spread(TO_GO_BAND, camp.to_go as f32 * (1.0 / 24.0));
    let lead = (nearest - side_to_go(seat) as f32 * 0.5) * (1.0 / 24.0);
    view.spread(LEAD_BAND, lead.clamp(-8.0, 8.0) + 8.0);
}

#[inline(always)]
fn places(survey: &Survey<'_>, seat: Seat, view: &mut View) {
    let goal = survey.ring + GATE_TO_GOAL;
    let mut before = 0;
    for (rank, progress) in survey.camp(seat).pieces.map(usize::from).into_iter().enumerate() {
        if (1..goal).contains(&progress) {
            let to_go = goal - progress;
            view.flag(if progress == before { PAIR_AT } else { AT } + to_go);
            view.flag(RANKED_AT + rank * (PLACES / 6 + 1) + to_go / 6);
        }
        before = progress;
    }
    if survey.ring > 4 * ARM {
        return;
    }
    for other in survey.playing.without(seat).iter() {
        let (camp, offset) = (survey.camp(other), (other.index() + 4 - seat.index()) % 4 - 1);
        view.flag(OTHER_STOCK + offset * STOCKS + camp.at_home * 5 + camp.in_goal);
        for progress in camp.pieces.map(usize::from) {
            if (1..goal).contains(&progress) {
                view.flag(OTHER_AT + offset * SQUARE_BOARD_PLACES + progress);
            }
        }
    }
}

/// What a single die can do for the seat. Notes each runner's odds of reaching cover, and returns
/// the throws that bring a piece to the goal.
#[inline(always)]
fn freedom(survey: &Survey<'_>, seat: Seat, escapes: &mut [f32], view: &mut View) -> Throws {
    let (camp, goal) = (survey.camp(seat), survey.ring + GATE_TO_GOAL);
    let share = |distances: u64| distances.count_ones() as f32 * (1.0 / 6.0);
    let (mut playable, mut harmless, mut exposed, mut least_stake) = (0, 0, 0.0, f32::MAX);
    let mut goal_throws = 0;
    for (runner, escape) in
        survey.runners[survey.span(seat)].iter().zip(&mut escapes[survey.span(seat)])
    {
        let road = (goal - runner.progress).min(runner.barrier.0 - 1);
        let can = camp.reach.single & up_to(road);
        let covered = can & (safe_ahead(runner.progress) | !up_to(survey.ring - runner.progress));
        playable |= can;
        *escape = share(covered);
        if runner.can_be_captured {
            harmless |= can;
            exposed += runner.stake;
        } else {
            harmless |= covered;
            least_stake = least_stake.min(runner.stake);
        }
        if runner.progress + road == goal {
            goal_throws |= camp.reach.by_distance.get(road).unwrap_or(&0);
        }
    }
    for progress in camp.pieces.map(usize::from) {
        if (survey.ring + 1..goal).contains(&progress) {
            let can = camp.reach.single & up_to(goal - progress);
            (playable, harmless) = (playable | can, harmless | can);
            goal_throws |= camp.reach.by_distance[goal - progress];
        }
    }
    let forced_out = share(playable & !harmless);
    view.add(FREEDOM, share(camp.reach.single & !playable));
    view.add(FREEDOM + 1, forced_out);
    view.add(FREEDOM + 2, forced_out * least_stake.min(3.0));
    view.add(FREEDOM + 3, exposed);
    view.add(FREEDOM + 4, chance(goal_throws) * 3.0);
    view.add(FREEDOM + 5, f32::from(camp.bound != 0));
    goal_throws
}

#[inline(always)]
fn turn(survey: &Survey<'_>, state: &State, seat: Seat, view: &mut View) {
    let (options, colour) = (survey.options, seat.into());
    if options.first_entry_roll > 0 || options.first_entry_pieces > 1 {
        view.add(HELD_BACK, f32::from(!state.has_entered(colour)));
    }
    view.add(HELD_BACK + 1, f32::from(state.misses_turn(colour)));
    if state.repeats() == 0 || state.colour_in_play() != colour {
        return;
    }
    let last = survey.ring + if options.corridor_immune { 0 } else { GATE_TO_GOAL - 1 };
    let can_be_taken = |&progress: &u8| (START..=last).contains(&progress.into());
    let at_risk = match options.third_repeat {
        ThirdRepeat::LastMoved => state.last_moved().filter(can_be_taken),
        ThirdRepeat::MostAdvanced => survey.camp(seat).pieces.into_iter().rfind(can_be_taken),
        _ => return,
    };
    let second = usize::from(state.repeats() > 1);
    view.flag(REPEATS + second);
    view.add(REPEATS + 2 + second, at_risk.map_or(0.0, |progress| stake(progress.into())));
}

#[inline(always)]
fn barriers(survey: &Survey<'_>, views: &mut [View; Seat::MAX]) {
    for &Runner { seat, barrier: (distance, owner), .. } in &survey.runners {
        if distance <= FURTHEST {
            let (near, hostile) = (distance.min(NEAR - 1), survey.are_opponents(seat, owner));
            views[seat.index()].flag(BLOCKED + usize::from(hostile) * NEAR + near);
            if hostile {
                views[owner.index()].flag(BLOCKING + near);
            }
        }
    }
}

/// The throws with which one colour captures one piece, and the bonuses that would.
#[derive(Clone, Copy, Default)]
struct Aim {
    throws: Throws,
    by_capture_bonus: bool,
    by_goal_bonus: bool,
    /// The pressure of pieces that are too far behind for any throw.
    far: f32,
}

/// Everything that one colour threatens. Adds to each runner's odds of being captured before its
/// owner's next turn, or after it.
#[inline(always)]
fn hunt(
    survey: &Survey<'_>,
    seat: Seat,
    goal_throws: Throws,
    dangers: &mut [[f32; 3]],
    views: &mut [View; Seat::MAX],
) {
    let camp = survey.camp(seat);
    let hunters = &survey.runners[survey.span(seat)];
    let mut aims = [Aim::default(); 4 * Seat::MAX];
    let mut any = 0;
    for (prey, aim) in survey.runners.iter().zip(&mut aims) {
        if survey.are_opponents(seat, prey.seat) {
            *aim = chase(survey, seat, hunters, prey, views);
            any |= aim.throws;
        }
    }

    let (mut all, mut booty, mut far) = (0, 0.0, 0.0);
    for ((prey, aim), danger) in survey.runners.iter().zip(&aims).zip(dangers) {
        far += aim.far;
        danger[2] += aim.far;
        if !prey.can_be_captured && aim.throws == 0 {
            continue;
        }
        let throws = aim.throws
            | if aim.by_capture_bonus { any } else { 0 }
            | if aim.by_goal_bonus { goal_throws } else { 0 };
        all |= throws;
        booty += chance(throws) * prey.stake;
        let danger = &mut danger[usize::from(camp.turn > survey.camp(prey.seat).turn)];
        *danger += (1.0 - *danger) * chance(throws);
    }
    views[seat.index()].add(FAR, far * 0.5);
    let shot = SHOT + 2 * usize::from(camp.turn > 0);
    views[seat.index()].add(shot, chance(all) * 4.0);
    views[seat.index()].add(shot + 1, booty * 4.0);
}

/// One colour against one piece.
#[inline(always)]
fn chase(
    survey: &Survey<'_>,
    seat: Seat,
    hunters: &[Runner],
    prey: &Runner,
    views: &mut [View; Seat::MAX],
) -> Aim {
    let (camp, options) = (survey.camp(seat), survey.options);
    let later = usize::from(camp.turn > survey.camp(prey.seat).turn);
    let mut aim = Aim::default();
    for hunter in hunters {
        let Some(distance) = hunter.steps_to(prey.square, survey.ring) else { continue };
        let clear = distance <= hunter.barrier.0;
        if prey.can_be_captured {
            let by = |bonus: u8, jumps| {
                distance == usize::from(bonus) && distance > 0 && (clear || jumps != Jumps::None)
            };
            aim.by_capture_bonus |= by(options.capture_bonus, options.capture_bonus_jumps);
            aim.by_goal_bonus |= by(options.goal_bonus, options.goal_bonus_jumps);
        }
        if distance > FURTHEST {
            aim.far += prey.stake * 16.0 / distance as f32;
            continue;
        }
        let cover = match (clear, prey.can_be_captured, prey.is_safe) {
            (true, true, _) => {
                let bound = if hunter.is_paired { 0 } else { camp.bound };
                aim.throws |= camp.reach.by_distance[distance] & !bound;
                0
            }
            (true, false, true) => 1,
            (true, false, false) => 2,
            (false, ..) => 3,
        };
        let index = (later * 4 + cover) * (FURTHEST + 1) + distance;
        views[prey.seat.index()].add(CHASED + index, prey.stake);
        views[seat.index()].add(CHASING + index, prey.stake);
    }

    let past_start = survey.distance(camp.start, prey.square);
    if camp.at_home > 0 && past_start < NEAR {
        let index = usize::from(prey.can_be_captured) * NEAR + past_start;
        views[prey.seat.index()].add(AMBUSHED + index, prey.stake);
        views[seat.index()].add(AMBUSHING + index, prey.stake);
        let beside_own = hunters.first().is_some_and(|hunter| hunter.progress == START);
        let evicted = options.start_evicts_single || !beside_own;
        if past_start == 0 && survey.is_full(prey.square) && evicted {
            aim.throws |= camp.reach.entries;
        }
    }
    aim
}

/// For each seat: what it stands to lose before its turn and after; the odds of both; what it may
/// yet bring to cover; and the losses beside the greatest, since one die saves one piece.
#[inline(always)]
fn risks(
    survey: &Survey<'_>,
    dangers: &[[f32; 3]],
    escapes: &[f32],
    views: &mut [View; Seat::MAX],
) {
    let mut sums = [[0.0_f32; 8]; Seat::MAX];
    for ((runner, &[before, after, far]), escape) in survey.runners.iter().zip(dangers).zip(escapes)
    {
        let sums = &mut sums[runner.seat.index()];
        let (sooner, later) = (before * runner.stake, after * runner.stake);
        sums[0] += sooner;
        sums[1] += later;
        sums[2] += before;
        sums[3] += after;
        sums[4] += later * escape * 3.0;
        sums[5] = sums[5].max(sooner);
        sums[6] = sums[6].max(later);
        sums[7] += far * 0.125;
    }
    for seat in survey.playing.iter() {
        let sums = &mut sums[seat.index()];
        (sums[5], sums[6]) = (sums[0] - sums[5], sums[1] - sums[6]);
        for (index, sum) in sums.iter().enumerate() {
            views[seat.index()].add(RISK + index, sum * 4.0);
        }
    }
}
