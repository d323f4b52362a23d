//! The macros with which a game declares its options and its names, each once.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use serde::de::{Deserialize, Deserializer, Error};

use crate::{Domain, OptionSet, Value};

/// A Rust type that an option's field may have.
pub trait OptionType: Sized {
    /// The domain, unless the declaration narrows it.
    const DOMAIN: Domain;

    /// The field as a value.
    fn to_value(&self) -> Value;

    /// The value as a field, if it fits the type.
    fn from_value(value: &Value) -> Option<Self>;
}

impl OptionType for bool {
    const DOMAIN: Domain = Domain::Switch;

    fn to_value(&self) -> Value {
        Value::Switch(*self)
    }

    fn from_value(value: &Value) -> Option<bool> {
        if let Value::Switch(on) = value { Some(*on) } else { None }
    }
}

macro_rules! number_option {
    ($($number:ty),+) => {$(
        impl OptionType for $number {
            const DOMAIN: Domain = Domain::Range(0, <$number>::MAX as i64);

            fn to_value(&self) -> Value {
                Value::Number(i64::from(*self))
            }

            fn from_value(value: &Value) -> Option<Self> {
                if let Value::Number(number) = value { Self::try_from(*number).ok() } else { None }
            }
        }
    )+};
}
number_option!(u8, u32);

/// Reads a map of `preset` and any options over it.
pub fn deserialize_options<'de, O: OptionSet, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<O, D::Error> {
    let mut given = BTreeMap::<String, Value>::deserialize(deserializer)?;
    let mut options = match given.remove("preset") {
        Some(name) => O::preset(&name.to_string()).map_err(Error::custom)?,
        None => O::default(),
    };
    for (name, value) in &given {
        options.set(name, value).map_err(Error::custom)?;
    }
    Ok(options)
}

/// Reads a string and parses it.
pub fn deserialize_text<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(Error::custom)
}

/// Reads a number from 1 to `max` as notation writes it: digits alone, with no sign or leading
/// zero.
pub fn parse_number(text: &str, max: u8) -> Option<u8> {
    let plain = !text.starts_with(['0', '+']);
    text.parse().ok().filter(|number| plain && *number <= max)
}

/// Gives a type the serde form of its `Display` and `FromStr`.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($($type:ty),+) => {$(
        impl $crate::__private::serde::Serialize for $type {
            fn serialize<S>(&self, serializer: S) -> Result<S::Ok, S::Error>
            where
                S: $crate::__private::serde::Serializer,
            {
                serializer.collect_str(self)
            }
        }

        impl<'de> $crate::__private::serde::Deserialize<'de> for $type {
            fn deserialize<D>(deserializer: D) -> Result<Self, D::Error>
            where
                D: $crate::__private::serde::Deserializer<'de>,
            {
                $crate::__private::deserialize_text(deserializer)
            }
        }
    )+};
}

/// Declares an enum whose variants are the named values of an option. See
/// [`options!`](crate::options!).
#[macro_export]
macro_rules! choices {
    (
        $(#[$doc:meta])*
        pub enum $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $text:literal,)+ }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $crate::__private::OptionType for $name {
            const DOMAIN: $crate::Domain = $crate::Domain::Choices(&[$($text),+]);

            fn to_value(&self) -> $crate::Value {
                $crate::Value::Choice(match self { $(Self::$variant => $text.into(),)+ })
            }

            fn from_value(value: &$crate::Value) -> Option<Self> {
                match value {
                    $($crate::Value::Choice(name) if name == $text => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    };
}

/// Declares a game's options once: the struct, its `standard` values, [`OptionSet`] and its serde
/// form.
///
/// If some values cannot go together, end with `conflicts FUNCTION;`, naming a function that does
/// the work of [`OptionSet::check_conflicts`].
///
/// ```
/// use cubilete_core::{Domain, OptionSet, Value, choices, options};
///
/// choices! {
///     /// What a tie does.
///     pub enum Tie {
///         /// Roll again.
///         Replay = "replay",
///         /// The first player wins.
///         First = "first",
///     }
/// }
///
/// options! {
///     /// The options of a race.
///     pub struct Options {
///         group "track" {
///             /// Squares to run.
///             length: u8 = 20, Domain::Range(5, 50);
///             /// What a tie does.
///             tie: Tie = Tie::Replay;
///         }
///     }
///     presets { "sprint" => Options { length: 8, ..Options::default() }, }
/// }
///
/// let mut options = Options::preset("sprint")?;
/// options.set("tie", &Value::Choice("first".into()))?;
/// assert_eq!((options.length, options.tie), (8, Tie::First));
/// assert!(options.set("length", &Value::Number(99)).is_err());
/// # Ok::<(), cubilete_core::OptionError>(())
/// ```
#[macro_export]
macro_rules! options {
    (@domain $type:ty) => { <$type as $crate::__private::OptionType>::DOMAIN };
    (@domain $type:ty, $domain:expr) => { $domain };
    (
        $(#[$doc:meta])*
        pub struct $name:ident {
            $(group $group:literal {
                $(
                    $(#[$field_doc:meta])*
                    $field:ident: $type:ty = $default:expr $(, $domain:expr)?;
                )+
            })+
        }
        presets { $($preset:literal => $options:expr,)* }
        $(conflicts $conflicts:path;)?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct $name {
            $($($(#[$field_doc])* pub $field: $type,)+)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($($field: $default,)+)+ }
            }
        }

        impl $crate::OptionSet for $name {
            const SPECS: &'static [$crate::OptionSpec] = &[$($(
                $crate::OptionSpec::new(
                    stringify!($field),
                    $group,
                    $crate::options!(@domain $type $(, $domain)?),
                ),
            )+)+];
            const PRESETS: &'static [&'static str] = &["standard", $($preset),*];

            fn preset(name: &str) -> Result<Self, $crate::OptionError> {
                match name {
                    "standard" => Ok(Self::default()),
                    $($preset => Ok($options),)*
                    _ => Err($crate::OptionError::UnknownPreset {
                        given: name.to_owned(),
                        allowed: Self::PRESETS,
                    }),
                }
            }

            fn values(&self) -> Vec<$crate::Value> {
                vec![$($($crate::__private::OptionType::to_value(&self.$field),)+)+]
            }

            fn set(
                &mut self,
                name: &str,
                value: &$crate::Value,
            ) -> Result<(), $crate::OptionError> {
                let spec = Self::SPECS.iter().find(|spec| spec.name == name);
                let unknown = || $crate::OptionError::UnknownOption(name.to_owned());
                spec.ok_or_else(unknown)?.check(value)?;
                $($(if name == stringify!($field) {
                    let converted = $crate::__private::OptionType::from_value(value);
                    self.$field = converted.unwrap_or(self.$field);
                })+)+
                Ok(())
            }

            $(fn check_conflicts(&self) -> Result<(), $crate::OptionError> {
                $conflicts(self)
            })?
        }

        impl $crate::__private::serde::Serialize for $name {
            fn serialize<S>(&self, serializer: S) -> Result<S::Ok, S::Error>
            where
                S: $crate::__private::serde::Serializer,
            {
                let names = <Self as $crate::OptionSet>::SPECS.iter().map(|spec| spec.name);
                serializer.collect_map(names.zip($crate::OptionSet::values(self)))
            }
        }

        impl<'de> $crate::__private::serde::Deserialize<'de> for $name {
            fn deserialize<D>(deserializer: D) -> Result<Self, D::Error>
            where
                D: $crate::__private::serde::Deserializer<'de>,
            {
                $crate::__private::deserialize_options(deserializer)
            }
        }
    };
}
