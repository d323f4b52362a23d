//! Users' text, made safe to show.

use unicode_width::UnicodeWidthChar;

use crate::{Message, message};

/// The text without the invisible marks that reorder what follows, which a phone adds to a name
/// copied from its contacts, and with U+FFFD for each character that could steer a terminal or
/// break a line.
///
/// ```
/// assert_eq!(cubilete_table::printable("\u{200e}Ana\u{1b}[2J"), "Ana\u{fffd}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let shown = |c| if is_steering(c) { char::REPLACEMENT_CHARACTER } else { c };
    text.chars().filter(|&c| !is_direction_mark(c)).map(shown).collect()
}

fn is_steering(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')
}

fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A typed name as it is kept: trimmed and [`printable`]. Blank text gives an empty name, but one
/// of invisible characters is refused.
pub fn clean_name(text: &str) -> Result<String, Message> {
    // These two take up room, as the blank of braille and a filler of Korean.
    const BLANKS: [char; 2] = ['\u{2800}', '\u{115f}'];
    let is_visible = |c: char| !c.is_whitespace() && c.width() != Some(0) && !BLANKS.contains(&c);
    let name = printable(text.trim()).trim().to_owned();
    if text.trim().is_empty() || name.contains(is_visible) {
        Ok(name)
    } else {
        Err(message!("error-name-invisible"))
    }
}

/// The beginning of some input, short enough to quote in an error.
pub fn excerpt(text: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
