//! What a heading or a cell means, as people type it and as spreadsheets save it.

use crate::engine::quoted;

/// A draft may have any number, and a story that can be played has five at most.
pub const MOST_BOXES: usize = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    Count,
    Color,
    Stamp,
    StandIn,
    /// One half of the reward box with this number.
    Cards(u8),
    Magic(u8),
    /// Whole boxes, each as its cards and then its magic.
    Boxes(u8),
}

/// The letters of each heading, the surest first: of two columns that could be the same, the surer is read.
const HEADINGS: [(Column, &str); 8] = [
    (Column::Name, "name cardname storyname title cardtitle story storycard card id"),
    (Column::Count, "quantity qty copies count numberofcopies numberofcards cardcount howmany amount number cards"),
    (Column::Color, "colour color"),
    (Column::Stamp, "stamp stamped wizardstamp hasstamp"),
    (Column::StandIn, "standin"),
    (Column::Cards(0), "cards boxcards cardsinbox cardsbox rewardcards size boxsize"),
    (Column::Magic(0), "magic boxmagic magicfrombox magicinbox magicbox rewardmagic"),
    (Column::Boxes(0), "boxes box rewards reward rewardboxes rewardbox"),
];

pub fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "")
}

/// The column that a heading names, and how unsure that is. What is in brackets is a remark.
pub fn column(heading: &str) -> Option<(Column, usize)> {
    let heading = heading.split('(').next()?;
    let (letters, number) = (letters(heading), numbers(heading).first().and_then(|&it| u8::try_from(it).ok()));
    HEADINGS.into_iter().find_map(|(column, known)| {
        let column = match (column, number) {
            (Column::Cards(_), _) => Column::Cards(number?),
            (Column::Magic(_), _) => Column::Magic(number?),
            (Column::Boxes(_), _) => Column::Boxes(number.unwrap_or(0)),
            (_, Some(_)) => return None,
            (_, None) => column,
        };
        Some((column, known.split(' ').position(|word| word == letters)?))
    })
}

fn numbers(text: &str) -> Vec<i64> {
    let digits = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    digits.map(|digits| digits.parse().unwrap_or(i64::MAX)).collect()
}

/// `8`, `8x` or `8.00`. Three zeros could be a thousand.
pub fn whole(cell: &str) -> Result<i64, String> {
    let bare = cell.trim_matches(['\'', 'x', 'X', '×', ' ']);
    let bare = bare.split_once(['.', ',']).filter(|parts| ["0", "00"].contains(&parts.1)).map_or(bare, |it| it.0);
    match cell {
        "" => Err("a number is missing".into()),
        _ => bare.parse().map_err(|_| format!("{} is not a whole number", quoted(cell))),
    }
}

pub fn is_nothing(cell: &str) -> bool {
    ["", "-", "–", "—", "none", "no", "n/a", "no colour", "no color"].contains(&&*cell.to_lowercase())
}

/// A spreadsheet saves a tick box in its own language, and one with no tick even in a row that is empty.
pub fn is_ticked(cell: &str) -> Result<bool, String> {
    match &*cell.to_lowercase() {
        "yes" | "y" | "x" | "1" | "✓" | "✔" | "stamp" | "stamped" => Ok(true),
        "true" | "verdadero" | "vrai" | "wahr" | "verdadeiro" => Ok(true),
        "n" | "0" | "false" | "falso" | "faux" | "falsch" => Ok(false),
        _ if is_nothing(cell) => Ok(false),
        _ => Err(format!("{} is neither yes nor no", quoted(cell))),
    }
}

/// The cards and the magic of each box, from `4:2 7:3` or from `2 magic for 4 cards`.
pub fn boxes(cell: &str) -> Result<Vec<[i64; 2]>, String> {
    let (numbers, lower) = (numbers(cell), cell.to_lowercase());
    let (pairs, odd) = numbers.as_chunks::<2>();
    if !odd.is_empty() || pairs.len() > MOST_BOXES || pairs.is_empty() && !is_nothing(cell) {
        let advice = "write each as its cards and then its magic, such as `4=2`, which no spreadsheet takes for a date";
        return Err(format!("{} cannot be read as reward boxes; {advice}", quoted(cell)));
    }
    // In `4: magic 2` and in `4 cards, 2 magic` the cards come first.
    let comes_first = |before: &str| {
        let is_amount = before.trim_end().ends_with(|c: char| c.is_ascii_digit());
        !before.contains("card") && self::numbers(before).len() == usize::from(is_amount)
    };
    let is_turned = lower.split_once("magic").is_some_and(|(before, _)| comes_first(before));
    Ok(pairs.iter().map(|&[one, other]| if is_turned { [other, one] } else { [one, other] }).collect())
}
