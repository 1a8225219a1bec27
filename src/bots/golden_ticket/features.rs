//! A position of Golden Ticket as its network sees it, from one seat. Of other hands it reads only the sizes.

use super::fog::Fog;
use crate::bots::search::{FeatureBlock, Inputs, bucket, features};
use crate::engine::{Kind, Seat};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::{Card, Cards, Character, Effect, Family, Phase, Player, Space, State, Sweep};

const CARDS: usize = Card::ALL.len();

features! {
    // The edition and the options.
    PLAYERS [4];
    SIDE [9, 2];
    WONKA_ROAMS [2];
    IN_DECK [CARDS, 4];
    // The clock.
    MOMENT [8, 5];
    WAIT [4];
    PILE [24, 2];
    // The seat itself.
    CHARACTER [5, 6];
    ALLOWANCE [8];
    HELD [CARDS, 3];
    HELD_AMONG [CARDS, 4];
    HELD_AT [CARDS, 9];
    HELD_NEAR [CARDS, 4];
    EGG [4];
    HAND [9, 5];
    HAND_TO_PLAY [6, 5];
    REACH [3, 7, 3];
    REACH_WONKA [3, 3, 3];
    MONEY_AT [9, 7];
    MONEY [21];
    TOP_UP [6, 3];
    BARS [8, 2];
    MAT [3, 8];
    TWINS [3];
    ROWDY_KINDS [4];
    KINDS [8];
    PLACE [9, 2];
    WONKA [9, 10];
    PAYS [5, 5, 6];
    DISCARDS [6];
    ON_OFFER [CARDS];
    // Each rival, by how many there are: one, two, or more.
    RIVAL [3, 5, 7];
    RIVAL_MONEY [3, 9];
    RIVAL_MAT [3, 3, 6];
    RIVAL_PLACE [3, 9];
    RIVAL_NEAR [3, 4, 3];
    RIVAL_BARS [3, 8];
}

/// An equal share of the bars, which the lead is counted from.
#[inline]
pub fn fair_share(rules: &GoldenTicket) -> f32 {
    f32::from(rules.bars) / f32::from(rules.players)
}

pub fn describe_rules(rules: &GoldenTicket, inputs: &mut Inputs) {
    PLAYERS.set(inputs, [rules.players - 2]);
    WONKA_ROAMS.set(inputs, [rules.wonka_moves_every_turn.into()]);
    Space::all().for_each(|space| SIDE.set(inputs, [space.index() as u8, is_flipped(rules, space)]));
    for card in Card::ALL {
        let in_a_thousand = 1000 * u32::from(rules.deck.count(card)) / u32::from(rules.deck.len());
        IN_DECK.set(inputs, [card as u8, bucket(in_a_thousand, [35, 60, 85])]);
    }
}

#[inline(always)]
fn is_flipped(rules: &GoldenTicket, space: Space) -> u8 {
    rules.side_b[space.index()].into()
}

#[inline(always)]
pub fn describe(rules: &GoldenTicket, state: &State, fog: &Fog, seat: Seat, inputs: &mut Inputs) -> f32 {
    let (me, mut hand) = (&state[seat], state[seat].hand);
    fog.drawn.counts().for_each(|(card, count)| hand.remove(card, count.min(hand.count(card))));
    let wonka = (!fog.wonka_rolled).then_some(state.wonka);

    let wait = (seat.0 + rules.players - state.turn.0) % rules.players;
    let prompt = match state.phase {
        Phase::Opening { .. } => 0,
        Phase::Sizzle(_) => 1,
        Phase::Shed { tuck, left } => 1 + 2 * u8::from(tuck) + left,
        Phase::Take { .. } => 6,
        _ => 7,
    };
    let on_a_roll = rules.character(seat) == Character::Mike && state.actions.rowdy == state.actions.taken;
    // How many actions are left, where 3 is one and perhaps Mike's third, and 4 is a whole turn after the others'.
    let left = match state.actions.taken {
        _ if wait > 0 => 4,
        0 => 2,
        1 if on_a_roll => 3,
        1 => 1,
        taken => u8::from(taken == 2 && on_a_roll),
    };
    MOMENT.set(inputs, [prompt, left]);
    if wait > 0 {
        WAIT.set(inputs, [wait - 1]);
    }
    let pile = if state.pile < 12 { state.pile } else { 9 + state.pile / 4 };
    PILE.set(inputs, [pile, u8::from(wait == 0)]);

    CHARACTER.set(inputs, [rules.character(seat) as u8, me.hand.len()]);
    HAND.set(inputs, [hand.len(), me.hand.len() - hand.len()]);
    for (card, copies) in hand.counts() {
        HELD.set(inputs, [card as u8, copies - 1]);
        HELD_AMONG.set(inputs, [card as u8, me.hand.len() - 1]);
        HELD_AT.set(inputs, [card as u8, me.space.index() as u8]);
        HELD_NEAR.set(inputs, [card as u8, wonka.map_or(3, |space| me.space.steps_to(space).min(2))]);
    }
    if hand.has(Card::GoldenEgg) {
        EGG.set(inputs, [Family::Mystery.count(&me.mat)]);
    }
    HAND_TO_PLAY.set(inputs, [me.hand.len(), left]);
    let pays = describe_means(rules, me, seat, inputs);
    let now = [0, 1, 2, 1, 2][usize::from(left)];
    for (way, spaces) in (0..).zip(reaches(me, &hand, wonka)) {
        let best = pays.iter().map(|&(space, bars)| bars * u8::from(spaces & space.bit() != 0)).max();
        REACH.set(inputs, [way, best.unwrap_or(0), now]);
        REACH_WONKA.set(inputs, [way, wonka.map_or(2, |space| u8::from(spaces & space.bit() != 0)), now]);
    }
    PLACE.set(inputs, [me.space.index() as u8, is_flipped(rules, me.space)]);
    WONKA.set(inputs, [me.space.index() as u8, wonka.map_or(9, |space| space.index() as u8)]);
    if let Effect::Salvage { .. } = rules.effect(Space::from_index(5)) {
        DISCARDS.set(inputs, [bucket(state.discard.len(), [1, 2, 4, 8, 14])]);
    }
    if let Phase::Take { .. } = state.phase {
        state.discard.kinds().for_each(|card| ON_OFFER.set(inputs, [card.index() as u8]));
    }

    let crowd = rules.players - 2;
    for other in rules.others(seat) {
        let rival = &state[other];
        RIVAL.set(inputs, [crowd, rules.character(other) as u8, rival.hand.len()]);
        RIVAL_MONEY.set(inputs, [crowd, bucket(rival.money, [2, 3, 5, 6, 9, 11, 14, 17])]);
        for (family, count) in (0..).zip(families(&rival.mat)) {
            RIVAL_MAT.set(inputs, [crowd, family, count]);
        }
        RIVAL_PLACE.set(inputs, [crowd, rival.space.index() as u8]);
        let to_wonka = wonka.map_or(3, |space| rival.space.steps_to(space).min(3));
        RIVAL_NEAR.set(inputs, [crowd, to_wonka, rival.space.steps_to(me.space)]);
        if is_flipped(rules, Space::from_index(0)) == 1 {
            RIVAL_BARS.set(inputs, [crowd, doubling(rival.bars, state.pile)]);
        }
    }
    BARS.set(inputs, [doubling(me.bars, state.pile), is_flipped(rules, Space::from_index(0))]);
    f32::from(me.bars) + f32::from(state.pile) / f32::from(rules.players) - fair_share(rules)
}

/// Roughly, the spaces that can be reached by one step, by one card, and by two actions, as bits.
#[inline(always)]
fn reaches(me: &Player, hand: &Cards, wonka: Option<Space>) -> [u16; 3] {
    let by_card = |from: u16| {
        let with = |card, spaces| if hand.has(card) { spaces } else { 0 };
        with(Card::HoneyTeacup, from)
            | with(Card::FizzyLiftingDrink, Space::CORNERS.map(Space::bit).iter().sum::<u16>() & !me.space.bit())
            | with(Card::LickableWallpaper, wonka.map_or(0, Space::bit))
    };
    let (here, cards) = (me.space, me.hand.len());
    let step = if cards > 0 { here.ring(1) } else { 0 };
    let leap = by_card(here.bit() | here.ring(2));
    let twice = if cards > 1 { here.bit() | here.ring(2) | by_card(here.ring(3)) } else { 0 };
    [step, leap, step | leap | twice]
}

/// How much there is to gain by doubling one's bars.
#[inline(always)]
fn doubling(bars: u8, pile: u8) -> u8 {
    bucket(bars.min(pile), [1, 2, 4, 6, 8, 11, 14])
}

#[inline(always)]
fn families(mat: &Cards) -> [u8; 3] {
    [Family::Sweet.count(mat), Family::Rowdy.count(mat), Family::Mystery.count(mat)]
}

/// The money and the mat, and what they would fetch at each place that gives bars.
#[inline(always)]
fn describe_means(rules: &GoldenTicket, me: &Player, seat: Seat, inputs: &mut Inputs) -> [(Space, u8); 5] {
    let (money, allowance) = (me.money.min(99) as u8, rules.allowance(seat) as u8);
    let [sweet, rowdy, mystery] = families(&me.mat);
    MONEY.set(inputs, [money]);
    MONEY_AT.set(inputs, [me.space.index() as u8, bucket(money, [3, 5, 6, 9, 10, 14])]);
    ALLOWANCE.set(inputs, [bucket(allowance, [2, 3, 4, 6, 8, 10, 14])]);
    TOP_UP
        .set(inputs, [bucket(allowance.saturating_sub(money), [1, 3, 5, 7, 10]), me.space.steps_to(Space::CLASSROOM)]);
    for (family, count) in (0..).zip([sweet, rowdy, mystery]) {
        MAT.set(inputs, [family, count]);
    }
    if let Effect::Tips { .. } = rules.effect(Space::from_index(6)) {
        KINDS.set(inputs, [me.mat.kinds().len() as u8]);
    }
    let mut pays = [0, 1, 2, 3, 8].map(|index| (Space::from_index(index), 0));
    for (place, (space, bars)) in (0..).zip(&mut pays) {
        *bars = match rules.effect(*space) {
            Effect::BuyBars { price, bars } => bars * u8::from(money >= price),
            Effect::DoubleBars { price } => u8::from(money >= price) * me.bars,
            Effect::BuyEach { price } => money / price,
            Effect::Sweep(Sweep::SweetTwins) => {
                let twins = me.mat.kinds_among(Sweep::SweetTwins.next_kinds(&me.mat, 0)).len() as u8;
                TWINS.set(inputs, [twins]);
                rules.terms.bars_for(Sweep::SweetTwins, 2 * twins)
            }
            Effect::Sweep(Sweep::ThreeDifferentRowdy) => {
                let kinds = Sweep::ThreeDifferentRowdy.available(&me.mat);
                ROWDY_KINDS.set(inputs, [kinds]);
                rules.terms.bars_for(Sweep::ThreeDifferentRowdy, kinds)
            }
            Effect::Sweep(Sweep::TwoMystery) => rules.terms.bars_for(Sweep::TwoMystery, mystery),
            Effect::Sweep(Sweep::ThreeSweet) => rules.terms.bars_for(Sweep::ThreeSweet, sweet),
            Effect::Sweep(Sweep::UpToFourRowdy) => rules.terms.bars_for(Sweep::UpToFourRowdy, rowdy),
            _ => 0,
        };
        PAYS.set(inputs, [place, me.space.steps_to(*space), *bars]);
    }
    pays
}
