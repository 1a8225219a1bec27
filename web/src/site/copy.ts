// The copies of the site on this device, a cache for each version. A file enters one only if its hash is the build's.

/** What the build writes as `offline.json`. */
export interface Version {
  id: string;
  /** Each file's SHA-256 in hexadecimal, by its path. */
  files: Record<string, string>;
}

export const FOLDER = new URL('.', location.href).href;
const LIST = 'offline.json';
const PAGE = 'index.html';
/** Few, so that whatever the player asks for meanwhile is not kept waiting. */
const AT_ONCE = 4;
/** A request on a dead connection can hang for minutes. The engine takes this long at 75 kbit/s. */
const PATIENCE = 120_000;

/** public/sw.js knows this folder's caches by their ending. */
const cacheOf = ({ id }: Version): string => `storytable ${id} ${FOLDER}`;
const cacheNames = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.endsWith(FOLDER));

function get(path: string, cache: RequestCache): Promise<Response> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE);
  return fetch(FOLDER + path, { cache, signal: patience.signal });
}

/** The version that the host has now. */
export async function published(): Promise<Version> {
  const version = (await (await get(LIST, 'no-store')).json()) as Version;
  if (!version.files[PAGE]) throw new Error(`${LIST} is not the site’s.`);
  return version;
}

async function missingFrom(cache: Cache, { files }: Version): Promise<string[]> {
  const held = new Set((await cache.keys()).map(({ url }) => url));
  return Object.keys(files).filter((path) => !held.has(FOLDER + path));
}

/** The versions of which no file is missing, oldest first. */
export async function wholeVersions(): Promise<Version[]> {
  const whole = [];
  for (const name of await cacheNames()) {
    const cache = await caches.open(name);
    const version = (await (await cache.match(FOLDER + LIST))?.json()) as Version | undefined;
    if (version && (await missingFrom(cache, version)).length === 0) whole.push(version);
  }
  return whole;
}

/** A response of our own making, since a browser refuses a page that was reached by a redirect. */
async function checked(response: Response, hash: string): Promise<Response | undefined> {
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', body));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') !== hash) return undefined;
  return new Response(body, { headers: { 'content-type': response.headers.get('content-type') ?? '' } });
}

/** What the browser has already, if that is right. The query gets past every cache on the way, ours included. */
const download = async (path: string, hash: string): Promise<Response | undefined> =>
  (await checked(await get(path, 'default'), hash)) ?? checked(await get(`${path}?${hash}`, 'no-store'), hash);

/** Whether a file has the words of some other language than `tag`. web/languages.ts names those files. */
const isForeign = (path: string, tag: string): boolean =>
  (/\/words-([\w-]+)\.\w+-.*\.txt$/.exec(path)?.[1] ?? tag) !== tag;

/**
 * Fetches whatever this device lacks of a version, with every language or `onlyLanguage`. If that fails, what did come
 * is kept for the next try.
 */
export async function fill({ id, files }: Version, onlyLanguage: string | null): Promise<void> {
  const cache = await caches.open(cacheOf({ id, files }));
  const lacking = await missingFrom(cache, { id, files });
  const unwanted = lacking.filter((path) => onlyLanguage && isForeign(path, onlyLanguage));
  // The copy's own list is of just what it holds, since public/sw.js counts its files.
  const version = { id, files: Object.fromEntries(Object.entries(files).filter(([path]) => !unwanted.includes(path))) };
  const all = lacking.filter((path) => !unwanted.includes(path));
  // The page comes last, since without its scripts it would open blank.
  const page = all.filter((path) => path === PAGE);
  const rest = all.filter((path) => path !== PAGE);
  await keep(cache, version, rest);
  await keep(cache, version, page);
  await cache.put(FOLDER + LIST, new Response(JSON.stringify(version)));
}

async function keep(cache: Cache, version: Version, missing: string[]): Promise<void> {
  const wrong: string[] = [];
  const work = async (): Promise<void> => {
    for (let path = missing.pop(); path; path = missing.pop()) {
      const file = await download(path, version.files[path] ?? '');
      if (file) await cache.put(FOLDER + path, file);
      else wrong.push(path);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (wrong.length > 0) throw new Error(`The host did not send the build’s ${wrong.join(', ')}.`);
}

/** Makes a version the one in use, by deleting every other. False if there was none. */
export async function keepOnly(version: Version): Promise<boolean> {
  const isWhole = (await wholeVersions()).some(({ id }) => id === version.id);
  if (!isWhole) throw new Error('The copy was cleared as it was being made.');
  const others = (await cacheNames()).filter((name) => name !== cacheOf(version));
  await Promise.all(others.map((name) => caches.delete(name)));
  return others.length > 0;
}
