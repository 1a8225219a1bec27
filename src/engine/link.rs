//! An edition as the end of a link. Format 1 is `1.` and then its JSON, in zlib's format, in URL-safe Base64.

use super::{Catalog, Fault, Setup, TableRules, builtin_edition, parse_json};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use serde::Serialize;
use serde_json::{Value, json};
use std::io::Read;

/// The most that a link may unpack to. An edition with every text at its longest is under half of this.
const MOST_BYTES: u64 = 1 << 20;

/// The catalogue of a game that is played, from which a guest can take its edition away.
pub fn catalog<G: TableRules>(setup: &Setup) -> Result<Catalog<G::Pieces>, Fault> {
    let edition = setup.edition::<G>()?;
    let is_ours = json!(edition) == json!(builtin_edition::<G>());
    Ok(Catalog { built_in: Some(is_ours), link: (!is_ours).then(|| pack(&edition)), ..G::catalog(&edition)? })
}

/// What follows the `#`.
pub fn pack(edition: &impl Serialize) -> String {
    let (json, mut packed) = (serde_json::to_vec(edition).unwrap_or_default(), Vec::new());
    // To read from memory cannot fail.
    let _ = ZlibEncoder::new(&json[..], Compression::best()).read_to_end(&mut packed);
    format!("1.{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// The JSON in a link, which is yet to be checked as an edition. zlib's checksum finds a link that was changed.
pub fn unpack(link: &str) -> Result<Value, Fault> {
    let damaged = || Fault::new("the link has been cut short or changed");
    // A message may put its own full stop or bracket after a link.
    let (format, digits) = link.trim_end_matches(['.', ',', ')', '>', '!', ' ']).split_once('.').ok_or_else(damaged)?;
    match format.parse::<u32>().map_err(|_| damaged())? {
        1 => {}
        other => return Err(Fault::new(format!("this release reads links of format 1, not {other}"))),
    }
    let (packed, mut json) = (BASE64_URL_SAFE_NO_PAD.decode(digits).map_err(|_| damaged())?, Vec::new());
    let mut reader = ZlibDecoder::new(&packed[..]).take(MOST_BYTES + 1);
    reader.read_to_end(&mut json).map_err(|_| damaged())?;
    if reader.limit() == 0 {
        return Err(Fault::new("the link unpacks to more than the limit of 1 MB"));
    }
    parse_json(&json).ok().filter(|_| reader.get_ref().get_ref().is_empty()).ok_or_else(damaged)
}
