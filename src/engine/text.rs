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
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Fault::new("this is a workbook or another packed file, not text; save a sheet as CSV in UTF-8"));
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
    } else if !line.contains('=') && line.contains([',', ';', '\t']) {
        ". If these are a spreadsheet’s rows, they need importing into an edition"
    } else {
        ""
    }
}

/// Someone's text without the characters that could make it read as other text in a page or a terminal.
pub(crate) fn harmless(text: &str) -> String {
    text.replace(['\u{2028}', '\u{2029}'], " ").replace(reshapes, "")
}

/// Whether text would show as nothing at all.
pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || is_invisible(c))
}

/// Unicode's default-ignorable code points, and the few others that fonts draw as nothing.
fn is_invisible(c: char) -> bool {
    matches!(
        u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f
            | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0
            | 0xfff0..=0xfffc | 0x1bca0..=0x1bca3 | 0x1d159 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

/// A mark in the place of text that is there and cannot be seen.
pub(super) fn visible(text: &str) -> String {
    let is_unseen = is_blank(text) && text.contains(|c| is_invisible(c) || reshapes(c));
    if is_unseen { "\u{fffd}".into() } else { text.into() }
}

pub(super) fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
