// What Apply replaced. It is kept with the report, so that Undo lasts as long.

import * as v from 'valibot';
import { choices } from '../storage/setups';

export const Replaced = v.object({
  /** The edition, as JSON. */
  edition: v.optional(v.string()),
  /** The next table's options, and the id of its cards. */
  setup: v.optional(v.object({ options: choices.options, edition: v.string() })),
});
export type Replaced = v.InferOutput<typeof Replaced>;
