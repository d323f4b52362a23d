//! The network's inputs. Places are counted back from the goal, so that all boards share them.

use cubilete_core::{Seat, Seats};
use multiversion::multiversion;
use parchis_core::{
    BarrierSquares, Jumps, LandingOnTwo, Options, Parchis, StartVictim, State, ThirdRepeat,
};

use super::features::{ARM, Barrier, Features, GATE_TO_GOAL, RingPiece, START, loss};
use super::odds::{FURTHEST, RollSet, chance};
use super::threats::{self, Danger};
use super::{duel, house_rules, timing};
use crate::Observation;
use crate::games::up_to;

const PLACES: usize = Seat::MAX * ARM + GATE_TO_GOAL + 1;
const SQUARE_BOARD_PLACES: usize = 4 * ARM + GATE_TO_GOAL + 1;
/// A count of pieces is 0 to 4.
const COUNTS: usize = 5;
/// Each count at home with each count in the goal.
const HOME_AND_GOAL_COUNTS: usize = COUNTS * COUNTS;
/// Distances up to a roll's furthest, for each cover of the piece in front, and whoever plays
/// first.
const CHASES: usize = 2 * threats::COVERS * (FURTHEST + 1);
/// Distances from a barrier or a start that are told apart.
pub(super) const NEAR: usize = 14;
/// Squares in one band of `RANKED_AT`.
const BAND: usize = 6;
const BANDS: usize = PLACES / BAND + 1;

inputs! {
    RULES: 40;
    /// The number of players, and how many of them play first.
    TURN: (Seat::MAX + 1) * (Seat::MAX + 1);
    HOME_AND_GOAL: HOME_AND_GOAL_COUNTS;
    /// The steps still to go (the pip count): the seat's own, its partner's, and the nearest
    /// opponent's.
    TO_GO: 1;
    PARTNER_TO_GO: 1;
    OPPONENT_TO_GO: 1;
    TO_GO_BAND: 4 * PLACES / 24 + 2;
    LEAD_BAND: 18;
    /// The place of a piece, and of a second piece on the same place.
    AT: PLACES;
    PAIR_AT: PLACES;
    /// Roughly where the last piece is, the one before it, and so on.
    RANKED_AT: 4 * BANDS;
    /// On four arms, each other colour's pieces, by its seat from this one.
    OTHER_AT: 3 * SQUARE_BOARD_PLACES;
    OTHER_HOME_AND_GOAL: 3 * HOME_AND_GOAL_COUNTS;
    /// A barrier ahead, an opponent's or not; and an opponent behind the seat's own.
    BLOCKED: 2 * NEAR;
    BLOCKING: NEAR;
    /// An opponent behind one of the seat's pieces; and the reverse.
    CHASED: CHASES;
    CHASING: CHASES;
    /// Chasing from beyond any roll.
    CHASING_FROM_AFAR: 1;
    /// Just ahead of the start of an opponent with pieces at home, safe or not; and the reverse.
    AMBUSHED: 2 * NEAR;
    AMBUSHING: 2 * NEAR;
    /// What the seat may lose to captures: one input for each field of `threats::Risk`.
    RISK: 8;
    /// The odds that the seat's next turn captures, and the loss that it can expect to inflict:
    /// one pair of inputs if it is to roll, and another if it must wait.
    SHOT_NOW: 2;
    SHOT_LATER: 2;
    /// The share of a die's faces that no piece can play.
    UNPLAYABLE: 1;
    /// The share that only a piece in cover can play, by leaving it; and that times its loss.
    FORCED_OUT: 1;
    FORCED_OUT_LOSS: 1;
    /// What the seat would lose with all its pieces that can be captured.
    EXPOSED: 1;
    /// The odds that its next turn brings a piece to the goal.
    GOAL_SHOT: 1;
    /// A repeat would have to open its barrier.
    MUST_OPEN: 1;
    /// One or two repeats have been rolled; and what the third would then cost.
    REPEATS: 2;
    PENALTY_LOSS: 2;
    FIRST_ENTRY_DUE: 1;
    MISSES_TURN: 1;
}

/// Each input is zero under the standard rules. A value that has no input here sets that of the
/// most similar value, and `house_rules` tells the two apart. The number of pieces needs no input,
/// since a piece that is left out of the game is just like one in the goal.
pub(super) fn rules(options: &Options, observation: &mut Observation) {
    let switches = [
        matches!(options.board, 5 | 6),
        matches!(options.board, 7 | 8),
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
        matches!(options.third_repeat, ThirdRepeat::None | ThirdRepeat::EndsTurn),
        !options.corridor_immune,
        options.barrier_squares != BarrierSquares::Any,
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
        observation.add(RULES + index, value);
    }
    house_rules::rules(options, observation);
}

/// Fills the observation of each seat that is still playing, and returns those seats.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn seats(
    game: &Parchis,
    state: &State,
    observations: &mut [Observation; Seat::MAX],
) -> Seats {
    let mut features = Features::empty(game);
    features.fill(game, state);
    let mut dangers = [Danger::default(); 4 * Seat::MAX];
    let mut goal_rolls = [0; Seat::MAX];
    let is_duel = duel::is_between(features.playing, features.ring);
    for seat in features.playing.iter() {
        let observation = &mut observations[seat.index()];
        race(&features, seat, observation);
        places(&features, seat, observation);
        goal_rolls[seat.index()] = mobility(&features, seat, &mut dangers, observation);
        turn(&features, state, seat, observation);
        if is_duel {
            duel::describe(&features, seat, observation);
        }
    }
    barriers(&features, observations);
    let mut shots = [0.0; Seat::MAX];
    for seat in features.playing.iter() {
        shots[seat.index()] =
            threats::by_seat(&features, seat, goal_rolls[seat.index()], &mut dangers, observations);
    }
    threats::risks(&features, &dangers, observations);
    for seat in features.playing.iter() {
        let (observation, dangers) =
            (&mut observations[seat.index()], &dangers[features.span(seat)]);
        let odds = house_rules::BonusOdds {
            capture: shots[seat.index()],
            goal: chance(goal_rolls[seat.index()]),
        };
        house_rules::describe(&features, seat, odds, dangers, observation);
        timing::describe(&features, seat, dangers, observation);
    }
    features.playing
}

#[inline(always)]
fn race(features: &Features<'_>, seat: Seat, observation: &mut Observation) {
    let own = features.of(seat);
    observation.flag(TURN + features.playing.len() * (Seat::MAX + 1) + own.turns_to_wait);
    observation.flag(HOME_AND_GOAL + own.at_home * COUNTS + own.in_goal);

    let nearest = features.nearest_opponent_to_go(seat) as f32 * 0.5;
    let centred = |to_go: f32| to_go * (1.0 / 64.0) - 2.0;
    observation.add(TO_GO, centred(own.to_go as f32));
    if own.partner != seat {
        observation.add(PARTNER_TO_GO, centred(features.of(own.partner).to_go as f32));
    }
    observation.add(OPPONENT_TO_GO, centred(nearest));
    observation.spread(TO_GO_BAND, own.to_go as f32 * (1.0 / 24.0));
    let lead = (nearest - features.side_to_go(seat) as f32 * 0.5) * (1.0 / 24.0);
    observation.spread(LEAD_BAND, lead.clamp(-8.0, 8.0) + 8.0);
}

#[inline(always)]
fn places(features: &Features<'_>, seat: Seat, observation: &mut Observation) {
    let goal = features.ring + GATE_TO_GOAL;
    let mut before = 0;
    for (rank, progress) in features.of(seat).pieces.map(usize::from).into_iter().enumerate() {
        if (1..goal).contains(&progress) {
            let to_go = goal - progress;
            observation.flag(if progress == before { PAIR_AT } else { AT } + to_go);
            observation.flag(RANKED_AT + rank * BANDS + to_go / BAND);
        }
        before = progress;
    }
    if features.ring != 4 * ARM {
        return;
    }
    for other in features.playing.without(seat).iter() {
        let (theirs, offset) = (features.of(other), (other.index() + 4 - seat.index()) % 4 - 1);
        let counts = theirs.at_home * COUNTS + theirs.in_goal;
        observation.flag(OTHER_HOME_AND_GOAL + offset * HOME_AND_GOAL_COUNTS + counts);
        for progress in theirs.pieces.map(usize::from) {
            if (1..goal).contains(&progress) {
                observation.flag(OTHER_AT + offset * SQUARE_BOARD_PLACES + progress);
            }
        }
    }
}

/// What a single die can do for the seat. Notes each piece's odds of reaching cover, and returns
/// the rolls that bring a piece to the goal.
#[inline(always)]
fn mobility(
    features: &Features<'_>,
    seat: Seat,
    dangers: &mut [Danger],
    observation: &mut Observation,
) -> RollSet {
    let (own, goal) = (features.of(seat), features.ring + GATE_TO_GOAL);
    let share = |distances: u64| distances.count_ones() as f32 * (1.0 / 6.0);
    // Sets with a bit for each distance: those that some piece can go, and those at no new risk.
    let (mut playable, mut harmless) = (0, 0);
    let (mut exposed, mut least_loss, mut goal_rolls) = (0.0, f32::MAX, 0);
    let span = features.span(seat);
    for (piece, danger) in features.on_ring[span.clone()].iter().zip(&mut dangers[span]) {
        let clear_ahead = piece.clear_ahead(features.ring);
        let can_go = own.reach.single & up_to(clear_ahead);
        let to_cover = can_go & piece.cover_ahead(features.ring);
        playable |= can_go;
        danger.escape = share(to_cover);
        if piece.can_be_captured {
            harmless |= can_go;
            exposed += piece.loss;
        } else {
            harmless |= to_cover;
            least_loss = least_loss.min(piece.loss);
        }
        if piece.progress + clear_ahead == goal {
            goal_rolls |= own.reach.by_distance.get(clear_ahead).unwrap_or(&0);
        }
    }
    for progress in own.pieces.map(usize::from) {
        if (features.ring + 1..goal).contains(&progress) {
            let can_go = own.reach.single & up_to(goal - progress);
            playable |= can_go;
            harmless |= can_go;
            goal_rolls |= own.reach.by_distance[goal - progress];
        }
    }
    let forced_out = share(playable & !harmless);
    observation.add(UNPLAYABLE, share(own.reach.single & !playable));
    observation.add(FORCED_OUT, forced_out);
    observation.add(FORCED_OUT_LOSS, forced_out * least_loss.min(3.0));
    observation.add(EXPOSED, exposed);
    observation.add(GOAL_SHOT, chance(goal_rolls) * 3.0);
    observation.add(MUST_OPEN, f32::from(own.opening_rolls != 0));
    goal_rolls
}

#[inline(always)]
fn turn(features: &Features<'_>, state: &State, seat: Seat, observation: &mut Observation) {
    let (options, colour) = (features.options, seat.into());
    if options.first_entry_roll > 0 || options.first_entry_pieces > 1 {
        observation.add(FIRST_ENTRY_DUE, f32::from(!state.has_entered(colour)));
    }
    observation.add(MISSES_TURN, f32::from(state.misses_turn(colour)));
    if state.repeats() == 0 || state.colour_in_play() != colour {
        return;
    }
    let last = features.ring + if options.corridor_immune { 0 } else { GATE_TO_GOAL - 1 };
    let can_be_taken = |&progress: &u8| (START..=last).contains(&progress.into());
    let at_risk = match options.third_repeat {
        ThirdRepeat::LastMoved => state.last_moved().filter(can_be_taken),
        ThirdRepeat::JustMoved => {
            state.last_moved().filter(can_be_taken).filter(|_| state.repeats() > 1)
        }
        ThirdRepeat::MostAdvanced => features.of(seat).pieces.into_iter().rfind(can_be_taken),
        _ => return,
    };
    let second = usize::from(state.repeats() > 1);
    observation.flag(REPEATS + second);
    observation.add(PENALTY_LOSS + second, at_risk.map_or(0.0, |progress| loss(progress.into())));
}

#[inline(always)]
fn barriers(features: &Features<'_>, observations: &mut [Observation; Seat::MAX]) {
    for &RingPiece { seat, next_barrier: Barrier { distance, owner }, .. } in &features.on_ring {
        if distance <= FURTHEST {
            let (near, hostile) = (distance.min(NEAR - 1), features.are_opponents(seat, owner));
            observations[seat.index()].flag(BLOCKED + usize::from(hostile) * NEAR + near);
            if hostile {
                observations[owner.index()].flag(BLOCKING + near);
            }
        }
    }
}
