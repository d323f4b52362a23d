//! Names as people type them.

use unicode_normalization::UnicodeNormalization;

use crate::i18n::text::excerpt;
use crate::{Arg, Lang, Message, message};

/// The combining marks into which an accented Latin letter decomposes.
const ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// The text in lower case and without accents, with `-` for each run of spaces, `_` and `-` inside
/// it. Two spellings of one name fold to the same text.
pub fn fold(text: &str) -> String {
    let plain: String = text.nfkd().filter(|c| !ACCENTS.contains(c)).collect();
    let plain = plain.to_lowercase();
    let words = plain.split(|c: char| c.is_whitespace() || c == '_' || c == '-');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// The name that the text spells, or else the nearest to it.
pub fn find<'a>(text: &str, names: impl IntoIterator<Item = &'a str>) -> Result<&'a str, &'a str> {
    let names: Vec<&str> = names.into_iter().collect();
    // Programs spell names exactly, and a record's first line has dozens.
    if let Some(name) = names.iter().find(|name| **name == text) {
        return Ok(name);
    }
    let folded = fold(&excerpt(text.trim()));
    let likeness =
        |name: &str| (is_slip_for(text, name), strsim::jaro_winkler(&folded, &fold(name)));
    let scored = names.into_iter().map(|name| (likeness(name), name));
    let (_, nearest) =
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).unwrap_or_default();
    if fold(nearest) == folded { Ok(nearest) } else { Err(nearest) }
}

/// The name that the text spells, or an error that lists the names and may suggest one.
pub fn one_of<'a>(text: &str, names: &[&'a str]) -> Result<&'a str, Message> {
    find(text, names.iter().copied()).map_err(|nearest| {
        let allowed = Arg::any(names.iter().copied());
        suggest(message!("files-none-of", given = excerpt(text), allowed = allowed), nearest)
    })
}

/// The thing whose title the text spells, in any of the languages. The end of a title is enough if
/// it fits one thing alone: `abuela` for "De la abuela".
pub fn titled<T: Clone>(
    text: &str,
    things: &[T],
    titles: impl Fn(&T) -> Vec<Message>,
) -> Option<T> {
    let typed = words(&excerpt(text.trim()));
    let those_that = |fits: &dyn Fn(&[String]) -> bool| -> Vec<&T> {
        let is_spelt =
            |title: &Message| Lang::ALL.iter().any(|lang| fits(&words(&lang.say(title))));
        things.iter().filter(|thing| titles(thing).iter().any(is_spelt)).collect()
    };
    let mut found = those_that(&|title| title == typed);
    if found.is_empty() && !typed.is_empty() {
        found = those_that(&|title| title.ends_with(&typed));
    }
    if let [only] = found[..] { Some(only.clone()) } else { None }
}

/// The words of a text, folded and without punctuation.
pub(crate) fn words(text: &str) -> Vec<String> {
    let folded = fold(text);
    let words = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// The error, followed by "Did you mean …?" if its `given` argument could be a slip for the name.
pub fn suggest(error: Message, nearest: &str) -> Message {
    let is_near = |(name, arg): &(&str, Arg)| match arg {
        Arg::Text(given) => *name == "given" && is_slip_for(given, nearest),
        _ => false,
    };
    if error.args.iter().any(is_near) {
        message!("error-did-you-mean", error = error, nearest = nearest)
    } else {
        error
    }
}

/// Whether one text is a part of the other, or they differ in no more than about one letter in
/// three.
fn is_slip_for(given: &str, name: &str) -> bool {
    const SHORTEST_PART: usize = 3;
    let mut both = [fold(&excerpt(given)), fold(name)];
    both.sort_by_key(String::len);
    let [shorter, longer] = both;
    (shorter.len() >= SHORTEST_PART && longer.contains(&shorter))
        || strsim::damerau_levenshtein(&shorter, &longer) <= (longer.chars().count() + 1) / 3
}

/// A JSON value as it would be typed: a string has no quotes.
pub fn as_typed(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Yes or no, in any of the four languages or as programs write it.
pub fn switch(text: &str) -> Option<bool> {
    match text.trim() {
        "1" => Some(true),
        "0" => Some(false),
        _ => match fold(text).as_str() {
            "true" | "yes" | "y" | "on" | "si" | "oui" => Some(true),
            "false" | "no" | "n" | "off" | "non" => Some(false),
            _ => None,
        },
    }
}
