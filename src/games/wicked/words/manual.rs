//! How to play, our rulings, tips for a first game, and our own telling of the story.

use crate::engine::Section;
use crate::games::wicked::Contents;
use crate::games::wicked::state::{COLOUR_MAGIC, PLAYS, ROUND_HAND};
use const_format::formatcp;

pub fn sections(contents: &Contents) -> Vec<Section> {
    vec![
        Section::new(
            "The aim",
            &[&format!(
                "You win or lose together. Collect sets of Story cards, trade them for magic, and spend it to finish \
                 every chapter of the storybook before the Wizard reaches the last of the {} spaces on his track.",
                contents.track_end
            )],
        ),
        Section::new(
            "One hand for everyone",
            &[
                formatcp!(
                    "A round starts with a hand of {ROUND_HAND} cards that everyone can see. On your turn you draw 1 card \
                     into it, play {PLAYS}, and pass the rest on."
                ),
                "When the hand runs out, the first-player marker moves along one seat and a new round begins there.",
            ],
        ),
        Section::new(
            "Playing a card",
            &[
                "Put it on your own board: on a set of the same story, or in an empty area to start one. With two \
                 players you have 3 areas each; with more, 2. A Wild fits any set.",
                "Or send it to the Emerald City. That is the place for cards that fit nowhere, but it has a price.",
            ],
        ),
        Section::new(
            "Trading a set",
            &[
                "The boxes on a card show what its set is worth: so many cards for so much magic. Once a set reaches its \
                 first box, its owner may trade it at any time, on anyone’s turn, without using a play.",
                &format!(
                    "A set in your board’s colour earns {COLOUR_MAGIC} extra. A set with the Wizard’s stamp moves him 1 \
                     space. All magic is shared, and you can hold {} at most.",
                    contents.magic_supply
                ),
            ],
        ),
        Section::new(
            "The Emerald City",
            &["The third card in the city moves the Wizard 1 space and turns over a Wizard card, which may help or \
               hurt. Then the city is emptied."],
        ),
        Section::new(
            "Chapters",
            &[
                "Whenever you have enough magic, anyone may spend it to complete the next chapter. The group then picks \
               one of that chapter’s bonuses. Completing the last chapter wins at once.",
            ],
        ),
    ]
}

pub const RULINGS: &[&str] = &[
    "A card may go to the city even when it would fit on your board. An option allows that only as a last resort.",
    "Everyone can see the shared hand.",
    "An empty deck is remade from the discards. A round that can draw no card at all loses the game.",
    "One player may keep two sets of the same story.",
    "A set of nothing but Wilds cannot be traded.",
    "Sets are traded and chapters completed between plays, and not while a card or a bonus is being resolved.",
    "Magic beyond the supply is lost.",
    "Nobody trades between the third city card and its Wizard card.",
    "The game is lost the moment the Wizard reaches the end, even if the trade that moved him earned enough for the last chapter.",
];

pub const TIPS: [(&str, &str); 12] = [
    ("play", "Tap a card, then an area on your board. Leave marked cards for the teammates who collect them."),
    ("bonus", "Each bonus shows what it would do right now. Talk it over."),
    ("lose", "Your sets tie, so you choose which one goes."),
    ("trade-early", "This pays a small set’s first box, and frees its area. A stamp still moves the Wizard."),
    ("grow", "Look for a set that would reach its next box."),
    ("pick", "A small set, or one far from its next box, is missed least."),
    ("trade-extra", "The extra comes on top of the set’s box. A stamp still moves the Wizard."),
    ("move", "Tap a set, then where its card should go. Its story moves if that fits there, and otherwise a Wild."),
    ("swap", "Tap a set, then another player’s area. A set earns more on a board of its own colour."),
    ("discard", "Let go of cards that nobody is collecting."),
    ("send", "Send cards that nobody is collecting. A full city moves the Wizard."),
    ("by-hand", "Read the card, apply the effects that match it one at a time, and then press Done."),
];

pub const INTRODUCTION: &str = "The boat bumps against the university steps, and out climb two students who could not \
    be less alike. Far away, in a city of green glass, a man behind a curtain is deciding who the villain of this story \
    will be. Tell it your way before he tells it his.";

const TALE: [(&str, &str); 5] = [
    (
        "One Room, Two Trunks",
        "One trunk is pink and will not close. The other holds three books and a spare pair of boots. A chalk line is \
         drawn down the middle of the floor, and by midnight both have stepped over it.",
    ),
    (
        "Under the Chandeliers",
        "The hat was meant as a joke. She wears it anyway, and dances alone while the whole room stares. Then someone \
         crosses the floor to copy her steps, and the joke is over.",
    ),
    (
        "The Cub in the Poppies",
        "There was a cage in the classroom, and now there is not. Out among the poppies a small lion finds his legs, and \
         two friends learn what they are willing to get into trouble for.",
    ),
    (
        "The Green Express",
        "The invitation is edged in gold, and the train is the fastest in Oz. The city is everything they dreamed of, \
         until they notice the wires, the levers, and the very ordinary man.",
    ),
    (
        "The Western Sky",
        "One stays to mend things from the inside. One takes the broom. Let the Wizard call her what he likes: you know \
         how it really went, and now the story is yours.",
    ),
];

/// What comes before the last chapter of a book that is longer than [`TALE`], each with the picture that suits it.
const INTERLUDES: [(u8, &str, &str); 3] = [
    (
        4,
        "The Back Stairs",
        "The guards are shouting on the floor below. Two friends run for the attic with a stolen book between them, \
         and neither is the first to let go of it.",
    ),
    (
        3,
        "Word Gets About",
        "By morning there is a face on every wall in Oz, and it is not a kind likeness. In barns and burrows, those \
         who know better leave a lamp in the window.",
    ),
    (
        2,
        "Two Letters",
        "One is written on scented paper, and one on the back of a poster. They cross in the night, and say very \
         nearly the same thing.",
    ),
];

/// The picture, title and text for chapter `number` of `length`. A book of any length ends on the last, and repeats none.
pub fn tale(number: usize, length: usize) -> (u8, &'static str, &'static str) {
    if (TALE.len()..length).contains(&number) {
        return INTERLUDES[number - TALE.len()];
    }
    let index =
        if number == length { TALE.len() - 1 } else { (number - 1) * (TALE.len() - 1) / (length.min(TALE.len()) - 1) };
    (index as u8 + 1, TALE[index].0, TALE[index].1)
}
