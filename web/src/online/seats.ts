// Which seats this device holds at a table. A token follows its occupant, so only the server can say which seat it is.

import { ApiError, api } from '../api/http';
import { loadTable, saveTable } from '../storage/tables';
import { say } from '../ui/toast.svelte';

/** Sorts the stored tokens, and any that a link has brought, into their seats. It says whether the table is waiting. */
export async function findSeats(id: string, brought: string[] = []): Promise<{ waiting: boolean }> {
  const saved = loadTable(id);
  const held = [...new Set([...saved.tokens, saved.host, ...brought].flatMap((token) => token || []))];
  const look = (token: string) =>
    api.snapshot(id, token).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      say(
        `${brought.includes(token) ? 'That link' : 'Your seat’s link'} no longer works. The host can make a new one.`,
      );
      return null;
    });
  const answers = await Promise.all(held.map(look));
  const { seats, waiting, game } = answers.find(Boolean) ?? (await api.snapshot(id));
  saveTable(id, {
    game,
    tokens: seats.map((_, seat) => held[answers.findIndex((answer) => answer?.seat === seat)] ?? null),
    host: held[answers.findIndex((answer) => answer?.host)] ?? '',
  });
  return { waiting };
}

/** A token that may act for the table as a whole, if this device has one. */
export function memberToken(id: string): string | undefined {
  const { host, tokens } = loadTable(id);
  return host || (tokens.find(Boolean) ?? undefined);
}
