//! A file's bytes as text, however it was saved.

use super::Fault;

/// The largest file or request that is read.
pub const MAX_FILE_BYTES: usize = 4 * 1024 * 1024;

/// The text of a file saved as UTF-8 or UTF-16, with or without a byte-order mark, and with any line ending.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let text = characters(bytes)?;
    // Both readers take CRLF. A lone CR ends a line only where nothing else does, since JSON allows one as a space.
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}

fn characters(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::new("the file is larger than the limit of 4 MB"));
    }
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes.as_chunks();
        let text = String::from_utf16(&pairs.iter().map(|&pair| unit(pair)).collect::<Vec<_>>());
        text.ok().filter(|_| rest.is_empty()).ok_or_else(|| Fault::new("the file is damaged UTF-16; save it as UTF-8"))
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7F, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7F, 0, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').into()),
            Err(error) => Err(Fault::new("this is not UTF-8 text; save the file as UTF-8")
                .on_line(line_at(bytes, error.valid_up_to()))),
        },
    }
}

pub(super) fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
