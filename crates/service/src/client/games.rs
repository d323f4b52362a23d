//! What the client needs to know of a game where there is no table, since it holds no rule itself.

use cubilete_table::defaults::Pace;
use cubilete_table::{
    Colour, Form, GameKind, Lang, Motto, Rules, Section, Seed, Shape, Table, View,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::setup::{Choices, Edit, Link, new_table};
use crate::wire::NewTable;
use crate::{Problem, Result};

/// What there is to choose and to read about a game.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct GameInfo {
    form: Form,
    about: Vec<String>,
    /// Empty if the board has no letters.
    mottos: Vec<ClassicMotto>,
}

/// A motto from a Roman board.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct ClassicMotto {
    text: String,
    sense: String,
}

/// What follows from a rule set.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Outline {
    /// Every option's value.
    #[cfg_attr(feature = "schema", ts(type = "Record<string, boolean | number | string>"))]
    rules: Rules,
    /// The shortest query that asks for the same: the nearest preset, what differs from it, and the motto.
    #[cfg_attr(feature = "schema", ts(type = "Record<string, boolean | number | string>"))]
    query: Map<String, Value>,
    /// The letters on the board, if it has any.
    motto: Option<String>,
    /// What was asked for and could not be followed.
    faults: Vec<String>,
    summary: String,
    sheet: Vec<Section>,
    shape: Shape,
    /// A full table before its first roll.
    start: View,
    /// For each number of players that can sit down, their colours; the full table is last.
    seatings: Vec<Vec<Colour>>,
}

/// A set-up so far, and perhaps a change to it.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct PlanRequest {
    #[serde(default)]
    #[cfg_attr(feature = "schema", ts(type = "Partial<Choices>"))]
    choices: Choices,
    #[cfg_attr(feature = "schema", ts(optional))]
    edit: Option<Edit>,
    /// The pace of whoever sets the table up, which its bots will keep.
    #[serde(default)]
    pace: Pace,
}

/// A set-up, and all that follows from it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct PlanView {
    choices: Choices,
    outline: Outline,
    /// The colour of each seat in `choices`.
    colours: Vec<Colour>,
    /// The request that opens this table.
    table: NewTable,
}

/// What a set-up can expect, in sentences.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct ForecastView {
    /// How long a game takes, unless it may hardly end.
    length: Option<String>,
    warnings: Vec<String>,
}

pub fn info(game: GameKind, lang: Lang) -> GameInfo {
    let classic = |motto: Motto| {
        Some(ClassicMotto { text: motto.to_string(), sense: lang.say(&motto.sense()?) })
    };
    GameInfo {
        form: game.form(lang),
        about: game.about(lang),
        mottos: Motto::classics().filter(|_| game.has_motto()).filter_map(classic).collect(),
    }
}

/// `given` is a link's query. `lot` draws the seats of a large board.
pub fn outline(
    game: GameKind,
    given: Map<String, Value>,
    lot: &Seed,
    lang: Lang,
) -> Result<Outline> {
    Outline::of(Link::read(game, &given)?, lot, lang)
}

/// Makes one edit to a set-up. `random` draws the seats of a large board, the first time.
pub fn plan(game: GameKind, request: PlanRequest, random: &Seed, lang: Lang) -> Result<PlanView> {
    let (mut plan, faults) = request.choices.to_plan(game)?;
    if let Some(edit) = request.edit {
        edit.apply(&mut plan)?;
    }
    let lot = request.choices.lot.unwrap_or(random.derive("lot") as u32);
    let seed = Seed::from_number(lot.into());
    let players = plan.players(&seed).map_err(Problem::invalid)?;
    let link = Link { rules: plan.rules.clone(), motto: plan.motto, faults };
    Ok(PlanView {
        choices: Choices {
            rules: Link::query(&plan.rules, plan.motto),
            seats: plan.seats.iter().map(|seat| seat.role.clone()).collect(),
            lot: Some(lot),
            practice: plan.practice,
            table: plan.table,
        },
        outline: Outline::of(link, &seed, lang)?,
        colours: players.iter().map(|player| player.colour).collect(),
        table: new_table(&plan, &players, request.pace),
    })
}

/// Simulates some games, so it is asked for apart from [`plan`] and holds no edit up.
pub fn forecast(game: GameKind, choices: &Choices, lang: Lang) -> Result<ForecastView> {
    let (plan, _) = choices.to_plan(game)?;
    let players = plan.players(&Seed::from_number(choices.lot.unwrap_or_default().into()));
    let forecast = plan.rules.forecast(&players.map_err(Problem::invalid)?)?;
    Ok(ForecastView {
        length: forecast.length().map(|length| lang.say(&length)),
        warnings: forecast.warnings.iter().map(|warning| lang.say(warning)).collect(),
    })
}

impl Outline {
    fn of(Link { rules, motto, faults }: Link, lot: &Seed, lang: Lang) -> Result<Outline> {
        let seatings =
            rules.player_counts().into_iter().map(|players| rules.default_seats(players, lot));
        let table = Table::unplayed(rules.clone(), motto);
        Ok(Outline {
            query: Link::query(&rules, motto),
            motto: rules.game().has_motto().then(|| motto.unwrap_or_default().to_string()),
            faults: faults.iter().map(|fault| lang.say(fault)).collect(),
            summary: lang.say(&rules.summary()),
            sheet: rules.sheet(lang),
            shape: table.shape(),
            start: table.view(lang),
            seatings: seatings.collect::<std::result::Result<_, _>>()?,
            rules,
        })
    }
}

#[cfg(test)]
mod tests;
