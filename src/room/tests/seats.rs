//! Who may change the seats, and who counts as being in them.

use super::*;
use crate::api::{Access, ROUTES};

fn waiting_room() -> Host {
    let seats = json!([{"character": "violet", "player": "here"}, {"player": "invited"}, {"player": "invited"}]);
    Host::new(json!({"game": "golden-ticket", "seats": seats}))
}

fn join(host: &mut Host, seat: usize, letter: &str) -> u16 {
    let token = letter.repeat(32);
    let reply = host.send(None, &format!("POST /seats/{seat}"), json!({"token": token}));
    host.tokens[seat].get_or_insert(crate::table::Token(token));
    status(reply)
}

#[test]
fn a_seat_is_taken_once_and_its_token_follows_it_when_play_starts() {
    let mut host = waiting_room();
    assert_eq!(["a", "a", "b"].map(|letter| join(&mut host, 1, letter)), [200, 200, 409]);
    assert_eq!(status(host.post(1, "start", json!({}))), 409);
    host.post(1, "start", json!({"first": 1, "fill": "casual"})).unwrap();
    assert_eq!(
        json!([host.seen_by(1)["seat"], host.seen_by(0)["seat"], host.seen_by(0)["log_from"]]),
        json!([0, 2, 0])
    );
    assert_eq!(status(host.play_at(1, 1, "skip")), 409);
}

#[test]
fn no_route_that_needs_a_token_does_without() {
    let mut host = waiting_room();
    let any = json!({"version": 0, "move": "skip", "signal": "hold", "pace": 5, "standing": [], "layout": 1});
    let guarded = Vec::from_iter(ROUTES.iter().filter(|route| route.access.needs_a_token()));
    assert_eq!(guarded.len(), 17);
    join(&mut host, 1, "a");
    for route in guarded {
        let request = format!("{} {}", route.method, route.path.replace("/api/tables/{id}", "").replace("{n}", "0"));
        let body = if request == "POST /rules" { json!({}) } else { any.clone() };
        assert_eq!(status(host.send(None, &request, body.clone())), 401, "{request}");
        if route.access == Access::Host {
            assert_eq!(status(host.send(Some(1), &request, body.clone())), 403, "{request}");
        }
    }
    assert_eq!(host.version(), 1);
}

#[test]
fn a_start_that_is_refused_seats_no_bots() {
    let mut host = waiting_room();
    assert_eq!(status(host.post(0, "start", json!({"first": 4, "fill": "casual"}))), 422);
    assert_eq!(host.seen_by(0)["seats"][1]["open"], true);
}

#[test]
fn a_viewer_whose_seat_is_opened_again_is_dismissed() {
    let mut host = waiting_room();
    join(&mut host, 1, "a");
    let guest = host.watch(&[1]);
    host.send(Some(0), "DELETE /seats/1", Value::Null).unwrap();
    assert_eq!(host.dismissed, [(guest, 401)]);
    assert!(host.room.is_vacant());
}

#[test]
fn a_bot_stands_in_for_someone_gone_a_minute_whose_next_legal_move_takes_the_seat_back() {
    let mut host = Host::oz(json!({}), PEOPLE);
    let (leaver, watcher) = (host.watch(&[0]), host.watch(&[1]));
    host.wait(seconds(30));
    host.give(Input::Left(leaver));
    host.wait(seconds(59));
    assert_eq!(status(host.post(1, "seats/0/bot", json!({}))), 409);
    host.wait(seconds(1));
    assert_eq!(host.sent_to(watcher).pop().unwrap()["presence"][0], json!({"connected": false, "replaceable": true}));
    host.post(1, "seats/0/bot", json!({})).unwrap();
    assert!(host.pause().is_some());
    assert_eq!(status(host.play(0, "complete")), 422);
    assert_eq!(host.seen_by(0)["seats"][0]["standing_in"], true);
    assert_eq!(host.play(0, "play wild 0").unwrap()["version"], 3);
    assert!(host.pause().is_none());
}

#[test]
fn two_minutes_of_waiting_count_from_the_question_whatever_others_change() {
    let mut host = Host::oz(json!({}), PEOPLE);
    host.watch(&[0]);
    for pace in 1..=119 {
        host.wait(seconds(1));
        host.post(1, "pace", json!({"pace": pace})).unwrap();
    }
    assert_eq!(host.look()["presence"][0], json!({"connected": true, "replaceable": false}));
    host.wait(seconds(1));
    assert_eq!(host.look()["presence"][0], json!({"connected": true, "replaceable": true}));
}

#[test]
fn anyone_may_hand_their_own_seat_to_a_bot_at_any_time() {
    let mut host = Host::oz(json!({}), PEOPLE);
    assert_eq!(host.post(1, "seats/1/bot", json!({})).unwrap()["seats"][1]["standing_in"], true);
}

#[test]
fn two_players_of_one_name_are_told_apart_in_every_sentence() {
    let seats = ["violet", "mike"].map(|character| json!({"character": character, "player": "here", "name": "Sam"}));
    let now = Host::new(json!({"game": "golden-ticket", "seats": seats})).seen_by(1);
    assert_eq!(json!([now["seats"][1]["name"], now["seats"][1]["shown_as"]]), json!(["Sam", "Sam (Mike)"]));
    assert!(now["prompt"]["text"].as_str().unwrap().starts_with("Sam (Violet) "));
}

#[test]
fn only_the_host_makes_a_new_link_and_only_for_someone_who_is_not_connected() {
    let mut host = Host::oz(json!({}), PEOPLE);
    assert_eq!([1, 0].map(|seat| status(host.post(seat, "seats/1/link", json!({})))), [403, 409]);
    host.wait(seconds(60));
    assert_eq!(host.post(0, "seats/1/link", json!({})).unwrap()["seat"], 1);
    assert_eq!(status(host.undo(1)), 401);
}

#[test]
fn hints_can_be_for_some_seats_only() {
    let seats =
        json!([{"character": "elphaba", "player": "here", "hints": false}, {"character": "glinda", "player": "here"}]);
    let mut host = Host::new(json!({"game": "wicked", "seats": seats}));
    assert_eq!([0, 1].map(|seat| host.seen_by(seat)["hints"].clone()), [false, true]);
    assert_eq!(status(host.post(0, "hint", json!({}))), 403);
}

#[test]
fn a_seat_has_five_emotes_at_once_and_then_one_in_two_seconds() {
    let mut host = Host::oz(json!({}), PEOPLE);
    let emote = |host: &mut Host, seat| status(host.post(seat, "signals", json!({"signal": "emote", "id": "wow"})));
    assert_eq!([0, 0, 0, 0, 0, 0, 1].map(|seat| emote(&mut host, seat)), [200, 200, 200, 200, 200, 429, 200]);
    host.wait(seconds(2));
    assert_eq!([0, 0].map(|seat| emote(&mut host, seat)), [200, 429]);
}

#[test]
fn where_sizes_can_be_seen_no_rival_puts_text_beside_a_secret_hand() {
    let tables = [Host::town([json!({"golden-egg": 1}), json!({})], PEOPLE), Host::oz(json!({}), PEOPLE)];
    let points = tables.map(|mut host| {
        host.restart(Conditions { shows_sizes: true, ..Conditions::default() }, 1);
        host.point(1, Some("hand:wild"));
        host.look()["points"].take()
    });
    assert_eq!(points, [json!([]), json!([[1, "hand:wild"]])]);
}
