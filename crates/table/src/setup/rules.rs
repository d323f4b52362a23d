//! A checked rule set, for whichever game.

use cubilete_core::{Domain, OptionError, OptionSet, OptionSpec, Value};
use serde::{Serialize, Serializer};

use crate::i18n::text::excerpt;
use crate::spelling::{as_typed, suggest};
use crate::{Arg, Catalogued, GameKind, Message, Visitor, message, spelling};

/// The options that are asked before a preset, and that choosing one leaves alone.
pub(crate) const UP_FRONT: [&str; 2] = ["board", "pairs"];

/// The options that 0.1 lacked. What is stored names them only when they are not standard, so that
/// a game which 0.1 could play is still written as it was, and 0.1 can read it.
const LATER_OPTIONS: [(GameKind, &str); 5] = [
    (GameKind::Parchis, "pieces"),
    (GameKind::Parchis, "start_barrier_holds"),
    (GameKind::Parchis, "partner_barriers"),
    (GameKind::Duodecim, "pieces"),
    (GameKind::Duodecim, "first_player"),
];

/// A game and a value for each of its options. It serializes as a map of every option.
///
/// Names and values are taken as people type them: in any letter case, with `-` for `_`, `"7"` for
/// 7 and yes or no for a switch.
///
/// ```
/// use cubilete_table::{GameKind, Rules, Value};
///
/// let mut rules = Rules::preset(GameKind::Parchis, "abuela")?;
/// rules.set_text("Goal-Bounce", "yes")?;
/// assert_eq!(rules.get("goal_bounce"), Some(&Value::Switch(true)));
/// assert!(rules.set_text("goal_bonce", "yes").is_err_and(|error| error.to_string().contains("goal_bounce")));
/// # Ok::<(), cubilete_table::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    game: GameKind,
    values: Vec<Value>,
}

impl Rules {
    /// The `standard` preset.
    pub fn standard(game: GameKind) -> Rules {
        Rules { game, values: game.preset("standard").expect("every game has a standard preset") }
    }

    /// The preset of this name, or with this title in any of the languages.
    pub fn preset(game: GameKind, name: &str) -> Result<Rules, RulesError> {
        let presets = game.presets().iter().copied();
        let titles = |name: &&str| vec![message!("preset", preset = *name)];
        let found = spelling::find(name, presets.clone()).ok();
        let found = found.or_else(|| spelling::titled(name, game.presets(), titles));
        let values = found.and_then(|name| game.preset(name).ok());
        values
            .map(|values| Rules { game, values })
            .ok_or_else(|| RulesError::unknown("preset", name, presets))
    }

    /// A preset's way of playing, on these rules' board and with their sides.
    pub fn with_preset(&self, name: &str) -> Result<Rules, RulesError> {
        let mut rules = Rules::preset(self.game, name)?;
        for name in UP_FRONT {
            self.get(name).map_or(Ok(()), |kept| rules.set(name, kept))?;
        }
        Ok(rules)
    }

    /// Reads an object of `preset` and any options over it. `null` is the standard rules.
    pub fn from_json(game: GameKind, json: &serde_json::Value) -> Result<Rules, RulesError> {
        let given = match json {
            serde_json::Value::Null => return Ok(Rules::standard(game)),
            serde_json::Value::Object(given) => given,
            other => return Err(RulesError::NotAnObject { given: excerpt(&other.to_string()) }),
        };
        let (presets, options): (Vec<_>, Vec<_>) =
            given.iter().partition(|(name, _)| spelling::fold(name) == "preset");
        let mut rules = presets
            .last()
            .map_or(Ok(Rules::standard(game)), |(_, name)| Rules::preset(game, &as_typed(name)))?;
        options
            .into_iter()
            .try_for_each(|(name, value)| rules.set_text(name, &as_typed(value)).map(drop))?;
        Ok(rules)
    }

    /// The rules as a record or a table's log stores them, which [`from_json`](Self::from_json)
    /// reads.
    #[doc(hidden)]
    pub fn to_stored_json(&self) -> serde_json::Value {
        let standard = Rules::standard(self.game);
        let stored = self.values().filter(|&(spec, value)| {
            !LATER_OPTIONS.contains(&(self.game, spec.name))
                || standard.get(spec.name) != Some(value)
        });
        stored.map(|(spec, value)| (spec.name, serde_json::json!(value))).collect()
    }

    /// The game.
    pub fn game(&self) -> GameKind {
        self.game
    }

    /// Every option with its value.
    pub fn values(&self) -> impl Iterator<Item = (&'static OptionSpec, &Value)> {
        self.game.options().iter().zip(&self.values)
    }

    /// One option's value.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.values().find(|(spec, _)| spec.name == name).map(|(_, value)| value)
    }

    /// Sets one option, or refuses and changes nothing. A value is also refused if it cannot go
    /// with the other options as they are now.
    pub fn set(&mut self, name: &str, value: &Value) -> Result<(), RulesError> {
        self.set_text(name, &value.to_string()).map(drop)
    }

    /// Sets one option from text, and tells which option that was.
    pub fn set_text(&mut self, name: &str, text: &str) -> Result<&'static OptionSpec, RulesError> {
        let specs = self.game.options();
        let names = specs.iter().map(|spec| spec.name);
        let name = spelling::find(name, names.clone().chain(["preset"])).unwrap_or(name);
        let Some(index) = names.clone().position(|known| known == name) else {
            let nearest =
                spelling::find(name, names.chain(["preset"]).filter(|known| *known != name))
                    .unwrap_or_else(|nearest| nearest);
            return Err(RulesError::UnknownOption { given: excerpt(name), nearest });
        };
        let mut changed = self.clone();
        changed.values[index] = read_value(&specs[index], text)?;
        changed.check_conflicts()?;
        *self = changed;
        Ok(&specs[index])
    }

    fn check_conflicts(&self) -> Result<(), RulesError> {
        match Rules::standard(self.game).visit(Conflict(self)) {
            Some(option) => Err(RulesError::Conflict { game: self.game, option }),
            None => Ok(()),
        }
    }

    /// The preset that differs least from these rules, and the options in which it does.
    pub fn nearest_preset(&self) -> (&'static str, Vec<&'static OptionSpec>) {
        let differences = |name: &&'static str| {
            let preset = self.game.preset(name).ok()?;
            Some((
                *name,
                self.values()
                    .zip(preset)
                    .filter(|((_, ours), theirs)| *ours != theirs)
                    .map(|((spec, _), _)| spec)
                    .collect::<Vec<_>>(),
            ))
        };
        self.game
            .presets()
            .iter()
            .filter_map(differences)
            .min_by_key(|(_, differing)| differing.len())
            .unwrap_or_default()
    }
}

/// Finds the option that cannot go with the others. It takes only the type of the game that it
/// visits.
struct Conflict<'a>(&'a Rules);

impl Visitor for Conflict<'_> {
    type Output = Option<&'static str>;

    fn visit<G: Catalogued>(self, _: G) -> Self::Output {
        let mut options = G::Options::default();
        let set = self.0.values().try_for_each(|(spec, value)| options.set(spec.name, value));
        match set.and_then(|()| options.check_conflicts()) {
            Err(OptionError::Conflict { option, .. }) => Some(option),
            _ => None,
        }
    }
}

fn read_value(spec: &OptionSpec, text: &str) -> Result<Value, RulesError> {
    let mut nearest = None;
    let value = match spec.domain {
        Domain::Switch => spelling::switch(text).map(Value::Switch),
        Domain::Range(..) | Domain::Numbers(_) => {
            let digits = text.trim();
            digits.strip_suffix(".0").unwrap_or(digits).parse().ok().map(Value::Number)
        }
        Domain::Choices(names) => {
            let found = spelling::find(text, names.iter().copied());
            nearest = found.err();
            found.ok().map(|name| Value::Choice(name.into()))
        }
        _ => None,
    };
    let refused = || RulesError::BadValue {
        option: spec.name,
        given: excerpt(text),
        allowed: spec.domain,
        nearest,
    };
    value.filter(|value| spec.domain.contains(value)).ok_or_else(refused)
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.values().map(|(spec, value)| (spec.name, value)))
    }
}

/// Why some names and values are no rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum RulesError {
    /// The name `given` for a game, a preset or a language (`what`) is none of those `allowed`.
    Unknown { what: &'static str, given: String, allowed: Vec<&'static str>, nearest: &'static str },
    /// The game has no option of the name `given`.
    UnknownOption { given: String, nearest: &'static str },
    /// The option cannot take the value `given`.
    BadValue { option: &'static str, given: String, allowed: Domain, nearest: Option<&'static str> },
    /// The rules were not given as names and values.
    NotAnObject { given: String },
    /// This `option` of the `game` cannot go with the value of another, as pairs cannot with an odd
    /// board.
    Conflict { game: GameKind, option: &'static str },
}

impl RulesError {
    pub(crate) fn unknown(
        what: &'static str,
        given: &str,
        allowed: impl IntoIterator<Item = &'static str>,
    ) -> RulesError {
        let allowed: Vec<&str> = allowed.into_iter().collect();
        let nearest =
            spelling::find(given, allowed.iter().copied()).unwrap_or_else(|nearest| nearest);
        RulesError::Unknown { what, given: excerpt(given), allowed, nearest }
    }

    /// The error, to say in any language.
    pub fn message(&self) -> Message {
        match self {
            RulesError::Unknown { what, given, allowed, nearest } => suggest(
                message!(
                    "error-unknown-name",
                    what = *what,
                    given = given,
                    allowed = Arg::any(allowed.iter().copied())
                ),
                nearest,
            ),
            RulesError::UnknownOption { given, nearest } => {
                suggest(message!("error-unknown-option", given = given), nearest)
            }
            RulesError::BadValue { option, given, allowed, nearest } => {
                let error = message!(
                    "error-bad-value",
                    option = *option,
                    given = given,
                    allowed = allowed_values(*allowed)
                );
                nearest.iter().fold(error, |error, nearest| suggest(error, nearest))
            }
            RulesError::NotAnObject { given } => message!("error-rules-not-object", given = given),
            RulesError::Conflict { game, option } => message!(format!("{game}-{option}-conflict")),
        }
    }
}

/// The values of a domain as a file spells them: "4, 6 or 8".
pub(crate) fn allowed_values(domain: Domain) -> Arg {
    match domain {
        Domain::Range(min, max) => message!("number-range", min = min, max = max).into(),
        listed => Arg::any(listed.values().map(|value| value.to_string())),
    }
}

crate::error_from_message!(RulesError);
