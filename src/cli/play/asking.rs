//! Asking a person for a move, a step at a time. Nothing is played until the last step, so `back` undoes any of them.

use super::menu::{self, Entry, Next};
use super::screen::{Screen, fit, hang};
use super::{Board, Picture};
use crate::cli::CommandError;
use crate::engine::{Catalog, Choice, Seat, Then, Voice, preview, quoted};
use crate::table::{self, AnyTable, Submission, Table};
use console::style;
use std::io;

const COMMANDS: [(&str, &str); 8] = [
    ("1, 2, …", "Take that choice. Beside it is what it would do."),
    ("back", "Undo a step of the move that you are making (or b)."),
    ("hint", "Ask the expert bot what it would do."),
    ("board", "Draw the table again."),
    ("rules", "Read how to play (or r)."),
    ("cards", "Read every card, place and character (or c)."),
    ("help", "Show this list (or ?)."),
    ("quit", "Stop the game (or q)."),
];

pub enum Answer {
    Moves(Submission),
    /// To a last call: let the bot go on.
    Pass,
    Quit,
}

/// How far a move has got.
#[derive(Clone, Default)]
struct Draft {
    /// The moves that are settled, in notation.
    moves: Vec<String>,
    /// The spots chosen toward the next one.
    taps: Vec<String>,
}

enum Reply {
    Entry(usize),
    Back,
    /// Something else was shown, so the list is needed again.
    Again,
    Quit,
}

/// A table, as it is shown to whoever is at the keyboard.
pub struct Prompter<'a, G: Board> {
    pub table: &'a Table<G>,
    pub edition: &'a G::Edition,
    pub catalog: &'a Catalog<G::Pieces>,
    pub screen: &'a Screen,
    pub voice: Voice<'a>,
}

impl<G: Board> Prompter<'_, G> {
    pub fn picture<'a>(&'a self, scene: &'a G::Scene, asking: &'a str) -> Picture<'a, G> {
        Picture { catalog: self.catalog, scene, asking, names: self.voice.names, you: self.voice.you }
    }

    /// Puts the game's prompt, or else a last chance to move out of turn before a bot goes on.
    pub fn ask(&self, to_act: Seat, last_call: Option<&str>, mut with_board: bool) -> Result<Answer, CommandError> {
        let rules = self.table.game().rules();
        let voice = self.voice;
        let view = rules.view(self.table.game().state(), voice.you);
        let mut draft = Draft::default();
        let mut earlier = Vec::new();
        // They all share the keyboard, so whatever any of them may do is on the list.
        let may = |mover, to_act| {
            self.table.seating().people().any(|seat| self.table.seating().person_may(seat, mover, to_act))
        };
        let person = Some(to_act).filter(|&seat| self.table.seating().is_person(seat));
        loop {
            let ahead = preview(rules, &view, &draft.moves, voice, may)?;
            let picture = self.picture(&ahead.view, ahead.prompt.kind);
            let mut entries = menu::entries(&ahead.choices, &draft.taps, &picture);
            if last_call.is_some() && draft.taps.is_empty() {
                entries.insert(0, Entry::pass(format!("Let {} go on", voice.name(to_act))));
            }

            let reply = if entries.len() == 1 && !draft.moves.is_empty() {
                Reply::Entry(0)
            } else {
                if std::mem::take(&mut with_board) {
                    self.draw_board(&picture)?;
                }
                let tapped = draft.taps.last().and_then(|spot| G::caption(&picture, spot));
                self.screen.heading(&match (tapped, last_call) {
                    (Some(caption), _) => format!("{}: what will you do with it?", caption.name),
                    (None, Some(notice)) => notice.into(),
                    (None, _) if self.table.seating().people().count() > 1 && person.is_some() => {
                        format!("{} · {}", voice.name(to_act), ahead.prompt.text)
                    }
                    (None, _) => ahead.prompt.text.to_string(),
                })?;
                self.screen.lines(menu::lines(&entries))?;
                let reply = self.listen(entries.len(), !earlier.is_empty(), &picture, || self.hint(person, &draft))?;
                if let Reply::Entry(index) = reply {
                    match self.confirm(&entries[index].leads_to)? {
                        Some(true) => earlier.push(draft.clone()),
                        Some(false) => continue,
                        None => return Ok(Answer::Quit),
                    }
                }
                reply
            };

            match reply {
                Reply::Entry(index) => match entries[index].leads_to {
                    Next::Pass => return Ok(Answer::Pass),
                    Next::Spot(spot) => draft.taps.push(spot.into()),
                    Next::Move(choice) => {
                        draft.taps.clear();
                        draft.moves.push(choice.notation.clone());
                        if choice.then == Then::Submit {
                            self.screen.say("")?;
                            let version = self.table.version();
                            let notation = draft.moves.remove(0);
                            return Ok(Answer::Moves(Submission { version, notation, then: draft.moves }));
                        }
                    }
                },
                Reply::Back => draft = earlier.pop().unwrap_or_default(),
                Reply::Again => {}
                Reply::Quit => return Ok(Answer::Quit),
            }
        }
    }

    /// Reads lines until one of them leads somewhere.
    fn listen(
        &self,
        entries: usize,
        can_go_back: bool,
        picture: &Picture<G>,
        hint: impl Fn() -> String,
    ) -> Result<Reply, CommandError> {
        let numbers = if entries == 1 { "1".into() } else { format!("1-{entries}") };
        let invitation = format!("{numbers}, {}hint or help", if can_go_back { "back, " } else { "" });
        loop {
            let Some(typed) = self.screen.ask(&invitation)? else { return Ok(Reply::Quit) };
            let remark = match typed.as_str() {
                "q" | "quit" | "exit" => return Ok(Reply::Quit),
                "b" | "back" if can_go_back => return Ok(Reply::Back),
                "b" | "back" => "There is no step to go back to: a move that is made stays made.".into(),
                "hint" => hint(),
                "board" => break self.draw_board(picture)?,
                "r" | "rules" => break self.show_rules()?,
                "c" | "cards" => break self.show_cards()?,
                "?" | "h" | "help" => break self.show_help()?,
                "" => continue,
                _ => match typed.trim_end_matches('.').parse() {
                    Ok(number) if (1..=entries).contains(&number) => return Ok(Reply::Entry(number - 1)),
                    _ => format!("{} is not one of the choices. Type {numbers}, or help.", quoted(&typed)),
                },
            };
            self.screen.say(remark)?;
        }
        Ok(Reply::Again)
    }

    /// Whether to go ahead, after a second thought if the move has a warning; none to quit.
    fn confirm(&self, lead: &Next) -> io::Result<Option<bool>> {
        let Next::Move(Choice { forecast, .. }) = lead else { return Ok(Some(true)) };
        let Some(warning) = &forecast.warning else { return Ok(Some(true)) };
        self.screen.say(style(warning).red().bold())?;
        loop {
            match self.screen.ask("1 to do it anyway, 2 to go back")?.as_deref() {
                None | Some("q" | "quit" | "exit") => return Ok(None),
                Some("1" | "y" | "yes") => return Ok(Some(true)),
                Some("2" | "n" | "no" | "b" | "back") => return Ok(Some(false)),
                Some(_) => {}
            }
        }
    }

    fn hint(&self, to_act: Option<Seat>, draft: &Draft) -> String {
        let seat = to_act.or(self.table.seating().people().next()).unwrap_or_default();
        let draft = table::Draft { version: None, draft: draft.moves.clone() };
        self.table
            .hint(seat, &draft)
            .map_or_else(|refusal| refusal.to_string(), |hint| format!("Hint: {}", hint().text))
    }

    pub fn draw_board(&self, picture: &Picture<G>) -> io::Result<()> {
        self.screen.say("")?;
        self.screen.lines(G::draw(picture))
    }

    fn show_help(&self) -> io::Result<()> {
        self.screen.heading("What you can type")?;
        self.screen.lines(COMMANDS.iter().flat_map(|(word, text)| hang(&format!("  {}", fit(word, 10)), text)))
    }

    fn show_rules(&self) -> io::Result<()> {
        for section in &self.catalog.manual {
            self.screen.heading(&section.title.to_string())?;
            section.paragraphs.iter().try_for_each(|paragraph| self.screen.say(paragraph))?;
        }
        Ok(())
    }

    fn show_cards(&self) -> io::Result<()> {
        for list in G::lists(self.catalog, self.edition) {
            self.screen.heading(&list.title)?;
            for piece in &list.pieces {
                self.screen.lines(hang(&format!("  {} ", style(fit(&piece.name, 25)).cyan()), &piece.text))?;
            }
        }
        Ok(())
    }
}
