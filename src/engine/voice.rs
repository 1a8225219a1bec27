//! How words name people.

use super::Seat;
use super::words::Person;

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
        self.names.get(seat.index()).map_or("", String::as_str)
    }

    /// The seat, for a message that says "you" to the listener.
    pub fn person(&self, seat: Seat) -> Person {
        Person::new(self.name(seat), self.you == Some(seat))
    }
}
