//! The letters on a Roman board.

use std::fmt;
use std::str::FromStr;

use crate::{Message, message};

const LETTERS: usize = 36;
const WORD: usize = 6;
const CLASSIC: [(&str, &str); 4] = [
    ("virtus", "VIRTVS IMPERI / HOSTES VINCTI / LVDANT ROMANI"),
    ("invida", "INVIDA PVNCTA / IVBENT FELICE / LVDERE DOCTVM"),
    ("ludite", "LVDITE SECVRI / QVIBVS AESEST / SEMPER INARCA"),
    ("levate", "LEVATE DALOCV / LVDERE NESCIS / IDIOTA RECEDE"),
];

/// A letter for each of the 36 squares, row by row from the top left.
///
/// It is read from 36 letters with any spaces and punctuation between them, or from the first word of a classic motto.
///
/// ```
/// use cubilete_table::Motto;
///
/// assert_eq!("levate".parse::<Motto>()?.to_string(), "LEVATE DALOCV / LVDERE NESCIS / IDIOTA RECEDE");
/// assert!("too short".parse::<Motto>().is_err());
/// # Ok::<(), cubilete_table::MottoError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motto([char; LETTERS]);

impl Motto {
    /// The four mottos from Roman boards, the default first.
    pub fn classics() -> impl Iterator<Item = Motto> {
        CLASSIC.iter().filter_map(|(_, text)| text.parse().ok())
    }

    /// The letters.
    pub fn letters(&self) -> &[char; LETTERS] {
        &self.0
    }

    /// What a classic motto means.
    pub fn sense(&self) -> Option<Message> {
        let (name, _) = CLASSIC.iter().find(|(_, text)| *text == self.to_string())?;
        Some(message!("motto-sense", motto = *name))
    }
}

impl Default for Motto {
    fn default() -> Motto {
        Motto::classics().next().expect("there are classic mottos")
    }
}

impl FromStr for Motto {
    type Err = MottoError;

    fn from_str(text: &str) -> Result<Motto, MottoError> {
        let name = text.trim().to_lowercase().replace('v', "u");
        let text = CLASSIC
            .iter()
            .find(|(classic, _)| classic.replace('v', "u") == name)
            .map_or(text, |(_, text)| text);
        let separates = |c: &char| c.is_whitespace() || "/|,.;:·-!¡?¿'’".contains(*c);
        let letters: Vec<char> =
            text.chars().filter(|c| !separates(c)).flat_map(char::to_uppercase).collect();
        // Latin, Greek and Cyrillic letters, each one cell wide on any screen.
        if let Some(&other) = letters.iter().find(|c| {
            !c.is_alphabetic()
                || matches!(**c, '\u{300}'..='\u{36f}' | '\u{530}'..='\u{1dff}' | '\u{1f00}'..)
        }) {
            return Err(MottoError::NotALetter(other));
        }
        letters
            .try_into()
            .map(Motto)
            .map_err(|letters: Vec<char>| MottoError::Length(letters.len()))
    }
}

impl fmt::Display for Motto {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> = self.0.chunks(WORD).map(String::from_iter).collect();
        let rows: Vec<String> = words.chunks(2).map(|row| row.join(" ")).collect();
        f.write_str(&rows.join(" / "))
    }
}

cubilete_core::serde_as_text!(Motto);

/// Why some text is no motto.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MottoError {
    /// It has this many letters, not 36.
    Length(usize),
    /// It holds something that cannot be carved on a square.
    NotALetter(char),
}

impl MottoError {
    /// The error, to say in any language.
    pub fn message(&self) -> Message {
        match self {
            MottoError::Length(count) => message!("error-motto-length", count = *count),
            MottoError::NotALetter(other) => {
                message!("error-motto-letter", given = other.to_string())
            }
        }
    }
}

crate::error_from_message!(MottoError);
