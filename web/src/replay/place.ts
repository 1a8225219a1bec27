// Where someone has got to in a replay, as it is kept in the history for a reload.

import type { ReplayTable } from './replay.svelte';

type Replay = ReplayTable<unknown, unknown>;
type Place = Pick<Replay, 'step' | 'reviewing' | 'reviewed' | 'moment'>;

export const placeOf = ({ step, reviewing, reviewed, moment }: Replay): Place => ({
  step,
  reviewing,
  reviewed,
  moment,
});

export async function returnTo(replay: Replay, kept: unknown): Promise<void> {
  const { step = 0, ...rest } = { ...(kept as Place | undefined) };
  Object.assign(replay, rest);
  if (step > 0) await replay.seek(step);
}
