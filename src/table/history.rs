//! A table's game and its past: who made each move, which can be taken back, and what each seat remembers.

use super::log::{Entry, Version};
use crate::bots::Playable;
use crate::engine::{Chance, Fault, MAX_SEATS, Playthrough, PromptKind, RecordLine, Seat, TableRules, shows_another};

pub(super) struct History<G: Playable> {
    /// In a waiting room, a deal that nobody sees.
    pub game: Playthrough<G>,
    /// What each version after the opening did.
    acts: Vec<Act<G::Move>>,
    /// The moves made at this table and not undone, which are the game's last.
    made: Vec<Made>,
    /// By seat, what the game's first `remembered` events taught it. They go up to the last move that stands for good.
    memories: [G::Memory; MAX_SEATS],
    remembered: usize,
}

#[derive(PartialEq)]
pub(super) enum Act<M> {
    Move(Seat, M),
    Undo(Seat),
    TableChange,
}

/// Who makes a move.
#[derive(Clone, Copy)]
pub(super) struct Actor {
    pub seat: Seat,
    /// What a bot does in someone's seat is not theirs to take back.
    pub is_person: bool,
    /// Whether the move is tied to the one before: it was sent along with it, or was the only answer.
    pub follows: bool,
}

struct Made {
    actor: Actor,
    revocable: bool,
}

impl<G: Playable + TableRules> History<G> {
    pub fn new(game: Playthrough<G>) -> Self {
        let mut history =
            History { game, acts: Vec::new(), made: Vec::new(), memories: Default::default(), remembered: 0 };
        history.settle();
        history
    }

    /// Begins again from another deal. The versions so far were all seat changes, and stay.
    pub fn redeal(&mut self, game: Playthrough<G>) {
        *self = History { acts: std::mem::take(&mut self.acts), ..History::new(game) };
    }

    pub fn version(&self) -> Version {
        Version(self.acts.len() as u64)
    }

    /// What was done after a version.
    pub fn since(&self, version: Version) -> &[Act<G::Move>] {
        usize::try_from(version.0).ok().and_then(|version| self.acts.get(version..)).unwrap_or_default()
    }

    pub fn note(&mut self, act: Act<G::Move>) {
        self.acts.push(act);
    }

    /// Who took a move back, if that is the latest change.
    pub fn undone_by(&self) -> Option<Seat> {
        if let Some(&Act::Undo(by)) = self.acts.last() { Some(by) } else { None }
    }

    /// Makes a new move, and gives its line for the log, whose entry says who made it.
    pub fn play(&mut self, actor: Actor, mv: G::Move, luck: &mut impl Chance) -> Result<RecordLine, Fault> {
        let asked = self.game.to_act();
        self.game.play_as(Some(actor.seat), mv, luck)?;
        let line = self.game.line(self.game.len()).ok_or_else(|| Fault::new("the move was not kept"))?;
        self.note_move(actor, mv, asked, &line);
        Ok(RecordLine { by: None, ..line })
    }

    /// Makes a stored move again.
    pub fn follow(&mut self, actor: Actor, line: &RecordLine) -> Result<(), Fault> {
        let mv = self.game.legal_move(&line.notation)?;
        let asked = self.game.to_act();
        self.game.follow(&RecordLine { by: Some(actor.seat), ..line.clone() })?;
        self.note_move(actor, mv, asked, line);
        Ok(())
    }

    /// A move can be taken back only if nobody learnt anything from it but what its maker chose to lay on the table.
    fn note_move(&mut self, actor: Actor, mv: G::Move, asked: Option<Seat>, line: &RecordLine) {
        let rules = self.game.rules();
        let to_act = self.game.to_act();
        let is_action = rules.prompt_kind(self.game.state()) == PromptKind::Action;
        let asks_another = to_act != asked || (to_act != Some(actor.seat) && !is_action);
        let shows_another = shows_another(rules, actor.seat, self.game.events(self.game.len()));
        let revocable = actor.is_person && line.chance.is_empty() && !asks_another && !shows_another;
        self.acts.push(Act::Move(actor.seat, mv));
        self.made.push(Made { actor, revocable });
        if !revocable {
            self.settle();
        }
    }

    /// Whether the latest move could still be taken back, were it alone.
    pub fn last_is_revocable(&self) -> bool {
        self.made.last().is_some_and(|made| made.revocable)
    }

    /// Whose latest move can be taken back, and how many moves would go with it.
    pub fn undoable(&self) -> Option<(Seat, usize)> {
        let group = &self.made[self.made.iter().rposition(|made| !made.actor.follows)?..];
        let by = group[0].actor.seat;
        group.iter().all(|made| made.revocable && made.actor.seat == by).then_some((by, group.len()))
    }

    /// Takes back the latest moves, if so many were made here.
    pub fn undo(&mut self, by: Seat, moves: usize) -> Option<Entry> {
        (moves <= self.made.len()).then(|| {
            self.drop_moves(moves);
            self.acts.push(Act::Undo(by));
            Entry::Undo { by, moves }
        })
    }

    /// Forgets all since `version`, none of which was an undo or has been stored.
    pub fn roll_back(&mut self, version: Version) {
        let moves = self.since(version).iter().filter(|act| matches!(act, Act::Move(..))).count();
        if moves > 0 {
            self.drop_moves(moves);
        }
        self.acts.truncate(version.0 as usize);
    }

    fn drop_moves(&mut self, moves: usize) {
        self.game.rewind(self.game.len() - moves);
        self.made.truncate(self.made.len() - moves);
        // A log of an earlier release can undo a move that would now stand.
        if self.remembered > self.game.all_events().len() {
            self.memories = Default::default();
            self.remembered = 0;
        }
    }

    /// What a seat has learnt from all that it was told.
    pub fn memory(&self, seat: Seat) -> G::Memory {
        let mut memory = self.memories[seat.index()];
        for &event in &self.game.all_events()[self.remembered..] {
            self.game.rules().remember(&mut memory, G::narrow(event, Some(seat)));
        }
        memory
    }

    /// Commits the game so far to memory, so that a long one costs a bot no more than a short one.
    fn settle(&mut self) {
        for seat in Seat::all(self.game.rules().players()) {
            self.memories[seat.index()] = self.memory(seat);
        }
        self.remembered = self.game.all_events().len();
    }
}

#[test]
fn the_memory_that_is_kept_is_the_one_that_the_whole_game_gives() {
    use crate::bots::InfoSet;
    use crate::engine::{Game, Random, Setup};

    let (setup, mut luck) =
        (Setup::new::<crate::games::GoldenTicket>(&["violet", "mike", "charlie"]), Random::seeded(3));
    let mut history = History::new(Playthrough::<crate::games::GoldenTicket>::begin(&setup, &mut luck).unwrap());
    let mut knew_something = false;
    while let Some(seat) = history.game.to_act() {
        let mv = history.game.rules().random_move(history.game.state(), &mut luck).unwrap();
        history.play(Actor { seat, is_person: true, follows: false }, mv, &mut luck).unwrap();
        if luck.below(8) == 0 {
            history.undo(seat, 1).unwrap();
        }
        assert_eq!(history.memory(seat), InfoSet::of(&history.game, seat).memory());
        knew_something |= history.memory(seat) != Default::default();
    }
    assert!(knew_something);
}
