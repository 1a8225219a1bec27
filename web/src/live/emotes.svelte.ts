// The few things that players can say to each other.

import type { Component } from 'svelte';
import Cheer from '~icons/fluent-emoji-flat/party-popper';
import Wow from '~icons/fluent-emoji-flat/face-with-open-mouth';
import Laugh from '~icons/fluent-emoji-flat/face-with-tears-of-joy';
import Oops from '~icons/fluent-emoji-flat/see-no-evil-monkey';
import Thanks from '~icons/fluent-emoji-flat/smiling-face-with-hearts';
import Think from '~icons/fluent-emoji-flat/thinking-face';
import type { Emote, Emoted, Seat } from '../api/wire';
import { play } from '../table/sound';
import { timeToRead } from '../ui/toast.svelte';
import { m, type Words } from '../words/message';

export const EMOTES: Record<Emote, { word: Words; Picture: Component<{ 'aria-hidden': true }> }> = {
  cheer: { word: m.table_emote_cheer(), Picture: Cheer },
  laugh: { word: m.table_emote_laugh(), Picture: Laugh },
  wow: { word: m.table_emote_wow(), Picture: Wow },
  oops: { word: m.table_emote_oops(), Picture: Oops },
  think: { word: m.table_emote_think(), Picture: Think },
  thanks: { word: m.table_emote_thanks(), Picture: Thanks },
};

/** An emote, or what a bot has to say. */
export type Bubble = Emoted | { seat: Seat; words: Words };

const SHOWN = 3500;

/** Those on screen: the latest of each seat, for as long as it takes to read. */
export class Emotes {
  shown = $state.raw<Bubble[]>([]);

  show(emote: Bubble): void {
    if ('id' in emote) play('treat');
    this.shown = [...this.shown.filter(({ seat }) => seat !== emote.seat), emote];
    const time = Math.max(SHOWN, 'words' in emote ? timeToRead(emote.words) : 0);
    setTimeout(() => (this.shown = this.shown.filter((other) => other !== emote)), time);
  }
}
