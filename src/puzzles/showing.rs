//! A puzzle as a page shows it. Nothing is stored: each request brings all the moves so far.

use super::lines::Lines;
use super::puzzle::{Puzzle, Puzzling, Turn};
use crate::engine::{
    Catalog, Choice, Fault, Obstacle, Playthrough, Prompt, Random, Seat, Told, Voice, Words, builtin_edition, menu,
    msg, quoted,
};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A game's puzzles, easiest first, and the cards that they are played with.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PuzzlePath<P> {
    pub catalog: Catalog<P>,
    pub puzzles: Vec<PuzzleEntry>,
}

/// A puzzle, with nothing that gives it away.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PuzzleEntry {
    pub id: String,
    /// What its stretch of the path teaches.
    pub idea: String,
    /// The bars, or the magic, to gain.
    pub goal: u8,
    pub characters: Vec<String>,
}

pub fn path<G: Puzzling>() -> Result<PuzzlePath<G::Pieces>, Fault> {
    let entry = |puzzle: Puzzle| {
        let characters = puzzle.setup()?.characters;
        Ok(PuzzleEntry { id: puzzle.id, idea: puzzle.idea, goal: puzzle.goal, characters })
    };
    let puzzles = Puzzle::all::<G>()?.into_iter().map(entry).collect::<Result<_, Fault>>()?;
    Ok(PuzzlePath { catalog: G::catalog(&builtin_edition::<G>())?, puzzles })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Attempt {
    /// The puzzle's.
    id: String,
    /// The solver's moves so far. Rivals answer by themselves.
    #[serde(default)]
    moves: Vec<String>,
    /// Whether to send `help`.
    #[serde(default)]
    pub help: bool,
}

/// A puzzle after some moves.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PuzzleFrame<S> {
    /// The solver's.
    pub seat: Seat,
    pub view: S,
    pub prompt: Prompt,
    /// None once the goal is reached, or the turn is over.
    pub choices: Vec<Choice>,
    pub obstacles: Vec<Obstacle>,
    /// All since the start.
    pub events: Vec<Told>,
    pub gained: u8,
    pub help: Option<PuzzleHelp>,
}

/// The way to the goal from where the solver has got to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PuzzleHelp {
    /// The next move; none if the goal is out of reach.
    pub next: Option<String>,
    /// Each action that is left, in words, with what it gains.
    pub steps: Vec<PuzzleStep>,
    /// What the most tempting other move would come to.
    pub trap: Option<Words>,
}

/// One action of a solution.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PuzzleStep {
    pub text: Words,
    pub gain: u8,
}

pub fn frame<G: Puzzling>(Attempt { id, moves, help }: Attempt) -> Result<PuzzleFrame<G::Scene>, Fault> {
    let puzzle = Puzzle::all::<G>()?.into_iter().find(|puzzle| puzzle.id == id);
    let puzzle = puzzle.ok_or_else(|| Fault::at("id", format!("there is no puzzle {}", quoted(&id))))?;
    let game = Playthrough::<G>::begin(&puzzle.setup()?, &mut Random::seeded(0))?;
    let (rules, names) = (game.rules(), game.names());
    let turn = Turn::new(rules, *game.state());
    let (seat, voice, mut events) = (turn.seat, Voice { names: &names, you: Some(turn.seat) }, Vec::new());
    let state = moves.iter().try_fold(turn.start, |state, text| {
        let mv = rules.parse_move(text).map_err(|cause| Fault::at("moves", cause))?;
        match turn.moves(&state).contains(&mv) {
            true => Ok(turn.play(state, mv, &mut events, drop)),
            false => Err(Fault::at("moves", format!("{} cannot be made at that point", quoted(text)))),
        }
    })?;

    let (view, gained) = (rules.view(&state, Some(seat)), turn.gained(&state));
    let mut prompt = rules.prompt(&view, voice, rules.to_act(&state).is_some());
    prompt.text = rules.instruction(&turn.start, &state).unwrap_or(prompt.text);
    let goes_on = gained < puzzle.goal && !turn.moves(&state).is_empty();
    let (choices, obstacles) = if goes_on { offers(&turn, &state, &prompt, voice) } else { Default::default() };
    let events = events.into_iter().map(|event| rules.tell(G::narrow(event, Some(seat)), voice)).collect();
    let help = (help && goes_on).then(|| way(&turn, state, puzzle.goal, voice)).flatten();
    Ok(PuzzleFrame { seat, view: rules.scene(&view), prompt, choices, obstacles, events, gained, help })
}

/// The table's own choices, with those that a puzzle bans among the obstacles.
fn offers<G: Puzzling>(
    turn: &Turn<G>,
    state: &G::State,
    prompt: &Prompt,
    voice: Voice,
) -> (Vec<Choice>, Vec<Obstacle>) {
    let rules = turn.rules;
    let (mut choices, obstacles) = menu(rules, &rules.view(state, voice.you), prompt, voice, |_, _| true);
    let mut banned = Vec::new();
    choices.retain_mut(|choice| {
        // What is free in a game, such as a card, can spoil a puzzle.
        choice.ready = None;
        let ban = rules.parse_move(&choice.notation).ok().and_then(|mv| rules.ban(&turn.start, state, mv));
        ban.map(|reason| banned.push(Obstacle { path: choice.path.clone(), reason })).is_none()
    });
    // A card with no move left cannot be picked up.
    for obstacle in banned.iter_mut().filter(|obstacle| choices.iter().all(|choice| choice.path[0] != obstacle.path[0]))
    {
        obstacle.path.truncate(1);
    }
    (choices, [banned, obstacles].concat())
}

fn way<G: Puzzling>(turn: &Turn<G>, mut state: G::State, goal: u8, voice: Voice) -> Option<PuzzleHelp> {
    let (rules, lines) = (turn.rules, Lines::from(turn, state)?);
    let label = |state: &G::State, mv| {
        let view = rules.view(state, voice.you);
        match rules.describe(&view, mv, voice) {
            (path, label) if path[0] == "do:skip" => {
                msg!(coach_answered, label, question = rules.prompt(&view, voice, true).text)
            }
            (_, label) => label,
        }
    };
    let line = lines.shortest(|node| node.gained >= goal).unwrap_or_default();
    let (mut steps, mut labels, mut traps) = (Vec::new(), Vec::new(), Vec::new());
    let (mut node, mut gained) = (lines.root(), lines.root().gained);
    for taken in &line {
        let after = &lines.nodes[taken.to];
        for (mv, missed) in node.steps.iter().map(|step| (step.mv, &lines.nodes[step.to])) {
            // What tempts most gains more at once than the right move does. Next comes what falls least short.
            let lure = (missed.soon > after.soon, missed.best, Reverse(steps.len()));
            traps.extend((missed.best < goal).then_some((lure, state, mv)));
        }
        labels.push(label(&state, taken.mv));
        let mut events = Vec::new();
        (state, node) = (turn.play(state, taken.mv, &mut events, drop), after);
        labels
            .extend(events.into_iter().filter(|&event| G::explains(event)).map(|event| rules.tell(event, voice).text));
        if node.is_action || node.gained >= goal {
            steps.push(PuzzleStep { text: Words::sentences(labels.drain(..)), gain: node.gained - gained });
            gained = node.gained;
        }
    }
    let trap = traps.into_iter().max_by_key(|trap| trap.0).map(|((_, best, Reverse(before)), state, mv)| {
        msg!(puzzle_trap, step = before + 1, other = label(&state, mv), best, goal)
    });
    Some(PuzzleHelp { next: line.first().map(|step| rules.write_move(step.mv)), steps, trap })
}
