//! A game in progress, with its type erased behind [`Live`].

use std::fmt::Debug;

use cubilete_bot::{Action, Bot, WeightsError};
use cubilete_core::{Roll, Seats};
use serde_json::Value;

use crate::catalogue::colour_of;
use crate::history::History;
use crate::narration::{Told, Voice};
use crate::{Catalogued, Colour, Due, Level, Refusal, SetupError, State, Visitor, Weights};

/// A roll or a move, in notation.
pub(crate) enum Step {
    Roll(Roll),
    Move(String),
}

pub(crate) trait Live: Debug + Send + Sync {
    fn boxed(&self) -> Box<dyn Live>;
    fn colours(&self) -> Vec<Colour>;
    fn due(&self) -> Due;
    fn len(&self) -> usize;
    fn rolls(&self) -> u64;
    fn moves(&self) -> Vec<String>;
    /// Refuses what `push` would.
    fn check(&self, step: &Step) -> Result<(), Refusal>;
    fn push(&mut self, step: &Step) -> Result<(), Refusal>;
    fn truncate(&mut self, len: usize);
    /// Who took an action, and what it was.
    fn step(&self, index: usize) -> Option<(Colour, Step)>;
    fn state(&self) -> State;
    fn set_weights(&mut self, weights: Weights) -> Result<(), WeightsError>;
    fn choose(&self, level: Level, seed: u64) -> Option<String>;
    /// Every legal move with its winning chance, the level's choice first.
    fn rank(&self, level: Level, seed: u64) -> Vec<(String, Option<f32>)>;
    fn review(&self) -> crate::Review;
    fn told<'a>(&'a self, voice: Voice<'a>) -> Box<dyn Told + 'a>;
}

#[derive(Clone, Debug)]
pub(crate) struct Played<G: Catalogued> {
    pub game: G,
    pub state: G::State,
    pub actions: History<G>,
    rolls: u64,
    weights: Option<Weights>,
}

/// Begins a game between these seats, or from a position.
pub(crate) struct Begin<'a> {
    pub seats: Seats,
    pub position: Option<&'a Value>,
}

impl Visitor for Begin<'_> {
    type Output = Result<Box<dyn Live>, SetupError>;

    fn visit<G: Catalogued>(self, game: G) -> Self::Output {
        let impossible = |cause: &dyn std::error::Error| SetupError::Position(cause.to_string());
        let state = match self.position {
            None => game.start(self.seats).map_err(SetupError::Seating)?,
            Some(json) => {
                let position =
                    serde::Deserialize::deserialize(json).map_err(|error| impossible(&error))?;
                game.restore(&position).map_err(|error| impossible(&error))?
            }
        };
        Ok(Box::new(Played { game, state, actions: History::new(state), rolls: 0, weights: None }))
    }
}

impl<G: Catalogued> Played<G> {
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

    /// What the action with this index set going.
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

    pub fn bot(&self, level: Level) -> Bot<G> {
        let custom = self
            .weights
            .clone()
            .and_then(|weights| Bot::with_weights(self.game.clone(), level, weights).ok());
        custom.unwrap_or_else(|| Bot::new(self.game.clone(), level))
    }

    fn after(&self, step: &Step) -> Result<(Action<G::Move>, G::State), Refusal> {
        let mut state = self.state;
        let (action, outcome) = match (step, self.due()) {
            (Step::Roll(roll), _) => {
                (Action::Roll(*roll), self.game.roll(&mut state, *roll, &mut ()))
            }
            (Step::Move(_), Due::Nothing) => return Err(Refusal::Over),
            (Step::Move(_), Due::Roll { .. }) => return Err(Refusal::RollDue),
            (Step::Move(text), Due::Move { .. }) => {
                let chosen =
                    G::parse_move(text).map_err(|_| Refusal::illegal(text, self.moves()))?;
                (Action::Move(chosen), self.game.play(&mut state, chosen, &mut ()))
            }
        };
        outcome.map(|()| (action, state)).map_err(Refusal::of)
    }
}

impl<G: Catalogued> Live for Played<G> {
    fn boxed(&self) -> Box<dyn Live> {
        Box::new(self.clone())
    }

    fn colours(&self) -> Vec<Colour> {
        self.game.standings(&self.state).players().iter().map(colour_of::<G>).collect()
    }

    fn due(&self) -> Due {
        match self.game.due(&self.state) {
            cubilete_core::Due::Roll { seat, dice } => {
                Due::Roll { player: colour_of::<G>(seat), dice }
            }
            cubilete_core::Due::Move { seat } => Due::Move { player: colour_of::<G>(seat) },
            cubilete_core::Due::Nothing => Due::Nothing,
        }
    }

    fn len(&self) -> usize {
        self.actions.len()
    }

    fn rolls(&self) -> u64 {
        self.rolls
    }

    fn moves(&self) -> Vec<String> {
        self.game.moves(&self.state).map(|legal| legal.to_string()).collect()
    }

    fn check(&self, step: &Step) -> Result<(), Refusal> {
        self.after(step).map(drop)
    }

    fn push(&mut self, step: &Step) -> Result<(), Refusal> {
        let (action, state) = self.after(step)?;
        self.rolls += u64::from(matches!(action, Action::Roll(_)));
        self.actions.push(action, state);
        self.state = state;
        Ok(())
    }

    fn truncate(&mut self, len: usize) {
        self.state = self.state_at(len);
        let dropped = self.actions.since(len);
        self.rolls -= dropped.filter(|action| matches!(action, Action::Roll(_))).count() as u64;
        self.actions.truncate(len);
    }

    fn step(&self, index: usize) -> Option<(Colour, Step)> {
        let step = match self.actions.get(index)? {
            Action::Roll(roll) => Step::Roll(*roll),
            Action::Move(chosen) => Step::Move(chosen.to_string()),
        };
        Some((colour_of::<G>(self.game.due(&self.state_at(index)).seat()?), step))
    }

    fn state(&self) -> State {
        let events =
            self.actions.len().checked_sub(1).map(|last| self.events_of(last)).unwrap_or_default();
        State::of(&self.game, &self.state, &events)
    }

    fn set_weights(&mut self, weights: Weights) -> Result<(), WeightsError> {
        Bot::with_weights(self.game.clone(), Level::Expert, weights.clone())?;
        self.weights = Some(weights);
        Ok(())
    }

    fn choose(&self, level: Level, seed: u64) -> Option<String> {
        self.bot(level).choose(&self.state, seed).map(|chosen| chosen.to_string())
    }

    fn rank(&self, level: Level, seed: u64) -> Vec<(String, Option<f32>)> {
        self.bot(level)
            .rank(&self.state, seed)
            .into_iter()
            .map(|ranked| (ranked.choice.to_string(), ranked.win))
            .collect()
    }

    fn review(&self) -> crate::Review {
        self.findings()
    }

    fn told<'a>(&'a self, voice: Voice<'a>) -> Box<dyn Told + 'a> {
        Box::new(crate::narration::Teller { played: self, voice })
    }
}
