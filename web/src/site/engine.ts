// The engine as the page sees it: run in workers, and started again when one crashes.

import { proxy, wrap } from 'comlink';
import { parse } from '../api/parse';
import { fetchModule, unfetched, weights } from './downloads';
import { Crash } from './failures';
import type { Order } from './orders';
import { status } from './status.svelte';
import type { Exposed, Functions } from './worker';

/** A worker that dies without a word, or that searches for ever, is known only by its silence. */
const SILENCE = 10_000;

export class Engine {
  // A classic worker, since Firefox has modules in workers only from 114.
  #worker = new Worker(new URL('./worker.ts', import.meta.url));
  #remote = wrap<Exposed>(this.#worker);
  #waiting = new Set<(error: Error) => void>();
  #stopped: Error | null = null;
  /** How many of the weights the worker has been given. */
  #supplied = 0;
  /** The engine, once it can be called. */
  readonly started: Promise<this>;

  /** `patience` is how long a call may take, in milliseconds. */
  constructor(
    private readonly patience?: number,
    private readonly oncrash?: () => void,
  ) {
    this.#worker.onerror = () => this.stop(unfetched());
    this.started = this.#unlessStopped(fetchModule().then((module) => this.#remote.start(module))).then(
      () => {
        this.#worker.onerror = ({ message }) => this.#crash(message);
        return this;
      },
      (error: Error) => {
        this.stop(error);
        throw error;
      },
    );
  }

  async call<Name extends keyof Functions>(name: Name, ...args: Parameters<Functions[Name]>): Promise<Order[]> {
    for (const one of weights.slice(this.#supplied)) void this.#remote.call('supply', one);
    this.#supplied = weights.length;
    const silence = this.patience && setTimeout(() => this.#crash(new Error(`${name} had no answer`)), this.patience);
    const called = this.#remote.call(name, args).catch((cause: unknown) => Promise.reject(this.#crash(cause)));
    return parse<Order[]>(await this.#unlessStopped(called).finally(() => clearTimeout(silence)));
  }

  watchLab(onplayed: (games: number) => void): Promise<void> {
    return this.#unlessStopped(this.#remote.watchLab(proxy(onplayed)));
  }

  /** Ends the worker at once. Calls under way, and any later ones, fail with `reason`. */
  stop(reason: Error = new Crash()): void {
    this.#stopped ??= reason;
    this.#worker.terminate();
    this.#waiting.forEach((fail) => fail(reason));
  }

  #unlessStopped<T>(work: Promise<T>): Promise<T> {
    return new Promise((done, fail) => {
      if (this.#stopped) return fail(this.#stopped);
      this.#waiting.add(fail);
      void work.then(done, fail).finally(() => this.#waiting.delete(fail));
    });
  }

  #crash(cause: unknown): Error {
    if (this.#stopped) return this.#stopped;
    console.error('The engine crashed:', cause);
    const crash = new Crash();
    this.stop(crash);
    this.oncrash?.();
    return crash;
  }
}

let shared: Promise<Engine> | undefined;
export const crashWatchers = new Set<() => void>();

/** The engine that holds the tables, and answers whatever is quick. After a crash it is a new one, with no tables. */
export function sharedEngine(): Promise<Engine> {
  const oncrash = (): void => {
    shared = undefined;
    crashWatchers.forEach((watcher) => watcher());
  };
  return (shared ??= new Engine(SILENCE, oncrash).started.then(
    (engine) => {
      status.fetched = true;
      return engine;
    },
    (error: unknown) => {
      shared = undefined;
      throw error;
    },
  ));
}
