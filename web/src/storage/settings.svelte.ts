// This browser's preferences.

import * as v from 'valibot';
import { load, save, saveIfRoom } from './local';

export const Settings = v.object({
  /** The name last given at this device, in any game. */
  name: v.fallback(v.string(), ''),
  /** Those of the others who have shared it, the latest first. */
  company: v.fallback(v.array(v.string()), () => []),
  /** The tag of the language that was chosen. Until then it is the browser's. */
  language: v.fallback(v.string(), ''),
  sound: v.fallback(v.boolean(), true),
  largeText: v.fallback(v.boolean(), false),
  /** Whether tips are given at every table. Off is no sign of a choice, since it is stored with any other setting. */
  tips: v.fallback(v.boolean(), false),
  /** Whether they are given in any case to a guest who is new to the game. */
  guestTips: v.fallback(v.boolean(), true),
  /** The tips that have been read, as `GAME/PROMPT`. */
  tipsRead: v.fallback(v.array(v.string()), () => []),
});
export type Settings = v.InferOutput<typeof Settings>;

const usual = (): Settings => v.parse(Settings, {});
const stored = (): Settings => load('settings', Settings) ?? usual();

export const settings: Settings = $state(stored());

/** On top of what is stored, which another tab may have changed. */
export function change(changes: Partial<Settings>): void {
  save('settings', Object.assign(settings, { ...stored(), ...changes }));
}

export const chooseTips = (tips: boolean): void => change({ tips, guestTips: tips, tipsRead: [] });

/** False if it could not be stored, and then nothing has changed. */
export function changeIfRoom(changes: Partial<Settings>): boolean {
  const changed = { ...stored(), ...changes };
  const isStored = saveIfRoom('settings', changed);
  if (isStored) Object.assign(settings, changed);
  return isStored;
}

/** Those of another device's settings that differ from ours, where nothing has been chosen here. */
export function newSettings(theirs: Settings): Partial<Settings> {
  const ours = stored();
  const isUnchosen = (name: keyof Settings): boolean => String(ours[name]) === String(usual()[name]);
  const names = (Object.keys(theirs) as (keyof Settings)[]).filter(isUnchosen);
  const differing = names.filter((name) => String(theirs[name]) !== String(ours[name]));
  return Object.fromEntries(differing.map((name) => [name, theirs[name]]));
}
