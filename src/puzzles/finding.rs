//! Proving that a position makes a puzzle, and choosing a path of them from many games.

use super::lines::{Lines, bit};
use super::puzzle::{Puzzle, Puzzling, Stretch, Turn};
use crate::bots::{Bot, InfoSet};
use crate::engine::{Fault, Playthrough, Random, Setup, builtin_edition};
use rayon::prelude::*;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;

/// The share of a turn's lines that may reach the goal, at most.
const FEW: f64 = 0.05;
/// A turn is dull if greed reaches its goal more often than this.
const DULL: f64 = 0.5;

/// The puzzle that a record's header makes, if it makes one.
pub fn prove<G: Puzzling>(record: Value) -> Result<Option<Puzzle>, Fault> {
    let id = Sha256::digest(record.to_string())[..4].iter().map(|byte| format!("{byte:02x}")).collect();
    let puzzle = Puzzle { id, idea: String::new(), grade: 0.0, greedy: 0.0, goal: 0, solution: Vec::new(), record };
    let game = Playthrough::<G>::begin(&puzzle.setup()?, &mut Random::seeded(0))?;
    Ok(solved(&Turn::new(game.rules(), *game.state()), puzzle))
}

fn solved<G: Puzzling>(turn: &Turn<G>, puzzle: Puzzle) -> Option<Puzzle> {
    let lines = Lines::from(turn, turn.start)?;
    let goal = lines.root().best;
    let takes_two_actions = lines.root().steps.iter().all(|step| lines.nodes[step.to].soon < goal);
    let greedy = lines.greedy(goal);
    if lines.wins || !takes_two_actions || lines.share(goal) > FEW || greedy > DULL || !lines.is_sure(goal) {
        return None;
    }
    let line = lines.shortest(|node| node.gained == goal && (G::STOPS_AT_GOAL || node.steps.is_empty()))?;
    let moves = Vec::from_iter(line.iter().map(|step| step.mv));
    if line.iter().any(|step| step.is_lucky) || !holds(turn, turn.start, &moves, goal) {
        return None;
    }
    let mut solution = Vec::new();
    moves.iter().fold(turn.start, |state, &mv| {
        solution.push(turn.rules.write_move(mv));
        turn.play(state, mv, &mut Vec::new(), |answer| solution.push(turn.rules.write_move(answer)))
    });
    // It belongs with the latest idea in its solution, which no other solution may do without.
    let mut ideas = G::STRETCHES.iter().map(|stretch| stretch.idea);
    let idea = ideas.rfind(|idea| line.iter().any(|step| step.ideas & bit::<G>(idea) != 0))?;
    let puzzle = Puzzle { idea: idea.to_string(), grade: lines.grade(goal), greedy, goal, solution, ..puzzle };
    (lines.ideas(goal) & bit::<G>(idea) != 0).then_some(puzzle)
}

/// Whether the moves can be made, and gain just the goal, whatever rivals answer.
fn holds<G: Puzzling>(turn: &Turn<G>, state: G::State, moves: &[G::Move], goal: u8) -> bool {
    let goes_on = |mv, rest| holds(turn, turn.apply(state, mv, &mut Vec::new()), rest, goal);
    match moves {
        _ if turn.awaits_rival(&state) => turn.rules.bot_moves(&state).iter().all(|&answer| goes_on(answer, moves)),
        [mv, rest @ ..] => turn.moves(&state).contains(mv) && goes_on(*mv, rest),
        [] => turn.gained(&state) == goal,
    }
}

impl Puzzle {
    /// Whether `casual` reaches the goal.
    pub fn is_solved_by_casual<G: Puzzling>(&self) -> Result<bool, Fault> {
        let luck = &mut Random::seeded(0);
        let game = Playthrough::<G>::begin(&self.setup()?, luck)?;
        let (turn, mut state) = (Turn::new(game.rules(), *game.state()), *game.state());
        while turn.gained(&state) < self.goal && !turn.moves(&state).is_empty() {
            let mv = Bot::Casual.choose(InfoSet::new(turn.rules, &state, turn.seat), &turn.moves(&state), luck);
            state = turn.play(state, mv, &mut Vec::new(), drop);
        }
        Ok(turn.gained(&state) >= self.goal)
    }
}

pub struct Search<'a> {
    pub games: u64,
    pub seed: u64,
    /// The ids of puzzles to leave out.
    pub without: &'a [String],
    /// It is called after each game.
    pub progress: &'a (dyn Fn() + Sync),
}

/// A path of puzzles from games between bots: a stretch for each idea, with grades that rise all the way.
pub fn find<G: Puzzling>(search: &Search) -> Result<Vec<Puzzle>, Fault> {
    let look_through = |number| {
        let mut found = Vec::new();
        for puzzle in in_game::<G>(number, &mut Random::seeded(search.seed.wrapping_shl(32) ^ number))? {
            // The first stretch is for finding one's feet.
            if !search.without.contains(&puzzle.id)
                && (puzzle.idea == G::STRETCHES[0].idea || !puzzle.is_solved_by_casual::<G>()?)
            {
                found.push((number, puzzle));
            }
        }
        (search.progress)();
        Ok(found)
    };
    choose::<G>((0..search.games).into_par_iter().map(look_through).collect::<Result<Vec<_>, Fault>>()?.concat())
}

/// `found` has each puzzle with the number of its game, which gives only one.
fn choose<G: Puzzling>(mut found: Vec<(u64, Puzzle)>) -> Result<Vec<Puzzle>, Fault> {
    let (mut path, mut from) = (Vec::new(), 0.0);
    for (place, &Stretch { idea, length, up_to }) in G::STRETCHES.iter().enumerate() {
        let is_last = place + 1 == G::STRETCHES.len();
        let fits = |puzzle: &Puzzle| (is_last || puzzle.idea == idea) && (from..=up_to).contains(&puzzle.grade);
        let mut stretch = Vec::new();
        for _ in 0..length {
            let cost = |puzzle: &Puzzle| {
                // Early on a short solution and a small goal are best.
                let size = (puzzle.solution.len() + usize::from(puzzle.goal)) as f64 / (4 + 2 * place) as f64;
                let likeness: f64 = stretch.iter().map(|other| likeness(puzzle, other).powi(3)).sum();
                4.0 * likeness + 2.0 * puzzle.greedy.sqrt() + if is_last { -puzzle.grade } else { size }
            };
            let costed = found.iter().filter(|(_, puzzle)| fits(puzzle)).map(|one| (cost(&one.1), one));
            let best = costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, one)| one.clone());
            let (game, puzzle) =
                best.ok_or_else(|| Fault::at("games", format!("too few to fill the stretch `{idea}`")))?;
            found.retain(|(number, _)| *number != game);
            stretch.push(Puzzle { idea: idea.into(), ..puzzle });
        }
        stretch.sort_by(|one, other| one.grade.total_cmp(&other.grade));
        path.append(&mut stretch);
        from = up_to;
    }
    Ok(path)
}

/// Of the sorts of move and the cards in two solutions, the share that are in both. The same first move makes them
/// wholly alike, and the same sorts for the same goal make them twins, which counts for more.
fn likeness(one: &Puzzle, other: &Puzzle) -> f64 {
    let [first, second] = [one, other].map(|puzzle| {
        BTreeSet::from_iter(puzzle.solution.iter().filter_map(|mv| mv.split(' ').next()).filter(|&sort| sort != "skip"))
    });
    if one.goal == other.goal && first == second {
        return 2.0;
    } else if one.solution[0] == other.solution[0] {
        return 1.0;
    }
    let [one, other] = [one, other].map(|puzzle| {
        BTreeSet::from_iter(puzzle.solution.iter().flat_map(|mv| mv.split(' ')).filter(|word| word.len() > 2))
    });
    one.intersection(&other).count() as f64 / one.union(&other).count() as f64
}

fn in_game<G: Puzzling>(number: u64, luck: &mut Random) -> Result<Vec<Puzzle>, Fault> {
    let (edition, (options, players)) = (builtin_edition::<G>(), G::table(number));
    let mut spare = G::characters(&edition);
    let cast = Vec::from_iter((0..players).map(|_| spare.remove(luck.below(spare.len()))));
    let mut game = Playthrough::<G>::begin(&Setup { options: options.clone(), ..Setup::new::<G>(&cast) }, luck)?;
    let mut puzzles = Vec::new();
    while let Some(mv) = Bot::Strong.pick(&game, luck) {
        if let Some(position) = game.rules().as_position(game.state()) {
            let options = options.clone().unwrap_or(json!({}));
            let header =
                json!({"format": 1, "game": G::ID, "characters": cast, "options": options, "position": position});
            puzzles.extend(prove::<G>(header)?);
        }
        game.play(mv, luck)?;
    }
    Ok(puzzles)
}
