//! A position's code: `p1-y.22.23.24.26-r.51.60.5.c1-t.y.3`. `docs/coach.md` gives the format.
//!
//! It has only letters, digits and `-._`, so that it can stand in a link as it is.

use serde_json::{Map, Value, json};

use super::layout::{Layout, counted, repeated};
use crate::{Colour, GameKind, Message, Rules, excerpt, message};

/// Far more than a code with every option in it.
pub(super) const LONGEST: usize = 2000;
const HEADS: [(GameKind, &str); 2] = [(GameKind::Parchis, "p1"), (GameKind::Duodecim, "d1")];
/// In the order of [`Colour::ALL`].
const LETTERS: [&str; 8] = ["y", "b", "r", "g", "e", "k", "o", "c"];

/// How a detail's JSON is written as words.
#[derive(Clone, Copy)]
enum Encoding {
    Flag,
    Word,
    Number,
    List,
    /// Lists in a list, with `_` inside each.
    Lists,
    /// An object: a key, its value, a key, its value.
    Pairs,
    /// An object of `count` and `kind`.
    Bonus,
}

/// A part of a game's own position that a code holds, besides the pieces, the turn and the dice.
struct Detail {
    /// What it is called in a code.
    name: &'static str,
    /// The keys that lead to it in the position's JSON.
    path: &'static [&'static str],
    encoding: Encoding,
}

const DETAILS: [Detail; 11] = [
    Detail { name: "bonus", path: &["mid_turn", "bonus"], encoding: Encoding::Bonus },
    Detail { name: "run", path: &["mid_turn", "repeats"], encoding: Encoding::Number },
    Detail { name: "again", path: &["mid_turn", "earned_roll"], encoding: Encoding::Flag },
    Detail { name: "last", path: &["mid_turn", "last_moved"], encoding: Encoding::Word },
    Detail { name: "opened", path: &["mid_turn", "opened"], encoding: Encoding::List },
    Detail { name: "handed", path: &["mid_turn", "handed_over"], encoding: Encoding::Flag },
    Detail { name: "later", path: &["later"], encoding: Encoding::Pairs },
    Detail { name: "entered", path: &["entered"], encoding: Encoding::List },
    Detail { name: "miss", path: &["missing_turn"], encoding: Encoding::List },
    Detail { name: "finished", path: &["finished"], encoding: Encoding::Lists },
    Detail { name: "winner", path: &["winner"], encoding: Encoding::Word },
];

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text)).join("_"),
        other => other.to_string(),
    }
}

impl Encoding {
    /// `None` for a value that goes without saying.
    fn write(self, value: &Value) -> Option<Vec<String>> {
        Some(match (self, value) {
            (_, Value::Null | Value::Bool(false)) => return None,
            (Encoding::Number, _) if *value == 0 => return None,
            (Encoding::Flag, _) => Vec::new(),
            (Encoding::Bonus, _) => vec![text(&value["count"]), text(&value["kind"])],
            (_, Value::Array(items)) => items.iter().map(text).collect(),
            (_, Value::Object(pairs)) => {
                pairs.iter().flat_map(|(key, value)| [key.clone(), text(value)]).collect()
            }
            _ => vec![text(value)],
        })
    }

    fn read(self, words: &[&str]) -> Option<Value> {
        Some(match (self, words) {
            (Encoding::Flag, []) => json!(true),
            (Encoding::Word, [word]) => json!(word),
            (Encoding::Number, [number]) => json!(number.parse::<u8>().ok()?),
            (Encoding::Bonus, [count, kind]) => {
                json!({"count": count.parse::<u8>().ok()?, "kind": kind})
            }
            (Encoding::List, _) => json!(words),
            (Encoding::Lists, _) => {
                words.iter().map(|list| list.split('_').collect::<Value>()).collect()
            }
            (Encoding::Pairs, _) => {
                words.chunks(2).map(|pair| (pair[0], json!(pair.get(1)))).collect()
            }
            _ => return None,
        })
    }
}

impl Detail {
    fn get<'a>(&self, position: &'a Value) -> &'a Value {
        self.path.iter().fold(position, |value, key| &value[key])
    }

    fn set(&self, position: &mut Value, value: Value) {
        *self.path.iter().fold(position, |value, key| &mut value[key]) = value;
    }

    /// Its words in a code, unless it goes without saying.
    fn words(&self, position: &Value) -> Option<Vec<String>> {
        self.encoding.write(self.get(position))
    }
}

/// A position with nothing but the details that its code would hold.
pub(super) fn kept_details(position: &Value) -> Value {
    let mut kept = json!({});
    for detail in DETAILS.iter().filter(|detail| detail.words(position).is_some()) {
        detail.set(&mut kept, detail.get(position).clone());
    }
    kept
}

fn colour(letter: &str) -> Option<Colour> {
    LETTERS.iter().position(|other| *other == letter).map(|index| Colour::ALL[index])
}

/// The code in some text, which may be a link, if there seems to be one.
pub(super) fn find(text: &str) -> Option<String> {
    let text = text.to_ascii_lowercase();
    let mut parts = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-._".contains(c));
    let is_code = |part: &&str| {
        matches!(part.as_bytes(), [b'p' | b'd', b'1'..=b'9', b'-', _, b'.' | b'-', ..])
    };
    parts.rfind(is_code).map(|code| code.trim_end_matches('.').to_owned())
}

impl Layout {
    pub fn code(&self) -> String {
        let field = |name: &str, words: Vec<String>| {
            words.iter().fold(name.to_owned(), |field, word| field + "." + &word.replace('-', "_"))
        };
        let letter = |colour: Colour| LETTERS[colour as usize];
        let head =
            HEADS.iter().filter(|(game, _)| *game == self.rules.game()).map(|it| it.1.to_owned());
        let pieces =
            self.pieces.iter().map(|(&it, places)| field(letter(it), counted(places).collect()));
        let turn =
            [letter(self.turn).to_owned()].into_iter().chain(self.dice.iter().map(u8::to_string));
        let details =
            DETAILS.iter().filter_map(|it| Some(field(it.name, it.words(&self.details)?)));
        let (preset, changed) = self.rules.nearest_preset();
        let preset = (preset != "standard").then(|| field("rules", vec![preset.to_owned()]));
        let options = changed.into_iter().filter_map(|spec| {
            Some(field("set", vec![spec.name.to_owned(), self.rules.get(spec.name)?.to_string()]))
        });
        let fields = head.chain(pieces).chain([field("t", turn.collect())]).chain(details);
        Vec::from_iter(fields.chain(preset).chain(options)).join("-")
    }

    /// Reads a code, or a link that holds one.
    pub fn from_code(text: &str) -> Result<Layout, Message> {
        if text.len() > LONGEST {
            return Err(message!("code-too-long", most = LONGEST));
        }
        let code = find(text).ok_or_else(|| message!("code-unknown", given = excerpt(text)))?;
        let mut fields = code.split('-');
        let head = fields.next().unwrap_or_default();
        let (game, _) = HEADS.into_iter().find(|it| it.1 == head).ok_or(message!("code-newer"))?;
        let mut layout =
            Layout { pieces: Default::default(), ..Layout::empty(Rules::standard(game)) };
        let (mut rules, mut turn) = (Map::new(), None);
        for field in fields {
            let damaged = || message!("code-damaged", part = excerpt(field));
            let words: Vec<&str> = field.split('.').collect();
            match (words[0], &words[1..], colour(words[0])) {
                (_, places, Some(colour)) => {
                    layout
                        .pieces
                        .insert(colour, places.iter().flat_map(|it| repeated(it)).collect());
                }
                ("t", [letter, dice @ ..], _) => {
                    turn = Some(colour(letter).ok_or_else(damaged)?);
                    let dice = dice.iter().map(|face| face.parse().map_err(|_| damaged()));
                    layout.dice = dice.collect::<Result<_, _>>()?;
                }
                ("rules", [preset], _) => _ = rules.insert("preset".into(), json!(preset)),
                ("set", [name, value], _) => _ = rules.insert(name.to_string(), json!(value)),
                (name, words, _) => {
                    let detail = DETAILS.iter().find(|it| it.name == name).ok_or_else(damaged)?;
                    let value = detail.encoding.read(words).ok_or_else(damaged)?;
                    detail.set(&mut layout.details, value);
                }
            }
        }
        layout.turn = turn.ok_or(message!("code-cut-short"))?;
        layout.rules = Rules::from_json(game, &rules.into()).map_err(|error| error.message())?;
        Ok(layout)
    }
}
