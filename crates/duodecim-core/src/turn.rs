//! The course of a turn: what a roll and a move set going.

use cubilete_core::{Die, Roll, Sink};

use crate::place::RESERVE;
use crate::state::{BOARD, Stage};
use crate::{Colour, Duodecim, Event, Move, State, UnplayedDice};

impl Duodecim {
    #[inline(always)]
    pub(crate) fn take_roll(&self, state: &mut State, roll: Roll, events: &mut impl Sink<Event>) {
        if let Stage::Contest { to_beat } = state.stage {
            return roll_to_begin(state, roll, to_beat, events);
        }
        events.emit(Event::Rolled { player: state.roller, dice: roll });
        let [a, b, c] = roll.faces();
        let (low, high) = (a.min(b), a.max(b));
        state.dice = [low.min(c), low.max(high.min(c)), high.max(c)];
        self.advance(state, events);
    }

    #[inline(always)]
    pub(crate) fn make_move<S: Sink<Event>>(
        &self,
        state: &mut State,
        chosen: Move,
        events: &mut S,
    ) {
        let (mover, opponent, to) = (state.mover, state.mover.opponent(), chosen.destination());
        let phases = Colour::ALL.map(|colour| state.phase(colour));
        events.emit(Event::Moved {
            player: mover,
            spent: chosen.die,
            from: chosen.from(),
            to: chosen.to(),
        });
        state.pieces[mover as usize].move_piece(chosen.from, to);
        if state.pieces(opponent).occupied & BOARD & 1 << to != 0 {
            state.pieces[opponent as usize].move_piece(to, RESERVE);
            events.emit(Event::Hit { by: mover, colour: opponent, place: chosen.to() });
        }
        if S::LISTENING {
            for player in [mover, opponent]
                .into_iter()
                .filter(|&player| state.phase(player) != phases[player as usize])
            {
                events.emit(Event::PhaseChanged { player, phase: state.phase(player) });
            }
        }
        if state.pieces(mover).is_all_off() {
            return self.finish(state, events);
        }

        // The dice above the spent one slide down over it. Which one that is, is as good as random,
        // so this is done with a mask: the compiler would turn a choice into a mispredicted branch.
        let [low, middle, high] = state.dice;
        let packed = u32::from_le_bytes([low, middle, high, 0]);
        let smaller_dice = u32::from(low < chosen.die) + u32::from(middle < chosen.die);
        let kept = (1 << (8 * smaller_dice)) - 1;
        let [first, second, ..] = (packed & kept | packed >> 8 & !kept).to_le_bytes();
        state.dice = [first, second, 0];
        if middle == 0 { pass_turn(state, events) } else { self.advance(state, events) }
    }

    #[cold]
    fn finish(&self, state: &mut State, events: &mut impl Sink<Event>) {
        let winner = state.mover;
        *state = State { stage: Stage::Over, ..State::new(state.pieces, winner) };
        events.emit(Event::Finished { player: winner });
        if self.options.stake_win > 0 {
            events.emit(Event::Paid {
                from: winner.opponent(),
                to: winner,
                chips: self.options.stake_win.into(),
            });
        }
    }

    /// Goes on, with dice in hand, until a move or a roll is due.
    #[inline(always)]
    pub(crate) fn advance<S: Sink<Event>>(&self, state: &mut State, events: &mut S) {
        if self.generate(state) {
            return;
        }
        if !state.is_handed_over() && self.options.unplayed_dice == UnplayedDice::Opponent {
            let (player, to) = (state.mover, state.mover.opponent());
            self.report_unplayed(state, events, |dice| Event::HandedOver { player, to, dice });
            state.mover = to;
            if self.generate(state) {
                return;
            }
        }
        let player = state.mover;
        self.report_unplayed(state, events, |dice| Event::DiceLapsed { player, dice });
        pass_turn(state, events);
    }

    #[inline(always)]
    fn report_unplayed<S: Sink<Event>>(
        &self,
        state: &State,
        events: &mut S,
        outcome: impl FnOnce(Roll) -> Event,
    ) {
        if S::LISTENING
            && let Ok(dice) = Roll::new(&state.dice[..state.dice().count()])
        {
            self.each_blocked(state, |blocked| events.emit(Event::Blocked(blocked)));
            events.emit(outcome(dice));
        }
    }
}

#[cold]
fn roll_to_begin(
    state: &mut State,
    roll: Roll,
    to_beat: Option<Die>,
    events: &mut impl Sink<Event>,
) {
    let die = roll.dice()[0];
    events.emit(Event::RolledToBegin { player: state.roller, dice: roll });
    let (next, stage) = match to_beat {
        None => (Colour::Orange, Stage::Contest { to_beat: Some(die) }),
        Some(blues) if blues == die => {
            events.emit(Event::Tied { best: die.face() });
            (Colour::Blue, Stage::Contest { to_beat: None })
        }
        Some(blues) => {
            let player = if blues > die { Colour::Blue } else { Colour::Orange };
            events.emit(Event::Begins { player });
            events.emit(Event::Turn { player });
            (player, Stage::Playing)
        }
    };
    *state = State { stage, ..State::new(state.pieces, next) };
}

#[inline(always)]
fn pass_turn(state: &mut State, events: &mut impl Sink<Event>) {
    let next = state.roller.opponent();
    (state.roller, state.mover, state.dice, state.sources) = (next, next, [0; 3], [0; 3]);
    events.emit(Event::Turn { player: next });
}
