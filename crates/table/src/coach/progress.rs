//! One player over many games: results, the error rate, the costliest mistakes, and the dice.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::figures::{decimal, expected, fine_percent, percent, with_dice};
use super::grades::{error_rate, rating};
use crate::{Arg, Colour, Due, GameKind, Lang, Level, MistakeKind, Role, Table, message, say};

/// The graph has at most this many points, and its text form this many. Each is a run of games.
const MOST_POINTS: usize = 40;
const TOLD_POINTS: usize = 5;

/// How one player did in one game. It holds no words and little else, so that thousands can be kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Performance {
    /// The game.
    pub game: GameKind,
    /// When it began, in seconds since 1970, if that is known.
    pub started: Option<u64>,
    /// How many players there were.
    pub players: u8,
    /// How many sides they made.
    pub sides: u8,
    /// The level of the strongest rival, if they were all bots.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>), ts(type = "string | null"))]
    pub against: Option<Level>,
    /// Whether the player's side won. None if the game has no winner, or began from a set position.
    pub won: Option<bool>,
    /// The chance to win that the player's moves gave away.
    pub lost: f32,
    /// How many of those moves had an alternative.
    pub decisions: u32,
    /// How often each face fell, from 1 to 6.
    pub faces: [u32; 6],
    /// What each kind of mistake cost, among the worst moves.
    #[cfg_attr(feature = "schema", ts(type = "Record<string, number>"))]
    pub kinds: BTreeMap<MistakeKind, f32>,
}

/// Many games of one player, in one language.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Progress {
    /// How many games there are.
    pub games: usize,
    /// Parchís and Duodecim apart, where they were played.
    pub by_game: Vec<GameProgress>,
    /// How often each face fell, from 1 to 6.
    pub faces: [u32; 6],
    /// How often each is expected to.
    pub expected: f32,
    /// The dice in a sentence.
    pub dice_text: String,
}

/// The games of one kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct GameProgress {
    /// The game.
    pub game: GameKind,
    /// Its name, and how many were played.
    pub title: String,
    /// The results against each level, the weakest first, and then against people.
    pub results: Vec<LevelResult>,
    /// The chance given away for each choice, in thousandths. None if there was no choice.
    pub error_rate: Option<f32>,
    /// The error rate of each run of games, the oldest first.
    pub graph: Vec<f32>,
    /// The error rate and its word, and then the graph, in sentences.
    pub graph_text: Vec<String>,
    /// The kinds of mistake, the costliest first.
    pub kinds: Vec<KindCost>,
}

/// The results against one level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct LevelResult {
    /// The level, or none for people.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>), ts(type = "string | null"))]
    pub against: Option<Level>,
    /// The games that had a winner.
    pub games: usize,
    /// Those that the player won.
    pub wins: usize,
    /// That in a sentence, beside the wins of an equal player.
    pub text: String,
}

/// What one kind of mistake has cost.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct KindCost {
    /// The kind.
    pub kind: MistakeKind,
    /// The chance to win that it gave away in an average game.
    pub cost: f32,
    /// That in a sentence.
    pub text: String,
}

impl Performance {
    /// The part that needs no review.
    pub(super) fn of_result(table: &Table, colour: Colour) -> Performance {
        let (setup, sides) = (table.setup(), table.setup().sides());
        let rivals = sides.iter().filter(|side| !side.contains(&colour)).flatten();
        let levels = rivals.map(|&rival| match setup.player(rival)?.role {
            Role::Bot(level) => Some(level),
            _ => None,
        });
        let counts = table.due() == Due::Nothing && setup.position.is_none();
        Performance {
            game: setup.rules.game(),
            started: setup.started,
            players: setup.players.len() as u8,
            sides: sides.len() as u8,
            against: levels.collect::<Option<Vec<_>>>().into_iter().flatten().max(),
            won: table.state().finished.first().filter(|_| counts).map(|it| it.contains(&colour)),
            lost: 0.0,
            decisions: 0,
            faces: [0; 6],
            kinds: BTreeMap::new(),
        }
    }
}

fn rate_of(games: &[&Performance]) -> Option<f32> {
    let decisions = games.iter().fold(0u32, |sum, it| sum.saturating_add(it.decisions));
    error_rate(games.iter().map(|it| it.lost).sum(), decisions)
}

/// At most so many runs of games, as equal as can be: the numbers of each one's first and last, and
/// its error rate.
fn runs(games: &[&Performance], most: usize) -> Vec<(usize, usize, f32)> {
    let count = games.len().min(most);
    let run = |index: usize| {
        let [from, to] = [index, index + 1].map(|edge| edge * games.len() / count);
        Some((from + 1, to, rate_of(&games[from..to])?))
    };
    (0..count).filter_map(run).collect()
}

impl Progress {
    /// Sums up a player's games. Those that began at the same time, or at no known one, are taken in
    /// the order given.
    pub fn of(games: &[Performance], lang: Lang) -> Progress {
        let mut games: Vec<&Performance> = games.iter().collect();
        games.sort_by_key(|it| it.started);
        let faces = std::array::from_fn(|face| {
            games.iter().fold(0u32, |sum, it| sum.saturating_add(it.faces[face]))
        });
        let of_game = |&game: &GameKind| {
            let games = Vec::from_iter(games.iter().copied().filter(|it| it.game == game));
            (!games.is_empty()).then(|| GameProgress::of(game, &games, lang))
        };
        let dice = if games.is_empty() {
            message!("progress-none")
        } else {
            with_dice(message!("progress-dice"), faces)
        };
        Progress {
            games: games.len(),
            by_game: GameKind::ALL.iter().filter_map(of_game).collect(),
            faces,
            expected: expected(faces),
            dice_text: lang.say(&dice),
        }
    }

    /// All of it as text, a sentence each.
    pub fn sentences(&self) -> Vec<String> {
        let games = self
            .by_game
            .iter()
            .flat_map(|game| [game.title.clone()].into_iter().chain(game.sentences()));
        games.chain([self.dice_text.clone()]).collect()
    }
}

impl GameProgress {
    fn of(game: GameKind, games: &[&Performance], lang: Lang) -> GameProgress {
        let (count, error_rate) = (games.len(), rate_of(games));
        let overall = error_rate
            .map(|rate| message!("progress-rate", rate = decimal(rate), rating = rating(games)));
        let told = runs(games, TOLD_POINTS).into_iter().map(|(first, last, rate)| {
            let id = if first == last { "progress-one-game" } else { "progress-run" };
            message!(id, first = first, last = last, rate = decimal(rate))
        });
        let over_time = (count > 1 && error_rate.is_some())
            .then(|| message!("progress-over-time", runs = Arg::all(told)));

        let mut costs = BTreeMap::<MistakeKind, f32>::new();
        for (&kind, lost) in games.iter().flat_map(|it| &it.kinds) {
            *costs.entry(kind).or_default() += lost / count as f32;
        }
        let mut kinds = Vec::from_iter(costs.into_iter().map(|(kind, cost)| {
            let text = say!(lang, "progress-kind", kind = kind.title(), loss = fine_percent(cost));
            KindCost { kind, cost, text }
        }));
        kinds.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        let levels = Level::ALL.iter().copied().map(Some).chain([None]);
        GameProgress {
            game,
            title: say!(lang, "progress-game", game = game.title(), count = count),
            results: levels.filter_map(|against| LevelResult::of(against, games, lang)).collect(),
            error_rate,
            graph: runs(games, MOST_POINTS).into_iter().map(|(.., rate)| rate).collect(),
            graph_text: overall.into_iter().chain(over_time).map(|it| lang.say(&it)).collect(),
            kinds,
        }
    }

    /// The results, the error rate and the kinds of mistake, a sentence each.
    pub fn sentences(&self) -> Vec<String> {
        let results = self.results.iter().map(|result| &result.text);
        results
            .chain(&self.graph_text)
            .chain(self.kinds.iter().map(|it| &it.text))
            .cloned()
            .collect()
    }
}

impl LevelResult {
    fn of(against: Option<Level>, games: &[&Performance], lang: Lang) -> Option<LevelResult> {
        let decided = games.iter().filter(|it| it.against == against && it.won.is_some());
        let (games, wins) =
            (decided.clone().count(), decided.clone().filter(|it| it.won == Some(true)).count());
        let fair: f32 = decided.map(|it| 1.0 / f32::from(it.sides.max(1))).sum();
        let text = match against {
            Some(level) => message!("progress-against-bots", role = Role::Bot(level).title()),
            None => message!("progress-against-people"),
        };
        (games > 0).then(|| {
            let [share, fair] = [wins as f32, fair].map(|wins| percent(wins / games as f32));
            let text = say!(
                lang,
                "progress-result",
                against = text,
                wins = wins,
                games = games,
                share = share,
                fair = fair
            );
            LevelResult { against, games, wins, text }
        })
    }
}
