// The things that are flying across the table. They are only a picture: the table under them is already up to date.

import { prefersReducedMotion } from 'svelte/motion';
import type { Told } from '../api/wire';

export interface Flight {
  key: number;
  thing: string;
  id: string | null;
  from: DOMRect;
  to: DOMRect;
  delay: number;
  duration: number;
  /** Whether it stops in the middle of the table, to be seen. */
  spotlit: boolean;
}

const DURATION = 560;
const SPOTLIT = 1150;
/** More of one thing than this is just a stream. */
const MOST = 7;

/** Where a place is on screen. An element names its places in `data-place`; of several, the last that is laid out wins. */
function find(place: string): DOMRect | undefined {
  const elements = [...document.querySelectorAll(`[data-place~="${CSS.escape(place)}"]`)];
  return elements
    .map((element) => element.getBoundingClientRect())
    .filter((box) => box.width > 0)
    .at(-1);
}

export class Flights {
  flying = $state.raw<Flight[]>([]);
  #launched = 0;

  /** Sends off the motions of `events`, one after another, and gives the time until the last has landed. */
  launch(events: Told[], spotlit: (event: Told) => boolean): number {
    if (prefersReducedMotion.current || document.hidden) return 0;
    const flights: Flight[] = [];
    let delay = 0;
    for (const event of events) {
      for (const { thing, id, count, from: origin, to: target } of event.motions) {
        const [from, to, lit] = [find(origin), find(target), id !== null && spotlit(event)];
        if (!from || !to) continue;
        for (let copy = 0; copy < Math.min(count, MOST); copy += 1) {
          const duration = lit ? SPOTLIT : DURATION;
          flights.push({ key: ++this.#launched, thing, id, from, to, delay, duration, spotlit: lit });
          delay += 65;
        }
        if (lit) delay += 420;
      }
      if (event.motions.length > 0) delay += 90;
    }
    this.flying = [...this.flying.slice(-40), ...flights];
    return Math.max(0, ...flights.map(({ delay, duration }) => delay + duration));
  }

  land(key: number): void {
    this.flying = this.flying.filter((flight) => flight.key !== key);
  }
}
