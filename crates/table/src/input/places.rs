//! Places as people type and say them.

use crate::i18n::text::excerpt;
use crate::narration::place;
use crate::{Lang, say, spelling};

/// The rows of squares that are a colour's own: the message that lists the words for each, its
/// letter in notation, and its length.
const PRIVATE_ROWS: [(&str, char, u8); 2] = [("typed-corridor", 'c', 7), ("typed-drill", 'd', 4)];

/// The places in some text, in notation. "pasillo 3" is `c3`, and "del 3 al 5 del pasillo" is
/// `c3` and `c5`.
pub(super) fn typed_places(text: &str, lang: Lang) -> Vec<String> {
    all_typed_places(&excerpt(text), lang)
}

/// Like [`typed_places`], for a text that may be longer than any move.
pub(crate) fn all_typed_places(text: &str, lang: Lang) -> Vec<String> {
    let is_listed = |id, word: &str| say!(lang, id).split(' ').any(|listed| listed == word);
    let text = spelling::fold(&text.replace(['\'', '’'], " "));
    let mut words = text.split('-').filter(|word| !word.is_empty()).peekable();
    let mut places: Vec<String> = Vec::new();
    while let Some(word) = words.next() {
        if let Some((_, letter, length)) =
            PRIVATE_ROWS.into_iter().find(|row| is_listed(row.0, word))
        {
            let number = words.next_if(|next| next.parse::<u8>().is_ok());
            let first = if number.is_some() { places.len() } else { 0 };
            places.extend(number.map(str::to_owned));
            for place in &mut places[first..] {
                if place.parse().is_ok_and(|number: u8| number <= length) {
                    place.insert(0, letter);
                }
            }
        } else if !is_listed("typed-fillers", word) {
            let is_said = |name: &&str| spelling::fold(&lang.say(&place("place", name))) == word;
            let named = ["home", "goal", "reserve", "off"].into_iter().find(is_said);
            places.push(named.unwrap_or(word).to_owned());
        }
    }
    places
}
