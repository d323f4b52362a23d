//! A game's state and the actions that led to it, for one game and for any of them.

use cubilete_bot::{Action, Bot, WeightsError};
use cubilete_core::{Roll, Seats};
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use serde_json::Value;

use super::catalogue::{build, colour_of};
use super::history::History;
use crate::{Catalogued, Colour, Due, GameKind, Level, Refusal, Rules, SetupError, State, Weights};

/// A roll, or a move in notation.
pub(crate) enum RollOrMove {
    Roll(Roll),
    Move(String),
}

/// A game in progress, whichever game it is. [`with_game!`] gives its type back.
#[derive(Clone, Debug)]
pub(crate) enum AnyGame {
    Parchis(Box<InProgress<Parchis>>),
    Duodecim(Box<InProgress<Duodecim>>),
}

/// Evaluates an expression with the [`InProgress`] that an [`AnyGame`] holds:
/// `with_game!(&table.game, game => game.len())`.
macro_rules! with_game {
    ($any:expr, $game:ident => $expression:expr) => {
        match $any {
            $crate::play::in_progress::AnyGame::Parchis($game) => $expression,
            $crate::play::in_progress::AnyGame::Duodecim($game) => $expression,
        }
    };
}
pub(crate) use with_game;

impl AnyGame {
    /// Begins a game between these seats, or from a position.
    pub fn begin(
        rules: &Rules,
        seats: Seats,
        position: Option<&Value>,
    ) -> Result<AnyGame, SetupError> {
        Ok(match rules.game() {
            GameKind::Parchis => AnyGame::Parchis(InProgress::begin(rules, seats, position)?),
            GameKind::Duodecim => AnyGame::Duodecim(InProgress::begin(rules, seats, position)?),
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct InProgress<G: Catalogued> {
    pub game: G,
    pub state: G::State,
    pub actions: History<G>,
    /// How many of the actions are rolls.
    pub rolls: u64,
    weights: Option<Weights>,
}

impl<G: Catalogued> InProgress<G> {
    fn begin(
        rules: &Rules,
        seats: Seats,
        position: Option<&Value>,
    ) -> Result<Box<Self>, SetupError> {
        let game: G = build(rules);
        let impossible = |cause: &dyn std::error::Error| SetupError::Position(cause.to_string());
        let state = match position {
            None => game.start(seats).map_err(SetupError::Seating)?,
            Some(json) => {
                let position =
                    serde::Deserialize::deserialize(json).map_err(|error| impossible(&error))?;
                game.restore(&position).map_err(|error| impossible(&error))?
            }
        };
        let actions = History::new(state);
        Ok(Box::new(InProgress { game, state, actions, rolls: 0, weights: None }))
    }

    pub fn colours(&self) -> Vec<Colour> {
        self.game.standings(&self.state).players().iter().map(colour_of::<G>).collect()
    }

    pub fn due(&self) -> Due {
        match self.game.due(&self.state) {
            cubilete_core::Due::Roll { seat, dice } => {
                Due::Roll { player: colour_of::<G>(seat), dice }
            }
            cubilete_core::Due::Move { seat } => Due::Move { player: colour_of::<G>(seat) },
            cubilete_core::Due::Nothing => Due::Nothing,
        }
    }

    pub fn moves(&self) -> Vec<String> {
        self.game.moves(&self.state).map(|legal| legal.to_string()).collect()
    }

    /// The state as other programs read it, with the last action's events.
    pub fn public_state(&self) -> State {
        let last = self.actions.len().checked_sub(1);
        let events = last.map(|last| self.events_of(last)).unwrap_or_default();
        State::of(&self.game, &self.state, &events)
    }

    /// Refuses what [`push`](Self::push) would.
    pub fn check(&self, action: &RollOrMove) -> Result<(), Refusal> {
        self.after(action).map(drop)
    }

    pub fn push(&mut self, action: &RollOrMove) -> Result<(), Refusal> {
        let (action, state) = self.after(action)?;
        self.rolls += u64::from(matches!(action, Action::Roll(_)));
        self.actions.push(action, state);
        self.state = state;
        Ok(())
    }

    fn after(&self, action: &RollOrMove) -> Result<(Action<G::Move>, G::State), Refusal> {
        let mut state = self.state;
        let (action, outcome) = match (action, self.due()) {
            (RollOrMove::Roll(roll), _) => {
                (Action::Roll(*roll), self.game.roll(&mut state, *roll, &mut ()))
            }
            (RollOrMove::Move(_), Due::Nothing) => return Err(Refusal::Over),
            (RollOrMove::Move(_), Due::Roll { .. }) => return Err(Refusal::RollDue),
            (RollOrMove::Move(text), Due::Move { .. }) => {
                let chosen =
                    G::parse_move(text).map_err(|_| Refusal::illegal(text, self.moves()))?;
                (Action::Move(chosen), self.game.play(&mut state, chosen, &mut ()))
            }
        };
        outcome.map(|()| (action, state)).map_err(Refusal::of)
    }

    /// Goes back to the state after this many actions.
    pub fn truncate(&mut self, len: usize) {
        self.state = self.state_at(len);
        let dropped = self.actions.since(len);
        self.rolls -= dropped.filter(|action| matches!(action, Action::Roll(_))).count() as u64;
        self.actions.truncate(len);
    }

    /// Who took the action with this index, and what it was.
    pub fn action(&self, index: usize) -> Option<(Colour, RollOrMove)> {
        let action = match self.actions.get(index)? {
            Action::Roll(roll) => RollOrMove::Roll(*roll),
            Action::Move(chosen) => RollOrMove::Move(chosen.to_string()),
        };
        Some((colour_of::<G>(self.game.due(&self.state_at(index)).seat()?), action))
    }

    /// The state before the action with this index.
    pub fn state_at(&self, index: usize) -> G::State {
        if index >= self.actions.len() {
            return self.state;
        }
        let (mut state, actions) = self.actions.way_to(index);
        actions.iter().for_each(|action| self.replay(&mut state, action, &mut ()));
        state
    }

    /// The state before the first action, and after each.
    pub fn states(&self) -> impl Iterator<Item = G::State> {
        let first = self.state_at(0);
        let later = self.actions.since(0).scan(first, |state, action| {
            self.replay(state, &action, &mut ());
            Some(*state)
        });
        [first].into_iter().chain(later)
    }

    /// The events of the action with this index.
    pub fn events_of(&self, index: usize) -> Vec<G::Event> {
        let mut events = Vec::new();
        if let Some(action) = self.actions.get(index) {
            self.replay(&mut self.state_at(index), action, &mut events);
        }
        events
    }

    fn replay(
        &self,
        state: &mut G::State,
        action: &Action<G::Move>,
        events: &mut impl cubilete_core::Sink<G::Event>,
    ) {
        match *action {
            Action::Roll(roll) => self.game.roll_unchecked(state, roll, events),
            Action::Move(chosen) => self.game.play_unchecked(state, chosen, events),
        }
    }

    pub fn set_weights(&mut self, weights: Weights) -> Result<(), WeightsError> {
        Bot::with_weights(self.game.clone(), Level::Expert, weights.clone())?;
        self.weights = Some(weights);
        Ok(())
    }

    pub fn bot(&self, level: Level) -> Bot<G> {
        let trained = self
            .weights
            .clone()
            .and_then(|weights| Bot::with_weights(self.game.clone(), level, weights).ok());
        trained.unwrap_or_else(|| Bot::new(self.game.clone(), level))
    }

    pub fn choose(&self, level: Level, seed: u64) -> Option<String> {
        self.bot(level).choose(&self.state, seed).map(|chosen| chosen.to_string())
    }

    /// Every legal move with its winning chance, the level's choice first.
    pub fn rank(&self, level: Level, seed: u64) -> Vec<(String, Option<f32>)> {
        let ranked = self.bot(level).rank(&self.state, seed);
        ranked.into_iter().map(|ranked| (ranked.choice.to_string(), ranked.win)).collect()
    }
}
