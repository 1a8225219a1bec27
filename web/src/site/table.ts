// The page as a table's host: it supplies the clock, the store and delivery, and the engine holds every rule.

import { messageOf } from '../api/http';
import { parse } from '../api/parse';
import type { Listener } from '../api/transport';
import { fetchWeights } from './downloads';
import { sharedEngine, type Engine } from './engine';
import { Crash, Refusal, bytes, type Reply, type Row } from './reply';
import { unsaved } from './status.svelte';
import { extendLog, readLog } from './store';

export interface Viewer {
  token: string | undefined;
  listener: Listener<unknown>;
}

/** Another tab stored its change first, so ours never happened. */
class Overtaken extends Error {}

/** How long to wait before a download that failed is tried again, in milliseconds. */
const REFETCH = 3000;
const UNREADABLE = 'This browser is not letting the page read its storage, so earlier games cannot be opened.';

export class HostedTable {
  /** The whole log, from which a new engine can load it whatever has become of the store. */
  #rows: Row[] = [];
  /** How many of the rows are stored. */
  #stored = 0;
  /** The engine in which the table stands as the rows say. */
  #loadedIn: Engine | null = null;
  #viewers = new Set<Viewer>();
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Set when the same work has crashed twice. The table then does nothing by itself until it is next asked. */
  #halted = false;

  constructor(
    readonly id: string,
    private readonly onstored: () => void,
  ) {}

  /** Begins the log of a new table. */
  open(opening: Row): Promise<void> {
    return this.#store(opening);
  }

  /** Answers what follows `tables/{id}/`. */
  request(path: string, token: string | undefined, sent: Uint8Array): Promise<Reply> {
    return this.#ask(token, (engine) => engine.call('request', this.id, path, token, sent, performance.now()));
  }

  nameRematch(token: string | undefined, rematch: string): Promise<Reply> {
    return this.#ask(token, (engine) => engine.call('nameRematch', this.id, token, rematch));
  }

  /** Sends a viewer the whole log and then each change, until the function that it returns is called. */
  watch(viewer: Viewer): () => void {
    let left = false;
    this.#halted = false;
    this.#inTurn(async (engine) => {
      await this.#catchUp(engine);
      const { body } = await engine.call('snapshot', this.id, viewer.token, 'log');
      if (left) return;
      this.#viewers.add(viewer);
      viewer.listener.snapshot(parse(body ?? ''));
      this.#drive();
    }).catch((error: unknown) => viewer.listener.refused?.(messageOf(error)));
    return () => {
      left = true;
      this.#viewers.delete(viewer);
    };
  }

  /** Follows whatever other tabs have stored, and comes back after a crash. */
  refresh(): void {
    if (this.#rows.length > 0) this.#byItself((engine) => this.#catchUp(engine));
  }

  /** Runs after all earlier work, so that nothing sees a change before it is stored. Any work is safe to repeat. */
  #inTurn<T>(work: (engine: Engine) => Promise<T>): Promise<T> {
    const attempt = async (crashed: boolean): Promise<T> => {
      try {
        return await work(await this.#load());
      } catch (error) {
        if (error instanceof Overtaken) return attempt(crashed);
        if (error instanceof Crash && !crashed) return attempt(true);
        this.#halted ||= error instanceof Crash;
        throw error;
      }
    };
    const result = this.#queue.then(() => attempt(false));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Work that nobody has asked for, and whose failure is the viewers' news. */
  #byItself(work: (engine: Engine) => Promise<void>): void {
    this.#queue
      .then(() => (this.#halted ? undefined : this.#inTurn(work)))
      .catch((error: unknown) => this.#viewers.forEach(({ listener }) => listener.refused?.(messageOf(error))));
  }

  #ask(token: string | undefined, call: (engine: Engine) => Promise<Reply>): Promise<Reply> {
    this.#halted = false;
    return this.#inTurn(async (engine) => {
      const reply = await call(engine);
      if (reply.opens) return reply;
      await this.#settle(engine, reply);
      // A signal may have changed when the next move is due.
      if (reply.status === 204) this.#drive();
      return reply.status === 200 && reply.body === null ? engine.call('snapshot', this.id, token, 'latest') : reply;
    });
  }

  async #load(): Promise<Engine> {
    const engine = await sharedEngine();
    if (this.#loadedIn === engine) return engine;
    if (this.#rows.length === 0) {
      this.#rows = await readLog(this.id).catch(() => Promise.reject(new Refusal(503, UNREADABLE)));
      this.#stored = this.#rows.length;
    }
    await engine.call('load', this.id, bytes(JSON.stringify({ rows: this.#rows })));
    this.#loadedIn = engine;
    await this.#tell(engine, 'log');
    this.#drive();
    return engine;
  }

  /** Stores what a reply has changed, and only then tells the viewers. */
  async #settle(engine: Engine, { row, tell }: Reply): Promise<void> {
    if (row) await this.#store(row);
    if (row || tell) await this.#tell(engine, 'news');
    if (row) this.#drive();
  }

  /** A row that the store will not take is tried again with the next. */
  async #store(row: Row): Promise<void> {
    this.#rows.push(row);
    try {
      await extendLog(this.id, this.#rows, this.#stored);
    } catch (error) {
      const { name } = error as Error;
      if (name === 'ConstraintError') throw this.#giveWay();
      return void unsaved.set(this.id, name === 'QuotaExceededError' ? 'full' : 'blocked');
    }
    this.#stored = this.#rows.length;
    unsaved.delete(this.id);
    this.onstored();
  }

  /** The store has the last word, so the table is to be loaded from it again. */
  #giveWay(): Overtaken {
    [this.#rows, this.#stored, this.#loadedIn] = [[], 0, null];
    unsaved.delete(this.id);
    return new Overtaken();
  }

  async #catchUp(engine: Engine): Promise<void> {
    // A store that cannot be read has no news.
    const news = (await readLog(this.id).catch(() => [])).slice(this.#stored);
    if (news.length === 0) return;
    if (this.#stored < this.#rows.length) throw this.#giveWay();
    for (const row of news) {
      await engine.call('follow', this.id, bytes(JSON.stringify(row))).catch(() => Promise.reject(this.#giveWay()));
      this.#stored = this.#rows.push(row);
      await this.#tell(engine, 'news');
    }
    this.#drive();
  }

  async #tell(engine: Engine, what: 'log' | 'news'): Promise<void> {
    for (const viewer of [...this.#viewers]) {
      const { body } = await engine.call('snapshot', this.id, viewer.token, what);
      if (this.#viewers.has(viewer)) viewer.listener.snapshot(parse(body ?? ''));
    }
  }

  /** Makes the table's own moves, the bots' among them, for as long as anyone in this tab is watching. */
  #drive(after = 0): void {
    clearTimeout(this.#timer);
    const step = async (engine: Engine): Promise<void> => {
      if (this.#viewers.size === 0) return;
      const reply = await engine.call('step', this.id, performance.now());
      await this.#settle(engine, reply);
      if (reply.wake) this.#drive(reply.wake - performance.now() + 1);
    };
    // The wait for the bots' weights is outside the queue, so that a person can move meanwhile.
    const due = (): void =>
      void fetchWeights().then(
        () => this.#byItself(step),
        () => this.#viewers.size > 0 && this.#drive(REFETCH),
      );
    this.#timer = setTimeout(due, after);
  }
}
