//! The routes of the edition editor.

use crate::rig::Server;
use serde_json::{Value, json};

fn built_in(server: &Server, game: &str) -> Value {
    server.get(&format!("/api/games/{game}/edition"), None).ok()
}

fn check(server: &Server, edition: &Value) -> Value {
    server.post("/api/editions/check", None, json!({"edition": edition})).ok()
}

fn paths(checked: &Value) -> Vec<&str> {
    checked["faults"].as_array().unwrap().iter().map(|fault| fault["path"].as_str().unwrap()).collect()
}

#[test]
fn a_built_in_edition_has_the_published_totals() {
    let server = Server::new();
    let total = |what, count| json!({"what": what, "count": count, "published": count});
    assert_eq!(built_in(&server, "golden-ticket")["totals"], json!([total("cards", 86)]));
    let wicked = built_in(&server, "wicked");
    assert_eq!(wicked["totals"], json!([total("Story cards", 170), total("Wizard cards", 15)]));
    assert_eq!((&wicked["faults"], &wicked["catalog"]), (&json!([]), &server.get("/api/games/wicked", None).ok()));
    server.get("/api/games/chess/edition", None).refused(404, "no game `chess`");
}

#[test]
fn an_exported_edition_reads_back_the_same() {
    let server = Server::new();
    for game in ["golden-ticket", "wicked"] {
        let mut edition = built_in(&server, game)["edition"].take();
        edition["name"] = json!("Gran’s \"box\" \\ ''' [é] # 1");
        if game == "wicked" {
            edition["introduction"] = json!("Two\nlines \"\"\" here.");
        }
        let file = format!("\u{feff}{}", check(&server, &edition)["toml"].as_str().unwrap());
        assert_eq!(server.send("POST", "/api/editions/read", &[], &file).ok()["edition"], edition);
    }
}

#[test]
fn a_draft_is_told_of_every_entrys_fault_and_its_totals() {
    let server = Server::new();
    let mut edition = built_in(&server, "wicked")["edition"].take();
    edition["track_end"] = json!(1);
    edition["story"][1]["count"] = json!(61);
    edition["story"][2]["rewards"][1]["magic"] = json!(1);
    edition["wizard"][0]["effects"] = json!(["next-wizard-card", "new-hand"]);
    let checked = check(&server, &edition);
    assert_eq!(paths(&checked), ["track_end", "story[1].count", "story[2].rewards[1]", "wizard[0].effects[0]"]);
    assert_eq!((&checked["catalog"], &checked["totals"][0]["count"]), (&Value::Null, &json!(209)));
    assert!(checked["toml"].as_str().unwrap().contains("\ncount = 61\n"));

    let mut edition = built_in(&server, "golden-ticket")["edition"].take();
    edition["deck"]["golden-egg"] = json!(i64::MAX);
    edition["deck"]["honey-teacup"] = json!(-1);
    edition["bars"]["3"]["tickets"] = json!(0);
    assert_eq!(paths(&check(&server, &edition)), ["deck.honey-teacup", "deck.golden-egg", "bars.3.tickets"]);
}

#[test]
fn confirming_one_count_leaves_the_others_marked() {
    let server = Server::new();
    let mut edition = built_in(&server, "golden-ticket")["edition"].take();
    edition["stand_in"] = json!(["deck.golden-egg", "deck.honey-teacup"]);
    let catalog = check(&server, &edition)["catalog"].take();
    let cards = catalog["pieces"]["cards"].as_array().unwrap();
    let marked: Vec<&Value> = cards.iter().filter(|card| card["stand_in"] == true).map(|card| &card["id"]).collect();
    assert_eq!(marked, ["honey-teacup", "golden-egg"]);
    assert!(catalog["stand_ins"].as_str().unwrap().ends_with(": how many copies of some cards are in the deck."));
}

#[test]
fn what_is_not_an_edition_is_refused_with_its_cause() {
    let server = Server::new();
    let read = |file: &str| server.send("POST", "/api/editions/read", &[], file);
    let file = built_in(&server, "wicked")["toml"].as_str().unwrap().replace("wilds =", "wild =");
    read(&file).refused(422, "line 4: wild: there is no key `wild`; did you mean `wilds`?");
    read("").refused(422, "must name its game");
    read("{\"format\": 1}").refused(422, "not valid TOML");
    read(&"#".repeat(5 << 20)).refused(413, "4 MB");
    let draft = |edition| server.post("/api/editions/check", None, json!({"edition": edition}));
    draft(json!({"game": "wicked"})).refused(422, "the key `wilds` is missing");
    draft(json!({"game": "chess"})).refused(422, "no game `chess`");
}

fn unpack(server: &Server, link: &str) -> crate::rig::Answer {
    server.post("/api/editions/unpack", None, json!({"link": link}))
}

#[test]
fn a_link_gives_its_edition_back_and_one_that_is_damaged_says_so() {
    let server = Server::new();
    for game in ["golden-ticket", "wicked"] {
        let mut edition = built_in(&server, game)["edition"].take();
        edition["name"] = json!("<b>Zoë’s</b> 箱");
        let link = check(&server, &edition)["catalog"]["link"].as_str().unwrap().to_owned();
        assert!(link.len() < 2400, "{}", link.len());
        for sent in [link.clone(), format!("{link}).")] {
            assert_eq!(unpack(&server, &sent).ok()["edition"], edition);
        }
        let changed =
            |at: usize| [&link[..at], if &link[at..=at] == "A" { "B" } else { "A" }, &link[at + 1..]].concat();
        let places = (0..link.len()).step_by(41).chain(link.len() - 8..link.len());
        for damaged in places.flat_map(|at| [link[..at].to_owned(), changed(at)]).chain([format!("{link}AAAA")]) {
            // A few changes only spell the same bytes in another way.
            match unpack(&server, &damaged) {
                same if same.status == 200 => {
                    assert_eq!((damaged.len(), &same.ok()["edition"]), (link.len(), &edition))
                }
                other => other.refused(422, "cut short or changed"),
            }
        }
        unpack(&server, &link.replacen('1', "2", 1)).refused(422, "reads links of format 1, not 2");
    }
}

#[test]
fn a_link_is_bounded_and_its_edition_is_checked() {
    use storytable::internal::link::pack;
    let server = Server::new();
    unpack(&server, &pack(&"a".repeat(2 << 20))).refused(422, "limit of 1 MB");
    let mut edition = built_in(&server, "wicked")["edition"].take();
    edition["name"] = json!("Our \u{202e}box");
    assert_eq!(unpack(&server, &pack(&edition)).ok()["edition"]["name"], "Our box");
    edition["wilds"] = json!(-1);
    unpack(&server, &pack(&edition)).refused(422, "wilds");
}

#[test]
fn a_link_of_format_1_opens() {
    let checked = unpack(&Server::new(), include_str!("../fixtures/link-1.txt").trim()).ok();
    let file = Server::new().send("POST", "/api/editions/read", &[], include_str!("../fixtures/wicked.toml")).ok();
    assert_eq!(checked["edition"], file["edition"]);
}

#[test]
fn our_own_sheet_reads_back_the_same_and_holds_no_formula() {
    use base64::Engine;
    let server = Server::new();
    for game in ["golden-ticket", "wicked"] {
        let mut edition = built_in(&server, game)["edition"].take();
        let names = ["=1+1", "@A1", "-3 \"Cheers\", all", "a;=B2", "'=kept", "+1"];
        for (story, name) in edition["story"].as_array_mut().into_iter().flatten().zip(names) {
            (story["name"], story["color"]) = (json!(name), json!("Teal"));
        }
        edition.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        let csv = check(&server, &edition)["csv"].as_str().unwrap().to_owned();
        assert!(
            csv.split(['\n', ',', ';']).all(|cell| !cell.trim_start_matches('"').starts_with(['=', '+', '-', '@']))
        );
        let body = json!({"edition": edition, "sheet": base64::prelude::BASE64_STANDARD.encode(csv)});
        let sheet = server.post("/api/editions/import", None, body).ok();
        assert_eq!([&sheet["edition"], &sheet["warnings"]], [&edition, &json!([])]);
        assert!(sheet["cards"].as_array().unwrap().iter().all(|card| card["differs"] == false));
    }
}
