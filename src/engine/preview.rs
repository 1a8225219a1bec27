//! Looking ahead from a seat's view: its choices now, or part-way through a choice of several steps.

use super::{
    Choice, Fault, Game, Mover, NoLuck, Obstacle, Prompt, PromptKind, Ready, Seat, TableRules, Then, Voice, quoted,
};
use serde::Serialize;

/// What a seat would face after the moves of a draft.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Preview<S> {
    /// The table as it would be.
    pub view: S,
    /// Whether the prompt would be put to this seat.
    pub asked: bool,
    /// What would be asked.
    pub prompt: Prompt,
    /// What the seat could do.
    pub choices: Vec<Choice>,
    /// What it could not, and why.
    pub obstacles: Vec<Obstacle>,
}

/// Plays `draft` from `view` alone, and lists the choices that follow.
///
/// `may` says, of a move's [`Mover`] and the seat to act, whether the viewer may make it. A draft
/// must stop short of any move that is followed by [`Then::Submit`].
pub fn preview<G: TableRules>(
    rules: &G,
    view: &G::View,
    draft: &[String],
    voice: Voice,
    may: impl Fn(Mover, Seat) -> bool,
) -> Result<Preview<G::Scene>, Fault> {
    let state = after_draft(rules, view, draft, &may)?;
    let view = rules.view(&state, voice.you);
    let asked = is_asked(rules, &state, &allowed(rules, &state, &may), voice.you);
    let prompt = rules.prompt(&view, voice, asked);
    let (choices, obstacles) = menu(rules, &view, &prompt, voice, may);
    Ok(Preview { view: rules.scene(&view), asked, prompt, choices, obstacles })
}

/// A state that fits `view`, after the moves of a draft.
pub fn after_draft<G: TableRules>(
    rules: &G,
    view: &G::View,
    draft: &[String],
    may: impl Fn(Mover, Seat) -> bool,
) -> Result<G::State, Fault> {
    draft.iter().try_fold(rules.imagine(view, &mut NoLuck::default()), |state, text| {
        let mv = rules.parse_move(text).map_err(Fault::new)?;
        if !allowed(rules, &state, &may).contains(&mv) {
            return Err(Fault::new(format!("{} is not one of your moves at that point", quoted(text))));
        }
        step(rules, &state, mv)
            .ok_or_else(|| Fault::new(format!("nothing after {} can be known before it is made", quoted(text))))
    })
}

/// What the viewer may do at this prompt, and what they may not.
pub fn menu<G: TableRules>(
    rules: &G,
    view: &G::View,
    prompt: &Prompt,
    voice: Voice,
    may: impl Fn(Mover, Seat) -> bool,
) -> (Vec<Choice>, Vec<Obstacle>) {
    let state = rules.imagine(view, &mut NoLuck::default());
    let asks_again = |next| rules.prompt(&rules.view(&next, voice.you), voice, true).kind == prompt.kind;
    let moves = allowed(rules, &state, may);
    let taken = rules.taken(view);
    let choice = |mv| {
        let (path, label) = rules.describe(view, mv, voice);
        let then = match step(rules, &state, mv) {
            None => Then::Submit,
            Some(next) if prompt.pick.is_some() && asks_again(next) => Then::Pick,
            Some(_) => Then::Step,
        };
        let ready = (taken == Some(mv)).then_some(Ready::Taken);
        Choice { notation: rules.write_move(mv), path, label, forecast: rules.forecast(view, mv, voice), then, ready }
    };
    let obstacles = if voice.you.is_some() { rules.obstacles(view, voice) } else { Vec::new() };
    (moves.into_iter().map(choice).collect(), obstacles)
}

/// The legal moves that the viewer may make.
pub fn allowed<G: TableRules>(rules: &G, state: &G::State, may: impl Fn(Mover, Seat) -> bool) -> Vec<G::Move> {
    let mut moves = rules.legal_moves(state);
    moves.retain(|mv| rules.to_act(state).is_some_and(|seat| may(rules.mover(state, *mv), seat)));
    moves
}

/// Whether the prompt is put to a viewer who may make `moves`, which is more than having moves out of turn.
pub fn is_asked<G: TableRules>(rules: &G, state: &G::State, moves: &[G::Move], viewer: Option<Seat>) -> bool {
    let to_act = viewer.is_some() && rules.to_act(state) == viewer;
    moves.iter().any(|&mv| to_act || rules.mover(state, mv) == Mover::Group)
}

/// The state after a move, if the same seat is then asked to go on, no luck came into it, and nobody learnt from it.
fn step<G: TableRules>(rules: &G, state: &G::State, mv: G::Move) -> Option<G::State> {
    let (mut next, mut chance, mut events) = (*state, NoLuck::default(), Vec::new());
    rules.apply(&mut next, mv, &mut chance, &mut events);
    let goes_on = !chance.asked
        && !shows_another(rules, rules.to_act(state)?, &events)
        && rules.mover(state, mv) == Mover::ToAct
        && rules.to_act(&next) == rules.to_act(state)
        && rules.prompt_kind(&next) != PromptKind::Action;
    goes_on.then_some(next)
}

/// Whether these events show any seat but `maker` something that a spectator would not see.
pub fn shows_another<G: Game>(rules: &G, maker: Seat, events: &[G::Event]) -> bool {
    let mut others = Seat::all(rules.players()).filter(|&seat| seat != maker);
    others.any(|seat| events.iter().any(|&event| G::narrow(event, Some(seat)) != G::narrow(event, None)))
}
