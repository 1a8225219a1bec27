//! What holds in every game, checked on seeded random play across player counts, options and editions.

mod bots;
mod family;
mod play;
mod reasons;
mod secrets;
pub mod specimens;
mod undo;
mod words;

use specimens::Specimen;
use storytable::{Game, Playthrough, Random};

/// Some editions never end, and others take very long.
const MOST_MOVES: usize = 250;

/// Makes a test of each named function for each game.
macro_rules! for_both_games {
    ($($property:ident),* $(,)?) => {
        mod golden_ticket {
            $(#[test] fn $property() { super::$property::<storytable::GoldenTicket>() })*
        }
        mod wicked {
            $(#[test] fn $property() { super::$property::<storytable::Wicked>() })*
        }
    };
}
pub(crate) use for_both_games;

/// Makes a random move, if the game goes on. The verb is picked first, so that rare kinds of move get their turn.
pub fn play_at_random<G: Game>(game: &mut Playthrough<G>, luck: &mut Random) -> bool {
    let rules = game.shared_rules();
    let moves = rules.legal_moves(game.state());
    let verbs: Vec<String> = moves.iter().map(|&mv| rules.write_move(mv).split(' ').take(1).collect()).collect();
    let firsts: Vec<&String> =
        (0..verbs.len()).filter(|&at| !verbs[..at].contains(&verbs[at])).map(|at| &verbs[at]).collect();
    if firsts.is_empty() {
        return false;
    }
    let verb = firsts[luck.below(firsts.len())];
    let alike: Vec<usize> = (0..verbs.len()).filter(|&at| &verbs[at] == verb).collect();
    game.play(moves[alike[luck.below(alike.len())]], luck).unwrap();
    true
}

/// Plays the game of this seed, and shows it to `check` after the deal and after every move.
fn play_out<G: Specimen>(seed: u64, mut check: impl FnMut(&Playthrough<G>)) -> Playthrough<G> {
    // Shown only if the test fails.
    println!("seed {seed}");
    let mut luck = Random::seeded(seed);
    let mut game = Playthrough::begin(&specimens::setup::<G>(seed, &mut luck), &mut luck).unwrap();
    check(&game);
    while game.len() < MOST_MOVES && play_at_random(&mut game, &mut luck) {
        check(&game);
    }
    game
}

/// Checks about one in `stride` of the positions of so many games.
fn positions<G: Specimen>(games: u64, stride: usize, mut check: impl FnMut(&Playthrough<G>, &mut Random)) {
    for seed in 0..games {
        let mut luck = Random::seeded(!seed);
        play_out(seed, |game| {
            if luck.below(stride) == 0 {
                check(game, &mut luck);
            }
        });
    }
}
