//! A game at the keyboard: it asks the people there, passes the screen between them, and tells what happened.

use super::Board;
use super::asking::{Answer, Prompter};
use super::host::Host;
use super::screen::{Screen, hang};
use crate::api::TableRequest;
use crate::cli::{CommandError, files};
use crate::engine::{Catalog, PromptKind, Record, Seat, Voice, printable};
use crate::table::{AnyTable, Submission, Table};
use console::style;
use std::io;
use std::path::{Path, PathBuf};

pub struct Session<G: Board> {
    host: Host,
    edition: G::Edition,
    catalog: Catalog<G::Pieces>,
    screen: Screen,
    names: Vec<String>,
    record: Option<PathBuf>,
    /// The person who is called "you", and whose secrets may be on the screen.
    viewer: Option<Seat>,
    /// By seat, the first step that has not been told to that person.
    untold: Vec<usize>,
}

impl<G: Board> Session<G> {
    pub fn new(host: Host, screen: Screen, record: Option<PathBuf>) -> Result<Self, CommandError> {
        let table = host.table::<G>().ok_or_else(|| CommandError::Message("the table could not be set up".into()))?;
        let edition = table.full_record().setup().edition::<G>()?;
        let catalog = G::catalog(&edition)?;
        let names = table.seating().names();
        let untold = vec![table.game().len(); names.len()];
        let mut session = Session { host, edition, catalog, screen, names, record, viewer: None, untold };
        session.viewer = session.only_person();
        Ok(session)
    }

    fn table(&self) -> &Table<G> {
        self.host.table().expect("a room keeps its table for as long as every change is stored")
    }

    pub fn play(mut self, seed: u64) -> Result<(), CommandError> {
        self.save(files::checkpoint_record)?;
        // The record is saved even when the screen has gone.
        let played = self.welcome(seed).map_err(CommandError::from).and_then(|()| self.take_turns());
        self.save(files::write_record)?;
        played?;
        let over = self.table().game().to_act().is_none();
        if over {
            self.show_result()?;
        } else {
            self.screen.heading("The game stops here, unfinished.")?;
        }
        if let Some(path) = &self.record {
            let (path, flag) = (printable(&path.to_string_lossy(), 300), if over { "`replay`" } else { "--resume" });
            self.screen.say(format!("Its record is saved in {path}, for {flag}."))?;
        }
        Ok(())
    }

    fn take_turns(&mut self) -> Result<(), CommandError> {
        let mut told = self.table().game().len();
        self.tell(told)?;
        let mut board_seen = false;
        while let Some(seat) = self.table().to_act() {
            let game = self.table().game();
            let is_action = game.rules().prompt_kind(game.state()) == PromptKind::Action;
            let last_call = self.table().seating().last_call.notice().map(ToString::to_string);
            if self.host.is_pausing() && last_call.is_none() {
                if is_action {
                    self.screen.pause();
                }
                self.host.skip_the_pause();
            } else {
                let with_board = !std::mem::replace(&mut board_seen, true) || is_action || !G::HAS_SECRETS;
                match self.ask(seat, last_call.as_deref(), with_board)? {
                    Answer::Quit => break,
                    Answer::Pass => self.host.skip_the_pause(),
                    Answer::Moves(submission) => self.submit(seat, submission)?,
                }
            }
            while told < self.table().game().len() {
                told += 1;
                self.tell(told)?;
            }
        }
        Ok(())
    }

    fn ask(&mut self, to_act: Seat, last_call: Option<&str>, with_board: bool) -> Result<Answer, CommandError> {
        self.save(files::checkpoint_record)?;
        if !self.hand_over(to_act)? {
            return Ok(Answer::Quit);
        }
        let answer = self.prompter().ask(to_act, last_call, with_board);
        if !G::HAS_SECRETS {
            self.viewer = self.only_person();
        }
        answer
    }

    /// Sends moves as the first person who may make them, counting from the seat to act.
    fn submit(&mut self, to_act: Seat, submission: Submission) -> Result<(), CommandError> {
        let game = self.table().game();
        let seating = self.table().seating();
        let mover = game.rules().mover(game.state(), game.legal_move(&submission.notation)?);
        let mut people = to_act.round(game.rules().players()).filter(|&seat| seating.is_person(seat));
        let sender = people.find(|&seat| seating.person_may(seat, mover, to_act)).unwrap_or(to_act);
        let reply = self.host.call(sender, TableRequest::Play(submission));
        reply.map(drop).map_err(|refusal| CommandError::Message(refusal.to_string()))
    }

    fn only_person(&self) -> Option<Seat> {
        self.table().seating().people().next().filter(|_| self.table().seating().people().count() == 1)
    }

    fn voice(&self) -> Voice<'_> {
        Voice { names: &self.names, you: self.viewer }
    }

    fn prompter(&self) -> Prompter<'_, G> {
        let Session { edition, catalog, screen, .. } = self;
        Prompter { table: self.table(), edition, catalog, screen, voice: self.voice() }
    }

    /// Turns the screen to the person in `seat`, behind a cover if there are secrets; false if they quit.
    fn hand_over(&mut self, seat: Seat) -> io::Result<bool> {
        if self.viewer == Some(seat) || !self.table().seating().is_person(seat) {
            return Ok(true);
        }
        self.viewer = Some(seat);
        if G::HAS_SECRETS {
            // The last player gets to read how their move ended, and then nothing of theirs is left to see.
            let name = &self.names[seat.index()];
            let steps = [format!("{name} is next. Enter clears the screen"), format!("{name}, press Enter to look")];
            for invitation in steps {
                self.screen.say("")?;
                if self.screen.ask(&invitation)?.is_none_or(|typed| matches!(typed.as_str(), "q" | "quit")) {
                    return Ok(false);
                }
                self.screen.wipe()?;
            }
            (self.untold[seat.index()]..=self.table().game().len()).try_for_each(|step| self.tell(step))?;
        }
        Ok(true)
    }

    fn welcome(&self, seed: u64) -> io::Result<()> {
        self.screen.say(format!("{} {}", style(G::TITLE).bold().yellow(), style(format!("(seed {seed})")).dim()))?;
        for aim in self.catalog.manual.iter().take(1).flat_map(|section| &section.paragraphs) {
            self.screen.say(aim)?;
        }
        self.screen.say("")?;
        for (occupant, name) in self.table().seating().seats.iter().zip(&self.names) {
            let who = match occupant.bot() {
                Some(bot) => format!("{bot} bot"),
                None => if self.only_person().is_some() { "you" } else { "a person" }.into(),
            };
            let character = self.catalog.characters.iter().find(|character| character.id == occupant.character);
            let ability = character.map_or(String::new(), |character| character.ability.to_string());
            self.screen.lines(hang("  ", &format!("{} ({who}): {ability}", style(name).bold())))?;
        }
        self.screen.say("")?;
        for stand_ins in self.catalog.stand_ins.iter() {
            self.screen.say(style(stand_ins).dim())?;
        }
        self.screen.say("")
    }

    /// Tells a step's events as the viewer may know them, in one paragraph unless a turn or the ending breaks it.
    fn tell(&mut self, step: usize) -> io::Result<()> {
        let mut paragraph = Vec::new();
        let flush = |paragraph: &mut Vec<String>| match std::mem::take(paragraph).join(" ").as_str() {
            "" => Ok(()),
            text => self.screen.lines(hang("  ", text)),
        };
        for &event in self.table().game().events(step) {
            let told = self.table().game().rules().tell(G::narrow(event, self.viewer), self.voice());
            match told.kind {
                "turn" => {
                    flush(&mut paragraph)?;
                    self.screen.heading(&told.text.to_string())?;
                }
                "reveal" | "ticket" | "wizard-card" | "chapter" => {
                    flush(&mut paragraph)?;
                    self.screen.pause();
                    self.screen.lines(hang("  ", &style(told.text).yellow().bold().to_string()))?;
                    self.screen.pause();
                }
                // The result is announced under the last board.
                "ended" | "won" | "lost" => {}
                _ => paragraph.push(told.text.to_string()),
            }
        }
        flush(&mut paragraph)?;
        if let Some(viewer) = self.viewer {
            self.untold[viewer.index()] = step + 1;
        }
        Ok(())
    }

    fn show_result(&mut self) -> io::Result<()> {
        self.viewer = self.only_person();
        let report = self.table().game().report(self.voice());
        let prompter = self.prompter();
        prompter.draw_board(&prompter.picture(&report.view, report.prompt.kind))?;
        self.screen.heading(&report.events.last().map_or(&report.prompt.text, |told| &told.text).to_string())
    }

    fn save(&self, write: fn(&Path, &Record) -> Result<(), CommandError>) -> Result<(), CommandError> {
        let Some(path) = &self.record else { return Ok(()) };
        let mut record = self.table().full_record();
        record.header.names.take_if(|names| *names == self.table().game().names());
        write(path, &record)
    }
}
