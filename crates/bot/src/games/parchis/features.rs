//! Who stands where on the ring, and who can reach whom: worked out once for all the seats'
//! observations.

use std::ops::Range;

use arrayvec::ArrayVec;
use cubilete_core::{Configurable, Game, Seat, Seats};
use parchis_core::{BarrierSquares, LandingOnTwo, Options, Parchis, State};

use super::odds::{Reach, RollSet};
use crate::games::up_to;

pub(super) const ARM: usize = 17;
/// The progress of a piece on its start.
pub(super) const START: usize = 5;
/// How far the goal is from the gate.
pub(super) const GATE_TO_GOAL: usize = 8;
/// The distance to a barrier when there is none ahead.
const NO_BARRIER: usize = 200;

/// Bit `n` is set if the square `n` places after a gate is safe.
const SAFE: u64 = {
    let arm = 1 | 1 << START | 1 << 12;
    arm | arm << ARM | arm << (2 * ARM)
};

/// A piece on the ring.
#[derive(Clone, Copy)]
pub(super) struct RingPiece {
    pub seat: Seat,
    pub progress: usize,
    /// Counted from 0.
    pub square: usize,
    /// What its owner loses if it is captured, roughly 0.4 to 1.4 on four arms.
    pub loss: f32,
    pub is_safe: bool,
    /// It stands with a piece of its own colour.
    pub is_paired: bool,
    pub is_in_barrier: bool,
    pub can_be_captured: bool,
    pub next_barrier: Barrier,
}

/// The first barrier on a piece's way.
#[derive(Clone, Copy)]
pub(super) struct Barrier {
    /// How many squares ahead it is, or `NO_BARRIER`.
    pub distance: usize,
    pub owner: Seat,
}

impl RingPiece {
    /// How far ahead a square is, unless the piece leaves the ring before it.
    #[inline(always)]
    pub fn steps_to(&self, square: usize, ring: usize) -> Option<usize> {
        let distance = wrap(square + ring - self.square, ring);
        (self.progress + distance <= ring).then_some(distance)
    }

    /// How far it can go before a barrier stops it, or it reaches the goal.
    #[inline(always)]
    pub fn clear_ahead(&self, ring: usize) -> usize {
        (ring + GATE_TO_GOAL - self.progress).min(self.next_barrier.distance - 1)
    }

    /// A bit for each distance at which it would be safe: on a safe square, or off the ring.
    #[inline(always)]
    pub fn cover_ahead(&self, ring: usize) -> u64 {
        safe_ahead(self.progress) | !up_to(ring - self.progress)
    }
}

/// What holds for all the pieces of one colour.
#[derive(Clone, Copy)]
pub(super) struct SeatFeatures {
    pub pieces: [u8; 4],
    pub at_home: usize,
    pub in_goal: usize,
    /// The steps that its pieces still have to go.
    pub to_go: usize,
    /// How many others play before it.
    pub turns_to_wait: usize,
    pub partner: Seat,
    /// The square on which it enters, counted from 0.
    pub start: usize,
    /// The index in `Features::on_ring` of its first piece there, and of the one after its last.
    first_on_ring: usize,
    end_on_ring: usize,
    pub reach: &'static Reach,
    /// The rolls that it must spend on opening a barrier.
    pub opening_rolls: RollSet,
}

/// What the inputs are made from.
pub(super) struct Features<'a> {
    pub options: &'a Options,
    pub ring: usize,
    /// The seats whose side has not finished.
    pub playing: Seats,
    pub seats: [SeatFeatures; Seat::MAX],
    pub on_ring: ArrayVec<RingPiece, { 4 * Seat::MAX }>,
    /// How many pieces stand on each square.
    pieces_on: [u8; Seat::MAX * ARM],
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub fn empty(game: &'a Parchis) -> Features<'a> {
        let (options, ring) = (game.options(), usize::from(game.board().ring()));
        let empty = SeatFeatures {
            pieces: [0; 4],
            at_home: 0,
            in_goal: 0,
            to_go: 0,
            turns_to_wait: 0,
            partner: Seat::FIRST,
            start: 0,
            first_on_ring: 0,
            end_on_ring: 0,
            reach: Reach::of(options, false, false),
            opening_rolls: 0,
        };
        Features {
            options,
            ring,
            playing: Seats::NONE,
            seats: [empty; Seat::MAX],
            on_ring: ArrayVec::new(),
            pieces_on: [0; Seat::MAX * ARM],
        }
    }

    /// Fills empty features in place, since they are too large to move cheaply.
    #[inline(always)]
    pub fn fill(&mut self, game: &Parchis, state: &State) {
        for seat in state.players().iter() {
            self.add_seat(seat, state.progress(seat.into()));
        }
        let seats = &self.seats;
        let is_out = |seat: Seat| seats[seat.index()].in_goal == 4;
        let plays_on = |&seat: &Seat| !is_out(seat) || !is_out(seats[seat.index()].partner);
        self.playing = state.players().iter().filter(plays_on).collect();

        let mut next = game.due(state).seat().unwrap_or(Seat::FIRST);
        for turns_to_wait in 0..self.playing.len() {
            let own = &mut self.seats[next.index()];
            own.turns_to_wait =
                if state.is_deciding_who_begins() { Seat::MAX } else { turns_to_wait };
            let shut_in = own.pieces.iter().filter(|&&at| usize::from(at) == START).count() == 2;
            own.reach = Reach::of(self.options, own.at_home > 0, own.at_home > 0 && !shut_in);
            next = self.playing.after(next).unwrap_or(next);
        }
        self.find_barriers();
    }

    #[inline(always)]
    fn add_seat(&mut self, seat: Seat, pieces: [u8; 4]) {
        let (goal, arms) = (self.ring + GATE_TO_GOAL, self.ring / ARM);
        let own = &mut self.seats[seat.index()];
        own.pieces = pieces;
        own.start = seat.index() * ARM + START - 1;
        own.partner = seat;
        own.first_on_ring = self.on_ring.len();
        if self.options.pairs {
            own.partner = Seat::wrapping((seat.index() + arms / 2) % arms);
        }
        for progress in pieces.map(usize::from) {
            own.at_home += usize::from(progress == 0);
            own.in_goal += usize::from(progress == goal);
            own.to_go += goal - progress;
            if (START..=self.ring).contains(&progress) {
                let square = wrap(progress - 1 + seat.index() * ARM, self.ring);
                self.pieces_on[square] += 1;
                let is_safe = safe_ahead(progress) & 1 != 0;
                self.on_ring.push(RingPiece {
                    seat,
                    progress,
                    square,
                    loss: loss(progress),
                    is_safe,
                    is_paired: pieces.iter().filter(|&&at| usize::from(at) == progress).count() > 1,
                    is_in_barrier: false,
                    can_be_captured: !is_safe,
                    next_barrier: Barrier { distance: NO_BARRIER, owner: seat },
                });
            }
        }
        own.end_on_ring = self.on_ring.len();
    }

    #[inline(always)]
    fn find_barriers(&mut self) {
        let options = self.options;
        for index in 0..self.on_ring.len() {
            let RingPiece { seat, square, is_safe, is_paired, .. } = self.on_ring[index];
            if !self.is_full(square) {
                continue;
            }
            self.on_ring[index].can_be_captured &= options.landing_on_two != LandingOnTwo::Refused;
            let partner = self.of(seat).partner;
            let is_with_partner =
                || self.on_ring[self.span(partner)].iter().any(|it| it.square == square);
            let is_own =
                is_paired || options.partner_barriers && partner != seat && is_with_partner();
            let is_barrier = match options.barrier_squares {
                BarrierSquares::None => false,
                BarrierSquares::Any if is_own => true,
                _ => is_safe && (is_own || options.mixed_barriers),
            };
            if !is_barrier {
                continue;
            }
            self.on_ring[index].is_in_barrier = true;
            if is_own && options.must_open {
                let own = &mut self.seats[seat.index()];
                own.opening_rolls = own.reach.repeats;
            }
            for piece in &mut self.on_ring {
                if let Some(distance @ 1..) = piece.steps_to(square, self.ring)
                    && distance < piece.next_barrier.distance
                {
                    piece.next_barrier = Barrier { distance, owner: seat };
                }
            }
        }
    }

    #[inline(always)]
    pub fn of(&self, seat: Seat) -> &SeatFeatures {
        &self.seats[seat.index()]
    }

    /// Where a seat's pieces are in `on_ring`.
    #[inline(always)]
    pub fn span(&self, seat: Seat) -> Range<usize> {
        self.of(seat).first_on_ring..self.of(seat).end_on_ring
    }

    #[inline(always)]
    pub fn is_full(&self, square: usize) -> bool {
        self.pieces_on[square] > 1
    }

    #[inline(always)]
    pub fn are_opponents(&self, seat: Seat, other: Seat) -> bool {
        seat != other && self.of(seat).partner != other
    }

    /// The steps that the seat and its partner have to go. A seat without one counts twice.
    #[inline(always)]
    pub fn side_to_go(&self, seat: Seat) -> usize {
        self.of(seat).to_go + self.of(self.of(seat).partner).to_go
    }

    /// The least [`side_to_go`](Self::side_to_go) among the seat's opponents.
    #[inline(always)]
    pub fn nearest_opponent_to_go(&self, seat: Seat) -> usize {
        let opponents = self.playing.iter().filter(|&other| self.are_opponents(seat, other));
        opponents.map(|other| self.side_to_go(other)).min().unwrap_or(0)
    }

    /// How many squares lie ahead of `from` up to `to`.
    #[inline(always)]
    pub fn distance(&self, from: usize, to: usize) -> usize {
        wrap(to + self.ring - from, self.ring)
    }
}

#[inline(always)]
fn wrap(square: usize, ring: usize) -> usize {
    square.min(square.wrapping_sub(ring))
}

/// What the capture of a piece with this progress costs its owner.
#[inline(always)]
pub(super) fn loss(progress: usize) -> f32 {
    (progress + 20) as f32 * (1.0 / 64.0)
}

/// Bit `n` is set if the ring square `n` steps on is safe, for `n` up to 30.
#[inline(always)]
pub(super) fn safe_ahead(progress: usize) -> u64 {
    SAFE >> (progress % ARM)
}
