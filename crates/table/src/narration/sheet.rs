//! The rules in words: the sheet of one table, and the form on which any table is set up.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Narrated;
use crate::play::in_progress::with_game;
use crate::setup::rules::UP_FRONT;
use crate::{Arg, Domain, GameKind, Lang, Message, OptionSpec, Rules, Table, Value, message, say};

/// One part of a rule sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Section {
    /// Its heading.
    pub title: String,
    /// How this table plays.
    pub sentences: Vec<String>,
}

/// Every option of a game, grouped and explained, with the presets to begin from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct Form {
    /// The game.
    pub game: GameKind,
    /// Its name for people.
    pub title: String,
    /// The options.
    pub groups: Vec<FormGroup>,
    /// The presets, `standard` first.
    pub presets: Vec<FormPreset>,
}

/// The options of one part of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct FormGroup {
    /// Its name for programs.
    pub name: String,
    /// Its heading.
    pub title: String,
    /// Its options.
    pub options: Vec<FormOption>,
}

/// One option.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct FormOption {
    /// Its name in flags, files and requests.
    pub name: String,
    /// Its label.
    pub title: String,
    /// What it does, in a line.
    pub help: String,
    /// Whether it is asked before the preset, which then leaves it alone.
    pub up_front: bool,
    /// The least and the greatest value, if it takes any number between.
    #[cfg_attr(feature = "schema", ts(type = "[number, number] | null"))]
    pub range: Option<[i64; 2]>,
    /// Its values, unless it has a range.
    pub values: Vec<FormValue>,
}

/// One value of an option.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct FormValue {
    /// The value.
    #[cfg_attr(feature = "schema", ts(type = "boolean | number | string"), schema(value_type = serde_json::Value))]
    pub value: Value,
    /// The value in words.
    pub label: String,
}

/// One preset.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[non_exhaustive]
pub struct FormPreset {
    /// Its name in flags, files and requests.
    pub name: String,
    /// Its name for people.
    pub title: String,
    /// What sets it apart, in a line.
    pub help: String,
    /// Every option's value.
    #[cfg_attr(feature = "schema", ts(type = "Record<string, boolean | number | string>"), schema(value_type = Object))]
    pub values: BTreeMap<String, Value>,
}

impl GameKind {
    /// Every option and preset, in words.
    pub fn form(self, lang: Lang) -> Form {
        let group = |specs: &[OptionSpec]| FormGroup {
            name: specs[0].group.to_owned(),
            title: say!(lang, "group", group = specs[0].group),
            options: specs.iter().map(|spec| self.form_option(spec, lang)).collect(),
        };
        let preset = |name: &&str| {
            let values = Rules::preset(self, name)
                .ok()?
                .values()
                .map(|(spec, value)| (spec.name.to_owned(), value.clone()))
                .collect();
            Some(FormPreset {
                name: (*name).to_owned(),
                title: say!(lang, "preset", preset = *name),
                help: say!(lang, format!("{self}-{name}-help")),
                values,
            })
        };
        Form {
            game: self,
            title: lang.say(&self.title()),
            groups: self.groups().map(group).collect(),
            presets: self.presets().iter().filter_map(preset).collect(),
        }
    }

    fn form_option(self, spec: &OptionSpec, lang: Lang) -> FormOption {
        let label = |value: &Value| match value {
            Value::Number(number) => number.to_string(),
            named => say!(lang, format!("value-{named}")),
        };
        let (range, values) = match spec.domain {
            Domain::Range(min, max) => (Some([min, max]), Vec::new()),
            listed => (
                None,
                listed.values().map(|value| FormValue { label: label(&value), value }).collect(),
            ),
        };
        let name = spec.name;
        FormOption {
            name: name.to_owned(),
            title: say!(lang, format!("{self}-{name}")),
            help: say!(lang, format!("{self}-{name}-help")),
            up_front: UP_FRONT.contains(&name),
            range,
            values,
        }
    }

    fn groups(self) -> impl Iterator<Item = &'static [OptionSpec]> {
        self.options().chunk_by(|one, other| one.group == other.group)
    }

    /// Where the game comes from, a paragraph each.
    pub fn about(self, lang: Lang) -> Vec<String> {
        say!(lang, format!("{self}-about")).lines().map(str::to_owned).collect()
    }
}

impl Rules {
    /// How a table with these rules plays, in sentences. Options that make no difference at it are left out.
    pub fn sheet(&self, lang: Lang) -> Vec<Section> {
        let game = self.game();
        let table = Table::unplayed(self.clone(), None);
        let is_moot = |option| with_game!(&table.game, played => played.game.is_moot(option));
        // Any sentence may turn on any option.
        let sentences = |id: String| {
            let message = self.values().fold(Message::new(id), |message, (spec, value)| {
                message.with(spec.name, argument(value))
            });
            lang.say(&message).lines().map(str::to_owned).collect::<Vec<_>>()
        };
        let section = |specs: &[OptionSpec]| {
            let in_force = specs.iter().filter(|spec| !is_moot(spec.name));
            let own: Vec<String> =
                in_force.flat_map(|spec| sentences(format!("{game}-{}-rule", spec.name))).collect();
            let sentences = (!own.is_empty())
                .then(|| [sentences(format!("{game}-{}-basics", specs[0].group)), own].concat())?;
            Some(Section { title: say!(lang, "group", group = specs[0].group), sentences })
        };
        game.groups().filter_map(section).collect()
    }

    /// The game and its rules, to head a sheet.
    #[doc(hidden)]
    pub fn heading(&self) -> Message {
        message!("files-sheet-head", game = self.game().title(), rules = self.summary())
    }

    /// The rules in a few words: "Standard", or "Standard, with 2 changes".
    pub fn summary(&self) -> Message {
        let (preset, changes) = self.nearest_preset();
        message!(
            "rules-summary",
            preset = message!("preset", preset = preset),
            changes = changes.len()
        )
    }
}

fn argument(value: &Value) -> Arg {
    if let Value::Number(number) = value { (*number).into() } else { value.to_string().into() }
}
