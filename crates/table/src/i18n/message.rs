//! Something to say, before a language is chosen.

use std::borrow::Cow;

/// A message's name in the Fluent files, with its arguments. [`Lang::say`](crate::Lang::say) puts
/// it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(crate) id: Cow<'static, str>,
    pub(crate) args: Vec<(&'static str, Arg)>,
}

impl Message {
    /// The message of this name, with no arguments yet.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Message {
        Message { id: id.into(), args: Vec::new() }
    }

    /// The message with one more argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Message {
        self.args.push((name, value.into()));
        self
    }

    /// The message's name.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// "12 to 17, safe": this phrase, and what else is to be said of it.
    #[doc(hidden)]
    #[must_use]
    pub fn with_effects(self, effects: impl IntoIterator<Item: Into<Arg>>) -> Message {
        effects.into_iter().fold(self, |phrase, effect| {
            Message::new("with-effect").with("phrase", phrase).with("effect", effect)
        })
    }

    /// This error, said to be on a line of a file.
    pub(crate) fn on_line(self, line: usize) -> Message {
        Message::new("error-on-line").with("line", line).with("error", self)
    }
}

/// An argument of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arg {
    /// Text, from anyone: it is made [`printable`](crate::printable).
    Text(String),
    /// A number, which can choose a plural.
    Number(i64),
    /// Another message.
    Message(Message),
    /// "a, b and c".
    All(Vec<Arg>),
    /// "a, b or c".
    Any(Vec<Arg>),
}

impl Arg {
    /// "a, b and c".
    pub fn all(items: impl IntoIterator<Item: Into<Arg>>) -> Arg {
        Arg::All(items.into_iter().map(Into::into).collect())
    }

    /// "a, b or c".
    pub fn any(items: impl IntoIterator<Item: Into<Arg>>) -> Arg {
        Arg::Any(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! arg_from {
    ($($type:ty),+ => |$value:ident| $arg:expr) => {$(
        impl From<$type> for Arg {
            fn from($value: $type) -> Arg {
                $arg
            }
        }
    )+};
}
arg_from!(&str, &String, bool => |text| Arg::Text(text.to_string()));
arg_from!(String => |text| Arg::Text(text));
arg_from!(Message => |message| Arg::Message(message));
arg_from!(i64 => |number| Arg::Number(number));
arg_from!(u8, u16, u32, i32 => |number| Arg::Number(number.into()));
arg_from!(u64, usize => |number| Arg::Number(number.try_into().unwrap_or(i64::MAX)));

/// Makes a [`Message`]: `message!("rolled", who = "Ana", dice = 5)`.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// Says a message in a language.
///
/// ```
/// use cubilete_table::{Lang, say};
///
/// assert_eq!(say!(Lang::Es, "rolls-again", who = "Ana"), "Ana vuelve a tirar.");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($lang:expr, $($message:tt)+) => {
        $lang.say(&$crate::message!($($message)+))
    };
}

/// Makes errors of types that have a `message` method, so that the English is written once, in the
/// Fluent files.
macro_rules! error_from_message {
    ($($type:ty),+) => {$(
        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.write_str(&$crate::Lang::En.say(&self.message()))
            }
        }

        impl ::std::error::Error for $type {}
    )+};
}
pub(crate) use error_from_message;
