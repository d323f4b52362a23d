use std::ops::Range;

use arrayvec::ArrayVec;
use cubilete_core::{Game, Seat, Seats};

use crate::shipped::WeightsFile;
use crate::{Level, Weights};

/// What a bot sees of a game. Levels, search, training, arena and review need nothing else.
///
/// The network reads one [`Observation`] (a list of inputs) for each seat, always with the same
/// weights, and gives it a strength. A side's chance is the softmax of its seats' summed strengths,
/// so one network serves any number of players.
pub trait Playable: Game {
    /// Names the inputs in a weights file. It must change whenever their meaning does.
    const INPUTS: &'static str;
    /// How many inputs there are. More can be added at the end: weights ignore those that they
    /// never learnt.
    const INPUT_COUNT: usize;
    /// A large block of inputs that a compact network leaves out, to be smaller and quicker to
    /// train.
    const BULKY_INPUTS: Range<usize> = 0..0;
    /// Whether observations describe states in which a move is due. If not, moves are tried until a
    /// roll is.
    const SEES_MID_TURN: bool;

    /// Adds the inputs that stand for the rules, which are part of every observation.
    fn view_rules(&self, _observation: &mut Observation) {}

    /// Describes a state to `look`, once for each seat. A seat left out has a strength of zero.
    fn view_seats(&self, state: &Self::State, look: impl FnMut(Seat, &Observation));

    /// How much `casual` likes a legal move. It takes the first of the greatest.
    fn habit(&self, state: &Self::State, choice: Self::Move) -> impl Ord;

    /// How far a seat has come, in any unit, so that the rule lab can tell who leads.
    fn progress(&self, state: &Self::State, seat: Seat) -> u32;

    /// Whether the players are still rolling to see who begins, so that the rule lab can tell who
    /// did.
    fn is_deciding_who_begins(&self, _state: &Self::State) -> bool {
        false
    }

    /// Whether the next roll or two may end the game. A rollout then plays each roll out to judge
    /// its luck, even where the network [sees mid-turn](Self::SEES_MID_TURN).
    fn is_nearly_over(&self, _state: &Self::State) -> bool {
        false
    }

    /// Whether an event is the capture of a piece, which the rule lab counts.
    fn is_capture(event: &Self::Event) -> bool;

    /// The weights that a level uses at this table unless it is given others.
    fn shipped(&self, players: Seats, level: Level) -> Weights;

    /// The file from which `shipped` takes its weights, for this crate's own games.
    #[doc(hidden)]
    fn preferred_file(&self, _players: Seats, _level: Level) -> Option<&'static WeightsFile> {
        None
    }
}

/// One input that is not zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Input {
    pub index: u32,
    pub value: f32,
}

/// The inputs that are not zero, as one seat sees a state. An input given twice counts twice.
#[derive(Clone, Debug, Default)]
pub struct Observation(ArrayVec<Input, { Observation::CAPACITY }>);

impl Observation {
    /// The most inputs in an observation. Any more are dropped.
    pub const CAPACITY: usize = 128;

    /// Sets an input to one.
    #[inline]
    pub fn flag(&mut self, index: usize) {
        self.add(index, 1.0);
    }

    /// Adds to an input. Values near one learn best.
    #[inline]
    pub fn add(&mut self, index: usize, value: f32) {
        if value != 0.0 {
            let _ = self.0.try_push(Input { index: index as u32, value });
        }
    }

    /// Shares a one between the two inputs around `first + at`, so that near values look alike.
    #[inline]
    pub fn spread(&mut self, first: usize, at: f32) {
        let below = at as usize;
        let beyond = at - below as f32;
        self.add(first + below, 1.0 - beyond);
        self.add(first + below + 1, beyond);
    }

    /// Sets every input back to zero.
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub(crate) fn inputs(&self) -> &[Input] {
        &self.0
    }
}
