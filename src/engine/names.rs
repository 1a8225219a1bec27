//! Names that can be told apart, whatever people typed.

use unicode_security::skeleton;

/// What to call each player, given their name and their character's. A name that looks like another is followed by the
/// character, as in "Sam (Violet)", and if even that is not enough, every name is followed by its place at the table.
pub fn shown_names<'a>(players: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<String> {
    let (names, characters): (Vec<String>, Vec<&str>) =
        players.into_iter().map(|(name, character)| (super::text::harmless(name), character)).unzip();
    let with_character = |((name, alike), character): ((&String, bool), &str)| match alike && name != character {
        true => format!("{name} ({character})"),
        false => name.clone(),
    };
    let shown: Vec<String> = names.iter().zip(look_alike(&names)).zip(characters).map(with_character).collect();
    if !look_alike(&shown).contains(&true) {
        return shown;
    }
    (1..).zip(names).map(|(place, name)| format!("{name} ({place})")).collect()
}

/// For each name, whether another differs from it only in case, marks, spaces, or letters of the same shape.
fn look_alike(names: &[String]) -> Vec<bool> {
    // Shapes are compared both before and after case is dropped. An I has the shape of an l, so an i counts as one too.
    let shape = |name: &String| {
        let lower = skeleton(name).collect::<String>().to_lowercase();
        let plain = skeleton(&name.to_lowercase()).collect::<String>();
        [skeleton(&lower).collect(), plain]
            .map(|text: String| text.replace('i', "l").replace(|c: char| !c.is_alphanumeric(), ""))
    };
    let shapes: Vec<_> = names.iter().map(shape).collect();
    let same = |a: &[String; 2], b: &[String; 2]| a[0] == b[0] || a[1] == b[1];
    shapes.iter().map(|one| shapes.iter().filter(|other| same(one, other)).count() > 1).collect()
}

#[cfg(test)]
mod tests {
    use super::shown_names;

    fn shown(names: &[&str]) -> Vec<String> {
        shown_names(names.iter().copied().zip(["Violet", "Mike", "Veruca"]))
    }

    #[test]
    fn names_that_differ_are_left_alone() {
        assert_eq!(shown(&["Sam", "Samira", "李"]), ["Sam", "Samira", "李"]);
    }

    #[test]
    fn names_that_look_alike_are_followed_by_their_characters() {
        for twin in ["Sam", "SAM", "S a m", "Sam\u{200b}", "S\u{430}m", "Sa\u{301}m", "Sam!"] {
            assert_eq!(shown(&["Sam", twin, "Ana"]), ["Sam (Violet)", &format!("{twin} (Mike)"), "Ana"]);
        }
        for twin in ["ian", "lan", "IAN"] {
            assert_eq!(shown(&["Ian", twin])[0], "Ian (Violet)");
        }
        assert_eq!(shown(&["Mike", "Mike"]), ["Mike (Violet)", "Mike"]);
        assert_eq!(shown(&["Sam", "\u{202e}maS"]), ["Sam", "maS"]);
    }

    #[test]
    fn a_name_that_copies_the_remedy_gets_everyone_a_number() {
        assert_eq!(shown(&["Sam", "Sam", "Sam (Mike)"]), ["Sam (1)", "Sam (2)", "Sam (Mike) (3)"]);
    }
}
