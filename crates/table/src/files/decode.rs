//! The bytes of a text file, as text and as lines.

use crate::{Message, message};

/// What [`decode`] puts in place of bytes that are not text. It is not the usual U+FFFD, because
/// that stands in some names that release 0.1.0 saved.
pub(crate) const BAD_BYTES: char = '\0';

const END_OF_FILE_IN_DOS: char = '\u{1a}';

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. A zero stands for any bytes
/// that are neither, so that a reader can pass over them in a comment and refuse them in a value.
///
/// ```
/// assert_eq!(cubilete_table::decode(b"\xff\xfeS\0\xed\0"), "Sí");
/// assert_eq!(cubilete_table::decode(b"Mar\xeda"), "Mar\0a");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    mark_bad_bytes(&text, has_bad_bytes)
}

/// As [`decode`], without UTF-16. It links none of the library's tables of other encodings.
pub(crate) fn decode_utf8(bytes: &[u8]) -> String {
    mark_bad_bytes(&String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err())
}

fn mark_bad_bytes(text: &str, has_bad_bytes: bool) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(END_OF_FILE_IN_DOS);
    let mark = |c| if has_bad_bytes && c == char::REPLACEMENT_CHARACTER { BAD_BYTES } else { c };
    text.chars().map(mark).collect()
}

/// The lines of a text, whether they end in `\n`, `\r\n` or `\r`.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.strip_suffix('\r').unwrap_or(text).lines().flat_map(|line| line.split('\r'))
}

/// An error that names the first line in which [`decode`] met bytes that are not text.
pub fn check_decoded(text: &str) -> Result<(), Message> {
    match lines(text).position(|line| line.contains(BAD_BYTES)) {
        Some(index) => Err(not_utf8().on_line(index + 1)),
        None => Ok(()),
    }
}

pub(crate) fn not_utf8() -> Message {
    message!("files-not-utf8")
}

/// Whether a trimmed line is neither blank nor the fence that a chat puts round a pasted file.
pub(crate) fn is_content(line: &str) -> bool {
    !line.is_empty() && !line.starts_with("```")
}
