//! The table itself: it turns commands into log entries or refusals, follows stored entries, and answers questions.

use super::command::{Command, Context, Draft, Rematch, Submission, Undo};
use super::due::Due;
use super::history::{Act, Actor, History};
use super::ids::TokenHash;
use super::log::{Entry, Row, Version};
use super::permissions::seat_changes;
use super::recap::LatestTurns;
use super::refusal::Refusal;
use super::seating::{LastCall, SeatChange, Seating};
use super::snapshot::{Choices, Events, Moment, MomentOf, Setting, to_json};
use crate::bots::{Bot, InfoSet, Playable};
use crate::coach::Hint;
use crate::engine::{
    Fault, Game, Header, MAX_MOVES, Moves, Playthrough, Random, Record, Seat, Setup, TableRules, after_draft, is_asked,
    preview, quoted,
};
use crate::games::with_game;
use std::sync::Arc;

/// The most entries in a log. Undos and seat changes are not moves, so the limit on moves does not bound it.
const MAX_ENTRIES: u64 = 3 * MAX_MOVES as u64;
/// The most moves that may be drafted or sent together: more than any one action takes.
const MAX_DRAFT: usize = 256;

/// A [`Table`], of whichever game. A token of none is a spectator's.
pub trait AnyTable: Send {
    fn version(&self) -> Version;

    fn seating(&self) -> &Seating;

    /// Carries out a command, whole or not at all, and gives the entries to store: none if it was carried out before.
    fn run(&mut self, command: &Command, context: Context) -> Result<Vec<Entry>, Refusal>;

    /// Follows a change that is already stored. After a refusal the table is of no use.
    fn apply(&mut self, row: &Row) -> Result<(), Refusal>;

    /// Tells viewers that the store has lost this table's latest moves. It is not stored.
    fn note_going_back(&mut self);

    /// The move that the table itself has to make next, if any.
    fn due(&self) -> Option<Due>;

    /// The table now, with some of its events.
    fn moment(&self, events: Events) -> Arc<dyn Moment>;

    /// A seat's [`Choices`] after a draft, as JSON.
    fn preview(&self, token: Option<TokenHash>, draft: &Draft) -> Result<String, Refusal>;

    /// The work of finding a seat's best move after a draft, which is slow.
    fn hint(&self, token: Option<TokenHash>, draft: &Draft) -> Result<Box<dyn FnOnce() -> Hint + Send>, Refusal>;

    /// The edition's catalogue, as JSON.
    fn catalog(&self, token: Option<TokenHash>) -> Result<String, Refusal>;

    /// The game's record, secrets included.
    fn full_record(&self) -> Record;

    /// The game's record, unless it would give away a card.
    fn record(&self, token: Option<TokenHash>) -> Result<String, Refusal>;

    /// The opening of a new table for the same people, which is to be stored before [`Command::Rematch`] names it.
    fn rematch(&self, token: Option<TokenHash>, asked: &Rematch, luck: &mut Random) -> Result<Entry, Refusal>;
}

/// The table that a log gives.
pub fn load(rows: &[Row]) -> Result<Box<dyn AnyTable>, Refusal> {
    let (first, rest) = rows.split_first().ok_or(Refusal::NoSuchTable)?;
    let (Version(0), [Entry::Opening { seating, record }]) = (first.version, &first.entries[..]) else {
        return Err(Refusal::Damaged(0));
    };
    let record = Record::parse(record).ok().filter(|record| record.setup().characters.len() == seating.seats.len());
    let record = record.ok_or(Refusal::Damaged(0))?;
    let opened = with_game!(&seating.game, G => Playthrough::<G>::replay(&record)
        .map(|game| Box::new(Table::new(game, Seating::clone(seating))) as Box<dyn AnyTable>));
    let mut table = opened.flatten().map_err(|_| Refusal::Damaged(0))?;
    rest.iter().try_for_each(|row| table.apply(row))?;
    Ok(table)
}

/// A state, and the moves to choose from in it.
type Question<G> = (<G as Game>::State, Moves<<G as Game>::Move>);

pub struct Table<G: Playable> {
    history: History<G>,
    setting: Arc<Setting<G>>,
    /// The game's edition as JSON text. It is seldom needed, and as a tree it would be most of a table's memory.
    edition: String,
    /// The game's first step in the latest change; past its last after an undo or a seat change.
    changed_from: usize,
    /// What a bot said, and the version that it made as it did.
    said: Option<(Version, Seat, String)>,
}

impl<G: Playable + TableRules> Table<G> {
    pub fn new(mut game: Playthrough<G>, mut seating: Seating) -> Self {
        seating.standing_answers = G::STANDING_ANSWERS.iter().map(|&(kind, _)| kind.into()).collect();
        let (setting, edition) = (Setting::new(&game, seating), to_json(&game.take_edition()));
        Table { changed_from: game.len(), history: History::new(game), setting, edition, said: None }
    }

    /// The game, secrets included.
    pub fn game(&self) -> &Playthrough<G> {
        &self.history.game
    }

    /// The seat that must decide, unless the game is over or has reached its limit.
    pub fn to_act(&self) -> Option<Seat> {
        self.game().to_act().filter(|_| !self.is_stopped())
    }

    fn is_stopped(&self) -> bool {
        self.game().len() >= MAX_MOVES || self.version().0 >= MAX_ENTRIES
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

    fn check_version(&self, sent: Version) -> Result<(), Refusal> {
        let current = self.version();
        if sent == current { Ok(()) } else { Err(Refusal::Stale { sent: sent.0, current: current.0 }) }
    }

    /// The seat that may look past this draft.
    fn drafter(&self, token: Option<TokenHash>, Draft { version, draft }: &Draft) -> Result<Seat, Refusal> {
        check_length("draft", draft)?;
        let seat = self.seating().seat_of(token)?;
        version.map_or(Ok(()), |version| self.check_version(version))?;
        Ok(self.check_in_play().map(|()| seat)?)
    }

    fn setup(&self) -> Setup {
        Setup { edition: serde_json::from_str(&self.edition).ok(), ..self.game().setup().clone() }
    }

    /// The setup of a fresh deal for these seats.
    fn setup_for(&self, seating: &Seating) -> Setup {
        let characters = seating.seats.iter().map(|seat| seat.character.clone()).collect();
        Setup { characters, position: None, ..self.setup() }
    }

    /// Who may undo, and how many moves would go.
    fn undoable(&self) -> Option<(Seat, usize)> {
        self.history.undoable().filter(|&(by, _)| self.seating().is_person(by) && !self.is_stopped())
    }

    fn actor(&self, seat: Seat, follows: bool) -> Actor {
        Actor { seat, is_person: self.seating().is_person(seat), follows }
    }

    /// What a refused command has done so far is left for [`AnyTable::run`] to roll back.
    fn carry_out(&mut self, command: &Command, context: Context) -> Result<Vec<Entry>, Refusal> {
        match command {
            Command::Play(submission) => self.play(submission, context),
            &Command::Undo(Undo { version }) => {
                let seat = self.seating().seat_of(context.token)?;
                if self.history.since(version).first() == Some(&Act::Undo(seat)) {
                    return Ok(Vec::new());
                }
                self.check_version(version)?;
                let own = self.undoable().filter(|&(by, _)| by == seat);
                Ok(vec![own.and_then(|(by, moves)| self.history.undo(by, moves)).ok_or(Refusal::NothingToUndo)?])
            }
            Command::PlayDue { version, seat, notation, only_answer, says } => {
                self.check_version(*version)?;
                let (actor, mv) = (self.actor(*seat, *only_answer), self.game().legal_move(notation)?);
                Ok(vec![self.make_move(actor, mv, says.clone(), context.luck)?])
            }
            Command::LastCall { version, .. } if *version != self.version() => {
                self.check_version(*version).map(|()| Vec::new())
            }
            _ => {
                let changes = seat_changes(self.seating(), command, &context)?;
                changes.into_iter().map(|change| self.reseat(change, Some(context.luck))).collect()
            }
        }
    }

    fn play(&mut self, sent: &Submission, context: Context) -> Result<Vec<Entry>, Refusal> {
        check_length("then", &sent.then)?;
        let (seat, rules) = (self.seating().seat_of(context.token)?, self.setting.rules.clone());
        let moves = std::iter::once(&sent.notation).chain(&sent.then);
        if let Err(stale) = self.check_version(sent.version) {
            let acts = moves.map(|text| rules.parse_move(text).map(|mv| Act::Move(seat, mv)));
            let done = self.history.since(sent.version);
            let done = done.strip_prefix(&[Act::Reclaim(seat)]).unwrap_or(done);
            let repeats = acts.collect::<Result<Vec<_>, _>>().is_ok_and(|acts| done.starts_with(&acts));
            return if repeats { Ok(Vec::new()) } else { Err(stale) };
        }
        let mut entries = Vec::new();
        if self.seating().is_stood_in_for(seat) {
            entries.push(self.reseat(SeatChange::Reclaim { seat }, None)?);
        }
        for (place, notation) in moves.enumerate() {
            // A batch that could run past a chance outcome, and then be refused whole, would let a seat roll again.
            if place > 0 && !self.history.last_is_revocable() {
                let cause = "no move can be sent along with one that involves luck or another player";
                return Err(Fault::at("then", cause).into());
            }
            let mv = self.own_move(seat, notation)?;
            entries.push(self.make_move(self.actor(seat, place > 0), mv, None, context.luck)?);
        }
        Ok(entries)
    }

    fn make_move(
        &mut self,
        actor: Actor,
        mv: G::Move,
        says: Option<String>,
        luck: &mut Random,
    ) -> Result<Entry, Fault> {
        let mut fixed = self.seating().daily.as_ref().map(|daily| daily.luck("cards", self.game().luck_used()));
        let line = self.history.play(actor, mv, fixed.as_mut().unwrap_or(luck))?;
        self.note_move(actor.seat, &says);
        Ok(Entry::Move { by: actor.seat, line, follows: actor.follows, says })
    }

    fn note_move(&mut self, by: Seat, says: &Option<String>) {
        self.said = says.clone().map(|words| (self.version(), by, words));
        if self.seating().last_call != LastCall::NotGiven {
            self.setting =
                Setting::new(self.game(), Seating { last_call: LastCall::NotGiven, ..self.seating().clone() });
        }
    }

    /// What the person at `seat` is asked after a draft, if anything.
    fn question_for(&self, seat: Seat, draft: &[String]) -> Result<Option<Question<G>>, Fault> {
        let (rules, may) = (self.game().rules(), |mover, to_act| self.seating().person_may(seat, mover, to_act));
        let state = after_draft(rules, &rules.view(self.game().state(), Some(seat)), draft, may)?;
        let mut own = rules.bot_moves(&state);
        own.retain(|mv| rules.to_act(&state).is_some_and(|to_act| may(rules.mover(&state, *mv), to_act)));
        Ok(is_asked(rules, &state, &own, Some(seat)).then_some((state, own)))
    }

    /// The score that `strong` makes in the first seat, of a table whose luck is fixed.
    pub(super) fn par(mut self) -> Result<u32, Refusal> {
        let (seat, luck) = (Seat(0), &mut Random::seeded(0));
        while self.to_act().is_some() {
            if let Some(due) = self.due() {
                self.run(&due.decide(&[], luck).command, Context { token: None, presence: &[], luck })?;
            } else if let Some((state, own)) = self.question_for(seat, &[])? {
                let mv = Bot::Strong.choose(InfoSet::new(self.game().rules(), &state, seat), &own, luck);
                self.make_move(self.actor(seat, false), mv, None, luck)?;
            } else {
                break;
            }
        }
        Ok(self.game().rules().score(self.game().state(), seat))
    }

    /// Reads a move, and refuses it unless the person at `seat` may make it now.
    fn own_move(&self, seat: Seat, notation: &str) -> Result<G::Move, Fault> {
        self.check_in_play()?;
        let (rules, state) = (self.game().rules(), self.game().state());
        let parsed = rules.parse_move(notation);
        let mv = parsed.map_err(|cause| Fault::new(format!("{} is not a move: {cause}", quoted(notation))))?;
        let to_act = rules.to_act(state).ok_or_else(|| Fault::new("The game is over."))?;
        // One message for both cases: a different one for another seat's legal move would tell what that seat holds.
        match self.seating().person_may(seat, rules.mover(state, mv), to_act) && rules.legal_moves(state).contains(&mv)
        {
            true => Ok(mv),
            false => Err(Fault::new(format!("{} is not one of your legal moves now.", quoted(notation)))),
        }
    }

    /// Makes a seat change. A start deals from `luck`, unless it was stored with its deal.
    fn reseat(&mut self, mut change: SeatChange, luck: Option<&mut Random>) -> Result<Entry, Refusal> {
        if self.version().0 >= MAX_ENTRIES + 100 {
            return Err(Refusal::not_now("This table has had all the changes that it can hold."));
        }
        let mut seating = self.seating().clone();
        seating.apply(&change)?;
        if let SeatChange::Start { deal, .. } = &mut change
            && !seating.from_record
        {
            let (setup, chance) = (self.setup_for(&seating), deal.take().unwrap_or_default());
            let mut game = match luck {
                Some(luck) => Playthrough::begin(&setup, luck),
                None => {
                    Playthrough::open(&Record::new(Header { setup, names: None, players: None, chance }, Vec::new()))
                }
            }?;
            game.take_edition();
            *deal = Some(game.record().header.chance);
            self.history.redeal(game);
        }
        self.setting = Setting::new(self.game(), seating);
        self.history.note(if let SeatChange::Reclaim { seat } = change {
            Act::Reclaim(seat)
        } else {
            Act::OtherSeatChange
        });
        Ok(Entry::Seats(change))
    }

    /// Where the events of a change that is about to be made will begin. The start of play tells of the deal.
    fn next_step(&self) -> usize {
        if self.seating().waiting { 0 } else { self.game().len() + 1 }
    }
}

impl<G: Playable + TableRules> AnyTable for Table<G> {
    fn version(&self) -> Version {
        self.history.version()
    }

    fn seating(&self) -> &Seating {
        &self.setting.seating
    }

    fn run(&mut self, command: &Command, context: Context) -> Result<Vec<Entry>, Refusal> {
        let (version, setting, next_step) = (self.version(), self.setting.clone(), self.next_step());
        let outcome = self.carry_out(command, context);
        if outcome.is_err() {
            self.history.roll_back(version);
            self.setting = setting;
        } else if self.version() > version {
            self.changed_from = next_step;
        }
        outcome
    }

    fn apply(&mut self, row: &Row) -> Result<(), Refusal> {
        let next = self.version().next();
        self.changed_from = self.next_step();
        let mut follow = |entry: &Entry| match *entry {
            Entry::Move { by, ref line, follows, ref says } => {
                self.history.follow(self.actor(by, follows), line).map(|()| self.note_move(by, says)).is_ok()
            }
            Entry::Undo { by, moves } => self.history.undo(by, moves).is_some(),
            Entry::Seats(ref change) => self.reseat(change.clone(), None).is_ok(),
            Entry::Opening { .. } => false,
        };
        let whole = row.version == next && !row.entries.is_empty() && row.entries.iter().all(&mut follow);
        if whole { Ok(()) } else { Err(Refusal::Damaged(next.0)) }
    }

    fn note_going_back(&mut self) {
        let mut seating = self.seating().clone();
        seating.notices.push("The server lost the latest moves, so the table has gone back. Play on from here.".into());
        self.setting = Setting::new(self.game(), seating);
    }

    fn due(&self) -> Option<Due> {
        self.check_in_play().ok()?;
        Due::of(&self.setting, &self.history)
    }

    fn moment(&self, events: Events) -> Arc<dyn Moment> {
        let log_from = match events {
            Events::Latest => self.game().events_before(self.changed_from),
            Events::All => 0,
        };
        let (game, said) = (self.game(), self.said.clone().filter(|(version, ..)| *version == self.version()));
        Arc::new(MomentOf {
            turns: LatestTurns::of(game),
            said: said.map(|(_, seat, words)| (seat, words)),
            setting: self.setting.clone(),
            version: self.version(),
            state: *self.game().state(),
            events: self.game().all_events()[log_from..].to_vec(),
            log_from,
            undone_by: self.history.undone_by(),
            may_undo: self.undoable().map(|(by, _)| by),
            stopped: self.is_stopped(),
            menus: Default::default(),
        })
    }

    fn preview(&self, token: Option<TokenHash>, draft: &Draft) -> Result<String, Refusal> {
        let (seat, rules) = (self.drafter(token, draft)?, self.game().rules());
        let (view, voice) = (rules.view(self.game().state(), Some(seat)), self.setting.voice(Some(seat)));
        let may = |mover, to_act| self.seating().person_may(seat, mover, to_act);
        let can_undo = self.undoable().is_some_and(|(by, _)| by == seat);
        Ok(to_json(&Choices {
            version: self.version(),
            can_undo,
            preview: preview(rules, &view, &draft.draft, voice, may)?,
        }))
    }

    fn hint(&self, token: Option<TokenHash>, draft: &Draft) -> Result<Box<dyn FnOnce() -> Hint + Send>, Refusal> {
        let seat = self.drafter(token, draft)?;
        if !self.seating().has_hints(Some(seat)) {
            return Err(Refusal::NoHints);
        }
        let question = self.question_for(seat, &draft.draft)?;
        let (state, own) =
            question.ok_or_else(|| Refusal::not_now("There is no hint to give, since it is not your move."))?;
        let (setting, memory) = (self.setting.clone(), self.history.memory(seat));
        Ok(Box::new(move || {
            let sight = InfoSet::new(&*setting.rules, &state, seat).remembering(&memory);
            Hint::new(Bot::Expert, sight, &own, setting.voice(Some(seat)), 0)
        }))
    }

    fn catalog(&self, token: Option<TokenHash>) -> Result<String, Refusal> {
        self.seating().role(token)?;
        Ok(to_json(&G::catalog(&self.setup().edition::<G>()?)?))
    }

    fn full_record(&self) -> Record {
        let mut record = self.game().record();
        (record.header.setup, record.header.names) =
            (self.setup(), Some(self.seating().given_names().map(Into::into).collect()));
        record.header.players = Some(self.seating().seats.iter().map(|seat| seat.in_record().into()).collect());
        record
    }

    fn record(&self, token: Option<TokenHash>) -> Result<String, Refusal> {
        self.seating().role(token)?;
        let secret = self.seating().waiting || (G::HAS_SECRETS && self.to_act().is_some());
        if secret { Err(Refusal::SecretRecord) } else { Ok(self.full_record().to_string()) }
    }

    fn rematch(&self, token: Option<TokenHash>, asked: &Rematch, luck: &mut Random) -> Result<Entry, Refusal> {
        self.seating().member(token)?;
        if self.seating().waiting || self.to_act().is_some() {
            return Err(Refusal::not_now("A rematch can begin once this game is over."));
        }
        let seating =
            Box::new(Seating { from_record: false, daily: None, notices: Vec::new(), ..self.seating().clone() });
        let mut setup = self.setup_for(&seating);
        if let Some(options) = &asked.options {
            setup = setup.with_options(options);
        }
        Ok(Entry::Opening { seating, record: Playthrough::<G>::begin(&setup, luck)?.record().to_string() })
    }
}

fn check_length(key: &str, moves: &[String]) -> Result<(), Fault> {
    match moves.len() {
        0..=MAX_DRAFT => Ok(()),
        count => Err(Fault::at(key, format!("holds {MAX_DRAFT} moves at most, not {count}"))),
    }
}
