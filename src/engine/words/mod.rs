//! What is said, before it has a language: a message of `locales/` with its arguments. It displays as English.

mod english;
mod json;

pub use json::{Kept, Wording};

use english::Template;

/// A struct for each message of `locales/en/engine`, so that the compiler finds one that is missing or misspelt.
#[allow(non_camel_case_types, clippy::useless_conversion)]
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) mod messages {
    use super::english::{Part, Template, When};
    use super::{Node, Number, Person, Words};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message by its id, with each of its arguments by name: `msg!(gt_told_gained, who, bars = 2u8)`.
macro_rules! msg {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::engine::Words::from($crate::engine::messages::$id { $($name: msg!(@ $name $($value)?).into()),* })
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use msg;

/// A message, a row of them, or text that stays as it is: a name, an owner's card, or a sentence from an old log.
#[derive(Clone, Debug, PartialEq)]
pub struct Words(Node);

#[derive(Clone, Debug, PartialEq)]
enum Node {
    Text(String),
    Number(u64),
    /// The listener, by name.
    You(String),
    Message(&'static Template, Box<[Words]>),
    Row(Joint, Vec<Words>),
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Joint {
    And,
    Commas,
    Sentences,
}

impl Words {
    /// "a, b and c".
    pub fn list(items: impl IntoIterator<Item = impl Into<Words>>) -> Words {
        Words::row(Joint::And, items)
    }

    /// "a, b, c".
    pub fn tags(items: impl IntoIterator<Item = Words>) -> Words {
        Words::row(Joint::Commas, items)
    }

    /// One after another, each with a full stop unless it has an ending of its own.
    pub fn sentences(items: impl IntoIterator<Item = Words>) -> Words {
        Words(Node::Row(Joint::Sentences, items.into_iter().collect()))
    }

    fn row(joint: Joint, items: impl IntoIterator<Item = impl Into<Words>>) -> Words {
        let mut items = Vec::from_iter(items.into_iter().map(Into::into));
        if items.len() > 1 { Words(Node::Row(joint, items)) } else { items.pop().unwrap_or_default() }
    }
}

impl Default for Words {
    fn default() -> Self {
        String::new().into()
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Words(Node::Text(text))
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// An argument that a message's file lists as a number.
pub(crate) struct Number(u64);

macro_rules! numbers {
    ($($Type:ty),*) => {$(
        impl From<$Type> for Number {
            fn from(number: $Type) -> Self {
                Number(number as u64)
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize);

impl From<Number> for Words {
    fn from(Number(number): Number) -> Self {
        Words(Node::Number(number))
    }
}

/// An argument that a message can call "you".
pub struct Person(Node);

impl Person {
    pub(super) fn new(name: &str, is_you: bool) -> Self {
        Person(if is_you { Node::You(name.into()) } else { Node::Text(name.into()) })
    }
}

impl From<Person> for Words {
    fn from(Person(node): Person) -> Self {
        Words(node)
    }
}
