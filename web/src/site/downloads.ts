// The engine's own files: its code, which a first move waits for, and the bots' weights, which it does not.

import moduleUrl from 'storytable-engine.wasm?url';
import { Refusal } from './failures';

const WEIGHTS = import.meta.glob<string>('../../../weights/*.bin', { query: '?url', import: 'default', eager: true });

export const unfetched = (): Refusal =>
  new Refusal(503, 'The games could not be fetched. They need a connection the first time.');

export const NO_WEBASSEMBLY =
  'This browser cannot run the games, since WebAssembly is turned off or too old in it. Lockdown Mode and some ' +
  'security settings turn it off. Allow it for this site, or use another browser.';
export const hasWebAssembly = typeof WebAssembly === 'object';
const cannotRun = (): Refusal => new Refusal(501, NO_WEBASSEMBLY);

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  // Some hosts answer for a file that they lack with a page.
  if (!response.ok || response.headers.get('content-type')?.startsWith('text/html')) throw unfetched();
  return response.arrayBuffer();
}

/** Keeps what `work` gives. After a failure, the next call tries again. */
function once<T>(work: () => Promise<T>): () => Promise<T> {
  let kept: Promise<T> | undefined;
  return () =>
    (kept ??= work().catch((error: unknown) => {
      kept = undefined;
      throw error instanceof Refusal ? error : unfetched();
    }));
}

/** Not `compileStreaming`, which refuses a host that does not know the file's type. */
export const fetchModule = once(async () => {
  if (!hasWebAssembly) throw cannotRun();
  const code = await download(moduleUrl);
  return WebAssembly.compile(code).catch(() => Promise.reject(cannotRun()));
});

/** Empty until they have all been fetched. */
export const weights: [game: string, file: Uint8Array][] = [];

export const fetchWeights = once(async (): Promise<void> => {
  const one = async ([path, url]: [string, string]): Promise<(typeof weights)[number]> => [
    path.replace(/^.*\/|\.bin$/g, ''),
    new Uint8Array(await download(url)),
  ];
  weights.push(...(await Promise.all(Object.entries(WEIGHTS).map(one))));
});
