//! The four languages, and the Fluent files that hold their words.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::{Arg, Message, message, printable};

/// A language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Spanish.
    Es,
    /// French.
    Fr,
    /// Asturian.
    Ast,
}

macro_rules! topics {
    ($($topic:literal),+) => {
        &[$(($topic, [
            include_str!(concat!("../../messages/en/", $topic, ".ftl")),
            include_str!(concat!("../../messages/es/", $topic, ".ftl")),
            include_str!(concat!("../../messages/fr/", $topic, ".ftl")),
            include_str!(concat!("../../messages/ast/", $topic, ".ftl")),
        ])),+]
    };
}

/// Each file's name and its text in each language.
static TOPICS: &[(&str, [&str; 4])] = topics!(
    "game",
    "telling",
    "errors",
    "rules",
    "questions",
    "learn",
    "coach",
    "reasons",
    "study",
    "lab",
    "files",
    "setup",
    "plain",
    "server"
);

/// The files that only a front-end speaks from. The offline app's engine is smaller without them.
#[cfg(not(target_family = "wasm"))]
static FRONT_END_TOPICS: &[(&str, [&str; 4])] =
    topics!("screen", "online", "study-terminal", "web", "app", "study-web", "clubs");
#[cfg(target_family = "wasm")]
static FRONT_END_TOPICS: &[(&str, [&str; 4])] = &[];

impl Lang {
    /// Every language.
    pub const ALL: &[Lang] = &[Lang::En, Lang::Es, Lang::Fr, Lang::Ast];

    /// `en`, `es`, `fr` or `ast`.
    pub const fn code(self) -> &'static str {
        ["en", "es", "fr", "ast"][self as usize]
    }

    /// The language's name for itself.
    pub const fn name(self) -> &'static str {
        ["English", "Español", "Français", "Asturianu"][self as usize]
    }

    /// The language of a locale such as `es_ES.UTF-8` or `fr-CA`, if it is one of these.
    pub fn from_locale(locale: &str) -> Option<Lang> {
        let code = locale.trim().split(['_', '-', '.', '@']).next()?;
        Lang::ALL.iter().copied().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// The name and the Fluent source of each message file.
    pub fn sources(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        TOPICS
            .iter()
            .chain(FRONT_END_TOPICS)
            .map(move |(topic, texts)| (*topic, texts[self as usize]))
    }

    /// Whether a message of this name exists.
    pub fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// Puts a message into words. A missing message or argument fails a debug build, and shows its
    /// name in a release.
    pub fn say(self, message: &Message) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(&message.id).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "{self} has no message {}", message.id);
        let Some(pattern) = pattern else { return message.id.to_string() };

        let args: FluentArgs =
            message.args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{self} cannot say {}: {errors:?}", message.id);
        text
    }

    fn value(self, arg: &Arg) -> FluentValue<'static> {
        if let Arg::Number(number) = arg { number.into() } else { self.say_arg(arg).into() }
    }

    pub(crate) fn say_arg(self, arg: &Arg) -> String {
        match arg {
            Arg::Text(text) => printable(text),
            Arg::Number(number) => number.to_string(),
            Arg::Message(message) => self.say(message),
            Arg::All(items) => self.list("list-and", items),
            Arg::Any(items) => self.list("list-or", items),
        }
    }

    fn list(self, id: &'static str, items: &[Arg]) -> String {
        let mut items: Vec<String> = items.iter().map(|item| self.say_arg(item)).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            return last;
        }
        // Spanish changes its "y" and "o" before a word that begins with the same sound.
        let lower = crate::spelling::fold(&last);
        let sound = match lower.trim_start_matches('h').as_bytes() {
            [b'i', b'e', ..] => "other",
            [b'i', ..] => "i",
            [b'o' | b'8', ..] => "o",
            _ => "other",
        };
        self.say(&message!(id, others = items.join(", "), last = last, sound = sound))
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 4] =
            [const { OnceLock::new() }; 4];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Terminals draw the bidi marks as boxes.
            bundle.set_use_isolating(false);
            for (_, source) in self.sources() {
                // A test holds every file to be free of errors.
                bundle.add_resource_overriding(
                    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(parsed, _)| parsed),
                );
            }
            bundle
        })
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Lang {
    type Err = crate::RulesError;

    fn from_str(text: &str) -> Result<Lang, Self::Err> {
        Lang::from_locale(text).ok_or_else(|| {
            crate::RulesError::unknown("language", text, Lang::ALL.iter().copied().map(Lang::code))
        })
    }
}
