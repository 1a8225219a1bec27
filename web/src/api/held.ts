// What a device's tokens are at a table. A token follows its occupant, so only the table can say which seat it is.

import { api, hasStatus } from './http';
import type { Snapshot, Waiting } from './wire';

export interface Held {
  /** By seat; null where the seat is not played on this device. */
  tokens: (string | null)[];
  /** The host's token, if this device has it. */
  host: string;
  /** Those that no longer work. */
  dead: string[];
  snapshot: Snapshot<unknown> | Waiting;
}

/** To ask counts as each seat's being at the table, and as its having seen the question there. */
export async function identify(id: string, tokens: string[]): Promise<Held> {
  const look = (token: string) =>
    api.snapshot(id, token).catch((error: unknown) => (hasStatus(error, 401) ? null : Promise.reject(error)));
  const answers = await Promise.all(tokens.map(look));
  const snapshot = answers.find(Boolean) ?? (await api.snapshot(id));
  return {
    tokens: snapshot.seats.map((_, seat) => tokens[answers.findIndex((answer) => answer?.seat === seat)] ?? null),
    host: tokens[answers.findIndex((answer) => answer?.host)] ?? '',
    dead: tokens.filter((_, index) => !answers[index]),
    snapshot,
  };
}

/** The seats that are played on this device. */
export const seatsOf = ({ tokens }: Held): number[] => tokens.flatMap((token, seat) => (token ? seat : []));

/** A token that may act for the table as a whole, if this device has one. */
export const memberOf = ({ tokens, host }: Held): string | undefined => host || (tokens.find(Boolean) ?? undefined);
