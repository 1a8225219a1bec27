//! The terminal as the host of a table: it asks the people at the keyboard, runs what is due, and tells what happened.

use super::Board;
use super::asking::{Answer, Prompter, token};
use super::screen::{Screen, hang};
use crate::cli::{CommandError, files};
use crate::engine::{Catalog, PromptKind, Random, Record, Seat, Voice, printable};
use crate::table::{AnyTable, Command, Context, Submission, Table};
use console::style;
use std::io;
use std::path::{Path, PathBuf};

pub struct Session<G: Board> {
    table: Table<G>,
    edition: G::Edition,
    catalog: Catalog<G::Pieces>,
    screen: Screen,
    names: Vec<String>,
    luck: Random,
    record: Option<PathBuf>,
    /// The person who is called "you", and whose secrets may be on the screen.
    viewer: Option<Seat>,
    /// By seat, the first step that has not been told to that person.
    untold: Vec<usize>,
}

impl<G: Board> Session<G> {
    pub fn new(table: Table<G>, luck: Random, screen: Screen, record: Option<PathBuf>) -> Result<Self, CommandError> {
        let edition = table.full_record().setup().edition::<G>()?;
        let (catalog, names) = (G::catalog(&edition)?, table.seating().names());
        let untold = vec![table.game().len(); names.len()];
        let mut session = Session { table, edition, catalog, screen, names, luck, record, viewer: None, untold };
        session.viewer = session.only_person();
        Ok(session)
    }

    pub fn play(mut self, seed: u64) -> Result<(), CommandError> {
        self.save(files::checkpoint_record)?;
        // The record is saved even when the screen has gone.
        let played = self.welcome(seed).map_err(CommandError::from).and_then(|()| self.take_turns());
        self.save(files::write_record)?;
        played?;
        let over = self.table.game().to_act().is_none();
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
        self.tell(self.table.game().len())?;
        let mut board_seen = false;
        while let Some(seat) = self.table.to_act() {
            let is_action = self.table.game().rules().prompt_kind(self.table.game().state()) == PromptKind::Action;
            // No pause can hide a lack of choice from someone at the same keyboard, so its owner is asked all the same.
            let shared = self.table.seating().people().count() > 1;
            let due =
                self.table.due().filter(|due| !(shared && due.pause.as_ref().is_some_and(|it| it.hides.is_some())));
            let decision = due.map(|due| due.decide(&[], &mut self.luck));
            let last_call = decision.as_ref().and_then(|decision| decision.last_call.as_deref());
            if decision.is_none() || last_call.is_some() {
                self.save(files::checkpoint_record)?;
                if !self.hand_over(seat)? {
                    break;
                }
                let with_board = !std::mem::replace(&mut board_seen, true) || is_action || !G::HAS_SECRETS;
                let answer = self.prompter().ask(seat, last_call, with_board)?;
                if !G::HAS_SECRETS {
                    self.viewer = self.only_person();
                }
                match answer {
                    Answer::Quit => break,
                    Answer::Pass => {}
                    Answer::Moves(submission) => {
                        self.submit(submission)?;
                        continue;
                    }
                }
            } else if is_action {
                self.screen.pause();
            }
            decision.map_or(Ok(()), |decision| self.run(None, &decision.command))?;
        }
        Ok(())
    }

    /// Sends moves as the first person who may make them, counting from the seat to act.
    fn submit(&mut self, submission: Submission) -> Result<(), CommandError> {
        let (game, seating) = (self.table.game(), self.table.seating());
        let mover = game.rules().mover(game.state(), game.legal_move(&submission.notation)?);
        let to_act = game.to_act().unwrap_or_default();
        let mut people = to_act.round(game.rules().players()).filter(|&seat| seating.is_person(seat));
        let sender = people.find(|&seat| seating.person_may(seat, mover, to_act));
        self.run(sender, &Command::Play(submission))
    }

    fn run(&mut self, sender: Option<Seat>, command: &Command) -> Result<(), CommandError> {
        let (before, context) =
            (self.table.game().len(), Context { token: sender.map(token), presence: &[], luck: &mut self.luck });
        self.table.run(command, context).map_err(|refusal| CommandError::Message(refusal.to_string()))?;
        Ok((before + 1..=self.table.game().len()).try_for_each(|step| self.tell(step))?)
    }

    fn only_person(&self) -> Option<Seat> {
        self.table.seating().people().next().filter(|_| self.table.seating().people().count() == 1)
    }

    fn voice(&self) -> Voice<'_> {
        Voice { names: &self.names, you: self.viewer }
    }

    fn prompter(&self) -> Prompter<'_, G> {
        let Session { table, edition, catalog, screen, .. } = self;
        Prompter { table, edition, catalog, screen, voice: self.voice() }
    }

    /// Turns the screen to the person in `seat`, behind a cover if there are secrets; false if they quit.
    fn hand_over(&mut self, seat: Seat) -> io::Result<bool> {
        if self.viewer == Some(seat) || !self.table.seating().is_person(seat) {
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
            (self.untold[seat.index()]..=self.table.game().len()).try_for_each(|step| self.tell(step))?;
        }
        Ok(true)
    }

    fn welcome(&self, seed: u64) -> io::Result<()> {
        self.screen.say(format!("{} {}", style(G::TITLE).bold().yellow(), style(format!("(seed {seed})")).dim()))?;
        for aim in self.catalog.manual.iter().take(1).flat_map(|section| &section.paragraphs) {
            self.screen.say(aim)?;
        }
        self.screen.say("")?;
        for (occupant, name) in self.table.seating().seats.iter().zip(&self.names) {
            let who = match occupant.bot() {
                Some(bot) => format!("{bot} bot"),
                None => if self.only_person().is_some() { "you" } else { "a person" }.into(),
            };
            let character = self.catalog.characters.iter().find(|character| character.id == occupant.character);
            let ability = character.map_or("", |character| &character.ability);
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
        for &event in self.table.game().events(step) {
            let told = self.table.game().rules().tell(G::narrow(event, self.viewer), self.voice());
            match told.kind {
                "turn" => {
                    flush(&mut paragraph)?;
                    self.screen.heading(&told.text)?;
                }
                "reveal" | "ticket" | "wizard-card" | "chapter" => {
                    flush(&mut paragraph)?;
                    self.screen.pause();
                    self.screen.lines(hang("  ", &style(told.text).yellow().bold().to_string()))?;
                    self.screen.pause();
                }
                // The result is announced under the last board.
                "ended" | "won" | "lost" => {}
                _ => paragraph.push(told.text),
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
        let report = self.table.game().report(self.voice());
        let prompter = self.prompter();
        prompter.draw_board(&prompter.picture(&report.view, report.prompt.kind))?;
        self.screen.heading(report.events.last().map_or(&report.prompt.text, |told| &told.text))
    }

    fn save(&self, write: fn(&Path, &Record) -> Result<(), CommandError>) -> Result<(), CommandError> {
        let Some(path) = &self.record else { return Ok(()) };
        let mut record = self.table.full_record();
        record.header.names.take_if(|names| *names == self.table.game().names());
        write(path, &record)
    }
}
