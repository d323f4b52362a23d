//! A state as plain data.

use std::collections::BTreeMap;

use cubilete_core::{Die, Game, Seats};
use serde::{Deserialize, Serialize};

use crate::state::Stage;
use crate::{Bonus, Colour, Parchis, Place, State};

/// A state as plain, unchecked data. Only `turn` and `pieces` must be given; that is the beginning
/// of a turn.
///
/// ```
/// use parchis_core::{Colour, Game, Notation, Parchis, Place, Position, Roll};
///
/// let one_on = |square| [Place::Home, Place::Home, Place::Home, Place::Ring(square)];
/// let pieces = [(Colour::Yellow, one_on(10)), (Colour::Red, one_on(13))];
/// let position = Position::new(Colour::Yellow, pieces);
/// let game = Parchis::default();
/// let mut state = game.restore(&position)?;
/// game.roll(&mut state, Roll::new(&[3])?, &mut ())?;
/// game.play(&mut state, "3:10-13".parse()?, &mut ())?;
///
/// // The twenty that is due is written down too.
/// assert_eq!(game.restore(&game.position(&state))?.bonus().map(|bonus| bonus.count), Some(20));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Position {
    /// Whose turn it is, or was when the game ended.
    pub turn: Colour,
    /// For each colour that is seated, the place of each of its pieces.
    pub pieces: BTreeMap<Colour, Vec<Place>>,
    /// Who came later to a square that two colours share. By default, the later in seat order.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub later: BTreeMap<Place, Colour>,
    /// The colours that have made their first entry. By default, those with a piece away from home.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entered: Option<Vec<Colour>>,
    /// The rolls so far, while the players roll to see who begins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contest: Option<Contest>,
    /// The turn so far, once its first roll is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mid_turn: Option<MidTurn>,
    /// The players who will miss their next turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missing_turn: Vec<Colour>,
    /// The sides that have finished, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub finished: Vec<Vec<Colour>>,
    /// The balances that are not zero.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub chips: BTreeMap<Colour, i64>,
    /// How many penalties each player rolled before the winner was known.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub penalties: BTreeMap<Colour, u16>,
}

/// One round of rolling to see who begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Contest {
    /// Who has yet to roll, the player whose turn it is first.
    pub waiting: Vec<Colour>,
    /// Who has rolled the highest so far.
    pub leaders: Vec<Colour>,
    /// What they rolled.
    pub best: Option<Die>,
}

/// A turn after its first roll. With no dice and no bonus, a further roll is due.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MidTurn {
    /// The dice in hand.
    pub dice: Vec<Die>,
    /// The bonus that is due.
    pub bonus: Option<Bonus>,
    /// Repeats in a row, the last roll included.
    pub repeats: u8,
    /// Whether a capture or the goal has earned another roll.
    pub earned_roll: bool,
    /// Where the piece stands that moved last, if it is in play.
    pub last_moved: Option<Place>,
    /// From where to where the first die of a double opened a barrier, if the second may not
    /// follow.
    pub opened: Option<(Place, Place)>,
}

impl Position {
    /// The beginning of a turn in a game of four pieces, with everything else as by default.
    pub fn new(turn: Colour, pieces: impl IntoIterator<Item = (Colour, [Place; 4])>) -> Position {
        Position::with_pieces(turn, pieces)
    }

    /// The beginning of a turn in a game of any number of pieces, with everything else as by
    /// default.
    pub fn with_pieces(
        turn: Colour,
        pieces: impl IntoIterator<Item = (Colour, impl Into<Vec<Place>>)>,
    ) -> Position {
        Position {
            turn,
            pieces: pieces.into_iter().map(|(colour, places)| (colour, places.into())).collect(),
            later: BTreeMap::new(),
            entered: None,
            contest: None,
            mid_turn: None,
            missing_turn: Vec::new(),
            finished: Vec::new(),
            chips: BTreeMap::new(),
            penalties: BTreeMap::new(),
        }
    }

    pub(crate) fn of(game: &Parchis, state: &State) -> Position {
        let (board, turn) = (game.board, state.turn);
        let players = colours(state.players);
        let mut position = Position::with_pieces(
            turn.player.into(),
            players.iter().map(|&colour| (colour, game.places_of_pieces(state, colour))),
        );
        for seat in state.players.iter() {
            for progress in
                state.pieces.of(seat).into_iter().filter(|&progress| board.is_ring(progress))
            {
                if let [Some(earlier), Some(later)] = state.pieces.occupants(board, seat, progress)
                    && earlier != later
                {
                    position.later.insert(board.place(seat, progress), later.into());
                }
            }
        }
        position.entered = Some(colours(state.entered));
        position.missing_turn = colours(state.missing_turn);
        position.finished = game.standings(state).finished().map(colours).collect();
        position.chips =
            Colour::ALL.into_iter().zip(state.chips).filter(|(_, chips)| *chips != 0).collect();
        position.penalties =
            Colour::ALL.into_iter().zip(state.penalties).filter(|(_, count)| *count != 0).collect();

        let place = |progress| board.place(turn.colour, progress);
        match turn.stage {
            Stage::Contest { waiting, leaders, best } => {
                position.contest = Some(Contest {
                    waiting: colours(waiting),
                    leaders: colours(leaders),
                    best: Die::new(best),
                });
            }
            Stage::FurtherRoll | Stage::Move => {
                position.mid_turn = Some(MidTurn {
                    dice: state.dice().collect(),
                    bonus: turn.bonus,
                    repeats: turn.repeats,
                    earned_roll: turn.earned_roll,
                    last_moved: state.last_moved().map(place),
                    opened: turn.opened.map(|(from, to)| (place(from), place(to))),
                });
            }
            Stage::FirstRoll | Stage::Over => {}
        }
        position
    }
}

fn colours(seats: Seats) -> Vec<Colour> {
    seats.iter().map(Colour::from).collect()
}
