//! A store that fails, is written to by another room, or goes back in time; and the rematch.

use super::*;
use crate::api::TableRequest;
use crate::table::Submission;

fn moved(version: u64, notation: &str) -> Change {
    Change::read(Place(version), &json!([{"move": {"by": 0, "line": {"move": notation}}}]).to_string())
}

fn versions(host: &Host, viewer: ViewerId) -> Vec<Value> {
    let mut versions = Vec::from_iter(host.sent_to(viewer).iter().map(|snapshot| snapshot["version"].clone()));
    versions.dedup();
    versions
}

fn send_move(host: &mut Host, version: u64, notation: &str) -> u16 {
    status(host.send(Some(0), "POST /moves", json!({"version": version, "move": notation})))
}

#[test]
fn nobody_hears_of_a_move_until_it_is_stored() {
    let mut host = Host::oz(json!({}), PEOPLE);
    host.watch(&[0]);
    let token = host.tokens[0].as_ref().map(|token| token.hash());
    let request =
        TableRequest::Play(Submission { version: Version(0), notation: "play wild 0".into(), then: Vec::new() });
    host.room.handle(Input::Call(Call { ticket: Ticket(1), token, request, wording: Default::default() }), host.now);
    host.room.handle(
        Input::Call(Call { ticket: Ticket(2), token, request: TableRequest::Record, wording: Default::default() }),
        host.now,
    );
    assert!(matches!((host.room.poll(), host.room.poll()), (Some(Output::Store(_)), None)));
    host.room.handle(Input::Stored(Ok(Stored::Yes)), host.now);
    let outputs = Vec::from_iter(std::iter::from_fn(|| host.room.poll()));
    assert!(matches!(
        outputs[..],
        [Output::Show(..), Output::Reply(Ticket(1), Ok(_)), Output::Reply(Ticket(2), Ok(_))]
    ));
}

#[test]
fn a_move_that_is_overtaken_is_judged_again_at_the_table_that_stands() {
    for (theirs, ours) in [("play wild 0", 200), ("play wild 1", 409)] {
        let mut host = Host::oz(json!({}), PEOPLE);
        let viewer = host.watch(&[]);
        host.log.push(moved(1, theirs));
        assert_eq!(send_move(&mut host, 0, "play wild 0"), ours);
        assert_eq!((host.moves(), versions(&host, viewer)), (vec![theirs.into()], vec![json!(0), json!(1)]));
    }
}

#[test]
fn a_store_that_is_down_refuses_a_move_and_a_bot_tries_again_until_it_is_back() {
    let mut host = Host::oz(json!({}), PEOPLE);
    host.is_store_down = true;
    assert_eq!([0; 2].map(|version| send_move(&mut host, version, "play wild 0")), [503, 503]);
    host.is_store_down = false;
    assert_eq!((send_move(&mut host, 0, "play wild 1"), host.moves()), (200, vec!["play wild 1".into()]));

    let mut host = Host::oz(json!({}), ["casual", "here"]);
    host.is_store_down = true;
    host.wait(seconds(30));
    host.is_store_down = false;
    assert_eq!(host.version(), 0);
    host.wait(seconds(1));
    assert_eq!((host.version(), host.log.len()), (1, 2));
}

#[test]
fn a_shared_store_is_read_before_any_answer_and_viewers_get_each_change() {
    let mut host = Host::oz(json!({}), PEOPLE);
    host.restart(Conditions { is_shared: true, ..Conditions::default() }, 1);
    let viewer = host.watch(&[]);
    host.log.extend([moved(1, "play wild 0"), Change::read(Place(2), r#"[{"undo": {"by": 0, "moves": 1}}]"#)]);
    assert_eq!(send_move(&mut host, 2, "play wild 1"), 200);
    host.log.push(Change::read(Place(4), r#"[{"undo": {"by": 0, "moves": 1}}]"#));
    assert_eq!(host.look()["version"], 4);
    assert_eq!(versions(&host, viewer), [0, 1, 2, 3, 4]);
}

#[test]
fn when_the_store_has_gone_back_viewers_are_told_and_play_goes_on() {
    let mut host = Host::oz(json!({}), PEOPLE);
    let viewer = host.watch(&[]);
    host.play(0, "play wild 0").unwrap();
    host.log.pop();
    assert_eq!(send_move(&mut host, 1, "play wild 0"), 409);
    let told = host.sent_to(viewer).pop().unwrap();
    assert!(told["version"] == 0 && told["notices"][0].as_str().unwrap().contains("gone back"));
    assert_eq!(send_move(&mut host, 0, "play wild 1"), 200);
}

#[test]
fn a_damaged_log_is_refused_and_not_tried_again_unasked() {
    let mut host = Host::oz(json!({}), PEOPLE);
    host.log.push(moved(1, "complete"));
    host.restart(Conditions::default(), 1);
    assert_eq!(status(host.send(None, "GET", Value::Null)), 500);
    let viewer = host.watch(&[]);
    host.wait(seconds(1));
    assert_eq!((&host.dismissed[..], host.room.wake_at()), (&[(viewer, 500)][..], None));
}

#[test]
fn a_rematch_is_stored_before_it_is_named_and_the_first_to_be_named_stands() {
    let finished = || {
        let mut host = Host::oz(json!({"track": 12, "city": {"wild": 2}}), PEOPLE);
        assert_eq!(status(host.post(0, "rematch", json!({}))), 409);
        host.play(0, "city wild").unwrap();
        host
    };
    let mut host = finished();
    let ids = [0, 1].map(|seat| host.post(seat, "rematch", json!({})).unwrap()["id"].take());
    assert_eq!(json!(ids), json!([host.opened[0].0, host.opened[0].0]));
    assert_eq!(host.opened.len(), 1);

    let mut host = finished();
    host.log.push(Change::read(Place(2), r#"[{"seats": {"rematch": {"id": "theirs"}}}]"#));
    assert_eq!(host.post(0, "rematch", json!({})).unwrap()["id"], "theirs");
}
