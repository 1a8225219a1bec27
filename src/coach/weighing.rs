//! Going through a record, and weighing each move against the best that its player could have found.

use crate::bots::{Effort, Evaluation, InfoSet, Playable, SearchResult};
use crate::engine::{
    Fault, MAX_SEATS, Mover, Moves, Playthrough, PromptKind, Random, Record, Seat, TableRules, Voice, Words, msg,
};

/// How many of a player's moves are named as mistakes, at most, and how many are put to the expert to find those.
const MISTAKES: usize = 3;
const SECOND_OPINIONS: usize = 12;
/// How many moves the expert may try in one review: several times what an ordinary one takes.
pub const BUDGET: u64 = 10_000_000;

/// One move of a game, beside the best that there was.
pub struct WeighedMove<G: Playable> {
    /// The move's number, from 1.
    pub step: usize,
    /// Who made it.
    pub actor: Seat,
    pub to_act: Seat,
    /// Whether it is the first action since someone else took one.
    pub opens_turn: bool,
    pub is_action: bool,
    /// Whether it is judged: there was another, and no lesson or waiting bot forced it.
    pub had_choice: bool,
    /// What the seat to act could see.
    pub view: G::View,
    state: G::State,
    memory: G::Memory,
    /// The moves that were another person's to make; none if the record does not say who was a person.
    barred: Option<Vec<G::Move>>,
    pub made: G::Move,
    pub best: SearchResult<G::Move>,
    /// What the move that was made could lead to at best.
    pub evaluation: Evaluation,
    /// Whether the expert, who gives the hints, agrees that it was a mistake. `best` is then the expert's plan.
    pub faulted: bool,
}

impl<G: Playable + TableRules> WeighedMove<G> {
    /// The lead that the move gave up; none if it is too little to be sure of.
    pub fn cost(&self) -> f32 {
        if self.is_costly() { self.short_of_best(self.evaluation).lead } else { 0.0 }
    }

    pub fn is_costly(&self) -> bool {
        self.falls_short(self.evaluation)
    }

    /// How much worse than the best plan an evaluation is.
    pub fn short_of_best(&self, Evaluation { lead, prospects }: Evaluation) -> Evaluation {
        let best = self.best.evaluation;
        Evaluation { lead: (best.lead - lead).max(0.0), prospects: (best.prospects - prospects).max(0.0) }
    }

    pub fn falls_short(&self, evaluation: Evaluation) -> bool {
        let Evaluation { lead, prospects } = self.short_of_best(evaluation);
        lead > G::LEAD.slight || prospects > 0.05
    }

    /// One number for how bad an evaluation is. The lead tells moves apart while the result is all but sure.
    pub fn regret(&self, evaluation: Evaluation) -> f32 {
        let Evaluation { lead, prospects } = self.short_of_best(evaluation);
        prospects + lead / 4.0
    }

    /// The moves that there were to choose from. Out of turn, those of the seat to act stand for leaving it to play.
    pub fn alternatives(&self, rules: &G) -> Moves<G::Move> {
        let mut moves = rules.bot_moves(&self.state);
        moves.retain(|mv| !self.barred().contains(mv));
        moves
    }

    fn barred(&self) -> &[G::Move] {
        self.barred.as_deref().unwrap_or_default()
    }

    /// Whether the actor had to leave this move to the seat to act.
    pub fn is_anothers(&self, rules: &G, mv: G::Move) -> bool {
        self.actor != self.to_act && rules.mover(&self.state, mv) == Mover::ToAct
    }

    /// The best plan that begins with this move.
    pub fn plan_from(&self, rules: &G, opening: G::Move) -> SearchResult<G::Move> {
        self.search(rules, Some(opening), self.barred(), Effort::Glance)
    }

    /// The best plan that does without the move that was made.
    pub fn next_best(&self, rules: &G) -> SearchResult<G::Move> {
        self.search(rules, None, &[self.barred(), &[self.made]].concat(), Effort::Glance)
    }

    /// Why a plan beats another move, or else the one that a beginner would make.
    pub fn why(&self, rules: &G, plan: &[G::Move], other: Option<G::Move>, voice: Voice) -> Words {
        self.info(rules).explain(plan, other, self.barred(), voice)
    }

    fn search(&self, rules: &G, opening: Option<G::Move>, barred: &[G::Move], effort: Effort) -> SearchResult<G::Move> {
        self.info(rules).search(opening, barred, effort, &mut Random::seeded(0))
    }

    fn info<'a>(&'a self, rules: &'a G) -> InfoSet<'a, G> {
        InfoSet::new(rules, &self.state, self.to_act).remembering(&self.memory)
    }

    /// What Hint would have left alone. Where the record does not say who was a person, each way that it could have been.
    fn ways_of_barring(&self, rules: &G) -> Vec<Vec<G::Move>> {
        if let Some(barred) = &self.barred {
            return vec![barred.clone()];
        }
        let others = Seat::all(rules.players()).filter(|&seat| seat != self.actor && seat != self.to_act);
        let owned = others.map(|owner| moves_of(rules, &self.state, &[owner])).filter(|moves| !moves.is_empty());
        owned.filter(|moves| !moves.contains(&self.made)).fold(vec![Vec::new()], |ways, moves| {
            ways.into_iter().flat_map(|way| [way.clone(), [way, moves.clone()].concat()]).collect()
        })
    }

    /// Asks the expert, as Hint would have, and gives the work that this took.
    fn ask_the_expert(&mut self, rules: &G) -> u64 {
        let ways = self.ways_of_barring(rules);
        let hints = Vec::from_iter(ways.iter().map(|barred| self.search(rules, None, barred, Effort::Deep)));
        let evaluation = match hints.iter().any(|plan| plan.moves[0] == self.made) {
            true => self.evaluation,
            false => self.plan_from(rules, hints[0].moves[0]).evaluation,
        };
        self.best = SearchResult { evaluation, ..hints[0].clone() };
        self.faulted = self.is_costly();
        hints.iter().map(|plan| plan.work).sum()
    }

    /// The move that was made. A bare answer, such as "No thanks", comes with its question.
    pub fn told(&self, rules: &G, voice: Voice) -> Words {
        let (path, label) = rules.describe(&self.view, self.made, voice);
        match path[0].starts_with("do:") && !self.is_action {
            true => msg!(coach_answered, label, question = rules.prompt(&self.view, voice, true).text),
            false => Words::sentences([label]),
        }
    }
}

/// The game at its end, its moves up to the one that settled it, and how that left each seat.
pub struct WeighedGame<G: Playable> {
    pub game: Playthrough<G>,
    pub moves: Vec<WeighedMove<G>>,
    pub settled: Vec<Evaluation>,
}

/// The moves on offer that only these owners may make, if they are people.
fn moves_of<G: Playable>(rules: &G, state: &G::State, owners: &[Seat]) -> Vec<G::Move> {
    let is_theirs = |&mv: &G::Move| matches!(rules.mover(state, mv), Mover::Owner(owner) if owners.contains(&owner));
    rules.bot_moves(state).into_iter().filter(is_theirs).collect()
}

impl<G: Playable + TableRules> WeighedGame<G> {
    /// Weighs each move at a glance, but for those whose numbers are `forced`.
    pub fn of(record: &Record, forced: &[usize]) -> Result<Self, Fault> {
        let whole = Playthrough::<G>::replay(record)?;
        let rules = whole.shared_rules();
        if let Some(seat) = whole.to_act() {
            let name = &whole.names_in(record)[seat.index()];
            let cause = format!("the game is not over: {name} still has a move to make");
            return Err(Fault::new(format!("{cause}. Only a finished game can be reviewed")));
        }
        let people = record.header.people();
        let mut game = Playthrough::<G>::open(record)?;
        let mut moves = Vec::new();
        let mut acting = None;
        let mut memories = [G::Memory::default(); MAX_SEATS];
        for (step, line) in (1..).zip(&record.lines) {
            for (seat, memory) in Seat::all(rules.players()).zip(&mut memories) {
                game.events(game.len()).iter().for_each(|&event| rules.remember(memory, G::narrow(event, Some(seat))));
            }
            let state = *game.state();
            let Some(to_act) = game.to_act().filter(|&seat| rules.settled(&state, seat).is_none()) else { break };
            let made = game.legal_move(&line.notation)?;
            let actor = whole.actor(step).unwrap_or(to_act);
            let barred = people.clone().map(|mut others| {
                // Whoever's set was traded by another had a bot standing in.
                others
                    .retain(|&seat| seat != actor && seat != to_act && rules.mover(&state, made) != Mover::Owner(seat));
                moves_of(&*rules, &state, &others)
            });
            let info = InfoSet::new(&*rules, &state, to_act);
            let left_alone = barred.as_deref().unwrap_or_default();
            let plan = |opening| info.search(opening, left_alone, Effort::Glance, &mut Random::seeded(0));
            let offered = rules.bot_moves(&state);
            // A move that only a person can judge is taken to be right.
            let is_known = offered.contains(&made);
            // A bot leaves such a move of its own to whoever is watching, and waits until they make it.
            let is_cued = people.as_ref().is_some_and(|people| !people.contains(&to_act))
                && actor != to_act
                && rules.cue(&info.view(), made, Voice { names: &[], you: None }).is_some();
            let is_forced = is_cued || forced.contains(&step);
            let had_choice = is_known && !is_forced && offered.len() - left_alone.len() > 1;
            let mut best = plan((is_known && is_forced).then_some(made));
            let mut evaluation = best.evaluation;
            if had_choice && made != best.moves[0] {
                let own = plan(Some(made));
                evaluation = own.evaluation;
                if evaluation.lead >= best.evaluation.lead && evaluation.prospects >= best.evaluation.prospects {
                    best = own;
                }
            }
            let is_action = rules.prompt_kind(&state) == PromptKind::Action;
            moves.push(WeighedMove {
                step,
                actor,
                to_act,
                opens_turn: is_action && acting.replace(to_act) != Some(to_act),
                is_action,
                had_choice,
                view: info.view(),
                state,
                memory: memories[to_act.index()],
                barred,
                made,
                best,
                evaluation,
                faulted: false,
            });
            game.advance(record)?;
        }
        let settled = Seat::all(rules.players()).filter_map(|seat| rules.settled(game.state(), seat)).collect();
        Ok(WeighedGame { game: whole, moves, settled })
    }

    /// Puts each player's costliest moves to the expert, within a `budget` of work. The rest keep their first weighing.
    pub fn seek_second_opinions(&mut self, budget: u64) {
        let rules = self.game.rules();
        for seat in Seat::all(rules.players()) {
            let mut costly = Vec::from_iter(self.moves.iter_mut().filter(|it| it.actor == seat && it.is_costly()));
            costly.sort_by(|a, b| b.regret(b.evaluation).total_cmp(&a.regret(a.evaluation)));
            let mut found = 0;
            let mut work = 0;
            for doubted in costly.into_iter().take(SECOND_OPINIONS) {
                if found == MISTAKES || work >= budget / u64::from(rules.players()) {
                    break;
                }
                work += doubted.ask_the_expert(rules);
                found += usize::from(doubted.faulted);
            }
        }
    }
}
