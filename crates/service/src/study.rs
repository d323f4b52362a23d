//! What the analysis board, the puzzles and the progress page ask. None of it needs a shared table:
//! the client holds a position's code, a rollout so far and its own results, and sends them along.

use cubilete_table::defaults::Pace;
use cubilete_table::{
    BoardEdit, GameKind, Lang, Level, Performance, Progress, Puzzle, PuzzleSource, Rollout,
    RolloutReport, Rules, Study, Table, message,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::wire::NewTable;
use crate::{Problem, Result};

fn rules_of(game: Option<GameKind>, rules: &Option<Value>) -> Result<Rules> {
    Ok(Rules::from_json(game.unwrap_or(GameKind::Parchis), &json!(rules))?)
}

/// A position for the analysis board.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS), ts(optional_fields))]
pub struct AnalysisRequest {
    /// The position's code, or a link that holds it. If left out, it is the beginning of `game`.
    code: Option<String>,
    /// Parchís if left out.
    game: Option<GameKind>,
    /// The rules of that beginning: a `preset` and any options.
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>), ts(type = "unknown", optional))]
    rules: Option<Value>,
    /// A change to make to the position first.
    edit: Option<BoardEdit>,
}

impl AnalysisRequest {
    /// The table that the coach will think about, which tells what network it needs.
    pub fn table(&self, lang: Lang) -> Result<Table> {
        let table = match &self.code {
            Some(code) => Table::from_code(code).map_err(Problem::invalid)?,
            None => Table::opening(rules_of(self.game, &self.rules)?),
        };
        match &self.edit {
            Some(edit) => table.edited(edit, lang).map_err(Problem::invalid),
            None => Ok(table),
        }
    }

    pub fn answer(&self, lang: Lang) -> Result<Study> {
        Ok(self.table(lang)?.study(lang))
    }
}

/// The first piece of a rollout, or the next.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS), ts(optional_fields))]
pub struct RolloutRequest {
    /// The code of a position in which a move is due.
    code: String,
    /// How many games to play out for each move: 144 if left out.
    #[cfg_attr(feature = "schema", schema(minimum = 1, maximum = 100_000))]
    trials: Option<u32>,
    /// What the dice follow from: 0 if left out.
    #[cfg_attr(feature = "schema", schema(format = "uint32"))]
    seed: Option<u32>,
    /// That of the last answer, which then takes the place of `trials` and `seed`.
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>))]
    so_far: Option<Rollout>,
}

/// A rollout after some more trials.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct RolloutStep {
    report: RolloutReport,
    /// What to send, unchanged, for the next piece. None after the last.
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>))]
    so_far: Option<Rollout>,
}

impl RolloutRequest {
    pub fn table(&self) -> Result<Table> {
        Table::from_code(&self.code).map_err(Problem::invalid)
    }

    /// Goes on for so many `steps`, each of about a fifth of a second.
    pub fn answer(self, steps: usize, lang: Lang) -> Result<RolloutStep> {
        let (table, trials) = (self.table()?, self.trials.unwrap_or(Rollout::USUAL_TRIALS));
        if table.moves().is_empty() {
            return Err(Problem::invalid(message!("study-no-move")));
        }
        if !(1..=Rollout::MOST_TRIALS).contains(&trials) {
            return Err(Problem::invalid(message!("rollout-trials", most = Rollout::MOST_TRIALS)));
        }
        let first = || Rollout::new(trials, self.seed.unwrap_or(0).into());
        let mut rollout = self.so_far.unwrap_or_else(first);
        let goes_on = (0..steps).all(|_| rollout.advance(&table));
        Ok(RolloutStep { report: rollout.report(&table, lang), so_far: goes_on.then_some(rollout) })
    }
}

/// Which puzzle is wanted.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS), ts(optional_fields))]
pub struct PuzzleRequest {
    /// Parchís if left out.
    game: Option<GameKind>,
    /// The rules of the series: a `preset` and any options.
    #[cfg_attr(feature = "schema", schema(value_type = Option<Object>), ts(type = "unknown", optional))]
    rules: Option<Value>,
    source: PuzzleSource,
}

impl PuzzleRequest {
    /// Whether it must be searched for, which takes as long as a review, and not as a hint.
    pub fn needs_search(&self) -> bool {
        !matches!(self.source, PuzzleSource::Position { .. })
    }

    pub fn table(&self) -> Result<Table> {
        self.source.board(&rules_of(self.game, &self.rules)?).map_err(Problem::invalid)
    }

    pub fn answer(&self, lang: Lang) -> Result<Puzzle> {
        self.source.puzzle(&self.table()?.setup().rules, lang).map_err(Problem::invalid)
    }
}

/// A position that is to be played on against bots.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct PlayOnRequest {
    code: String,
    #[cfg_attr(feature = "schema", ts(type = "string"))]
    level: Level,
    pace: Pace,
}

impl PlayOnRequest {
    /// The practice table to ask for.
    pub fn answer(&self) -> Result<NewTable> {
        let table = Table::from_code(&self.code).map_err(Problem::invalid)?;
        let setup = table.setup_against(self.level).map_err(Problem::invalid)?;
        let mut new = NewTable::for_players(&setup.rules, &setup.players);
        new.position = setup.position;
        (new.settings.hints, new.settings.practice) = (Some(true), Some(true));
        new.settings.pace_ms = Some(self.pace.table_ms());
        Ok(new)
    }
}

/// One player's games, to be summed up.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ProgressRequest {
    /// The player's `performance` in the review of each.
    games: Vec<Performance>,
}

impl ProgressRequest {
    pub fn answer(&self, lang: Lang) -> Progress {
        Progress::of(&self.games, lang)
    }
}
