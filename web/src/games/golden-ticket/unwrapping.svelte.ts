// The state of the reveal. The server says only who found how many tickets; which of their bars held them is theatre.

import type { Seat } from '../../api/wire';

export interface Stack {
  seat: Seat;
  /** For each bar, whether it holds a ticket. */
  bars: boolean[];
}

/** A player's bars, with the tickets at random among them. */
export function stack(seat: Seat, bars: number, tickets: number): Stack {
  const order = Array.from({ length: bars }, (_, index) => ({ golden: index < tickets, luck: Math.random() }));
  return { seat, bars: order.sort((a, b) => a.luck - b.luck).map(({ golden }) => golden) };
}

export class Unwrapping {
  readonly stacks: Stack[];
  /** The bars that people at this device open, in order. */
  readonly #own: { seat: Seat; golden: boolean }[];
  readonly #local: Seat[];
  #opened = $state(0);
  #finished = $state(false);

  constructor(stacks: Stack[], local: Seat[]) {
    this.stacks = stacks;
    // With no bars of one's own, there are everyone's to open.
    this.#local = stacks.some(({ seat, bars }) => local.includes(seat) && bars.length > 0)
      ? local
      : stacks.map(({ seat }) => seat);
    this.#own = stacks
      .filter(({ seat }) => this.#local.includes(seat))
      .flatMap(({ seat, bars }) => bars.map((golden, index) => ({ seat, golden, at: (index + 1) / bars.length })))
      .sort((a, b) => a.at - b.at);
  }

  get finished(): boolean {
    return this.#finished;
  }

  get count(): number {
    return this.#opened;
  }

  /** The bar about to be opened here, and the one just opened. */
  get next(): { seat: Seat; golden: boolean } | undefined {
    return this.#finished ? undefined : this.#own[this.#opened];
  }

  get last(): { seat: Seat; golden: boolean } | undefined {
    return this.#own[this.#opened - 1];
  }

  open(): void {
    this.#opened = Math.min(this.#opened + 1, this.#own.length);
    this.#finished = this.#opened === this.#own.length;
  }

  openAll(): void {
    this.#opened = this.#own.length;
    this.#finished = true;
  }

  /** How many of a player's bars are open. The others keep pace with this device, so that nobody finishes early. */
  opened({ seat, bars }: Stack): number {
    if (!this.#local.includes(seat)) return Math.floor((bars.length * this.#opened) / this.#own.length);
    return this.#own.slice(0, this.#opened).filter((bar) => bar.seat === seat).length;
  }

  found(stack: Stack): number {
    return stack.bars.slice(0, this.opened(stack)).filter(Boolean).length;
  }
}
