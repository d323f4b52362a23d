use cubilete_core::Roll;
use serde::Serialize;

use crate::{Blocked, Bonus, Colour, Place, Spent};

/// Something that happened. `player` is who rolled; `colour` is whose piece it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// A player rolled one die to see who begins.
    #[non_exhaustive]
    RolledToBegin { player: Colour, dice: Roll },
    /// The highest roll was shared; those who rolled it roll again.
    #[non_exhaustive]
    Tied { best: u8 },
    /// A player rolled highest, and begins.
    #[non_exhaustive]
    Begins { player: Colour },
    /// A player's turn began.
    #[non_exhaustive]
    Turn { player: Colour },
    /// A player rolled.
    #[non_exhaustive]
    Rolled { player: Colour, dice: Roll },
    /// A piece moved; `turned_at` is where it bounced. A first entry of two pieces is two of these.
    #[non_exhaustive]
    Moved {
        player: Colour,
        colour: Colour,
        spent: Spent,
        from: Place,
        to: Place,
        #[serde(skip_serializing_if = "Option::is_none")]
        turned_at: Option<Place>,
    },
    /// A piece of `colour` was captured `by` another colour, and went home.
    #[non_exhaustive]
    Captured { by: Colour, colour: Colour, place: Place },
    /// A player earned a bonus.
    #[non_exhaustive]
    BonusEarned { player: Colour, bonus: Bonus },
    /// One reason for the lapse that follows.
    Blocked(Blocked),
    /// No piece could walk the bonus.
    #[non_exhaustive]
    BonusLapsed { player: Colour, count: u8 },
    /// These dice could not be played.
    #[non_exhaustive]
    DiceLapsed { player: Colour, dice: Roll },
    /// The same player rolls again.
    #[non_exhaustive]
    RollsAgain { player: Colour },
    /// A third repeat ended the turn; `taken` is where the piece stood that went home.
    #[non_exhaustive]
    Penalty { player: Colour, colour: Colour, taken: Option<Place> },
    /// The penalty will cost the player's next turn.
    #[non_exhaustive]
    WillMissTurn { player: Colour },
    /// A player's turn was skipped.
    #[non_exhaustive]
    MissedTurn { player: Colour },
    /// A piece was put on `d4`.
    #[non_exhaustive]
    DrillBegan { colour: Colour },
    /// A player's pieces are all in the goal; from now on the player moves the partner's.
    #[non_exhaustive]
    PlaysForPartner { player: Colour, partner: Colour },
    /// A side finished; the winner's `place` is 1.
    #[non_exhaustive]
    Finished { player: Colour, partner: Option<Colour>, place: u8 },
    /// One line of the stakes account.
    #[non_exhaustive]
    Paid { from: Colour, to: Colour, chips: i64, reason: Debt },
}

/// What chips are paid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Debt {
    /// A captured piece.
    Capture,
    /// The other's lead in the goal, when the first side finishes.
    Lead,
    /// The win.
    Win,
    /// The penalties that were rolled.
    Fine,
}
