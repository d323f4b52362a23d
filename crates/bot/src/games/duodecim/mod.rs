mod inputs;
mod odds;

use std::cmp::Reverse;

use cubilete_core::{Configurable, Game, Seat, Seats};
use duodecim_core::{Colour, Duodecim, Event, LastPhase, Move, PIECES, Phase, Place, State};

use crate::shipped::{self, WeightsFile};
use crate::{Level, Observation, Playable, Weights};

/// The most pieces that two rolls can bear off.
const TWO_ROLLS: u8 = 6;

impl Playable for Duodecim {
    const INPUTS: &'static str = "duodecim/1";
    const INPUT_COUNT: usize = inputs::COUNT;
    const SEES_MID_TURN: bool = true;

    fn view_rules(&self, observation: &mut Observation) {
        inputs::rules(self.options(), observation);
    }

    // With two players one view is enough: its strength is the whole of the difference.
    fn view_seats(&self, state: &State, mut look: impl FnMut(Seat, &Observation)) {
        if state.is_deciding_who_begins() {
            return;
        }
        let (mover, mut observation) = (mover(self, state), Observation::default());
        inputs::position(self.options(), state, mover, &mut observation);
        look(mover.into(), &observation);
    }

    fn habit(&self, state: &State, choice: Move) -> impl Ord {
        let (mover, from, to) = (mover(self, state), choice.from(), choice.to());
        let on_square = |colour, place| match place {
            Place::Square(_) => state.count(colour, place),
            _ => 0,
        };
        (
            on_square(mover.opponent(), to) > 0,
            to == Place::Off || on_square(mover, to) > 0,
            on_square(mover, from) != 2,
            Reverse(from),
            choice.spent(),
        )
    }

    fn progress(&self, state: &State, seat: Seat) -> u32 {
        state.counts(seat.into()).iter().zip(0..).map(|(&count, at)| u32::from(count) * at).sum()
    }

    fn is_deciding_who_begins(&self, state: &State) -> bool {
        state.is_deciding_who_begins()
    }

    fn is_nearly_over(&self, state: &State) -> bool {
        let roller = state.roller();
        let [in_play @ .., _off] = state.counts(roller);
        state.phase(roller) == Phase::BearingOff && in_play.iter().sum::<u8>() <= TWO_ROLLS
    }

    fn is_capture(event: &Event) -> bool {
        matches!(event, Event::Hit { .. })
    }

    fn shipped(&self, players: Seats, level: Level) -> Weights {
        self.preferred_file(players, level).unwrap_or(&shipped::DUODECIM).weights()
    }

    fn preferred_file(&self, _players: Seats, _level: Level) -> Option<&'static WeightsFile> {
        Some(match self.options().last_phase {
            _ if self.options().pieces < PIECES => &shipped::DUODECIM,
            LastPhase::MayMove => &shipped::DUODECIM_MAY_MOVE,
            _ => &shipped::DUODECIM_STANDARD,
        })
    }
}

fn mover(game: &Duodecim, state: &State) -> Colour {
    game.due(state).seat().map_or(state.roller(), Colour::from)
}
