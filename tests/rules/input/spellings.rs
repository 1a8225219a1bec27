//! Ids as people type them: in another case, with stray spaces, or as the printed name.

use super::assert_refused;
use crate::table::Plan;
use serde_json::json;
use storytable::internal::{builtin_edition, read_edition};
use storytable::{Game, GoldenTicket, Record, Wicked};

fn retyped<G: Game>(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(G::EDITION.to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    })
}

#[track_caller]
fn assert_reads_as_built_in<G: Game>(changes: &[(&str, &str)]) {
    assert_eq!(json!(read_edition::<G>(&retyped::<G>(changes)).unwrap()), json!(builtin_edition::<G>()));
}

#[test]
fn a_golden_ticket_edition_may_name_its_cards_as_they_are_printed() {
    assert_reads_as_built_in::<GoldenTicket>(&[
        ("\"golden-ticket\"", "\" Golden Ticket\""),
        ("honey-teacup", "\"Honey Teacup\""),
        ("fickelgrubers-fudge", "\"Fickelgruber's  Fudge \""),
        ("golden-egg", "GOLDEN_EGG"),
        ("mike = ", "Mike\u{a0}=\u{a0}"),
        ("veruca", "\"Veruca Salt\""),
    ]);
}

#[test]
fn a_wicked_edition_may_type_its_ids_colours_and_effects_in_any_case() {
    assert_reads_as_built_in::<Wicked>(&[
        ("\"lion-cub\"", "\"Lion Cub \""),
        ("\"green\"", "\" Green\""),
        ("\"Pop Quiz\"", "\"Pop Quiz \""),
        ("\"lose-magic 2\"", "\" Lose Magic  2\""),
        ("\"clear-city\"", "\"CLEAR_CITY\""),
    ]);
}

#[test]
fn a_card_listed_under_two_spellings_is_refused() {
    let twice = retyped::<GoldenTicket>(&[("[deck]", "[deck]\n\"Honey Teacup\" = 1")]);
    assert_refused(read_edition::<GoldenTicket>(&twice), "line 11: deck.honey-teacup", "already, as `Honey Teacup`");
}

#[test]
fn a_misspelt_printed_name_gets_its_line_and_the_nearest_id() {
    let misspelt = retyped::<GoldenTicket>(&[("honey-teacup", "\"Hony Teacup\"")]);
    assert_refused(read_edition::<GoldenTicket>(&misspelt), "line 10: deck.Hony Teacup", "mean `honey-teacup`?");
    let misspelt = retyped::<Wicked>(&[("lose-magic 2", "Loose Magic 2")]);
    assert!(read_edition::<Wicked>(&misspelt).unwrap_err().cause.contains("did you mean `lose-magic`?"));
}

#[test]
fn a_move_may_name_its_card_as_it_is_printed() {
    Plan::<Wicked>::new("elphaba glinda")
        .at("hand = glinda-fied lion-cub wild")
        .allows("Play You’ve Been Glinda-Fied 1")
        .allows("CITY the lion cub")
        .allows("city Wild");
    Plan::<GoldenTicket>::new("mike violet").at("0.hand = honey-teacup").allows("Walk Honey Teacup 5");
}

#[test]
fn an_exact_id_is_never_taken_for_another_and_a_shared_name_is_never_guessed() {
    let plan =
        || Plan::<Wicked>::new("elphaba glinda").edit("/story/0/id", "Lion-Cub").edit("/story/1/name", "Magic Lessons");
    let rules = plan().0.rules::<Wicked>().unwrap();
    let read = |text| rules.parse_move(text).map(|mv| rules.write_move(mv));
    assert_eq!([read("city Lion-Cub").unwrap(), read("city lion-cub").unwrap()], ["city Lion-Cub", "city lion-cub"]);
    assert_eq!(read("city Magic Lessons").unwrap(), "city magic-lessons");
    assert!(read("city LION CUB").unwrap_err().contains("there is no card"));
}

#[test]
fn a_records_characters_and_outcomes_are_respelt() {
    let typed =
        json!({"format": 1, "game": "Golden Ticket", "characters": ["Mike", "Wonka"], "chance": ["Golden Egg", 3]});
    let header = Record::parse(&typed.to_string()).unwrap().respelt::<GoldenTicket>().header;
    assert_eq!(
        json!([header.setup.game, header.setup.characters, header.chance]),
        json!(["golden-ticket", ["mike", "Wonka"], ["golden-egg", 3]])
    );
}
