//! Words in JSON: English for a program, and `{"$": id, …arguments}` for a page and for a table's log.

use super::english::Part;
use super::{Node, Words, messages};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use std::cell::{Cell, RefCell};

/// How an answer's words are written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Wording {
    /// As text.
    #[default]
    English,
    /// As ids and arguments, for a caller with a language of its own.
    Messages,
}

thread_local! {
    /// Serde hands a value nothing but its serializer.
    static WORDING: Cell<Wording> = const { Cell::new(Wording::English) };
    static TEXT: RefCell<String> = const { RefCell::new(String::new()) };
}

impl Wording {
    /// For a caller that has asked for messages, or has not.
    pub fn new(messages: bool) -> Self {
        if messages { Wording::Messages } else { Wording::English }
    }

    /// Our own types always serialise; a game whose scene does not gets an error in its place.
    pub fn json(self, value: &impl Serialize) -> String {
        WORDING.set(self);
        let json = serde_json::to_string(value);
        WORDING.set(Wording::English);
        json.unwrap_or_else(|error| serde_json::json!({"error": error.to_string()}).to_string())
    }
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            _ if WORDING.get() == Wording::Messages => self.0.serialize(serializer),
            Node::Message(template, _) if let [Part::Text(text)] = template.text => serializer.serialize_str(text),
            _ => TEXT.with_borrow_mut(|text| {
                text.clear();
                self.write(None, text);
                serializer.serialize_str(text)
            }),
        }
    }
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let id = match self {
            Node::Text(text) => return serializer.serialize_str(text),
            Node::Number(number) => return serializer.serialize_u64(*number),
            Node::You(_) => "you",
            Node::Message(template, _) => template.id,
            Node::Row(joint, _) => joint.into(),
        };
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("$", id)?;
        match self {
            Node::You(name) => map.serialize_entry("name", name)?,
            Node::Row(_, items) => map.serialize_entry("items", &Vec::from_iter(items.iter().map(|item| &item.0)))?,
            Node::Message(template, values) => template
                .arguments
                .iter()
                .zip(values)
                .try_for_each(|(name, value)| map.serialize_entry(name, &value.0))?,
            Node::Text(_) | Node::Number(_) => {}
        }
        map.end()
    }
}

/// Words in a table's log. An older log has a sentence in their place, which is shown as it is.
#[derive(Clone, Debug)]
pub struct Kept(pub Words);

impl Serialize for Kept {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Kept {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Kept(read(&Value::deserialize(deserializer)?)))
    }
}

/// A message that is not known says nothing, which is no reason to lose a game.
fn read(value: &Value) -> Words {
    let id = value["$"].as_str().unwrap_or_default();
    Words(if let Some(number) = value.as_u64() {
        Node::Number(number)
    } else if let (Ok(joint), Some(items)) = (id.parse(), value["items"].as_array()) {
        Node::Row(joint, items.iter().map(read).collect())
    } else if let Some(template) = messages::ALL.iter().find(|template| template.id == id) {
        Node::Message(template, template.arguments.iter().map(|&name| read(&value[name])).collect())
    } else {
        Node::Text(value.as_str().unwrap_or_default().into())
    })
}

#[cfg(test)]
mod descriptions {
    use super::Words;
    use std::borrow::Cow;

    /// The page's own type, which `wire.ts` imports.
    impl ts_rs::TS for Words {
        type WithoutGenerics = Self;
        type OptionInnerType = Self;

        fn name(_: &ts_rs::Config) -> String {
            "Words".into()
        }

        fn inline(config: &ts_rs::Config) -> String {
            Self::name(config)
        }
    }

    impl schemars::JsonSchema for Words {
        fn inline_schema() -> bool {
            true
        }

        fn schema_name() -> Cow<'static, str> {
            String::schema_name()
        }

        fn json_schema(all: &mut schemars::SchemaGenerator) -> schemars::Schema {
            String::json_schema(all)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Kept;

    #[test]
    fn a_log_shows_the_sentences_and_the_messages_that_it_has_stored() {
        let shown = |stored: &str| {
            let kept: Kept = serde_json::from_str(stored).unwrap();
            (kept.0.to_string(), serde_json::to_string(&kept).unwrap() == stored)
        };
        assert_eq!(shown(r#""I kept {that} for you.""#), ("I kept {that} for you.".into(), true));
        let messages = r#"{"$":"sentences","items":[{"$":"wk_why_beats","other":{"$":"wk_why_other_bonus"}},{"$":"wk_why_magic","magic":2}]}"#;
        assert_eq!(
            shown(messages),
            ("That is better than the other bonus. This way the team gets 2 more magic.".into(), true)
        );
        assert_eq!(shown(r#"{"$":"of_a_later_release"}"#).0, "");
    }
}
