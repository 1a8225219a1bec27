// What the engine asks of the page, as in wasm/src/orders.rs.

import type { Words } from '../words/message';

/** One change to a table: the version of its first entry, and its entries as JSON. */
export interface StoredRow {
  version: number;
  entries: string;
}

export type Order =
  | { to: 'reply'; ticket: number; status: number; body: string | null }
  | { to: 'apart'; ticket: number; streams: boolean }
  | { to: 'echo'; ticket: number; table: string }
  | { to: 'show'; viewer: number; snapshot: string }
  | { to: 'dismiss'; viewer: number; status: number; error: Words }
  | { to: 'read'; table: string; from: number }
  | { to: 'store'; table: string; row: StoredRow; task: number }
  | { to: 'search'; task: number; ticket: number | null }
  | { to: 'wake'; table: string; after: number };

/** A request as the engine takes it, after its ticket. */
export type Sent = [method: string, path: string, token: string | undefined, body: Uint8Array, messages: boolean];
