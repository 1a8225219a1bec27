//! Table ids and seat tokens, neither of which can be guessed.

use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const ID_LENGTH: usize = 20;
const TOKEN_LENGTH: usize = 32;

/// A table's name in its link: 100 random bits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TableId(pub String);

/// The proof of a seat: 160 random bits. It has no `Debug`, so that it cannot be logged by accident.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Token(pub String);

/// A token as it is stored. Tokens are random, so a plain hash is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TokenHash([u8; 32]);

impl TableId {
    pub fn new(rng: &mut impl CryptoRng) -> Self {
        TableId(random_word(ID_LENGTH, rng))
    }

    /// Whether it could be a table's, and so is worth asking the database about.
    pub fn is_well_formed(&self) -> bool {
        self.0.len() == ID_LENGTH && self.0.bytes().all(|letter| letter.is_ascii_alphanumeric())
    }

    /// Enough to find the table in the database, and too little for a reader of the logs to open it.
    pub fn for_logs(&self) -> &str {
        self.0.get(..8).unwrap_or_default()
    }
}

impl Token {
    pub fn new(rng: &mut impl CryptoRng) -> Self {
        Token(random_word(TOKEN_LENGTH, rng))
    }

    /// Whether it has the form of those that are made here.
    pub fn is_well_formed(&self) -> bool {
        self.0.len() == TOKEN_LENGTH && self.0.bytes().all(|letter| matches!(letter, b'0'..=b'9' | b'a'..=b'z'))
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }
}

impl TokenHash {
    pub fn of(token: &str) -> Self {
        TokenHash(Sha256::digest(token).into())
    }
}

impl From<TokenHash> for String {
    fn from(hash: TokenHash) -> String {
        hex::encode(hash.0)
    }
}

impl TryFrom<String> for TokenHash {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(text).map(TokenHash)
    }
}

/// Five bits a letter, with none that is easily mistaken for another.
fn random_word(length: usize, rng: &mut impl CryptoRng) -> String {
    const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    (0..length).map(|_| char::from(LETTERS[rng.random_range(0..LETTERS.len())])).collect()
}
