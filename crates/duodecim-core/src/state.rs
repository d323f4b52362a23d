use cubilete_core::Die;
use serde::Serialize;

use crate::place::{OFF, Progress, RESERVE};
use crate::{Colour, Place};

/// How many pieces each player has under the standard rules, which is also the most. The option
/// `pieces` may give fewer.
pub const PIECES: u8 = 15;

/// The squares 1 to 30, on which a piece keeps its owner from bearing off.
pub(crate) const BEFORE_LAST_GROUP: u64 = (1 << 31) - 2;
/// The squares 1 to 36.
pub(crate) const BOARD: u64 = (1 << OFF) - 2;

/// Everything that changes during a game. Made by [`Game::start`](crate::Game::start) or from a
/// [`Position`](crate::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) pieces: [Pieces; 2],
    /// For each die in hand, a bit for each place from which it can be played. It is empty for a
    /// die that repeats the face before it.
    pub(crate) sources: [u64; 3],
    /// The faces in hand, sorted, with 0 at the end for each that is spent.
    pub(crate) dice: [u8; 3],
    pub(crate) roller: Colour,
    /// The roller, or the opponent for dice left over.
    pub(crate) mover: Colour,
    pub(crate) stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(crate) enum Stage {
    Playing,
    /// Rolling to see who begins. Once blue has rolled, `to_beat` is that roll.
    Contest {
        to_beat: Option<Die>,
    },
    Over,
}

/// One player's pieces. The sets are bitboards, with a bit for each progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pieces {
    counts: [u8; OFF as usize + 1],
    /// Places with any piece.
    pub occupied: u64,
    /// Places with two pieces or more.
    pub stacked: u64,
}

/// What a player's pieces may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// A piece is in reserve, and must enter.
    Entering,
    /// A piece is on squares 1 to 30.
    Moving,
    /// Every piece is on squares 31 to 36, or off.
    BearingOff,
}

impl Pieces {
    pub const EMPTY: Pieces = Pieces { counts: [0; OFF as usize + 1], occupied: 0, stacked: 0 };

    #[inline]
    pub fn count(&self, progress: Progress) -> u8 {
        self.counts[usize::from(progress.min(OFF))]
    }

    #[inline]
    pub fn set(&mut self, progress: Progress, count: u8) {
        let progress = progress.min(OFF);
        self.counts[usize::from(progress)] = count;
        self.occupied = self.occupied & !(1 << progress) | u64::from(count > 0) << progress;
        self.stacked = self.stacked & !(1 << progress) | u64::from(count > 1) << progress;
    }

    #[inline]
    pub fn move_piece(&mut self, from: Progress, to: Progress) {
        self.set(from, self.count(from).wrapping_sub(1));
        self.set(to, self.count(to).wrapping_add(1));
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        if self.occupied & 1 << RESERVE != 0 {
            Phase::Entering
        } else if self.occupied & BEFORE_LAST_GROUP != 0 {
            Phase::Moving
        } else {
            Phase::BearingOff
        }
    }

    #[inline]
    pub fn is_all_off(&self) -> bool {
        self.occupied == 1 << OFF
    }
}

impl State {
    pub(crate) fn new(pieces: [Pieces; 2], roller: Colour) -> State {
        State {
            pieces,
            sources: [0; 3],
            dice: [0; 3],
            roller,
            mover: roller,
            stage: Stage::Playing,
        }
    }

    #[inline]
    pub(crate) fn pieces(&self, colour: Colour) -> &Pieces {
        &self.pieces[colour as usize]
    }

    /// How many pieces of a colour are on a place.
    #[inline]
    pub fn count(&self, colour: Colour, place: Place) -> u8 {
        place.progress().map_or(0, |progress| self.pieces(colour).count(progress))
    }

    /// How many pieces of a colour are on each place, indexed by [`Place::progress`].
    #[inline]
    pub fn counts(&self, colour: Colour) -> &[u8; 38] {
        &self.pieces(colour).counts
    }

    /// The places on which a colour has any piece, and those with two or more, a bit for each
    /// [`Place::progress`].
    #[inline]
    #[doc(hidden)]
    pub fn held_and_stacked(&self, colour: Colour) -> [u64; 2] {
        [self.pieces(colour).occupied, self.pieces(colour).stacked]
    }

    /// The phase that a player is in.
    #[inline]
    pub fn phase(&self, colour: Colour) -> Phase {
        self.pieces(colour).phase()
    }

    /// The dice in hand, smallest first.
    #[inline]
    pub fn dice(&self) -> impl Iterator<Item = Die> + use<> {
        self.dice.into_iter().filter_map(Die::new)
    }

    /// Whose turn it is. The opponent may be playing what is left of the dice.
    #[inline]
    pub fn roller(&self) -> Colour {
        self.roller
    }

    /// Whether the players are still rolling to see who begins.
    #[inline]
    pub fn is_deciding_who_begins(&self) -> bool {
        matches!(self.stage, Stage::Contest { .. })
    }

    /// Whether the dice in hand are those that the roller could not play.
    #[inline]
    pub fn is_handed_over(&self) -> bool {
        self.mover != self.roller
    }
}
