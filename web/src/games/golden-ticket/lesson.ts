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
  position: {
    turn: 0,
    wonka: MARKET,
    players: [
      { space: 5, money: 3, bars: 9, hand: { [PAIR]: 2, 'honey-teacup': 1, 'licorice-loop': 1 }, mat: {} },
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
      if (kind === 'visit') return ask('Arriving at a place lets you use it, for free. Buy those bars!', /^use/);
      return view.actions[0] === 0
        ? ask('Each bar may hide a Golden Ticket, so collect lots. Tap a bar card below, then Play both.', /^pair/)
        : ask(
            'You get two actions. Any card can be spent on a step: tap one, then the Market.',
            RegExp(`^walk .* ${MARKET}$`),
          );
    }
    if (turns === 1) {
      if (kind === 'visit' && you.space === GATES)
        return ask('The Factory Gates pay bars for played Mystery cards.', /^use/);
      if (kind === 'sweep') return { text: 'Here are the two cards you played. Tap both to cash them in.' };
      if (kind === 'wander') return { text: 'Each character has an ability. Charlie’s is a free step after a sweep.' };
      if (kind !== 'action') return null;
      return view.actions[0] === 0
        ? ask('Played cards can pay twice. Tap your card, and walk to the Factory Gates.', RegExp(`^walk .* ${GATES}$`))
        : ask('Out of cards? Refilling your hand is an action too.', /^refill/);
    }
    const free = turns === 2 && kind === 'action' && view.actions[0] === 0;
    return free
      ? { text: 'That’s all there is to it. Grab what you can: when the bars run out, everyone unwraps.' }
      : null;
  },
};
