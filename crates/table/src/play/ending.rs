//! Who is still in a game, and who has won it when the others resign.

use cubilete_bot::Playable;
use cubilete_core::Game;

use super::catalogue::colour_of;
use super::in_progress::{InProgress, with_game};
use crate::{Catalogued, Colour, Entry, Refusal, Table};

impl<G: Catalogued> InProgress<G> {
    fn racing_sides(&self) -> Vec<Vec<Colour>> {
        let standings = Game::standings(&self.game, &self.state);
        let racing = standings.sides().filter(|&side| standings.finished().all(|it| it != side));
        racing.map(|side| side.iter().map(colour_of::<G>).collect()).collect()
    }
}

impl Table {
    /// The sides that have not brought all their pieces home, each a colour and its partner if it
    /// has one.
    pub fn racing_sides(&self) -> Vec<Vec<Colour>> {
        with_game!(&self.game, game => game.racing_sides())
    }

    /// The steps that a colour's pieces have come, in all.
    #[doc(hidden)]
    pub fn distance(&self, colour: Colour) -> u32 {
        let Some(seat) = self.setup.rules.game().seat(colour) else { return 0 };
        with_game!(&self.game, played => played.game.progress(&played.state, seat))
    }

    /// Refuses a resignation that is not of whole sides which are still racing, or is of them all.
    pub(super) fn check_resignation(&self, colours: &[Colour]) -> Result<(), Refusal> {
        let (resigning, others): (Vec<_>, Vec<_>) = (self.racing_sides().into_iter())
            .partition(|side| side.iter().all(|colour| colours.contains(colour)));
        let is_whole = !colours.is_empty() && resigning.concat().len() == colours.len();
        if is_whole && !others.is_empty() { Ok(()) } else { Err(Refusal::CannotResign) }
    }

    /// Says that the abandonment which follows is a time limit's, and that this side wins by it.
    #[doc(hidden)]
    pub fn call_time(&mut self, winners: impl IntoIterator<Item = Colour>) {
        self.won_on_time = winners.into_iter().collect();
    }

    /// Whether [time has been called](Self::call_time).
    #[doc(hidden)]
    pub fn is_won_on_time(&self) -> bool {
        !self.won_on_time.is_empty()
    }

    /// The side that takes the next place because all the others that were racing have resigned.
    pub(crate) fn last_side_standing(&self) -> Option<Vec<Colour>> {
        let Some(Entry::Resigned { colours }) = &self.cut_short else { return None };
        let mut left = self.racing_sides();
        left.retain(|side| !colours.contains(&side[0]));
        left.pop().filter(|_| left.is_empty())
    }
}
