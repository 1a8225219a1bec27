// What Play will deal. It is one value, from which both the button's label and its request are made.

import type { NewSeat, NewTable } from '../api/wire';
import { knownBox } from '../games';
import { spareName } from '../storage/names';
import { BRISK, LEISURELY, STEADY, type LastSetup } from '../storage/setups';
import { canInvite, slots } from '../ui/slots';
import { listed, m, person, t } from '../words/message';
import type { Cards } from './editions';

export interface Deal {
  game: string;
  /** None for a first game, which is known to suit the built-in ones and so need not wait for them. */
  cards?: Cards;
  /** All of it suits the cards. */
  setup: LastSetup;
}

/** Who can play a seat besides someone here, and how they are counted. */
const OTHERS = [
  { value: 'invited', counted: m.front_deal_guests },
  { value: 'random', counted: m.front_deal_silly },
  { value: 'casual', counted: m.front_deal_casual },
  { value: 'strong', counted: m.front_deal_strong },
  { value: 'expert', counted: m.front_deal_expert },
];
const isPlayer = (player: string): boolean =>
  player === 'invited' ? canInvite() : player === 'here' || OTHERS.some(({ value }) => value === player);

const usualSeats = (game: string): NewSeat[] =>
  knownBox(game).cast.map((character, seat) => ({ character, player: seat ? 'casual' : 'here' }));

const fitPace = (pace: number): number => ([LEISURELY, BRISK].includes(pace) ? pace : STEADY);

export const firstDeal = (game: string, { pace, edition }: LastSetup): Deal => ({
  game,
  setup: { seats: usualSeats(game), options: {}, pace: fitPace(pace), hints: true, slow: false, edition },
});

/** The seats, with the edition's other characters in place of any that it lacks. Too few give way to the usual ones. */
function fitSeats({ catalog }: Cards, wanted: NewSeat[]): NewSeat[] {
  const [fewest, most] = catalog.players;
  const seats = (wanted.length < fewest ? usualSeats(catalog.game) : wanted).slice(0, most);
  const asked = seats.map(({ character }) => character);
  const ids = catalog.characters.map(({ id }) => id);
  const spare = ids.filter((id) => !asked.includes(id));
  return seats.flatMap(({ player, name, hints, character = '' }, seat) => {
    const part = ids.includes(character) && asked.indexOf(character) === seat ? character : spare.shift();
    if (!part) return [];
    return { character: part, player: isPlayer(player) ? player : 'casual', name, hints: hints !== false };
  });
}

/** A set-up may have been made for other cards, or have come in a file. Whatever these cards refuse is left out. */
export function dealOf(cards: Cards, setup: LastSetup): Deal {
  const seats = fitSeats(cards, setup.seats);
  const options = knownBox(cards.catalog.game).options.fit(cards.catalog, setup.options);
  const slow = setup.slow && !slots.NeedsServer && seats.some(({ player }) => player === 'invited');
  return { game: cards.catalog.game, cards, setup: { ...setup, seats, options, pace: fitPace(setup.pace), slow } };
}

/** The same deal, in which people who gave no name in this game have those that the device knows. */
export function withNames(deal: Deal): Deal {
  const taken = deal.setup.seats.map(({ name }) => name ?? '');
  const seats = deal.setup.seats.map((seat) => {
    if (seat.player !== 'here' || seat.name) return seat;
    const name = spareName(taken);
    taken.push(name);
    return { ...seat, name };
  });
  return { ...deal, setup: { ...deal.setup, seats } };
}

export function requestOf({ game, cards, setup }: Deal): NewTable & { game: string } {
  const { seats, options, pace, hints, slow } = setup;
  return { game, edition: cards?.edition, seats, options, pace, hints, slow };
}

/** Such as "Gran as Violet · 2 Strong bots · Side B · “My box”". */
export function labelOf({ game, cards, setup }: Deal): string {
  const playedBy = (who: string): NewSeat[] => setup.seats.filter(({ player }) => player === who);
  if (!cards) return t.front_deal_first({ count: playedBy('casual').length });
  const others = OTHERS.filter(({ value }) => playedBy(value).length > 0).map(({ value, counted }) =>
    counted({ count: playedBy(value).length }),
  );
  const { catalog, title } = cards;
  const people = playedBy('here').map(({ name, character }, _, all) => {
    const part = catalog.characters.find(({ id }) => id === character)?.name ?? '';
    return all.length > 1 ? name || part : m.front_deal_as({ who: person(name ?? '', !name), character: part });
  });
  const cast = setup.seats.map(({ character }) => character ?? '');
  const parts = [
    people.length > 0 && listed(people),
    ...others,
    ...knownBox(game).options.words(catalog, setup.options, cast),
    setup.slow && m.front_deal_over_days(),
    !setup.hints && m.front_deal_no_hints(),
    title && m.front_deal_edition({ edition: title }),
  ];
  return parts.filter(Boolean).join(' · ');
}
