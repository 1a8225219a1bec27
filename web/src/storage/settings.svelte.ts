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
  /** Whether a Wizard's scene has said that its card is a stand-in. */
  toldOfStandIns: boolean;
}

export const settings: Settings = $state(
  loadOver<Settings>('settings', {
    name: '',
    sound: true,
    largeText: false,
    tips: false,
    tipsRead: [],
    toldOfStandIns: false,
  }),
);

export function change(changes: Partial<Settings>): void {
  save('settings', Object.assign(settings, changes));
}
