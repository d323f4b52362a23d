//! Text for a terminal that has only ASCII.

use std::borrow::Cow;

/// The stand-in for a sign that takes one column.
pub fn letter(sign: char) -> char {
    match sign {
        _ if sign.is_ascii() => sign,
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '←' | '◄' => '<',
        '→' | '►' => '>',
        '│' | '┃' | '▐' | '▌' => '|',
        '─' => '-',
        '█' => '#',
        '·' | '░' => '.',
        '◊' | '★' => '*',
        '●' => 'o',
        _ => deunicode::deunicode_char(sign).and_then(|it| it.chars().next()).unwrap_or('?'),
    }
}

/// The text without accents, with other scripts spelled out.
pub fn text(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for sign in text.chars() {
        match sign {
            '¿' | '¡' => {}
            '«' | '»' => plain.push('"'),
            '·' | '←'..='⇿' | '─'..='★' => plain.push(letter(sign)),
            _ => plain += deunicode::deunicode_char(sign).unwrap_or("?"),
        }
    }
    plain.retain(|sign| !sign.is_control());
    plain.into()
}
