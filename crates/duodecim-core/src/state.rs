use cubilete_core::Die;
use serde::Serialize;

use crate::place::{OFF, RESERVE, Step};
use crate::{Colour, Place};

/// How many pieces each player has.
pub const PIECES: u8 = 15;

/// The squares 1 to 30, on which a piece keeps its owner from bearing off.
pub(crate) const BEFORE_LAST_GROUP: u64 = (1 << 31) - 2;
/// The squares 1 to 36.
pub(crate) const BOARD: u64 = (1 << OFF) - 2;

/// Everything that changes during a game. Made by [`Game::start`](crate::Game::start) or from a [`Position`](crate::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) armies: [Army; 2],
    /// For each die in hand, the steps from which it can be played; empty for a face that came before.
    pub(crate) sources: [u64; 3],
    /// The faces in hand, sorted, with 0 at the end for each that is spent.
    pub(crate) dice: [u8; 3],
    pub(crate) roller: Colour,
    /// The roller, or the opponent for dice left over.
    pub(crate) mover: Colour,
    pub(crate) is_over: bool,
}

/// One player's pieces. The sets have a bit for each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Army {
    counts: [u8; OFF as usize + 1],
    pub held: u64,
    /// Steps with two pieces or more.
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

impl Army {
    pub const EMPTY: Army = Army { counts: [0; OFF as usize + 1], held: 0, stacked: 0 };

    #[inline]
    pub fn count(&self, step: Step) -> u8 {
        self.counts[usize::from(step.min(OFF))]
    }

    #[inline]
    pub fn set(&mut self, step: Step, count: u8) {
        let step = step.min(OFF);
        self.counts[usize::from(step)] = count;
        self.held = self.held & !(1 << step) | u64::from(count > 0) << step;
        self.stacked = self.stacked & !(1 << step) | u64::from(count > 1) << step;
    }

    #[inline]
    pub fn shift(&mut self, from: Step, to: Step) {
        self.set(from, self.count(from).wrapping_sub(1));
        self.set(to, self.count(to).wrapping_add(1));
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        if self.held & 1 << RESERVE != 0 {
            Phase::Entering
        } else if self.held & BEFORE_LAST_GROUP != 0 {
            Phase::Moving
        } else {
            Phase::BearingOff
        }
    }

    #[inline]
    pub fn is_all_off(&self) -> bool {
        self.held == 1 << OFF
    }
}

impl State {
    pub(crate) fn new(armies: [Army; 2], roller: Colour) -> State {
        State { armies, sources: [0; 3], dice: [0; 3], roller, mover: roller, is_over: false }
    }

    #[inline]
    pub(crate) fn army(&self, colour: Colour) -> &Army {
        &self.armies[colour as usize]
    }

    /// How many pieces of a colour are on a place.
    #[inline]
    pub fn count(&self, colour: Colour, place: Place) -> u8 {
        place.progress().map_or(0, |step| self.army(colour).count(step))
    }

    /// How many pieces of a colour are on each place, indexed by [`Place::progress`].
    #[inline]
    pub fn counts(&self, colour: Colour) -> &[u8; 38] {
        &self.army(colour).counts
    }

    /// The places on which a colour has any piece, and those with two or more, a bit for each [`Place::progress`].
    #[inline]
    #[doc(hidden)]
    pub fn held_and_stacked(&self, colour: Colour) -> [u64; 2] {
        [self.army(colour).held, self.army(colour).stacked]
    }

    /// The phase that a player is in.
    #[inline]
    pub fn phase(&self, colour: Colour) -> Phase {
        self.army(colour).phase()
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

    /// Whether the dice in hand are those that the roller could not play.
    #[inline]
    pub fn is_handed_over(&self) -> bool {
        self.mover != self.roller
    }
}
