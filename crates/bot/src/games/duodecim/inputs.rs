//! The network's inputs, from the side of whoever must act.

use duodecim_core::{Colour, LastPhase, Options, PIECES, Phase, State, UnplayedDice};
use multiversion::multiversion;

use super::odds::{FURTHEST, chance, reaching};
use crate::Observation;
use crate::games::{bits, up_to};

const SQUARES: usize = 36;
const OFF: usize = SQUARES + 1;
/// The first square of the group from which pieces are borne off.
const LAST_GROUP: usize = 31;
const COUNTS: usize = PIECES as usize + 1;
/// Pieces on a square that are told apart; any more add to one further input.
const STACK: usize = 4;
const PHASES: usize = 3;
/// Inputs for a number from 0 to 6, such as a face; and from 0 to 3, such as a count of dice.
const UP_TO_SIX: usize = 7;
const UP_TO_THREE: usize = 4;

inputs! {
    ON_SQUARE: (SQUARES + 1) * (STACK + 1);
    IN_RESERVE: COUNTS;
    BORNE_OFF: COUNTS;
    /// Pieces that are not yet in the last group, and the steps that they need to get there.
    OUTSIDE: COUNTS;
    STEPS_OUTSIDE: 1;
    /// How high the dice must be to bear off the pieces in the last group.
    STEPS_INSIDE: 1;
    REARMOST: OFF + 1;
    /// The phase, and how many faces can be played.
    PLAYABLE: PHASES * UP_TO_SIX;
    /// How many of the six entry squares are closed, with pieces in reserve or none.
    CLOSED: 2 * UP_TO_SIX;
    /// The most closed squares in any six in a row ahead of the rearmost piece.
    PRIME: UP_TO_SIX;
    /// For each square, the odds that a single piece there is hit by the next roll.
    HIT_ON: SQUARES + 1;
    /// The odds of any hit, and the steps at risk, by how many dice the hitter must first enter.
    HIT: 2 * UP_TO_THREE;
    /// Pieces that an opponent's piece is still behind; and how many of those are single.
    IN_CONTACT: 1;
    BLOTS_IN_CONTACT: 1;
    /// All of the above again, for the opponent.
    OPPONENT: OPPONENT;
    DICE_ARE_LOST: 1;
    MAY_MOVE: 1;
    LEAD: 1;
    LEAD_BAND: 26;
    /// How many dice are in hand, and whether they were handed over.
    HAND: 2 * UP_TO_THREE;
    /// Each face in hand, in each phase.
    FACE: PHASES * UP_TO_SIX;
    /// Dice in hand that cannot be played as things stand.
    STUCK: UP_TO_THREE;
    /// What the dice in hand can do, by their number: see `hand`.
    PROSPECT: UP_TO_THREE * 7;
}

/// One player's pieces. Each set has a bit for each square, and bit 0 for the reserve.
struct Bitboards<'a> {
    counts: &'a [u8; OFF + 1],
    occupied: u64,
    /// Squares with two pieces or more, which are closed to the opponent.
    stacked: u64,
    /// Squares with a single piece, which can be hit.
    blots: u64,
    /// The pieces that are left out of a game with fewer count as borne off, which they are just
    /// like.
    borne_off: usize,
    phase: Phase,
    may_hit: bool,
}

impl<'a> Bitboards<'a> {
    #[inline(always)]
    fn new(options: &Options, state: &'a State, colour: Colour) -> Bitboards<'a> {
        let (counts, phase) = (state.counts(colour), state.phase(colour));
        let [occupied, stacked] = state.held_and_stacked(colour).map(|set| set & !(1 << OFF));
        let may_hit = phase != Phase::BearingOff || options.last_phase == LastPhase::MayMove;
        let (stacked, blots) = (stacked & !1, occupied & !stacked & !1);
        let borne_off = usize::from(counts[OFF] + PIECES - options.pieces);
        Bitboards { counts, occupied, stacked, blots, borne_off, phase, may_hit }
    }

    #[inline(always)]
    fn in_reserve(&self) -> usize {
        self.counts[0].into()
    }

    /// Where this face can take a piece on the board.
    #[inline(always)]
    fn landings(&self, face: usize, other: &Bitboards<'_>) -> u64 {
        let movers = if self.phase == Phase::Entering { 1 } else { self.occupied };
        if self.may_hit { movers << face & up_to(SQUARES) & !other.stacked } else { 0 }
    }

    #[inline(always)]
    fn can_play(&self, face: usize, other: &Bitboards<'_>) -> bool {
        let bears_off = self.phase == Phase::BearingOff && self.occupied << face >> OFF != 0;
        bears_off | (self.landings(face, other) != 0)
    }
}

pub(super) fn rules(options: &Options, observation: &mut Observation) {
    observation.add(DICE_ARE_LOST, f32::from(options.unplayed_dice == UnplayedDice::Lost));
    observation.add(MAY_MOVE, f32::from(options.last_phase == LastPhase::MayMove));
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn position(
    options: &Options,
    state: &State,
    mover: Colour,
    observation: &mut Observation,
) {
    let (own, other) =
        (Bitboards::new(options, state, mover), Bitboards::new(options, state, mover.opponent()));
    let lead = pieces(&other, &own, OPPONENT, observation) - pieces(&own, &other, 0, observation);
    observation.add(LEAD, lead * (1.0 / 64.0));
    observation.spread(LEAD_BAND, (lead * (1.0 / 20.0)).clamp(-12.0, 12.0) + 12.0);
    for (player, opponent, offset) in [(&own, &other, 0), (&other, &own, OPPONENT)] {
        obstacles(player, opponent, offset, observation);
        danger(player, opponent, offset, observation);
    }
    hand(state, &own, &other, observation);
}

/// Adds the inputs for one player's pieces, and returns its pip count: the steps still to go.
#[inline(always)]
fn pieces(
    player: &Bitboards<'_>,
    other: &Bitboards<'_>,
    offset: usize,
    observation: &mut Observation,
) -> f32 {
    let rival = if other.may_hit { other.occupied.trailing_zeros() as usize } else { OFF };
    let mut outside = player.in_reserve();
    let (mut steps_outside, mut steps_inside, mut in_contact) = (outside * LAST_GROUP, 0, 0);
    for square in bits(player.occupied & !1) {
        let count = usize::from(player.counts[square]);
        let first = offset + ON_SQUARE + square * (STACK + 1);
        observation.flag(first + count.min(STACK));
        observation.add(first, count.saturating_sub(STACK) as f32 * 0.5);
        outside += count * usize::from(square < LAST_GROUP);
        steps_outside += count * LAST_GROUP.saturating_sub(square);
        steps_inside += count * (OFF - square.max(LAST_GROUP));
        in_contact += count * usize::from(square > rival);
    }
    steps_inside += player.in_reserve() * (OFF - LAST_GROUP);
    observation.flag(offset + IN_RESERVE + player.in_reserve());
    observation.flag(offset + BORNE_OFF + player.borne_off);
    observation.flag(offset + OUTSIDE + outside);
    observation.add(offset + STEPS_OUTSIDE, steps_outside as f32 * (1.0 / 100.0) - 2.0);
    observation.add(offset + STEPS_INSIDE, steps_inside as f32 * (1.0 / 20.0) - 3.0);
    observation.flag(offset + REARMOST + (player.occupied.trailing_zeros() as usize).min(OFF));
    observation.add(offset + IN_CONTACT, in_contact as f32 * 0.125);
    observation
        .add(offset + BLOTS_IN_CONTACT, (player.blots & !up_to(rival)).count_ones() as f32 * 0.5);
    (steps_outside + steps_inside) as f32
}

#[inline(always)]
fn obstacles(
    player: &Bitboards<'_>,
    other: &Bitboards<'_>,
    offset: usize,
    observation: &mut Observation,
) {
    let playable = (1..=6).map(|face| usize::from(player.can_play(face, other))).sum::<usize>();
    observation.flag(offset + PLAYABLE + player.phase as usize * UP_TO_SIX + playable);
    let closed = (other.stacked & up_to(6)).count_ones() as usize;
    observation.flag(offset + CLOSED + usize::from(player.in_reserve() > 0) * UP_TO_SIX + closed);
    let ahead = other.stacked & !up_to(player.occupied.trailing_zeros() as usize);
    let prime = bits(ahead).map(|first| (ahead >> first & 0b11_1111).count_ones()).max();
    observation.flag(offset + PRIME + prime.unwrap_or(0) as usize);
}

#[inline(always)]
fn danger(
    player: &Bitboards<'_>,
    other: &Bitboards<'_>,
    offset: usize,
    observation: &mut Observation,
) {
    if !other.may_hit {
        return;
    }
    let entering = other.in_reserve().min(3);
    let (mut any, mut steps_at_risk) = (0, 0.0);
    for square in bits(player.blots) {
        let behind = other.occupied & up_to(square) & !up_to(square.saturating_sub(FURTHEST + 1));
        let mut rolls = 0;
        if entering < 3 {
            bits(behind).for_each(|from| rolls |= reaching(square - from, 3 - entering));
        }
        if entering > 0 && square <= FURTHEST {
            rolls |= reaching(square, 4 - entering);
        }
        any |= rolls;
        steps_at_risk += chance(rolls) * square as f32;
        observation.add(offset + HIT_ON + square, chance(rolls));
    }
    observation.add(offset + HIT + 2 * entering, chance(any));
    observation.add(offset + HIT + 2 * entering + 1, steps_at_risk * (1.0 / 16.0));
}

/// The dice in hand, and what they can do: the best hit by one die and by two, how many dice hit,
/// how many single pieces can be covered or brought to cover and the steps that saves, and how many
/// dice can be spent without leaving a piece alone.
#[inline(always)]
fn hand(state: &State, own: &Bitboards<'_>, other: &Bitboards<'_>, observation: &mut Observation) {
    let mut faces = [0; 3];
    state.dice().zip(&mut faces).for_each(|(die, face)| *face = usize::from(die.face()));
    let faces = &faces[..state.dice().count()];
    observation.flag(HAND + usize::from(state.is_handed_over()) * UP_TO_THREE + faces.len());
    if faces.is_empty() {
        return;
    }

    let spares =
        bits(own.stacked).filter(|&at| own.counts[at] > 2).fold(1, |set, at| set | 1 << at);
    let (mut stuck, mut hitting, mut harmless) = (0, 0, 0);
    let (mut hits, mut later_hits, mut saved, mut new_stacks) = (0, 0, 0, 0);
    for (index, &face) in faces.iter().enumerate() {
        observation.flag(FACE + own.phase as usize * UP_TO_SIX + face);
        let landings = own.landings(face, other);
        stuck += usize::from(!own.can_play(face, other));
        hitting += u8::from(landings & other.blots != 0);
        hits |= landings & other.blots;
        let joins = landings & own.occupied;
        saved |= (joins | joins >> face) & own.blots;
        harmless += u8::from(joins >> face & (spares | own.blots) != 0);
        for (_, &second) in faces.iter().enumerate().filter(|it| it.0 != index) {
            if own.in_reserve() < 2 {
                later_hits |= (landings | own.occupied & !1) << second & other.blots;
            }
            new_stacks |= landings & own.landings(second, other) & !own.occupied;
        }
    }
    observation.flag(STUCK + stuck);
    let furthest = |set: u64| (set | 1).ilog2() as f32 * (1.0 / 16.0);
    let (best_hit_by_one_die, best_hit_by_two) = (furthest(hits), furthest(later_hits & !hits));
    let (blots_saved, furthest_saved) = (saved.count_ones() as f32 * 0.5, furthest(saved));
    let prospects = [
        best_hit_by_one_die,
        best_hit_by_two,
        f32::from(hitting),
        blots_saved,
        furthest_saved,
        f32::from(harmless),
        f32::from(new_stacks != 0),
    ];
    for (index, value) in prospects.into_iter().enumerate() {
        observation.add(PROSPECT + faces.len() * prospects.len() + index, value);
    }
}
