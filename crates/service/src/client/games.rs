//! What the client needs to know of a game where there is no table, since it holds no rule itself.

use cubilete_table::{
    Colour, Form, GameKind, Lang, Level, Motto, Rules, Section, Seed, Shape, Table, View,
};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::Result;

/// What there is to choose and to read about a game.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct GameInfo {
    form: Form,
    about: Vec<String>,
    /// The bots' levels, the weakest first.
    levels: Vec<String>,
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
    summary: String,
    sheet: Vec<Section>,
    shape: Shape,
    /// A full table before its first roll.
    start: View,
    /// For each number of players that can sit down, their colours; the full table is last.
    seatings: Vec<Vec<Colour>>,
}

pub fn info(game: GameKind, lang: Lang) -> GameInfo {
    let classic = |motto: Motto| {
        Some(ClassicMotto { text: motto.to_string(), sense: lang.say(&motto.sense()?) })
    };
    GameInfo {
        form: game.form(lang),
        about: game.about(lang),
        levels: Level::ALL.iter().copied().map(|level| level.to_string()).collect(),
        mottos: Motto::classics().filter(|_| game.has_motto()).filter_map(classic).collect(),
    }
}

/// `given` holds a preset, options and a motto. `lot` draws the seats of a large board.
pub fn outline(
    game: GameKind,
    mut given: Map<String, Value>,
    lot: &Seed,
    lang: Lang,
) -> Result<Outline> {
    given.remove("lang");
    let motto = given.remove("motto");
    let motto = motto.as_ref().and_then(Value::as_str).filter(|text| !text.is_empty());
    let motto: Option<Motto> = motto.map(str::parse).transpose()?;
    let rules = Rules::from_json(game, &given.into())?;

    let (preset, differing) = rules.nearest_preset();
    let options = differing.iter().map(|spec| (spec.name, json!(rules.get(spec.name))));
    let query = [("preset", json!(preset))]
        .into_iter()
        .chain(options)
        .chain(motto.map(|motto| ("motto", json!(motto))));
    let seatings =
        rules.player_counts().into_iter().map(|players| rules.default_seats(players, lot));
    let table = Table::unplayed(rules.clone(), motto);
    Ok(Outline {
        query: query.map(|(name, value)| (name.to_owned(), value)).collect(),
        summary: lang.say(&rules.summary()),
        sheet: rules.sheet(lang),
        shape: table.shape(),
        start: table.view(lang),
        seatings: seatings.collect::<std::result::Result<_, _>>()?,
        rules,
    })
}
