//! The server's passphrase, and the cookie that shows that a device has given it.

use axum::http::HeaderValue;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256, Sha512};
use unicode_normalization::UnicodeNormalization;

const COOKIE: &str = "storytable-pass=";
/// Browsers keep no cookie for longer than 400 days. Each use renews it.
const TERMS: &str = "Path=/api; Max-Age=34560000; HttpOnly; SameSite=Strict";

/// The cookie is the words' signature under the database's key. So it outlasts a restart, works at every server of one
/// database, ends when the words change, and cannot be worked out from a guess at them.
pub struct Passphrase {
    key: Hmac<Sha256>,
    signed: Hmac<Sha256>,
}

impl Passphrase {
    pub fn new(words: &str, key: &str) -> Self {
        let key = Hmac::new(&Sha512::digest(key));
        Passphrase { signed: sign(&key, words), key }
    }

    /// Both comparisons take a time that tells nothing.
    pub(super) fn is(&self, words: &str) -> bool {
        self.signed.clone().verify(&sign(&self.key, words).finalize().into_bytes()).is_ok()
    }

    pub(super) fn is_proved_by(&self, cookies: &HeaderValue) -> bool {
        let cookies = String::from_utf8_lossy(cookies.as_bytes());
        let passes = cookies.split(';').filter_map(|cookie| cookie.trim().strip_prefix(COOKIE));
        passes.filter_map(|pass| hex::decode(pass).ok()).any(|pass| self.signed.clone().verify_slice(&pass).is_ok())
    }

    pub(super) fn cookie(&self) -> Option<HeaderValue> {
        format!("{COOKIE}{}; {TERMS}", hex::encode(self.signed.clone().finalize().into_bytes())).try_into().ok()
    }
}

/// Keyboards differ in how they write an accent, and a phone's curls its quotation marks.
fn sign(key: &Hmac<Sha256>, words: &str) -> Hmac<Sha256> {
    let words = String::from_iter(words.nfkc()).replace(['‘', '’'], "'").replace(['“', '”', '„'], "\"");
    key.clone().chain_update(words.trim())
}
