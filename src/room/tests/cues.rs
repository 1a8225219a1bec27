//! Who turns the pages of Wicked's story.

use super::*;

/// Glinda, a bot, is to play, and there is magic enough for the last chapter.
fn about_to_win() -> Host {
    Host::oz(json!({"turn": 1, "chapter": 4, "magic": 17}), ["here", "casual"])
}

fn cue(host: &Host, viewer: ViewerId) -> Value {
    host.sent_to(viewer).pop().unwrap()["cue"].take()
}

#[test]
fn a_bot_leaves_the_page_to_a_person_who_is_watching() {
    for mut host in [about_to_win(), about_to_win().slow()] {
        let viewer = host.watch(&[0]);
        host.signal(0, "hurry");
        host.post(0, "pace", json!({"pace": 1})).unwrap();
        host.wait(seconds(60));
        assert_eq!(cue(&host, viewer), "Glinda is waiting for you to turn the page. Tap the storybook!");
        let won = host.play(0, "complete").unwrap();
        assert_eq!(won["events"][0]["seat"], 0);
        assert_eq!(cue(&host, viewer), Value::Null);
    }
}

#[test]
fn a_bot_waits_for_no_program_spectator_or_absent_person() {
    let viewers: [fn(&mut Host); 5] = [
        |_| {},
        |host| _ = host.watch_as(&[0], false),
        |host| _ = host.watch(&[]),
        |host| {
            let viewer = host.watch(&[0]);
            host.give(Input::Hidden(viewer, true));
        },
        |host| {
            host.watch(&[0]);
            host.post(0, "seats/0/bot", json!({})).unwrap();
        },
    ];
    for arrive in viewers {
        for mut host in [about_to_win(), about_to_win().slow()] {
            arrive(&mut host);
            host.wait(seconds(1));
            assert_eq!(host.moves(), ["complete"]);
        }
    }
}

#[test]
fn a_bot_turns_the_page_when_the_person_leaves_or_never_does() {
    let mut host = about_to_win();
    let viewer = host.watch(&[0]);
    host.wait(seconds(10));
    host.give(Input::Left(viewer));
    assert_eq!(host.moves(), ["complete"]);

    let mut host = about_to_win();
    host.watch(&[0]);
    assert_eq!(host.pause(), Some(seconds(300)));
    host.play_due();
    assert_eq!(host.moves(), ["complete"]);
}

#[test]
fn a_person_who_watches_at_another_server_counts() {
    let mut host = about_to_win();
    host.give(Input::Elsewhere(vec![(host.tokens[0].as_ref().unwrap().hash(), Attention::InPerson)]));
    host.wait(seconds(10));
    assert!(host.moves().is_empty());
}

#[test]
fn people_at_a_shared_device_get_half_a_minute() {
    let empty = json!({"sets": [null, null]});
    let position = json!({
        "turn": 2, "first": 0, "track": 1, "magic": 17, "chapter": 4, "hand": {"wild": 2}, "players": [empty, empty, empty],
    });
    let characters = ["elphaba", "glinda", "fiyero"];
    let record = json!({"format": 1, "game": "wicked", "characters": characters, "position": position});
    let seats = ["here", "here", "casual"].map(|player| json!({"player": player}));
    let mut host = Host::new(json!({"record": record.to_string(), "seats": seats}));
    host.watch(&[0, 1]);
    assert_eq!(host.pause(), Some(seconds(30)));
}
