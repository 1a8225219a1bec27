// This browser's preferences.

import { loadOver, save } from './local';

export interface Settings {
  /** The name last given when joining a table. */
  name: string;
  sound: boolean;
  largeText: boolean;
  tips: boolean;
  /** The tips that have been read, as `GAME/PROMPT`. */
  tipsRead: string[];
}

export const settings: Settings = $state(
  loadOver<Settings>('settings', { name: '', sound: true, largeText: false, tips: false, tipsRead: [] }),
);

export function change(changes: Partial<Settings>): void {
  save('settings', Object.assign(settings, changes));
}
