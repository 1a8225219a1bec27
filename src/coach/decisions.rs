//! Going through a record, and weighing each move against the best that its player could have found.

use crate::bots::{Effort, Evaluation, InfoSet, Playable, SearchResult};
use crate::engine::{Fault, Mover, Playthrough, PromptKind, Random, Record, Seat, TableRules, Voice};

/// One move of a game.
pub struct Decision<G: Playable> {
    /// The move's number, from 1.
    pub step: usize,
    /// Who made it.
    pub seat: Seat,
    /// Whether it is the first action since someone else took one.
    pub opens_turn: bool,
    is_action: bool,
    pub had_choice: bool,
    /// What the seat to act could see.
    pub view: G::View,
    pub made: G::Move,
    pub best: SearchResult<G::Move>,
    /// What the move that was made could lead to at best.
    pub evaluation: Evaluation,
}

impl<G: Playable + TableRules> Decision<G> {
    /// The lead that the move gave up.
    pub fn cost(&self) -> f32 {
        (self.best.evaluation.lead - self.evaluation.lead).max(0.0)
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
    for line in &record.lines {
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
            made,
            best,
            evaluation,
        });
        game.advance(record)?;
    }
    let settled = Seat::all(rules.players()).filter_map(|seat| rules.settled(game.state(), seat)).collect();
    Ok(Weighed { game: whole, decisions, settled })
}
