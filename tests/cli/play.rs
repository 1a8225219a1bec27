//! `storytable play`, with its answers piped in.

use crate::shell::{GAMES, Shell, board, command, finish, oz, says, town};
use serde_json::{Value, json};

/// What was shown, and the moves made, when the record is played on from with these answers.
fn resume(record: String, flags: &str, answers: &str) -> (String, Vec<String>) {
    let shell = Shell::new();
    shell.write("game.jsonl", &record);
    let game = if record.contains("elphaba") { "wicked" } else { "golden-ticket" };
    let answers = answers.replace(' ', "\n") + "\n";
    let shown = shell.feed(&format!("play {game} --resume game.jsonl --record game.jsonl --seed 1 {flags}"), answers);
    let notation = |line| serde_json::from_str::<Value>(line).unwrap()["move"].as_str().unwrap().to_owned();
    (shown, shell.read("game.jsonl").lines().skip(record.lines().count()).map(notation).collect())
}

#[test]
fn always_typing_1_finishes_a_game_that_fits_80_plain_columns() {
    let shell = Shell::new();
    for words in [
        "golden-ticket",
        "golden-ticket --people 2 --bots casual,random,casual --option side_b=1,2,3,4,5,6,7,8,9",
        "golden-ticket --people 2",
        "golden-ticket --people 0",
        "wicked",
        "wicked --people 2 --bots casual,casual",
        "wicked --people 3 --option city=last-resort",
    ] {
        let shown = shell.feed(&format!("play {words} --seed 1 --record game.jsonl"), "1\n".repeat(20_000));
        assert!(!shown.contains("unfinished") && !shown.contains(['\x1b', '{']), "{words}");
        assert_eq!(shown.lines().find(|line| line.chars().count() > 80), None);
        assert!(!shell.run("replay game.jsonl").contains("The record stops here"), "{words}");
    }
}

#[test]
fn any_answers_at_all_keep_the_game_sound() {
    let mut luck = storytable::Random::seeded(1);
    let words = ["1", "1", "2", "2", "3", "4", "5", "7", "back", "hint", "0", "", "é"];
    for game in GAMES {
        for people in 1..=2 {
            let answers: String = (0..1500).map(|_| format!("{}\n", words[luck.below(words.len())])).collect();
            let shell = Shell::new();
            shell.feed(&format!("play {game} --people {people} --bots casual --seed 2 --record game.jsonl"), answers);
            assert!(shell.run("replay game.jsonl --trace").lines().count() > 20, "{game} hardly began");
        }
    }
}

#[test]
fn a_seed_gives_the_same_game() {
    let [one, other] = [0, 1].map(|_| Shell::new().feed("play golden-ticket --seed 4", "1\n".repeat(20)));
    assert_eq!(one, other);
}

#[test]
fn quitting_and_the_end_of_input_stop_cleanly() {
    for game in GAMES {
        for input in ["", "1", "quit\n1\n"] {
            says(&Shell::new().feed(&format!("play {game}"), input), &["The game stops here"]);
        }
    }
}

#[test]
fn bad_input_is_asked_again_and_never_drives_the_terminal() {
    let input =
        [&b"0\n99\n-1\nback\n\x1b[2J\n\xff\xfe\n"[..], &[b'1'; 100_000], b"\nhelp\nrules\ncards\nhint\n"].concat();
    let shown = Shell::new().feed("play golden-ticket --seed 1", input);
    assert_eq!(shown.matches("is not one").count(), 6);
    assert!(!shown.contains('\x1b') && !shown.contains("You discarded"));
    says(&shown, &["no step to go back to", "What you can type", "Sweeping", "Mystery cards", "Hint: Discard"]);
}

#[test]
fn colour_is_there_for_a_terminal_that_asks() {
    let shell = Shell::new();
    let output = finish(command(shell.folder(), "play wicked").env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"), "");
    assert!(output.stdout.contains(&0x1b));
}

#[test]
fn a_move_is_chosen_in_steps_and_back_undoes_them() {
    let record = town([json!({"honey-teacup": 1, "fudge-mallow": 2}), json!({})], &[]);
    // The Teacup, play it, back, back; the Mallows, walk to Snack Delivery, use it.
    let (shown, moves) = resume(record, "", "1 1 back back 2 3 1");
    says(&shown, &["2 Fudge Mallow ×2", "two steps away", "Play the pair +$7", "You collected $4."]);
    assert_eq!(moves, ["walk fudge-mallow 7", "use"]);
}

#[test]
fn a_prompt_with_one_answer_is_answered_but_an_action_never_is() {
    let (_, moves) = resume(town([json!({"exploding-candy": 1}), json!({"honey-teacup": 1})], &[]), "", "1 1");
    // Only a refill is left, and it waits.
    assert_eq!(moves, ["play exploding-candy", "target 1", "skip"]);
}

#[test]
fn between_two_people_being_asked_to_block_does_not_tell_whether_one_can() {
    let throw =
        |card: &str| resume(town([json!({"exploding-candy": 1}), json!({card: 1})], &[]), "--people 2", "1 1 1 1");
    let (without, with) = (throw("honey-teacup"), throw("exploding-candy"));
    says(&without.0, &["Mike is next"]);
    assert_eq!(without, with);
}

#[test]
fn a_hand_is_covered_until_its_owner_asks_to_see_it() {
    let record = || town([json!({"fudge-mallow": 2}), json!({"tug-o-war-taffy": 1})], &[]);
    let (covered, _) = resume(record(), "--people 2", "1 1 1 1 1 1 1");
    says(&covered, &["Mike, press Enter"]);
    assert!(!covered.contains("Taffy"));
    says(&resume(record(), "--people 2", "1 1 1 1 1 1 1 1").0, &["Your hand: Tug-o-War Taffy"]);
}

#[test]
fn the_person_chooses_the_bonus_on_a_bots_turn() {
    let (shown, moves) = resume(oz(json!({"turn": 1, "magic": 4}), &[]), "", "2");
    says(&shown, &["Choose a bonus for the group"]);
    assert_eq!(moves[..2], ["complete", "bonus 1"]);
}

#[test]
fn a_bot_leaves_a_persons_set_alone_and_gives_notice_before_it_fills_the_city() {
    let players = [
        board([("winged-monkeys", 4), ("lion-cub", 1), ("poppy-field", 1)]),
        board([("pointed-hat", 1), ("lion-cub", 1), ("poppy-field", 1)]),
    ];
    let record = || oz(json!({"turn": 1, "city": {"perfect-couple": 2}, "players": players}), &[]);
    let (shown, moves) = resume(record(), "", "1");
    says(&shown, &["Glinda is about to fill the city", "1 Let Glinda go on", "2 Trade your “Winged Monkeys” set of 4"]);
    assert_eq!(moves[0], "city ballroom-night");
    assert_eq!(resume(record(), "", "2").1[0], "trade 0 0");
}

#[test]
fn a_move_that_loses_the_game_is_confirmed_first() {
    let record = || oz(json!({"track": 12, "city": {"perfect-couple": 2}}), &[]);
    let (shown, moves) = resume(record(), "", "1 4 2");
    says(&shown, &["This loses the game."]);
    assert!(moves.is_empty());
    says(&resume(record(), "", "1 4 1").0, &["The game is lost."]);
}

#[test]
fn a_table_that_cannot_be_set_is_refused() {
    let shell = Shell::new();
    shell.refuses("play wicked --people 3 --bots casual,casual", &["2 to 4 players", "make 5"]);
    shell.refuses("play wicked --people 200", &["--people"]);
    shell.refuses("play wicked --bots casual,casual --characters glinda,elphaba", &["characters", "takes 3"]);
    shell.refuses("play wicked --option wizard_start=13", &["wizard_start", "from 1 to 12"]);
    shell.refuses("play wicked --record nowhere/game.jsonl", &["nowhere/game.jsonl", "could not be written"]);
}

#[test]
fn the_prompts_of_an_owners_cards_are_answered_by_number_within_80_columns() {
    let (shell, mut luck) = (Shell::new(), storytable::Random::seeded(1));
    let mut lists = [
        r#"effects = ["move-cards 2", "swap-sets", "discard-cards 1", "by-hand"]"#,
        r#"effects = ["trade-extra 1", "trim-chosen 1", "hand-to-city 1", "discard-one-set"]"#,
    ]
    .into_iter()
    .cycle();
    let edition = shell.run("edition export wicked");
    let lines = edition.lines().map(|line| if line.starts_with("effects") { lists.next().unwrap() } else { line });
    shell.write("mine.toml", lines.collect::<Vec<_>>().join("\n"));
    let answers: String = (0..3000).map(|_| format!("{}\n", 1 + luck.below(3))).collect();
    let shown = shell.feed("play wicked --edition mine.toml --people 2 --seed 1", answers);
    says(
        &shown,
        &["By hand: ", "Card You may move", "That moved ", "’s empty area", "Choose a set to lose", "to discard"],
    );
    assert_eq!(shown.lines().find(|line| line.chars().count() > 80), None);
}
