// The engine's own files: its code, which a first move waits for, and the bots' weights, which it does not.

import moduleUrl from 'storytable-engine.wasm?url';
import { ApiError } from '../api/http';
import { m } from '../words/message';

const WEIGHTS = import.meta.glob<string>('../../../weights/*.bin', { query: '?url', import: 'default', eager: true });

export const unfetched = (): ApiError => new ApiError(503, m.front_site_unfetched());

/** By compiling an empty module, since a setting may leave WebAssembly in place and refuse that. */
export const hasWebAssembly = ((): boolean => {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)));
  } catch {
    return false;
  }
})();

async function download(url: string, cache: RequestCache): Promise<ArrayBuffer> {
  const response = await fetch(url, { cache });
  // Some hosts answer for a file that they lack with a page.
  if (!response.ok || response.headers.get('content-type')?.startsWith('text/html')) throw unfetched();
  return response.arrayBuffer();
}

/** Keeps what `work` gives. After a failure, the next call tries again, past whatever the browser has cached. */
function once<T>(work: (cache: RequestCache) => Promise<T>): () => Promise<T> {
  let kept: Promise<T> | undefined;
  let cache: RequestCache = 'default';
  return () =>
    (kept ??= work(cache).catch((error: unknown) => {
      [kept, cache] = [undefined, 'reload'];
      throw error instanceof ApiError ? error : unfetched();
    }));
}

/** Not `compileStreaming`, which refuses a host that does not know the file's type. */
export const fetchModule = once(async (cache) => {
  if (!hasWebAssembly) throw new ApiError(501, m.front_site_no_webassembly());
  const code = await download(moduleUrl, cache);
  return WebAssembly.compile(code).catch(() => Promise.reject(new ApiError(502, m.front_site_damaged())));
});

/** Empty until they have all been fetched. */
export const weights: [game: string, file: Uint8Array][] = [];

export const fetchWeights = once(async (cache): Promise<void> => {
  const one = async ([path, url]: [string, string]): Promise<(typeof weights)[number]> => [
    path.replace(/^.*\/|\.bin$/g, ''),
    new Uint8Array(await download(url, cache)),
  ];
  weights.push(...(await Promise.all(Object.entries(WEIGHTS).map(one))));
});
