//! A file's bytes as text, and what to say of one that was saved wrongly.

use super::Fault;
use super::fault::reshapes;
use encoding_rs::{Encoding, UTF_8};

/// The largest file or request that is read.
pub const MAX_FILE_BYTES: usize = 4 * 1024 * 1024;
/// The most values in an edition, a request or a record's line, and the most keys and brackets in an edition file.
/// Each takes many times its length in memory. The largest real edition has a few thousand.
pub(super) const MAX_VALUES: usize = 300_000;
pub(super) const MAX_KEYS: usize = 30_000;

/// The text of a file saved as UTF-8, or as UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::new("the file is larger than the limit of 4 MB"));
    }
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    if let Some(offset) = text.find('\0') {
        let cause = "this has a zero byte, as UTF-32 does, or UTF-16 with no byte-order mark; save the file as UTF-8";
        Err(Fault::new(cause).on_line(line_at(text.as_bytes(), offset)))
    } else if !is_malformed {
        Ok(text.into_owned())
    } else if encoding == UTF_8 {
        let cause = "this is not UTF-8 text, and may be ANSI; save the file as UTF-8";
        Err(Fault::new(cause).on_line(line_at(bytes, Encoding::utf8_valid_up_to(bytes))))
    } else {
        Err(Fault::new("the file is damaged UTF-16; save it as UTF-8"))
    }
}

/// What to add to a syntax error on this line, if the program that saved it is the likely cause.
pub(super) fn likely_cause(line: &str) -> &'static str {
    if line.contains('\r') {
        ". A line here ends in a lone CR; save the file with LF or CRLF line ends"
    } else if line.contains(['“', '”', '„', '‘']) {
        ". This line has curly quotes; around text, type straight ones (\")"
    } else {
        ""
    }
}

/// Someone's text without the characters that could make it read as other text in a page or a terminal.
pub(super) fn harmless(text: &str) -> String {
    let plain = text.replace(['\u{2028}', '\u{2029}'], " ").replace(reshapes, "");
    if plain.trim().is_empty() && plain != text { "\u{fffd}".into() } else { plain }
}

pub(super) fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
