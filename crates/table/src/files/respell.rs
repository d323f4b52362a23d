//! The lines of a version 1 file as people edit them, put back into the spelling that is written.
//!
//! Release 0.1.0 promised this leniency for the fields that it had, so the lists here never grow.
//! A later field is declared in `record/` alone: it passes through untouched, and is read strictly.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value, json};

use crate::i18n::text::excerpt;
use crate::plan::parse_colour;
use crate::spelling::one_of;
use crate::{GameKind, Message, Record, RecordError, Role, message, spelling};

/// The version of the format whose files are respelt.
pub(crate) const VERSION: u64 = 1;

/// What a value should be. One that cannot be made so is left for the strict reader to refuse.
#[derive(Clone, Copy)]
enum FieldKind {
    /// Somebody's own text.
    Text,
    /// Text that is written in lower case and without spaces.
    Notation,
    Number,
    Switch,
    OneOf(&'static [&'static str]),
    Colour,
    Game,
    Role,
    List(&'static FieldKind),
    Object(&'static [(&'static str, FieldKind)]),
}

const HEADER: FieldKind = FieldKind::Object(&[
    ("format", FieldKind::Notation),
    ("version", FieldKind::Number),
    ("game", FieldKind::Game),
    ("revision", FieldKind::Number),
    ("rules", FieldKind::Text),
    ("players", FieldKind::List(&PLAYER)),
    ("dice", DICE),
    ("bot_seed", FieldKind::Number),
    ("motto", FieldKind::Text),
    ("practice", FieldKind::Switch),
    ("position", FieldKind::Text),
    ("started", FieldKind::Number),
]);
const PLAYER: FieldKind = FieldKind::Object(&[
    ("colour", FieldKind::Colour),
    ("name", FieldKind::Text),
    ("role", FieldKind::Role),
]);
const DICE: FieldKind = FieldKind::Object(&[
    ("source", FieldKind::OneOf(&["seeded", "committed", "typed"])),
    ("seed", FieldKind::Notation),
    ("commitment", FieldKind::Notation),
    ("entropy", FieldKind::Text),
]);
const ENTRY: FieldKind = FieldKind::Object(&[
    ("by", FieldKind::Colour),
    ("roll", FieldKind::List(&FieldKind::Number)),
    ("move", FieldKind::Notation),
    ("take_back", FieldKind::Number),
    ("forfeit", FieldKind::Text),
    ("detail", FieldKind::Text),
    ("abandoned", FieldKind::Switch),
    ("reveal", FieldKind::Notation),
]);

/// The version that a first line names. A stranger's file, or a later release's, is refused as
/// that, and not for a misspelling.
pub(crate) fn version(json: &Value) -> Result<u64, RecordError> {
    let field = |name: &str, kind: FieldKind| {
        let (_, value) = json.as_object()?.iter().find(|(key, _)| spelling::fold(key) == name)?;
        kind.fit(value.clone()).ok()
    };
    let format = field("format", FieldKind::Notation);
    let version = field("version", FieldKind::Number).and_then(|version| version.as_u64());
    Record::check_format(&json!({ "format": format, "version": version }))?;
    Ok(version.unwrap_or(VERSION))
}

/// The first line, respelt.
pub(crate) fn header(json: Value) -> Result<Value, RecordError> {
    HEADER.fit(json).map_err(|error| RecordError::Misspelt { line: 1, error })
}

/// Any other line, respelt.
pub(crate) fn entry(json: Value) -> Result<Value, Message> {
    ENTRY.fit(json)
}

impl FieldKind {
    fn fit(self, value: Value) -> Result<Value, Message> {
        Ok(match (self, value) {
            (FieldKind::Object(fields), Value::Object(given)) => fit_fields(fields, given)?.into(),
            (FieldKind::Object(_), other) => {
                return Err(message!("files-not-object", given = excerpt(&other.to_string())));
            }
            (FieldKind::List(item), Value::Array(items)) => {
                items.into_iter().map(|value| item.fit(value)).collect::<Result<_, _>>()?
            }
            (FieldKind::Number | FieldKind::Switch, Value::Number(number)) => {
                self.fit_text(&number.to_string())?.unwrap_or(number.into())
            }
            (_, Value::String(text)) => self.fit_text(&text)?.unwrap_or(text.into()),
            (_, other) => other,
        })
    }

    fn fit_text(self, text: &str) -> Result<Option<Value>, Message> {
        let trimmed = text.trim();
        Ok(match self {
            FieldKind::Notation => {
                Some(json!(text.split_whitespace().collect::<String>().to_lowercase()))
            }
            FieldKind::Number => {
                trimmed.strip_suffix(".0").unwrap_or(trimmed).parse::<u64>().ok().map(Value::from)
            }
            FieldKind::Switch => spelling::switch(text).map(Value::from),
            FieldKind::OneOf(names) => Some(one_of(text, names)?.into()),
            FieldKind::Colour => Some(parse_colour(text)?.name().into()),
            FieldKind::Game => {
                Some(json!(text.parse::<GameKind>().map_err(|error| error.message())?))
            }
            FieldKind::Role => Some(json!(text.parse::<Role>().map_err(|error| error.message())?)),
            FieldKind::Text | FieldKind::List(_) | FieldKind::Object(_) => None,
        })
    }
}

fn fit_fields(
    fields: &[(&'static str, FieldKind)],
    given: Map<String, Value>,
) -> Result<Map<String, Value>, Message> {
    let mut fitted = Map::new();
    for (key, value) in given {
        let name = spelling::find(&key, fields.iter().map(|(name, _)| *name));
        let Some(&(name, kind)) = fields.iter().find(|(known, _)| name == Ok(known)) else {
            fitted.insert(key, value);
            continue;
        };
        let value = kind.fit(value)?;
        let fits = match kind {
            FieldKind::Number => value.is_u64(),
            FieldKind::Switch => value.is_boolean(),
            _ => true,
        };
        if !fits {
            let given = excerpt(&spelling::as_typed(&value));
            return Err(message!("files-bad-setting", name = name, given = given));
        }
        fitted.insert(name.to_owned(), value);
    }
    Ok(fitted)
}

/// Parses a line of JSON in which `True`, `yes` or `NO` may stand for a switch, and no name may
/// stand twice.
pub(crate) fn parse(line: &str) -> serde_json::Result<Value> {
    let parsed = serde_json::from_str(line).or_else(|_| serde_json::from_str(&with_switches(line)));
    parsed.map(|Unrepeated(json)| json)
}

/// The line with JSON's own word for each switch outside its strings, and plain spaces between
/// them.
fn with_switches(line: &str) -> String {
    let (mut mended, mut word) = (String::new(), String::new());
    let (mut in_string, mut escaped) = (false, false);
    for c in line.chars().chain([' ']) {
        if !in_string && c.is_alphabetic() {
            word.push(c);
            continue;
        }
        if !word.is_empty() {
            let word = std::mem::take(&mut word);
            mended += &spelling::switch(&word).map_or(word, |switch| switch.to_string());
        }
        in_string ^= c == '"' && !escaped;
        escaped = in_string && c == '\\' && !escaped;
        mended.push(if !in_string && c.is_whitespace() { ' ' } else { c });
    }
    mended
}

/// JSON in which no object has a name twice: the usual reader would silently keep the last.
struct Unrepeated(Value);

impl<'de> Deserialize<'de> for Unrepeated {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Unrepeated, D::Error> {
        deserializer.deserialize_any(UnrepeatedVisitor).map(Unrepeated)
    }
}

struct UnrepeatedVisitor;

macro_rules! visit_scalars {
    ($($method:ident: $type:ty),+) => {$(
        fn $method<E>(self, value: $type) -> Result<Value, E> {
            Ok(value.into())
        }
    )+};
}

impl<'de> Visitor<'de> for UnrepeatedVisitor {
    type Value = Value;

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.map(|item| item.map(|Unrepeated(value)| value)).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let (mut object, mut seen) = (Map::new(), std::collections::HashSet::new());
        while let Some((key, Unrepeated(value))) = fields.next_entry::<String, _>()? {
            if !seen.insert(spelling::fold(&key)) {
                return Err(de::Error::custom(format_args!("`{}` stands twice", excerpt(&key))));
            }
            object.insert(key, value);
        }
        Ok(object.into())
    }
}
