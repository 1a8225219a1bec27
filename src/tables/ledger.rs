//! A table's game, as its log gives it: who made each move, what can be undone, and what is due next.

use super::log::Entry;
use super::seating::Seating;
use super::snapshot::{Fixtures, Moment, MomentOf, to_json};
use super::{Refusal, Version};
use crate::bots::{GameTask, Playable, Sight, with_game};
use crate::engine::{
    Fault, MAX_MOVES, Mover, Playthrough, Preview, Random, Record, Seat, Stage, Voice, preview, quoted,
};
use serde::Serialize;
use std::sync::Arc;

/// A table's game, of whichever game it is.
pub trait Ledger: Send {
    fn version(&self) -> Version;

    /// Whether these moves, or an undo if there are none, are what `seat` did after `version`.
    fn repeats(&self, seat: Seat, version: Version, moves: &[String]) -> bool;

    /// Makes all of the moves or none, and gives the entries to store.
    fn play(&mut self, seat: Seat, moves: &[String], automatic: bool) -> Result<Vec<Entry>, Refusal>;

    /// Takes back the seat's latest move, and gives the entry to store.
    fn undo(&mut self, seat: Seat) -> Result<Entry, Refusal>;

    /// The table now, with some of its events.
    fn moment(&self, events: Events) -> Arc<dyn Moment>;

    /// Who is to act and at what stage. When this changes, so has the question on the table.
    fn question(&self) -> (Option<Seat>, Stage);

    /// The move that the table itself has to make next, if any.
    fn due(&self) -> Option<Due>;

    /// The seat's [`Choices`] after a draft, as JSON.
    fn preview(&self, seat: Seat, draft: &[String]) -> Result<String, Refusal>;

    /// The edition's catalogue, as JSON.
    fn catalog(&self) -> Result<String, Refusal>;

    fn record(&self) -> Result<String, Refusal>;
}

/// Which events a moment carries.
#[derive(Clone, Copy)]
pub enum Events {
    None,
    /// Those of the latest change.
    Latest,
    All,
}

/// A move that the table makes for a bot, or for a person who has only one answer.
pub struct Due {
    pub seat: Seat,
    pub stage: Stage,
    pub for_person: bool,
    /// Finds the move, and the notice to give people first, if any. It may be slow.
    pub think: Box<dyn FnOnce() -> (String, Option<String>) + Send>,
}

/// The answer to a preview.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choices<S> {
    pub version: Version,
    pub can_undo: bool,
    #[serde(flatten)]
    pub preview: Preview<S>,
}

/// Replays a table's log.
pub fn load(seating: Arc<Seating>, entries: Vec<Entry>) -> Result<Box<dyn Ledger>, Refusal> {
    let game = seating.game.clone();
    with_game(&game, Loading { seating, entries }).map_err(|fault| Refusal::Damaged(fault.to_string()))?
}

struct Loading {
    seating: Arc<Seating>,
    entries: Vec<Entry>,
}

impl GameTask for Loading {
    type Output = Result<Box<dyn Ledger>, Refusal>;

    fn run<G: Playable>(self) -> Self::Output {
        // The fault itself would name hidden cards.
        let damaged = |version: u64| Refusal::Damaged(format!("version {version} cannot be replayed"));
        let [Entry::Deal { record, from_record }, rest @ ..] = &self.entries[..] else { return Err(damaged(0)) };
        let game =
            Record::parse(record).and_then(|record| Playthrough::<G>::replay(&record)).map_err(|_| damaged(0))?;
        let mut ledger = LedgerOf::new(game, self.seating, *from_record).ok_or(damaged(0))?;
        for (version, entry) in (1..).zip(rest) {
            ledger.redo(entry).ok_or(damaged(version))?;
        }
        Ok(Box::new(ledger))
    }
}

struct LedgerOf<G: Playable> {
    game: Playthrough<G>,
    fixtures: Arc<Fixtures<G>>,
    /// For each version after the deal: who acted, and the move, or none for an undo.
    history: Vec<(Seat, Option<G::Move>)>,
    /// The moves made at this table and not undone, which are the game's last.
    standing: Vec<Standing>,
    /// The first step of the latest change; past the last step after an undo.
    changed_from: usize,
}

struct Standing {
    by: Seat,
    follows: bool,
    /// No luck came into it, and it put no question to anyone else. That also rules out passing a hidden card.
    revocable: bool,
}

impl<G: Playable> LedgerOf<G> {
    fn new(game: Playthrough<G>, seating: Arc<Seating>, from_record: bool) -> Option<Self> {
        let (rules, characters) = (game.rules().clone(), game.setup().characters.clone());
        let fixtures = Arc::new(Fixtures { rules, names: seating.names(), seating, characters, from_record });
        let fits = fixtures.names.len() == fixtures.characters.len();
        fits.then(|| LedgerOf { changed_from: game.len(), game, fixtures, history: Vec::new(), standing: Vec::new() })
    }

    fn redo(&mut self, entry: &Entry) -> Option<()> {
        match *entry {
            Entry::Move { by, ref line, follows } => {
                let (mv, asked) = (self.game.legal_move(&line.notation).ok()?, self.question().0);
                self.game.follow(line).ok()?;
                self.note(by, mv, follows, asked, line.chance.is_empty());
                self.changed_from = self.game.len();
            }
            Entry::Undo { by, moves } if moves <= self.standing.len() => self.take_back(by, moves),
            Entry::Undo { .. } | Entry::Deal { .. } => return None,
        }
        Some(())
    }

    /// Notes the move just made, before which `asked` was to act.
    fn note(&mut self, by: Seat, mv: G::Move, follows: bool, asked: Option<Seat>, certain: bool) {
        let (to_act, stage) = self.question();
        let revocable = certain && to_act == asked && (to_act == Some(by) || stage == Stage::Action);
        self.history.push((by, Some(mv)));
        self.standing.push(Standing { by, follows, revocable });
    }

    fn take_back(&mut self, by: Seat, moves: usize) {
        self.drop_moves(moves);
        self.history.push((by, None));
        self.changed_from = self.game.len() + 1;
    }

    fn drop_moves(&mut self, moves: usize) {
        self.game.rewind(self.game.len() - moves);
        self.standing.truncate(self.standing.len() - moves);
    }

    /// Who may undo, and how many moves would go.
    fn undoable(&self) -> Option<(Seat, usize)> {
        let moves = 1 + self.standing.iter().rev().position(|mv| !mv.follows)?;
        let group = &self.standing[self.standing.len() - moves..];
        group.iter().all(|mv| mv.revocable && mv.by == group[0].by).then_some((group[0].by, moves))
    }

    fn play_one(&mut self, seat: Seat, notation: &str, follows: bool, automatic: bool) -> Result<Entry, Fault> {
        let (rules, state) = (self.game.rules(), self.game.state());
        let asked = rules.to_act(state);
        let mv = rules
            .parse_move(notation)
            .map_err(|cause| Fault::new(format!("{} is not a move: {cause}", quoted(notation))))?;
        let Some(to_act) = asked else { return Err(Fault::new("The game is over.")) };
        // One message for both cases: a different one for another seat's legal move would tell what that seat holds.
        let allowed = automatic || self.fixtures.seating.may(seat, rules.mover(state, mv), to_act);
        if !allowed || !rules.legal_moves(state).contains(&mv) {
            return Err(Fault::new(format!("{} is not one of your legal moves now.", quoted(notation))));
        }
        self.game.play(mv, &mut Random(rand::rng()))?;
        let line = self.game.line(self.game.len()).ok_or_else(|| Fault::new("the move was not kept"))?;
        self.note(seat, mv, follows, asked, line.chance.is_empty());
        Ok(Entry::Move { by: seat, line, follows })
    }
}

impl<G: Playable> Ledger for LedgerOf<G> {
    fn version(&self) -> Version {
        Version(self.history.len() as u64)
    }

    fn repeats(&self, seat: Seat, version: Version, moves: &[String]) -> bool {
        let Some(done) = usize::try_from(version.0).ok().and_then(|version| self.history.get(version..)) else {
            return false;
        };
        let sent = |text: &String| self.game.rules().parse_move(text).ok().map(|mv| (seat, Some(mv)));
        match moves.iter().map(sent).collect::<Option<Vec<_>>>() {
            Some(sent) if sent.is_empty() => done.first() == Some(&(seat, None)),
            Some(sent) => done.starts_with(&sent),
            None => false,
        }
    }

    fn play(&mut self, seat: Seat, moves: &[String], automatic: bool) -> Result<Vec<Entry>, Refusal> {
        let mut entries: Vec<Entry> = Vec::new();
        for notation in moves {
            // A batch that could run past a chance outcome, and then be refused whole, would let a seat roll again.
            let open = entries.is_empty() || self.standing.last().is_some_and(|mv| mv.revocable);
            let played = match open {
                true => self.play_one(seat, notation, automatic || !entries.is_empty(), automatic),
                false => {
                    Err(Fault::at("then", "no move can be sent along with one that involves luck or another player"))
                }
            };
            match played {
                Ok(entry) => entries.push(entry),
                Err(fault) if entries.is_empty() => return Err(fault.into()),
                Err(fault) => {
                    self.drop_moves(entries.len());
                    self.history.truncate(self.history.len() - entries.len());
                    return Err(fault.into());
                }
            }
        }
        self.changed_from = self.game.len() + 1 - entries.len();
        Ok(entries)
    }

    fn undo(&mut self, seat: Seat) -> Result<Entry, Refusal> {
        let (by, moves) = self.undoable().filter(|&(by, _)| by == seat).ok_or(Refusal::NothingToUndo)?;
        self.take_back(by, moves);
        Ok(Entry::Undo { by, moves })
    }

    fn moment(&self, events: Events) -> Arc<dyn Moment> {
        let steps = self.game.len() + 1;
        let first = match events {
            Events::None => steps,
            Events::Latest => self.changed_from,
            Events::All => 0,
        };
        let undone_by = self.history.last().filter(|(_, mv)| mv.is_none()).map(|&(by, _)| by);
        Arc::new(MomentOf {
            fixtures: self.fixtures.clone(),
            version: self.version(),
            state: *self.game.state(),
            events: (first..steps).flat_map(|step| self.game.events(step)).copied().collect(),
            log_from: self.game.events_before(first),
            undone_by,
            may_undo: self.undoable().map(|(by, _)| by),
        })
    }

    fn question(&self) -> (Option<Seat>, Stage) {
        (self.game.rules().to_act(self.game.state()), self.game.rules().stage(self.game.state()))
    }

    fn due(&self) -> Option<Due> {
        let (fixtures, state) = (self.fixtures.clone(), *self.game.state());
        let (rules, seating) = (&fixtures.rules, &fixtures.seating);
        let (seat, stage) = (rules.to_act(&state).filter(|_| self.game.len() < MAX_MOVES)?, rules.stage(&state));
        let legal = rules.legal_moves(&state);
        let mut own = legal.clone();
        own.retain(|mv| seating.may(seat, rules.mover(&state, *mv), seat));
        let Some(bot) = seating.bot(seat).filter(|_| !own.is_empty()) else {
            let [only] = legal[..] else { return None };
            let only = rules.write_move(only);
            return (stage != Stage::Action).then(|| Due {
                seat,
                stage,
                for_person: true,
                think: Box::new(|| (only, None)),
            });
        };
        let a_person_could_cut_in =
            legal.iter().any(|&mv| matches!(rules.mover(&state, mv), Mover::Owner(owner) if seating.is_person(owner)));
        let think = move || {
            let (rules, voice) = (&*fixtures.rules, Voice { names: &fixtures.names, you: None });
            let (mv, _) = bot.choose(Sight::new(rules, &state, seat), &own, &mut Random::seeded(rand::random()));
            let notice = a_person_could_cut_in.then(|| rules.last_call(&rules.view(&state, None), mv, voice));
            (rules.write_move(mv), notice.flatten())
        };
        Some(Due { seat, stage, for_person: false, think: Box::new(think) })
    }

    fn preview(&self, seat: Seat, draft: &[String]) -> Result<String, Refusal> {
        let Fixtures { rules, seating, names, .. } = &*self.fixtures;
        let (view, voice) = (rules.view(self.game.state(), Some(seat)), Voice { names, you: Some(seat) });
        let preview = preview(&**rules, &view, draft, voice, |mover, to_act| seating.may(seat, mover, to_act))?;
        let can_undo = self.undoable().is_some_and(|(by, _)| by == seat);
        Ok(to_json(&Choices { version: self.version(), can_undo, preview }))
    }

    fn catalog(&self) -> Result<String, Refusal> {
        Ok(to_json(&G::catalog(&self.game.setup().edition::<G>()?)?))
    }

    fn record(&self) -> Result<String, Refusal> {
        if G::HAS_SECRETS && self.question().0.is_some() {
            return Err(Refusal::SecretRecord);
        }
        let mut record = self.game.record();
        record.header.names = Some(self.fixtures.names.clone());
        Ok(record.to_string())
    }
}
