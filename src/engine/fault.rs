//! The error for bad input: where it is, and what is wrong.

use std::fmt;

/// Something wrong in a record, an edition, an option or a move. It displays as one line that is safe in a terminal.
///
/// ```
/// let fault = storytable::Record::parse("\n{\"format\": 2}").unwrap_err();
/// assert_eq!((fault.line, fault.path.as_str()), (Some(2), "format"));
/// assert_eq!(fault.to_string(), "line 2: format: this release reads format 1, not 2");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The line of the file, from 1, when the input was a file.
    pub line: Option<usize>,
    /// The path to the value, such as `story[2].count`; empty for the whole input.
    pub path: String,
    /// What is wrong, as a clause for a person.
    pub cause: String,
}

impl Fault {
    /// A fault in the input as a whole.
    pub fn new(cause: impl Into<String>) -> Self {
        Self::at("", cause)
    }

    /// A fault in the value at `path`.
    pub fn at(path: impl Into<String>, cause: impl Into<String>) -> Self {
        Fault { line: None, path: path.into(), cause: cause.into() }
    }

    /// The same fault, seen from the value that holds this one under `key`.
    #[doc(hidden)]
    pub fn under(mut self, key: &str) -> Self {
        let joint = if self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        self.path = format!("{key}{joint}{}", self.path);
        self
    }

    /// The same fault, placed on a line.
    #[doc(hidden)]
    pub fn on_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", printable(&self.path, 120))?;
        }
        f.write_str(&printable(&self.cause, 1000))
    }
}

impl std::error::Error for Fault {}

/// Whether a character turns the direction of what follows, or starts a line, without being a control character.
pub(super) fn reshapes(c: char) -> bool {
    matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Someone's text with control characters spelt out, so that it cannot drive a terminal, cut to `limit` characters.
pub(crate) fn printable(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    let mut chars = text.chars();
    for c in chars.by_ref().take(limit) {
        if c.is_control() || reshapes(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    if chars.next().is_some() {
        shown.push('…');
    }
    shown
}

/// Someone's text, fit to stand inside a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", printable(text, 60))
}

/// Says that there is no such `what`, with the nearest of the `known` names or else all of them.
pub(crate) fn unknown<'a>(what: &str, given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let typed: String = given.chars().take(60).flat_map(char::to_lowercase).collect();
    let nearest = known
        .iter()
        .map(|name| (strsim::normalized_damerau_levenshtein(&typed, name), name))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let advice = match nearest {
        Some((likeness, name)) if likeness >= 0.6 => format!("did you mean {}?", quoted(name)),
        _ => format!("choose from {}", known.join(", ")),
    };
    format!("there is no {what} {}; {advice}", quoted(given))
}

/// Says why `words` fit none of the `forms` of a notation, such as `walk CARD SPACE`.
pub(crate) fn misread(words: &[&str], forms: &[&str]) -> String {
    let verbs = || forms.iter().filter_map(|form| form.split(' ').next());
    let Some(&verb) = words.first() else { return "it is empty".into() };
    match verbs().position(|known| known == verb) {
        Some(index) => format!("write it as `{}`", forms[index]),
        None => unknown("such word as", verb, verbs()),
    }
}
