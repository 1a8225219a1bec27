// What reading a file from “Save to a file” did, in words.

import type { Imported, Outcome } from '../storage/keepsake';
import { counted, listed } from '../ui/words';

function things(imported: Imported[], wanted: Outcome): string {
  const count = (kind: string): number => imported.filter((one) => one.kind === kind && one.outcome === wanted).length;
  const some = (kind: string, noun: string): string | false => count(kind) > 0 && counted(count(kind), noun);
  const parts = [
    some('past', 'game'),
    // A game's replay goes without saying.
    (wanted !== 'added' || count('past') === 0) && some('record', 'replay'),
    some('edition', 'edition'),
    count('settings') + count('setup') + count('box') > 0 && 'some settings',
  ];
  return listed(parts.filter((part) => part !== false));
}

export function describeImport(imported: Imported[]): { text: string; isWhole: boolean } {
  const tell = (outcome: Outcome, sentence: (things: string) => string): string[] => {
    const what = things(imported, outcome);
    return what ? [sentence(what)] : [];
  };
  const gains = [
    ...tell('added', (what) => `That added ${what}.`),
    ...tell('updated', (what) => `It brought ${what} up to date.`),
  ];
  const losses = [
    ...tell('no room', (what) => `This browser’s storage is off or full, so ${what} could not be kept.`),
    ...tell('damaged', (what) => `The file is damaged, so ${what} had to be left out.`),
  ];
  const text = [...gains, ...losses].join(' ') || 'That file has nothing that is new to this device.';
  return { text, isWhole: losses.length === 0 };
}
