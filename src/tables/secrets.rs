//! Table ids and seat tokens, neither of which can be guessed.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A table's name in its link: 100 random bits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableId(String);

/// The proof of a seat: 160 random bits. It has no `Debug`, so that it cannot be logged by accident.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Token(pub String);

/// A token as it is stored. Tokens are random, so a plain hash is enough.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TableId {
    pub(super) fn new() -> Self {
        TableId(random_word(20))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Token {
    pub(super) fn new() -> Self {
        Token(random_word(32))
    }

    pub(super) fn hash(&self) -> TokenHash {
        TokenHash(hex::encode(Sha256::digest(&self.0)))
    }
}

/// Five bits a letter, with none that is easily mistaken for another.
fn random_word(length: usize) -> String {
    const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let mut rng = rand::rng();
    (0..length).map(|_| char::from(LETTERS[rng.random_range(0..LETTERS.len())])).collect()
}
