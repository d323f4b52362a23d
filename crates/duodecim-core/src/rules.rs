use cubilete_core::{
    Configurable, Due, Game, Notation, OptionError, OptionSet, Roll, SeatingError, Seats, Sink,
    Standings,
};

use crate::generate::Moves;
use crate::place::RESERVE;
use crate::state::{Pieces, Stage};
use crate::{
    Colour, Event, FirstPlayer, Move, Options, ParseError, Position, PositionError, State,
};

const BOTH: Seats = Seats::first(2);

/// Duodecim scripta under one checked set of rules. The default is the `standard` preset.
#[derive(Clone, Copy, Debug, Default)]
pub struct Duodecim {
    pub(crate) options: Options,
}

impl Configurable for Duodecim {
    type Options = Options;

    fn new(options: Options) -> Result<Duodecim, OptionError> {
        options.check().map(|()| Duodecim { options })
    }

    fn options(&self) -> &Options {
        &self.options
    }
}

impl Game for Duodecim {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn capacity(&self) -> usize {
        BOTH.len()
    }

    fn start(&self, players: Seats) -> Result<State, SeatingError> {
        if players.len() != BOTH.len() {
            return Err(SeatingError::Count { players: players.len(), capacity: BOTH.len() });
        }
        if players != BOTH {
            return Err(SeatingError::NoSuchSeat { colour: "a third colour" });
        }
        let mut pieces = Pieces::EMPTY;
        pieces.set(RESERVE, self.options.pieces);
        let stage = match self.options.first_player {
            FirstPlayer::FirstColour => Stage::Playing,
            FirstPlayer::HighestRoll => Stage::Contest { to_beat: None },
        };
        Ok(State { stage, ..State::new([pieces; 2], Colour::Blue) })
    }

    #[inline(always)]
    fn due(&self, state: &State) -> Due {
        let seat = state.mover.into();
        if state.dice[0] != 0 {
            return Due::Move { seat };
        }
        match state.stage {
            Stage::Playing => Due::Roll { seat, dice: 3 },
            Stage::Contest { .. } => Due::Roll { seat, dice: 1 },
            Stage::Over => Due::Nothing,
        }
    }

    #[inline(always)]
    fn moves(&self, state: &State) -> impl ExactSizeIterator<Item = Move> {
        Moves::of(state)
    }

    #[inline(always)]
    fn roll_unchecked(&self, state: &mut State, roll: Roll, events: &mut impl Sink<Event>) {
        self.take_roll(state, roll, events);
    }

    #[inline(always)]
    fn play_unchecked(&self, state: &mut State, chosen: Move, events: &mut impl Sink<Event>) {
        self.make_move(state, chosen, events);
    }

    fn standings(&self, state: &State) -> Standings {
        let mut standings = Standings::new(BOTH);
        if state.stage == Stage::Over {
            let (winner, stake) = (state.mover, i64::from(self.options.stake_win));
            standings.finish(winner.into());
            standings.set_chips(winner.into(), stake);
            standings.set_chips(winner.opponent().into(), -stake);
        }
        standings
    }
}

impl Notation for Duodecim {
    const NAME: &'static str = "duodecim";
    const COLOURS: &'static [&'static str] = &Colour::NAMES;
    const REVISION: u32 = 1;

    type Position = Position;
    type MoveError = ParseError;
    type PositionError = PositionError;

    fn parse_move(text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    fn position(&self, state: &State) -> Position {
        Position::of(state)
    }

    fn restore(&self, position: &Position) -> Result<State, PositionError> {
        position.check(self)
    }
}
