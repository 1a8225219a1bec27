//! What a table has to do by itself. When it does so is for the room to say.

use super::history::History;
use super::last_call::LastCall;
use super::seated::Seated;
use super::teammate;
use crate::bots::{Bot, InfoSet, Playable};
use crate::engine::{Mover, Moves, PromptKind, Random, Seat, TableRules, Words};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Due {
    /// The seat to act.
    pub seat: Seat,
    /// Whether the seat's having no choice here would be a secret.
    pub is_secret: bool,
    pub duty: Duty,
}

/// Moves are in notation.
#[derive(Clone, Debug, PartialEq)]
pub enum Duty {
    BotMove(Bot),
    /// The seat has said what it always answers here.
    StandingAnswer(String),
    /// A prompt has no other answer.
    OnlyAnswer(String),
    /// A last call is open that waits for nobody in particular.
    GoAhead,
}

/// The work of finding a bot's move, which needs nothing more of the table.
pub type Thinker = Box<dyn FnOnce() -> BotMove + Send>;

#[derive(Clone)]
pub struct BotMove {
    pub notation: String,
    pub says: Option<Words>,
    /// The notice to give first, if the move would end a chance that a person has.
    pub last_call: Option<Words>,
    /// The notice to give, if the move is one to leave to a person who is watching.
    pub cue: Option<Words>,
}

impl Due {
    pub(super) fn of<G: TableRules>(seated: &Seated<G>, state: &G::State) -> Option<Due> {
        let seat = seated.to_act(state)?;
        let bot = seated.seating.bot(seat).filter(|_| !bots_moves(seated, state).is_empty());
        let duty = match (bot, &seated.seating.last_call) {
            (_, LastCall::Open { awaited: Some(_), .. }) => return None,
            (_, LastCall::Open { awaited: None, .. }) => Duty::GoAhead,
            (Some(bot), _) => Duty::BotMove(bot),
            (None, _) => standing_answer(seated, state, seat).or_else(|| {
                only_answer(&*seated.rules, state).map(|mv| Duty::OnlyAnswer(seated.rules.write_move(mv)))
            })?,
        };
        Some(Due { seat, is_secret: seated.rules.prompt_kind(state) == PromptKind::Secret, duty })
    }
}

fn standing_answer<G: TableRules>(
    Seated { rules, seating, .. }: &Seated<G>,
    state: &G::State,
    seat: Seat,
) -> Option<Duty> {
    let offer = rules.standing_answer(state)?;
    let is_in = |kinds: &[String]| kinds.iter().any(|kind| kind == offer.kind);
    let accepted = is_in(seating.standing(seat)).then_some(offer.accept);
    let declined = is_in(seating.declines(seat)).then_some(offer.decline);
    accepted.or(declined).map(|mv| Duty::StandingAnswer(rules.write_move(mv)))
}

/// A person's action is never taken for them, even if it is their only one.
pub(super) fn only_answer<G: TableRules>(rules: &G, state: &G::State) -> Option<G::Move> {
    if rules.prompt_kind(state) == PromptKind::Action {
        return None;
    }
    let [only] = rules.legal_moves(state)[..] else { return None };
    Some(only)
}

/// The moves that a bot in the seat to act may make.
fn bots_moves<G: TableRules>(Seated { rules, seating, .. }: &Seated<G>, state: &G::State) -> Moves<G::Move> {
    let mut moves = rules.bot_moves(state);
    moves.retain(|mv| seating.bot_may(rules.mover(state, *mv)));
    moves
}

/// For a [`Duty::BotMove`] of this `bot` in this `seat`. `wanted` are the spots that people are pointing at.
pub(super) fn thinker<G: Playable + TableRules>(
    seated: Arc<Seated<G>>,
    history: &History<G>,
    (seat, bot): (Seat, Bot),
    wanted: Vec<String>,
    mut luck: Random,
) -> Thinker {
    let state = *history.game.state();
    let memory = history.memory(seat);
    Box::new(move || {
        let rules = &*seated.rules;
        let info = || InfoSet::new(rules, &state, seat).remembering(&memory);
        let (mv, says) =
            teammate::choose(bot, info, &bots_moves(&seated, &state), &wanted, &mut luck, seated.voice(None));
        let cue = rules.cue(&rules.view(&state, None), mv, seated.voice(None));
        BotMove { notation: rules.write_move(mv), says, last_call: last_call(&seated, &state, mv), cue }
    })
}

fn last_call<G: TableRules>(seated: &Seated<G>, state: &G::State, mv: G::Move) -> Option<Words> {
    let Seated { rules, seating, .. } = seated;
    let is_a_persons =
        |&mv: &G::Move| matches!(rules.mover(state, mv), Mover::Owner(owner) if seating.is_person(owner));
    let notice = rules.last_call(&rules.view(state, None), mv, seated.voice(None))?;
    rules.legal_moves(state).iter().any(is_a_persons).then_some(notice)
}
