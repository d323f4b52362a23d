use cubilete_core::{Game, Seat};
use duodecim_core::{Colour, Duodecim, Move, Place, State};

use super::Encoding;

/// The reserve, 36 squares, and off.
const PLACES: usize = 38;
/// A piece that is off does not move.
const ORIGINS: usize = PLACES - 1;
const FACES: usize = 6;

impl Encoding for Duodecim {
    fn observation_size(&self) -> usize {
        2 * PLACES + FACES + 2
    }

    fn action_count(&self) -> usize {
        FACES * ORIGINS
    }

    fn observe(&self, state: &State, seat: Seat, observation: &mut [u8]) {
        let colour = Colour::from(seat);
        let (pieces, turn) = observation.split_at_mut(2 * PLACES);
        pieces[..PLACES].copy_from_slice(state.counts(colour));
        pieces[PLACES..].copy_from_slice(state.counts(colour.opponent()));
        state.dice().for_each(|die| turn[usize::from(die.face()) - 1] += 1);
        turn[FACES] = (self.due(state).seat() == Some(seat)).into();
        turn[FACES + 1] = state.is_handed_over().into();
    }

    #[inline]
    fn action(&self, _: &State, legal: Move) -> usize {
        let from = legal.from().progress().map_or(0, usize::from);
        (usize::from(legal.spent()) - 1) * ORIGINS + from
    }

    #[inline]
    fn finishes_a_piece(legal: Move) -> bool {
        legal.to() == Place::Off
    }
}
