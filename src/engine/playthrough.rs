//! One game from its start, with every move checked and everything kept that its record needs.

use super::outcomes::{Noting, Recorded, Repeat, outcome};
use super::{Chance, Fault, Game, Header, Lot, MAX_MOVES, Outcome, Record, RecordLine, Seat, Setup, Silent, quoted};
use std::sync::Arc;

/// Every this many steps the state is kept, so that going back costs the same however long the game is.
const STRIDE: usize = 64;

/// A game and its history. Step 0 is the deal, and step N the Nth move. A refused move changes nothing.
///
/// ```
/// use storytable::{Game, GoldenTicket, Playthrough, Random, Seat, Setup};
///
/// let setup = Setup::new::<GoldenTicket>(&["violet", "mike"]);
/// let mut luck = Random::seeded(1);
/// let mut game = Playthrough::<GoldenTicket>::begin(&setup, &mut luck)?;
/// assert_eq!(game.to_act(), Some(Seat(0)));
/// assert!(game.legal_move("refill").is_err());
///
/// let first = game.legal_moves()[0];
/// assert!(game.rules().write_move(first).starts_with("discard "));
/// game.play(first, &mut luck)?;
/// assert_eq!(game.view(None)["players"][0]["hand_size"], 5);
/// assert!(game.view(None)["hand"].is_null());
///
/// game.rewind(0);
/// assert!(game.is_empty());
/// # Ok::<(), storytable::Fault>(())
/// ```
#[derive(Clone)]
pub struct Playthrough<G: Game> {
    rules: Arc<G>,
    /// With the edition written out, so that the record stands alone.
    setup: Arc<Setup>,
    /// The states after steps 0, [`STRIDE`], twice that, and so on.
    landmarks: Vec<G::State>,
    state: G::State,
    moves: Vec<Made<G::Move>>,
    events: Vec<G::Event>,
    picks: Vec<(Lot, u8)>,
    /// For each step, where its events and its picks end.
    ends: Vec<(usize, usize)>,
}

#[derive(Clone)]
struct Made<M> {
    mv: M,
    actor: Seat,
    /// Who a reader would take for the actor, if the record did not say.
    presumed: Seat,
}

impl<G: Game> Playthrough<G> {
    /// Validates the setup, and deals or lays out its position.
    pub fn begin(setup: &Setup, chance: &mut impl Chance) -> Result<Self, Fault> {
        Ok(Self::start(setup, |_| chance)?.0)
    }

    /// The game as it stands after a record's header.
    #[doc(hidden)]
    pub fn open(record: &Record) -> Result<Self, Fault> {
        let opened = Self::start(&record.header.setup, |rules| Recorded::new(rules, &record.header.chance));
        let opened = opened.and_then(|(game, chance)| chance.finish().map(|()| game));
        opened.map_err(|fault| fault.on_line(record.line_number(0)))
    }

    /// The game as it stands at the end of a record.
    pub fn replay(record: &Record) -> Result<Self, Fault> {
        let mut game = Self::open(record)?;
        while game.advance(record)? {}
        Ok(game)
    }

    /// Makes the next move of the record that this game was opened from; false if there is none.
    #[doc(hidden)]
    pub fn advance(&mut self, record: &Record) -> Result<bool, Fault> {
        let Some(line) = record.lines.get(self.len()) else { return Ok(false) };
        self.follow(line).map_err(|fault| fault.on_line(record.line_number(self.len() + 1)))?;
        Ok(true)
    }

    /// A warning for each line whose `by` could not have made its move, as far as the record can be played.
    pub(crate) fn misattributed(record: &Record) -> Vec<Fault> {
        let Some(last) = record.lines.iter().rposition(|line| line.by.is_some()) else { return Vec::new() };
        let Ok(mut game) = Self::open(record) else { return Vec::new() };
        while game.len() <= last && game.advance(record).is_ok() {}
        let warning = |(step, line): (usize, &RecordLine)| {
            let actor = game.actor(step)?;
            line.by.filter(|&by| by != actor)?;
            let cause = format!("only seat {actor} could have made this move, so it is ignored");
            Some(Fault::at("by", cause).on_line(record.line_number(step)))
        };
        (1..).zip(&record.lines).filter_map(warning).collect()
    }

    fn start<C: Chance>(setup: &Setup, chance: impl FnOnce(Arc<G>) -> C) -> Result<(Self, C), Fault> {
        let edition = setup.edition::<G>()?;
        let rules = Arc::new(setup.rules_for::<G>(&edition)?);
        let mut chance = chance(rules.clone());
        let mut events = Vec::new();
        let mut picks = Vec::new();
        let state = match &setup.position {
            Some(position) => rules.position(position).map_err(|fault| fault.under("position"))?,
            None => rules.deal(&mut Noting(&mut chance, &mut picks), &mut events),
        };
        let setup = Arc::new(Setup { edition: serde_json::to_value(&edition).ok(), ..setup.clone() });
        let ends = vec![(events.len(), picks.len())];
        Ok((
            Playthrough { rules, setup, landmarks: vec![state], state, moves: Vec::new(), events, picks, ends },
            chance,
        ))
    }

    /// Reads a move, and refuses it unless it is legal now.
    pub fn legal_move(&self, notation: &str) -> Result<G::Move, Fault> {
        let parsed = self.rules.parse_move(notation);
        let mv = parsed.map_err(|cause| Fault::new(format!("{} is not a move: {cause}", quoted(notation))))?;
        self.check(mv).map(|()| mv)
    }

    fn check(&self, mv: G::Move) -> Result<(), Fault> {
        const SHOWN: usize = 12;
        let legal = self.legal_moves();
        if self.len() == MAX_MOVES {
            return Err(Fault::new(format!("the game has reached the limit of {MAX_MOVES} moves")));
        } else if legal.contains(&mv) {
            return Ok(());
        }
        let notation = quoted(&self.rules.write_move(mv));
        let Some(seat) = self.to_act() else {
            return Err(Fault::new(format!("{notation} is not legal: the game is over")));
        };
        let shown: Vec<String> = legal.iter().take(SHOWN).map(|&mv| self.rules.write_move(mv)).collect();
        let more = if legal.len() > SHOWN { format!(" and {} more", legal.len() - SHOWN) } else { String::new() };
        Err(Fault::new(format!("{notation} is not legal here; seat {seat} is to act, with {}{more}", shown.join(", "))))
    }

    /// Makes a move as the seat to act, with outcomes from `chance`.
    pub fn play(&mut self, mv: G::Move, chance: &mut impl Chance) -> Result<(), Fault> {
        self.play_as(self.to_act(), mv, chance)
    }

    /// Makes a move as `actor`. With none, or one who could not have made it, it is by the seat that a reader would assume.
    #[doc(hidden)]
    pub fn play_as(&mut self, actor: Option<Seat>, mv: G::Move, chance: &mut impl Chance) -> Result<(), Fault> {
        self.check(mv)?;
        let to_act = self.to_act().unwrap_or_default();
        let mover = self.rules.mover(&self.state, mv);
        let presumed = mover.presumed(to_act);
        let actor = actor.filter(|&seat| seat.0 < self.rules.players() && mover.could_be(seat, to_act));
        let actor = actor.unwrap_or(presumed);
        let earlier = self.events.len();
        self.rules.apply(&mut self.state, mv, &mut Noting(chance, &mut self.picks), &mut self.events);
        self.events[earlier..].iter_mut().for_each(|event| *event = G::credit(*event, actor));
        self.moves.push(Made { mv, actor, presumed });
        self.ends.push((self.events.len(), self.picks.len()));
        self.landmarks.extend(self.len().is_multiple_of(STRIDE).then_some(self.state));
        Ok(())
    }

    /// Makes a recorded move, with its recorded actor and outcomes.
    #[doc(hidden)]
    pub fn follow(&mut self, line: &RecordLine) -> Result<(), Fault> {
        let mv = self.legal_move(&line.notation)?;
        let mut chance = Recorded::new(self.rules.clone(), &line.chance);
        self.play_as(line.by, mv, &mut chance)?;
        chance.finish().inspect_err(|_| self.rewind(self.len() - 1))
    }

    /// Goes back to just after `step`, forgetting what followed.
    pub fn rewind(&mut self, step: usize) {
        let Some(&(events, picks)) = self.ends.get(step) else { return };
        self.state = self.state_after(step);
        self.landmarks.truncate(step / STRIDE + 1);
        self.moves.truncate(step);
        self.ends.truncate(step + 1);
        self.events.truncate(events);
        self.picks.truncate(picks);
    }

    /// The state after a step that has been made.
    pub(crate) fn state_after(&self, step: usize) -> G::State {
        let mut state = self.landmarks[step / STRIDE];
        let from = step - step % STRIDE;
        let mut chance = Repeat(self.picks[self.ends[from].1..].iter());
        for made in &self.moves[from..step] {
            self.rules.apply(&mut state, made.mv, &mut chance, &mut Silent);
        }
        state
    }

    /// The rules in play.
    pub fn rules(&self) -> &G {
        &self.rules
    }

    /// The same, to keep.
    #[doc(hidden)]
    pub fn shared_rules(&self) -> Arc<G> {
        self.rules.clone()
    }

    /// The seat that must decide, or none once the game is over.
    pub fn to_act(&self) -> Option<Seat> {
        self.rules.to_act(&self.state)
    }

    /// What that seat may do.
    pub fn legal_moves(&self) -> Vec<G::Move> {
        self.rules.legal_moves(&self.state)
    }

    /// The winners in rising order, or none until the game is over.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        self.rules.winners(&self.state)
    }

    /// The setup, with its edition written out.
    #[doc(hidden)]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Takes the edition out of the setup, and so out of the record, for a caller who keeps it in a smaller form.
    #[doc(hidden)]
    pub fn take_edition(&mut self) -> Option<serde_json::Value> {
        Arc::make_mut(&mut self.setup).edition.take()
    }

    /// The state now, secrets included.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// How many moves have been made, which is also the latest step.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether no move has been made.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// What happened in a step, secrets included; nothing for a step yet to come.
    pub fn events(&self, step: usize) -> &[G::Event] {
        self.bounds(step).map_or(&[], |(from, to)| &self.events[from.0..to.0])
    }

    /// Everything that has happened, secrets included.
    #[doc(hidden)]
    pub fn all_events(&self) -> &[G::Event] {
        &self.events
    }

    /// How many events came before a step, which may be the one to come.
    #[doc(hidden)]
    pub fn events_before(&self, step: usize) -> usize {
        self.bounds(step).map_or(self.events.len(), |(from, _)| from.0)
    }

    /// What luck has picked so far, in order.
    pub(crate) fn picks(&self) -> &[(Lot, u8)] {
        &self.picks
    }

    fn outcomes(&self, step: usize) -> Vec<Outcome> {
        let picks = self.bounds(step).map_or(&[][..], |(from, to)| &self.picks[from.1..to.1]);
        picks.iter().map(|&(lot, index)| outcome(&*self.rules, lot, index.into())).collect()
    }

    fn bounds(&self, step: usize) -> Option<((usize, usize), (usize, usize))> {
        let to = *self.ends.get(step)?;
        Some((step.checked_sub(1).map_or((0, 0), |before| self.ends[before]), to))
    }

    /// A move as its record has it; the first is step 1.
    #[doc(hidden)]
    pub fn line(&self, step: usize) -> Option<RecordLine> {
        let &Made { mv, actor, presumed } = self.moves.get(step.checked_sub(1)?)?;
        let by = (actor != presumed).then_some(actor);
        Some(RecordLine { notation: self.rules.write_move(mv), by, chance: self.outcomes(step) })
    }

    /// Who made a move; the first is step 1.
    #[doc(hidden)]
    pub fn actor(&self, step: usize) -> Option<Seat> {
        Some(self.moves.get(step.checked_sub(1)?)?.actor)
    }

    /// A line of `replay --trace`: who is to act, the legal moves, the winners and the state.
    #[doc(hidden)]
    pub fn trace(&self) -> serde_json::Value {
        let legal: Vec<String> = self.legal_moves().into_iter().map(|mv| self.rules.write_move(mv)).collect();
        let state = self.rules.trace(self.state());
        serde_json::json!({"to_act": self.to_act(), "legal": legal, "winners": self.winners(), "state": state})
    }

    /// The record of the game so far.
    pub fn record(&self) -> Record {
        let header = Header { setup: (*self.setup).clone(), names: None, players: None, chance: self.outcomes(0) };
        Record::new(header, (1..=self.len()).filter_map(|step| self.line(step)).collect())
    }
}
