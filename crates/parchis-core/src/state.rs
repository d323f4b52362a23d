use cubilete_core::{Die, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::Colour;
use crate::board::{DRILL, HOME, Progress, START};
use crate::legal::LegalMoves;
use crate::pieces::Pieces;

/// Everything that changes during a game. Made by [`Game::start`](crate::Game::start) or from a
/// [`Position`](crate::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) pieces: Pieces,
    pub(crate) turn: Turn,
    /// The legal moves, kept because finding them is how the game knows that a move is due.
    pub(crate) legal: LegalMoves,
    pub(crate) players: Seats,
    /// The players whose side has not finished.
    pub(crate) active: Seats,
    pub(crate) entered: Seats,
    pub(crate) missing_turn: Seats,
    /// Each seat's side's place, from 1; 0 until it finishes.
    pub(crate) places: [u8; Seat::MAX],
    pub(crate) penalties: [u16; Seat::MAX],
    pub(crate) chips: [i64; Seat::MAX],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Turn {
    pub player: Seat,
    /// Whose pieces move: the player's, or the partner's once those are all in the goal.
    pub colour: Seat,
    pub stage: Stage,
    /// The faces in hand, sorted, with 0 at the end for each that is spent.
    pub dice: [u8; 2],
    /// Repeats in a row, the last roll included.
    pub repeats: u8,
    /// A capture or the goal has earned another roll.
    pub earned_roll: bool,
    pub bonus: Option<Bonus>,
    /// `HOME` if no piece in play has moved in this turn.
    pub last_moved: Progress,
    /// The way that the first die of a double took out of a barrier.
    pub opened: Option<(Progress, Progress)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(crate) enum Stage {
    /// Rolling to see who begins. `waiting` includes the player.
    Contest {
        waiting: Seats,
        leaders: Seats,
        best: u8,
    },
    FirstRoll,
    FurtherRoll,
    Move,
    Over,
}

/// A count that is due before anything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    /// How many squares.
    pub count: u8,
    /// What earned it, which decides the barriers that it passes over.
    pub kind: BonusKind,
}

/// What earned a bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum BonusKind {
    /// A capture, by a walk or an entry.
    Capture,
    /// Reaching the goal.
    Goal,
}

impl Turn {
    #[inline]
    pub fn new(player: Seat, colour: Seat, stage: Stage) -> Turn {
        Turn {
            player,
            colour,
            stage,
            dice: [0; 2],
            repeats: 0,
            earned_roll: false,
            bonus: None,
            last_moved: HOME,
            opened: None,
        }
    }

    /// The different faces in hand.
    pub fn faces(&self) -> impl Iterator<Item = u8> + use<> {
        let [first, second] = self.dice;
        [first, if second == first { 0 } else { second }].into_iter().take_while(|&face| face != 0)
    }
}

impl State {
    /// Every piece is at home, and the turn is the first seat's.
    pub(crate) fn new(players: Seats) -> State {
        let first = players.iter().next().unwrap_or(Seat::FIRST);
        State {
            pieces: Pieces::default(),
            turn: Turn::new(first, first, Stage::FirstRoll),
            legal: LegalMoves::default(),
            players,
            active: players,
            entered: Seats::NONE,
            missing_turn: Seats::NONE,
            places: [0; Seat::MAX],
            penalties: [0; Seat::MAX],
            chips: [0; Seat::MAX],
        }
    }

    /// The seats that are taken.
    #[inline]
    pub fn players(&self) -> Seats {
        self.players
    }

    /// The colour whose pieces move in this turn: the player's, or the partner's once those are all
    /// in the goal.
    #[inline]
    pub fn colour_in_play(&self) -> Colour {
        self.turn.colour.into()
    }

    /// How far each piece of a colour has come, least first, as
    /// [`Board::progress`](crate::Board::progress) counts.
    ///
    /// With fewer than four `pieces`, the array is filled up with the progress of the goal.
    #[inline]
    pub fn progress(&self, colour: Colour) -> [u8; 4] {
        self.pieces.of(colour.into())
    }

    /// The dice in hand, smallest first.
    #[inline]
    pub fn dice(&self) -> impl Iterator<Item = Die> + use<> {
        self.turn.dice.into_iter().filter_map(Die::new)
    }

    /// The bonus that is due.
    #[inline]
    pub fn bonus(&self) -> Option<Bonus> {
        self.turn.bonus
    }

    /// How many repeats in a row have been rolled in this turn.
    #[inline]
    pub fn repeats(&self) -> u8 {
        self.turn.repeats
    }

    /// Whether the player will roll again once the dice in hand are spent.
    #[inline]
    pub fn rolls_again(&self) -> bool {
        self.turn.repeats > 0 || self.turn.earned_roll
    }

    /// The progress of the piece that moved last in this turn, if it is still in play.
    ///
    /// Under `third_repeat = "just-moved"`, each repeat that is rolled makes the game forget it.
    #[inline]
    pub fn last_moved(&self) -> Option<u8> {
        Some(self.turn.last_moved).filter(|&progress| progress != HOME)
    }

    /// Whether a colour has made its first entry.
    #[inline]
    pub fn has_entered(&self, colour: Colour) -> bool {
        self.entered.contains(colour.into())
    }

    /// Whether a player will miss the next turn.
    #[inline]
    pub fn misses_turn(&self, player: Colour) -> bool {
        self.missing_turn.contains(player.into())
    }

    /// Whether the players are still rolling to see who begins.
    #[inline]
    pub fn is_deciding_who_begins(&self) -> bool {
        matches!(self.turn.stage, Stage::Contest { .. })
    }

    /// Where the colour in play drills, if it does.
    #[inline]
    pub(crate) fn drilling(&self) -> Option<Progress> {
        self.pieces
            .of(self.turn.colour)
            .into_iter()
            .find(|progress| (DRILL..START).contains(progress))
    }

    /// Stakes are paid until the winner is known.
    #[inline]
    pub(crate) fn account_is_open(&self) -> bool {
        self.active == self.players
    }
}
