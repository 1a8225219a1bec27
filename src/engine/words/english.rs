//! Words as English text, from the tables that `build/messages.rs` makes. `web/src/words/phrasebook.ts` reads the same
//! files in any language, and `web/e2e/languages.spec.ts` holds the two to each other.

use super::{Joint, Node, Words};
use std::fmt::{self, Write};

#[derive(Debug)]
pub struct Template {
    pub id: &'static str,
    pub arguments: &'static [&'static str],
    pub text: Pattern,
    pub forms: &'static [(&'static str, Pattern)],
}

impl PartialEq for Template {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

type Pattern = &'static [Part];

/// An argument is named by its place.
#[derive(Debug)]
pub enum Part {
    Text(&'static str),
    Argument(usize),
    Form(usize, &'static str),
    /// The first that holds.
    Select(&'static [(When, Pattern)]),
}

#[derive(Debug)]
pub enum When {
    Number(usize, u64),
    /// Whether each is the listener.
    People(&'static [(usize, bool)]),
    Always,
}

impl When {
    fn holds(&self, arguments: &[Words]) -> bool {
        match *self {
            When::Number(at, number) => matches!(arguments[at].0, Node::Number(given) if given == number),
            When::People(people) => people.iter().all(|&(at, you)| matches!(arguments[at].0, Node::You(_)) == you),
            When::Always => true,
        }
    }
}

impl Words {
    /// Adds a form of these words to `text`, or the plain one if they have no such form.
    pub(super) fn write(&self, form: Option<&str>, text: &mut String) {
        match &self.0 {
            Node::Text(own) | Node::You(own) => text.push_str(own),
            Node::Number(number) => write!(text, "{number}").unwrap_or_default(),
            Node::Message(template, arguments) => {
                let found = template.forms.iter().find(|&&(name, _)| Some(name) == form);
                fill(found.map_or(template.text, |&(_, pattern)| pattern), arguments, text);
            }
            Node::Row(joint, items) => {
                for (place, item) in items.iter().enumerate() {
                    text.push_str(match joint {
                        _ if place == 0 => "",
                        Joint::And if place + 1 == items.len() => " and ",
                        Joint::And | Joint::Commas => ", ",
                        Joint::Sentences => " ",
                    });
                    item.write(form, text);
                    if *joint == Joint::Sentences
                        && !text.trim_end_matches(['”', '"', ')']).ends_with(['.', '!', '?', '…'])
                    {
                        text.push('.');
                    }
                }
            }
        }
    }
}

fn fill(pattern: Pattern, arguments: &[Words], text: &mut String) {
    for part in pattern {
        match *part {
            Part::Text(own) => text.push_str(own),
            Part::Argument(at) => arguments[at].write(None, text),
            Part::Form(at, form) => arguments[at].write(Some(form), text),
            Part::Select(variants) => {
                let found = variants.iter().find(|(when, _)| when.holds(arguments));
                fill(found.map_or(&[], |&(_, pattern)| pattern), arguments, text);
            }
        }
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(None, &mut text);
        f.pad(&text)
    }
}
