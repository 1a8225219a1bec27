//! Why one move beats another: both turns are played out, and the weightiest difference is named.

use super::outlook::Outlook;
use crate::bots::contrast::{Advantage, Contrast, ahead};
use crate::engine::{TableRules, Voice, Words, msg};
use crate::games::Wicked;
use crate::games::wicked::{CITY_SPACES, COLOUR_MAGIC, Card, Effect, Move, Phase, View, one, title};

// What each difference counts for.
const SPACE: i32 = 120;
const MAGIC: i32 = 45;
const CITY_CARD: i32 = SPACE / CITY_SPACES as i32;
const HAND_CARD: i32 = 25;
const HUNCH: i32 = 10;

pub fn explain(rules: &Wicked, view: &View, contrast: &Contrast<Move>, voice: Voice) -> Words {
    let ours = Outlook::new(rules, &view.table, contrast.ours);
    let theirs = Outlook::new(rules, &view.table, contrast.theirs);
    let is_ambiguous = ours.subject().zip(theirs.subject()).is_some_and(|(one, other)| one.1 == other.1);
    let other = name_of(rules, view, contrast.theirs[0], is_ambiguous, voice);
    let mut advantage = Advantage::default();
    match (ours.state.phase, theirs.state.phase) {
        _ if ours.is_unknown || theirs.is_unknown => {}
        (Phase::Won, _) => return msg!(wk_why_wins),
        (Phase::Lost, _) | (_, Phase::Won) => {}
        (_, Phase::Lost) => advantage.offer(SPACE, msg!(wk_why_loses)),
        _ => {
            in_the_race(&mut advantage, &ours, &theirs);
            in_magic(&mut advantage, rules, &ours, &theirs);
            in_hand(&mut advantage, rules, &ours, &theirs, voice);
            in_sets(&mut advantage, rules, &ours, &theirs);
        }
    }
    let verdict = match (&advantage.words, contrast.is_close) {
        (None, true) => msg!(wk_why_even, other),
        (None, false) => msg!(wk_why_unclear, other),
        (Some(_), true) => msg!(wk_why_close, other),
        (Some(_), false) => msg!(wk_why_beats, other),
    };
    Words::sentences([verdict].into_iter().chain(advantage.words))
}

/// What a verdict calls the other move. A set goes by its story alone, unless both moves are about that story.
fn name_of(rules: &Wicked, view: &View, mv: Move, is_ambiguous: bool, voice: Voice) -> Words {
    let table = &view.table;
    let set = |at| title(rules, table[at]);
    let label = match mv {
        Move::Bonus(_) if rules.chapters[usize::from(table.chapter - 1)].bonuses.len() == 2 => {
            return msg!(wk_why_other_bonus);
        }
        Move::Play(card, area) if !table[(table.turn, area)].is_empty() => match table[(table.turn, area)].story {
            None => msg!(wk_why_move_add_to_wilds, card = one(rules, card)),
            Some(story) if story == card => msg!(wk_why_move_add, card = one(rules, card)),
            Some(story) => msg!(wk_move_add, card = one(rules, card), set = one(rules, story)),
        },
        _ if is_ambiguous && !matches!(mv, Move::Play(..)) => rules.describe(view, mv, voice).1,
        Move::Trade(seat, area) => msg!(wk_move_trade, set = set((seat, area))),
        Move::Grow(seat, area) => msg!(wk_move_grow, set = set((seat, area))),
        Move::Lose(area) => msg!(wk_move_lose, set = set((table.to_act().unwrap_or(table.turn), area))),
        _ => rules.describe(view, mv, voice).1,
    };
    msg!(wk_why_other_move, label)
}

/// The Wizard, and the city that moves him.
fn in_the_race(advantage: &mut Advantage, ours: &Outlook, theirs: &Outlook) {
    let (we, they) = (&ours.state, &theirs.state);
    // A Wizard card, or a card still to play, could undo any of these gains.
    if ours.summons || ours.plays_left > 0 || we.track > they.track {
        return;
    }
    let words = match theirs.summons {
        true => msg!(wk_why_no_summons),
        false => msg!(wk_why_wizard, ours = we.track, theirs = they.track),
    };
    advantage.offer(SPACE * ahead(they.track, we.track), words);
    let words = msg!(wk_why_city, ours = we.city.len(), theirs = they.city.len());
    advantage.offer(CITY_CARD * ahead(they.city.len(), we.city.len()), words);
    advantage.offer(2 * CITY_CARD * i32::from(we.pardons > they.pardons), msg!(wk_why_pardon));
}

/// The magic, the trades that bring it and the chapters that it pays for.
fn in_magic(advantage: &mut Advantage, rules: &Wicked, ours: &Outlook, theirs: &Outlook) {
    let banked = ours.earned() - theirs.earned();
    let gain = banked + ours.in_sets() - theirs.in_sets();
    if theirs.plays_left <= ours.plays_left {
        let magic = gain.unsigned_abs();
        let worths = ours.subject().map(|(seat, story)| (story, ours.worth(seat, story), theirs.worth(seat, story)));
        let words = match worths {
            _ if banked == gain => msg!(wk_why_magic, magic),
            Some((story, ours, theirs)) if banked == 0 && ahead(ours, theirs) >= gain => {
                msg!(wk_why_set_worth, card = one(rules, story), ours, theirs)
            }
            _ => msg!(wk_why_worth, magic),
        };
        advantage.offer(MAGIC * gain, words);
    }
    if let [Move::Trade(seat, area), rest @ ..] = ours.plan {
        if banked > 0 && ours.in_sets() < theirs.in_sets() && ours.fears_for_sets() {
            advantage.offer(HAND_CARD + HUNCH, msg!(wk_why_safe));
        }
        for &mv in rest {
            if let Move::Play(card, into) = mv
                && (ours.start.turn, into) == (*seat, *area)
            {
                let words = msg!(wk_why_makes_room, card = one(rules, card));
                advantage.offer((CITY_CARD + 1) * ahead(theirs.sent(), ours.sent()), words);
            }
        }
    }

    let chapter = ours.state.chapter;
    if chapter > theirs.state.chapter {
        advantage.offer(HUNCH, msg!(wk_why_chapter, chapter));
    } else if chapter == ours.start.chapter && theirs.plan[0] == Move::Complete {
        let bonuses = &rules.chapters[usize::from(chapter)].bonuses;
        let clears = bonuses.iter().flatten().any(|&effect| effect == Effect::ClearCity);
        let words = match clears && !ours.summons && ours.start.city.len() + 1 < CITY_SPACES {
            true => msg!(wk_why_saves_clearing),
            false => msg!(wk_why_saves_bonus),
        };
        advantage.offer((CITY_CARD - 1) * i32::from(!bonuses.is_empty()), words);
    }
}

/// The cards that are passed on.
fn in_hand(advantage: &mut Advantage, rules: &Wicked, ours: &Outlook, theirs: &Outlook, voice: Voice) {
    if ours.plays_left > theirs.plays_left {
        return;
    }
    let is_kept = |card| ours.state.hand.count(card) > theirs.state.hand.count(card);
    let (matches, fewer) = (ours.matches(), theirs.matches());
    for card in ours.state.hand.kinds().filter(|&card| is_kept(card)) {
        if card == Card::WILD {
            advantage.offer(HAND_CARD, msg!(wk_why_wild));
        } else if let Some((turns, seat)) = ours.collector(card) {
            // Of two cards that are both collected, the one that is wanted sooner is worth leaving.
            let given_up =
                theirs.state.hand.kinds().filter(|&it| theirs.state.hand.count(it) > ours.state.hand.count(it));
            let is_soonest = given_up.filter_map(|it| theirs.collector(it)).all(|(later, _)| later > turns);
            let weight = HAND_CARD * ahead(matches, fewer) + HUNCH * i32::from(is_soonest);
            let set = msg!(wk_some_set_of, owner = voice.person(seat));
            advantage.offer(weight, msg!(wk_why_left_for, card = one(rules, card), set));
        }
    }
    advantage.offer(HAND_CARD * ahead(matches, fewer), msg!(wk_why_matches, ours = matches, theirs = fewer));
}

/// What the sets promise.
fn in_sets(advantage: &mut Advantage, rules: &Wicked, ours: &Outlook, theirs: &Outlook) {
    let nearest = nearest_box(rules, ours, theirs);
    if let Some(words) = nearest.words {
        advantage.offer(nearest.weight - nearest_box(rules, theirs, ours).weight, words);
    }
    if ours.plays_left <= theirs.plays_left {
        advantage.offer(2 * HUNCH * ahead(ours.empty_areas(), theirs.empty_areas()), msg!(wk_why_room));
    }
    let (Move::Play(..), Some((seat, story))) = (ours.plan[0], ours.subject()) else { return };
    let (Move::Play(..), Some((_, passed))) = (theirs.plan[0], theirs.subject()) else { return };
    if ours.size(seat, story) <= theirs.size(seat, story) || ours.size(seat, passed) >= theirs.size(seat, passed) {
        return;
    }
    let (card, rival) = (|| one(rules, story), || one(rules, passed));
    let is_own = |story| rules.matches_colour(seat, story);
    if is_own(story) && !is_own(passed) {
        advantage.offer(3 * HUNCH, msg!(wk_why_colour, card = card(), magic = COLOUR_MAGIC));
    }
    if rules.contents.story(passed).stamp && !rules.contents.story(story).stamp {
        advantage.offer(2 * HUNCH, msg!(wk_why_no_stamp, card = card(), rival = rival()));
    }
    let (more, fewer) = (ours.start.draw.count(story), ours.start.draw.count(passed));
    let words = msg!(wk_why_commoner, card = card(), rival = rival(), ours = more, theirs = fewer);
    advantage.offer(ahead(more, fewer).min(HUNCH), words);
}

/// Of the sets that the two moves touch, and that the first leaves larger, the one with most to gain from each card.
fn nearest_box(rules: &Wicked, ours: &Outlook, theirs: &Outlook) -> Advantage {
    let mut best = Advantage::default();
    for (seat, story) in ours.subject().into_iter().chain(theirs.subject()) {
        let size = ours.size(seat, story);
        let Some(next) = rules.contents.story(story).ahead(size) else { continue };
        if theirs.size(seat, story) < size {
            let (card, cards) = (one(rules, story), next.cards - size);
            let magic = rules.worth(seat, story, next.cards);
            let is_given_up = theirs.size(seat, story) < Outlook::new(rules, ours.start, &[]).size(seat, story);
            let words = match is_given_up {
                true => msg!(wk_why_grows_on, card, cards, magic),
                false => msg!(wk_why_nearer, card, cards, magic),
            };
            best.offer(HUNCH * i32::from(magic) / i32::from(cards), words);
        }
    }
    best
}
