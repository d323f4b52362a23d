//! Words for how bad a move was, and for how well someone played.

use serde::{Deserialize, Serialize};

use crate::{GameKind, Message, Performance, message};

/// How much a move gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// One point of winning chance or more. Less is within the network's own error.
    Inaccuracy,
    /// Two points or more.
    Mistake,
    /// Four points or more.
    Blunder,
}

impl Grade {
    /// The grade of a move that gave away this much of the chance to win, if it has one.
    pub fn of(loss: f32) -> Option<Grade> {
        let least = [(0.04, Grade::Blunder), (0.02, Grade::Mistake), (0.01, Grade::Inaccuracy)];
        least.into_iter().find(|(least, _)| loss >= *least).map(|(_, grade)| grade)
    }

    pub(super) fn title(self) -> Message {
        message!("grade", grade = ["inaccuracy", "mistake", "blunder"][self as usize])
    }
}

/// What a mistake overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum MistakeKind {
    /// A capture.
    Capture,
    /// A rival's chance to capture.
    Risk,
    /// A threat, or an ambush.
    Attack,
    /// A safe place.
    Safety,
    /// A barrier.
    Blocking,
    /// The moves that are left for the next roll.
    Timing,
    /// Pieces brought into play or to the goal, and steps gained.
    Race,
    /// Something for which the coach has no words.
    Other,
}

impl MistakeKind {
    pub(super) fn title(self) -> Message {
        message!("mistake-kind", kind = format!("{self:?}").to_lowercase())
    }
}

/// The chance given away for each choice, in thousandths.
pub(super) fn error_rate(lost: f32, decisions: u32) -> Option<f32> {
    (decisions > 0).then(|| 1000.0 * lost / decisions as f32)
}

/// The error rates of `expert`, `club`, `casual` and `random` at a table like this game's, as the
/// example `error_rates` measures them.
fn rates_of_levels(game: &Performance) -> [f32; 4] {
    match (game.game, game.sides) {
        (GameKind::Duodecim, _) => [0.8, 3.7, 18.8, 31.0],
        (GameKind::Parchis, ..=2) if game.players > 2 => [0.0, 2.8, 5.4, 13.9],
        (GameKind::Parchis, ..=2) => [0.0, 3.6, 10.6, 25.8],
        (GameKind::Parchis, 3) => [0.0, 3.1, 6.1, 23.3],
        (GameKind::Parchis, 4) => [0.0, 2.3, 4.8, 15.9],
        (GameKind::Parchis, _) => [0.0, 1.4, 2.2, 7.8],
    }
}

/// The word for the play in some games: that of the level which would have lost most nearly as much
/// in the same choices.
pub(super) fn rating(games: &[&Performance]) -> Message {
    let distance = |&level: &usize| {
        let excess =
            |it: &&Performance| 1000.0 * it.lost - rates_of_levels(it)[level] * it.decisions as f32;
        games.iter().map(excess).sum::<f32>().abs()
    };
    let nearest = (0..4).min_by(|one, other| distance(one).total_cmp(&distance(other)));
    message!("rating", like = ["expert", "club", "casual", "random"][nearest.unwrap_or(0)])
}
