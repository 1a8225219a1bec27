//! What a page makes short work of: a gain that costs nothing, a sweep with one sensible end, a card that gives bars.

use crate::engine::StandingAnswer;
use crate::games::golden_ticket::numbers::*;
use crate::games::golden_ticket::{Card, Effect, Family, GoldenTicket, Move, Phase, State, Sweep, View};

/// Where others could time it, as at an ability, it rests on nothing secret.
pub fn taken(rules: &GoldenTicket, view: &View) -> Option<Move> {
    let me = &view[view.decider()];
    // The last bar ends the game, which is for the player to decide.
    let pays_bars = |sweep: Sweep, swept: u8| {
        (1..view.pile).contains(&rules.terms.bars_for(sweep, swept.saturating_add(sweep.available(&me.mat))))
    };
    match view.phase {
        // A hand of one may be a card that pays only as the last.
        Phase::Ability { .. } => (me.hand_size != 1).then_some(Move::Draw),
        Phase::Visit => match rules.effect(me.space) {
            Effect::Wages { .. } | Effect::Tips { .. } | Effect::Allowance { refill: false } => Some(Move::Use),
            Effect::Sweep(Sweep::TwoMystery) if view.hand.has(Card::GoldenEgg) => None,
            Effect::Sweep(sweep) => pays_bars(sweep, 0).then_some(Move::Use),
            _ => None,
        },
        Phase::Sweep { sweep, swept, kinds } => {
            let open = sweep.next_kinds(&me.mat, kinds);
            let (fewest, most) = sweep.size();
            let takes_all = me.mat.count_among(open) <= most - swept;
            // On Side A, no place tells one card of a family from another.
            let any_will_do = sweep.family().is_some() && !rules.side_b.contains(&true);
            let goes_on = fewest == most || pays_bars(sweep, swept);
            let card = me.mat.kinds_among(open).max_by_key(|&card| me.mat.count(card));
            card.filter(|_| goes_on && (takes_all || any_will_do)).map(Move::Sweep)
        }
        _ => None,
    }
}

/// Of the cards that simply give bars, the play that gives most, or else a pair that gives money; and a short label.
pub fn offered(view: &View) -> Option<(Move, &'static str)> {
    use Card::*;
    let (me, hand) = (&view[view.turn], &view.hand);
    let play = |card, pays: bool, bars: u8, label| (Move::Play(card), bars * u8::from(pays && hand.has(card)), label);
    let scrums = hand.count(ScrumdidilyumptiousBar);
    let plays = [
        play(ScrumdidilyumptiousBar, true, SCRUM_BARS, "Play Scrum Bar"),
        play(InvisibleGumdrop, true, GUMDROP_BARS * hand.count(InvisibleGumdrop), "Play Gumdrop"),
        (Move::Pair(ScrumdidilyumptiousBar), SCRUM_PAIR_BARS * u8::from(scrums > 1), "Play 2 Scrums"),
        play(EverlastingGobstopper, me.space == view.wonka, GOBSTOPPER_BARS, "Play Gobstopper"),
        play(GoldenEgg, Family::Mystery.count(&me.mat) >= EGG_NEEDS, EGG_BARS, "Play Golden Egg"),
        play(TugOWarTaffy, hand.len() == 1, TAFFY_BARS, "Play Taffy"),
    ];
    let (mv, bars, label) = plays.into_iter().max_by_key(|play| play.1).filter(|_| view.phase == Phase::Action)?;
    let money = (hand.count(FudgeMallow) > 1).then_some((Move::Pair(FudgeMallow), "Play 2 Mallows"));
    (1..view.pile).contains(&bars).then_some((mv, label)).or(money)
}

pub fn standing_answer(state: &State) -> Option<StandingAnswer<Move>> {
    let (kind, can, mv) = match state.phase {
        Phase::Block(seat) => {
            ("block", state[seat].hand.has(Card::ExplodingCandy) && state[seat].bars > 0, Move::Block)
        }
        Phase::Join(seat) => ("join", state[seat].hand.has(Card::InvisibleGumdrop), Move::Join),
        Phase::Ability { .. } => ("ability", true, Move::Draw),
        _ => return None,
    };
    Some(StandingAnswer { kind, accept: if can { mv } else { Move::Skip }, decline: Move::Skip })
}
