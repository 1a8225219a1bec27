// The routes of docs/api.md, as typed functions.

import { allWords } from '../words/language.svelte';
import { Failure, m, type Words } from '../words/message';
import { toBase64 } from './base64';
import type { Edition } from './edition';
import { network } from './network';
import { parse } from './parse';
import { HEADER, passphrase } from './passphrase';
import type { Method, Transport } from './transport';
import type {
  Catalog,
  Checked,
  Choices,
  Created,
  Daily,
  Experiment,
  Hint,
  LabNews,
  LabReport,
  LanStatus,
  NewTable,
  PuzzleFrame,
  PuzzlePath,
  ReadRecord,
  Replay,
  Review,
  Seat,
  Signal,
  Sheet,
  Snapshot,
  Version,
  Waiting,
} from './wire';

/** A refusal, with the server's sentence. Status 0 means that there was no answer. */
export class ApiError extends Failure {
  constructor(
    readonly status: number,
    words: Words,
  ) {
    super(words);
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof ApiError && statuses.includes(error.status);

const RETRY = 3000;

/** Calls `again` a little after `work` fails with one of these statuses, unless the function that it returns is called. */
export function retryAfter(work: Promise<unknown>, statuses: number[], again: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  work.catch((error: unknown) => {
    if (hasStatus(error, ...statuses)) timer = setTimeout(again, RETRY);
  });
  return () => clearTimeout(timer);
}

export type Options = Record<string, unknown>;

/** What is to be played after a game: the same with other options, or another with its own. */
export interface NextGame {
  options?: Options;
  game?: string;
  edition?: unknown;
  without?: Seat[];
}

export const MAX_FILE_BYTES = 4 * 1024 * 1024;
/** A request on a dead connection can hang for minutes. */
const PATIENCE = 15_000;

export let transport: Transport | typeof network = network;

/** For the site with no server, before anything is asked. */
export const useTransport = (other: Transport): void => void (transport = other);

/** A request that is `unasked`, since nothing was pressed, fails sooner than ask for the passphrase. */
type Manner = { method?: Method; signal?: AbortSignal; unasked?: boolean };

async function send(
  path: string,
  body?: unknown,
  token?: string,
  { method, signal, unasked }: Manner = {},
): Promise<Response> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE);
  method ??= body === undefined ? 'GET' : 'POST';
  const text = body instanceof Blob ? body : JSON.stringify(body);
  const answered = transport.request(method, path, text, token, signal ?? patience.signal, true);
  const [response] = await Promise.all([answered, allWords()]).catch((error) => {
    throw error instanceof ApiError ? error : new ApiError(0, m.front_unreachable());
  });
  if (response.ok) return response;
  if (response.headers.get('www-authenticate') === HEADER) {
    if (!unasked && (await passphrase.ask?.())) return send(path, body, token, { method, signal });
    throw new ApiError(response.status, m.front_passphrase_needed());
  }
  const answer = await response
    .text()
    .then(parse<{ error?: Words }>)
    .catch(() => undefined);
  throw new ApiError(response.status, answer?.error ?? m.front_server_answered({ status: response.status }));
}

const json = async <T>(path: string, body?: unknown, token?: string, manner?: Manner): Promise<T> =>
  parse(await (await send(path, body, token, manner)).text());

async function readFile<T>(path: string, file: File, manner?: Manner): Promise<T> {
  if (file.size > MAX_FILE_BYTES) throw new ApiError(413, m.front_file_too_large());
  return json(path, file, undefined, manner);
}

/** Reads the lab's answer a line at a time, as it comes. To abort the request is to stop the games. */
async function lab(experiment: Experiment, signal: AbortSignal, onplayed: (games: number) => void): Promise<LabReport> {
  const { body } = await send('lab', experiment, undefined, { signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  const next = async (): Promise<string | undefined> => (await reader?.read().catch(() => undefined))?.value;
  for (let text = await next(), rest = ''; text !== undefined; text = await next()) {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    for (const news of lines.map((line) => parse<LabNews>(line))) {
      if ('report' in news) return news.report;
      if ('error' in news) throw new Failure(news.error);
      onplayed(news.played);
    }
  }
  // eslint-disable-next-line no-restricted-syntax -- the lab is in English
  throw new ApiError(0, 'The connection was lost before the lab had finished.');
}

const table = (id: string): string => `tables/${encodeURIComponent(id)}`;

export const api = {
  gameCatalog: <P>(game: string) => json<Catalog<P>>(`games/${encodeURIComponent(game)}`),
  builtInEdition: (game: string) => json<Checked<Edition, unknown>>(`games/${encodeURIComponent(game)}/edition`),
  daily: (game: string, date: string) =>
    json<Daily>(`games/${encodeURIComponent(game)}/daily/${date}`, undefined, undefined, { unasked: true }),
  puzzles: <P>(game: string) => json<PuzzlePath<P>>(`games/${encodeURIComponent(game)}/puzzles`),
  puzzle: <S>(game: string, id: string, moves: string[], help = false) =>
    json<PuzzleFrame<S>>(`games/${encodeURIComponent(game)}/puzzles`, { id, moves, help }),
  checkEdition: <E extends Edition, P>(edition: E, manner?: Manner) =>
    json<Checked<E, P>>('editions/check', { edition }, undefined, manner),
  readEdition: (file: File, manner?: Manner) => readFile<Checked<Edition, unknown>>('editions/read', file, manner),
  unpackEdition: (link: string, token?: string) => json<Checked<Edition, unknown>>('editions/unpack', { link }, token),
  async importSheet(edition: Edition, rows: Blob): Promise<Sheet<Edition>> {
    // Base64 makes it a third longer, and the edition goes with it.
    if (rows.size > MAX_FILE_BYTES / 2) throw new ApiError(413, m.front_file_too_large());
    return json('editions/import', { edition, sheet: toBase64(new Uint8Array(await rows.arrayBuffer())) });
  },
  readRecord: (file: File) => readFile<ReadRecord>('records/read', file),
  lab,
  create: (plan: NewTable) => json<Created>('tables', plan),
  catalog: <P>(id: string) => json<Catalog<P>>(`${table(id)}/catalog`),
  snapshot: (id: string, token?: string) => json<Snapshot<unknown> | Waiting>(table(id), undefined, token),
  takeSeat: (id: string, join: { name: string; character?: string; token: string }) =>
    json<{ token: string; seat: Seat }>(`${table(id)}/seats`, join),
  changeSeat: (id: string, token: string, seat: Seat, changes: { name: string; character: string }) =>
    send(`${table(id)}/seats/${seat}`, changes, token, { method: 'PATCH' }),
  openSeat: (id: string, token: string, seat: Seat) =>
    send(`${table(id)}/seats/${seat}`, undefined, token, { method: 'DELETE' }),
  giveToBot: (id: string, token: string, seat: Seat, bot?: string) =>
    send(`${table(id)}/seats/${seat}/bot`, { bot }, token),
  reclaim: (id: string, token: string, seat: Seat) => send(`${table(id)}/seats/${seat}/reclaim`, {}, token),
  newLink: (id: string, token: string, seat: Seat) =>
    json<{ token: string }>(`${table(id)}/seats/${seat}/link`, {}, token),
  start: (id: string, token: string, first?: Seat) => send(`${table(id)}/start`, { first }, token),
  rules: (id: string, token: string, rules: { options?: Options; edition?: Edition | null; hints?: boolean }) =>
    send(`${table(id)}/rules`, rules, token),
  rematch: (id: string, token: string, next: NextGame) => json<{ id: string }>(`${table(id)}/rematch`, next, token),
  pace: (id: string, token: string, pace: number) => send(`${table(id)}/pace`, { pace }, token),
  standing: (id: string, token: string, standing: string[], declines: string[]) =>
    send(`${table(id)}/standing`, { standing, declines }, token),
  goAhead: (id: string, token: string) => send(`${table(id)}/go-ahead`, {}, token),
  reach: () => json<LanStatus>('lan'),
  letPhonesJoin: (url?: string) => json<LanStatus>('lan', { url }),
  record: async (id: string) => (await send(`${table(id)}/record`)).text(),
  preview: <S>(id: string, token: string, version: Version, draft: string[]) =>
    json<Choices<S>>(`${table(id)}/preview`, { version, draft }, token),
  hint: (id: string, token: string, version: Version, draft: string[]) =>
    json<Hint>(`${table(id)}/hint`, { version, draft }, token),
  play: <S>(id: string, token: string, version: Version, [move, ...then]: string[]) =>
    json<Snapshot<S>>(`${table(id)}/moves`, { version, move, then }, token),
  undo: <S>(id: string, token: string, version: Version) => json<Snapshot<S>>(`${table(id)}/undo`, { version }, token),
  signal: (id: string, token: string, signal: Signal) => send(`${table(id)}/signals`, signal, token),
  review: (record: string, forced: number[], token?: string) => json<Review>('reviews', { record, forced }, token),
  replay: <S, P>(record: string, from: number, token?: string) =>
    json<Replay<S, P>>('replays', { record, from }, token),
};

/** The engine's English, with its backticks as quotation marks. */
export const requoted = (text: string): string => text.replace(/`([^`]*)`/g, '“$1”');

/** Words for errors that the browser made, and whose cause we know. */
export const explained = new WeakMap<object, Words>();

/** What a player is told of an error. Any that is not ours is in the browser's English, and goes to the console. */
export function messageOf(error: unknown): Words {
  const words = error instanceof Failure ? error.words : explained.get(error as object);
  if (typeof words === 'string') return requoted(words);
  if (typeof words?.args.cause === 'string') words.args.cause = requoted(words.args.cause);
  if (words) return words;
  console.error(error);
  return m.front_error_general();
}
