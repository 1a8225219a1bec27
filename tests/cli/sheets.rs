//! `storytable edition import`.

use crate::shell::{Shell, command, finish, says};
use serde_json::{Value, json};

const DECK: &str = "Name,Quantity\nHoney Teacup,15\nFickelgruber’s Fudge,9\ngolden-egg,2\nTug-o-War Taffy,7\n";
const STORIES: &str = "\
Name,Copies,Colour,Stamp,Cards 1,Magic 1,Cards 2,Magic 2
\"Zoë’s Tea, Iced\",30,Pink,,3,2,5,4
The Lion Cub,12,,yes,2,1,,
Wild,6,,,,,,
";

fn imported(game: &str, sheet: impl AsRef<[u8]>) -> Value {
    let shell = Shell::new();
    let done = finish(&mut command(shell.folder(), &format!("edition import {game} -")), sheet);
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    let checked = finish(&mut command(shell.folder(), "edition check - --json"), done.stdout);
    serde_json::from_slice(&checked.stdout).unwrap()
}

#[test]
fn counts_take_the_place_of_the_deck_and_are_no_stand_ins() {
    let edition = imported("golden-ticket", DECK);
    let deck = edition["deck"].as_object().unwrap().iter().filter(|card| card.1 != 0);
    let expected = json!({"honey-teacup": 15, "fickelgrubers-fudge": 9, "tug-o-war-taffy": 7, "golden-egg": 2});
    assert_eq!(Value::from_iter(deck.map(|(id, copies)| (id, copies.clone()))), expected);
    let marks = edition["stand_in"].as_array().unwrap();
    assert!(marks.len() == 15 && marks.contains(&json!("deck.slingshot-gum")), "{marks:?}");
    assert_eq!(edition["allowance"]["veruca"], 8);
}

#[test]
fn stories_have_their_boxes_colour_and_stamp() {
    let edition = imported("wicked", STORIES);
    let boxes = |boxes: &[[u8; 2]]| Value::from_iter(boxes.iter().map(|it| json!({"cards": it[0], "magic": it[1]})));
    let expected = json!([
        {"id": "zoës-tea-iced", "name": "Zoë’s Tea, Iced", "count": 30, "color": "pink", "rewards": boxes(&[[3, 2], [5, 4]])},
        {"id": "lion-cub", "name": "The Lion Cub", "count": 12, "stamp": true, "rewards": boxes(&[[2, 1]])},
    ]);
    assert_eq!([&edition["story"], &edition["wilds"], &edition["stand_in"]], [&expected, &json!(6), &Value::Null]);
}

#[test]
fn what_no_column_gives_is_kept_and_stays_a_stand_in() {
    let story = &imported("wicked", "Card\tQty\nlion cub\t40\n")["story"][0];
    assert_eq!([&story["count"], &story["stamp"], &story["color"]], [&json!(40), &json!(true), &json!("blue")]);
    assert_eq!(story["stand_in"], json!(["name", "color", "stamp", "rewards"]));
}

#[test]
fn a_row_that_calls_its_values_stand_ins_has_them_marked_unless_it_corrects_them() {
    let sheet =
        "Name,Copies,Boxes,Stand-in\nMeadow,16,3=2,Count/rewards\nTea,9,3=2,yes\nThe Lion Cub,1,3=2 5=4 6=5,yes";
    let edition = imported("wicked", sheet);
    let marks = Value::from_iter(edition["story"].as_array().unwrap().iter().map(|story| story["stand_in"].clone()));
    assert_eq!(
        marks,
        json!([["count", "rewards"], ["name", "count", "rewards"], ["name", "color", "stamp", "rewards"]])
    );
}

#[test]
fn a_correction_stays_one_when_its_sheet_is_read_again_and_our_value_stays_ours() {
    let shell = Shell::new();
    shell.write("mine.toml", shell.run("edition export wicked"));
    for (copies, is_marked) in [(40, false), (40, false), (14, true)] {
        let sheet = format!("Name,Copies,Stand-in\nThe Lion Cub,{copies},name copies");
        let done = finish(&mut command(shell.folder(), "edition import wicked - --edition mine.toml"), sheet);
        shell.write("mine.toml", done.stdout);
        let edition: Value =
            serde_json::from_slice(&finish(&mut command(shell.folder(), "edition check mine.toml --json"), "").stdout)
                .unwrap();
        assert_eq!(edition["story"][0]["stand_in"].as_array().unwrap().contains(&json!("count")), is_marked);
    }
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let utf16 = |text: String| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    let decks = [
        format!("\u{feff}{}", DECK.replace('\n', "\r\n")).into(),
        DECK.replace('\n', "\r").into(),
        format!("sep=;\n{}", DECK.replace(',', ";").replace("15", "15,00")).into(),
        utf16(DECK.replace(',', "\t")),
        DECK.replace("Name,Quantity\n", "").replace(',', "\t").into(),
        "15\tHoney Teacup\n9x\tfickelgrubers fudge\n2\tGOLDEN EGG\n7\tTug o War Taffy".into(),
        format!("\"My box, counted\"\n\n,\n{DECK},\nTotal,33\nCounted on Sunday\n").into(),
        format!("{DECK},33\n").into(),
        ",#,Notes,Qty (in the box),Card Name\n,1,\"a\nb\",15.0,Honey\u{a0}Teacup\n,2,, 9 ,Fickelgruber's Fudge\n,3,,2,Golden Egg\n,4,,7,tug-o-war-taffy".into(),
    ];
    let expected = imported("golden-ticket", DECK);
    for sheet in decks {
        assert_eq!(imported("golden-ticket", &sheet), expected, "{}", String::from_utf8_lossy(&sheet));
    }
    let expected = imported("wicked", STORIES);
    for sheet in [
        &STORIES.replace('ë', "e\u{308}"),
        &format!("{STORIES}{}", ",,,FALSE,,,,FALSE\n".repeat(2000)),
        "Name;Qty;Colour;Stamp;Boxes\nZoë’s Tea, Iced;30;pink;;2 magic for 3, 4 magic for 5\nThe Lion Cub;12;;y;Magic 1, cards 2\nWild;6",
        "Title;Count;Color;Wizard stamp;Rewards\nZoë’s Tea, Iced;30;pink;FALSCH;3=2 5=4\nthe lion cub;12;none;WAHR;2:1\nWilds;6",
        "Story\tQty\tColour\tStamp\tBox 1\tBox 2\nZoë’s Tea, Iced\t30\tPINK\t0\t3 cards: 2 magic\t4 magic for 5 cards\nThe Lion Cub\t12\t-\tx\t2 → 1\nwild\t6",
    ] {
        assert_eq!(imported("wicked", sheet), expected, "{sheet}");
    }
}

#[test]
fn each_row_that_cannot_be_placed_is_named_and_nothing_is_printed() {
    let shell = Shell::new();
    let rows =
        "\r\n\r\nHony Teacup,2\r\nGolden Egg,3\r\nSlingshot Gum,1.5\r\nFudge Mallow,16\r\nLicorice Loop\r\n,4\r\n";
    shell.write("deck.csv", format!("{DECK}{rows}"));
    let parts = [
        "row 8, `Hony Teacup`: there is no card `Hony Teacup`; did you mean `Honey Teacup`?",
        "row 9, `Golden Egg`: this card is in row 4 too",
        "row 10, `Slingshot Gum`: `1.5` is not a whole number",
        "row 11, `Fudge Mallow`: the copies must be from 0 to 15",
        "row 12, `Licorice Loop`: a number is missing",
        "row 13: it has no name",
    ];
    shell.refuses("edition import golden-ticket deck.csv", &parts);
    for (sheet, cause) in [
        (&b"Name,Copies\nTea,30"[..], "row 2, `Tea`: this is a new story, and no column gives its boxes"),
        (b"Name,Copies,Boxes\nTea,30,04:02:00", "cannot be read as reward boxes"),
        (b"Name,Copies,Boxes\nTea,30,4=2 3=1", "row 2, `Tea`: each box must take more"),
        (b"Name,Copies,Stamp\nLion Cub,30,maybe", "`maybe` is neither yes nor no"),
        (b"Name,Copies\nLion Cub,3", "there must be from 20 to 255"),
        (b"Tea,30,pink", "no row of headings"),
        (b"", "no row of headings"),
        (b"PK\x03\x04\0\0", "this is a workbook"),
        (b"Name,Copies\nZo\xeb,3", "may be ANSI"),
        ("Tea,3\n".repeat(1001).as_bytes(), "limit of 1000 rows"),
    ] {
        shell.write("sheet.csv", sheet);
        shell.refuses("edition import wicked sheet.csv", &[cause]);
    }
    shell.refuses("edition check deck.csv", &["a spreadsheet’s rows"]);
}

#[test]
fn the_rows_go_into_the_edition_that_is_given_and_what_is_passed_over_is_said() {
    let shell = Shell::new();
    shell.write("mine.toml", shell.run("edition export wicked").replace("Pop Quiz", "Spelling Bee"));
    let sheet = "Name,Copies,Artist\nLion Cub,30,me\nTo do\nSum,10\n";
    let done = finish(&mut command(shell.folder(), "edition import wicked - --edition mine.toml"), sheet);
    says(&String::from_utf8_lossy(&done.stdout), &["Spelling Bee", "count = 30"]);
    let told = [
        "under `Artist`",
        "row 3, `To do`",
        "row 4, `Sum`: this is taken for a total",
        "left out of the game",
        "`Poppy Field`",
        "The Lion Cub: 30 copies",
    ];
    says(&String::from_utf8_lossy(&done.stderr), &told);
}
