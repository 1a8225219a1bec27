//! What the cards are called. A name that is ours is a message, and an owner's stays as it was typed.

use crate::engine::{Words, builtin_edition, msg};
use crate::games::wicked::edition::Edition;
use crate::games::wicked::{Card, Contents, Set, Wicked, WizardCard};
use std::sync::LazyLock;

static OURS: LazyLock<Edition> = LazyLock::new(builtin_edition::<Wicked>);

pub fn story(contents: &Contents, card: Card) -> Words {
    let id = contents.id(card);
    let name = contents.name(card);
    match id {
        _ if card == Card::WILD => msg!(wk_story_wild),
        _ if !OURS.story.iter().any(|ours| ours.id == id && ours.name == name) => name.into(),
        "glinda-fied" => msg!(wk_story_glinda_fied),
        "shiz-university" => msg!(wk_story_shiz_university),
        "perfect-couple" => msg!(wk_story_perfect_couple),
        "magic-lessons" => msg!(wk_story_magic_lessons),
        "ballroom-night" => msg!(wk_story_ballroom_night),
        "poppy-field" => msg!(wk_story_poppy_field),
        "lion-cub" => msg!(wk_story_lion_cub),
        "pointed-hat" => msg!(wk_story_pointed_hat),
        "emerald-express" => msg!(wk_story_emerald_express),
        "winged-monkeys" => msg!(wk_story_winged_monkeys),
        _ => name.into(),
    }
}

pub fn trick(contents: &Contents, card: WizardCard) -> Words {
    let trick = contents.trick(card);
    match trick.id.as_str() {
        id if !OURS.wizard.iter().any(|ours| ours.id == id && ours.name == trick.name) => trick.name.as_str().into(),
        "guards-at-the-door" => msg!(wk_trick_guards),
        "whispers-in-the-hall" => msg!(wk_trick_whispers),
        "smoke-and-mirrors" => msg!(wk_trick_smoke),
        "pop-quiz" => msg!(wk_trick_quiz),
        "royal-decree" => msg!(wk_trick_decree),
        "room-swap" => msg!(wk_trick_room_swap),
        "sudden-cyclone" => msg!(wk_trick_cyclone),
        "a-flash-of-talent" => msg!(wk_trick_talent),
        "a-friend-steps-in" => msg!(wk_trick_friend),
        "lost-and-found" => msg!(wk_trick_lost_and_found),
        "behind-the-curtain" => msg!(wk_trick_curtain),
        _ => trick.name.as_str().into(),
    }
}

/// What a set is made of.
pub fn title(rules: &Wicked, set: Set) -> Words {
    story(&rules.contents, set.story.unwrap_or(Card::WILD))
}

/// One card, inside a sentence.
pub fn one(rules: &Wicked, card: Card) -> Words {
    if card == Card::WILD { msg!(wk_one_wild) } else { story(&rules.contents, card) }
}
