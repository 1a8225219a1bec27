//! A file's bytes as text, however it was saved.

use super::Fault;
use super::fault::reshapes;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;

/// The largest file or request that is read.
pub const MAX_FILE_BYTES: usize = 4 * 1024 * 1024;
/// The most values in an edition, a request or a record's line, and the most keys and brackets in an edition file.
/// Each takes many times its length in memory. The largest real edition has a few thousand.
pub(super) const MAX_VALUES: usize = 300_000;
pub(super) const MAX_KEYS: usize = 30_000;

/// The text of a file saved as UTF-8 or UTF-16, with or without a byte-order mark, and with any line ending.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    Ok(with_line_feeds(&characters(bytes)?).into_owned())
}

/// Both readers take CRLF. A lone CR ends a line only where nothing else does, since JSON allows one as a space.
pub(super) fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { text.into() } else { text.replace('\r', "\n").into() }
}

/// What to add to a syntax error on this line, if a word processor has been at the quotation marks.
pub(super) fn curly_quotes(line: &str) -> &'static str {
    let is_curly = line.contains(['“', '”', '„', '‘']);
    if is_curly { ". This line has curly quotes; around text, type straight ones (\")" } else { "" }
}

/// Someone's text without the characters that could make it read as other text in a page or a terminal.
pub(super) fn harmless(text: &str) -> String {
    let plain = text.replace(['\u{2028}', '\u{2029}'], " ").replace(reshapes, "");
    if plain.trim().is_empty() && plain != text { "\u{fffd}".into() } else { plain }
}

fn characters(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::new("the file is larger than the limit of 4 MB"));
    }
    let unmarked = match bytes {
        [1..=0x7F, 0, _, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, 0, ..] => UTF_16BE,
        _ => UTF_8,
    };
    match unmarked.decode(bytes) {
        (text, _, false) => Ok(text.trim_start_matches('\u{feff}').into()),
        (_, encoding, _) if encoding != UTF_8 => Err(Fault::new("the file is damaged UTF-16; save it as UTF-8")),
        _ => Err(Fault::new("this is not UTF-8 text; save the file as UTF-8")
            .on_line(line_at(bytes, Encoding::utf8_valid_up_to(bytes)))),
    }
}

pub(super) fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
