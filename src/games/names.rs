//! Ids as people type them: in any case, with stray spaces, or as the name that is printed on the card.

/// Whether two spellings differ only in case, spaces and punctuation.
pub fn alike(one: &str, other: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    letters(one).next().is_some() && letters(one).eq(letters(other))
}

/// The thing with that very id; failing that, the only one whose id is alike, or else whose name is.
pub fn find<'a, T>(typed: &str, known: impl Iterator<Item = (T, &'a str, &'a str)> + Clone) -> Option<T> {
    let only = |fits: &dyn Fn(&str, &str) -> bool| {
        let mut found = known.clone().filter(|&(_, id, name)| fits(id, name));
        found.next().filter(|_| found.next().is_none()).map(|entry| entry.0)
    };
    only(&|id, _| id == typed)
        .or_else(|| only(&|id, _| alike(id, typed)))
        .or_else(|| only(&|_, name| alike(name, typed)))
}

/// Gives `read` a move's words as its form has them: the verb in lower case, and a card's name as one word.
pub fn read_move<M>(words: &[&str], forms: &[&str], read: impl FnOnce(&[&str]) -> M) -> M {
    let Some(form) = forms.iter().find(|form| {
        form.split(' ').next().zip(words.first()).is_some_and(|(verb, typed)| verb.eq_ignore_ascii_case(typed))
    }) else {
        return read(words);
    };
    let slots: Vec<&str> = form.split(' ').collect();
    let (mut words, name) = (words.to_vec(), &mut String::new());
    words[0] = slots[0];
    if let Some(card) = slots.iter().position(|&slot| slot == "CARD").filter(|_| words.len() > slots.len()) {
        let spread = card..=card + words.len() - slots.len();
        *name = words[spread.clone()].join(" ");
        words.splice(spread, [name.as_str()]);
    }
    read(&words)
}
