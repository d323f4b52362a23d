mod duel;
mod features;
mod house_rules;
mod inputs;
mod odds;
mod threats;
mod timing;

use std::ops::Range;

use cubilete_core::{Configurable, Game, Seat, Seats, Sink};
use parchis_core::{
    Colour, Event, Jumps, LandingOnTwo, Move, Options, Parchis, Place, Spent, State,
};

use crate::shipped::{self, WeightsFile};
use crate::{Level, Observation, Playable, Weights};

impl Playable for Parchis {
    const INPUTS: &'static str = "parchis/1";
    const INPUT_COUNT: usize = timing::COUNT;
    const BULKY_INPUTS: Range<usize> = inputs::COUNT..duel::COUNT;
    const SEES_MID_TURN: bool = false;

    fn view_rules(&self, observation: &mut Observation) {
        inputs::rules(self.options(), observation);
    }

    fn view_seats(&self, state: &State, mut look: impl FnMut(Seat, &Observation)) {
        let mut observations: [Observation; Seat::MAX] = Default::default();
        for seat in inputs::seats(self, state, &mut observations).iter() {
            look(seat, &observations[seat.index()]);
        }
    }

    fn habit(&self, state: &State, choice: Move) -> impl Ord {
        let (board, from, to) = (self.board(), choice.from(), choice.to());
        let mut victims = Victims(Seats::NONE);
        self.play_unchecked(&mut { *state }, choice, &mut victims);
        let colour = state.colour_in_play();
        let captures = !victims.0.is_empty()
            && !victims.0.minus(self.standings(state).side(colour.into())).is_empty();
        let exposed = |place| matches!(place, Place::Ring(_)) && !board.is_safe(place);
        let spent = match choice.spent() {
            Spent::Number(number) => number,
            Spent::Sum(smaller, larger) => smaller.face() + larger.face(),
            _ => 0,
        };
        (
            captures,
            to == Place::Goal,
            from == Place::Home,
            exposed(from) && !exposed(to),
            exposed(from),
            board.progress(colour, from),
            spent,
        )
    }

    fn progress(&self, state: &State, seat: Seat) -> u32 {
        // Pieces that are left out of the game lie in the goal, but have come no way.
        let pieces = state.progress(Colour::from(seat)).map(u32::from);
        let left_out = 4 - u32::from(self.options().pieces);
        pieces.iter().sum::<u32>() - left_out * pieces[3]
    }

    fn is_deciding_who_begins(&self, state: &State) -> bool {
        state.is_deciding_who_begins()
    }

    fn is_capture(event: &Event) -> bool {
        matches!(event, Event::Captured { .. })
    }

    fn shipped(&self, players: Seats, level: Level) -> Weights {
        self.preferred_file(players, level).unwrap_or(&shipped::PARCHIS).weights()
    }

    fn preferred_file(&self, players: Seats, _level: Level) -> Option<&'static WeightsFile> {
        let options = self.options();
        let face_to_face = duel::is_between(players, self.board().ring().into());
        let has_two_dice = options.dice == 2;
        let is_like_abuela = options.capture_bonus_jumps == Jumps::All;
        Some(match (is_close_to_standard(options), players.len()) {
            (true, _) if face_to_face && has_two_dice => &shipped::PARCHIS_TWO_DICE_DUEL,
            (true, _) if face_to_face && is_like_abuela => &shipped::PARCHIS_ABUELA_DUEL,
            (true, _) if face_to_face => &shipped::PARCHIS_DUEL,
            _ if face_to_face && !has_two_dice => &shipped::PARCHIS_HOUSE_DUEL,
            (_, ..=2) => &shipped::PARCHIS_TWO_PLAYERS,
            _ if has_two_dice => &shipped::PARCHIS_TWO_DICE,
            (true, _) if options.pairs => &shipped::PARCHIS_PAIRS,
            _ if options.pieces <= 2 => &shipped::PARCHIS_TWO_PIECES,
            (true, _) if is_like_abuela => &shipped::PARCHIS_ABUELA,
            (true, _) => &shipped::PARCHIS_STANDARD,
            (false, _) => &shipped::PARCHIS,
        })
    }
}

/// Whether, the number of dice apart, the rules differ from `standard` in nothing that changes the
/// game much. A network that knows only such rules then plays better than a general one.
fn is_close_to_standard(options: &Options) -> bool {
    let standard = Options::default();
    let race = |it: &Options| (it.board, it.entry_roll, it.six_counts == 12, it.drill);
    let bonuses = |it: &Options| {
        (it.capture_bonus, it.goal_bonus, it.capture_rolls_again, it.goal_rolls_again)
    };
    let barriers = |it: &Options| (it.barrier_squares, it.barrier_bounce, it.must_open);
    race(options) == race(&standard)
        && bonuses(options) == bonuses(&standard)
        && barriers(options) == barriers(&standard)
        && options.landing_on_two != LandingOnTwo::CapturesBoth
        && !(options.exact_gate || options.goal_bounce)
}

/// The colours that lost a piece.
struct Victims(Seats);

impl Sink<Event> for Victims {
    fn emit(&mut self, event: Event) {
        if let Event::Captured { colour, .. } = event {
            self.0 = self.0.with(colour.into());
        }
    }
}
