//! Dealing, listing moves, making them and imagining a state never touch the heap.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use storytable::internal::{TableRules, builtin_edition, edition_from_toml};
use storytable::{Game, GoldenTicket, Random, Setup, Silent, Wicked};

thread_local! {
    /// For each thread, since tests run side by side.
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged. The provided `realloc` and `alloc_zeroed` call `alloc`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn assert_play_never_allocates<G: Game>(setup: Setup) {
    let at_first = ALLOCATIONS.get();
    let rules = setup.rules::<G>().unwrap();
    let before = ALLOCATIONS.get();
    assert!(before > at_first, "reading an edition allocates, so the counter should have moved");

    let mut luck = Random::seeded(1);
    for _ in 0..20 {
        let mut state = rules.deal(&mut luck, &mut Silent);
        while let Some(seat) = rules.to_act(&state) {
            state = rules.imagine(&rules.view(&state, Some(seat)), &mut luck);
            let moves = rules.bot_moves(&state);
            rules.apply(&mut state, moves[luck.below(moves.len())], &mut luck, &mut Silent);
        }
    }
    assert_eq!(ALLOCATIONS.get() - before, 0);
}

#[test]
fn golden_ticket_never_allocates() {
    let side_a = Setup::new::<GoldenTicket>(&["augustus", "violet", "charlie", "mike", "veruca"]);
    let side_b = side_a.clone().with_option("side_b", Vec::from_iter(1..=9));
    assert_play_never_allocates::<GoldenTicket>(side_a);
    assert_play_never_allocates::<GoldenTicket>(side_b);
}

#[test]
fn wicked_never_allocates() {
    assert_play_never_allocates::<Wicked>(Setup::new::<Wicked>(&["elphaba", "glinda"]));
    assert_play_never_allocates::<Wicked>(Setup::new::<Wicked>(&["elphaba", "glinda", "fiyero", "nessarose"]));
}

#[test]
fn no_effect_of_wicked_allocates() {
    let menu = Wicked::catalog(&builtin_edition::<Wicked>()).unwrap().pieces.effects;
    for effects in menu.chunks(2) {
        let cards = effects.iter().map(|effect| {
            let text = format!("{}{}", effect.word, if effect.counted { " 2" } else { "" });
            serde_json::json!({"id": effect.word, "name": "Trick", "count": 1, "effects": [text]})
        });
        let mut edition = edition_from_toml(Wicked::EDITION).unwrap();
        edition["wizard"] = cards.collect();
        let mut setup = Setup::new::<Wicked>(&["elphaba", "glinda"]);
        setup.edition = Some(edition);
        assert_play_never_allocates::<Wicked>(setup);
    }
}
