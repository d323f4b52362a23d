use std::borrow::Cow;
use std::fmt::{self, Debug};

use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize};

use crate::Game;

/// The value of one rule option.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// On or off.
    Switch(bool),
    /// A whole number.
    Number(i64),
    /// One of some names.
    Choice(Cow<'static, str>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Switch(on) => write!(f, "{on}"),
            Value::Number(number) => write!(f, "{number}"),
            Value::Choice(name) => f.write_str(name),
        }
    }
}

// By hand, since an untagged enum's own error does not say what was expected.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        struct AnyValue;
        impl Visitor<'_> for AnyValue {
            type Value = Value;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("true, false, a whole number or a name")
            }
            fn visit_bool<E>(self, on: bool) -> Result<Value, E> {
                Ok(Value::Switch(on))
            }
            fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
                Ok(Value::Number(number))
            }
            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
                let too_large = |_| E::custom(format_args!("{number} is too large"));
                i64::try_from(number).map(Value::Number).map_err(too_large)
            }
            fn visit_str<E>(self, name: &str) -> Result<Value, E> {
                Ok(Value::Choice(name.to_owned().into()))
            }
        }
        deserializer.deserialize_any(AnyValue)
    }
}

/// The values that an option may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Domain {
    /// True or false.
    Switch,
    /// Any whole number from the first to the second.
    Range(i64, i64),
    /// One of these numbers.
    Numbers(&'static [i64]),
    /// One of these names.
    Choices(&'static [&'static str]),
}

impl Domain {
    /// Whether the value is allowed.
    pub fn contains(self, value: &Value) -> bool {
        match (self, value) {
            (Domain::Switch, Value::Switch(_)) => true,
            (Domain::Range(min, max), Value::Number(number)) => (min..=max).contains(number),
            (Domain::Numbers(numbers), Value::Number(number)) => numbers.contains(number),
            (Domain::Choices(names), Value::Choice(name)) => names.contains(&name.as_ref()),
            _ => false,
        }
    }

    /// Every allowed value, in order. A range may hold a million.
    pub fn values(self) -> Box<dyn Iterator<Item = Value>> {
        match self {
            Domain::Switch => Box::new([false, true].into_iter().map(Value::Switch)),
            Domain::Range(min, max) => Box::new((min..=max).map(Value::Number)),
            Domain::Numbers(numbers) => Box::new(numbers.iter().copied().map(Value::Number)),
            Domain::Choices(names) => {
                Box::new(names.iter().map(|&name| Value::Choice(name.into())))
            }
        }
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Domain::Range(min, max) = self {
            return write!(f, "{min} to {max}");
        }
        let values: Vec<String> = self.values().map(|value| value.to_string()).collect();
        match values.split_last() {
            Some((last, others)) if !others.is_empty() => {
                write!(f, "{} or {last}", others.join(", "))
            }
            _ => f.write_str(&values.concat()),
        }
    }
}

/// The declaration of one rule option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionSpec {
    /// Its name in flags, files and requests.
    pub name: &'static str,
    /// The part of the rules that it belongs to.
    pub group: &'static str,
    /// The values that it may take.
    pub domain: Domain,
}

impl OptionSpec {
    /// Declares an option.
    pub const fn new(name: &'static str, group: &'static str, domain: Domain) -> OptionSpec {
        OptionSpec { name, group, domain }
    }

    /// Refuses a value outside the option's domain.
    pub fn check(&self, value: &Value) -> Result<(), OptionError> {
        if self.domain.contains(value) {
            return Ok(());
        }
        Err(OptionError::BadValue { option: self.name, given: value.clone(), allowed: self.domain })
    }
}

/// A game's options, by name. [`options!`](crate::options!) writes this; `Default` is the
/// `standard` preset.
pub trait OptionSet: Clone + Debug + Default + PartialEq + Send + Sync {
    /// Every option, grouped.
    const SPECS: &'static [OptionSpec];
    /// The name of every preset, `standard` first.
    const PRESETS: &'static [&'static str];

    /// The preset with this name.
    fn preset(name: &str) -> Result<Self, OptionError>;

    /// Every option's value, in the order of [`SPECS`](Self::SPECS).
    fn values(&self) -> Vec<Value>;

    /// Sets one option, or refuses and changes nothing.
    fn set(&mut self, name: &str, value: &Value) -> Result<(), OptionError>;

    /// Refuses the first option that is outside its domain, or values that cannot go together.
    fn check(&self) -> Result<(), OptionError> {
        Self::SPECS.iter().zip(self.values()).try_for_each(|(spec, value)| spec.check(&value))?;
        self.check_conflicts()
    }

    /// Refuses values that are each allowed, but not together. [`set`](Self::set) does not ask
    /// this, so options can be set in any order.
    fn check_conflicts(&self) -> Result<(), OptionError> {
        Ok(())
    }
}

/// A game that is built from options.
pub trait Configurable: Game {
    /// The unchecked options.
    type Options: OptionSet;

    /// Checks the options and builds the game.
    fn new(options: Self::Options) -> Result<Self, OptionError>;

    /// The options that the game was built from.
    fn options(&self) -> &Self::Options;
}

/// Why some options are no rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// The game has no option of this name.
    #[error("there is no option {0:?}")]
    UnknownOption(String),
    /// The game has no preset of this name.
    #[error("there is no preset {given:?}; choose {}", Domain::Choices(allowed))]
    UnknownPreset {
        /// The name that was asked for.
        given: String,
        /// The presets that there are.
        allowed: &'static [&'static str],
    },
    /// The option cannot take this value.
    #[error("{option} must be {allowed}, not {}", quoted(given))]
    BadValue {
        /// The option's name.
        option: &'static str,
        /// The value that came.
        given: Value,
        /// The values that could have.
        allowed: Domain,
    },
    /// The option's value cannot go with that of another option.
    #[error("{option} {needs}")]
    Conflict {
        /// The option's name.
        option: &'static str,
        /// What it needs of the other, in English: "needs a board with an even number of arms".
        needs: &'static str,
    },
}

/// A value as an error shows it: a name in quotes, anything else bare.
fn quoted(value: &Value) -> String {
    if let Value::Choice(name) = value { format!("{name:?}") } else { value.to_string() }
}
