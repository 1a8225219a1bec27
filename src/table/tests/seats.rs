//! Who may change the seats.

use super::*;

const GONE: Presence = Presence { connected: false, replaceable: true };

fn waiting_room() -> Host {
    let seats = json!([{"character": "violet", "player": "here"}, {"player": "invited"}, {"player": "invited"}]);
    Host::new(json!({"game": "golden-ticket", "seats": seats}))
}

fn join(host: &mut Host, seat: u8, token: &str) -> u16 {
    let token = TokenHash::of(token);
    let outcome = host.run(None, Command::Join { seat: Some(Seat(seat)), token, identity: Identity::default() });
    host.tokens[usize::from(seat)].get_or_insert(token);
    status(outcome)
}

#[test]
fn a_seat_is_taken_once_and_its_token_follows_it_when_play_starts() {
    let mut host = waiting_room();
    assert_eq!(["ana", "ana", "ben"].map(|token| join(&mut host, 1, token)), [200, 200, 409]);
    assert_eq!(status(host.run(host.tokens[1], Command::Start(Start::default()))), 409);
    let start = Command::Start(Start { first: Some(Seat(1)), fill: Some("casual".into()) });
    assert_eq!(status(host.run(None, start.clone())), 401);
    host.run(host.tokens[1], start).unwrap();
    assert_eq!(
        json!([host.seen_by(1)["seat"], host.seen_by(0)["seat"], host.seen_by(0)["log_from"]]),
        json!([0, 2, 0])
    );
}

#[test]
fn a_start_that_is_refused_seats_no_bots() {
    let mut host = waiting_room();
    let start = Command::Start(Start { first: Some(Seat(4)), fill: Some("casual".into()) });
    assert_eq!(status(host.run(host.tokens[0], start)), 422);
    assert_eq!(host.seen_by(0)["seats"][1]["open"], true);
}

#[test]
fn a_bot_stands_in_for_someone_gone_whose_next_legal_move_takes_the_seat_back() {
    let mut host = Host::oz(json!({}), PEOPLE);
    let seat_bot = Command::SeatBot(Seat(0), ChosenBot::default());
    assert_eq!(status(host.run(host.tokens[1], seat_bot.clone())), 409);
    host.presence = vec![GONE];
    host.run(host.tokens[1], seat_bot).unwrap();
    assert!(host.table.due().is_some());
    assert_eq!(status(host.play(0, "complete")), 422);
    assert_eq!(host.seen_by(0)["seats"][0]["standing_in"], true);
    assert_eq!(host.play(0, "play wild 0").unwrap(), 2);
    assert!(host.table.due().is_none());
}

#[test]
fn anyone_may_hand_their_own_seat_to_a_bot_at_any_time() {
    let mut host = Host::oz(json!({}), PEOPLE);
    host.run(host.tokens[1], Command::SeatBot(Seat(1), ChosenBot::default())).unwrap();
    assert_eq!(host.seen_by(0)["seats"][1]["standing_in"], true);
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
    let relink = Command::Relink(Seat(1), TokenHash::of("new"));
    assert_eq!([1, 0].map(|seat| status(host.run(host.tokens[seat], relink.clone()))), [403, 409]);
    host.presence = vec![GONE, GONE];
    host.run(host.tokens[0], relink).unwrap();
    assert_eq!(status(host.undo(1)), 401);
}

#[test]
fn hints_can_be_for_some_seats_only() {
    let seats =
        json!([{"character": "elphaba", "player": "here", "hints": false}, {"character": "glinda", "player": "here"}]);
    let host = Host::new(json!({"game": "wicked", "seats": seats}));
    assert_eq!([0, 1].map(|seat| host.seen_by(seat)["hints"].clone()), [false, true]);
    assert_eq!(host.table.hint(host.tokens[0], &Draft::default()).err().unwrap().status(), 403);
}
