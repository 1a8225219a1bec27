//! Hurrying and holding the bots, and how little one viewer can hold.

use super::*;

/// A bot is to move, at a table with these people after it.
fn bot_and(people: usize) -> Host {
    let seats = [("elphaba", "casual"), ("glinda", "here"), ("fiyero", "here")];
    let seats = seats[..=people].iter().map(|(character, player)| json!({"character": character, "player": player}));
    Host::new(json!({"game": "wicked", "seats": Vec::from_iter(seats)}))
}

/// The seconds until the bot moves, while these seats' pages renew their holds every second.
fn held_for(host: &mut Host, mut signal: impl FnMut(&mut Host, u64)) -> u64 {
    let mut has_moved_after = |&second: &u64| {
        signal(host, second);
        host.wait(seconds(1));
        !host.moves().is_empty()
    };
    (1..1000).find(&mut has_moved_after).expect("the table was held for ever")
}

#[test]
fn anyone_may_hurry_or_hold_a_bot_and_a_hold_wins() {
    let mut host = bot_and(2);
    host.signal(1, "hold");
    host.signal(2, "hurry");
    assert_eq!(host.pause(), Some(seconds(15)));
    host.signal(1, "release");
    assert_eq!((host.moves().len(), host.pause()), (1, Some(seconds(1))));
}

#[test]
fn a_page_that_is_left_open_holds_other_people_for_half_a_minute_and_then_no_more() {
    let mut host = bot_and(2);
    assert_eq!(held_for(&mut host, |host, _| host.signal(1, "hold")), 30);
    host.signal(1, "hold");
    assert_eq!(host.pause(), Some(seconds(1)));
}

#[test]
fn someone_alone_with_bots_may_read_for_five_minutes() {
    assert_eq!(held_for(&mut bot_and(1), |host, _| host.signal(1, "hold")), 300);
}

#[test]
fn two_seats_that_take_turns_to_hold_gain_nothing() {
    let take_turns = |host: &mut Host, second: u64| {
        let seat = 1 + second as usize % 2;
        host.signal(seat, "hold");
        host.signal(3 - seat, "release");
    };
    assert_eq!(held_for(&mut bot_and(2), take_turns), 31);
}

#[test]
fn a_seat_that_a_bot_plays_holds_nothing() {
    let mut host = bot_and(2);
    host.signal(1, "hold");
    host.post(1, "seats/1/bot", json!({})).unwrap();
    assert_eq!(held_for(&mut host, |host, _| host.signal(1, "hold")), 1);
}
