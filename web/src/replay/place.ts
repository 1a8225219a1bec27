// Where someone has got to in a replay, as it is kept in the history for a reload.

import { parse } from '../api/parse';
import type { ReplayTable } from './replay.svelte';

type Replay = ReplayTable<unknown, unknown>;
type Place = Pick<Replay, 'step' | 'reviewing' | 'reviewed' | 'moment'>;

/** As JSON, since the history would keep a moment's messages as plain objects, which no longer read as text. */
export const placeOf = ({ step, reviewing, reviewed, moment }: Replay): string =>
  JSON.stringify({ step, reviewing, reviewed, moment } satisfies Place);

export async function returnTo(replay: Replay, kept: unknown): Promise<void> {
  const { step = 0, ...rest } = parse<Partial<Place>>(typeof kept === 'string' ? kept : '{}');
  Object.assign(replay, rest);
  if (step > 0) await replay.seek(step);
}
