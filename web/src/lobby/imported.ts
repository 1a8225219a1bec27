// What reading a file from “Save to a file” did, in words.

import type { Imported, Outcome } from '../storage/keepsake';
import { Message, m, type Words } from '../words/message';

function things(imported: Imported[], wanted: Outcome): Words[] {
  const count = (kind: string): number => imported.filter((one) => one.kind === kind && one.outcome === wanted).length;
  const some = (kind: string, counted: (args: { count: number }) => Words): Words | false =>
    count(kind) > 0 && counted({ count: count(kind) });
  const parts = [
    some('past', m.lobby_games_played),
    // A game's replay goes without saying.
    (wanted !== 'added' || count('past') === 0) && some('record', m.lobby_import_replays),
    some('puzzle', m.lobby_import_puzzles),
    some('edition', m.lobby_import_editions),
    count('settings') + count('setup') + count('box') > 0 && m.lobby_import_settings(),
    count('past') === 0 && count('daily') > 0 && m.lobby_import_daily(),
  ];
  return parts.filter((part) => part !== false);
}

export function describeImport(imported: Imported[]): { text: Words; isWhole: boolean } {
  const tell = (outcome: Outcome, sentence: (args: { things: Words[] }) => Words): Words[] => {
    const what = things(imported, outcome);
    return what.length > 0 ? [sentence({ things: what })] : [];
  };
  const losses = [...tell('no room', m.lobby_import_no_room), ...tell('damaged', m.lobby_import_damaged)];
  const items = [...tell('added', m.lobby_import_added), ...tell('updated', m.lobby_import_updated), ...losses];
  const text = items.length > 0 ? new Message('sentences', { items }) : m.lobby_import_nothing();
  return { text, isWhole: losses.length === 0 };
}
