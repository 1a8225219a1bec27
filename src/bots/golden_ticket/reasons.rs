//! Why one move beats another: both turns are played out, and the weightiest difference is named.

use super::outlook::Outlook;
use super::worth::{BAR, CARD, DOLLAR};
use crate::bots::contrast::{Advantage, Contrast, ahead};
use crate::engine::{TableRules, Voice, Words, msg};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::numbers::{CUP_MONEY, EGG_BARS, EXPLODED_BARS, GOBSTOPPER_BARS, GUMDROP_BARS};
use crate::games::golden_ticket::{Card, Effect, Move, Phase, Space, View};

pub fn explain(rules: &GoldenTicket, view: &View, contrast: &Contrast<Move>, voice: Voice) -> Words {
    let (advised, rejected) = (contrast.ours[0], contrast.theirs[0]);
    if let Some(reason) = plain_answer(view, advised, rejected, voice) {
        return reason;
    }
    let other = match (advised, rejected) {
        (Move::Walk(_, to), Move::Walk(card, also)) if to == also => msg!(gt_move_discard, card = card.name()),
        (_, Move::Walk(_, to)) => msg!(gt_move_go, place = to.name()),
        _ => rules.describe(view, rejected, voice).1,
    };
    let start = Outlook::new(rules, view);
    let plans = (start.following(contrast.ours), start.following(contrast.theirs));
    let (ours, theirs) = (plans.0.finished(), plans.1.finished());
    let is_close = contrast.is_close || plans.0.state == plans.1.state;

    let mut advantage = Advantage::default();
    in_bars(&mut advantage, ours, theirs, start.after(rejected).richest());
    if ours.drawn_early > 0 {
        let early = msg!(gt_why_draws_first, ours = ours.drawn_early);
        advantage.offer(CARD / 2 * ahead(ours.drawn_early, theirs.drawn_early), early);
    } else if ours.state.pile > 0 {
        in_hand(&mut advantage, ours, theirs);
        among_rivals(&mut advantage, rules, view, (ours, theirs), voice);
        in_town(&mut advantage, rules, view, ours, theirs);
    }
    // The search sees more than these weights do. What is left is what each plan does for certain.
    if advantage.words.is_none() && !is_close && ours.state.pile > 0 {
        advantage = best_kept(plans.0, plans.1, u8::MAX);
        among_rivals(&mut advantage, rules, view, plans, voice);
    }
    let verdict = match (&advantage.words, is_close) {
        (None, true) if let (Move::Sweep(card), Move::Sweep(rival)) = (advised, rejected) => {
            msg!(gt_why_same_sweep, card = card.name(), rival = rival.name())
        }
        (None, _) if ours.state.pile == 0 && ours.bars >= view.pile => msg!(gt_why_last_bars, bars = ours.bars),
        (None, true) => msg!(gt_why_even, other),
        (None, false) => msg!(gt_why_unclear, other),
        (Some(_), _) if ours.bars < theirs.bars => msg!(gt_why_patient, other),
        (Some(_), _) if rejected == Move::Done => msg!(gt_why_sweep_on),
        (Some(_), true) => msg!(gt_why_close, other),
        (Some(_), false) => msg!(gt_why_beats, other),
    };
    Words::sentences([verdict].into_iter().chain(advantage.words))
}

/// The answers that do one thing at once, and leave the rest of the turn as it was.
fn plain_answer(view: &View, advised: Move, rejected: Move, voice: Voice) -> Option<Words> {
    let me = &view[view.decider()];
    Some(match (view.phase, advised, rejected) {
        (_, Move::Block, _) if me.bars > 0 => msg!(gt_why_block, bars = me.bars.min(EXPLODED_BARS)),
        (Phase::Block(_), Move::Skip, _) if me.bars == 0 => msg!(gt_why_nothing_to_block),
        (_, Move::Join, _) => {
            msg!(gt_why_join, bars = (GUMDROP_BARS * view.hand.count(Card::InvisibleGumdrop)).min(view.pile))
        }
        (_, Move::Draw, _) => msg!(gt_why_free_draw),
        (_, Move::Share(friend), _) => msg!(gt_why_share, name = voice.name(friend)),
        (Phase::Target(card), Move::Target(chosen), Move::Target(spared)) => {
            let (name, rival) = (voice.name(chosen), voice.name(spared));
            let (ours, theirs) = (view[chosen].bars, view[spared].bars);
            match card == Card::ExplodingCandy {
                _ if ours == theirs => msg!(gt_why_level, name, rival, bars = ours),
                true if ours > theirs => msg!(gt_why_aim, name, rival, ours, theirs),
                false if ours < theirs => msg!(gt_why_treat, name, rival, ours, theirs),
                _ => return None,
            }
        }
        _ => return None,
    })
}

/// `greedy` is the other move's turn with all the bars that it could make sure of, which a claim must beat too.
fn in_bars(advantage: &mut Advantage, ours: Outlook, theirs: Outlook, greedy: Outlook) {
    let most = theirs.bars.max(greedy.bars);
    if ours.bars > most {
        let words = msg!(gt_why_bars, ours = ours.bars, theirs = most, sources = ours.sources.names());
        // Bars in hand are the plainest reason, and outweigh all but a far larger gain of another kind.
        return advantage.offer(2 * BAR * ahead(ours.bars, most), words);
    }
    let next = ours.next_turn().richest();
    let two_turns = |turn: Outlook| turn.bars.saturating_add(turn.next_turn().richest().bars);
    let total = ours.bars.saturating_add(next.bars);
    let rival_total = two_turns(theirs).max(two_turns(greedy));
    let words = match ours.bars == most && theirs.bars == most {
        true => msg!(gt_why_next_turn, ours = next.bars, theirs = rival_total - most, sources = next.sources.names()),
        false => {
            msg!(gt_why_two_turns, ours = total, theirs = rival_total, sources = ours.sources.and(next.sources).names())
        }
    };
    advantage.offer(BAR * ahead(total, rival_total), words);
}

fn in_hand(advantage: &mut Advantage, ours: Outlook, theirs: Outlook) {
    let (money, less) = (ours.me().money, theirs.me().money);
    let weight = DOLLAR * money.saturating_sub(less) as i32;
    advantage.offer(unspent(weight, theirs.has_paid, ours, theirs), msg!(gt_why_money, ours = money, theirs = less));
    let (cards, fewer) = (ours.me().hand.len(), theirs.me().hand.len());
    advantage.offer(CARD * ahead(cards, fewer), msg!(gt_why_cards, ours = cards, theirs = fewer));
    if cards <= fewer {
        let words = msg!(gt_why_draws, ours = ours.drawn, theirs = theirs.drawn);
        advantage.offer(CARD / 3 * ahead(ours.drawn, theirs.drawn), words);
    }
    let kept = best_kept(ours, theirs, 0);
    if let Some(words) = kept.words {
        advantage.offer((kept.weight - best_kept(theirs, ours, 0).weight) / 2, words);
    }
}

/// The weight of what is kept in hand, if the other move `spends` it on bars. That is no gain, though it says more
/// of why the bars can wait than one card does.
fn unspent(weight: i32, spends: bool, ours: Outlook, theirs: Outlook) -> i32 {
    let bars = if spends { ahead(theirs.bars, ours.bars).max(0) } else { 0 };
    (weight - BAR * bars).max(weight.min(CARD + 1))
}

/// The most useful card that one turn ends with more of than the other, which may have up to `copies`.
fn best_kept(ours: Outlook, theirs: Outlook, copies: u8) -> Advantage {
    let mut best = Advantage::default();
    for kept in Card::ALL.into_iter().filter(|&card| ours.held(card) > theirs.held(card)) {
        let card = || kept.name();
        if Card::PAIRS.contains(&kept) && ours.held(kept) == 2 {
            best.offer(BAR + CARD, msg!(gt_why_keeps_pair, card = card()));
        }
        if theirs.held(kept) > copies {
            continue;
        }
        let played = ours.playing_alone(kept);
        let money = played.me().money - ours.me().money;
        best.offer(BAR * i32::from(played.bars), msg!(gt_why_keeps_bars, card = card(), bars = played.bars));
        best.offer(DOLLAR * money as i32, msg!(gt_why_keeps_money, card = card(), money));
        let (card, cards) = (card(), played.drawn - ours.drawn);
        let (weight, words) = match kept {
            Card::ExtraHardRockCandy => (CARD * i32::from(cards), msg!(gt_why_keeps_cards, card, cards)),
            Card::InvisibleGumdrop => (BAR + 1, msg!(gt_why_keeps_join, card)),
            Card::ExplodingCandy => (2 * CARD, msg!(gt_why_keeps_block, card)),
            Card::LickableWallpaper => (2 * CARD, msg!(gt_why_keeps_wonka, card)),
            Card::HoneyTeacup => (CARD, msg!(gt_why_keeps_two_steps, card)),
            Card::FizzyLiftingDrink => (CARD, msg!(gt_why_keeps_corner, card)),
            Card::SlingshotGum => (CARD, msg!(gt_why_keeps_step, card)),
            Card::ThreeCourseChewingGum => (CARD / 2, msg!(gt_why_keeps_anywhere, card)),
            Card::FickelgrubersFudge => (CARD / 2, msg!(gt_why_keeps_pinch, card)),
            Card::SlugworthSizzler => (CARD / 2, msg!(gt_why_keeps_sweep, card)),
            // These pay only when the time is right.
            Card::TripleCreamCup => (CARD / 2, msg!(gt_why_keeps_money, card, money = CUP_MONEY)),
            Card::GoldenEgg => (CARD / 2, msg!(gt_why_keeps_bars, card, bars = EGG_BARS)),
            Card::EverlastingGobstopper => (CARD / 2, msg!(gt_why_keeps_bars, card, bars = GOBSTOPPER_BARS)),
            _ => continue,
        };
        best.offer(weight, words);
    }
    best
}

fn among_rivals(
    advantage: &mut Advantage,
    rules: &GoldenTicket,
    view: &View,
    (ours, theirs): (Outlook, Outlook),
    voice: Voice,
) {
    let rival_bars = |turn: Outlook| rules.others(view.decider()).map(|seat| turn.state[seat].bars).sum();
    let setback = BAR / 2 * ahead(rival_bars(theirs), rival_bars(ours));
    for rival in rules.others(view.decider()) {
        let name = voice.name(rival);
        let before = view[rival].bars;
        if ours.state[rival].bars < before {
            let bars = before - ours.state[rival].bars;
            advantage.offer(setback, msg!(gt_why_explodes, card = Card::ExplodingCandy.name(), name, bars));
        } else if ours.state[rival].bars == before && theirs.state[rival].bars > before {
            advantage.offer(setback - 1, msg!(gt_why_no_treat, name));
        }
    }
}

/// The mat, and the way to Wonka.
fn in_town(advantage: &mut Advantage, rules: &GoldenTicket, view: &View, ours: Outlook, theirs: Outlook) {
    for space in Space::all() {
        let Effect::Sweep(sweep) = rules.effect(space) else { continue };
        let (cards, fewer) = (sweep.available(&ours.me().mat), sweep.available(&theirs.me().mat));
        let worth = if rules.terms.bars_for(sweep, cards) > 0 { CARD } else { CARD / 2 };
        let words = msg!(gt_why_sweep, ours = cards, theirs = fewer, place = space.name());
        advantage.offer(unspent(worth * ahead(cards, fewer), theirs.has_swept, ours, theirs), words);
    }
    // A step is too little to give up bars for.
    if !ours.wonka_rolled && !theirs.wonka_rolled && ours.bars >= theirs.bars {
        let (steps, more) = (ours.me().space.steps_to(view.wonka), theirs.me().space.steps_to(view.wonka));
        advantage.offer(CARD / 2 * ahead(more, steps), msg!(gt_why_near_wonka, ours = steps, theirs = more));
    }
}
