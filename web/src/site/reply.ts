// What the engine answers, and the ways in which the site's own parts fail.

/** One change to a table: the version of its first entry, and its entries as JSON. */
export interface Row {
  version: number;
  entries: string;
}

/** As in wasm/src/reply.rs. */
export interface Reply {
  status: number;
  body: string | null;
  row?: Row | null;
  opens?: string | null;
  tell?: boolean;
  wake?: number | null;
}

/** A request that cannot be answered, with the status that a server would give. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export class Crash extends Refusal {
  constructor() {
    super(500, 'The game’s engine stopped before it could do that. No move was lost.');
  }
}

/** Throws a reply that is a refusal. */
export function accepted(reply: Reply): Reply {
  if (reply.status < 400) return reply;
  throw new Refusal(reply.status, (JSON.parse(reply.body ?? '{}') as { error: string }).error);
}

export const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);
