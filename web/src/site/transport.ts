// The transport to no server at all: it takes each route of docs/api.md to the engine in this page.

import { ApiError, messageOf } from '../api/http';
import { parse } from '../api/parse';
import type { Transport } from '../api/transport';
import type { Words } from '../words/message';
import { ask, catchUp, request, watch } from './host';
import { status } from './status.svelte';

/** It never rejects. */
export const answer: Transport['request'] = async (method, path, body = '', token, signal, messages = false) => {
  const bytes = typeof body === 'string' ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
  // Not while a component is being set up, which is when many requests are made.
  await Promise.resolve();
  status.requests += 1;
  try {
    return await request([method, `/api/${path}`, token, bytes, messages], signal);
  } catch (error) {
    const words = messageOf(error);
    return new Response(JSON.stringify({ error: messages ? words : String(words) }), {
      status: error instanceof ApiError ? error.status : 500,
    });
  } finally {
    status.requests -= 1;
  }
};

export const inThePage: Transport = {
  request: answer,

  watch(id, token, also, listener) {
    const viewing = watch(id, token, also, document.hidden, {
      // Other devices are sent theirs before this page is busy drawing its own.
      show: (snapshot) => queueMicrotask(() => listener.snapshot(parse(snapshot))),
      dismiss: (status, error) => (status === 401 ? listener.cancelled() : listener.refused?.(error)),
    });
    const hide = (): void => viewing.hide(document.hidden);
    document.addEventListener('visibilitychange', hide);
    return {
      reconnect: () => catchUp(id),
      close: () => {
        document.removeEventListener('visibilitychange', hide);
        viewing.close();
      },
    };
  },
};

/** A table's record, even while it holds hidden cards. */
export async function fullRecord(id: string): Promise<string> {
  const response = await ask((engine, ticket) => engine.call('fullRecord', ticket, id));
  const text = await response.text();
  if (!response.ok) throw new ApiError(response.status, parse<{ error: Words }>(text).error);
  return text;
}
