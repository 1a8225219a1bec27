// The guided first game: the last few turns of a real one, in which a pair of cards pays twice.

import type { Town } from '../../api/wire';
import type { Advice, Lesson } from '../../table/game';

const PAIR = 'scrumdidilyumptious-bar';
const [MARKET, GATES] = [2, 3];

const ask = (text: string, move: RegExp): Advice => ({ text, wants: (choice) => move.test(choice.move) });

export const lesson: Lesson<Town> = {
  seats: [
    { character: 'charlie', player: 'here' },
    { character: 'augustus', player: 'casual' },
  ],
  // With two tickets and a bot that shares, a first game never ends empty-handed.
  options: { tickets: 2 },
  position: {
    turn: 0,
    wonka: MARKET,
    players: [
      { space: 5, money: 3, bars: 9, hand: { [PAIR]: 2, 'slugworth-sizzler': 1, 'fickelgrubers-fudge': 1 }, mat: {} },
      { space: 8, money: 1, bars: 11, hand: { 'fudge-mallow': 2, 'triple-cream-cup': 1, 'golden-egg': 1 }, mat: {} },
    ],
  },
  advise(view, { kind }, asked, log) {
    const turns = log.filter((event) => event.kind === 'turn' && event.seat === 0).length;
    if (kind === 'share') return null;
    if (view.turn !== 0) {
      if (turns > 0 || asked) return null;
      return { text: 'You ended your turn with Wonka, so he gave you a bar. Now Augustus takes his two actions.' };
    }
    if (turns === 0) {
      if (kind === 'visit')
        return ask('Using the place where you arrive takes no extra action. Spend your $3!', /^use/);
      return view.actions[0] === 0
        ? ask(
            'Everyone who finds a Golden Ticket wins, and any bar may hide one. Tap a bar card, then Play both.',
            /^pair/,
          )
        : ask(
            'You get two actions. A card you don’t need can pay for one step: tap one, then the Market.',
            RegExp(`^walk .* ${MARKET}$`),
          );
    }
    if (turns === 1) {
      if (kind === 'visit' && view.players[0]?.space === GATES)
        return ask('Use the Factory Gates to cash in your two blue cards.', /^use/);
      if (kind === 'wander')
        return { text: 'Cashing in played cards is called sweeping. Charlie’s ability is a free step after it.' };
      if (kind !== 'action') return null;
      return view.actions[0] === 0
        ? ask(
            'Played cards stay under your mat, and can pay again. Walk to the Factory Gates: two blue ones make 2 bars.',
            RegExp(`^walk .* ${GATES}$`),
          )
        : ask('Out of cards? Refilling your hand is an action too.', /^refill/);
    }
    const free = turns === 2 && kind === 'action' && view.actions[0] === 0;
    return free
      ? { text: 'Grab what you can. When the bars run out you all unwrap, and everyone with a Golden Ticket wins.' }
      : null;
  },
};
