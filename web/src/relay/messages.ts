// What a guest and its host say to each other: the requests and the streams of docs/api.md, and nothing else.

import * as v from 'valibot';
import { parse } from '../api/parse';
import type { Words } from '../words/message';

const Id = v.pipe(v.number(), v.safeInteger());
const Table = v.pipe(v.string(), v.regex(/^[0-9a-z]{20}$/i));
const Token = v.pipe(v.string(), v.maxLength(64));
const Hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{0,32}$/));

/** The most characters in a request's body, which may hold an edition. */
const LONGEST_BODY = 150_000;
/** The most bytes that each side may send at once, unpacked. */
export const FROM_GUEST = 1024 * 1024;
export const FROM_HOST = 32 * 1024 * 1024;

/** `inbox` ends the guest's topic. `previous` is a session that has gone quiet, which a host that still has it keeps. */
export const Hello = v.object({ inbox: v.pipe(Hex, v.nonEmpty()), previous: Hex });
export const Welcome = v.object({ isFull: v.boolean() });

export const FromGuest = v.variant('is', [
  v.object({
    is: v.literal('request'),
    id: Id,
    method: v.picklist(['GET', 'POST', 'PATCH', 'DELETE']),
    table: Table,
    /** What follows the table's own path. So only its room can be asked. */
    rest: v.pipe(v.string(), v.regex(/^(\/[a-z0-9-]{1,20}){0,3}$/)),
    token: v.optional(Token),
    body: v.pipe(v.string(), v.maxLength(LONGEST_BODY)),
    /** Whether the answer is to have messages in place of English sentences. */
    messages: v.optional(v.boolean()),
  }),
  v.object({
    is: v.literal('watch'),
    id: Id,
    table: Table,
    token: v.optional(Token),
    also: v.pipe(v.array(Token), v.maxLength(8)),
  }),
  v.object({ is: v.literal('unwatch'), id: Id }),
  /** Whether the page is out of sight. */
  v.object({ is: v.literal('hidden'), hidden: v.boolean() }),
]);
export type FromGuest = v.InferOutput<typeof FromGuest>;
export type Said<Is> = Extract<FromGuest, { is: Is }>;

const Status = v.pipe(v.number(), v.integer(), v.minValue(200), v.maxValue(599));
/** A message travels as the engine writes it, so that each device reads it in its own language. */
const Reason = v.pipe(
  v.custom((words) => typeof words === 'string' || v.is(v.object({ $: v.string() }), words)),
  v.transform((words) => parse<Words>(JSON.stringify(words))),
);

export const FromHost = v.variant('is', [
  v.object({ is: v.literal('reply'), id: Id, status: Status, body: v.nullable(v.string()) }),
  v.object({ is: v.literal('show'), id: Id, snapshot: v.string() }),
  v.object({ is: v.literal('dismiss'), id: Id, status: Status, error: Reason }),
]);
export type FromHost = v.InferOutput<typeof FromHost>;

export const readGreeting = <S extends v.GenericSchema>(schema: S, text: Uint8Array): v.InferOutput<S> =>
  v.parse(schema, JSON.parse(new TextDecoder().decode(text)));
