//! An edition as people see it: lists of named things, which [`changes`](super::changes) compares.

use std::fmt::Display;

/// Every edition of a game has the same lists, in the same order.
pub(super) struct List {
    /// What one entry is called.
    pub noun: &'static str,
    /// For a list that is numbered, and is for one number of players only.
    pub players: Option<usize>,
    pub entries: Vec<Entry>,
}

impl List {
    pub fn of(noun: &'static str, entries: impl IntoIterator<Item = Entry>) -> List {
        List { noun, players: None, entries: entries.into_iter().collect() }
    }
}

/// The entries of a list all have the same keys. Two that are paired have the same values and looks, in the same order.
pub(super) struct Entry {
    pub name: String,
    /// Whether the name is the edition's, and not one that we give by place.
    pub named: bool,
    /// What it is known by in another edition, the surest first.
    pub keys: Vec<String>,
    pub values: Vec<(&'static str, String)>,
    pub looks: Vec<Look>,
}

/// Something that never changes play, and is too long to quote.
pub(super) struct Look {
    pub label: &'static str,
    pub shown: String,
    /// Whether it is the edition's, and not ours.
    pub own: bool,
}

impl Entry {
    pub fn new(id: &str, name: impl Display) -> Entry {
        Entry { name: name.to_string(), named: true, keys: vec![id.into()], values: Vec::new(), looks: Vec::new() }
    }

    pub fn value(mut self, label: &'static str, value: impl Display) -> Entry {
        self.values.push((label, value.to_string()));
        self
    }

    /// `own` is what the edition gives, if anything, and `ours` what stands otherwise.
    pub fn look(mut self, label: &'static str, own: Option<&str>, ours: &str) -> Entry {
        self.looks.push(Look { label, shown: own.unwrap_or(ours).into(), own: own.is_some() });
        self
    }
}
