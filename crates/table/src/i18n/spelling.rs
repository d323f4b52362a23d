//! Names as people type them.

use crate::i18n::text::excerpt;
use crate::{Arg, Message, message};

/// The text in lower case and without accents, with `-` for each run of spaces, `_` and `-` inside it.
pub fn fold(text: &str) -> String {
    let plain: String = text
        .to_lowercase()
        .chars()
        .filter(|c| !('\u{300}'..='\u{36f}').contains(c))
        .map(unaccented)
        .collect();
    let words: Vec<&str> = plain
        .split(|c: char| c.is_whitespace() || c == '_' || c == '-')
        .filter(|word| !word.is_empty())
        .collect();
    words.join("-")
}

fn unaccented(letter: char) -> char {
    match letter {
        'á' | 'à' | 'â' => 'a',
        'é' | 'è' | 'ê' => 'e',
        'í' | 'î' | 'ï' => 'i',
        'ó' | 'ô' => 'o',
        'ú' | 'ù' | 'û' | 'ü' => 'u',
        'ñ' => 'n',
        'ç' => 'c',
        // The full-width forms of ASCII, as some keyboards type them.
        '！'..='～' => char::from((letter as u32 - 0xfee0) as u8),
        other => other,
    }
}

/// The name that the text spells, or else the nearest to it.
pub fn find<'a>(text: &str, names: impl IntoIterator<Item = &'a str>) -> Result<&'a str, &'a str> {
    let names: Vec<&str> = names.into_iter().collect();
    // Programs spell names exactly, and a record's first line has dozens.
    if let Some(name) = names.iter().find(|name| **name == text) {
        return Ok(name);
    }
    let folded = fold(&excerpt(text.trim()));
    let scored = names.into_iter().map(|name| (strsim::jaro_winkler(&folded, &fold(name)), name));
    let (_, nearest) =
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).unwrap_or_default();
    if fold(nearest) == folded { Ok(nearest) } else { Err(nearest) }
}

/// The name that the text spells, or an error that lists the names and suggests the nearest.
pub fn one_of<'a>(text: &str, names: &[&'a str]) -> Result<&'a str, Message> {
    find(text, names.iter().copied()).map_err(|nearest| {
        let allowed = Arg::any(names.iter().copied());
        suggest(message!("files-none-of", given = excerpt(text), allowed = allowed), nearest)
    })
}

/// The error, followed by "Did you mean …?".
pub fn suggest(error: Message, nearest: &str) -> Message {
    message!("error-did-you-mean", error = error, nearest = nearest)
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
