//! What the property suite needs to know of each game: random editions and options, its notation, and its totals.

use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;
use storytable::internal::{TableRules, builtin_edition, edition_from_toml};
use storytable::{Game, GoldenTicket, Random, Setup, Wicked};

/// Things counted by name, with no zeros.
pub type Stock = BTreeMap<String, u64>;

pub trait Specimen: TableRules {
    /// Every form of move.
    const FORMS: &[&str];

    /// An edition within the limits that must be accepted, and often at them.
    fn random_edition(luck: &mut Random) -> Value;

    fn random_options(edition: &Value, luck: &mut Random) -> Value;

    /// The ids of the cards that moves can name.
    fn cards(edition: &Value) -> Vec<String>;

    /// Everything that play must conserve, counted in the box.
    fn in_the_box(edition: &Value, players: usize) -> Stock;

    /// The same, counted in a trace.
    fn on_the_table(state: &Value) -> Stock;
}

/// Seeds go through the numbers of players in turn. One in five has the built-in edition.
pub fn setup<G: Specimen>(seed: u64, luck: &mut Random) -> Setup {
    let edition = if seed.is_multiple_of(5) { edition_from_toml(G::EDITION).unwrap() } else { G::random_edition(luck) };
    let mut setup = Setup::new::<G>(&[]);
    (setup.options, setup.edition) = (Some(G::random_options(&edition, luck)), Some(edition));
    let edition = setup.edition::<G>().unwrap();
    let mut characters = G::characters(&edition);
    for _ in 0..G::PLAYERS.cycle().nth(seed as usize).unwrap() {
        setup.characters.push(characters.swap_remove(luck.below(characters.len())).into());
    }
    setup
}

/// A number in the range; half the time, one of its ends.
fn some(luck: &mut Random, range: RangeInclusive<usize>) -> usize {
    let (low, high) = range.into_inner();
    [low, high].get(luck.below(4)).copied().unwrap_or_else(|| low + luck.below(high - low + 1))
}

/// So many counts, each within `each`, that add up to `total` or come as near as they can.
fn shares(luck: &mut Random, kinds: usize, each: RangeInclusive<usize>, total: usize) -> Vec<usize> {
    let mut counts = vec![*each.start(); kinds];
    let mut left = total.min(kinds * each.end()).saturating_sub(kinds * each.start());
    while left > 0 {
        let count = &mut counts[luck.below(kinds)];
        let more = some(luck, 0..=left.min(each.end() - *count));
        (*count, left) = (*count + more, left - more);
    }
    counts
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn add(stock: &mut Stock, name: &str, count: &Value) {
    if let count @ 1.. = count.as_u64().unwrap() {
        *stock.entry(name.into()).or_default() += count;
    }
}

fn add_pile(stock: &mut Stock, pile: &Value) {
    pile.as_object().unwrap().iter().for_each(|(id, count)| add(stock, id, count));
}

impl Specimen for GoldenTicket {
    #[rustfmt::skip]
    const FORMS: &[&str] = &[
        "walk CARD N", "play CARD", "pair CARD", "refill", "go N", "target N", "block", "join", "give CARD",
        "steal N CARD", "use", "buy N", "sweep CARD", "done", "discard CARD", "tuck CARD", "take CARD", "draw",
        "share N", "skip",
    ];

    fn random_edition(luck: &mut Random) -> Value {
        let mut edition = edition_from_toml(Self::EDITION).unwrap();
        let total = some(luck, 30..=200);
        let deck = Self::cards(&edition).into_iter().zip(shares(luck, 19, 0..=15, total));
        edition["deck"] = deck.map(|(id, count)| (id, count.into())).collect::<Map<_, _>>().into();
        for allowance in edition["allowance"].as_object_mut().unwrap().values_mut() {
            *allowance = some(luck, 0..=20).into();
        }
        for bars in edition["bars"].as_object_mut().unwrap().values_mut() {
            let tickets = some(luck, 1..=5);
            *bars = json!({"blank": some(luck, 5..=99) - tickets, "tickets": tickets});
        }
        if luck.below(2) > 0 {
            edition["wonka_gift"] = some(luck, 1..=10).into();
            for place in Self::catalog(&builtin_edition::<Self>()).unwrap().pieces.spaces {
                for (side, letter) in place.sides.iter().zip(["a", "b"]) {
                    for &key in side.terms.keys() {
                        let most =
                            [("price", 99), ("bars", 20), ("money", 10), ("cards", 6)].iter().find(|it| it.0 == key);
                        let most = some(luck, 1..=most.unwrap().1);
                        edition["places"][&place.id][letter][key] = some(luck, 1..=most).into();
                    }
                }
            }
        }
        edition
    }

    fn random_options(_: &Value, luck: &mut Random) -> Value {
        let mut options = json!({"wonka_moves": (["after-gift", "every-turn"][luck.below(2)])});
        if luck.below(3) > 0 {
            options["side_b"] = (1..=9).filter(|&space| space == 5 || luck.below(3) > 0).collect();
        }
        if luck.below(2) > 0 {
            options["tickets"] = some(luck, 1..=5).into();
        }
        options
    }

    fn cards(edition: &Value) -> Vec<String> {
        edition["deck"].as_object().unwrap().keys().cloned().collect()
    }

    fn in_the_box(edition: &Value, players: usize) -> Stock {
        let mut stock = Stock::new();
        add_pile(&mut stock, &edition["deck"]);
        for sort in ["blank", "tickets"] {
            add(&mut stock, "bars", &edition["bars"][players.to_string()][sort]);
        }
        stock
    }

    fn on_the_table(state: &Value) -> Stock {
        let mut stock = Stock::new();
        add(&mut stock, "bars", &state["pile"]);
        add_pile(&mut stock, &state["draw"]);
        add_pile(&mut stock, &state["discard"]);
        for player in items(&state["players"]) {
            add(&mut stock, "bars", &player["bars"]);
            add_pile(&mut stock, &player["hand"]);
            add_pile(&mut stock, &player["mat"]);
        }
        stock
    }
}

/// Every effect that a bonus can have, as the editor's menu lists them.
fn effects() -> &'static [String] {
    static EFFECTS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let menu = Wicked::catalog(&builtin_edition::<Wicked>()).unwrap().pieces.effects.into_iter();
        let menu = menu.filter(|effect| effect.for_bonuses);
        menu.map(|effect| format!("{}{}", effect.word, if effect.counted { " N" } else { "" })).collect()
    });
    &EFFECTS
}

fn random_effects(luck: &mut Random) -> Value {
    // One question straight after another is too rare to be left to chance.
    if luck.below(6) == 0 {
        return json!(["discard-smallest", "trade-early", "discard-largest", "grow-set 2"]);
    }
    (0..some(luck, 0..=4))
        .map(|_| effects()[luck.below(effects().len())].replace('N', ["1", "1", "2", "3", "99"][luck.below(5)]))
        .collect()
}

fn wizard_effects(luck: &mut Random) -> Value {
    let mut effects = random_effects(luck);
    if let Some(last) = effects.as_array_mut().unwrap().last_mut().filter(|_| luck.below(8) == 0) {
        *last = "next-wizard-card".into();
    }
    effects
}

/// An entry with an id and a name, and perhaps a colour.
fn coloured(id: String, luck: &mut Random) -> Value {
    let mut entry = json!({"id": id, "name": id.to_uppercase()});
    if let Some(color) = ["green", "pink"].get(luck.below(3)) {
        entry["color"] = json!(color);
    }
    entry
}

fn random_story(index: usize, count: usize, luck: &mut Random) -> Value {
    let mut story = coloured(format!("story-{index}"), luck);
    let (mut cards, mut magic) = (0, 0);
    story["count"] = count.into();
    story["stamp"] = (luck.below(3) == 0).into();
    story["rewards"] = (0..some(luck, 1..=5))
        .map(|_| {
            (cards, magic) = (cards + some(luck, 1..=3), magic + some(luck, 1..=12));
            json!({"cards": cards, "magic": magic})
        })
        .collect();
    story
}

impl Specimen for Wicked {
    #[rustfmt::skip]
    const FORMS: &[&str] = &[
        "play CARD N", "city CARD", "trade N N", "complete", "bonus N", "lose N", "grow N N", "skip", "pick N N",
        "discard CARD", "move 0 N 1 N", "apply gain-magic 1",
    ];

    fn random_edition(luck: &mut Random) -> Value {
        let (kinds, total, supply) = (some(luck, 1..=16), some(luck, 20..=255), some(luck, 1..=99));
        let wilds = some(luck, 0..=40).min(total - kinds);
        let stories = shares(luck, kinds, 1..=60, total - wilds).into_iter().enumerate();
        let stories: Value = stories.map(|(index, count)| random_story(index, count, luck)).collect();
        let (kinds, total) = (some(luck, 1..=30), some(luck, 1..=30));
        let wizard: Value = (shares(luck, kinds, 1..=30, total).into_iter().enumerate())
            .map(|(index, count)| json!({"id": format!("trick-{index}"), "name": "Trick", "count": count, "effects": wizard_effects(luck)}))
            .collect();
        let mut chapters = Vec::new();
        for players in [json!([2]), json!([3, 4])] {
            for _ in 0..some(luck, 1..=8) {
                let bonuses: Value = (0..some(luck, 0..=4)).map(|_| random_effects(luck)).collect();
                chapters.push(json!({"players": players, "cost": some(luck, 1..=supply), "bonuses": bonuses}));
            }
        }
        let characters: Value = (0..4).map(|index| coloured(format!("student-{index}"), luck)).collect();
        json!({
            "game": "wicked", "name": "Random", "wilds": wilds, "magic_supply": supply, "track_end": some(luck, 2..=30),
            "characters": characters, "story": stories, "wizard": wizard, "chapters": chapters,
        })
    }

    fn random_options(edition: &Value, luck: &mut Random) -> Value {
        let mut options = json!({"city": (["any-time", "last-resort"][luck.below(2)])});
        if luck.below(4) == 0 {
            options["wizard_start"] = some(luck, 1..=edition["track_end"].as_u64().unwrap() as usize - 1).into();
        }
        options
    }

    fn cards(edition: &Value) -> Vec<String> {
        items(&edition["story"])
            .iter()
            .map(|story| story["id"].as_str().unwrap())
            .chain(["wild"])
            .map(Into::into)
            .collect()
    }

    fn in_the_box(edition: &Value, _: usize) -> Stock {
        let mut stock = Stock::new();
        add(&mut stock, "wild", &edition["wilds"]);
        for story in items(&edition["story"]) {
            add(&mut stock, story["id"].as_str().unwrap(), &story["count"]);
        }
        stock
    }

    fn on_the_table(state: &Value) -> Stock {
        let mut stock = Stock::new();
        ["hand", "city", "draw", "discard"].iter().for_each(|pile| add_pile(&mut stock, &state[pile]));
        for set in
            items(&state["players"]).iter().flat_map(|player| items(&player["sets"])).filter(|set| !set.is_null())
        {
            add(&mut stock, set["story"].as_str().unwrap_or("cards with no story"), &set["cards"]);
            add(&mut stock, "wild", &set["wilds"]);
        }
        stock
    }
}
