// The worker: the engine's functions and nothing else. It sets no timer, and stores nothing.

import { expose } from 'comlink';
import instantiate, * as engine from 'storytable-engine';

export type Functions = Omit<typeof engine, 'default'>;

/** How often the lab tells of its progress, in milliseconds. */
const TICK = 250;

const exposed = {
  start: async (module: WebAssembly.Module): Promise<void> => void (await instantiate({ module_or_path: module })),

  call: (name: keyof Functions, args: unknown[]): string => (engine[name] as (...args: unknown[]) => string)(...args),

  /** Readies the worker for a run of the lab, which calls `labPlayed` and stops when that returns false. */
  async watchLab(onplayed: (games: number) => unknown): Promise<void> {
    // Firefox sends nothing down a new channel until the worker has been idle once, and the lab never is.
    await onplayed(0);
    const began = performance.now();
    let told = began;
    const labPlayed = (games: number, secondsAllowed: number): boolean => {
      const now = performance.now();
      if (now - told > TICK) {
        told = now;
        onplayed(games);
      }
      return now - began < secondsAllowed * 1000;
    };
    Object.assign(globalThis, { labPlayed });
  },
};

export type Exposed = typeof exposed;
expose(exposed);
