//! Pig, a third game: roll to add to a pot, and bank it before a 1 takes it away.

use std::fmt;

use cubilete_bot::{Level, Playable, View, Weights};
use cubilete_core::{
    Configurable, Domain, Due, Game, Notation, OptionError, OptionSet, Roll, Seat, SeatingError,
    Seats, Sink, Standings, options,
};
use serde::{Deserialize, Serialize};

options! {
    pub struct Options {
        group "play" {
            goal: u8 = 20, Domain::Range(10, 30);
        }
    }
    presets {}
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pig(Options);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    pub banked: [u8; 2],
    pub pot: u8,
    pub turn: usize,
    pub choosing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Bank,
    Risk,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl Game for Pig {
    type State = State;
    type Move = Move;
    /// Whether the pot was lost.
    type Event = bool;

    fn capacity(&self) -> usize {
        2
    }

    fn start(&self, players: Seats) -> Result<State, SeatingError> {
        let refused = SeatingError::Count { players: players.len(), capacity: 2 };
        (players == Seats::first(2)).then(State::default).ok_or(refused)
    }

    fn due(&self, state: &State) -> Due {
        let seat = Seat::wrapping(state.turn);
        match state.choosing {
            _ if state.banked[state.turn] + state.pot >= self.0.goal => Due::Nothing,
            true => Due::Move { seat },
            false => Due::Roll { seat, dice: 1 },
        }
    }

    fn moves(&self, state: &State) -> impl ExactSizeIterator<Item = Move> {
        let due = matches!(self.due(state), Due::Move { .. });
        [Move::Bank, Move::Risk].into_iter().take(if due { 2 } else { 0 })
    }

    fn roll_unchecked(&self, state: &mut State, roll: Roll, events: &mut impl Sink<bool>) {
        let face = roll.faces()[0];
        events.emit(face == 1);
        *state = match face {
            1 => State { banked: state.banked, turn: 1 - state.turn, ..State::default() },
            _ => State { pot: state.pot + face, choosing: true, ..*state },
        };
    }

    fn play_unchecked(&self, state: &mut State, chosen: Move, events: &mut impl Sink<bool>) {
        events.emit(false);
        state.choosing = false;
        if chosen == Move::Bank {
            state.banked[state.turn] += std::mem::take(&mut state.pot);
            state.turn = 1 - state.turn;
        }
    }

    fn standings(&self, state: &State) -> Standings {
        let mut standings = Standings::new(Seats::first(2));
        if self.due(state) == Due::Nothing {
            standings.finish(Seat::wrapping(state.turn));
        }
        standings
    }
}

impl Configurable for Pig {
    type Options = Options;

    fn new(options: Options) -> Result<Pig, OptionError> {
        options.check().map(|()| Pig(options))
    }

    fn options(&self) -> &Options {
        &self.0
    }
}

impl Notation for Pig {
    const NAME: &'static str = "pig";
    const COLOURS: &'static [&'static str] = &["black", "white"];
    const REVISION: u32 = 1;

    type Position = State;
    type MoveError = fmt::Error;
    type PositionError = fmt::Error;

    fn parse_move(text: &str) -> Result<Move, fmt::Error> {
        [Move::Bank, Move::Risk].into_iter().find(|it| it.to_string() == text).ok_or(fmt::Error)
    }

    fn position(&self, state: &State) -> State {
        *state
    }

    fn restore(&self, position: &State) -> Result<State, fmt::Error> {
        (position.turn < 2).then_some(*position).ok_or(fmt::Error)
    }
}

impl Playable for Pig {
    const INPUTS: &'static str = "pig/1";
    const INPUT_COUNT: usize = 3;
    const SEES_MID_TURN: bool = false;

    fn view_seats(&self, state: &State, mut look: impl FnMut(Seat, &View)) {
        let mut view = View::default();
        let to_go = |seat: usize| self.0.goal - state.banked[seat];
        for (index, points) in
            [to_go(state.turn), to_go(1 - state.turn), state.pot].iter().enumerate()
        {
            view.add(index, f32::from(*points) / 4.0);
        }
        look(Seat::wrapping(state.turn), &view);
    }

    fn habit(&self, state: &State, choice: Move) -> impl Ord {
        (choice == Move::Bank) == (state.pot >= 5)
    }

    fn progress(&self, state: &State, seat: Seat) -> u32 {
        state.banked[seat.index()].into()
    }

    fn is_capture(lost: &bool) -> bool {
        *lost
    }

    fn shipped(&self, _players: Seats, _level: Level) -> Weights {
        Weights::untrained::<Pig>(0)
    }
}
