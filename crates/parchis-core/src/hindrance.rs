//! Why a piece cannot move.

use cubilete_core::Game;
use serde::Serialize;

use crate::board::{HOME, Progress, START};
use crate::generate::shows;
use crate::state::Stage;
use crate::walk::Stride;
use crate::{Colour, Parchis, Place, State};

/// A piece that cannot move with something in hand, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Blocked {
    /// Whose piece it is.
    pub colour: Colour,
    /// Where it stands.
    pub from: Place,
    /// The die's face or the bonus that it cannot take; `None` for a piece that is not in play.
    pub with: Option<u8>,
    /// What keeps it there.
    #[serde(flatten)]
    pub hindrance: Hindrance,
}

/// What keeps a piece from moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "why", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Hindrance {
    /// A barrier on `place` is in the way.
    Barrier { place: Place },
    /// There is no room on `place`, where it would land or enter.
    Full { place: Place },
    /// The count would carry it past the goal.
    PastGoal,
    /// It has to stop on its gate, `place`, first.
    ExactGate { place: Place },
    /// A bounce would take it behind its start.
    BehindStart,
    /// A bounce would bring it back to where it stands.
    EndsWhereItBegan,
    /// It needs this `roll` to leave home.
    NeedsRoll { roll: u8 },
    /// A bonus moves only pieces in play.
    NotInPlay,
    /// Only the drilling piece may move.
    Drilling,
    /// The repeat must open the player's barrier.
    MustOpen,
    /// A piece can enter, and must.
    MustEnter,
    /// It may not follow the other piece of its barrier to `place`.
    MayNotFollow { place: Place },
}

impl Parchis {
    /// Why each piece outside the goal cannot take each thing in hand. Empty unless a move is due.
    ///
    /// When nothing can move the game has gone on already, and the reasons are among its events.
    pub fn blocked(&self, state: &State) -> Vec<Blocked> {
        let mut found = Vec::new();
        if state.turn.stage == Stage::Move {
            self.each_blocked(state, |blocked| found.push(blocked));
        }
        found
    }

    pub(crate) fn each_blocked(&self, state: &State, mut report: impl FnMut(Blocked)) {
        let seat = state.turn.colour;
        let own = state.pieces.of(seat);
        for progress in own.chunk_by(PartialEq::eq).map(|alike| alike[0]) {
            let from = self.board.place(seat, progress);
            let mut report =
                |with, hindrance| report(Blocked { colour: seat.into(), from, with, hindrance });
            let listed = |with: Option<u8>| {
                self.moves(state).any(|legal| {
                    legal.from() == from && with.is_none_or(|spent| spent == legal.spent)
                })
            };
            if self.board.is_in_play(progress) {
                for stride in self.strides(state).filter(|stride| !listed(Some(stride.spent))) {
                    report(Some(stride.spent), self.why_no_walk(state, progress, stride));
                }
            } else if progress < START && !listed(None) {
                report(None, self.why_no_entry(state, progress));
            }
        }
    }

    fn strides(&self, state: &State) -> impl Iterator<Item = Stride> {
        let bonus = state.turn.bonus.map(|bonus| self.bonus_stride(bonus));
        let dice = state.turn.faces().filter(move |_| bonus.is_none());
        bonus.into_iter().chain(dice.map(|face| self.die_stride(state, face)))
    }

    fn why_no_walk(&self, state: &State, from: Progress, stride: Stride) -> Hindrance {
        let seat = state.turn.colour;
        let must_enter = self.options.entry_compulsory
            && self.moves(state).any(|legal| legal.from() == Place::Home);
        match self.walk(&state.pieces, seat, from, stride) {
            Err(hindrance) => hindrance,
            Ok(_) if must_enter => Hindrance::MustEnter,
            Ok(walk) if state.turn.opened == Some((from, walk.to)) => {
                Hindrance::MayNotFollow { place: self.board.place(seat, walk.to) }
            }
            Ok(_) => Hindrance::MustOpen,
        }
    }

    fn why_no_entry(&self, state: &State, from: Progress) -> Hindrance {
        let start_is_full = Hindrance::Full { place: self.board.place(state.turn.colour, START) };
        let roll = self.entry_roll(state);
        match () {
            () if state.turn.bonus.is_some() => Hindrance::NotInPlay,
            () if from != HOME => start_is_full,
            () if state.drilling().is_some() => Hindrance::Drilling,
            () if !shows(state.turn.dice, roll) => Hindrance::NeedsRoll { roll },
            () if self.entry(&state.pieces, state.turn.colour).is_none() => start_is_full,
            () => Hindrance::MustOpen,
        }
    }
}
