//! Text files in the encodings that people's editors save.

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How a file stores ASCII, which is all that is ever appended to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Width {
    /// UTF-8 or Windows-1252.
    Byte,
    Utf16Le,
    Utf16Be,
}

impl Width {
    /// By the byte-order mark, or else by the zero beside the first letter.
    pub fn of(bytes: &[u8]) -> Width {
        match bytes {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Width::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Width::Utf16Be,
            _ => Width::Byte,
        }
    }

    pub fn encode_ascii(self, text: &str) -> Vec<u8> {
        match self {
            Width::Byte => text.into(),
            Width::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Width::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    /// The text, with `\n` for every line's end and no byte-order mark.
    pub fn decode(self, bytes: &[u8]) -> String {
        let text = match self {
            Width::Utf16Le => UTF_16LE.decode_without_bom_handling(bytes).0,
            Width::Utf16Be => UTF_16BE.decode_without_bom_handling(bytes).0,
            Width::Byte => {
                let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
                str::from_utf8(bytes)
                    .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Into::into)
            }
        };
        // The last is the end-of-file mark of DOS.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        text.replace("\r\n", "\n").replace('\r', "\n")
    }

    fn unit(self) -> usize {
        if self == Width::Byte { 1 } else { 2 }
    }

    /// The bytes, without the half of a UTF-16 unit that a torn write can leave.
    pub fn whole_units(self, bytes: &[u8]) -> &[u8] {
        &bytes[..bytes.len() - bytes.len() % self.unit()]
    }

    /// Where the last line that is not blank begins.
    pub fn last_line(self, bytes: &[u8]) -> usize {
        let size = self.unit();
        let units = |set: &str| self.encode_ascii(set);
        let (blanks, ends) = (units(" \t\r\n"), units("\r\n"));
        let is_in = |set: &[u8], unit: &[u8]| set.chunks(size).any(|member| member == unit);
        let mut from_the_end =
            bytes.chunks(size).enumerate().rev().skip_while(|(_, unit)| is_in(&blanks, unit));
        from_the_end.find(|(_, unit)| is_in(&ends, unit)).map_or(0, |(index, _)| (index + 1) * size)
    }
}

/// The text in a file saved as UTF-8, UTF-16 or Windows-1252, with `\n` for every line's end and no byte-order mark.
///
/// ```
/// assert_eq!(cubilete_table::decode(b"Mar\xeda\r\n"), "María\n");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    Width::of(bytes).decode(bytes)
}

/// Whether a trimmed line is neither blank nor the fence that a chat or a page puts round a pasted file.
pub(crate) fn is_content(line: &str) -> bool {
    !line.is_empty() && !line.starts_with("```")
}
