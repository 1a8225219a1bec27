//! "Let phones join": only our own page on the host's own computer can press it.

use crate::rig::{Answer, Server};
use serde_json::{Value, json};

fn press(server: &Server, body: Value) -> Answer {
    server.send("POST", "/api/lan", &[("origin", &format!("http://{}", server.address))], &body.to_string())
}

/// On Linux all of 127/8 is this computer, and only a listener on every interface answers at a second address.
#[cfg(target_os = "linux")]
fn listens_everywhere(server: &Server) -> bool {
    std::net::TcpStream::connect(server.address.replace("127.0.0.1", "127.0.0.2")).is_ok()
}

#[test]
fn our_own_page_opens_the_server_with_no_restart() {
    let server = Server::new();
    let table = server.table("wicked", &["here", "here"]);
    let mut socket = table.join(0);
    let before = server.get("/api/lan", None).ok();
    assert_eq!(json!([before["can_open"], before["open"], before["chosen"]]), json!([true, false, null]));
    press(&server, json!({"url": "http://elsewhere.example"})).refused(422, "url");
    #[cfg(target_os = "linux")]
    assert!(!listens_everywhere(&server));

    let after = press(&server, json!({})).ok();
    assert_eq!(json!([after["open"], after["chosen"]]), json!([true, before["urls"][0]]));
    #[cfg(target_os = "linux")]
    assert!(listens_everywhere(&server));
    assert_eq!(socket.ping(1)["pong"], 1);
    assert_eq!(table.join(1).ping(2)["pong"], 2);
}

#[test]
fn nobody_else_can_open_it_or_learn_its_addresses() {
    let server = Server::new();
    let own = format!("http://{}", server.address);
    let strangers: [&[(&str, &str)]; 6] = [
        &[("origin", "http://elsewhere.example")],
        &[("origin", "http://127.0.0.1:1")],
        &[("origin", "null")],
        &[("origin", "http://rebound.example"), ("host", "rebound.example")],
        &[("origin", &own), ("x-forwarded-for", "203.0.113.9")],
        &[("origin", &own), ("forwarded", "for=203.0.113.9")],
    ];
    for headers in strangers {
        server.send("POST", "/api/lan", headers, "{}").refused(403, "own page");
        let seen = server.send("GET", "/api/lan", headers, "").ok();
        assert_eq!(seen, json!({"can_open": false, "open": false, "urls": [], "chosen": null, "public_url": null}));
    }
    server.post("/api/lan", None, json!({})).refused(403, "own page");
}

#[test]
fn a_server_with_address_settings_keeps_them() {
    let server = Server::with(&[("STORYTABLE_LISTEN", "127.0.0.1:0")]);
    press(&server, json!({})).refused(403, "--lan");
    let server = Server::with(&[("STORYTABLE_PUBLIC_URL", "https://games.example/")]);
    press(&server, json!({})).refused(403, "--lan");
    let seen = server.get("/api/lan", None).ok();
    assert_eq!(
        json!([seen["can_open"], seen["urls"], seen["public_url"]]),
        json!([false, [], "https://games.example"])
    );
}

#[test]
fn under_lan_the_host_picks_the_address_and_guests_see_only_that() {
    let server = Server::with(&[("STORYTABLE_LAN", "true")]);
    let own = server.get("/api/lan", None).ok();
    assert_eq!(json!([own["can_open"], own["open"]]), json!([true, true]));
    // A computer with no network has no address to pick.
    let last = own["urls"].as_array().unwrap().last();
    assert_eq!(press(&server, json!({"url": last})).ok()["chosen"], json!(last));
    let guest = server.send("GET", "/api/lan", &[("host", "192.168.1.5:4747")], "").ok();
    assert_eq!(json!([guest["can_open"], guest["urls"]]), json!([false, Vec::from_iter(last)]));
}
