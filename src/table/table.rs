//! The table itself: it turns moves and changes into log entries or refusals, follows stored entries, and answers
//! questions.

use super::any_table::{AnyTable, Draft, Made, Rematch, Submission};
use super::due::{Due, Duty, Thinker, only_answer, thinker};
use super::gathering::{given_edition, refit, regather};
use super::history::{Act, Actor, History};
use super::last_call::LastCall;
use super::log::{Change, Entry, Place, TableChange, Version};
use super::observation::{Observation, Observing};
use super::recap::LatestTurns;
use super::refusal::Refusal;
use super::seat_change::SeatChange;
use super::seated::Seated;
use super::seating::Seating;
use super::settings::{Rules, SettingChange};
use super::snapshot::{Events, Moment, MomentOf};
use super::wire::{Choices, to_json};
use crate::bots::{Bot, InfoSet, Playable};
use crate::coach::Hint;
use crate::engine::{
    Fault, Game, Header, Kept, MAX_MOVES, Moves, Outcome, Playthrough, PromptKind, Random, Record, Seat, Setup,
    Wording, Words, after_draft, is_asked, link, msg, preview, quoted,
};
use crate::games::with_game;
use crate::learning::Learnable;
use std::sync::Arc;

/// The most entries in a log. Undos and seat changes are not moves, so the limit on moves does not bound it.
const MAX_ENTRIES: u64 = 3 * MAX_MOVES as u64;
/// The most moves that may be drafted or sent together: more than any one action takes.
const MAX_DRAFT: usize = 256;

/// The table that a log gives.
pub fn load(log: &[Change]) -> Result<Box<dyn AnyTable>, Refusal> {
    let (first, rest) = log.split_first().ok_or(Refusal::NoSuchTable)?;
    let (Place(0), [Entry::Opening { seating, record }]) = (first.place, &first.entries[..]) else {
        return Err(Refusal::Damaged(0));
    };
    let record = Record::parse(record).ok().filter(|record| record.setup().characters.len() == seating.seats.len());
    let record = record.ok_or(Refusal::Damaged(0))?;
    let opened = with_game!(&seating.game, G => Playthrough::<G>::replay(&record)
        .map(|game| Box::new(Table::new(game, Seating::clone(seating))) as Box<dyn AnyTable>));
    let mut table = opened.flatten().map_err(|_| Refusal::Damaged(0))?;
    rest.iter().try_for_each(|change| table.follow(change))?;
    Ok(table)
}

/// A state, and the moves to choose from in it.
type Question<G> = (<G as Game>::State, Moves<<G as Game>::Move>);

pub struct Table<G: Playable> {
    history: History<G>,
    seated: Arc<Seated<G>>,
    asked_at: Version,
    /// How many entries the version leaves out.
    secret_entries: u64,
    /// The game's edition as JSON text. It is seldom needed, and as a tree it would be most of a table's memory.
    edition: String,
    /// The game's first step in the latest change; past its last unless that change was a move.
    changed_from: usize,
    /// What a bot said, and the version that it made as it did.
    said: Option<(Version, Seat, Words)>,
}

impl<G: Learnable> Table<G> {
    pub fn new(mut game: Playthrough<G>, mut seating: Seating) -> Self {
        seating.standing_answers = G::standing_answers().iter().map(|&(kind, _)| kind.into()).collect();
        Table {
            seated: Seated::new(&game, seating),
            asked_at: Version(0),
            secret_entries: 0,
            edition: to_json(&game.take_edition()),
            changed_from: game.len(),
            said: None,
            history: History::new(game),
        }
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
        self.game().len() >= MAX_MOVES || self.place().0 >= MAX_ENTRIES
    }

    fn check_in_play(&self) -> Result<(), Refusal> {
        if self.seating().waiting {
            Err(Refusal::Illegal(msg!(refused_not_begun)))
        } else if self.is_stopped() {
            Err(Refusal::Illegal(msg!(refused_move_limit, moves = MAX_MOVES)))
        } else {
            Ok(())
        }
    }

    /// Refuses a version whose question is not the one on the table.
    fn check_version(&self, sent: Version) -> Result<(), Refusal> {
        match (self.asked_at..=self.version()).contains(&sent) {
            true => Ok(()),
            false => Err(Refusal::Stale { sent: sent.0, current: self.version().0 }),
        }
    }

    /// What answered the question of an earlier version, and all that came after.
    fn answer_to(&self, version: Version) -> &[Act<G::Move>] {
        let since = self.history.since(version);
        &since[since.iter().take_while(|&act| *act == Act::TableChange).count()..]
    }

    fn check_draft(&self, Draft { version, draft }: &Draft) -> Result<(), Refusal> {
        check_length("draft", draft)?;
        version.map_or(Ok(()), |version| self.check_version(version))?;
        self.check_in_play()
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

    /// Does all of `work`, or none of it.
    fn whole(&mut self, work: impl FnOnce(&mut Self) -> Made) -> Made {
        let version = self.version();
        let asked_at = self.asked_at;
        let secret_entries = self.secret_entries;
        let seated = self.seated.clone();
        let next_step = self.next_step();
        let made = work(self);
        if made.is_err() {
            self.history.roll_back(version);
            self.asked_at = asked_at;
            self.secret_entries = secret_entries;
            self.seated = seated;
        } else if self.version() > version {
            self.changed_from = next_step;
        }
        made
    }

    /// Where the events of a change that is about to be made will begin. The start of play tells of the deal.
    fn next_step(&self) -> usize {
        if self.seating().waiting { 0 } else { self.game().len() + 1 }
    }

    fn play_batch<'a>(&mut self, seat: Seat, moves: impl Iterator<Item = &'a String>, luck: &mut Random) -> Made {
        let mut entries = Vec::new();
        if self.seating().is_stood_in_for(seat) {
            entries.extend(self.make_change(TableChange::Seats(SeatChange::Reclaim { seat }), None)?);
        }
        for (place, notation) in moves.enumerate() {
            // A batch that could run past a chance outcome, and then be refused whole, would let a seat roll again.
            if place > 0 && !self.history.last_is_revocable() {
                let cause = "no move can be sent along with one that involves luck or another player";
                return Err(Fault::at("then", cause).into());
            }
            let mv = self.own_move(seat, notation)?;
            entries.push(self.make_move(self.actor(seat, place > 0), mv, None, luck)?);
        }
        Ok(entries)
    }

    /// Reads a move, and refuses it unless the person at `seat` may make it now.
    fn own_move(&self, seat: Seat, notation: &str) -> Result<G::Move, Refusal> {
        self.check_in_play()?;
        let rules = self.game().rules();
        let state = self.game().state();
        let parsed = rules.parse_move(notation);
        let mv = parsed.map_err(|cause| Fault::new(format!("{} is not a move: {cause}", quoted(notation))))?;
        let to_act = rules.to_act(state).ok_or_else(|| Refusal::Illegal(msg!(refused_over)))?;
        let is_theirs = self.seating().person_may(seat, rules.mover(state, mv), to_act);
        // One message for both cases: a different one for another seat's legal move would tell what that seat holds.
        match is_theirs && rules.legal_moves(state).contains(&mv) {
            true => Ok(mv),
            false => Err(Refusal::Illegal(msg!(refused_illegal, notation = quoted(notation)))),
        }
    }

    fn make_move(&mut self, actor: Actor, mv: G::Move, says: Option<Words>, luck: &mut Random) -> Result<Entry, Fault> {
        let line = match self.seating().daily.as_ref().map(|daily| daily.luck(self.game())) {
            Some(mut fixed) => self.history.play(actor, mv, &mut fixed),
            None => self.history.play(actor, mv, luck),
        }?;
        let says = says.map(Kept);
        self.note_move(actor.seat, &says);
        Ok(Entry::Move { by: actor.seat, line, follows: actor.follows, says })
    }

    /// Who is asked what, if their having no choice would be a secret.
    fn secret_prompt(&self) -> Option<(Seat, &'static str)> {
        let rules = self.game().rules();
        let state = self.game().state();
        let seat = self.to_act().filter(|_| rules.prompt_kind(state) == PromptKind::Secret)?;
        Some((seat, rules.prompt(&rules.view(state, None), self.seated.voice(None), false).kind))
    }

    /// Whether the latest move was a step of the choice that was `asked`, and the next could have been sent with it.
    fn goes_on(&self, asked: Option<(Seat, &str)>) -> bool {
        asked.is_some() && self.history.last_is_revocable() && self.secret_prompt() == asked
    }

    fn note_move(&mut self, by: Seat, says: &Option<Kept>) {
        self.said = says.clone().map(|Kept(words)| (self.version(), by, words));
        self.ask_anew();
    }

    fn take_back(&mut self, by: Seat, moves: usize) -> Option<Entry> {
        self.history.undo(by, moves).inspect(|_| self.ask_anew())
    }

    /// Notes that the latest entry has put a new question, which has had no last call.
    fn ask_anew(&mut self) {
        self.asked_at = self.version();
        if self.seating().last_call != LastCall::NotGiven {
            self.seated = Seated::new(self.game(), Seating { last_call: LastCall::NotGiven, ..self.seating().clone() });
        }
    }

    /// Who is to answer the question: a person, or the bot in the seat to act.
    fn addressee(&self) -> (Option<Seat>, Option<Bot>) {
        let state = self.game().state();
        let awaited = self.seated.awaited(state).filter(|&seat| self.seating().is_person(seat));
        (awaited, self.seated.to_act(state).and_then(|seat| self.seating().bot(seat)))
    }

    /// Gives the change's entry, unless it is one that is not stored. A start deals from `luck`, or else as it says.
    fn make_change(&mut self, mut change: TableChange, luck: Option<&mut Random>) -> Result<Option<Entry>, Refusal> {
        if self.place().0 >= MAX_ENTRIES + 100 {
            return Err(Refusal::NotNow(msg!(refused_change_limit)));
        }
        let addressee = self.addressee();
        let mut seating = self.seating().clone();
        match &change {
            TableChange::Seats(change) => change.apply(&mut seating)?,
            TableChange::Setting(change) => change.apply(&mut seating)?,
            TableChange::LastCall(step) => seating.last_call = LastCall::after(step),
        }
        if let TableChange::Seats(SeatChange::Start { deal, .. }) = &mut change
            && !seating.from_record
        {
            *deal = Some(self.deal(&seating, deal.take().unwrap_or_default(), luck)?);
        }
        if let TableChange::Setting(SettingChange::Rules(rules)) = &mut change {
            self.take_up(rules, &mut seating)?;
        }
        self.seated = Seated::new(self.game(), seating);

        let is_last_call = matches!(change, TableChange::LastCall(_));
        if is_last_call && !self.seating().slow {
            return Ok(None);
        }
        let entry = Entry::Table(change);
        match entry.is_secret() {
            true => self.secret_entries += 1,
            false => self.history.note(Act::TableChange),
        }
        if is_last_call {
            self.asked_at = self.version();
        } else if self.addressee() != addressee {
            self.ask_anew();
        }
        Ok(Some(entry))
    }

    /// Changes a gathering's rules. Its log gets the edition whole, since the built-in one may differ in a later release.
    fn take_up(&mut self, rules: &mut Rules, seating: &mut Seating) -> Result<(), Refusal> {
        let mut setup = self.setup();
        setup.options = rules.options.clone().or(setup.options);
        if rules.edition.is_some() {
            setup.edition = given_edition::<G>(rules.edition.as_ref())?;
        }
        let mut game = refit::<G>(seating, setup)?;
        let edition = game.take_edition();
        self.edition = to_json(&edition);
        rules.edition = rules.edition.as_ref().and(edition);
        self.history.redeal(game);
        Ok(())
    }

    /// Begins the game afresh for these seats, from `luck` or else from `chance`, and gives the deal's outcomes.
    fn deal(
        &mut self,
        seats: &Seating,
        chance: Vec<Outcome>,
        luck: Option<&mut Random>,
    ) -> Result<Vec<Outcome>, Fault> {
        let setup = self.setup_for(seats);
        let mut game = match luck {
            Some(luck) => Playthrough::begin(&setup, luck),
            None => Playthrough::open(&Record::new(Header { setup, names: None, players: None, chance }, Vec::new())),
        }?;
        game.take_edition();
        let outcomes = game.record().header.chance;
        self.history.redeal(game);
        Ok(outcomes)
    }

    /// What the person at `seat` is asked after a draft, if anything.
    fn question_for(&self, seat: Seat, draft: &[String]) -> Result<Option<Question<G>>, Fault> {
        let rules = self.game().rules();
        let may = |mover, to_act| self.seating().person_may(seat, mover, to_act);
        let state = after_draft(rules, &rules.view(self.game().state(), Some(seat)), draft, may)?;
        let mut own = rules.bot_moves(&state);
        own.retain(|mv| rules.to_act(&state).is_some_and(|to_act| may(rules.mover(&state, *mv), to_act)));
        Ok(is_asked(rules, &state, &own, Some(seat)).then_some((state, own)))
    }

    /// The score that `strong` makes in the first seat, of a table whose luck is fixed.
    pub(super) fn par(mut self) -> Result<u32, Refusal> {
        let seat = Seat(0);
        let luck = &mut Random::seeded(0);
        while self.to_act().is_some() {
            if let Some(due @ Due { duty: Duty::BotMove(bot), .. }) = self.due() {
                let chosen = self.thinker(due.seat, bot, Vec::new(), luck.clone())();
                self.play_due(&due, &chosen.notation, None, luck)?;
            } else if let Some((state, own)) = self.question_for(seat, &[])? {
                let mv = Bot::Strong.choose(InfoSet::new(self.game().rules(), &state, seat), &own, luck);
                self.make_move(self.actor(seat, false), mv, None, luck)?;
            } else {
                break;
            }
        }
        Ok(self.game().rules().score(self.game().state(), seat))
    }
}

impl<G: Learnable> AnyTable for Table<G> {
    fn version(&self) -> Version {
        self.history.version()
    }

    fn place(&self) -> Place {
        Place(self.version().0 + self.secret_entries)
    }

    fn asked_at(&self) -> Version {
        self.asked_at
    }

    fn seating(&self) -> &Seating {
        &self.seated.seating
    }

    fn play(&mut self, seat: Seat, sent: &Submission, luck: &mut Random) -> Made {
        check_length("then", &sent.then)?;
        let moves = std::iter::once(&sent.notation).chain(&sent.then);
        if let Err(stale) = self.check_version(sent.version) {
            let acts = moves.map(|text| self.game().rules().parse_move(text).map(|mv| Act::Move(seat, mv)));
            let acts = acts.collect::<Result<Vec<_>, _>>();
            let is_repeat = acts.is_ok_and(|acts| self.answer_to(sent.version).starts_with(&acts));
            return if is_repeat { Ok(Vec::new()) } else { Err(stale) };
        }
        self.whole(|table| table.play_batch(seat, moves, luck))
    }

    fn undo(&mut self, seat: Seat, sent: Version) -> Made {
        if self.answer_to(sent).first() == Some(&Act::Undo(seat)) {
            return Ok(Vec::new());
        }
        self.check_version(sent)?;
        let (by, moves) = self.undoable().filter(|&(by, _)| by == seat).ok_or(Refusal::NothingToUndo)?;
        self.whole(|table| Ok(Vec::from_iter(table.take_back(by, moves))))
    }

    fn play_due(&mut self, due: &Due, notation: &str, says: Option<Words>, luck: &mut Random) -> Made {
        let is_an_answer = !matches!(due.duty, Duty::BotMove(_));
        let actor = self.actor(due.seat, is_an_answer);
        let mv = self.game().legal_move(notation)?;
        let asked = if is_an_answer { self.secret_prompt() } else { None };
        self.whole(|table| {
            let mut entries = vec![table.make_move(actor, mv, says, luck)?];
            // A person sends several discards as one change, so forced ones must not come one at a time.
            while table.goes_on(asked)
                && let Some(mv) = only_answer(table.game().rules(), table.game().state())
            {
                entries.push(table.make_move(actor, mv, None, luck)?);
            }
            Ok(entries)
        })
    }

    fn change(&mut self, changes: Vec<TableChange>, luck: &mut Random) -> Made {
        self.whole(|table| {
            changes.into_iter().filter_map(|change| table.make_change(change, Some(luck)).transpose()).collect()
        })
    }

    fn follow(&mut self, change: &Change) -> Result<(), Refusal> {
        let next = self.place().next();
        let version = self.version();
        let next_step = self.next_step();
        let mut follow = |entry: &Entry| match *entry {
            Entry::Move { by, ref line, follows, ref says } => {
                self.history.follow(self.actor(by, follows), line).map(|()| self.note_move(by, says)).is_ok()
            }
            Entry::Undo { by, moves } => self.take_back(by, moves).is_some(),
            Entry::Table(ref change) => matches!(self.make_change(change.clone(), None), Ok(Some(_))),
            Entry::Opening { .. } => false,
        };
        let is_sound = change.place == next && !change.entries.is_empty() && change.entries.iter().all(&mut follow);
        if self.version() > version {
            self.changed_from = next_step;
        }
        if is_sound { Ok(()) } else { Err(Refusal::Damaged(next.0)) }
    }

    fn note_going_back(&mut self) {
        let mut seating = self.seating().clone();
        seating.announce(msg!(notice_moves_lost));
        self.seated = Seated::new(self.game(), seating);
    }

    fn due(&self) -> Option<Due> {
        Due::of(&self.seated, self.game().state()).filter(|_| !self.is_stopped())
    }

    fn thinker(&self, seat: Seat, bot: Bot, wanted: Vec<String>, luck: Random) -> Thinker {
        let luck = self.seating().daily.as_ref().map_or(luck, |daily| daily.bots_luck(self.game(), seat));
        thinker(self.seated.clone(), &self.history, (seat, bot), wanted, luck)
    }

    fn moment(&self, events: Events) -> Arc<dyn Moment> {
        let game = self.game();
        let log_from = match events {
            Events::Latest => game.events_before(self.changed_from),
            Events::All => 0,
        };
        let said = self.said.clone().filter(|(version, ..)| *version == self.version());
        Arc::new(MomentOf {
            turns: LatestTurns::of(game),
            said: said.map(|(_, seat, words)| (seat, words)),
            seated: self.seated.clone(),
            version: self.version(),
            place: self.place(),
            asked_at: self.asked_at,
            state: *game.state(),
            events: game.all_events()[log_from..].to_vec(),
            log_from,
            undone_by: self.history.undone_by(),
            may_undo: self.undoable().map(|(by, _)| by),
            stopped: self.is_stopped(),
            menus: Default::default(),
        })
    }

    fn preview(&self, seat: Seat, draft: &Draft, wording: Wording) -> Result<String, Refusal> {
        self.check_draft(draft)?;
        let rules = self.game().rules();
        let view = rules.view(self.game().state(), Some(seat));
        let may = |mover, to_act| self.seating().person_may(seat, mover, to_act);
        Ok(wording.json(&Choices {
            version: self.version(),
            can_undo: self.undoable().is_some_and(|(by, _)| by == seat),
            preview: preview(rules, &view, &draft.draft, self.seated.voice(Some(seat)), may)?,
        }))
    }

    fn observe(&self, seat: Seat, asked: &Observing) -> Result<Observation, Refusal> {
        self.check_version(asked.version)?;
        self.check_in_play()?;
        Ok(Observation::of(&self.seated, self.game().state(), seat, asked.layout)?)
    }

    fn hint(&self, seat: Seat, draft: &Draft) -> Result<Box<dyn FnOnce() -> Hint + Send>, Refusal> {
        self.check_draft(draft)?;
        if !self.seating().has_hints(Some(seat)) {
            return Err(Refusal::NoHints);
        }
        let question = self.question_for(seat, &draft.draft)?;
        let (state, own) = question.ok_or_else(|| Refusal::NotNow(msg!(refused_hint_out_of_turn)))?;
        let seated = self.seated.clone();
        let memory = self.history.memory(seat);
        Ok(Box::new(move || {
            let sight = InfoSet::new(&*seated.rules, &state, seat).remembering(&memory);
            Hint::new(Bot::Expert, sight, &own, seated.voice(Some(seat)), 0)
        }))
    }

    fn catalog(&self, wording: Wording) -> Result<String, Refusal> {
        Ok(wording.json(&link::catalog::<G>(&self.setup())?))
    }

    fn full_record(&self) -> Record {
        let mut record = self.game().record();
        record.header.setup = self.setup();
        record.header.names = Some(self.seating().given_names().map(Into::into).collect());
        record.header.players = Some(self.seating().seats.iter().map(|seat| seat.in_record().into()).collect());
        record
    }

    fn record(&self) -> Result<String, Refusal> {
        let is_secret = self.seating().waiting || (G::HAS_SECRETS && self.to_act().is_some());
        if is_secret { Err(Refusal::SecretRecord) } else { Ok(self.full_record().to_string()) }
    }

    fn rematch(&self, next: &Rematch, luck: &mut Random) -> Result<Entry, Refusal> {
        if self.seating().waiting || self.to_act().is_some() {
            return Err(Refusal::NotNow(msg!(refused_early_rematch)));
        }
        if let Some(other) = next.game.as_deref().filter(|&game| game != G::ID) {
            return with_game!(other, Other => regather::<Other>(self.seating(), next))?;
        } else if next.edition.is_some() || !next.without.is_empty() {
            return Err(Fault::new("`edition` and `without` are for another `game`; leave them out").into());
        }
        let seating = Seating { from_record: false, daily: None, ..self.seating().clone() };
        let mut setup = self.setup_for(&seating);
        if let Some(options) = &next.options {
            setup = setup.with_options(options);
        }
        let record = Playthrough::<G>::begin(&setup, luck)?.record().to_string();
        Ok(Entry::Opening { seating: Box::new(seating), record })
    }
}

fn check_length(key: &str, moves: &[String]) -> Result<(), Fault> {
    match moves.len() {
        0..=MAX_DRAFT => Ok(()),
        count => Err(Fault::at(key, format!("holds {MAX_DRAFT} moves at most, not {count}"))),
    }
}
