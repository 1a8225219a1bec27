// The guided first game: the last few turns of a real one, in which a pair of cards pays twice.

import type { Choice, Town } from '../../api/wire';
import type { Advice, Lesson } from '../../table/game';

const PAIR = 'scrumdidilyumptious-bar';
const [MARKET, GATES] = [2, 3];

const ask = (text: string, move: RegExp): Advice => ({ text, wants: (choice: Choice) => move.test(choice.move) });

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
    const [you] = view.players;
    const turns = log.filter((event) => event.kind === 'turn' && event.seat === 0).length;
    if (!you || kind === 'share') return null;
    if (view.turn !== 0) {
      if (turns > 0 || asked) return null;
      return { text: 'You ended your turn with Wonka, so he gave you a bar. Now Augustus takes his two actions.' };
    }
    if (turns === 0) {
      if (kind === 'visit')
        return ask('Using the place where you arrive takes no extra action. Spend your $3!', /^use/);
      return view.actions[0] === 0
        ? ask('Each bar may hide a Golden Ticket, so collect lots. Tap a bar card below, then Play both.', /^pair/)
        : ask(
            'You get two actions. A card you don’t need can pay for one step: tap one, then the Market.',
            RegExp(`^walk .* ${MARKET}$`),
          );
    }
    if (turns === 1) {
      if (kind === 'visit' && you.space === GATES)
        return ask('The Factory Gates pay bars for two played Mystery cards, the blue ones with a moon.', /^use/);
      if (kind === 'sweep') return { text: 'Cashing in played cards is called sweeping. Tap both, then confirm.' };
      if (kind === 'wander') return { text: 'Each character has an ability. Charlie’s is a free step after a sweep.' };
      if (kind !== 'action') return null;
      return view.actions[0] === 0
        ? ask(
            'Played cards stay under your mat, counted by your face, and can pay again. Walk to the Factory Gates.',
            RegExp(`^walk .* ${GATES}$`),
          )
        : ask('Out of cards? Refilling your hand is an action too.', /^refill/);
    }
    const free = turns === 2 && kind === 'action' && view.actions[0] === 0;
    return free
      ? { text: 'That’s all there is to it. Grab what you can: when the bars run out, everyone unwraps.' }
      : null;
  },
};
