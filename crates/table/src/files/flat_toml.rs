//! Files of `name = value` lines: TOML, and what people write when they mean it.

use crate::files::decode::{BAD_BYTES, is_content, lines, not_utf8};
use crate::i18n::text::excerpt;
use crate::{Message, message, spelling};

/// One `name = value` line of a rule file or of the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assignment {
    /// The line's number, from 1.
    pub line: usize,
    /// The name, without quotes.
    pub name: String,
    /// The value as text, without quotes.
    pub value: String,
}

impl Assignment {
    /// Every line that is neither blank nor a comment. A value needs no quotes, and a name given
    /// twice is an error.
    pub fn all_in(text: &str) -> Vec<Result<Assignment, Message>> {
        let mut seen = std::collections::HashMap::new();
        let lines = lines(text).map(str::trim).zip(1..);
        let read = |(text, line): (&str, usize)| {
            let assignment = Assignment::read(text, line).map_err(|error| error.on_line(line))?;
            match *seen.entry(spelling::fold(&assignment.name)).or_insert(line) {
                first if first == line => Ok(assignment),
                first => Err(assignment.error(message!(
                    "files-given-twice",
                    name = excerpt(&assignment.name),
                    first = first
                ))),
            }
        };
        lines.filter(|(text, _)| is_content(text) && !text.starts_with('#')).map(read).collect()
    }

    /// Reads a line, in which bytes that are not text may stand in the comment alone.
    fn read(text: &str, line: usize) -> Result<Assignment, Message> {
        if !text.contains(BAD_BYTES) {
            return Assignment::parse(text, line);
        }
        // TOML allows no zero, even in a comment.
        const STAND_IN: &str = "\u{fffd}";
        let parsed = Assignment::parse(&text.replace(BAD_BYTES, STAND_IN), line).ok();
        let is_whole =
            |it: &Assignment| !it.name.contains(STAND_IN) && !it.value.contains(STAND_IN);
        parsed.filter(is_whole).ok_or_else(not_utf8)
    }

    fn parse(text: &str, line: usize) -> Result<Assignment, Message> {
        let refused = || message!("files-not-assignment", given = excerpt(text));
        if text.starts_with('[') {
            return Err(message!("files-no-sections", given = excerpt(text)));
        }
        let (name, value) = text.split_once('=').ok_or_else(refused)?;
        let name = unquoted(name);
        if name.is_empty() {
            return Err(refused());
        }
        let strict = format!("value = {}", value.trim()).parse::<toml::Table>();
        let value = match strict.ok().and_then(|mut table| table.remove("value")) {
            Some(toml::Value::String(text)) => text,
            Some(other) => other.to_string(),
            None => unquoted(value.split('#').next().unwrap_or_default()).to_owned(),
        };
        Ok(Assignment { line, name: name.to_owned(), value })
    }

    /// An error, said to be on this line.
    pub fn error(&self, error: Message) -> Message {
        error.on_line(self.line)
    }

    /// Whether this is the name, as people type it.
    pub fn is(&self, name: &str) -> bool {
        spelling::fold(&self.name) == spelling::fold(name)
    }
}

/// Word processors turn quotes into their own.
fn unquoted(text: &str) -> &str {
    let is_quote = |c| "\"'“”„‘’«»".contains(c);
    let text = text.trim();
    text.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote)).unwrap_or(text).trim()
}
