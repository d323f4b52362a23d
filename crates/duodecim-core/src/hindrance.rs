//! Why a piece cannot move.

use serde::Serialize;

use crate::place::{LAST_SQUARE, OFF, Progress, RESERVE};
use crate::{Colour, Duodecim, LastPhase, Phase, Place, State};

/// A piece that cannot move with a die in hand, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Blocked {
    /// Whose piece it is.
    pub colour: Colour,
    /// Where it stands.
    pub from: Place,
    /// The face that it cannot take; `None` if it can take no face.
    pub with: Option<u8>,
    /// What keeps it there.
    #[serde(flatten)]
    pub hindrance: Hindrance,
}

/// What keeps a piece from moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "why", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Hindrance {
    /// Two or more of the opponent's pieces stand where it would land.
    Held {
        /// That square.
        place: Place,
    },
    /// The pieces in reserve must enter first.
    ReserveFirst,
    /// It would leave the board while a piece is still on squares 1 to 30.
    NotYetBearingOff,
    /// The die is too small to bear it off, and it may not move on the board.
    BearOffOnly,
}

impl Duodecim {
    /// Why each of the mover's pieces cannot take each die in hand. Empty unless a move is due.
    ///
    /// When nothing can move the game has gone on already, and the reasons are among its events.
    pub fn blocked(&self, state: &State) -> Vec<Blocked> {
        let mut found = Vec::new();
        self.each_blocked(state, |blocked| found.push(blocked));
        found
    }

    pub(crate) fn each_blocked(&self, state: &State, mut report: impl FnMut(Blocked)) {
        let (colour, pieces) = (state.mover, state.pieces(state.mover));
        for progress in
            (RESERVE..OFF).filter(|&progress| pieces.count(progress) > 0 && state.dice[0] != 0)
        {
            let mut report = |with, hindrance| {
                report(Blocked { colour, from: Place::at(progress), with, hindrance })
            };
            if pieces.phase() == Phase::Entering && progress != RESERVE {
                report(None, Hindrance::ReserveFirst);
                continue;
            }
            let mut before = 0;
            for (die, sources) in state.dice.into_iter().zip(state.sources) {
                if die > before && sources & 1 << progress == 0 {
                    report(Some(die), self.why_not(pieces.phase(), progress + die));
                }
                before = die;
            }
        }
    }

    fn why_not(&self, phase: Phase, to: Progress) -> Hindrance {
        if to > LAST_SQUARE {
            Hindrance::NotYetBearingOff
        } else if phase == Phase::BearingOff && self.options.last_phase == LastPhase::BearOffOnly {
            Hindrance::BearOffOnly
        } else {
            Hindrance::Held { place: Place::at(to) }
        }
    }
}
