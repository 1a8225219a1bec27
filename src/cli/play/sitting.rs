//! A game from its first move to its last: who decides each one, and telling what happened.

use super::asking::{Answer, Question};
use super::screen::{Screen, hang};
use super::{Board, Picture};
use crate::bots::{Bot, InfoSet};
use crate::cli::{CommandError, files};
use crate::engine::{Catalog, MAX_MOVES, Mover, Playthrough, PromptKind, Random, Seat, Voice, printable};
use console::style;
use std::io;
use std::path::PathBuf;

pub struct Sitting<G: Board> {
    pub game: Playthrough<G>,
    pub edition: G::Edition,
    pub catalog: Catalog<G::Pieces>,
    pub screen: Screen,
    /// By seat, the bot, or none for a person.
    players: Vec<Option<Bot>>,
    names: Vec<String>,
    luck: Random,
    record: Option<PathBuf>,
    /// The person who is called "you", and whose secrets may be on the screen.
    viewer: Option<Seat>,
    /// By seat, the first step that has not been told to that person.
    untold: Vec<usize>,
}

impl<G: Board> Sitting<G> {
    pub fn new(
        game: Playthrough<G>,
        players: Vec<Option<Bot>>,
        names: Option<Vec<String>>,
        luck: Random,
        screen: Screen,
        record: Option<PathBuf>,
    ) -> Result<Self, CommandError> {
        let edition = game.setup().edition::<G>()?;
        let (catalog, names) = (G::catalog(&edition)?, names.unwrap_or_else(|| game.names()));
        let untold = vec![game.len(); players.len()];
        let mut sitting =
            Sitting { game, edition, catalog, screen, players, names, luck, record, viewer: None, untold };
        sitting.viewer = sitting.only_person();
        Ok(sitting)
    }

    pub fn play(mut self, seed: u64) -> Result<(), CommandError> {
        self.save()?;
        // The record is saved even when the screen has gone.
        let played = self.welcome(seed).map_err(CommandError::from).and_then(|()| self.take_turns());
        self.save()?;
        played?;
        let over = self.game.to_act().is_none();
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
        self.tell(self.game.len())?;
        let mut board_seen = false;
        while let Some(seat) = self.game.to_act().filter(|_| self.game.len() < MAX_MOVES) {
            let (rules, state) = (self.game.shared_rules(), *self.game.state());
            let legal = rules.legal_moves(&state);
            let is_action = rules.prompt_kind(&state) == PromptKind::Action;
            let for_group = self.has_people() && legal.iter().any(|&mv| rules.mover(&state, mv) == Mover::Group);
            let (question, planned) = match self.players[seat.index()].filter(|_| !for_group) {
                _ if legal.len() == 1 && !is_action => (None, Some(legal[0])),
                None => (Some(Question::Prompt), None),
                Some(bot) => {
                    let mv = self.bots_move(bot, seat);
                    let owned = |&mv| self.is_a_persons(rules.mover(&state, mv));
                    let notice = rules.last_call(&rules.view(&state, self.viewer), mv, self.voice());
                    (notice.filter(|_| legal.iter().any(owned)).map(Question::LastCall), Some(mv))
                }
            };
            let mut moves = Vec::from_iter(planned);
            if let Some(question) = question {
                self.save()?;
                if !self.hand_over(seat)? {
                    break;
                }
                let with_board = !std::mem::replace(&mut board_seen, true) || is_action || for_group;
                match self.ask(seat, &question, with_board)? {
                    Answer::Moves(chosen) => moves = chosen,
                    Answer::Pass => {}
                    Answer::Quit => break,
                }
                if !G::HAS_SECRETS {
                    self.viewer = self.only_person();
                }
            } else if is_action {
                self.screen.pause();
            }
            for mv in moves.into_iter().take(MAX_MOVES - self.game.len()) {
                self.game.play(mv, &mut self.luck)?;
                self.tell(self.game.len())?;
            }
        }
        Ok(())
    }

    /// A bot never makes a move that is a person's to make.
    fn bots_move(&mut self, bot: Bot, seat: Seat) -> G::Move {
        let (rules, state) = (self.game.rules(), self.game.state());
        let mut legal = rules.bot_moves(state);
        legal.retain(|mv| !self.is_a_persons(rules.mover(state, *mv)));
        bot.choose(InfoSet::of(&self.game, seat), &legal, &mut self.luck)
    }

    fn is_a_persons(&self, mover: Mover) -> bool {
        matches!(mover, Mover::Owner(owner) if self.is_person(owner))
    }

    /// Whether someone at the keyboard may make a move. They all share it, so any of their sets is within reach.
    pub fn people_may(&self, mover: Mover, to_act: Seat) -> bool {
        mover != Mover::ToAct || self.is_person(to_act)
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.players[seat.index()].is_none()
    }

    fn people(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.game.rules().players()).filter(|&seat| self.is_person(seat))
    }

    fn has_people(&self) -> bool {
        self.people().next().is_some()
    }

    pub fn only_person(&self) -> Option<Seat> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice { names: &self.names, you: self.viewer }
    }

    pub fn picture<'a>(&'a self, scene: &'a G::Scene, asking: &'a str) -> Picture<'a, G> {
        Picture { catalog: &self.catalog, scene, asking, names: &self.names, you: self.viewer }
    }

    /// Turns the screen to the person in `seat`, behind a cover if there are secrets; false if they quit.
    fn hand_over(&mut self, seat: Seat) -> io::Result<bool> {
        if self.viewer == Some(seat) || !self.is_person(seat) {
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
            (self.untold[seat.index()]..=self.game.len()).try_for_each(|step| self.tell(step))?;
        }
        Ok(true)
    }

    fn welcome(&self, seed: u64) -> io::Result<()> {
        self.screen.say(format!("{} {}", style(G::TITLE).bold().yellow(), style(format!("(seed {seed})")).dim()))?;
        for aim in self.catalog.manual.iter().take(1).flat_map(|section| &section.paragraphs) {
            self.screen.say(aim)?;
        }
        self.screen.say("")?;
        for ((id, name), player) in self.game.setup().characters.iter().zip(&self.names).zip(&self.players) {
            let who = match player {
                Some(bot) => format!("{bot} bot"),
                None => if self.only_person().is_some() { "you" } else { "a person" }.into(),
            };
            let character = self.catalog.characters.iter().find(|character| character.id == *id);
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
        for &event in self.game.events(step) {
            let told = self.game.rules().tell(G::narrow(event, self.viewer), self.voice());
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
        let report = self.game.report(self.voice());
        self.screen.say("")?;
        self.screen.lines(G::draw(&self.picture(&report.view, report.prompt.kind)))?;
        self.screen.heading(report.events.last().map_or(&report.prompt.text, |told| &told.text))
    }

    fn save(&self) -> Result<(), CommandError> {
        let Some(path) = &self.record else { return Ok(()) };
        let mut record = self.game.record();
        record.header.names = (self.names != self.game.names()).then(|| self.names.clone());
        files::write_record(path, &record)
    }
}
