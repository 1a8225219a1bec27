use super::*;

/// The move of Glinda, a bot, when a teammate has asked for the Pointed Hat, and what she says of it.
fn glindas_move(bot: &str, changes: Value, wanted: &[String]) -> (String, Value) {
    let mut host = Host::oz(changes, ["here", bot]);
    let decision = host.table.due().unwrap().decide(wanted, &mut host.luck);
    let Command::PlayDue { notation, .. } = decision.command.clone() else { panic!("it is not a move") };
    host.run(None, decision.command).unwrap();
    (notation, host.seen_by(0)["said"][1].clone())
}

fn with_full_board(hand: Value, city: u8) -> Value {
    let set = |story| json!({"story": story, "cards": 1, "wilds": 0});
    let sets = [set("magic-lessons"), set("ballroom-night"), set("winged-monkeys")];
    let players = json!([{"sets": [set("lion-cub"), null, null]}, {"sets": sets}]);
    json!({"turn": 1, "hand": hand, "city": {"poppy-field": city}, "players": players})
}

#[test]
fn a_bot_leaves_a_card_that_is_asked_for() {
    let table = with_full_board(json!({"pointed-hat": 1, "lion-cub": 3}), 0);
    assert_eq!(glindas_move("casual", table.clone(), &[]).0, "city pointed-hat");
    for bot in ["random", "casual", "strong"] {
        assert_eq!(
            glindas_move(bot, table.clone(), &["hand:pointed-hat".into()]),
            ("city lion-cub".into(), Value::Null)
        );
    }
}

#[test]
fn a_bot_says_so_when_it_cannot_or_when_it_fills_the_city() {
    let (_, said) = glindas_move("casual", with_full_board(json!({"pointed-hat": 1}), 0), &["hand:pointed-hat".into()]);
    assert_eq!(said, "Sorry, it is the only card left.");
    let (_, said) = glindas_move("casual", with_full_board(json!({"pointed-hat": 2}), 2), &[]);
    assert_eq!(said, "Nothing fits my sets, so I’m filling the city.");
}

#[test]
fn asking_for_a_card_lasts_until_the_askers_next_turn() {
    let mut host = Host::oz(json!({"hand": {"pointed-hat": 1, "lion-cub": 6}}), PEOPLE);
    let mut ephemeral = Ephemeral::default();
    ephemeral.signal(Seat(0), Signal::Point { spot: Some("hand:pointed-hat".into()) }, Default::default()).unwrap();
    for (seat, lasts) in [(0, true), (0, true), (1, true), (1, false)] {
        let before = host.table.moment(Events::Latest);
        host.play(seat, "play lion-cub 0").unwrap();
        host.table.moment(Events::Latest).follow(&*before, &mut ephemeral);
        assert_eq!(ephemeral.wanted().len(), usize::from(lasts));
    }
}
