// What this device's seats may choose from, out of what the table has sent them.

import type { Choices, Seat } from '../api/wire';
import type { Question } from '../table/choosing';
import type { Advice, AnyGame } from '../table/game';

/** A snapshot or a preview, with the seat that it was sent to. */
export type Sent<S> = Pick<Choices<S>, 'version' | 'view' | 'prompt'> & Partial<Choices<S>> & { seat: Seat };

/** The first seat's question, with any choices that only the others have. */
export function questionFor<S>({ confirmed }: AnyGame, first: Sent<S>, ...others: Sent<S>[]): Question<S> {
  const all = [first, ...others].flatMap(({ choices = [], seat }) => choices.map((choice) => ({ ...choice, seat })));
  const choices = all.filter((choice) => all.find(({ move }) => move === choice.move) === choice);
  return { obstacles: [], ...first, choices, withheld: [], careful: confirmed.includes(first.prompt.kind) };
}

/**
 * A question of the kind that a shared device asks aloud. Nothing is dimmed, since a tap would tell the room why. While
 * the seat's hand is `hidden` it must look the same whatever is in it, so an answer that needs a card is left out.
 */
export function aloud<S>({ secrets }: AnyGame, question: Question<S>, hidden: boolean): Question<S> {
  const needsCard = secrets?.answers[question.prompt.kind] !== undefined;
  const forecast = { gist: '', idle: false, warning: null };
  // What follows may need a hand, and so a cover: it cannot be part of a draft.
  const open = question.choices
    .filter(({ path }) => !needsCard || path[0] === 'do:skip')
    .map((choice) => ({ ...choice, forecast, then: 'submit' as const }));
  return { ...question, choices: hidden ? open : question.choices, obstacles: needsCard ? [] : question.obstacles };
}

/** A lesson keeps back the choices that its advice does not ask for, unless that would be all of them. */
export function guided<S>(question: Question<S>, advice: Advice | null): Question<S> {
  const choices = question.choices.filter((choice) => advice?.wants?.(choice));
  const withheld = question.choices.filter((choice) => !choices.includes(choice));
  return choices.length > 0 ? { ...question, choices, withheld } : question;
}
