use std::hint::select_unpredictable;

use cubilete_core::{Configurable, Game, Seat};
use parchis_core::{Board, BonusKind, Colour, Move, Parchis, Place, Spent, State};

use super::Encoding;

const ARM: usize = 17;
/// Home, the seven squares of the corridor, and the goal.
const PLACES_OFF_THE_RING: usize = 9;
/// Whether a colour is seated, is the one to act, has entered a piece, and will miss a turn.
const FLAGS: usize = 4;
/// A one for the smaller die's face and for the larger's, and seven numbers about the turn.
const TURN: usize = 2 * 6 + 7;

fn places(board: Board) -> usize {
    usize::from(board.ring()) + PLACES_OFF_THE_RING
}

/// The size of each colour's part of an observation.
fn plane(board: Board) -> usize {
    places(board) + FLAGS
}

/// The remainder of a number that is under twice `round`. It spares a division for each piece.
fn wrapped(number: usize, round: usize) -> usize {
    number.min(number.wrapping_sub(round))
}

impl Encoding for Parchis {
    fn observation_size(&self) -> usize {
        self.capacity() * plane(self.board()) + TURN
    }

    fn action_count(&self) -> usize {
        2 * places(self.board()) + 1
    }

    fn observe(&self, state: &State, seat: Seat, observation: &mut [u8]) {
        let (board, arms, actor) = (self.board(), self.capacity(), self.due(state).seat());
        let ring = usize::from(board.ring());
        // Whoever moves a partner's pieces sees the board from that partner's seat.
        let first = if actor == Some(seat) { state.colour_in_play().into() } else { seat };
        let (planes, turn) = observation.split_at_mut(arms * plane(board));
        for (seats_on, plane) in planes.chunks_exact_mut(plane(board)).enumerate() {
            let other = Seat::wrapping(wrapped(first.index() + seats_on, arms));
            if !state.players().contains(other) {
                continue;
            }
            let colour = Colour::from(other);
            for progress in state.progress(colour).map(usize::from) {
                let square = progress.wrapping_sub(1);
                let turned = wrapped(square.wrapping_add(seats_on * ARM), ring).wrapping_add(1);
                plane[select_unpredictable(square < ring, turned, progress)] += 1;
            }
            // The pieces that are left out of the game lie in the goal.
            plane[places(board) - 1] -= 4 - self.options().pieces;
            let flags =
                [true, actor == Some(other), state.has_entered(colour), state.misses_turn(colour)];
            plane[places(board)..].copy_from_slice(&flags.map(u8::from));
        }

        let (dice, rest) = turn.split_at_mut(2 * 6);
        for (faces, die) in dice.chunks_exact_mut(6).zip(state.dice()) {
            faces[usize::from(die.face()) - 1] = 1;
        }
        let bonus = state.bonus();
        rest.copy_from_slice(&[
            bonus.map_or(0, |bonus| bonus.count),
            bonus.is_some_and(|bonus| bonus.kind == BonusKind::Goal).into(),
            state.repeats(),
            state.rolls_again().into(),
            state.last_moved().unwrap_or(0),
            (first != seat).into(),
            self.options().pairs.into(),
        ]);
    }

    #[inline]
    fn action(&self, state: &State, legal: Move) -> usize {
        let board = self.board();
        let from = board.progress(state.colour_in_play(), legal.from()).map_or(0, usize::from);
        let smaller_die = || state.dice().next().map(|die| die.face());
        match legal.spent() {
            _ if self.options().dice == 1 => from,
            Spent::Sum(..) => 2 * places(board),
            Spent::Number(face) if state.bonus().is_none() && Some(face) != smaller_die() => {
                places(board) + from
            }
            _ => from,
        }
    }

    #[inline]
    fn finishes_a_piece(legal: Move) -> bool {
        legal.to() == Place::Goal
    }
}
