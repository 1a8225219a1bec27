//! Head starts.

use crate::shell::Shell;
use serde_json::{Value, json};

/// The state after the deal, in a game that was simulated with these flags.
fn dealt(game: &str, flags: &str) -> Value {
    let shell = Shell::new();
    shell.run(&format!("simulate {game} --games 1 --records . {flags}"));
    let trace = shell.run(&format!("replay {game}-1.jsonl --trace"));
    serde_json::from_str::<Value>(trace.lines().next().unwrap()).unwrap()["state"].take()
}

#[test]
fn a_head_start_comes_from_the_pile_and_only_to_a_character_who_plays() {
    let flags =
        "--bots casual,casual --characters violet,charlie --option head_start.charlie=3 --option head_start.mike=9";
    let state = dealt("golden-ticket", flags);
    assert_eq!(json!([state["players"][0]["bars"], state["players"][1]["bars"], state["pile"]]), json!([0, 3, 32]));
    assert_eq!(dealt("wicked", "--option head_start=6")["magic"], 6);
}

#[test]
fn a_head_start_has_limits() {
    let shell = Shell::new();
    shell.refuses("simulate golden-ticket --option head_start.charlie=11", &["head_start.charlie", "from 0 to 10"]);
    shell.refuses("simulate golden-ticket --option head_start.charly=1", &["did you mean `charlie`?"]);
    shell.refuses("simulate wicked --option head_start=-1", &["head_start", "from 0 to"]);
    shell.write("few.toml", shell.run("edition export golden-ticket").replace("blank = 34", "blank = 9"));
    let flags = "--edition few.toml --bots casual,casual --characters violet,charlie --option head_start.charlie=10";
    shell.refuses(&format!("simulate golden-ticket {flags}"), &["one must stay in the pile"]);
}
