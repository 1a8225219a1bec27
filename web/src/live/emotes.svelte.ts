// The few things that players can say to each other.

import type { Component } from 'svelte';
import Cheer from '~icons/fluent-emoji-flat/party-popper';
import Wow from '~icons/fluent-emoji-flat/face-with-open-mouth';
import Laugh from '~icons/fluent-emoji-flat/face-with-tears-of-joy';
import Oops from '~icons/fluent-emoji-flat/see-no-evil-monkey';
import Thanks from '~icons/fluent-emoji-flat/smiling-face-with-hearts';
import Think from '~icons/fluent-emoji-flat/thinking-face';
import type { Emote } from '../api/wire';

export const EMOTES: Record<Emote, { word: string; Picture: Component<{ 'aria-hidden': true }> }> = {
  cheer: { word: 'Hooray!', Picture: Cheer },
  laugh: { word: 'Ha ha!', Picture: Laugh },
  wow: { word: 'Wow!', Picture: Wow },
  oops: { word: 'Oops!', Picture: Oops },
  think: { word: 'Hmm…', Picture: Think },
  thanks: { word: 'Thanks!', Picture: Thanks },
};
