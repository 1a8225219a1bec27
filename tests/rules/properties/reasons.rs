//! What a reason claims is what happens when both moves are played out in the real game, with real luck.

use super::positions;
use super::specimens::Specimen;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use storytable::internal::{Effort, InfoSet, Playable, Voice, Wording};
use storytable::{GoldenTicket, Playthrough, Random, Seat, Wicked};

/// The trace at the end of the turn, unless the plan stops short of that. Rivals decline whatever they can.
fn ending<G: Specimen>(game: &Playthrough<G>, plan: &[G::Move], luck: &mut Random) -> Option<Value> {
    let (mut game, rules, seat) = (game.clone(), game.shared_rules(), game.to_act());
    let turn = crate::table::trace(&game)["turn"].take();
    for &mv in plan {
        game.play(mv, luck).ok()?;
        while game.to_act() != seat && crate::table::trace(&game)["turn"] == turn {
            let Ok(skip) = game.legal_move("skip") else { break };
            game.play(skip, luck).ok()?;
        }
    }
    let trace = json!(rules.trace(game.state()));
    (trace["turn"] != turn).then_some(trace)
}

/// Gives `check` each fact that is said of a move against a random other, with the table before and after each.
/// The facts that it answers for must be just those `expected`.
fn claims<G: Specimen + Playable>(expected: &str, check: fn(&Value, &Playthrough<G>, [&Value; 3]) -> Option<bool>) {
    let mut checked = BTreeSet::new();
    positions::<G>(120, 4, |game, luck| {
        let (Some(seat), moves) = (game.to_act(), game.rules().bot_moves(game.state())) else { return };
        let info = InfoSet::of(game, seat);
        let plan = |opening| info.search(opening, &[], Effort::Glance, &mut Random::seeded(0)).moves;
        let (ours, other) = (plan(None), moves[luck.below(moves.len())]);
        let why = info.explain(&ours, Some(other), &[], Voice { names: &game.names(), you: Some(seat) });
        let said: Value = serde_json::from_str(&Wording::Messages.json(&why)).unwrap();
        let before = crate::table::trace(game);
        let (Some(ours), Some(theirs)) = (ending(game, &ours, luck), ending(game, &plan(Some(other)), luck)) else {
            return;
        };
        let fact = &said["items"][1];
        if let Some(holds) = check(fact, game, [&before, &ours, &theirs]).filter(|_| before["turn"] == seat.0) {
            assert!(holds, "{why}\n{before}\n{ours}\n{theirs}");
            checked.insert(fact["$"].as_str().unwrap().split_once("why_").unwrap().1.to_owned());
        }
    });
    assert_eq!(Vec::from_iter(checked).join(" "), expected);
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

fn size(pile: &Value) -> i64 {
    pile.as_object().unwrap().values().map(number).sum()
}

/// Whether the seat to act in `game` could gain so many bars, if its next turn began at `table`.
fn can_gain(game: &Playthrough<GoldenTicket>, table: &Value, bars: i64) -> Option<bool> {
    fn reaches(game: &Playthrough<GoldenTicket>, seat: Seat, goal: i64, luck: &mut Random) -> bool {
        let state = game.state();
        let is_ours = game.to_act() == Some(seat);
        let moves = game.legal_moves();
        // Rivals decline whatever they can, and that is their last move.
        let mut moves = moves.iter().rev().take(if is_ours { usize::MAX } else { 1 });
        i64::from(state[seat].bars) >= goal
            || state.turn == seat
                && state.pile > 0
                && moves.any(|&mv| {
                    let mut next = game.clone();
                    next.play(mv, luck).unwrap();
                    reaches(&next, seat, goal, luck)
                })
    }
    let (seat, mut players) = (game.to_act()?, table["players"].clone());
    for player in players.as_array_mut()? {
        player.as_object_mut()?.remove("tickets");
    }
    // With many cards there are too many ways to play and sweep them.
    if ["hand", "mat"].iter().any(|pile| size(&players[seat.index()][pile]) > 4) {
        return None;
    }
    let goal = number(&players[seat.index()]["bars"]) + bars;
    let position = json!({"turn": seat, "wonka": table["wonka"], "players": players, "discard": table["discard"]});
    let (mut setup, luck) = (game.setup().clone(), &mut Random::seeded(0));
    setup.position = Some(position);
    let next = Playthrough::begin(&setup, luck).unwrap();
    Some(reaches(&next, seat, goal, luck))
}

#[test]
fn golden_tickets_claims_come_true() {
    claims::<GoldenTicket>("bars cards money near_wonka next_turn two_turns", |fact, game, tables| {
        let seat = game.to_act()?;
        let [before, ours, theirs] = tables.map(|table| &table["players"][seat.index()]);
        let gained = |me: &Value| number(&me["bars"]) - number(&before["bars"]);
        let steps = |me: &Value| {
            let [here, wonka] = [&me["space"], &tables[0]["wonka"]].map(|space| number(space) - 1);
            (here / 3 - wonka / 3).abs() + (here % 3 - wonka % 3).abs()
        };
        let both = |measure: &dyn Fn(&Value) -> i64| fact["ours"] == measure(ours) && fact["theirs"] == measure(theirs);
        Some(match fact["$"].as_str()? {
            // The other move is credited with the most that it could bring.
            "gt_why_bars" => fact["ours"] == gained(ours) && number(&fact["theirs"]) >= gained(theirs),
            "gt_why_next_turn" => can_gain(game, tables[1], number(&fact["ours"]))?,
            "gt_why_two_turns" => can_gain(game, tables[1], number(&fact["ours"]) - gained(ours))?,
            "gt_why_money" => both(&|me| number(&me["money"])),
            "gt_why_cards" => both(&|me| size(&me["hand"])),
            "gt_why_near_wonka" => both(&steps),
            _ => return None,
        })
    });
}

#[test]
fn wickeds_claims_come_true() {
    claims::<Wicked>("city magic no_summons pardon wizard", |fact, _, [before, ours, theirs]| {
        let is_calm = |table: &Value| table["wizard_deck"] == before["wizard_deck"];
        let lead = |key: &str| number(&ours[key]) - number(&theirs[key]);
        Some(match fact["$"].as_str()? {
            "wk_why_no_summons" => is_calm(ours),
            // Past a Wizard card, anything can happen.
            _ if !is_calm(ours) || !is_calm(theirs) => return None,
            "wk_why_wizard" => fact["ours"] == ours["track"] && fact["theirs"] == theirs["track"],
            "wk_why_city" => fact["ours"] == size(&ours["city"]) && fact["theirs"] == size(&theirs["city"]),
            "wk_why_magic" if lead("chapter") == 0 => fact["magic"] == lead("magic"),
            "wk_why_pardon" => lead("pardons") > 0,
            _ => return None,
        })
    });
}
