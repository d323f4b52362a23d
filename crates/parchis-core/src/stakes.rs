//! The account of play chips.

use cubilete_core::{Seat, Seats, Sink};

use crate::{Debt, Event, Parchis, State};

impl Parchis {
    #[inline]
    pub(crate) fn pay_for_capture(
        &self,
        state: &mut State,
        victim: Seat,
        captor: Seat,
        events: &mut impl Sink<Event>,
    ) {
        if state.account_is_open() {
            self.pay(
                state,
                (victim, captor),
                self.options.stake_piece.into(),
                Debt::Capture,
                events,
            );
        }
    }

    /// Closes the account, when the first side finishes.
    pub(crate) fn settle(&self, state: &mut State, winners: Seats, events: &mut impl Sink<Event>) {
        let options = &self.options;
        if [options.stake_piece, options.stake_win, options.stake_fine] == [0; 3] {
            return;
        }
        let in_goal =
            |state: &State, seat| state.pieces.count(seat, self.board.goal_progress()) as i64;
        for payer in state.players.iter() {
            for payee in state.players.iter() {
                let lead = in_goal(state, payee) - in_goal(state, payer);
                self.pay(
                    state,
                    (payer, payee),
                    lead * i64::from(options.stake_piece),
                    Debt::Lead,
                    events,
                );
                if winners.contains(payee) {
                    let fines =
                        i64::from(state.penalties[payer.index()]) * i64::from(options.stake_fine);
                    self.pay(state, (payer, payee), options.stake_win.into(), Debt::Win, events);
                    self.pay(state, (payer, payee), fines, Debt::Fine, events);
                }
            }
        }
    }

    #[inline]
    fn pay(
        &self,
        state: &mut State,
        (from, to): (Seat, Seat),
        chips: i64,
        reason: Debt,
        events: &mut impl Sink<Event>,
    ) {
        if chips > 0 && !self.side(from).contains(to) {
            state.chips[from.index()] = state.chips[from.index()].wrapping_sub(chips);
            state.chips[to.index()] = state.chips[to.index()].wrapping_add(chips);
            events.emit(Event::Paid { from: from.into(), to: to.into(), chips, reason });
        }
    }
}
