//! The client's words: its Fluent messages, parsed here so that the client needs no parser.

use std::collections::BTreeMap;

use cubilete_table::Lang;
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use serde::{Deserialize, Serialize};

use super::defaults::{Defaults, defaults};

/// The messages of other topics that the client says too.
const SHARED: &[&str] = &[
    "chips",
    "colour",
    "game",
    "name-with-colour",
    "online-absent",
    "online-host-absent",
    "online-resigned",
    "online-start-unseated",
    "online-table-full",
    "online-wins",
    "place",
    "preset",
    "role",
    "server-went-back",
];

/// What every page needs first: the client's messages in one language, and its defaults.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Words {
    lang: Lang,
    languages: Vec<NamedLanguage>,
    #[cfg_attr(feature = "schema", ts(type = "Record<string, Part[]>"))]
    words: BTreeMap<&'static str, Vec<Part>>,
    defaults: Defaults,
}

/// A language, with its name for itself.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct NamedLanguage {
    code: Lang,
    name: &'static str,
}

/// A part of a message: text, a choice among `cases` by the argument `of`, or that argument itself.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Part {
    Text(&'static str),
    Choice { of: &'static str, cases: BTreeMap<&'static str, Vec<Part>>, otherwise: &'static str },
    Argument { of: &'static str },
}

pub fn words(lang: Lang) -> Words {
    let languages =
        Lang::ALL.iter().copied().map(|code| NamedLanguage { code, name: code.name() }).collect();
    Words { lang, languages, words: patterns(lang, is_for_every_page), defaults: defaults(lang) }
}

/// Pages whose messages are fetched only when one of them opens.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Coach,
    Club,
}

impl Topic {
    fn has(self, id: &str) -> bool {
        id.starts_with(match self {
            Topic::Coach => "coach-",
            Topic::Club => "club-",
        })
    }

    pub fn words(self, lang: Lang) -> BTreeMap<&'static str, Vec<Part>> {
        patterns(lang, |id| self.has(id))
    }
}

fn is_for_every_page(id: &str) -> bool {
    id.starts_with("web-") || SHARED.contains(&id)
}

fn patterns(lang: Lang, is_wanted: impl Fn(&str) -> bool) -> BTreeMap<&'static str, Vec<Part>> {
    let wanted = messages(lang).filter(|(id, _)| is_wanted(id));
    wanted.filter_map(|(id, pattern)| Some((id, parts(&pattern)?))).collect()
}

fn messages(lang: Lang) -> impl Iterator<Item = (&'static str, ast::Pattern<&'static str>)> {
    let entries = lang.sources().flat_map(|(_, source)| {
        fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(parsed, _)| parsed).body
    });
    entries.filter_map(|entry| {
        if let Entry::Message(it) = entry { Some((it.id.name, it.value?)) } else { None }
    })
}

/// `None` if the pattern uses more of Fluent than the client can say.
fn parts(pattern: &ast::Pattern<&'static str>) -> Option<Vec<Part>> {
    let part = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { value } => Some(Part::Text(value)),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    pattern.elements.iter().map(part).collect()
}

fn placeable(expression: &Expression<&'static str>) -> Option<Part> {
    let key = |variant: &ast::Variant<&'static str>| match variant.key {
        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key,
    };
    match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Some(Part::Argument { of: id.name })
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            Some(Part::Choice {
                of: id.name,
                cases: variants
                    .iter()
                    .map(|it| Some((key(it), parts(&it.value)?)))
                    .collect::<Option<_>>()?,
                otherwise: key(variants.iter().find(|variant| variant.default)?),
            })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_client_can_say_each_of_its_messages() {
        for &lang in Lang::ALL {
            let all: BTreeMap<_, _> = messages(lang)
                .filter(|(id, _)| {
                    is_for_every_page(id) || Topic::Coach.has(id) || Topic::Club.has(id)
                })
                .collect();
            assert!(SHARED.iter().chain(&["web-roll"]).all(|id| all.contains_key(id)));
            for (id, pattern) in all {
                assert!(
                    parts(&pattern).is_some(),
                    "{lang}: {id} needs more than arguments and selectors"
                );
            }
        }
    }
}
