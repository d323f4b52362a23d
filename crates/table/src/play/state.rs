//! The state as other programs read it.

use std::collections::BTreeMap;

use cubilete_core::Due;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::play::catalogue::colour_of;
use crate::{Catalogued, Colour, Rules};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Expects {
    /// A roll.
    Roll,
    /// A move.
    Move,
    /// Nothing: the game is over.
    Nothing,
}

/// The state that the engine and the server answer with. It holds no words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct State {
    /// What is due.
    pub expects: Expects,
    /// Who must act. Absent when the game is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<Colour>,
    /// When a roll is due, how many dice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dice: Option<u8>,
    /// When a move is due, every legal move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<String>>,
    /// Parchís: each colour's four places, least advanced first. Duodecim: each colour's count on
    /// each place.
    pub pieces: Value,
    /// The sides that have finished, in order.
    pub finished: Vec<Vec<Colour>>,
    /// Each colour's balance.
    #[cfg_attr(feature = "schema", ts(type = "Partial<Record<Colour, number>>"))]
    pub chips: BTreeMap<Colour, i64>,
    /// What the last action set going.
    pub events: Vec<Value>,
    /// The whole state, with the turn so far in `mid_turn`. The engine's `new` takes it back.
    pub position: Value,
}

impl State {
    /// A game's own state, with the events that led to it.
    pub fn of<G: Catalogued>(game: &G, state: &G::State, events: &[G::Event]) -> State {
        let (due, standings) = (game.due(state), game.standings(state));
        let position = json!(game.position(state));
        let moves = || game.moves(state).map(|legal| legal.to_string()).collect();
        let (expects, dice, moves) = match due {
            Due::Roll { dice, .. } => (Expects::Roll, Some(dice), None),
            Due::Move { .. } => (Expects::Move, None, Some(moves())),
            Due::Nothing => (Expects::Nothing, None, None),
        };
        State {
            expects,
            player: due.seat().map(colour_of::<G>),
            dice,
            moves,
            pieces: position["pieces"].clone(),
            finished: standings
                .finished()
                .map(|side| side.iter().map(colour_of::<G>).collect())
                .collect(),
            chips: standings
                .players()
                .iter()
                .map(|seat| (colour_of::<G>(seat), standings.chips(seat)))
                .collect(),
            events: events.iter().map(|event| json!(event)).collect(),
            position,
        }
    }

    /// The line that asks another program for its move: the state, with the game and the rules.
    pub fn request(&self, rules: &Rules) -> String {
        let mut request = json!(self);
        request["game"] = json!(rules.game());
        request["rules"] = json!(rules);
        request.to_string()
    }
}
