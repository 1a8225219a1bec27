//! Properties of what a seat is sent: none of it rests on anything that the seat may not know.

use super::specimens::Specimen;
use super::{for_both_games, play_out, positions};
use crate::table::look_ahead;
use serde_json::json;
use storytable::internal::{Mover, Outcome, Report, TableRules, Voice};
use storytable::{Game, GoldenTicket, Playthrough, Random, Record, Seat, Wicked};

for_both_games!(an_imagined_state_gives_the_view_it_came_from);

/// A seat, or a spectator.
fn any_viewer(players: u8, luck: &mut Random) -> Option<Seat> {
    Seat::all(players).nth(luck.below(usize::from(players) + 1))
}

fn an_imagined_state_gives_the_view_it_came_from<G: Specimen>() {
    let mut differed = false;
    positions::<G>(30, 3, |game, luck| {
        let (rules, viewer) = (game.rules(), any_viewer(game.rules().players(), luck));
        let view = rules.view(game.state(), viewer);
        let imagined = rules.imagine(&view, luck);
        assert_eq!(rules.view(&imagined, viewer), view);
        assert_eq!(G::on_the_table(&json!(rules.trace(&imagined))), G::on_the_table(&json!(rules.trace(game.state()))));
        differed |= imagined != *game.state();
    });
    assert_eq!(differed, G::HAS_SECRETS);
}

#[test]
fn changing_what_is_hidden_changes_nothing_that_is_sent() {
    let mut changed = 0;
    positions::<GoldenTicket>(30, 12, |game, luck| {
        let (rules, names) = (game.rules(), game.names());
        let voice = Voice { names: &names, you: any_viewer(rules.players(), luck) };
        let may = |mover: Mover, to_act| voice.you.is_some_and(|seat| mover.admits(seat, to_act));
        let sent = |state| json!([Report::new(rules, state, &[], voice, may), look_ahead(rules, state, &[], voice)]);
        let imagined = rules.imagine(&rules.view(game.state(), voice.you), luck);
        assert_eq!(sent(&imagined), sent(game.state()));
        assert_eq!(rules.prompt_kind(&imagined), rules.prompt_kind(game.state()));
        changed += u32::from(imagined != *game.state());
    });
    assert!(changed > 100, "only {changed} positions had anything to change");
}

/// A table gives out the record of an unfinished game of Wicked, which is fair only if nobody knows more than a spectator.
#[test]
fn in_wicked_a_spectator_is_shown_all_that_the_state_holds() {
    positions::<Wicked>(30, 12, |game, _| {
        let (shown, state) = (game.view(None), json!(game.rules().trace(game.state())));
        for (key, value) in state.as_object().unwrap().iter().filter(|(key, _)| *key != "players") {
            assert_eq!(&shown[key], value, "{key}");
        }
        for seat in Seat::all(game.rules().players()) {
            assert_eq!(game.view(Some(seat)), shown);
            for (area, set) in state["players"][seat.index()]["sets"].as_array().unwrap().iter().enumerate() {
                let seen = &shown["players"][seat.index()]["sets"][area];
                assert!(["story", "cards", "wilds"].iter().all(|&key| seen[key] == set[key]), "{seen} is not {set}");
            }
        }
    });
}

/// The record with other cards dealt and drawn to the other seats, wherever play still goes through.
fn with_other_hidden_cards(game: &Playthrough<GoldenTicket>, viewer: Option<Seat>, luck: &mut Random) -> Record {
    let mut record = game.record();
    let names = game.names();
    let cards = GoldenTicket::cards(game.setup().edition.as_ref().unwrap());
    let dealt = (0..record.header.chance.len()).filter(|place| Some(Seat((place / 6) as u8)) != viewer);
    let drew_unseen = |&step: &usize| {
        let mut told =
            game.events(step).iter().map(|&event| game.rules().tell(event, Voice { names: &names, you: None }));
        told.any(|told| told.kind == "drew" && told.seat != viewer)
    };
    let drawn = (1..=game.len()).filter(drew_unseen).map(|step| (step, 0));
    let hidden: Vec<(usize, usize)> = dealt.map(|place| (0, place)).chain(drawn).collect();
    for _ in 0..8 {
        let (mut changed, (step, place)) = (record.clone(), hidden[luck.below(hidden.len())]);
        let chance = if step == 0 { &mut changed.header.chance } else { &mut changed.lines[step - 1].chance };
        let new = Outcome::Id(cards[luck.below(cards.len())].clone());
        let old = std::mem::replace(&mut chance[place], new.clone());
        // One move lays however many Gumdrops are held, so their number can come into the open.
        let gumdrop = [old, new].contains(&Outcome::Id("invisible-gumdrop".into()));
        if !gumdrop && Playthrough::<GoldenTicket>::replay(&changed).is_ok() {
            record = changed;
        }
    }
    record
}

/// Wicked hides nothing, so it has no two such records.
#[test]
fn two_records_that_differ_only_in_hidden_cards_give_the_same_reports_throughout() {
    let mut twins = 0;
    for seed in 0..16 {
        let mut luck = Random::seeded(seed);
        let mut game = play_out::<GoldenTicket>(seed, |_| ());
        game.rewind(60);
        let names = game.names();
        let voice = Voice { names: &names, you: any_viewer(game.rules().players(), &mut luck) };
        let records = [game.record(), with_other_hidden_cards(&game, voice.you, &mut luck)];
        twins += u32::from(records[0] != records[1]);
        let [one, other] = records.map(|record| {
            let mut game = Playthrough::<GoldenTicket>::open(&record).unwrap();
            let mut reports = vec![game.report(voice)];
            while game.advance(&record).unwrap() {
                reports.push(game.report(voice));
            }
            reports
        });
        one.iter().zip(&other).for_each(|(one, other)| assert_eq!(one, other));
    }
    assert!(twins >= 8, "only {twins} records could be changed");
}
