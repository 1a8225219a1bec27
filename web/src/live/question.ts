// What this device's seats may choose from, out of what the table has sent them.

import type { Choices, Seat } from '../api/wire';
import type { Question } from '../table/choosing';
import type { Advice } from '../table/game';

/** A snapshot or a preview, with the seat that it was sent to. */
export type Sent<S> = Pick<Choices<S>, 'version' | 'view' | 'prompt'> & Partial<Choices<S>> & { seat: Seat };

/** The first seat's question, with any choices that only the others have. */
export function questionFor<S>(first: Sent<S>, ...others: Sent<S>[]): Question<S> {
  const all = [first, ...others].flatMap(({ choices = [], seat }) => choices.map((choice) => ({ ...choice, seat })));
  const choices = all.filter((choice) => all.find(({ move }) => move === choice.move) === choice);
  return { obstacles: [], ...first, choices, withheld: [] };
}

/** What follows an answer given in the open may need a hand, and so a cover: it cannot be part of a draft. */
export const inTheOpen = <S>(question: Question<S>): Question<S> => ({
  ...question,
  choices: question.choices.map((choice) => ({ ...choice, then: 'submit' })),
});

/** A lesson keeps back the choices that its advice does not ask for, unless that would be all of them. */
export function guided<S>(question: Question<S>, advice: Advice | null): Question<S> {
  const choices = question.choices.filter((choice) => advice?.wants?.(choice));
  const withheld = question.choices.filter((choice) => !choices.includes(choice));
  return choices.length > 0 ? { ...question, choices, withheld } : question;
}
