//! How a beginner weighs each move of Wicked, by the cards' numbers alone.

use crate::bots::heuristic::{Rating, best_rated};
use crate::engine::{Game, Moves, NoLuck, Random, Seat, Silent};
use crate::games::Wicked;
use crate::games::wicked::{Area, CITY_SPACES, Card, Effect, Move, Phase, Set, State};

// What to do first, when several kinds of move are open. Details move a rating only within its rank.
const WINS: i32 = 9000;
const COMPLETES: i32 = 8000;
const CASHES_IN: i32 = 7000;
const MATCHES: i32 = 6000;
const STRETCHES: i32 = 5500;
const STARTS: i32 = 5000;
const PARKS_WILD: i32 = 4000;
const MAKES_ROOM: i32 = 3000;
const VISITS_CITY: i32 = 2000;
const WAITS: i32 = 0;
const LOSES: i32 = -1_000_000;

/// What a point of magic is worth, when effects are compared.
const MAGIC: i32 = 10;
/// And a space of the Wizard's track.
const SPACE: i32 = 25;
/// For less magic than this, a card in the city is better than a stamp.
const WORTH_A_STAMP: i32 = 4;

#[inline]
pub fn choose(rules: &Wicked, table: &State, legal: &[Move], luck: &mut Random) -> (Move, &'static str) {
    let beginner = Beginner { rules, table, legal };
    if let Phase::Choose { .. } | Phase::ByHand { .. } = table.phase {
        return best_rated(legal, luck, |mv| beginner.answering(mv));
    }
    best_rated(legal, luck, |mv| match beginner.loses(mv) {
        true => (LOSES, "every move loses the game"),
        false => beginner.rating(mv),
    })
}

/// The next move of a win that trading and completing can bring about now, if there is one.
pub fn winning(rules: &Wicked, table: &State, legal: &[Move]) -> Option<Move> {
    let beginner = Beginner { rules, table, legal };
    let cashing_in = legal.iter().copied().filter(|mv| matches!(mv, Move::Trade(..) | Move::Complete));
    let wins = table.phase == Phase::Play && beginner.is_last_chapter() && beginner.trades_would_win();
    wins.then(|| cashing_in.max_by_key(|&mv| beginner.rating(mv).0)).flatten()
}

struct Beginner<'a> {
    rules: &'a Wicked,
    table: &'a State,
    /// The moves on offer: a plan may not count on any other.
    legal: &'a [Move],
}

impl Beginner<'_> {
    #[inline]
    fn rating(&self, mv: Move) -> Rating {
        let table = self.table;
        match mv {
            Move::Play(card, area) => self.playing(card, table[(table.turn, area)]),
            Move::City(card) => self.sending(card),
            Move::Trade(seat, area) if table.phase == Phase::Play => self.trading(seat, area),
            Move::Trade(seat, area) => (self.trading_early(seat, area), "that small set pays best"),
            Move::Complete if self.is_last_chapter() => (WINS, "the last chapter wins the game"),
            Move::Complete if self.every_bonus_loses() => (LOSES + 1, "nothing else is left to try"),
            Move::Complete => (COMPLETES, "there is enough magic for the next chapter"),
            Move::Bonus(bonus) => {
                let effects = &self.rules.chapters[usize::from(table.chapter - 1)].bonuses[usize::from(bonus)];
                (effects.iter().map(|&effect| self.effect(effect)).sum(), "that bonus helps most right now")
            }
            Move::Lose(area) => {
                let seat = table.to_act().unwrap_or(table.turn);
                (-self.promise(seat, table[(seat, area)]), "that set is worth the least")
            }
            Move::Grow(seat, area) => {
                let most = if let Phase::Grow { most, .. } = table.phase { most } else { 0 };
                (self.growing(seat, area, most), "that set gains the most")
            }
            Move::Skip => (WAITS, "no set would be better for it"),
            Move::Pick(..) | Move::Discard(_) | Move::Shift(..) | Move::Apply(_) => self.answering(mv),
        }
    }

    /// An answer to a choice that an effect asks for, evaluated by the table that it leaves.
    #[cold]
    fn answering(&self, mv: Move) -> Rating {
        let reason = match mv {
            Move::Apply(_) => return (LOSES - 1, "only a person can read that card"),
            Move::Skip if matches!(self.table.phase, Phase::ByHand { .. }) => {
                return (WAITS, "only a person can read that card");
            }
            Move::City(card) | Move::Discard(card) => return (self.sending(card).0, "that card will be missed least"),
            Move::Pick(..) => "that set will be missed least",
            Move::Trade(..) => "that set pays best",
            Move::Skip => "no set would be better for it",
            _ => "the sets are worth most that way",
        };
        let mut after = *self.table;
        self.rules.apply(&mut after, mv, &mut NoLuck::default(), &mut Silent);
        if after.phase == Phase::Lost {
            return (LOSES, "every move loses the game");
        }
        // Cards count for more in one large set than in two small ones, and a stamp will have to be paid for one day.
        let set = |(seat, area)| {
            let set: Set = after[(seat, area)];
            let ahead = set.story.and_then(|story| self.rules.contents.story(story).ahead(set.size()));
            let gathering = ahead.map_or(8, |next| 8 * i32::from(set.size()).pow(2) / i32::from(next.cards).pow(2));
            let own_colour = set.story.is_some_and(|story| self.rules.matches_colour(seat, story));
            let stamp = self.rules.can_trade(set) && self.moves_wizard(set);
            self.promise(seat, set) + gathering * i32::from(set.story.is_some()) + i32::from(own_colour)
                - MAGIC * i32::from(stamp)
        };
        let sets: i32 = self.rules.all_areas().map(set).sum();
        let value = (MAGIC + 2) * i32::from(after.magic) - SPACE * i32::from(after.track) + sets;
        // A move that gains nothing is not worth making.
        (2 * value + i32::from(mv == Move::Skip), reason)
    }

    fn playing(&self, card: Card, set: Set) -> Rating {
        let size = i32::from(set.size());
        let full = set.story.is_some_and(|story| self.rules.contents.story(story).ahead(set.size()).is_none());
        match (card, set.story) {
            (Card::WILD, Some(_)) if !full => (STRETCHES + size, "a Wild brings that set nearer its next box"),
            (Card::WILD, _) => (PARKS_WILD, "a Wild fits where nothing else does"),
            (_, Some(_)) => (MATCHES + size, "it adds to a set of the same story"),
            (story, None) => {
                let (table, own_colour) = (self.table, self.rules.matches_colour(self.table.turn, story));
                let copies = i32::from(table.hand.count(story));
                let points = STARTS + 10 * (size + copies) + 12 * i32::from(own_colour) - 8 * self.collectors(story);
                let reason = match copies {
                    _ if size > 0 => "it gives those Wilds a story",
                    2.. => "the hand holds more of that story",
                    _ if own_colour => "a set in the board’s own colour earns extra magic",
                    _ => "an empty area is better used than the city",
                };
                (points, reason)
            }
        }
    }

    fn sending(&self, card: Card) -> Rating {
        let wanted = if card == Card::WILD { 20 } else { self.collectors(card) };
        let reason = match wanted {
            0 => "a card has to go to the city, and nobody is collecting that one",
            _ => "a card has to go to the city, and that one will be missed least",
        };
        (VISITS_CITY - 10 * wanted - i32::from(self.table.hand.count(card)), reason)
    }

    fn trading(&self, seat: Seat, area: Area) -> Rating {
        let (table, set) = (self.table, self.table[(seat, area)]);
        let Some(story) = set.story else { return (WAITS, "") };
        let magic = i32::from(self.rules.worth(seat, story, set.size()));
        let stamped = self.moves_wizard(set);
        if self.is_last_chapter() && self.trades_would_win() {
            // Stamps go last, and the best of them first, as `trades_would_win` counts them.
            let stamp = self.rules.contents.story(story).stamp;
            (CASHES_IN + 600 + magic - 300 * i32::from(stamp), "the sets on the table can pay for the last chapter")
        } else if self.rules.contents.story(story).ahead(set.size()).is_none() {
            (CASHES_IN + magic, "that set has reached its last box")
        } else if seat == table.turn && (!stamped || magic >= WORTH_A_STAMP) {
            (MAKES_ROOM + magic - 10 * i32::from(stamped), "no card fits, and trading frees an area")
        } else {
            (WAITS + magic, "that set can be turned into magic")
        }
    }

    /// Whether the trades on offer reach the chapter's cost with the Wizard still short of the end.
    fn trades_would_win(&self) -> bool {
        let table = self.table;
        let (mut magic, mut stamped) = (u32::from(table.magic), Moves::<u32>::new());
        for &mv in self.legal {
            let Move::Trade(seat, area) = mv else { continue };
            let set = table[(seat, area)];
            let Some(story) = set.story else { continue };
            let worth = u32::from(self.rules.worth(seat, story, set.size()));
            if self.rules.contents.story(story).stamp { stamped.push(worth) } else { magic += worth }
        }
        stamped.sort_unstable();
        let affordable = table.pardons.saturating_add((self.spaces_left() - 1).into());
        magic += stamped.iter().rev().take(affordable as usize).sum::<u32>();
        magic >= self.rules.chapters[usize::from(table.chapter)].cost.into()
    }

    fn trading_early(&self, seat: Seat, area: Area) -> i32 {
        let set = self.table[(seat, area)];
        let magic = set.story.map_or(0, |story| self.rules.worth(seat, story, set.size()));
        MAGIC * i32::from(magic) - SPACE * i32::from(self.moves_wizard(set)) - i32::from(set.size())
    }

    fn growing(&self, seat: Seat, area: Area, most: u8) -> i32 {
        let set = self.table[(seat, area)];
        let cards = set.story.map_or(0, |story| self.table.discard.count(story).min(most));
        self.promise(seat, Set { cards: set.cards + cards, ..set }) - self.promise(seat, set)
    }

    /// What a set would earn now, and a little for each card toward more.
    fn promise(&self, owner: Seat, set: Set) -> i32 {
        let story = set.story.filter(|_| self.rules.can_trade(set));
        let magic = story.map_or(0, |story| self.rules.worth(owner, story, set.size()));
        MAGIC * i32::from(magic) + 2 * i32::from(set.size())
    }

    fn effect(&self, effect: Effect) -> i32 {
        let (rules, table) = (self.rules, self.table);
        let sets = || rules.all_areas().filter(|&at| !table[at].is_empty());
        match effect {
            Effect::GainMagic(magic) => MAGIC * i32::from(magic.min(rules.contents.magic_supply - table.magic)),
            Effect::LoseMagic(magic) => -MAGIC * i32::from(magic.min(table.magic)),
            Effect::WizardForward(spaces) => -SPACE * i32::from(spaces),
            Effect::WizardBack(spaces) => SPACE * i32::from(spaces.min(table.track - 1)),
            Effect::ClearCity => SPACE * i32::from(table.city.len()) / i32::from(CITY_SPACES),
            Effect::PardonStamp => SPACE - 1,
            Effect::DiscardLargest => -2 * MAGIC * sets().count() as i32,
            Effect::DiscardSmallest | Effect::TrimSets => -MAGIC * sets().count() as i32,
            Effect::PassSets | Effect::PassSetsBack | Effect::NewHand | Effect::ByHand => 0,
            Effect::TradeEarly => {
                let small = sets().filter(|&at| !rules.can_trade(table[at]));
                small.map(|(seat, area)| self.trading_early(seat, area)).fold(0, i32::max)
            }
            Effect::GrowSet(most) => sets().map(|(seat, area)| self.growing(seat, area, most)).fold(0, i32::max),
            Effect::GrowSets(most) => sets().map(|(seat, area)| self.growing(seat, area, most)).sum(),
            _ if !rules.bites(table, effect) => 0,
            Effect::TradeExtra(magic) => (MAGIC - 1) * i32::from(magic),
            Effect::DiscardChosen | Effect::TrimChosen(_) => -MAGIC * i32::from(rules.players),
            Effect::DiscardOwnLargest | Effect::DiscardStamped | Effect::NextWizardCard => -2 * MAGIC,
            Effect::DiscardOwnSmallest | Effect::DiscardOwnChosen | Effect::DiscardOneSet => -MAGIC,
            Effect::TrimOwnSets | Effect::TrimOneSet(_) | Effect::DiscardWilds => -MAGIC / 2,
            Effect::MoveCards(most) => MAGIC / 2 * i32::from(most.min(3)),
            Effect::SwapSets => MAGIC / 2,
            Effect::DrawCards(_) | Effect::DiscardCards(_) => 1,
            Effect::DiscardRandom(_) | Effect::ExtraPlays(_) => 0,
            Effect::FreeCity(count) => SPACE * i32::from(count.min(table.city.len())) / i32::from(CITY_SPACES),
            Effect::CityToHand => SPACE * i32::from(table.city.len()) / (2 * i32::from(CITY_SPACES)),
            Effect::HandToCity(count) | Effect::DeckToCity(count) => -SPACE * i32::from(count) / i32::from(CITY_SPACES),
        }
    }

    /// How many sets of a story are on the table.
    fn collectors(&self, story: Card) -> i32 {
        self.table.boards.as_flattened().iter().filter(|set| set.story == Some(story)).count() as i32
    }

    fn is_last_chapter(&self) -> bool {
        usize::from(self.table.chapter) + 1 == self.rules.chapters.len()
    }

    fn spaces_left(&self) -> u8 {
        self.rules.contents.track_end - self.table.track
    }

    fn moves_wizard(&self, set: Set) -> bool {
        self.table.pardons == 0 && set.story.is_some_and(|story| self.rules.contents.story(story).stamp)
    }

    /// Whether a move loses the game at once, whatever luck brings.
    #[inline]
    fn loses(&self, mv: Move) -> bool {
        let table = self.table;
        match mv {
            Move::City(_) if table.city.len() + 1 == CITY_SPACES => {
                let contents = &self.rules.contents;
                let deck = if table.wizard_deck.is_empty() { &contents.wizard_deck } else { &table.wizard_deck };
                self.spaces_left() == 1
                    || deck.kinds().all(|card| self.overruns(table.track + 1, &contents.trick(card).effects))
            }
            Move::Play(..) | Move::City(_) => {
                table.hand.len() == 1 && table.draw.is_empty() && table.discard.is_empty()
            }
            Move::Trade(seat, area) if table.phase == Phase::Play => {
                self.spaces_left() == 1 && self.moves_wizard(table[(seat, area)])
            }
            Move::Complete => false,
            // The rest are rare, and carry on with a list of effects, so they are simply tried.
            _ => {
                let mut after = *table;
                self.rules.apply(&mut after, mv, &mut NoLuck::default(), &mut Silent);
                after.phase == Phase::Lost
            }
        }
    }

    fn every_bonus_loses(&self) -> bool {
        let bonuses = &self.rules.chapters[usize::from(self.table.chapter)].bonuses;
        !bonuses.is_empty() && bonuses.iter().all(|bonus| self.overruns(self.table.track, bonus))
    }

    /// Whether these effects take the Wizard from `track` to the end.
    fn overruns(&self, mut track: u8, effects: &[Effect]) -> bool {
        effects.iter().any(|&effect| {
            track = match effect {
                Effect::WizardForward(spaces) => track.saturating_add(spaces),
                Effect::WizardBack(spaces) => track.saturating_sub(spaces).max(1),
                _ => track,
            };
            track >= self.rules.contents.track_end
        })
    }
}
