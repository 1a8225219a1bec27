//! How sentences name people and count things.

use super::Seat;

/// The players' names, and which of them is listening.
#[derive(Clone, Copy, Debug)]
pub struct Voice<'a> {
    /// A name for each seat.
    pub names: &'a [String],
    /// The seat that is called "you".
    pub you: Option<Seat>,
}

impl<'a> Voice<'a> {
    /// The seat's name, whoever is listening.
    pub fn name(&self, seat: Seat) -> &'a str {
        self.names.get(seat.index()).map_or("Someone", String::as_str)
    }

    /// "You" or the name, to open a sentence.
    pub fn who(&self, seat: Seat) -> &'a str {
        if self.you == Some(seat) { "You" } else { self.name(seat) }
    }

    /// "you" or the name, inside a sentence.
    pub fn whom(&self, seat: Seat) -> &'a str {
        if self.you == Some(seat) { "you" } else { self.name(seat) }
    }

    /// "your" or "Violet’s", inside a sentence.
    pub fn whose(&self, seat: Seat) -> String {
        if self.you == Some(seat) { "your".into() } else { format!("{}’s", self.name(seat)) }
    }

    /// "your" or "their", where the seat has just been named.
    pub fn their(&self, seat: Seat) -> &'static str {
        if self.you == Some(seat) { "your" } else { "their" }
    }
}

/// "1 bar", "3 bars".
pub(crate) fn counted(count: impl Into<u32>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// The text with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
