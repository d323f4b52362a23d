//! The course of a turn: what a roll and a move set going.

use cubilete_core::{Roll, Seat, Seats, Sink};

use crate::board::{DRILL, HOME, Progress, START};
use crate::legal::FIRST_DIE;
use crate::place::Cell;
use crate::state::{Stage, Turn};
use crate::{Bonus, BonusKind, Event, Move, Parchis, State, ThirdRepeat};

const PENALISED_REPEAT: u8 = 3;

impl Parchis {
    #[inline(always)]
    pub(crate) fn take_roll(&self, state: &mut State, roll: Roll, events: &mut impl Sink<Event>) {
        if let Stage::Contest { waiting, leaders, best } = state.turn.stage {
            return self.roll_to_begin(state, roll, (waiting, leaders, best), events);
        }
        events.emit(Event::Rolled { player: state.turn.player.into(), dice: roll });
        let [first, second, _] = roll.faces();
        // Each arm is compiled apart, which spares one die the bookkeeping of two.
        if self.options.dice == 1 {
            self.take_dice(state, [first, 0], events);
        } else {
            self.take_dice(state, [first.min(second), first.max(second)], events);
        }
    }

    #[inline(always)]
    fn take_dice(&self, state: &mut State, dice: [u8; 2], events: &mut impl Sink<Event>) {
        state.turn.dice = dice;
        let repeats = self.is_repeat(state);
        state.turn.repeats = state.turn.repeats.saturating_add(1) * u8::from(repeats);
        if self.is_penalty(state.turn.repeats) {
            return self.penalise(state, events);
        }
        if self.options.third_repeat == ThirdRepeat::JustMoved && repeats {
            state.turn.last_moved = HOME;
        }
        state.legal.clear();
        self.advance_with_dice(state, events);
    }

    /// Whether the dice in hand, none of them spent, are a repeat.
    #[inline]
    pub(crate) fn is_repeat(&self, state: &State) -> bool {
        let [first, second] = state.turn.dice;
        let repeats = first == if self.options.dice == 1 { 6 } else { second };
        repeats & !(self.options.drill && state.drilling().is_some())
    }

    #[inline]
    pub(crate) fn is_penalty(&self, repeats: u8) -> bool {
        repeats >= PENALISED_REPEAT && self.options.third_repeat != ThirdRepeat::None
    }

    #[cold]
    fn roll_to_begin(
        &self,
        state: &mut State,
        roll: Roll,
        (waiting, leaders, best): (Seats, Seats, u8),
        events: &mut impl Sink<Event>,
    ) {
        let (player, face) = (state.turn.player, roll.faces()[0]);
        events.emit(Event::RolledToBegin { player: player.into(), dice: roll });
        let mut waiting = waiting.without(player);
        let mut leaders = match face.cmp(&best) {
            std::cmp::Ordering::Greater => Seats::only(player),
            std::cmp::Ordering::Equal => leaders.with(player),
            std::cmp::Ordering::Less => leaders,
        };
        let mut best = best.max(face);
        if waiting.is_empty() && leaders.len() > 1 {
            events.emit(Event::Tied { best });
            (waiting, leaders, best) = (leaders, Seats::NONE, 0);
        }
        if let Some(next) = waiting.iter().next() {
            state.turn = Turn::new(next, next, Stage::Contest { waiting, leaders, best });
        } else {
            let first = leaders.iter().next().unwrap_or(player);
            events.emit(Event::Begins { player: first.into() });
            self.begin_turn(state, first, events);
        }
    }

    #[cold]
    fn penalise(&self, state: &mut State, events: &mut impl Sink<Event>) {
        let (board, Turn { player, colour, last_moved, .. }) = (self.board, state.turn);
        let own = state.pieces.of(colour);
        let can_be_taken = |&progress: &Progress| {
            if self.options.corridor_immune {
                board.is_ring(progress)
            } else {
                board.is_in_play(progress)
            }
        };
        let takes_furthest = self.options.third_repeat == ThirdRepeat::MostAdvanced;
        let taken = match self.options.third_repeat {
            ThirdRepeat::MostAdvanced => own.into_iter().rfind(can_be_taken),
            ThirdRepeat::LastMoved | ThirdRepeat::JustMoved => {
                Some(last_moved).filter(can_be_taken)
            }
            ThirdRepeat::EndsTurn | ThirdRepeat::None => None,
        };
        if let Some(progress) = taken {
            state.pieces.move_piece(board, colour, progress, HOME);
        }
        events.emit(Event::Penalty {
            player: player.into(),
            colour: colour.into(),
            taken: taken.map(|progress| board.place(colour, progress)),
        });
        if takes_furthest && !own.into_iter().any(|progress| board.is_in_play(progress)) {
            state.missing_turn = state.missing_turn.with(player);
            events.emit(Event::WillMissTurn { player: player.into() });
        }
        if state.account_is_open() {
            state.penalties[player.index()] = state.penalties[player.index()].saturating_add(1);
        }
        self.pass_turn(state, events);
    }

    #[inline(always)]
    pub(crate) fn make_move<S: Sink<Event>>(
        &self,
        state: &mut State,
        chosen: Move,
        events: &mut S,
    ) {
        let (board, colour) = (self.board, state.turn.colour);
        let (from, to) =
            (board.progress_at(colour, chosen.from), board.progress_at(colour, chosen.to));
        state.legal.clear();
        if S::LISTENING {
            events.emit(self.moved(state, chosen));
        }
        if chosen.spent == Move::SPENT_ON_DRILL {
            state.pieces.move_piece(board, colour, from, to);
            return self.pass_turn(state, events);
        }

        if state.turn.bonus.take().is_none() {
            self.spend_dice(state, chosen, from, to);
        }
        state.turn.last_moved = to;
        // Cells are known sooner than progress, which makes a mispredicted branch cheaper.
        if chosen.from == Cell::HOME {
            self.enter(state, chosen, events);
        } else {
            if state.pieces.is_occupied(chosen.to) {
                self.capture_on_landing(state, to, events);
            }
            state.pieces.move_piece_between(board, colour, (from, chosen.from), (to, chosen.to));
            if chosen.to == Cell::GOAL && self.reach_goal(state, events) {
                return;
            }
        }
        self.advance(state, events);
    }

    /// The event for a move that has not been made yet.
    fn moved(&self, state: &State, chosen: Move) -> Event {
        let Turn { player, colour, bonus, .. } = state.turn;
        let from = self.board.progress_at(colour, chosen.from);
        let may_bounce = bonus.is_none() && self.board.is_in_play(from);
        let walk = may_bounce
            .then(|| self.walk(&state.pieces, colour, from, self.die_stride(state, chosen.spent)));
        let turned_at = walk
            .and_then(|walk| walk.ok()?.turned_at)
            .map(|progress| self.board.place(colour, progress));
        Event::Moved {
            player: player.into(),
            colour: colour.into(),
            spent: chosen.spent(),
            from: chosen.from(),
            to: chosen.to(),
            turned_at,
        }
    }

    #[inline]
    fn spend_dice(&self, state: &mut State, chosen: Move, from: Progress, to: Progress) {
        let [first, second] = state.turn.dice;
        if second == 0 {
            (state.turn.dice, state.turn.opened) = ([0; 2], None);
            return;
        }
        let opens = first == second
            && !self.options.barrier_may_follow
            && to != self.board.goal_progress()
            && self.is_own_barrier(&state.pieces, state.turn.colour, from);
        state.turn.opened = opens.then_some((from, to));
        let left = if chosen.spent == first { second } else { first };
        state.turn.dice = [if chosen.plus == 0 { left } else { 0 }, 0];
    }

    #[inline(always)]
    fn enter<S: Sink<Event>>(&self, state: &mut State, chosen: Move, events: &mut S) {
        let colour = state.turn.colour;
        let entering =
            if state.entered.contains(colour) { 1 } else { self.options.first_entry_pieces };
        state.entered = state.entered.with(colour);
        let mut bonus = None;
        for nth in 0..entering {
            let entry =
                self.entry(&state.pieces, colour).filter(|_| state.pieces.any_at_home(colour));
            let Some(entry) = entry else { break };
            if S::LISTENING && nth > 0 {
                events.emit(self.moved(state, chosen));
            }
            if let Some(victim) = entry.victim {
                self.capture(state, victim, START, events);
                bonus = bonus.or(Some(entry.bonus));
            }
            state.pieces.move_piece(self.board, colour, HOME, START);
        }
        if let Some(count) = bonus {
            self.reward(state, Bonus { count, kind: BonusKind::Capture }, events);
        }
    }

    /// Captures whom a walk captures on an occupied ring square.
    fn capture_on_landing(
        &self,
        state: &mut State,
        progress: Progress,
        events: &mut impl Sink<Event>,
    ) {
        let victims = self.landing(&state.pieces, state.turn.colour, progress).unwrap_or_default();
        for victim in victims.into_iter().flatten() {
            self.capture(state, victim, progress, events);
        }
        if victims != [None; 2] {
            self.reward(
                state,
                Bonus { count: self.options.capture_bonus, kind: BonusKind::Capture },
                events,
            );
        }
    }

    /// Sends a piece of `victim` home from this point of the captor's route.
    fn capture(
        &self,
        state: &mut State,
        victim: Seat,
        progress: Progress,
        events: &mut impl Sink<Event>,
    ) {
        let captor = state.turn.colour;
        let square = self.board.cell(captor, progress);
        state.pieces.move_piece(self.board, victim, self.board.progress_at(victim, square), HOME);
        events.emit(Event::Captured {
            by: captor.into(),
            colour: victim.into(),
            place: square.place(),
        });
        self.pay_for_capture(state, victim, captor, events);
    }

    #[inline]
    fn reward(&self, state: &mut State, bonus: Bonus, events: &mut impl Sink<Event>) {
        state.turn.earned_roll |= match bonus.kind {
            BonusKind::Capture => self.options.capture_rolls_again,
            BonusKind::Goal => self.options.goal_rolls_again,
        };
        if bonus.count > 0 {
            state.turn.bonus = Some(bonus);
            events.emit(Event::BonusEarned { player: state.turn.player.into(), bonus });
        }
    }

    /// Follows up an arrival in the goal. True if the side has finished, which ends its turn.
    fn reach_goal(&self, state: &mut State, events: &mut impl Sink<Event>) -> bool {
        let Turn { player, colour, .. } = state.turn;
        state.turn.last_moved = HOME;
        if self.all_in_goal(state, colour) {
            let partner = self.partner(colour);
            if self.all_in_goal(state, partner) {
                self.finish(state, events);
                return true;
            }
            (state.turn.colour, state.turn.opened) = (partner, None);
            events.emit(Event::PlaysForPartner { player: player.into(), partner: partner.into() });
        }
        self.reward(state, Bonus { count: self.options.goal_bonus, kind: BonusKind::Goal }, events);
        false
    }

    #[cold]
    fn finish(&self, state: &mut State, events: &mut impl Sink<Event>) {
        let player = state.turn.player;
        let place = state.places.into_iter().max().unwrap_or(0).saturating_add(1);
        let partner = self.options.pairs.then(|| self.partner(player).into());
        events.emit(Event::Finished { player: player.into(), partner, place });
        if state.account_is_open() {
            self.settle(state, self.side(player), events);
        }
        self.retire(state, player, place);
        if self.is_over(state) {
            state.turn = Turn::new(player, player, Stage::Over);
        } else {
            self.pass_turn(state, events);
        }
    }

    /// Gives a seat's side its place, and takes it out of the order of play.
    pub(crate) fn retire(&self, state: &mut State, seat: Seat, place: u8) {
        self.side(seat).iter().for_each(|member| state.places[member.index()] = place);
        state.active = state.active.minus(self.side(seat));
    }

    pub(crate) fn is_over(&self, state: &State) -> bool {
        let one_side = if self.options.pairs { 2 } else { 1 };
        state.active != state.players && (!self.options.play_out || state.active.len() <= one_side)
    }

    /// Goes on, from a state with no legal moves listed, until a move or a roll is due.
    #[inline(always)]
    pub(crate) fn advance<S: Sink<Event>>(&self, state: &mut State, events: &mut S) {
        if state.turn.bonus.is_some() && self.generate_for_bonus(state, events) {
            return;
        }
        if state.turn.dice[0] == 0 {
            self.roll_again_or_pass(state, events)
        } else {
            self.advance_with_second_die(state, events)
        }
    }

    /// Lists the moves for the bonus that is due. False if there are none, and it lapses.
    #[inline(never)]
    fn generate_for_bonus<S: Sink<Event>>(&self, state: &mut State, events: &mut S) -> bool {
        let Some(bonus) = state.turn.bonus else { return false };
        self.generate_walks(state, self.movers(state), FIRST_DIE, self.bonus_stride(bonus));
        if !state.legal.is_empty() {
            state.turn.stage = Stage::Move;
            return true;
        }
        self.report_lapse(state, events);
        state.turn.bonus = None;
        false
    }

    /// Kept apart, so that the generator is not inlined twice into a caller's loop.
    #[inline(never)]
    fn advance_with_second_die(&self, state: &mut State, events: &mut impl Sink<Event>) {
        self.advance_with_dice(state, events);
    }

    #[inline(always)]
    fn advance_with_dice(&self, state: &mut State, events: &mut impl Sink<Event>) {
        self.generate_for_dice(state);
        if !state.legal.is_empty() {
            state.turn.stage = Stage::Move;
            return;
        }
        self.report_lapse(state, events);
        if self.options.drill && state.drilling().is_some() {
            self.pass_turn(state, events)
        } else {
            self.roll_again_or_pass(state, events)
        }
    }

    #[inline]
    fn report_lapse<S: Sink<Event>>(&self, state: &State, events: &mut S) {
        if !S::LISTENING {
            return;
        }
        self.each_blocked(state, |blocked| events.emit(Event::Blocked(blocked)));
        let (player, faces) = (state.turn.player.into(), state.turn.dice);
        if let Some(Bonus { count, .. }) = state.turn.bonus {
            events.emit(Event::BonusLapsed { player, count });
        } else if let Ok(dice) = Roll::new(&faces[..state.dice().count()]) {
            events.emit(Event::DiceLapsed { player, dice });
        }
    }

    #[inline(always)]
    fn roll_again_or_pass(&self, state: &mut State, events: &mut impl Sink<Event>) {
        if !state.rolls_again() {
            return self.pass_turn(state, events);
        }
        let Turn { player, colour, repeats, last_moved, .. } = state.turn;
        state.turn = Turn { repeats, last_moved, ..Turn::new(player, colour, Stage::FurtherRoll) };
        events.emit(Event::RollsAgain { player: player.into() });
    }

    #[inline(always)]
    fn pass_turn(&self, state: &mut State, events: &mut impl Sink<Event>) {
        let mut next = state.turn.player;
        loop {
            next = state.active.after(next).unwrap_or(next);
            if !state.missing_turn.contains(next) {
                return self.begin_turn(state, next, events);
            }
            state.missing_turn = state.missing_turn.without(next);
            events.emit(Event::MissedTurn { player: next.into() });
        }
    }

    #[inline(always)]
    pub(crate) fn begin_turn(
        &self,
        state: &mut State,
        player: Seat,
        events: &mut impl Sink<Event>,
    ) {
        let colour = self.colour_played_by(state, player);
        state.turn = Turn::new(player, colour, Stage::FirstRoll);
        events.emit(Event::Turn { player: player.into() });
        if self.options.drill && self.must_drill(state, colour) {
            state.pieces.move_piece(self.board, colour, HOME, DRILL);
            events.emit(Event::DrillBegan { colour: colour.into() });
        }
    }

    #[inline]
    pub(crate) fn colour_played_by(&self, state: &State, player: Seat) -> Seat {
        if self.options.pairs && self.all_in_goal(state, player) {
            self.partner(player)
        } else {
            player
        }
    }

    fn must_drill(&self, state: &State, colour: Seat) -> bool {
        let has_been_out = state.entered.contains(colour) || self.options.pieces_out > 0;
        has_been_out
            && state
                .pieces
                .of(colour)
                .into_iter()
                .all(|progress| progress == HOME || progress == self.board.goal_progress())
    }
}
