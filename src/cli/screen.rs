//! The terminal itself: lines out, answers in, and text fitted to its width.

use console::{Alignment, Style, measure_text_width, pad_str, style};
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;

/// The columns that are used: one short of 80, where some terminals wrap early.
pub const WIDTH: usize = 79;

/// No answer is longer than this many bytes.
const LONGEST_ANSWER: u64 = 200;

pub struct Screen {
    is_terminal: bool,
    pace: Duration,
}

impl Screen {
    pub fn new(pace: Duration) -> Self {
        Screen { is_terminal: io::stdout().is_terminal(), pace }
    }

    pub fn lines(&self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        let mut out = io::stdout().lock();
        lines.into_iter().try_for_each(|line| writeln!(out, "{}", line.as_ref().trim_end()))
    }

    /// A paragraph.
    pub fn say(&self, text: impl ToString) -> io::Result<()> {
        self.lines(hang("", &text.to_string()))
    }

    /// A paragraph in bold, after a blank line.
    pub fn heading(&self, text: &str) -> io::Result<()> {
        self.say("")?;
        self.say(style(text).bold())
    }

    /// Waits long enough for a person to follow, if one can be watching.
    pub fn pause(&self) {
        if self.is_terminal {
            std::thread::sleep(self.pace);
        }
    }

    /// Wipes the screen and what has scrolled off it, so that a hand stays secret.
    pub fn wipe(&self) -> io::Result<()> {
        if self.is_terminal { write!(io::stdout(), "\x1b[H\x1b[2J\x1b[3J") } else { Ok(()) }
    }

    /// The next line typed, in lower case; none at the end of input.
    pub fn ask(&self, invitation: &str) -> io::Result<Option<String>> {
        let (mut out, mut input) = (io::stdout().lock(), io::stdin().lock());
        write!(out, "{} {} ", style(invitation).dim(), style(">").bold())?;
        out.flush()?;
        let mut line = Vec::new();
        // Input that cannot be read has ended, as far as the game can tell.
        let ended = !matches!(input.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line), Ok(1..));
        if line.len() as u64 == LONGEST_ANSWER && !line.ends_with(b"\n") {
            let _ = input.skip_until(b'\n');
        }
        if ended || !(self.is_terminal && input.is_terminal()) {
            writeln!(out)?;
        }
        Ok((!ended).then(|| String::from_utf8_lossy(&line).trim().to_lowercase()))
    }
}

/// `text` after `lead`, wrapped so that its later lines hang under its first.
pub fn hang(lead: &str, text: &str) -> Vec<String> {
    // With no text, `textwrap` would drop the lead too.
    if text.trim().is_empty() {
        return vec![lead.trim_end().into()];
    }
    let indent = " ".repeat(measure_text_width(lead));
    let options = textwrap::Options::new(WIDTH).initial_indent(lead).subsequent_indent(&indent);
    let options = options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// The text, padded or cut to exactly `width` columns.
pub fn fit(text: &str, width: usize) -> String {
    let tail = (measure_text_width(text) > width).then_some("…");
    pad_str(text, width, Alignment::Left, tail).into_owned()
}

/// "Wild", "Wild ×2".
pub fn times(name: impl std::fmt::Display, count: u8) -> String {
    if count == 1 { name.to_string() } else { format!("{name} ×{count}") }
}

/// The terminal's nearest to a colour that an edition names.
pub fn colour(name: &str) -> Style {
    match name {
        "red" => Style::new().red(),
        "green" => Style::new().green(),
        "blue" => Style::new().blue().bright(),
        "pink" | "purple" => Style::new().magenta(),
        "yellow" | "gold" | "orange" => Style::new().yellow(),
        "cyan" | "teal" => Style::new().cyan(),
        _ => Style::new(),
    }
}
