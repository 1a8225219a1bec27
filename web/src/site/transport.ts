// The transport to no server at all: it takes each route of docs/api.md to the engine, and keeps other tabs in step.

import { messageOf } from '../api/http';
import type { Listener, Transport } from '../api/transport';
import { say } from '../ui/toast.svelte';
import { fetchWeights } from './downloads';
import { apart, crashWatchers, sharedEngine, type Engine } from './engine';
import { Refusal, bytes, type Reply } from './reply';
import { status } from './status.svelte';
import { HostedTable } from './table';

/** To other tabs: a table has a new row, or else has had this signal. */
interface News {
  id: string;
  signal?: { token: string | undefined; sent: Uint8Array };
}

const tables = new Map<string, HostedTable>();
const refreshAll = (): void => tables.forEach((table) => table.refresh());

// Safari has none before 15.4. There a tab catches up when it is looked at, as any tab does that was asleep.
// eslint-disable-next-line no-restricted-globals
const otherTabs = typeof BroadcastChannel === 'undefined' ? null : new BroadcastChannel('storytable');
const announce = (news: News): void => otherTabs?.postMessage(news);

otherTabs?.addEventListener('message', ({ data: { id, signal } }: MessageEvent<News>) => {
  const table = tables.get(id);
  if (signal) table?.request('signals', signal.token, signal.sent).catch(() => {});
  else table?.refresh();
});
document.addEventListener('visibilitychange', () => document.hidden || refreshAll());
crashWatchers.add(() => {
  say('The game’s engine crashed, and is starting again. No move was lost.');
  refreshAll();
});

function tableOf(id: string): HostedTable {
  const table = tables.get(id) ?? new HostedTable(id, () => announce({ id }));
  tables.set(id, table);
  return table;
}

/** Stores the new table that a reply opens, if it does. */
async function opening(reply: Reply): Promise<Reply> {
  if (reply.opens && reply.row) await tableOf(reply.opens).open(reply.row);
  return reply;
}

async function atTable(id: string, path: string, token: string | undefined, sent: Uint8Array): Promise<Reply> {
  if (path === 'hint') await fetchWeights();
  const table = tableOf(id);
  const reply = await opening(await table.request(path, token, sent));
  if (path === 'signals') announce({ id, signal: { token, sent } });
  if (!reply.opens) return reply;
  // Asked again, it gives the rematch that was named first, which may be another tab's.
  await table.nameRematch(token, reply.opens);
  return table.request(path, token, sent);
}

/** The lab's answer, a line at a time. */
function lab(sent: Uint8Array, signal?: AbortSignal): Response {
  const start = async (lines: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    let over = false;
    const send = (line: string): void => void (over || lines.enqueue(bytes(`${line}\n`)));
    const run = async (engine: Engine): Promise<string> => {
      await engine.watchLab((played) => send(JSON.stringify({ played })));
      return (await engine.call('lab', sent)).body ?? '';
    };
    send(await apart(run, signal).catch((error: unknown) => JSON.stringify({ error: messageOf(error) })));
    over = true;
    lines.close();
  };
  return new Response(new ReadableStream({ start }));
}

async function answer(path: string, token: string | undefined, sent: Uint8Array): Promise<Reply> {
  const [, id, rest = ''] = /^tables\/([^/]+)\/?(.*)/.exec(path) ?? [];
  if (id) return atTable(id, rest, token, sent);
  // A daily deal's par is set by a bot.
  if (path === 'tables' && new TextDecoder().decode(sent).includes('"daily"')) await fetchWeights();
  if (path === 'reviews') return apart((engine) => engine.call('ask', path, sent));
  return opening(await (await sharedEngine()).call('ask', path, sent));
}

export const inThePage: Transport = {
  // Only the lab is ever cancelled. Any other signal is a limit on waiting for a network.
  async request(_method, path, body = '', token, signal) {
    const sent = typeof body === 'string' ? bytes(body) : new Uint8Array(await body.arrayBuffer());
    if (path === 'lab') return lab(sent, signal);
    // Not while a component is being set up, which is when many requests are made.
    await Promise.resolve();
    status.requests += 1;
    try {
      const { body, status } = await answer(path, token, sent);
      return new Response(body, { status });
    } catch (error) {
      return new Response(JSON.stringify({ error: messageOf(error) }), {
        status: error instanceof Refusal ? error.status : 500,
      });
    } finally {
      status.requests -= 1;
    }
  },

  watch(id, token, _also, listener) {
    const table = tableOf(encodeURIComponent(id));
    return { reconnect: () => table.refresh(), close: table.watch({ token, listener: listener as Listener<unknown> }) };
  },
};

/** A table's record, even while it holds hidden cards. */
export const fullRecord = async (id: string): Promise<string> =>
  (await atTable(id, 'full-record', undefined, bytes(''))).body ?? '';
