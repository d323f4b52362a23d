//! The network's inputs, from the side of whoever must act.

use duodecim_core::{Colour, LastPhase, Options, PIECES, Phase, State, UnplayedDice};
use multiversion::multiversion;

use super::odds::{FURTHEST, chance, reaching};
use crate::View;
use crate::games::{bits, up_to};

const SQUARES: usize = 36;
const OFF: usize = SQUARES + 1;
/// The first square of the group from which pieces are borne off.
const LAST_GROUP: usize = 31;
const COUNTS: usize = PIECES as usize + 1;
/// Pieces on a square that are told apart; any more add to one further input.
const STACK: usize = 4;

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
    PLAYABLE: 3 * 7;
    /// How many of the six entry squares are closed, with pieces in reserve or none.
    CLOSED: 2 * 7;
    /// The most closed squares in any six in a row ahead of the rearmost piece.
    WALL: 7;
    /// For each square, the odds that a single piece there is hit by the next roll.
    HIT_ON: SQUARES + 1;
    /// The odds of any hit, and the steps at stake, by how many dice the hitter must first enter.
    HIT: 2 * 4;
    /// Pieces that an opponent's piece is still behind; and how many of those are single.
    IN_CONTACT: 2;
    /// All of the above again, for the opponent.
    OPPONENT: OPPONENT;
    RULES: 2;
    LEAD: 1;
    LEAD_BAND: 26;
    /// How many dice are in hand, and whether they were handed over.
    HAND: 2 * 4;
    /// Each face in hand, in each phase.
    FACE: 3 * 7;
    /// Dice in hand that cannot be played as things stand.
    STUCK: 4;
    /// What the dice in hand can do, by their number: see `hand`.
    PROSPECT: 4 * 7;
}

/// One player's pieces. The sets have a bit for each square, and bit 0 for the reserve.
struct Army<'a> {
    counts: &'a [u8; OFF + 1],
    held: u64,
    stacked: u64,
    singles: u64,
    phase: Phase,
    may_hit: bool,
}

impl<'a> Army<'a> {
    #[inline(always)]
    fn new(options: &Options, state: &'a State, colour: Colour) -> Army<'a> {
        let (counts, phase) = (state.counts(colour), state.phase(colour));
        let [held, stacked] = state.held_and_stacked(colour).map(|set| set & !(1 << OFF));
        let may_hit = phase != Phase::BearingOff || options.last_phase == LastPhase::MayMove;
        let (stacked, singles) = (stacked & !1, held & !stacked & !1);
        Army { counts, held, stacked, singles, phase, may_hit }
    }

    #[inline(always)]
    fn in_reserve(&self) -> usize {
        self.counts[0].into()
    }

    /// Where this face can take a piece on the board.
    #[inline(always)]
    fn landings(&self, face: usize, other: &Army<'_>) -> u64 {
        let movers = if self.phase == Phase::Entering { 1 } else { self.held };
        if self.may_hit { movers << face & up_to(SQUARES) & !other.stacked } else { 0 }
    }

    #[inline(always)]
    fn can_play(&self, face: usize, other: &Army<'_>) -> bool {
        let bears_off = self.phase == Phase::BearingOff && self.held << face >> OFF != 0;
        bears_off | (self.landings(face, other) != 0)
    }
}

pub(super) fn rules(options: &Options, view: &mut View) {
    view.add(RULES, f32::from(options.unplayed_dice == UnplayedDice::Lost));
    view.add(RULES + 1, f32::from(options.last_phase == LastPhase::MayMove));
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn position(options: &Options, state: &State, mover: Colour, view: &mut View) {
    let (own, other) =
        (Army::new(options, state, mover), Army::new(options, state, mover.opponent()));
    let lead = pieces(&other, &own, OPPONENT, view) - pieces(&own, &other, 0, view);
    view.add(LEAD, lead * (1.0 / 64.0));
    view.spread(LEAD_BAND, (lead * (1.0 / 20.0)).clamp(-12.0, 12.0) + 12.0);
    for (army, opponent, side) in [(&own, &other, 0), (&other, &own, OPPONENT)] {
        obstacles(army, opponent, side, view);
        danger(army, opponent, side, view);
    }
    hand(state, &own, &other, view);
}

/// Returns the steps that the army has still to go.
#[inline(always)]
fn pieces(army: &Army<'_>, other: &Army<'_>, side: usize, view: &mut View) -> f32 {
    let rival = if other.may_hit { other.held.trailing_zeros() as usize } else { OFF };
    let mut outside = army.in_reserve();
    let (mut steps_outside, mut steps_inside, mut in_contact) = (outside * LAST_GROUP, 0, 0);
    for square in bits(army.held & !1) {
        let count = usize::from(army.counts[square]);
        let first = side + ON_SQUARE + square * (STACK + 1);
        view.flag(first + count.min(STACK));
        view.add(first, count.saturating_sub(STACK) as f32 * 0.5);
        outside += count * usize::from(square < LAST_GROUP);
        steps_outside += count * LAST_GROUP.saturating_sub(square);
        steps_inside += count * (OFF - square.max(LAST_GROUP));
        in_contact += count * usize::from(square > rival);
    }
    steps_inside += army.in_reserve() * (OFF - LAST_GROUP);
    view.flag(side + IN_RESERVE + army.in_reserve());
    view.flag(side + BORNE_OFF + usize::from(army.counts[OFF]));
    view.flag(side + OUTSIDE + outside);
    view.add(side + STEPS_OUTSIDE, steps_outside as f32 * (1.0 / 100.0) - 2.0);
    view.add(side + STEPS_INSIDE, steps_inside as f32 * (1.0 / 20.0) - 3.0);
    view.flag(side + REARMOST + (army.held.trailing_zeros() as usize).min(OFF));
    view.add(side + IN_CONTACT, in_contact as f32 * 0.125);
    view.add(side + IN_CONTACT + 1, (army.singles & !up_to(rival)).count_ones() as f32 * 0.5);
    (steps_outside + steps_inside) as f32
}

#[inline(always)]
fn obstacles(army: &Army<'_>, other: &Army<'_>, side: usize, view: &mut View) {
    let playable = (1..=6).map(|face| usize::from(army.can_play(face, other))).sum::<usize>();
    view.flag(side + PLAYABLE + army.phase as usize * 7 + playable);
    let closed = (other.stacked & up_to(6)).count_ones() as usize;
    view.flag(side + CLOSED + usize::from(army.in_reserve() > 0) * 7 + closed);
    let ahead = other.stacked & !up_to(army.held.trailing_zeros() as usize);
    let wall = bits(ahead).map(|first| (ahead >> first & 0b11_1111).count_ones()).max();
    view.flag(side + WALL + wall.unwrap_or(0) as usize);
}

#[inline(always)]
fn danger(army: &Army<'_>, other: &Army<'_>, side: usize, view: &mut View) {
    if !other.may_hit {
        return;
    }
    let entering = other.in_reserve().min(3);
    let (mut any, mut at_stake) = (0, 0.0);
    for square in bits(army.singles) {
        let behind = other.held & up_to(square) & !up_to(square.saturating_sub(FURTHEST + 1));
        let mut rolls = 0;
        if entering < 3 {
            bits(behind).for_each(|from| rolls |= reaching(square - from, 3 - entering));
        }
        if entering > 0 && square <= FURTHEST {
            rolls |= reaching(square, 4 - entering);
        }
        any |= rolls;
        at_stake += chance(rolls) * square as f32;
        view.add(side + HIT_ON + square, chance(rolls));
    }
    view.add(side + HIT + 2 * entering, chance(any));
    view.add(side + HIT + 2 * entering + 1, at_stake * (1.0 / 16.0));
}

/// The dice in hand, and what they can do: the best hit by one die and by two, how many dice hit,
/// how many single pieces can be covered or brought to cover and the steps that saves, and how many
/// dice can be spent without leaving a piece alone.
#[inline(always)]
fn hand(state: &State, own: &Army<'_>, other: &Army<'_>, view: &mut View) {
    let mut faces = [0; 3];
    state.dice().zip(&mut faces).for_each(|(die, face)| *face = usize::from(die.face()));
    let faces = &faces[..state.dice().count()];
    view.flag(HAND + usize::from(state.is_handed_over()) * 4 + faces.len());
    if faces.is_empty() {
        return;
    }

    let spares =
        bits(own.stacked).filter(|&at| own.counts[at] > 2).fold(1, |set, at| set | 1 << at);
    let (mut stuck, mut hitting, mut harmless) = (0, 0, 0);
    let (mut hits, mut later_hits, mut saved, mut new_stacks) = (0, 0, 0, 0);
    for (index, &face) in faces.iter().enumerate() {
        view.flag(FACE + own.phase as usize * 7 + face);
        let landings = own.landings(face, other);
        stuck += usize::from(!own.can_play(face, other));
        hitting += u8::from(landings & other.singles != 0);
        hits |= landings & other.singles;
        let joins = landings & own.held;
        saved |= (joins | joins >> face) & own.singles;
        harmless += u8::from(joins >> face & (spares | own.singles) != 0);
        for (_, &second) in faces.iter().enumerate().filter(|it| it.0 != index) {
            if own.in_reserve() < 2 {
                later_hits |= (landings | own.held & !1) << second & other.singles;
            }
            new_stacks |= landings & own.landings(second, other) & !own.held;
        }
    }
    view.flag(STUCK + stuck);
    let furthest = |set: u64| (set | 1).ilog2() as f32 * (1.0 / 16.0);
    let prospects = [
        furthest(hits),
        furthest(later_hits & !hits),
        f32::from(hitting),
        saved.count_ones() as f32 * 0.5,
        furthest(saved),
        f32::from(harmless),
        f32::from(new_stacks != 0),
    ];
    for (index, value) in prospects.into_iter().enumerate() {
        view.add(PROSPECT + faces.len() * prospects.len() + index, value);
    }
}
