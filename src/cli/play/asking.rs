//! Asking a person for a move, a step at a time. Nothing is played until the last step, so `back` undoes any of them.

use super::menu::{self, Entry, Next};
use super::screen::{fit, hang};
use super::sitting::Sitting;
use super::{Board, Picture};
use crate::bots::{Bot, InfoSet};
use crate::cli::CommandError;
use crate::coach::Hint;
use crate::engine::{Choice, Fault, NoLuck, Seat, Silent, Then, preview, quoted};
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

pub enum Question {
    /// The game's own prompt.
    Prompt,
    /// A last chance to move out of turn, before a bot goes on.
    LastCall(String),
}

pub enum Answer<M> {
    Moves(Vec<M>),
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

impl<G: Board> Sitting<G> {
    pub fn ask(
        &self,
        to_act: Seat,
        question: &Question,
        mut with_board: bool,
    ) -> Result<Answer<G::Move>, CommandError> {
        let (rules, voice) = (self.game.rules(), self.voice());
        let view = rules.view(self.game.state(), voice.you);
        let (mut draft, mut earlier) = (Draft::default(), Vec::new());
        loop {
            let ahead = preview(rules, &view, &draft.moves, voice, |mover, seat| self.people_may(mover, seat))?;
            let picture = self.picture(&ahead.view, ahead.prompt.kind);
            let mut entries = menu::entries(&ahead.choices, &draft.taps, &picture);
            if matches!(question, Question::LastCall(_)) && draft.taps.is_empty() {
                entries.insert(0, Entry::pass(format!("Let {} go on", voice.name(to_act))));
            }

            let reply = if entries.len() == 1 && !draft.moves.is_empty() {
                Reply::Entry(0)
            } else {
                if std::mem::take(&mut with_board) {
                    self.draw_board(&picture)?;
                }
                let tapped = draft.taps.last().and_then(|spot| G::caption(&picture, spot));
                self.screen.heading(&match (tapped, question) {
                    (Some(caption), _) => format!("{}: what will you do with it?", caption.name),
                    (None, Question::LastCall(notice)) => notice.clone(),
                    (None, _) if self.only_person().is_none() && self.is_person(to_act) => {
                        format!("{} · {}", voice.name(to_act), ahead.prompt.text)
                    }
                    (None, _) => ahead.prompt.text.clone(),
                })?;
                self.screen.lines(menu::lines(&entries))?;
                let reply = self.listen(entries.len(), !earlier.is_empty(), &picture, || self.hint(to_act, &draft))?;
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
                            return Ok(Answer::Moves(self.moves(&draft)?));
                        }
                    }
                },
                Reply::Back => draft = earlier.pop().unwrap_or_default(),
                Reply::Again => {}
                Reply::Quit => return Ok(Answer::Quit),
            }
        }
    }

    fn moves(&self, draft: &Draft) -> Result<Vec<G::Move>, Fault> {
        draft.moves.iter().map(|notation| self.game.rules().parse_move(notation).map_err(Fault::new)).collect()
    }

    /// Reads lines until one of them leads somewhere.
    fn listen(
        &self,
        entries: usize,
        can_go_back: bool,
        picture: &Picture<G>,
        hint: impl Fn() -> Result<String, Fault>,
    ) -> Result<Reply, CommandError> {
        let numbers = if entries == 1 { "1".into() } else { format!("1-{entries}") };
        let invitation = format!("{numbers}, {}hint or help", if can_go_back { "back, " } else { "" });
        loop {
            let Some(typed) = self.screen.ask(&invitation)? else { return Ok(Reply::Quit) };
            let remark = match typed.as_str() {
                "q" | "quit" | "exit" => return Ok(Reply::Quit),
                "b" | "back" if can_go_back => return Ok(Reply::Back),
                "b" | "back" => "There is no step to go back to: a move that is made stays made.".into(),
                "hint" => hint()?,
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

    fn hint(&self, to_act: Seat, draft: &Draft) -> Result<String, Fault> {
        let (rules, mut state) = (self.game.rules(), *self.game.state());
        // A draft stops short of luck, so playing it gives nothing away.
        self.moves(draft)?.into_iter().for_each(|mv| rules.apply(&mut state, mv, &mut NoLuck::default(), &mut Silent));
        let memory = InfoSet::of(&self.game, to_act).memory();
        let sight = InfoSet::new(rules, &state, to_act).remembering(&memory);
        Ok(format!("Hint: {}", Hint::new(Bot::Expert, sight, &rules.bot_moves(&state), self.voice(), 0).text))
    }

    fn draw_board(&self, picture: &Picture<G>) -> io::Result<()> {
        self.screen.say("")?;
        self.screen.lines(G::draw(picture))
    }

    fn show_help(&self) -> io::Result<()> {
        self.screen.heading("What you can type")?;
        self.screen.lines(COMMANDS.iter().flat_map(|(word, text)| hang(&format!("  {}", fit(word, 10)), text)))
    }

    fn show_rules(&self) -> io::Result<()> {
        for section in &self.catalog.manual {
            self.screen.heading(section.title)?;
            section.paragraphs.iter().try_for_each(|paragraph| self.screen.say(paragraph))?;
        }
        Ok(())
    }

    fn show_cards(&self) -> io::Result<()> {
        for list in G::lists(&self.catalog, &self.edition) {
            self.screen.heading(&list.title)?;
            for piece in &list.pieces {
                self.screen.lines(hang(&format!("  {} ", style(fit(&piece.name, 25)).cyan()), &piece.text))?;
            }
        }
        Ok(())
    }
}
