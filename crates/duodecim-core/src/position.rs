//! A state as plain data, and the checks that make it a state again.

use std::collections::BTreeMap;

use cubilete_core::{Die, Roll};
use serde::{Deserialize, Serialize};

use crate::state::{BOARD, Pieces, Stage};
use crate::{Colour, Duodecim, FirstPlayer, PIECES, Place, State, UnplayedDice};

/// A state as plain, unchecked data. Only `turn` and `pieces` must be given; that is the beginning
/// of a turn.
///
/// ```
/// use duodecim_core::{Colour, Duodecim, Notation, Phase, Place, Position};
///
/// let stacks = [(Colour::Blue, Place::Square(31), 15), (Colour::Orange, Place::Reserve, 15)];
/// let position = Position::new(Colour::Blue, stacks);
/// let state = Duodecim::default().restore(&position)?;
/// assert_eq!(state.phase(Colour::Blue), Phase::BearingOff);
/// # Ok::<(), duodecim_core::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Position {
    /// Who rolls, or has rolled the dice in hand.
    pub turn: Colour,
    /// How many pieces each colour has on each place.
    pub pieces: BTreeMap<Colour, BTreeMap<Place, u8>>,
    /// The turn so far, once the roll is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mid_turn: Option<MidTurn>,
    /// Who has won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<Colour>,
    /// The rolls so far, while the players roll to see who begins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contest: Option<Contest>,
}

/// One round of rolling to see who begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Contest {
    /// What blue rolled, when it is orange's turn to roll.
    pub best: Option<Die>,
}

/// A turn after its roll.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MidTurn {
    /// The dice in hand.
    pub dice: Vec<Die>,
    /// Whether the roller's opponent is playing them.
    pub handed_over: bool,
}

/// Why a position cannot be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum PositionError {
    #[error("{colour} has {count} pieces, not 15")]
    PieceCount { colour: Colour, count: usize },
    #[error("the board has no square {0}")]
    NoSuchSquare(Place),
    #[error("both colours stand on {0}")]
    Shared(Place),
    #[error("{colour} has finished already")]
    Finished { colour: Colour },
    #[error("{colour} has not borne off every piece, and so is not the winner")]
    NotFinished { colour: Colour },
    #[error("the turn cannot be so: {0}")]
    Turn(&'static str),
    #[error("{colour} has {count} pieces, but these rules give each player {expected}")]
    PieceCountUnderRules { colour: Colour, count: usize, expected: usize },
}

impl Position {
    /// The beginning of a turn, from counts of pieces.
    pub fn new(turn: Colour, stacks: impl IntoIterator<Item = (Colour, Place, u8)>) -> Position {
        let mut pieces = BTreeMap::<Colour, BTreeMap<Place, u8>>::new();
        for (colour, place, count) in stacks.into_iter().filter(|(.., count)| *count > 0) {
            let stack = pieces.entry(colour).or_default().entry(place).or_default();
            *stack = stack.saturating_add(count);
        }
        Position { turn, pieces, mid_turn: None, winner: None, contest: None }
    }

    pub(crate) fn of(state: &State) -> Position {
        let stacks =
            |colour| Place::all().map(move |place| (colour, place, state.count(colour, place)));
        let dice: Vec<Die> = state.dice().collect();
        Position {
            mid_turn: (!dice.is_empty())
                .then(|| MidTurn { dice, handed_over: state.is_handed_over() }),
            winner: (state.stage == Stage::Over).then_some(state.mover),
            contest: match state.stage {
                Stage::Contest { to_beat } => Some(Contest { best: to_beat }),
                Stage::Playing | Stage::Over => None,
            },
            ..Position::new(state.roller, Colour::ALL.into_iter().flat_map(stacks))
        }
    }

    pub(crate) fn check(&self, game: &Duodecim) -> Result<State, PositionError> {
        let pieces = [self.pieces(game, Colour::Blue)?, self.pieces(game, Colour::Orange)?];
        let shared = pieces[0].occupied & pieces[1].occupied & BOARD;
        if shared != 0 {
            return Err(PositionError::Shared(Place::at(shared.trailing_zeros() as u8)));
        }
        let mut state = State {
            stage: self.stage(game)?,
            ..State::new(pieces, self.winner.unwrap_or(self.turn))
        };
        let Some(MidTurn { dice, handed_over }) = &self.mid_turn else { return Ok(state) };

        if state.stage == Stage::Over {
            return Err(PositionError::Turn("the game is over"));
        }
        if !(1..=Roll::MAX_DICE).contains(&dice.len()) {
            return Err(PositionError::Turn("one to three dice are in hand"));
        }
        if *handed_over && game.options.unplayed_dice == UnplayedDice::Lost {
            return Err(PositionError::Turn("these rules hand no dice over"));
        }
        state.dice.iter_mut().zip(dice).for_each(|(slot, die)| *slot = die.face());
        state.dice[..dice.len()].sort_unstable();
        state.mover = if *handed_over { self.turn.opponent() } else { self.turn };
        game.advance(&mut state, &mut ());
        Ok(state)
    }

    fn stage(&self, game: &Duodecim) -> Result<Stage, PositionError> {
        let Some(Contest { best }) = self.contest else {
            return Ok(if self.winner.is_some() { Stage::Over } else { Stage::Playing });
        };
        Err(PositionError::Turn(match () {
            () if game.options.first_player != FirstPlayer::HighestRoll => {
                "nobody rolls to begin under these rules"
            }
            () if self.winner.is_some() || self.mid_turn.is_some() => {
                "a game is in its contest, in a turn, or over"
            }
            () if best.is_some() != (self.turn == Colour::Orange) => {
                "blue rolls to begin, and then orange"
            }
            () => return Ok(Stage::Contest { to_beat: best }),
        }))
    }

    fn pieces(&self, game: &Duodecim, colour: Colour) -> Result<Pieces, PositionError> {
        let (mut pieces, mut total) = (Pieces::EMPTY, 0);
        for (&place, &count) in self.pieces.get(&colour).into_iter().flatten() {
            pieces.set(place.progress().ok_or(PositionError::NoSuchSquare(place))?, count);
            total += usize::from(count);
        }
        let expected = usize::from(game.options.pieces);
        match (pieces.is_all_off(), self.winner == Some(colour)) {
            _ if total != expected && game.options.pieces == PIECES => {
                Err(PositionError::PieceCount { colour, count: total })
            }
            _ if total != expected => {
                Err(PositionError::PieceCountUnderRules { colour, count: total, expected })
            }
            (true, false) => Err(PositionError::Finished { colour }),
            (false, true) => Err(PositionError::NotFinished { colour }),
            _ => Ok(pieces),
        }
    }
}
