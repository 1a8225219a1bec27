// Long work, a review or a run of the lab, in a worker of its own so that no game waits for it.

import { messageOf } from '../api/http';
import { fetchWeights } from './downloads';
import { Engine } from './engine';
import type { Sent } from './orders';

export async function apart(sent: Sent, signal?: AbortSignal, onplayed?: (games: number) => void): Promise<Response> {
  await fetchWeights();
  const engine = new Engine();
  const stop = (): void => engine.stop();
  signal?.addEventListener('abort', stop);
  if (signal?.aborted) stop();
  try {
    await engine.started;
    if (onplayed) await engine.watchLab(onplayed);
    await engine.call('setApart');
    const [reply] = await engine.call('request', 0, ...sent);
    return reply?.to === 'reply' ? new Response(reply.body, reply) : Response.error();
  } finally {
    stop();
  }
}

/** The lab's answer, a line at a time. A refusal has the form of a last line. */
export function streamed(sent: Sent, signal?: AbortSignal): Response {
  const start = async (lines: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    let over = false;
    const send = (line: string): void => void (over || lines.enqueue(new TextEncoder().encode(`${line}\n`)));
    const last = apart(sent, signal, (played) => send(JSON.stringify({ played }))).then((answer) => answer.text());
    send(await last.catch((error: unknown) => JSON.stringify({ error: messageOf(error) })));
    over = true;
    lines.close();
  };
  return new Response(new ReadableStream({ start }));
}
