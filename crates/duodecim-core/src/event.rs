use cubilete_core::Roll;
use serde::Serialize;

use crate::{Blocked, Colour, Phase, Place};

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// A player's turn began.
    #[non_exhaustive]
    Turn { player: Colour },
    /// A player rolled.
    #[non_exhaustive]
    Rolled { player: Colour, dice: Roll },
    /// A player spent a die on a piece.
    #[non_exhaustive]
    Moved { player: Colour, spent: u8, from: Place, to: Place },
    /// A single piece of `colour` was hit `by` the other, and went back to its reserve.
    #[non_exhaustive]
    Hit { by: Colour, colour: Colour, place: Place },
    /// A player is now in another phase.
    #[non_exhaustive]
    PhaseChanged { player: Colour, phase: Phase },
    /// One reason for the handing over or the lapse that follows.
    Blocked(Blocked),
    /// The roller could not play these dice, and they go `to` the opponent.
    #[non_exhaustive]
    HandedOver { player: Colour, to: Colour, dice: Roll },
    /// These dice could not be played.
    #[non_exhaustive]
    DiceLapsed { player: Colour, dice: Roll },
    /// A player bore off the last piece, and won.
    #[non_exhaustive]
    Finished { player: Colour },
    /// The loser paid the stake.
    #[non_exhaustive]
    Paid { from: Colour, to: Colour, chips: i64 },
    /// A player rolled one die to see who begins.
    #[non_exhaustive]
    RolledToBegin { player: Colour, dice: Roll },
    /// Both rolled `best`, and roll again.
    #[non_exhaustive]
    Tied { best: u8 },
    /// A player rolled higher, and begins.
    #[non_exhaustive]
    Begins { player: Colour },
}
