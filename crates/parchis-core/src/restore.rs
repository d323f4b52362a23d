//! Checking a position, which makes it a state.

use cubilete_core::{Die, Seat, SeatingError, Seats};

use crate::board::{DRILL, HOME, Progress, START};
use crate::pieces::PIECES;
use crate::state::{Stage, Turn};
use crate::{BonusKind, Colour, Contest, FirstPlayer, MidTurn, Parchis, Place, Position, State};

/// Why a position cannot be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum PositionError {
    #[error(transparent)]
    Seating(#[from] SeatingError),
    #[error("{field} names {colour}, which has no pieces in the position")]
    NotSeated { field: &'static str, colour: Colour },
    #[error("{colour} has {count} pieces, not 4")]
    PieceCount { colour: Colour, count: usize },
    #[error("{place} is not on {colour}'s route")]
    OffRoute { colour: Colour, place: Place },
    #[error("more than two pieces stand on {place}")]
    Overfull { place: Place },
    #[error(
        "later names {colour} on {place}, but {colour} does not share that square \
         with another colour"
    )]
    NotShared { colour: Colour, place: Place },
    #[error("{colour} has a piece in the drill, but the drill option is off")]
    NoDrill { colour: Colour },
    #[error("{colour} has a piece in the drill, so its others must be at home or in the goal")]
    DrillNotAlone { colour: Colour },
    #[error("{colour}'s side has finished already")]
    Finished { colour: Colour },
    #[error(
        "finished must list whole sides with every piece in the goal, each once, \
         and none after the game's end"
    )]
    BadFinishers,
    #[error("the chips do not add up to zero")]
    Chips,
    #[error("the turn cannot be so: {0}")]
    Turn(&'static str),
    #[error("{colour} has {count} pieces, but these rules give each player {expected}")]
    PieceCountUnderRules { colour: Colour, count: usize, expected: usize },
}

impl Parchis {
    pub(crate) fn check_position(&self, position: &Position) -> Result<State, PositionError> {
        let players = position.pieces.keys().copied().collect();
        self.check_seats(players)?;
        let mut state = self.all_at_home(players);
        let player = seated(&state, "turn", position.turn)?;
        self.place_pieces(&mut state, position)?;
        state.entered = match &position.entered {
            Some(colours) => all_seated(&state, "entered", colours)?,
            None => state
                .players
                .iter()
                .filter(|&seat| state.pieces.count(seat, HOME) < self.options.pieces.into())
                .collect(),
        };
        state.missing_turn = all_seated(&state, "missing_turn", &position.missing_turn)?;
        self.restore_finishers(&mut state, position)?;
        restore_account(&mut state, position)?;

        let is_over = self.is_over(&state);
        require(is_over || state.active.contains(player), "the player has finished")?;
        match (&position.contest, &position.mid_turn) {
            (None, None) if is_over => state.turn = Turn::new(player, player, Stage::Over),
            (None, None) => self.begin_turn(&mut state, player, &mut ()),
            (Some(contest), None) if !is_over => {
                self.restore_contest(&mut state, player, contest)?
            }
            (None, Some(mid_turn)) if !is_over => {
                self.restore_turn(&mut state, player, mid_turn)?
            }
            _ => return Err(PositionError::Turn("a game is in its contest, in a turn, or over")),
        }
        Ok(state)
    }

    fn progress_of(&self, colour: Colour, place: Place) -> Result<Progress, PositionError> {
        self.board.progress(colour, place).ok_or(PositionError::OffRoute { colour, place })
    }

    fn place_pieces(&self, state: &mut State, position: &Position) -> Result<(), PositionError> {
        let mut arrivals = Vec::new();
        for (&colour, places) in &position.pieces {
            match (places.len(), usize::from(self.options.pieces)) {
                (count, expected) if count == expected => {}
                (count, PIECES) => return Err(PositionError::PieceCount { colour, count }),
                (count, expected) => {
                    return Err(PositionError::PieceCountUnderRules { colour, count, expected });
                }
            }
            let own = places
                .iter()
                .map(|&place| self.progress_of(colour, place))
                .collect::<Result<Vec<_>, _>>()?;
            self.check_drill(colour, &own)?;
            arrivals
                .extend(places.iter().zip(own).map(|(&place, progress)| (colour, place, progress)));
        }
        arrivals.sort_by_key(|(colour, place, _)| position.later.get(place) == Some(colour));
        for (colour, place, progress) in arrivals {
            if state.pieces.is_full(self.board, colour.into(), progress) {
                return Err(PositionError::Overfull { place });
            }
            state.pieces.move_piece(self.board, colour.into(), HOME, progress);
        }

        for (&place, &colour) in &position.later {
            let seat = Seat::from(colour);
            let progress =
                self.board.progress(colour, place).filter(|&progress| self.board.is_ring(progress));
            let occupants =
                progress.map(|progress| state.pieces.occupants(self.board, seat, progress));
            let [earlier, later] = occupants.unwrap_or_default();
            if later != Some(seat) || earlier == later {
                return Err(PositionError::NotShared { colour, place });
            }
        }
        Ok(())
    }

    fn check_drill(&self, colour: Colour, own: &[Progress]) -> Result<(), PositionError> {
        let drilling = own.iter().filter(|progress| (DRILL..START).contains(progress)).count();
        let in_play = own.iter().filter(|&&progress| self.board.is_in_play(progress)).count();
        match (drilling, in_play) {
            (0, _) => Ok(()),
            _ if !self.options.drill => Err(PositionError::NoDrill { colour }),
            (1, 0) => Ok(()),
            _ => Err(PositionError::DrillNotAlone { colour }),
        }
    }

    fn restore_finishers(
        &self,
        state: &mut State,
        position: &Position,
    ) -> Result<(), PositionError> {
        let is_done = |state: &State, seat| {
            self.side(seat).iter().all(|member| self.all_in_goal(state, member))
        };
        for (side, place) in position.finished.iter().zip(1..=u8::MAX) {
            let side = all_seated(state, "finished", side)?;
            let fits = |&seat: &Seat| {
                side == self.side(seat) && state.active.contains(seat) && is_done(state, seat)
            };
            let member = side.iter().find(fits).filter(|_| !self.is_over(state));
            self.retire(state, member.ok_or(PositionError::BadFinishers)?, place);
        }
        match state.active.iter().find(|&seat| is_done(state, seat)) {
            Some(seat) => Err(PositionError::Finished { colour: seat.into() }),
            None => Ok(()),
        }
    }

    fn restore_contest(
        &self,
        state: &mut State,
        player: Seat,
        contest: &Contest,
    ) -> Result<(), PositionError> {
        let waiting = all_seated(state, "waiting", &contest.waiting)?;
        let leaders = all_seated(state, "leaders", &contest.leaders)?;
        require(
            self.options.first_player == FirstPlayer::HighestRoll,
            "nobody rolls to begin under these rules",
        )?;
        require(state.account_is_open(), "nobody rolls to begin once a side has finished")?;
        require(waiting.iter().next() == Some(player), "the first who waits to roll has the turn")?;
        require(waiting.minus(leaders) == waiting, "a leader has rolled already")?;
        require(
            leaders.is_empty() == contest.best.is_none(),
            "leaders and their roll go together",
        )?;
        state.turn = Turn::new(
            player,
            player,
            Stage::Contest { waiting, leaders, best: contest.best.map_or(0, Die::face) },
        );
        Ok(())
    }

    fn restore_turn(
        &self,
        state: &mut State,
        player: Seat,
        given: &MidTurn,
    ) -> Result<(), PositionError> {
        let (options, colour) = (&self.options, self.colour_played_by(state, player));
        let progress_of = |place| self.progress_of(colour.into(), place);
        let mut turn = Turn::new(player, colour, Stage::FurtherRoll);
        let spent_a_die = given.bonus.is_some() || given.opened.is_some() || given.earned_roll;
        require(
            given.dice.len() + usize::from(spent_a_die) <= options.dice.into(),
            "too many dice are in hand",
        )?;
        turn.dice.iter_mut().zip(&given.dice).for_each(|(slot, die)| *slot = die.face());
        turn.dice[..given.dice.len()].sort_unstable();
        require(!self.is_penalty(given.repeats), "a third repeat has ended it")?;
        (turn.repeats, turn.earned_roll, turn.bonus) =
            (given.repeats, given.earned_roll, given.bonus);
        if let Some(bonus) = given.bonus {
            let counts = match bonus.kind {
                BonusKind::Capture => [options.capture_bonus, options.start_bonus],
                BonusKind::Goal => [options.goal_bonus; 2],
            };
            require(
                bonus.count > 0 && counts.contains(&bonus.count),
                "these rules have no such bonus",
            )?;
        }
        if let Some(place) = given.last_moved {
            turn.last_moved = progress_of(place)?;
            let stands_there = self.board.is_in_play(turn.last_moved)
                && state.pieces.count(colour, turn.last_moved) > 0;
            require(stands_there, "no piece in play stands on last_moved")?;
        }
        if let Some((from, to)) = given.opened {
            require(
                options.dice == 2 && given.repeats > 0 && !options.barrier_may_follow,
                "no double has opened a barrier",
            )?;
            turn.opened = Some((progress_of(from)?, progress_of(to)?));
        }

        state.turn = turn;
        require(
            !self.is_first_move(state) || self.is_repeat(state) == (turn.repeats > 0),
            "the dice and the run of repeats disagree",
        )?;
        if turn.bonus.is_some() || turn.dice[0] != 0 || turn.earned_roll {
            self.advance(state, &mut ());
        }
        Ok(())
    }
}

fn restore_account(state: &mut State, position: &Position) -> Result<(), PositionError> {
    for (&colour, &chips) in &position.chips {
        state.chips[seated(state, "chips", colour)?.index()] = chips;
    }
    for (&colour, &count) in &position.penalties {
        state.penalties[seated(state, "penalties", colour)?.index()] = count;
    }
    if state.chips.into_iter().map(i128::from).sum::<i128>() == 0 {
        Ok(())
    } else {
        Err(PositionError::Chips)
    }
}

fn seated(state: &State, field: &'static str, colour: Colour) -> Result<Seat, PositionError> {
    let seat = colour.into();
    if state.players.contains(seat) {
        Ok(seat)
    } else {
        Err(PositionError::NotSeated { field, colour })
    }
}

fn all_seated(
    state: &State,
    field: &'static str,
    colours: &[Colour],
) -> Result<Seats, PositionError> {
    colours.iter().map(|&colour| seated(state, field, colour)).collect()
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), PositionError> {
    if holds { Ok(()) } else { Err(PositionError::Turn(otherwise)) }
}
