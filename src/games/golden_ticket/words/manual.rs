//! How to play, our rulings, and tips for a first game.

use crate::engine::Section;
use crate::games::golden_ticket::Terms;
use crate::games::golden_ticket::numbers::*;
use const_format::formatcp;

pub fn sections(terms: &Terms) -> Vec<Section> {
    vec![
        Section::new(
            "The aim",
            &["A few of the chocolate bars in the pile hide a Golden Ticket. Collect as many bars as you can: each \
               one is another chance. When the pile runs out everyone unwraps, and everyone with a ticket wins."],
        ),
        Section::new(
            "The start",
            &[formatcp!(
                "Everyone begins in the Classroom with their allowance and {DEALT} secret cards. Wonka waits at the \
                 Factory Gates. The first player discards {FIRST_DISCARDS} cards, and each of the others discards \
                 {LATER_DISCARDS}."
            )],
        ),
        Section::new(
            "Your turn",
            &[
                "You have two actions. Each can be any of these three, and both can be the same.",
                "Play a card: it does what it says, and stays under your mat.",
                "Discard a card to move: step up, down, left or right. The card’s own effect is lost.",
                formatcp!("Refill: with fewer than {FULL_HAND} cards, draw until you hold {FULL_HAND}."),
                "Whenever you arrive at a place, on foot or by a card, you may use it at no cost in actions. To use it \
                 again you have to arrive again.",
            ],
        ),
        Section::new(
            "Wonka",
            &[&format!(
                "End your turn where Wonka stands and he hands you {}. Then the die sends him to one of the nine places.",
                terms.gift_in_words()
            )],
        ),
        Section::new(
            "Sweeping",
            &[
                "Played cards pile up under your mat in three families: Sweet, Rowdy and Mystery. Some places sweep them \
               off to the discard pile and pay you for it, so most cards work for you twice.",
            ],
        ),
        Section::new(
            "The reveal",
            &[
                "The moment the last bar is taken, play stops and all bars are opened. A player who finds more than one \
               ticket may give the spares to players with none, who then win too.",
            ],
        ),
        Section::new(
            "Side B",
            &[
                "Every place has a second side with another effect. Flip City Square first; with it flipped, any of the \
               others may be flipped too.",
            ],
        ),
    ]
}

pub const RULINGS: &[&str] = &[
    "Wonka moves only after a gift. An option moves him after every turn.",
    "Playing with more tickets does not change the number of bars.",
    "The bank never runs out of money.",
    "The die shows 1 to 9, equally often.",
    "An empty draw pile is remade from the discards. If a turn starts with both piles and every hand empty, the cards under all mats become the draw pile.",
    formatcp!("Veruca is dealt {DEALT} cards like everyone else."),
    "With an empty hand and nothing to draw, a refill is a pass.",
    "A played card’s effect is not optional.",
    "Wonka does not occupy a corner, for the Fizzy Lifting Drink.",
    "A Triple-Cream Cup counts as one of its own three cards, and can sweep itself.",
    "An Exploding Candy can be aimed at any other player, and only that player can block it.",
    "A Slugworth Sizzler also hits the player who plays it, first.",
    "Fickelgruber’s Fudge puts the card it takes into your hand.",
    "Three-Course Chewing Gum must move you to a different place.",
    "A sweep of any number takes one card at least.",
    "Where two cards are to be discarded, tucked or taken and there is only one, one will do.",
    "Augustus refills as soon as his last card is laid, before its effect. It still counts as his last card.",
    "A spare ticket can go only to a player who has none.",
];

pub const TIPS: [(&str, &str); 12] = [
    ("opening", "Keep cards that give bars or money. Cards that need something special first are easy to let go."),
    ("action", "Tap a card. Then press Play for its effect, or tap a place marked Walk to discard it and walk there."),
    ("visit", "Using a place is free: it never costs an action."),
    ("go", "Each glowing place shows what it would give you."),
    ("target", "Tap one of the other players."),
    ("sweep", "These are the cards you have played. Sweeping cashes them in."),
    ("discard", "Pairs are worth more than singles, so try to keep them together."),
    ("tuck", "Tucked cards do nothing now, but you can sweep them later."),
    ("block", "Blocking costs no action, and the card goes under your mat to be swept later."),
    ("join", "Joining is free bars, and costs no action."),
    ("give", formatcp!("A card you don’t want is worth ${GIFT_MONEY} here, but your rival gets to use it.")),
    ("ability", "This is your character’s ability. It is free."),
];
