use std::fmt::{Debug, Display};
use std::hash::Hash;

use crate::{Roll, Seat, Seats, Standings};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Due {
    /// A roll.
    Roll {
        /// Who rolls.
        seat: Seat,
        /// How many dice.
        dice: u8,
    },
    /// One of [`Game::moves`], of which there is at least one.
    Move {
        /// Who chooses.
        seat: Seat,
    },
    /// Nothing: the game is over.
    Nothing,
}

impl Due {
    /// Who must act, unless the game is over.
    #[inline]
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Due::Roll { seat, .. } | Due::Move { seat } => Some(seat),
            Due::Nothing => None,
        }
    }
}

/// Where a game reports what happens: a `Vec` to keep the events, or `()` to pay nothing for them.
pub trait Sink<E> {
    /// False if events are dropped, so that a game can skip work done only to report them.
    const LISTENING: bool = true;

    /// Takes one event.
    fn emit(&mut self, event: E);
}

impl<E> Sink<E> for () {
    const LISTENING: bool = false;

    #[inline(always)]
    fn emit(&mut self, _: E) {}
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

/// A dice game under one set of rules, which were checked when the value was built.
///
/// After each action the game goes on by itself through whatever needs no choice and no roll.
/// A state belongs to the rules that made it.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    /// Everything that changes during a game.
    type State: Copy + Eq + Hash + Debug + Send + Sync;
    /// One choice by one player.
    type Move: Copy + Eq + Debug + Display + Send + Sync;
    /// Something that happened.
    type Event: Clone + Debug + Send + Sync;

    /// How many seats the board has.
    fn capacity(&self) -> usize;

    /// The state in which a game between these seats begins.
    fn start(&self, players: Seats) -> Result<Self::State, SeatingError>;

    /// What the game is waiting for, and from whom.
    fn due(&self, state: &Self::State) -> Due;

    /// Every legal move, each once, in a fixed order. Empty unless a move is due.
    ///
    /// Nothing is allocated, and `len` and `nth` are cheap.
    fn moves(&self, state: &Self::State) -> impl ExactSizeIterator<Item = Self::Move>;

    /// Gives the game the roll that is due. Any other roll may leave nonsense, but never panics.
    fn roll_unchecked(
        &self,
        state: &mut Self::State,
        roll: Roll,
        events: &mut impl Sink<Self::Event>,
    );

    /// Makes one of the legal moves. Any other move may leave nonsense, but never panics.
    fn play_unchecked(
        &self,
        state: &mut Self::State,
        chosen: Self::Move,
        events: &mut impl Sink<Self::Event>,
    );

    /// Who plays with whom, who has finished, and the chips.
    fn standings(&self, state: &Self::State) -> Standings;

    /// Where this many players sit by custom: spread round the board, or side by side if they
    /// cannot be.
    fn seating(&self, players: usize) -> Result<Seats, SeatingError> {
        let capacity = self.capacity();
        if !(2..=capacity).contains(&players) {
            return Err(SeatingError::Count { players, capacity });
        }
        let seats = (0..players).map(|i| Seat::wrapping(i * capacity / players)).collect();
        self.start(seats).map(|_| seats)
    }

    /// Gives the game a roll, or refuses it and changes nothing.
    fn roll(
        &self,
        state: &mut Self::State,
        roll: Roll,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), ActionError> {
        match self.due(state) {
            Due::Roll { dice, .. } if usize::from(dice) == roll.dice().len() => {
                self.roll_unchecked(state, roll, events);
                Ok(())
            }
            Due::Roll { dice, .. } => {
                Err(ActionError::DiceCount { due: dice, given: roll.dice().len() })
            }
            Due::Move { .. } => Err(ActionError::MoveDue),
            Due::Nothing => Err(ActionError::Over),
        }
    }

    /// Makes a move, or refuses it and changes nothing.
    fn play(
        &self,
        state: &mut Self::State,
        chosen: Self::Move,
        events: &mut impl Sink<Self::Event>,
    ) -> Result<(), ActionError> {
        match self.due(state) {
            Due::Roll { .. } => return Err(ActionError::RollDue),
            Due::Nothing => return Err(ActionError::Over),
            Due::Move { .. } => {}
        }
        if !self.moves(state).any(|legal| legal == chosen) {
            return Err(ActionError::Illegal {
                given: chosen.to_string(),
                legal: self.moves(state).map(|legal| legal.to_string()).collect(),
            });
        }
        self.play_unchecked(state, chosen, events);
        Ok(())
    }
}

/// Why a roll or a move was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// Nothing is due.
    #[error("the game is over")]
    Over,
    /// A move came when a roll was due.
    #[error("a roll is due, not a move")]
    RollDue,
    /// A roll came when a move was due.
    #[error("a move is due, not a roll")]
    MoveDue,
    /// The roll has the wrong number of dice.
    #[error("the roll needs {due} {}, not {given}", if *due == 1 { "die" } else { "dice" })]
    DiceCount {
        /// How many were due.
        due: u8,
        /// How many came.
        given: usize,
    },
    /// The move is not one of the legal ones.
    #[error("{given} is not legal here; the legal moves are {}", legal.join(", "))]
    Illegal {
        /// The move that came.
        given: String,
        /// The moves that could have.
        legal: Vec<String>,
    },
}

/// Why some seats cannot play a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeatingError {
    /// Too few players or too many.
    #[error("this board takes {} players, not {players}", from_two_to(*capacity))]
    Count {
        /// How many there are.
        players: usize,
        /// How many the board takes.
        capacity: usize,
    },
    /// The board has no such seat.
    #[error("this board has no seat for {colour}")]
    NoSuchSeat {
        /// The seat's colour.
        colour: &'static str,
    },
    /// A game of pairs lacks someone's partner.
    #[error("in pairs, {colour} needs its partner, {partner}")]
    NoPartner {
        /// Who is seated.
        colour: &'static str,
        /// Who is not.
        partner: &'static str,
    },
    /// All players are on one side.
    #[error("a game of pairs needs two pairs or more")]
    OneSide,
}

fn from_two_to(most: usize) -> String {
    if most > 2 { format!("2 to {most}") } else { "2".into() }
}
