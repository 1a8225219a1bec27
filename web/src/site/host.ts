// The page's half of the host. It carries out the engine's orders with the store, timers and other tabs.

import { messageOf } from '../api/http';
import { hello } from '../api/transport';
import type { Viewing, Watcher } from '../relay/serving';
import { say } from '../ui/toast.svelte';
import { m } from '../words/message';
import { apart, streamed } from './apart';
import { fetchWeights } from './downloads';
import { crashWatchers, sharedEngine, type Engine } from './engine';
import { Crash } from './failures';
import { Log } from './log';
import type { Order, Sent } from './orders';
import { announce, hearOtherTabs } from './tabs';

type Call = (engine: Engine) => Promise<Order[]>;

interface Caller {
  call: Call;
  done(answer: Response | Promise<Response>): void;
  sent?: Sent;
  signal?: AbortSignal;
}

interface Viewer {
  watcher: Watcher;
  call: Call;
}

/** How long to wait before a download that failed is tried again, in milliseconds. */
const REFETCH = 3000;

let lastNumber = 0;
const callers = new Map<number, Caller>();
const viewers = new Map<number, Viewer>();
const logs = new Map<string, Log>();
const alarms = new Map<string, ReturnType<typeof setTimeout>>();
/** The engine that knows of all the callers and viewers. */
let current: Engine | undefined;
/** Since the page last asked for anything. After a second, the engine is left alone until it does. */
let crashes = 0;

export const request = (sent: Sent, signal?: AbortSignal): Promise<Response> =>
  ask((engine, ticket) => engine.call('request', ticket, ...sent), { sent, signal });

/** `call` leads to a reply with the ticket. It must be safe to repeat, as it is after a crash. */
export function ask(
  call: (engine: Engine, ticket: number) => Promise<Order[]>,
  more: Pick<Caller, 'sent' | 'signal'> = {},
): Promise<Response> {
  const ticket = (lastNumber += 1);
  return new Promise<Response>((done) => {
    const caller = { ...more, done, call: (engine: Engine) => call(engine, ticket) };
    callers.set(ticket, caller);
    begin(caller.call);
  }).finally(() => callers.delete(ticket));
}

export function watch(
  table: string,
  token: string | undefined,
  also: string[],
  isHidden: boolean,
  watcher: Watcher,
): Viewing {
  const viewer = (lastNumber += 1);
  const call: Call = (engine) => engine.call('arrive', table, viewer, hello(token, also, isHidden));
  catchUp(table);
  viewers.set(viewer, { watcher, call });
  begin(call);
  return {
    hide: (hidden) => {
      isHidden = hidden;
      tell(current, (engine) => engine.call('hide', table, viewer, hidden));
    },
    close: () => {
      viewers.delete(viewer);
      tell(current, (engine) => engine.call('leave', table, viewer));
    },
  };
}

/** Makes a new caller's or viewer's call. With no engine, they are all made once there is one. */
function begin(call: Call): void {
  crashes = 0;
  if (current) tell(current, call);
  else startEngine();
}

function startEngine(): void {
  sharedEngine().then((engine) => {
    if (current === engine) return;
    current = engine;
    for (const { call } of [...viewers.values(), ...callers.values()]) tell(engine, call);
  }, giveUp);
}

function giveUp(error: unknown): void {
  callers.forEach(({ done }) => done(Promise.reject(error)));
  viewers.forEach(({ watcher }) => watcher.dismiss(500, messageOf(error)));
}

crashWatchers.add(() => {
  current = undefined;
  crashes += 1;
  if (crashes > 1) return giveUp(new Crash());
  say(m.front_site_restarting());
  startEngine();
});

/** A call fails only if its engine has crashed, and whatever was waiting is then taken to the next. */
function tell(engine: Engine | undefined, call: Call): void {
  if (!engine) return;
  call(engine).then(
    (orders) => orders.forEach((order) => void carryOut(engine, order)),
    () => {},
  );
}

async function carryOut(engine: Engine, order: Order): Promise<void> {
  const caller = 'ticket' in order ? callers.get(order.ticket ?? 0) : undefined;
  const watcher = 'viewer' in order ? viewers.get(order.viewer)?.watcher : undefined;
  switch (order.to) {
    case 'reply':
      return caller?.done(new Response(order.body, order));
    case 'apart':
      // It is no longer the shared engine's to repeat after a crash.
      callers.delete(order.ticket ?? 0);
      // Only the lab is ever cancelled. Any other signal is a limit on waiting for a network.
      return caller?.sent && caller.done(order.streams ? streamed(caller.sent, caller.signal) : apart(caller.sent));
    case 'echo':
      return caller?.sent && announce({ table: order.table, sent: caller.sent });
    case 'show':
      return watcher?.show(order.snapshot);
    case 'dismiss':
      return watcher?.dismiss(order.status, order.error);
    case 'read': {
      const read = await logOf(order.table)
        .read(order.from)
        .catch(() => null);
      if (!read) return tell(engine, () => engine.call('readFailed', order.table));
      return tell(engine, () => engine.call('read', order.table, JSON.stringify(read.rows), read.hasLostChanges));
    }
    case 'store': {
      const wasFirst = await logOf(order.table).append(order.row);
      announce({ table: order.table });
      return tell(engine, () => engine.call('resume', order.task, wasFirst));
    }
    case 'search':
      return fetchWeights().then(
        () => tell(engine, () => engine.call('resume', order.task, true)),
        (error: unknown) => {
          if (caller) caller.done(Promise.reject(error));
          else setTimeout(carryOut, REFETCH, engine, order);
        },
      );
    case 'wake':
      clearTimeout(alarms.get(order.table));
      alarms.set(
        order.table,
        setTimeout(tell, order.after + 1, engine, () => engine.call('wake', order.table)),
      );
  }
}

function logOf(table: string): Log {
  const log = logs.get(table) ?? new Log(table);
  logs.set(table, log);
  return log;
}

/** Follows whatever other tabs have stored. */
export function catchUp(table: string): void {
  if (logs.has(table)) tell(current, (engine) => engine.call('outdate', table));
}

// Ticket 0 is nobody's, so a request from another tab is neither answered nor echoed.
hearOtherTabs((news) => {
  if ('claim' in news) return;
  const { table, sent } = news;
  if (!sent) catchUp(table);
  else if (logs.has(table)) tell(current, (engine) => engine.call('request', 0, ...sent));
});

document.addEventListener('visibilitychange', () => document.hidden || [...logs.keys()].forEach(catchUp));
