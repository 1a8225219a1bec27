// Never run. `npm run lint` fails if any line here stops being an error, so the checks that hold the floor are known to work.

export function tooNew(list: number[], element: HTMLElement): void {
  // @ts-expect-error -- `lib` in tsconfig.json leaves it out
  list.toSorted(); // eslint-disable-line no-restricted-properties
  AbortSignal.timeout(1); // eslint-disable-line no-restricted-properties
  element.checkVisibility(); // eslint-disable-line no-restricted-properties
  element.matches(':not(a, b)'); // eslint-disable-line no-restricted-syntax
  structuredClone(list); // eslint-disable-line no-restricted-globals
}
