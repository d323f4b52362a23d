use cubilete_core::{
    Configurable, Due, Game, Notation, OptionError, OptionSet, Roll, Seat, SeatingError, Seats,
    Sink, Standings,
};

use crate::board::{HOME, START};
use crate::legal::Moves;
use crate::pieces::PIECES;
use crate::state::Stage;
use crate::{
    Board, Colour, Event, FirstPlayer, Move, Options, ParseError, Place, Position, PositionError,
    State,
};

/// Parchís under one checked set of rules. The default is the `standard` preset.
#[derive(Clone, Copy, Debug)]
pub struct Parchis {
    pub(crate) options: Options,
    pub(crate) board: Board,
}

impl Parchis {
    /// The board that the game is played on.
    #[inline]
    pub fn board(&self) -> Board {
        self.board
    }

    /// Where a colour's pieces are, from least to most advanced.
    ///
    /// With fewer than four `pieces`, the array is filled up with [`Place::Goal`].
    /// [`places_of_pieces`](Self::places_of_pieces) gives only the real ones.
    pub fn places(&self, state: &State, colour: Colour) -> [Place; 4] {
        state.progress(colour).map(|progress| self.board.place(colour.into(), progress))
    }

    /// Where a colour's pieces are, from least to most advanced: one place for each of `pieces`.
    pub fn places_of_pieces(&self, state: &State, colour: Colour) -> Vec<Place> {
        self.places(state, colour)[..self.options.pieces.into()].to_vec()
    }

    /// A state with these players and all their pieces at home.
    pub(crate) fn all_at_home(&self, players: Seats) -> State {
        let mut state = State::new(players);
        for seat in players.iter() {
            for _unused in usize::from(self.options.pieces)..PIECES {
                state.pieces.move_piece(self.board, seat, HOME, self.board.goal_progress());
            }
        }
        state
    }

    /// Whether the pieces on this place of a colour's route are a barrier.
    pub fn is_barrier(&self, state: &State, colour: Colour, place: Place) -> bool {
        let progress = self.board.progress(colour, place);
        progress
            .is_some_and(|progress| self.barrier(&state.pieces, colour.into(), progress).is_some())
    }

    /// The opposite seat in a game of pairs; otherwise the seat itself.
    #[inline]
    pub(crate) fn partner(&self, seat: Seat) -> Seat {
        if !self.options.pairs {
            return seat;
        }
        let half = usize::from(self.options.board / 2);
        Seat::wrapping(if seat.index() < half { seat.index() + half } else { seat.index() - half })
    }

    #[inline]
    pub(crate) fn side(&self, seat: Seat) -> Seats {
        Seats::only(seat).with(self.partner(seat))
    }

    #[inline]
    pub(crate) fn is_rival(&self, seat: Seat, other: Seat) -> bool {
        other != seat && (self.options.partners_capture || other != self.partner(seat))
    }

    #[inline]
    pub(crate) fn all_in_goal(&self, state: &State, seat: Seat) -> bool {
        state.pieces.of(seat)[0] == self.board.goal_progress()
    }

    pub(crate) fn check_seats(&self, players: Seats) -> Result<(), SeatingError> {
        let name = Self::colour;
        if let Some(seat) = players.minus(Seats::first(self.capacity())).iter().next() {
            return Err(SeatingError::NoSuchSeat { colour: name(seat) });
        }
        if players.len() < 2 {
            return Err(SeatingError::Count { players: players.len(), capacity: self.capacity() });
        }
        if let Some(seat) = players.iter().find(|&seat| !players.contains(self.partner(seat))) {
            return Err(SeatingError::NoPartner {
                colour: name(seat),
                partner: name(self.partner(seat)),
            });
        }
        if self.options.pairs && players.len() < 4 { Err(SeatingError::OneSide) } else { Ok(()) }
    }
}

impl Default for Parchis {
    fn default() -> Parchis {
        let options = Options::default();
        Parchis { options, board: Board::new(options.board) }
    }
}

impl Configurable for Parchis {
    type Options = Options;

    fn new(options: Options) -> Result<Parchis, OptionError> {
        options.check()?;
        Ok(Parchis { options, board: Board::new(options.board) })
    }

    #[inline]
    fn options(&self) -> &Options {
        &self.options
    }
}

impl Game for Parchis {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn capacity(&self) -> usize {
        self.options.board.into()
    }

    fn start(&self, players: Seats) -> Result<State, SeatingError> {
        self.check_seats(players)?;
        let mut state = self.all_at_home(players);
        for _ in 0..self.options.pieces_out {
            players.iter().for_each(|seat| state.pieces.move_piece(self.board, seat, HOME, START));
        }
        if self.options.first_player == FirstPlayer::HighestRoll {
            state.turn.stage = Stage::Contest { waiting: players, leaders: Seats::NONE, best: 0 };
        }
        Ok(state)
    }

    fn seating(&self, players: usize) -> Result<Seats, SeatingError> {
        let capacity = self.capacity();
        let seats = match (capacity, players) {
            _ if !(2..=capacity).contains(&players) => {
                return Err(SeatingError::Count { players, capacity });
            }
            // No two seats of three are opposite, so two players keep the colours of the square.
            (3, 2) => [Colour::Yellow, Colour::Red].into_iter().collect(),
            _ => (0..players).map(|nth| Seat::wrapping(nth * capacity / players)).collect(),
        };
        self.check_seats(seats).map(|()| seats)
    }

    #[inline]
    fn due(&self, state: &State) -> Due {
        let seat = state.turn.player;
        match state.turn.stage {
            Stage::Move => Due::Move { seat },
            Stage::FirstRoll | Stage::FurtherRoll => Due::Roll { seat, dice: self.options.dice },
            Stage::Contest { .. } => Due::Roll { seat, dice: 1 },
            Stage::Over => Due::Nothing,
        }
    }

    #[inline(always)]
    fn moves(&self, state: &State) -> impl ExactSizeIterator<Item = Move> {
        Moves::of(self.board, state)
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
        let mut standings = Standings::new(state.players);
        for seat in state.players.iter() {
            standings.unite(self.side(seat));
            standings.set_chips(seat, state.chips[seat.index()]);
        }
        let finished = state.players.minus(state.active);
        let in_place = |place| finished.iter().find(|seat| state.places[seat.index()] == place);
        (1..=Seat::MAX as u8).map_while(in_place).for_each(|seat| standings.finish(seat));
        standings
    }
}

impl Notation for Parchis {
    const NAME: &'static str = "parchis";
    const COLOURS: &'static [&'static str] = &Colour::NAMES;
    const REVISION: u32 = 1;

    type Position = Position;
    type MoveError = ParseError;
    type PositionError = PositionError;

    fn parse_move(text: &str) -> Result<Move, ParseError> {
        text.parse()
    }

    fn position(&self, state: &State) -> Position {
        Position::of(self, state)
    }

    fn restore(&self, position: &Position) -> Result<State, PositionError> {
        self.check_position(position)
    }
}
