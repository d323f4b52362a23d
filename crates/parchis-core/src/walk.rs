//! What one piece meets on its way: barriers, bounces, and whoever stands where it lands.

use cubilete_core::Seat;

use crate::board::{Progress, START};
use crate::pieces::{Occupants, Pieces};
use crate::{
    BarrierSquares, Bonus, BonusKind, Hindrance, Jumps, LandingOnTwo, Parchis, StartVictim, State,
};

/// How far a die or a bonus moves a piece, and what that piece may do at a barrier.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    /// The face or the bonus, as notation writes it.
    pub spent: u8,
    /// The squares to go, which for a six or a double may be more than `spent`.
    pub count: u8,
    pub jumps: Jumps,
    pub may_bounce: bool,
}

/// Where a walk ends, and where it bounced if it did.
pub(crate) struct Walk {
    pub to: Progress,
    pub turned_at: Option<Progress>,
}

/// The pieces that an arrival captures.
pub(crate) type Victims = [Option<Seat>; 2];

impl Parchis {
    #[inline]
    pub(crate) fn die_stride(&self, state: &State, face: u8) -> Stride {
        let options = &self.options;
        let longer = if options.dice == 1 {
            if face == 6 { options.six_counts } else { face }
        } else {
            face + u8::from(options.double_counts_extra & (state.turn.repeats > 0))
        };
        let count = if state.pieces.any_at_home(state.turn.colour) { face } else { longer };
        Stride { spent: face, count, jumps: Jumps::None, may_bounce: true }
    }

    #[inline]
    pub(crate) fn bonus_stride(&self, bonus: Bonus) -> Stride {
        let jumps = match bonus.kind {
            BonusKind::Capture => self.options.capture_bonus_jumps,
            BonusKind::Goal => self.options.goal_bonus_jumps,
        };
        Stride { spent: bonus.count, count: bonus.count, jumps, may_bounce: false }
    }

    /// The pieces on this point of the seat's route, if they are a barrier.
    #[inline]
    pub(crate) fn barrier(
        &self,
        pieces: &Pieces,
        seat: Seat,
        progress: Progress,
    ) -> Option<Occupants> {
        if !pieces.is_full(self.board, seat, progress) {
            return None;
        }
        let occupants = pieces.occupants(self.board, seat, progress);
        let can_block = occupants[0] == occupants[1]
            || self.count_as_one_colour(occupants)
            || self.options.mixed_barriers && self.board.is_safe_progress(progress);
        (can_block && self.pair_is_barrier(progress)).then_some(occupants)
    }

    /// Whether two pieces of different colours make a barrier wherever two of one colour would.
    #[inline]
    fn count_as_one_colour(&self, [earlier, later]: Occupants) -> bool {
        self.options.partner_barriers && earlier.map(|seat| self.partner(seat)) == later
    }

    /// Whether a repeat must open the barrier in which the seat has a piece at this progress.
    #[inline]
    pub(crate) fn is_barrier_to_open(
        &self,
        pieces: &Pieces,
        seat: Seat,
        progress: Progress,
    ) -> bool {
        self.is_own_barrier(pieces, seat, progress)
            || self.options.partner_barriers
                && self
                    .barrier(pieces, seat, progress)
                    .is_some_and(|two| self.count_as_one_colour(two))
    }

    /// Whether two of the seat's own pieces are a barrier at this progress.
    #[inline]
    pub(crate) fn is_own_barrier(&self, pieces: &Pieces, seat: Seat, progress: Progress) -> bool {
        pieces.count(seat, progress) == 2
            && self.board.is_in_play(progress)
            && self.pair_is_barrier(progress)
    }

    #[inline]
    fn pair_is_barrier(&self, progress: Progress) -> bool {
        match self.options.barrier_squares {
            BarrierSquares::Any => true,
            BarrierSquares::Safe => self.board.is_safe_progress(progress),
            BarrierSquares::None => false,
        }
    }

    /// Takes a piece in play along its route, and looks at each square where it may meet something.
    #[inline(always)]
    pub(crate) fn walk(
        &self,
        pieces: &Pieces,
        seat: Seat,
        from: Progress,
        stride: Stride,
    ) -> Result<Walk, Hindrance> {
        let (board, options) = (self.board, &self.options);
        // The piece is lifted, so its own square stops nothing.
        let stops = |progress: Progress, is_last: bool| {
            progress != from
                && pieces.is_full(board, seat, progress)
                && self.stops(pieces, seat, progress, is_last, stride.jumps)
        };
        let barrier_on = |progress| Hindrance::Barrier { place: board.place(seat, progress) };

        let (mut at, mut left) = (from, stride.count);
        loop {
            let clear = pieces.clear_after(board, seat, at, left);
            debug_assert!(!(at + 1..=at + clear).any(|it| pieces.is_full(board, seat, it)));
            (at, left) = (at + clear, left - clear);
            if left == 0 {
                break;
            }
            let (obstacle, bounces) = if at >= board.goal_progress() {
                (Hindrance::PastGoal, options.goal_bounce)
            } else if options.exact_gate && at == board.gate_progress() && at != from {
                (Hindrance::ExactGate { place: board.place(seat, at) }, false)
            } else if stops(at + 1, left == 1) {
                (barrier_on(at + 1), options.barrier_bounce)
            } else {
                (at, left) = (at + 1, left - 1);
                continue;
            };
            if bounces && stride.may_bounce {
                break;
            }
            return Err(obstacle);
        }

        let turned_at = (left > 0).then_some(at);
        while left > 0 {
            if at <= START {
                return Err(Hindrance::BehindStart);
            }
            if stops(at - 1, left == 1) {
                return Err(barrier_on(at - 1));
            }
            (at, left) = (at - 1, left - 1);
        }

        if at == from {
            return Err(Hindrance::EndsWhereItBegan);
        }
        if pieces.is_full(board, seat, at) && self.landing(pieces, seat, at).is_none() {
            return Err(Hindrance::Full { place: board.place(seat, at) });
        }
        Ok(Walk { to: at, turned_at })
    }

    /// Whether a barrier at this progress stops a walk that ends there, or one that passes with
    /// these jumps.
    #[inline(never)]
    fn stops(
        &self,
        pieces: &Pieces,
        seat: Seat,
        progress: Progress,
        is_last: bool,
        jumps: Jumps,
    ) -> bool {
        self.barrier(pieces, seat, progress).is_some_and(|barrier| match jumps {
            _ if is_last => self.landing(pieces, seat, progress).is_none(),
            Jumps::None => true,
            Jumps::Others => {
                barrier.into_iter().flatten().any(|owner| self.side(seat).contains(owner))
            }
            Jumps::All => false,
        })
    }

    /// What a walk that ends at this progress captures, or `None` if it may not end there.
    #[inline]
    pub(crate) fn landing(
        &self,
        pieces: &Pieces,
        seat: Seat,
        progress: Progress,
    ) -> Option<Victims> {
        let is_full = pieces.is_full(self.board, seat, progress);
        if !self.board.is_ring(progress) || self.board.is_safe_progress(progress) {
            return (!is_full).then_some([None; 2]);
        }
        let rivals = self.rivals_on(pieces, seat, progress);
        match self.options.landing_on_two {
            _ if !is_full => Some(rivals),
            _ if rivals == [None; 2] => None,
            LandingOnTwo::Refused => None,
            LandingOnTwo::CapturesOne => Some([rivals[1].or(rivals[0]), None]),
            LandingOnTwo::CapturesBoth => Some(rivals),
        }
    }

    /// What a piece meets that enters now, or `None` if it cannot.
    #[inline(always)]
    pub(crate) fn entry(&self, pieces: &Pieces, seat: Seat) -> Option<Entry> {
        if pieces.is_full(self.board, seat, START) {
            self.entry_on_full_start(pieces, seat)
        } else {
            Some(Entry { victim: None, bonus: 0 })
        }
    }

    fn entry_on_full_start(&self, pieces: &Pieces, seat: Seat) -> Option<Entry> {
        let options = &self.options;
        match self.rivals_on(pieces, seat, START) {
            [None, None] => None,
            [Some(_), Some(_)]
                if options.start_barrier_holds && self.barrier(pieces, seat, START).is_some() =>
            {
                None
            }
            [earlier @ Some(_), later @ Some(_)] => {
                let victim =
                    if options.start_victim == StartVictim::Earlier { earlier } else { later };
                Some(Entry { victim, bonus: options.start_bonus })
            }
            [earlier, later] => options
                .start_evicts_single
                .then_some(Entry { victim: earlier.or(later), bonus: options.capture_bonus }),
        }
    }

    fn rivals_on(&self, pieces: &Pieces, seat: Seat, progress: Progress) -> Victims {
        pieces
            .occupants(self.board, seat, progress)
            .map(|other| other.filter(|&other| self.is_rival(seat, other)))
    }
}

/// What happens when a piece comes out onto its start.
pub(crate) struct Entry {
    pub victim: Option<Seat>,
    /// What capturing the victim is worth.
    pub bonus: u8,
}
