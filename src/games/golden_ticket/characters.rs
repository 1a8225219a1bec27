//! The five children. Their abilities are asked for in `rules/`, at the moments that call for them.

use crate::engine::unknown;
use crate::games::names;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Character {
    Augustus,
    Violet,
    Charlie,
    Mike,
    Veruca,
}

impl Character {
    pub const ALL: [Character; 5] = *Character::VARIANTS.first_chunk().unwrap();

    pub fn parse(id: &str) -> Result<Character, String> {
        const IN_FULL: [&str; 5] =
            ["Augustus Gloop", "Violet Beauregarde", "Charlie Bucket", "Mike Teevee", "Veruca Salt"];
        let found = names::find(id, Character::ALL.into_iter().map(|who| (who, who.id(), IN_FULL[who as usize])));
        found.ok_or_else(|| unknown("character", id, Character::ALL.map(Character::id)))
    }

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> &'static str {
        ["Augustus", "Violet", "Charlie", "Mike", "Veruca"][self as usize]
    }
}
