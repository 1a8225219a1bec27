//! Proving that a position makes a puzzle, and choosing a path of them from many games.

use super::lines::{Lines, bit};
use super::puzzle::{Puzzle, Puzzling, Turn};
use crate::bots::{Bot, InfoSet};
use crate::engine::{Fault, Playthrough, Random, Setup, builtin_edition};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;

/// The share of a turn's lines that may reach the goal, at most.
const FEW: f64 = 0.05;
/// How many puzzles each stretch of the path has.
const STRETCH: usize = 8;

/// The puzzle that a record's header makes, if it makes one.
pub fn prove<G: Puzzling>(record: Value) -> Result<Option<Puzzle>, Fault> {
    let id = Sha256::digest(record.to_string())[..4].iter().map(|byte| format!("{byte:02x}")).collect();
    let puzzle = Puzzle { id, idea: String::new(), grade: 0.0, goal: 0, solution: Vec::new(), record };
    let game = Playthrough::<G>::begin(&puzzle.setup()?, &mut Random::seeded(0))?;
    Ok(solved(&Turn::new(game.rules(), *game.state()), puzzle))
}

fn solved<G: Puzzling>(turn: &Turn<G>, puzzle: Puzzle) -> Option<Puzzle> {
    let lines = Lines::from(turn, turn.start)?;
    let goal = lines.root().best;
    let takes_two_actions = lines.root().steps.iter().all(|step| lines.nodes[step.to].soon < goal);
    if lines.wins || !takes_two_actions || lines.share(goal) > FEW || !lines.is_sure(goal) {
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
    let idea = G::IDEAS.iter().rfind(|idea| line.iter().any(|step| step.ideas & bit::<G>(idea) != 0))?;
    let puzzle = Puzzle { idea: idea.to_string(), grade: lines.grade(goal), goal, solution, ..puzzle };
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
    pub progress: &'a dyn Fn(),
}

/// A path of puzzles from games between bots: a stretch for each idea, with grades that rise all the way.
pub fn find<G: Puzzling>(search: &Search) -> Result<Vec<Puzzle>, Fault> {
    let mut found = Vec::new();
    for number in 0..search.games {
        for puzzle in in_game::<G>(number, &mut Random::seeded(search.seed.wrapping_shl(32) ^ number))? {
            // The first stretch is for finding one's feet.
            if !search.without.contains(&puzzle.id)
                && (puzzle.idea == G::IDEAS[0] || !puzzle.is_solved_by_casual::<G>()?)
            {
                found.push((number, puzzle));
            }
        }
        (search.progress)();
    }
    choose::<G>(found)
}

/// `found` has each puzzle with the number of its game, which gives only one.
fn choose<G: Puzzling>(mut found: Vec<(u64, Puzzle)>) -> Result<Vec<Puzzle>, Fault> {
    let (mut path, [easiest, hardest]) = (Vec::<Puzzle>::new(), G::GRADES);
    for (place, &idea) in G::IDEAS.iter().flat_map(|idea| [idea; STRETCH]).enumerate() {
        let along = place as f64 / (G::IDEAS.len() * STRETCH - 1) as f64;
        let aim = easiest + (hardest - easiest) * along.powi(3);
        let fits = |puzzle: &Puzzle| {
            (Some(&idea) == G::IDEAS.last() || puzzle.idea == idea)
                && path.last().is_none_or(|last| last.grade <= puzzle.grade)
        };
        // Early on a short solution and a small goal are best. One that is too hard makes all the rest harder.
        let cost = |puzzle: &Puzzle| {
            let size = (puzzle.solution.len() + usize::from(puzzle.goal)) as f64;
            let likeness: f64 = path.iter().rev().take(STRETCH).map(|other| likeness(puzzle, other).powi(3)).sum();
            (aim - puzzle.grade).max(3.0 * (puzzle.grade - aim)) + size * (0.7 - along) / 5.0 + 2.0 * likeness
        };
        let costed = found.iter().filter(|(_, puzzle)| fits(puzzle)).map(|one| (cost(&one.1), one));
        let Some((game, puzzle)) = costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, one)| one.clone()) else {
            return Err(Fault::at(
                "games",
                format!("too few to fill the stretch `{idea}` with puzzles that get harder"),
            ));
        };
        found.retain(|(number, _)| *number != game);
        path.push(Puzzle { idea: idea.into(), ..puzzle });
    }
    Ok(path)
}

/// Of the sorts of move and the cards in two solutions, the share that are in both. The same sorts for the same goal
/// are alike whatever the cards.
fn likeness(one: &Puzzle, other: &Puzzle) -> f64 {
    let [first, second] = [one, other].map(|puzzle| {
        BTreeSet::from_iter(puzzle.solution.iter().filter_map(|mv| mv.split(' ').next()).filter(|&sort| sort != "skip"))
    });
    if one.goal == other.goal && first == second {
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
