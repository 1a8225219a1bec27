//! The five children. Their abilities are asked for in `rules/`, at the moments that call for them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    Augustus,
    Violet,
    Charlie,
    Mike,
    Veruca,
}

impl Character {
    pub const ALL: [Character; 5] = [Self::Augustus, Self::Violet, Self::Charlie, Self::Mike, Self::Veruca];

    pub fn id(self) -> &'static str {
        ["augustus", "violet", "charlie", "mike", "veruca"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Augustus", "Violet", "Charlie", "Mike", "Veruca"][self as usize]
    }
}
