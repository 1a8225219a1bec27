//! Going through a record, and weighing each move against the best that its player could have found.

use crate::bots::{Effort, Evaluation, InfoSet, Playable, SearchResult};
use crate::engine::{Fault, MAX_SEATS, Mover, Moves, Playthrough, PromptKind, Random, Record, Seat, TableRules, Voice};

/// How many of a player's moves are named as mistakes, at most, and how many are put to the expert to find those.
pub const MISTAKES: usize = 3;
const SECOND_OPINIONS: usize = 12;
/// How many moves the expert may try in one review: several times what an ordinary one takes.
const BUDGET: u64 = 10_000_000;

/// One move of a game.
pub struct Decision<G: Playable> {
    /// The move's number, from 1.
    pub step: usize,
    /// Who made it.
    pub seat: Seat,
    /// Whether it is the first action since someone else took one.
    pub opens_turn: bool,
    pub is_action: bool,
    pub had_choice: bool,
    /// What the seat to act could see.
    pub view: G::View,
    state: G::State,
    memory: G::Memory,
    pub made: G::Move,
    pub best: SearchResult<G::Move>,
    /// What the move that was made could lead to at best.
    pub evaluation: Evaluation,
    /// Whether the expert, who gives the hints, agrees that it was a mistake. `best` is then the expert's plan.
    pub faulted: bool,
}

impl<G: Playable + TableRules> Decision<G> {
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

    /// The moves that there were to choose from.
    pub fn moves(&self, rules: &G) -> Moves<G::Move> {
        rules.bot_moves(&self.state)
    }

    pub fn plan(
        &self,
        rules: &G,
        opening: Option<G::Move>,
        barred: &[G::Move],
        effort: Effort,
    ) -> SearchResult<G::Move> {
        let info = InfoSet::new(rules, &self.state, rules.to_act(&self.state).unwrap_or(self.seat));
        info.remembering(&self.memory).search(opening, barred, effort, &mut Random::seeded(0))
    }

    /// Asks the expert, as Hint would have. A record does not say who was a person, and so whose sets Hint left alone,
    /// so each way is tried. It gives the work that this took.
    fn ask_the_expert(&mut self, rules: &G) -> u64 {
        let moves = self.moves(rules);
        let owner = |mv| {
            if let Mover::Owner(seat) = rules.mover(&self.state, mv) { 1u8 << seat.0 & !(1 << self.seat.0) } else { 0 }
        };
        let owners = moves.iter().fold(0, |owners, &mv| owners | owner(mv));
        let hints = (0..=owners).filter(|people| people & !owners == 0).map(|people| {
            let barred = Vec::from_iter(moves.iter().copied().filter(|&mv| owner(mv) & people != 0));
            self.plan(rules, None, &barred, Effort::Deep)
        });
        let hints: Vec<_> = hints.collect();
        let evaluation = match hints.iter().any(|plan| plan.moves[0] == self.made) {
            true => self.evaluation,
            false => self.plan(rules, Some(hints[0].moves[0]), &[], Effort::Glance).evaluation,
        };
        self.best = SearchResult { evaluation, ..hints[0].clone() };
        self.faulted = self.is_costly();
        hints.iter().map(|plan| plan.work).sum()
    }

    /// The move that was made. A bare answer, such as "Use it", comes with its question.
    pub fn told(&self, rules: &G, voice: Voice) -> String {
        let (path, label) = rules.describe(&self.view, self.made, voice);
        let prompt = rules.prompt(&self.view, voice, true).text;
        let label = label.trim_end_matches('.');
        if path[0].starts_with("do:") && !self.is_action {
            format!("{label}, when asked “{prompt}”")
        } else {
            format!("{label}.")
        }
    }
}

/// The game at its end, its moves up to the one that settled it, and how that left each seat.
pub struct Weighed<G: Playable> {
    pub game: Playthrough<G>,
    pub decisions: Vec<Decision<G>>,
    pub settled: Vec<Evaluation>,
}

pub fn weigh<G: Playable + TableRules>(record: &Record) -> Result<Weighed<G>, Fault> {
    let whole = Playthrough::<G>::replay(record)?;
    let rules = whole.shared_rules();
    if let Some(seat) = rules.to_act(whole.state()) {
        let cause = format!("the game is not over: {} still has a move to make", whole.names_in(record)[seat.index()]);
        return Err(Fault::new(format!("{cause}. Only a finished game can be reviewed")));
    }
    let (mut game, mut decisions, mut acting) = (Playthrough::<G>::open(record)?, Vec::new(), None);
    let mut memories = [G::Memory::default(); MAX_SEATS];
    for line in &record.lines {
        for (seat, memory) in Seat::all(rules.players()).zip(&mut memories) {
            game.events(game.len()).iter().for_each(|&event| rules.remember(memory, G::narrow(event, Some(seat))));
        }
        let (state, made) = (*game.state(), game.legal_move(&line.notation)?);
        let Some(to_act) = rules.to_act(&state).filter(|&seat| rules.settled(&state, seat).is_none()) else { break };
        let (info, moves) = (InfoSet::new(&*rules, &state, to_act), rules.bot_moves(&state));
        let plan = |opening| info.search(opening, &[], Effort::Glance, &mut Random::seeded(0));
        let mut best = plan(None);
        // A move that only a person can judge is taken to be right.
        let had_choice = moves.len() > 1 && moves.contains(&made);
        let mut evaluation = best.evaluation;
        if had_choice && made != best.moves[0] {
            let own = plan(Some(made));
            evaluation = own.evaluation;
            if evaluation.lead >= best.evaluation.lead && evaluation.prospects >= best.evaluation.prospects {
                best = own;
            }
        }
        let is_action = rules.prompt_kind(&state) == PromptKind::Action;
        decisions.push(Decision {
            step: game.len() + 1,
            seat: if let Mover::Owner(owner) = rules.mover(&state, made) { owner } else { to_act },
            opens_turn: is_action && acting.replace(to_act) != Some(to_act),
            is_action,
            had_choice,
            view: info.view(),
            state,
            memory: memories[to_act.index()],
            made,
            best,
            evaluation,
            faulted: false,
        });
        game.advance(record)?;
    }
    for seat in Seat::all(rules.players()) {
        let mut costly: Vec<&mut Decision<G>> =
            decisions.iter_mut().filter(|it| it.seat == seat && it.is_costly()).collect();
        costly.sort_by(|a, b| b.regret(b.evaluation).total_cmp(&a.regret(a.evaluation)));
        let (mut found, mut work) = (0, 0);
        for (asked, decision) in costly.into_iter().enumerate() {
            if found < MISTAKES && asked < SECOND_OPINIONS && work < BUDGET / u64::from(rules.players()) {
                work += decision.ask_the_expert(&rules);
                found += usize::from(decision.faulted);
            } else if found == 0 {
                // Whoever has agreed with the expert so often gets the benefit of the doubt.
                decision.best.evaluation = decision.evaluation;
            }
        }
    }
    let settled = Seat::all(rules.players()).filter_map(|seat| rules.settled(game.state(), seat)).collect();
    Ok(Weighed { game: whole, decisions, settled })
}
