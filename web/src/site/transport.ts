// The transport to no server at all: it takes each route of docs/api.md to the engine in this page.

import { messageOf } from '../api/http';
import type { Listener, Transport } from '../api/transport';
import { Refusal } from './failures';
import { ask, request, watch } from './host';
import { status } from './status.svelte';

export const inThePage: Transport = {
  async request(method, path, body = '', token, signal) {
    const bytes = typeof body === 'string' ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
    // Not while a component is being set up, which is when many requests are made.
    await Promise.resolve();
    status.requests += 1;
    try {
      return await request([method, `/api/${path}`, token, bytes], signal);
    } catch (error) {
      return new Response(JSON.stringify({ error: messageOf(error) }), {
        status: error instanceof Refusal ? error.status : 500,
      });
    } finally {
      status.requests -= 1;
    }
  },

  watch: (id, token, also, listener) => watch(id, token, also, listener as Listener<unknown>),
};

/** A table's record, even while it holds hidden cards. */
export async function fullRecord(id: string): Promise<string> {
  const answer = await ask((engine, ticket) => engine.call('fullRecord', ticket, id));
  if (!answer.ok) throw new Error(((await answer.json()) as { error: string }).error);
  return answer.text();
}
