//! Golden Ticket in a terminal: the town, the players and the viewer's hand, and what is in the box.

use super::{Board, Caption, List, Picture, Piece, copies};
use crate::cli::screen::{colour, fit, hang, times};
use crate::engine::{Catalog, Game, Seat, counted};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::{Family, Space};
use console::{Style, measure_text_width, style};

/// The columns inside a place.
const PLACE: usize = 23;
const PAWNS: [&str; 5] = ["cyan", "green", "red", "blue", "yellow"];

type Town<'a> = Picture<'a, GoldenTicket>;

impl Board for GoldenTicket {
    const OPTIONS: &'static [(&'static str, &'static str)] = &[
        ("side_b=5,9", "Flips these places to Side B. The list must hold 5, City Square, unless it is empty."),
        ("tickets=2", "Hides this many tickets, from 1 to 5, among the same number of bars."),
        ("wonka_moves=every-turn", "Moves Wonka after every turn. The default is `after-gift`."),
        ("head_start.charlie=3", "A house rule: that character begins with 0 to 10 bars from the pile."),
    ];

    fn draw(town: &Town) -> Vec<String> {
        let mut lines = grid(town);
        lines.push(supply(town));
        lines.extend(Seat::all(town.scene.players.len() as u8).map(|seat| player(town, seat)));
        if let Some(hand) = town.scene.hand.as_ref().filter(|hand| !hand.is_empty() && town.scene.pile > 0) {
            let cards: Vec<String> = hand.keys().filter_map(|id| Some(card(town, id)?.name)).collect();
            lines.extend(hang(" Your hand: ", &cards.join(", ")));
        }
        // On Side B it matters which cards are under the mat, and not only of what family.
        if let Some(you) = town.you.filter(|_| !town.scene.side_b.is_empty() && town.scene.pile > 0) {
            let mat = &town.scene.players[you.index()].mat;
            let laid = town.catalog.pieces.cards.iter().filter_map(|face| {
                Some(family_colour(face.family).apply_to(times(&face.name, *mat.get(face.id)?)).to_string())
            });
            let laid = laid.collect::<Vec<_>>().join(", ");
            lines.extend(hang(" Your mat:  ", &laid).into_iter().filter(|_| !mat.is_empty()));
        }
        lines
    }

    fn caption(town: &Town, spot: &str) -> Option<Caption> {
        let named = |name: String| Some(Caption { name, note: String::new() });
        match spot.split_once(':')? {
            ("hand" | "discard", id) => card(town, id),
            ("mat", whose) => card(town, whose.split_once(':')?.1),
            ("space", number) => {
                let space = Space::parse(number).ok()?;
                let wonka = if space == town.scene.wonka { " (Wonka)" } else { "" };
                named(format!("Discard it, walk to {}{}", space.name(), colour("purple").apply_to(wonka)))
            }
            ("do", "play") => named("Play it".into()),
            ("do", "pair") => named("Play the pair".into()),
            _ => None,
        }
    }

    fn totals(catalog: &Catalog<Self::Pieces>) -> String {
        counted(catalog.pieces.cards.iter().map(|card| u32::from(card.count)).sum::<u32>(), "card")
    }

    fn lists(catalog: &Catalog<Self::Pieces>, edition: &Self::Edition) -> Vec<List> {
        let marks = |table: &str, key: &str, value: &str| match edition.is_marked(table, key) {
            true => vec![value.to_owned()],
            false => Vec::new(),
        };
        let characters = catalog.characters.iter().map(|character| Piece {
            name: character.name.clone(),
            text: character.ability.to_string(),
            stand_in: marks("allowance", &character.id, "allowance"),
        });
        let places = catalog.pieces.spaces.iter().map(|place| Piece {
            name: format!("{} {}", place.number, place.name),
            text: format!("Side A: {} Side B: {}", place.sides[0].text, place.sides[1].text),
            stand_in: Vec::new(),
        });
        let piles = Self::PLAYERS.filter_map(|players| {
            let rules = Self::new(edition, &Default::default(), &Vec::from_iter(0..players)).ok()?;
            Some(Piece {
                name: format!("{players} players"),
                text: format!("{} among {} bars.", counted(rules.tickets, "ticket"), rules.bars),
                stand_in: marks("bars", &players.to_string(), "numbers"),
            })
        });
        let family = |family: Family| {
            let cards = catalog.pieces.cards.iter().filter(|card| card.family == family).map(|card| Piece {
                name: card.name.to_string(),
                text: format!("{} {}.", card.text, copies(card.count)),
                stand_in: marks("deck", card.id, "count"),
            });
            List { title: format!("{} cards", family.name()), pieces: cards.collect() }
        };
        vec![
            List { title: "Bars and tickets".into(), pieces: piles.collect() },
            List { title: "Characters".into(), pieces: characters.collect() },
            List { title: "Places, row by row in a 3×3 grid".into(), pieces: places.collect() },
            family(Family::Sweet),
            family(Family::Rowdy),
            family(Family::Mystery),
        ]
    }
}

/// A card, with how many of it the viewer holds.
fn card(town: &Town, id: &str) -> Option<Caption> {
    let face = town.catalog.pieces.cards.iter().find(|face| face.id == id)?;
    let held = town.scene.hand.as_ref().and_then(|hand| hand.get(id)).map_or(1, |&count| count);
    let paint = family_colour(face.family);
    let note = format!("{} {}", paint.apply_to(format!("{}.", face.family.name())), face.text);
    Some(Caption { name: paint.apply_to(times(&face.name, held)).to_string(), note })
}

fn family_colour(family: Family) -> Style {
    colour(match family {
        Family::Sweet => "pink",
        Family::Rowdy => "orange",
        Family::Mystery => "blue",
    })
}

fn grid(town: &Town) -> Vec<String> {
    let edge = |text: &str| style(text).dim().to_string();
    let row = |cells: &mut dyn Iterator<Item = String>, [left, joint, right]: [&str; 3]| {
        format!("{}{}{}", edge(left), cells.collect::<Vec<_>>().join(&edge(joint)), edge(right))
    };
    let mut lines = Vec::new();
    for (index, places) in town.catalog.pieces.spaces.chunks(3).enumerate() {
        let is_flipped = |space| town.scene.side_b.contains(&space);
        let mut titles = places.iter().map(|place| {
            let title =
                format!(" {} {}{} ", place.number, place.name, if is_flipped(place.number) { " (B)" } else { "" });
            let rest = "─".repeat((PLACE + 2).saturating_sub(measure_text_width(&title)));
            format!("{}{}", style(title).bold(), edge(&rest))
        });
        let mut effects = places.iter().map(|place| {
            let effect = style(in_words(&place.sides[usize::from(is_flipped(place.number))].brief.to_string()));
            let effect = if town.scene.offers[place.number.index()].open { effect } else { effect.dim() };
            format!(" {} ", fit(&effect.to_string(), PLACE))
        });
        let mut pawns = places.iter().map(|place| format!(" {} ", fit(&pawns(town, place.number), PLACE)));
        lines.push(row(&mut titles, if index == 0 { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] }));
        lines.push(row(&mut effects, ["│"; 3]));
        lines.push(row(&mut pawns, ["│"; 3]));
    }
    lines.push(row(&mut (0..3).map(|_| edge(&"─".repeat(PLACE + 2))), ["└", "┴", "┘"]));
    lines
}

/// A place's effect, with words for its icons.
fn in_words(brief: &str) -> String {
    let icons = [
        ("1{bar}", "1 bar"),
        (" {bar} ea.", " 1 bar each"),
        ("{bar}×", " bars ×"),
        ("{bar}$", " bars, $"),
        ("{bar}", " bars"),
        ("{coin}{card}", "money and cards"),
        ("{coin}", "money"),
        ("{card} each", "1 card each"),
        ("≠{card}", "kind on mat"),
        ("{card}", " cards"),
        ("{sweet}={sweet}", "Sweet pair"),
        ("{sweet}", " Sweet"),
        ("{rowdy}", " Rowdy"),
        ("{mystery}", " Mystery"),
        ("{discard}", "discards"),
        ("{mat}", "mat"),
    ];
    let text = icons.iter().fold(brief.to_owned(), |text, (icon, words)| text.replace(icon, words));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Who stands on a space, with their names cut short in a crowd.
fn pawns(town: &Town, space: Space) -> String {
    let mut here = Vec::from_iter((town.scene.wonka == space).then(|| ("WONKA", colour("purple").bold().reverse())));
    for (seat, _) in (0..).map(Seat).zip(&town.scene.players).filter(|(_, child)| child.space == space) {
        let name = if town.you == Some(seat) { "YOU" } else { &town.names[seat.index()] };
        here.push((name, colour(PAWNS[seat.index()]).bold()));
    }
    let crowded = here.iter().map(|(name, _)| measure_text_width(name) + 1).sum::<usize>() > PLACE + 1;
    let room = if crowded { (PLACE + 1) / here.len() - 1 } else { PLACE };
    let pawn = |(name, paint): &(&str, Style)| paint.apply_to(name.chars().take(room).collect::<String>()).to_string();
    here.iter().map(pawn).collect::<Vec<_>>().join(" ")
}

fn supply(town: &Town) -> String {
    const GAUGE: usize = 16;
    let scene = town.scene;
    let left = (GAUGE * usize::from(scene.pile)).div_ceil(scene.bars.into());
    format!(
        " {}{} {} of {} bars left · {} · draw {} · discard {}",
        style("█".repeat(left)).yellow(),
        style("░".repeat(GAUGE.saturating_sub(left))).dim(),
        scene.pile,
        scene.bars,
        counted(scene.tickets, "ticket"),
        scene.draw,
        scene.discard.values().map(|&count| u32::from(count)).sum::<u32>(),
    )
}

fn player(town: &Town, seat: Seat) -> String {
    let (scene, child) = (town.scene, &town.scene.players[seat.index()]);
    let name = format!("{}{}", town.names[seat.index()], if town.you == Some(seat) { " (you)" } else { "" });
    let laid = |family: Family| {
        let cards = town.catalog.pieces.cards.iter().filter(|face| face.family == family);
        let count: u32 = cards.filter_map(|face| child.mat.get(face.id)).map(|&count| u32::from(count)).sum();
        (count > 0).then(|| family_colour(family).apply_to(format!("{count} {}", family.name())).to_string())
    };
    let mat: Vec<String> = [Family::Sweet, Family::Rowdy, Family::Mystery].into_iter().filter_map(laid).collect();
    let rest = match (scene.pile, child.tickets) {
        (0, 0) => style("no ticket").dim().to_string(),
        (0, tickets) => style(counted(tickets, "Golden Ticket")).yellow().bold().to_string(),
        _ if mat.is_empty() => style("mat: empty").dim().to_string(),
        _ => format!("mat: {}", mat.join(", ")),
    };
    format!(
        "{}{} {} {} {} {}",
        if seat == scene.turn && scene.pile > 0 { "▸" } else { " " },
        colour(PAWNS[seat.index()]).bold().apply_to(fit(&name, 15)),
        style(fit(&counted(child.bars, "bar"), 8)).bold(),
        fit(&format!("${}", child.money), 5),
        fit(&counted(child.hand_size, "card"), 9),
        fit(&rest, 37),
    )
}
