//! Who stands where on the ring, and who can reach whom: worked out once for all the views.

use std::ops::Range;

use arrayvec::ArrayVec;
use cubilete_core::{Configurable, Game, Seat, Seats};
use parchis_core::{BarrierSquares, LandingOnTwo, Options, Parchis, State};

use super::odds::{Reach, Throws};

pub(super) const ARM: usize = 17;
/// The progress of a piece on its start.
pub(super) const START: usize = 5;
/// How far the goal is from the gate.
pub(super) const GATE_TO_GOAL: usize = 8;
/// Stands for no barrier ahead.
const OPEN_ROAD: usize = 200;

/// Bit `n` is set if the square `n` places after a gate is safe.
const SAFE: u64 = {
    let arm = 1 | 1 << START | 1 << 12;
    arm | arm << ARM | arm << (2 * ARM)
};

/// A piece on the ring.
#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub seat: Seat,
    pub progress: usize,
    /// Counted from 0.
    pub square: usize,
    /// What its owner loses if it is captured, roughly 0.4 to 1.4 on four arms.
    pub stake: f32,
    pub is_safe: bool,
    /// It stands with a piece of its own colour.
    pub is_paired: bool,
    pub can_be_captured: bool,
    /// How far off the next barrier is, and whose.
    pub barrier: (usize, Seat),
}

impl Runner {
    /// How far ahead a square is, unless the piece leaves the ring before it.
    #[inline(always)]
    pub fn steps_to(&self, square: usize, ring: usize) -> Option<usize> {
        let distance = wrap(square + ring - self.square, ring);
        (self.progress + distance <= ring).then_some(distance)
    }
}

/// What holds for all the pieces of one colour.
#[derive(Clone, Copy)]
pub(super) struct Camp {
    pub pieces: [u8; 4],
    pub at_home: usize,
    pub in_goal: usize,
    /// The steps that its pieces still have to go.
    pub to_go: usize,
    /// How many others play before it.
    pub turn: usize,
    pub partner: Seat,
    pub start: usize,
    /// Where its pieces begin and end among the runners.
    pub runners: (usize, usize),
    pub reach: &'static Reach,
    /// The throws that it must spend on opening a barrier.
    pub bound: Throws,
}

pub(super) struct Survey<'a> {
    pub options: &'a Options,
    pub ring: usize,
    /// The seats whose side has not finished.
    pub playing: Seats,
    pub camps: [Camp; Seat::MAX],
    pub runners: ArrayVec<Runner, { 4 * Seat::MAX }>,
    /// How many pieces stand on each square.
    crowd: [u8; Seat::MAX * ARM],
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub fn empty(game: &'a Parchis) -> Survey<'a> {
        let (options, ring) = (game.options(), usize::from(game.board().ring()));
        let empty = Camp {
            pieces: [0; 4],
            at_home: 0,
            in_goal: 0,
            to_go: 0,
            turn: 0,
            partner: Seat::FIRST,
            start: 0,
            runners: (0, 0),
            reach: Reach::of(options, false, false),
            bound: 0,
        };
        Survey {
            options,
            ring,
            playing: Seats::NONE,
            camps: [empty; Seat::MAX],
            runners: ArrayVec::new(),
            crowd: [0; Seat::MAX * ARM],
        }
    }

    /// Fills an empty survey where it stands, since it is too large to move cheaply.
    #[inline(always)]
    pub fn take(&mut self, game: &Parchis, state: &State) {
        for seat in state.players().iter() {
            self.count(seat, state.progress(seat.into()));
        }
        let camps = &self.camps;
        let is_out = |seat: Seat| camps[seat.index()].in_goal == 4;
        let plays_on = |&seat: &Seat| !is_out(seat) || !is_out(camps[seat.index()].partner);
        self.playing = state.players().iter().filter(plays_on).collect();

        let mut next = game.due(state).seat().unwrap_or(Seat::FIRST);
        for turn in 0..self.playing.len() {
            let camp = &mut self.camps[next.index()];
            camp.turn = if state.is_deciding_who_begins() { Seat::MAX } else { turn };
            let shut_in = camp.pieces.iter().filter(|&&at| usize::from(at) == START).count() == 2;
            camp.reach = Reach::of(self.options, camp.at_home > 0, camp.at_home > 0 && !shut_in);
            next = self.playing.after(next).unwrap_or(next);
        }
        self.find_barriers();
    }

    #[inline(always)]
    fn count(&mut self, seat: Seat, pieces: [u8; 4]) {
        let (goal, arms) = (self.ring + GATE_TO_GOAL, self.ring / ARM);
        let camp = &mut self.camps[seat.index()];
        camp.pieces = pieces;
        camp.start = seat.index() * ARM + START - 1;
        camp.partner = seat;
        camp.runners.0 = self.runners.len();
        if self.options.pairs {
            camp.partner = Seat::wrapping((seat.index() + arms / 2) % arms);
        }
        for progress in pieces.map(usize::from) {
            camp.at_home += usize::from(progress == 0);
            camp.in_goal += usize::from(progress == goal);
            camp.to_go += goal - progress;
            if (START..=self.ring).contains(&progress) {
                let square = wrap(progress - 1 + seat.index() * ARM, self.ring);
                self.crowd[square] += 1;
                let is_safe = safe_ahead(progress) & 1 != 0;
                self.runners.push(Runner {
                    seat,
                    progress,
                    square,
                    stake: stake(progress),
                    is_safe,
                    is_paired: pieces.iter().filter(|&&at| usize::from(at) == progress).count() > 1,
                    can_be_captured: !is_safe,
                    barrier: (OPEN_ROAD, seat),
                });
            }
        }
        camp.runners.1 = self.runners.len();
    }

    #[inline(always)]
    fn find_barriers(&mut self) {
        let options = self.options;
        for index in 0..self.runners.len() {
            let Runner { seat, square, is_safe, is_paired, .. } = self.runners[index];
            if !self.is_full(square) {
                continue;
            }
            self.runners[index].can_be_captured &= options.landing_on_two != LandingOnTwo::Refused;
            let is_barrier = if is_paired {
                is_safe || options.barrier_squares == BarrierSquares::Any
            } else {
                is_safe && options.mixed_barriers
            };
            if !is_barrier {
                continue;
            }
            if is_paired && options.must_open {
                let camp = &mut self.camps[seat.index()];
                camp.bound = camp.reach.repeats;
            }
            for runner in &mut self.runners {
                if let Some(distance @ 1..) = runner.steps_to(square, self.ring)
                    && distance < runner.barrier.0
                {
                    runner.barrier = (distance, seat);
                }
            }
        }
    }

    #[inline(always)]
    pub fn camp(&self, seat: Seat) -> &Camp {
        &self.camps[seat.index()]
    }

    /// Where a seat's pieces are among the runners.
    #[inline(always)]
    pub fn span(&self, seat: Seat) -> Range<usize> {
        self.camp(seat).runners.0..self.camp(seat).runners.1
    }

    #[inline(always)]
    pub fn is_full(&self, square: usize) -> bool {
        self.crowd[square] > 1
    }

    #[inline(always)]
    pub fn are_opponents(&self, seat: Seat, other: Seat) -> bool {
        seat != other && self.camp(seat).partner != other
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

#[inline(always)]
pub(super) fn stake(progress: usize) -> f32 {
    (progress + 20) as f32 * (1.0 / 64.0)
}

/// Bit `n` is set if the ring square `n` steps on is safe, for `n` up to 30.
#[inline(always)]
pub(super) fn safe_ahead(progress: usize) -> u64 {
    SAFE >> (progress % ARM)
}
