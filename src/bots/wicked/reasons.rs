//! Why one move beats another: both turns are played out, and the weightiest difference is named.

use super::outlook::Outlook;
use crate::bots::contrast::{Advantage, Contrast, ahead};
use crate::engine::{Seat, TableRules, Voice, Words, msg};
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
    let is_close = contrast.is_close || ours.state == theirs.state;
    let mut advantage = Advantage::default();
    match (ours.state.phase, theirs.state.phase) {
        _ if ours.is_unknown || theirs.is_unknown => {}
        (Phase::Won, _) => return msg!(wk_why_wins),
        (Phase::Lost, _) => {}
        (_, Phase::Won) => return msg!(wk_why_wins_later, other),
        (_, Phase::Lost) => advantage.offer(SPACE, msg!(wk_why_loses)),
        _ => {
            in_the_race(&mut advantage, &ours, &theirs);
            in_magic(&mut advantage, rules, &ours, &theirs);
            in_hand(&mut advantage, rules, &ours, &theirs, voice);
            in_sets(&mut advantage, rules, &ours, &theirs);
            if advantage.words.is_none() && !is_close {
                advantage = any_gain(rules, &ours, &theirs);
            }
        }
    }
    let verdict = match (&advantage.words, is_close) {
        (None, true) => msg!(wk_why_even, other),
        (None, false) => msg!(wk_why_unclear, other),
        (Some(_), true) => msg!(wk_why_close, other),
        (Some(_), false) => msg!(wk_why_beats, other),
    };
    Words::sentences([verdict].into_iter().chain(advantage.words))
}

/// Something that is better, though these weights make the other plan as good: the search sees more than they do.
fn any_gain(rules: &Wicked, ours: &Outlook, theirs: &Outlook) -> Advantage {
    let mut best = nearest_box(rules, ours, theirs, ours.larger_sets(theirs));
    let banked = ours.earned() - theirs.earned();
    best.offer(MAGIC * banked, msg!(wk_why_magic, magic = banked.unsigned_abs()));
    best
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
        Move::Trade(seat, area) if table.phase == Phase::Play => msg!(wk_move_trade, set = set((seat, area))),
        Move::Grow(seat, area) => msg!(wk_move_grow, set = set((seat, area))),
        Move::Lose(area) => msg!(wk_move_lose, set = set((table.to_act().unwrap_or(table.turn), area))),
        _ => rules.describe(view, mv, voice).1,
    };
    msg!(wk_why_other_move, label)
}

/// The Wizard, and the city that moves him.
fn in_the_race(advantage: &mut Advantage, ours: &Outlook, theirs: &Outlook) {
    let (we, they) = (&ours.state, &theirs.state);
    if we.track > they.track {
        return;
    }
    if ours.summons && theirs.summons {
        advantage.offer(HUNCH * ahead(ours.plays_left, theirs.plays_left), msg!(wk_why_wizard_first));
    }
    // A Wizard card, or a card still to play, could change how the turn ends, but not a step that he has been sent back.
    if ours.summons || ours.plays_left > 0 {
        let back = ahead(ours.start.track + u8::from(ours.summons), we.track);
        let steps = back.min(ahead(they.track, we.track));
        return advantage.offer(SPACE * steps, msg!(wk_why_wizard_back, steps = steps.unsigned_abs()));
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
    if chapter > theirs.state.chapter && ours.plan[0] != Move::Complete {
        advantage.offer(HUNCH, msg!(wk_why_chapter, chapter));
    } else if chapter < theirs.state.chapter
        && chapter == ours.start.chapter
        && theirs.plan[0] == Move::Complete
        && let Some(words) = worth_waiting_for(rules, ours)
    {
        advantage.offer(CITY_CARD - 1, words);
    }
}

/// What the next chapter's bonus may do later that it cannot do now.
fn worth_waiting_for(rules: &Wicked, ours: &Outlook) -> Option<Words> {
    let chapter = ours.state.chapter + 1;
    let bonuses = &rules.chapters[usize::from(ours.state.chapter)].bonuses;
    let offers = |is: fn(&Effect) -> bool| bonuses.iter().flatten().any(is);
    if offers(|effect| *effect == Effect::ClearCity) && !ours.summons {
        Some(msg!(wk_why_saves_clearing, chapter))
    } else if offers(|effect| matches!(effect, Effect::TradeEarly | Effect::GrowSet(_))) && ours.sent() == 0 {
        Some(msg!(wk_why_saves_rescue, chapter))
    } else {
        (bonuses.len() > 1).then(|| msg!(wk_why_saves_choice, chapter))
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
        } else if let Some((turns, seat)) = ours.collector(card)
            && ours.size_at_start(seat, card) > 0
        {
            // Of two cards that are both collected, leave the one that is wanted sooner, or for the larger set.
            let given_up =
                theirs.state.hand.kinds().filter(|&it| theirs.state.hand.count(it) > ours.state.hand.count(it));
            let is_soonest = given_up
                .filter_map(|it| Some((it, theirs.collector(it)?.0)))
                .all(|(it, later)| later > turns || later == turns && theirs.size(seat, it) < ours.size(seat, card));
            let weight = HAND_CARD * ahead(matches, fewer) + HUNCH * i32::from(is_soonest);
            let set = msg!(wk_some_set_of, owner = voice.person(seat));
            advantage.offer(weight, msg!(wk_why_left_for, card = one(rules, card), set));
        }
    }
    advantage.offer(HAND_CARD * ahead(matches, fewer), msg!(wk_why_matches, ours = matches, theirs = fewer));
}

/// What the sets promise.
fn in_sets(advantage: &mut Advantage, rules: &Wicked, ours: &Outlook, theirs: &Outlook) {
    let subjects = || ours.subject().into_iter().chain(theirs.subject());
    let nearest = nearest_box(rules, ours, theirs, subjects());
    if let Some(words) = nearest.words {
        advantage.offer(nearest.weight - nearest_box(rules, theirs, ours, subjects()).weight, words);
    }
    // An area that a later trade frees is no credit to this move.
    let frees = matches!(ours.plan[0], Move::Trade(..)) || ours.earned() == theirs.earned();
    if ours.plays_left <= theirs.plays_left && ours.plan[0] != Move::Complete && frees {
        advantage.offer(2 * HUNCH * ahead(ours.empty_areas(), theirs.empty_areas()), msg!(wk_why_room));
    }
    // With no set for either card, the one to keep is the one that would make the better set.
    if let (Some(sent), Some(kept)) = (ours.sends_in_place_of(theirs), theirs.sends_in_place_of(ours))
        && ours.collector(sent).is_none()
    {
        between_stories(advantage, rules, ours, kept, sent);
    }
    // A set that is smaller for having been traded was not passed over.
    if let (Some((seat, story)), Some((owner, passed))) =
        (ours.larger_sets(theirs).next(), theirs.larger_sets(ours).next())
        && ours.earned() == theirs.earned()
    {
        if rules.matches_colour(seat, story) && !rules.matches_colour(owner, passed) {
            advantage.offer(3 * HUNCH, msg!(wk_why_colour, card = one(rules, story), magic = COLOUR_MAGIC));
        }
        between_stories(advantage, rules, ours, story, passed);
    }
}

/// What makes one story better to collect than another.
fn between_stories(advantage: &mut Advantage, rules: &Wicked, ours: &Outlook, story: Card, passed: Card) {
    if matches!(ours.plan[0], Move::Play(..)) && ours.subject().is_some_and(|(_, played)| played == passed) {
        return;
    }
    let (card, rival) = (|| one(rules, story), || one(rules, passed));
    if rules.contents.story(passed).stamp && !rules.contents.story(story).stamp {
        advantage.offer(2 * HUNCH, msg!(wk_why_no_stamp, card = card(), rival = rival()));
    }
    let (more, fewer) = (ours.start.draw.count(story), ours.start.draw.count(passed));
    let words = msg!(wk_why_commoner, card = card(), rival = rival(), ours = more, theirs = fewer);
    advantage.offer(ahead(more, fewer).min(HUNCH), words);
}

/// Of these sets, the one that the first plan leaves larger and that has most to gain from each card.
fn nearest_box(
    rules: &Wicked,
    ours: &Outlook,
    theirs: &Outlook,
    sets: impl Iterator<Item = (Seat, Card)>,
) -> Advantage {
    let mut best = Advantage::default();
    for (seat, story) in sets {
        let size = ours.size(seat, story);
        let Some(next) = rules.contents.story(story).ahead(size) else { continue };
        // Beside a move with another player's set of that story, its name would seem to mean that one.
        let is_ambiguous = ours.subject().is_some_and(|(owner, moved)| moved == story && owner != seat);
        if theirs.size(seat, story) < size && !is_ambiguous {
            let (card, cards) = (one(rules, story), next.cards - size);
            let magic = rules.worth(seat, story, next.cards);
            let is_given_up = theirs.size(seat, story) < ours.size_at_start(seat, story);
            let words = match is_given_up {
                true => msg!(wk_why_grows_on, card, cards, magic),
                false => msg!(wk_why_nearer, card, cards, magic),
            };
            best.offer(HUNCH * i32::from(magic) / i32::from(cards), words);
        }
    }
    best
}
