//! The ledger of one game: its moves checked against the seating, and its history.

use super::{Choices, Due, Events, Hand, Ledger, damaged};
use crate::bots::{Bot, InfoSet, Playable};
use crate::coach::Hint;
use crate::engine::{
    Fault, Header, MAX_MOVES, Mover, NoLuck, Playthrough, PromptKind, Random, Record, Seat, Setup, Silent,
    SystemRandom, TableRules, Voice, preview, quoted,
};
use crate::tables::log::{Entry, Row};
use crate::tables::plan::merged;
use crate::tables::seating::{SeatChange, Seating};
use crate::tables::snapshot::{Fixtures, Moment, MomentOf, to_json};
use crate::tables::{Refusal, Version};
use serde_json::Value;
use std::sync::Arc;

/// The most entries in a log. Undos and seat changes are not moves, so the limit on moves does not bound it.
const MAX_ENTRIES: usize = 3 * MAX_MOVES;

pub struct LedgerOf<G: Playable + TableRules> {
    /// In a waiting room, a deal that nobody sees.
    game: Playthrough<G>,
    /// The game's edition as JSON text. It is seldom needed, and as a tree it would be most of a table's memory.
    edition: Arc<str>,
    fixtures: Arc<Fixtures<G>>,
    /// What each version after the opening did.
    history: Vec<Act<G::Move>>,
    /// The moves made at this table and not undone, which are the game's last.
    standing: Vec<Standing>,
    /// The first step of the latest change; past the last step after an undo or a seat change.
    changed_from: usize,
}

#[derive(Clone, PartialEq)]
enum Act<M> {
    Move(Seat, M),
    Undo(Seat),
    Reclaim(Seat),
    OtherSeatChange,
}

#[derive(Clone)]
struct Standing {
    by: Seat,
    follows: bool,
    /// No luck came into it, and it put no question to anyone else. That also rules out passing a hidden card.
    revocable: bool,
}

impl<G: Playable + TableRules> LedgerOf<G> {
    pub fn new(mut game: Playthrough<G>, seating: Seating) -> Self {
        let (fixtures, edition) = (Fixtures::new(&game, seating), to_json(&game.take_edition()).into());
        LedgerOf { changed_from: game.len(), game, edition, fixtures, history: Vec::new(), standing: Vec::new() }
    }

    fn redo_entry(&mut self, entry: &Entry) -> Option<()> {
        match *entry {
            Entry::Move { by, ref line, follows } => {
                let (mv, asked) = (self.game.legal_move(&line.notation).ok()?, self.question().0);
                self.game.follow(line).ok()?;
                self.note(by, mv, follows, asked, line.chance.is_empty());
            }
            Entry::Undo { by, moves } if moves <= self.standing.len() => self.take_back(by, moves),
            Entry::Seats(ref change) => drop(self.reseat(vec![change.clone()]).ok()?),
            Entry::Undo { .. } | Entry::Opening { .. } => return None,
        }
        Some(())
    }

    fn question(&self) -> (Option<Seat>, PromptKind) {
        (self.game.to_act(), self.game.rules().prompt_kind(self.game.state()))
    }

    fn is_stopped(&self) -> bool {
        self.game.len() >= MAX_MOVES || self.history.len() >= MAX_ENTRIES
    }

    fn check_in_play(&self) -> Result<(), Fault> {
        if self.seating().waiting {
            Err(Fault::new("The game has not begun yet."))
        } else if self.is_stopped() {
            Err(Fault::new(format!("This table has reached the limit of {MAX_MOVES} moves.")))
        } else {
            Ok(())
        }
    }

    fn setup(&self) -> Setup {
        Setup { edition: serde_json::from_str(&self.edition).ok(), ..self.game.setup().clone() }
    }

    /// The setup of a fresh deal for these seats.
    fn setup_for(&self, seating: &Seating) -> Setup {
        let characters = seating.seats.iter().map(|seat| seat.character.clone()).collect();
        Setup { characters, position: None, ..self.setup() }
    }

    /// Notes the move just made, before which `asked` was to act.
    fn note(&mut self, by: Seat, mv: G::Move, follows: bool, asked: Option<Seat>, certain: bool) {
        let (to_act, stage) = self.question();
        let revocable = certain && to_act == asked && (to_act == Some(by) || stage == PromptKind::Action);
        self.history.push(Act::Move(by, mv));
        self.standing.push(Standing { by, follows, revocable });
    }

    fn take_back(&mut self, by: Seat, moves: usize) {
        self.drop_moves(moves);
        self.history.push(Act::Undo(by));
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
        let by = group[0].by;
        let own = self.seating().is_person(by) && group.iter().all(|mv| mv.revocable && mv.by == by);
        (own && !self.is_stopped()).then_some((by, moves))
    }

    fn play_one(&mut self, seat: Seat, notation: &str, follows: bool, hand: Hand) -> Result<Entry, Fault> {
        self.check_in_play()?;
        let (rules, state) = (self.game.rules(), self.game.state());
        let asked = rules.to_act(state);
        let mv = rules
            .parse_move(notation)
            .map_err(|cause| Fault::new(format!("{} is not a move: {cause}", quoted(notation))))?;
        let Some(to_act) = asked else { return Err(Fault::new("The game is over.")) };
        // One message for both cases: a different one for another seat's legal move would tell what that seat holds.
        let allowed = hand != Hand::Person || self.seating().person_may(seat, rules.mover(state, mv), to_act);
        if !allowed || !rules.legal_moves(state).contains(&mv) {
            return Err(Fault::new(format!("{} is not one of your legal moves now.", quoted(notation))));
        }
        self.game.play(mv, &mut SystemRandom)?;
        let line = self.game.line(self.game.len()).ok_or_else(|| Fault::new("the move was not kept"))?;
        self.note(seat, mv, follows, asked, line.chance.is_empty());
        Ok(Entry::Move { by: seat, line, follows })
    }
}

impl<G: Playable + TableRules> Ledger for LedgerOf<G> {
    fn version(&self) -> Version {
        Version(self.history.len() as u64)
    }

    fn seating(&self) -> &Seating {
        &self.fixtures.seating
    }

    fn redo(&mut self, row: &Row) -> Result<(), Refusal> {
        let next = self.version().next();
        if row.version != next || row.entries.is_empty() {
            return Err(damaged(next));
        }
        self.changed_from = self.game.len() + 1;
        row.entries.iter().try_for_each(|entry| self.redo_entry(entry)).ok_or_else(|| damaged(next))
    }

    fn repeats(&self, seat: Seat, version: Version, moves: &[String]) -> bool {
        let Some(done) = usize::try_from(version.0).ok().and_then(|version| self.history.get(version..)) else {
            return false;
        };
        let sent = |text: &String| self.game.rules().parse_move(text).ok().map(|mv| Act::Move(seat, mv));
        match moves.iter().map(sent).collect::<Option<Vec<_>>>() {
            Some(sent) if sent.is_empty() => done.first() == Some(&Act::Undo(seat)),
            // A move may have taken the seat back from a bot first.
            Some(sent) => done.strip_prefix(&[Act::Reclaim(seat)]).unwrap_or(done).starts_with(&sent),
            None => false,
        }
    }

    fn play(&mut self, seat: Seat, moves: &[String], hand: Hand) -> Result<Vec<Entry>, Refusal> {
        if hand == Hand::Person && self.seating().is_stood_in_for(seat) {
            // Tried on a copy, since a refused move must leave the bot in the seat.
            let (game, edition, fixtures) = (self.game.clone(), self.edition.clone(), self.fixtures.clone());
            let (history, standing) = (self.history.clone(), self.standing.clone());
            let mut back = LedgerOf { game, edition, fixtures, history, standing, ..*self };
            let mut entries = back.reseat(vec![SeatChange::Reclaim { seat }])?;
            entries.extend(back.play(seat, moves, hand)?);
            *self = back;
            return Ok(entries);
        }
        let mut entries: Vec<Entry> = Vec::new();
        for notation in moves {
            // A batch that could run past a chance outcome, and then be refused whole, would let a seat roll again.
            let open = entries.is_empty() || self.standing.last().is_some_and(|mv| mv.revocable);
            let played = match open {
                true => self.play_one(seat, notation, hand == Hand::Automatic || !entries.is_empty(), hand),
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

    fn reseat(&mut self, mut changes: Vec<SeatChange>) -> Result<Vec<Entry>, Refusal> {
        if self.history.len() >= MAX_ENTRIES + 100 {
            return Err(Refusal::not_now("This table has had all the changes that it can hold."));
        }
        let (mut seating, mut dealt) = (self.seating().clone(), None);
        for change in &mut changes {
            seating.apply(change)?;
            if let SeatChange::Start { deal, .. } = change
                && !seating.from_record
            {
                let setup = self.setup_for(&seating);
                let game = match deal.take() {
                    Some(chance) => Playthrough::open(&Record::new(Header { setup, names: None, chance }, Vec::new())),
                    None => Playthrough::begin(&setup, &mut SystemRandom),
                };
                *deal = Some(dealt.insert(game?).record().header.chance);
            }
        }
        if let Some(mut game) = dealt {
            game.take_edition();
            self.game = game;
        }
        self.changed_from = if self.seating().waiting { 0 } else { self.game.len() + 1 };
        self.fixtures = Fixtures::new(&self.game, seating);
        for change in &changes {
            let SeatChange::Reclaim { seat } = *change else {
                self.history.push(Act::OtherSeatChange);
                continue;
            };
            self.history.push(Act::Reclaim(seat));
            // What the bot did is not the person's to take back.
            self.standing.iter_mut().filter(|mv| mv.by == seat).for_each(|mv| mv.revocable = false);
        }
        Ok(changes.into_iter().map(Entry::Seats).collect())
    }

    fn rematch(&self, options: Option<&Value>) -> Result<Entry, Refusal> {
        if self.seating().waiting || (self.question().0.is_some() && !self.is_stopped()) {
            return Err(Refusal::not_now("A rematch can begin once this game is over."));
        }
        let seating = Box::new(Seating { from_record: false, notices: Vec::new(), ..self.seating().clone() });
        let mut setup = self.setup_for(&seating);
        setup.options = options.map(|asked| merged(setup.options.as_ref(), asked)).or(setup.options);
        let game = Playthrough::<G>::begin(&setup, &mut SystemRandom)?;
        Ok(Entry::Opening { seating, record: game.record().to_string() })
    }

    fn undo(&mut self, seat: Seat) -> Result<Entry, Refusal> {
        let (by, moves) = self.undoable().filter(|&(by, _)| by == seat).ok_or(Refusal::NothingToUndo)?;
        self.take_back(by, moves);
        Ok(Entry::Undo { by, moves })
    }

    fn moment(&self, events: Events) -> Arc<dyn Moment> {
        let steps = self.game.len() + 1;
        let first = match events {
            Events::Latest => self.changed_from,
            Events::All => 0,
        };
        let undone_by = if let Some(&Act::Undo(by)) = self.history.last() { Some(by) } else { None };
        Arc::new(MomentOf {
            fixtures: self.fixtures.clone(),
            version: self.version(),
            state: *self.game.state(),
            events: (first..steps).flat_map(|step| self.game.events(step)).copied().collect(),
            log_from: self.game.events_before(first),
            undone_by,
            may_undo: self.undoable().map(|(by, _)| by),
            stopped: self.is_stopped(),
        })
    }

    fn due(&self) -> Option<Due> {
        self.check_in_play().ok()?;
        let (fixtures, state) = (self.fixtures.clone(), *self.game.state());
        let (rules, seating) = (&fixtures.rules, &fixtures.seating);
        let (seat, stage) = (rules.to_act(&state)?, rules.prompt_kind(&state));
        let legal = rules.legal_moves(&state);
        let mut own = rules.bot_moves(&state);
        own.retain(|mv| seating.bot_may(rules.mover(&state, *mv)));
        let Some(bot) = seating.bot(seat).filter(|_| !own.is_empty()) else {
            let [only] = legal[..] else { return None };
            return (stage != PromptKind::Action).then(|| {
                let only = rules.write_move(only);
                Due { seat, stage, bot: None, think: Box::new(|| (only, None)) }
            });
        };
        let a_person_could_cut_in =
            legal.iter().any(|&mv| matches!(rules.mover(&state, mv), Mover::Owner(owner) if seating.is_person(owner)));
        let memory = InfoSet::of(&self.game, seat).memory();
        let think = move || {
            let (rules, voice) = (&*fixtures.rules, Voice { names: &fixtures.names, you: None });
            let mv = bot.choose(
                InfoSet::new(rules, &state, seat).remembering(&memory),
                &own,
                &mut Random::seeded(rand::random()),
            );
            let notice = a_person_could_cut_in.then(|| rules.last_call(&rules.view(&state, None), mv, voice));
            (rules.write_move(mv), notice.flatten())
        };
        Some(Due { seat, stage, bot: Some(bot), think: Box::new(think) })
    }

    fn preview(&self, seat: Seat, draft: &[String]) -> Result<String, Refusal> {
        self.check_in_play()?;
        let Fixtures { rules, seating, names, .. } = &*self.fixtures;
        let (view, voice) = (rules.view(self.game.state(), Some(seat)), Voice { names, you: Some(seat) });
        let preview = preview(&**rules, &view, draft, voice, |mover, to_act| seating.person_may(seat, mover, to_act))?;
        let can_undo = self.undoable().is_some_and(|(by, _)| by == seat);
        Ok(to_json(&Choices { version: self.version(), can_undo, preview }))
    }

    fn hint(&self, seat: Seat, draft: &[String]) -> Result<Box<dyn FnOnce() -> Hint + Send>, Refusal> {
        self.check_in_play()?;
        let (fixtures, mut state) = (self.fixtures.clone(), *self.game.state());
        let Fixtures { rules, seating, names, .. } = &*fixtures;
        if !seating.hints {
            return Err(Refusal::NoHints);
        }
        let may = |mover, to_act| seating.person_may(seat, mover, to_act);
        let asked =
            preview(&**rules, &rules.view(&state, Some(seat)), draft, Voice { names, you: Some(seat) }, may)?.asked;
        // The preview has checked the draft, which stops short of luck.
        for mv in draft.iter().filter_map(|text| rules.parse_move(text).ok()) {
            rules.apply(&mut state, mv, &mut NoLuck::default(), &mut Silent);
        }
        let mut own = rules.bot_moves(&state);
        own.retain(|mv| rules.to_act(&state).is_some_and(|to_act| may(rules.mover(&state, *mv), to_act)));
        if !asked || own.is_empty() {
            return Err(Refusal::not_now("There is no hint to give, since it is not your move."));
        }
        let memory = InfoSet::of(&self.game, seat).memory();
        Ok(Box::new(move || {
            let sight = InfoSet::new(&*fixtures.rules, &state, seat).remembering(&memory);
            Hint::new(Bot::Expert, sight, &own, Voice { names: &fixtures.names, you: Some(seat) }, 0)
        }))
    }

    fn catalog(&self) -> Result<String, Refusal> {
        Ok(to_json(&G::catalog(&self.setup().edition::<G>()?)?))
    }

    fn record(&self) -> Result<String, Refusal> {
        if self.seating().waiting || (G::HAS_SECRETS && self.question().0.is_some() && !self.is_stopped()) {
            return Err(Refusal::SecretRecord);
        }
        let mut record = self.game.record();
        record.header.setup = self.setup();
        record.header.names = Some(self.fixtures.names.clone());
        Ok(record.to_string())
    }
}
