// The device's one voice. It says one thing at a time, and whatever is new takes the place of whatever is waiting.

import { untrack } from 'svelte';
import { speech } from '../storage/speech.svelte';
import { language } from '../words/language.svelte';
import { Message } from '../words/message';
import type { Line } from './lines';
import { pronounce, utterances } from './pronounce';
import { bestVoice } from './voices';

/** A little slower than usual, for a child. */
const RATE = 0.95;
/** Chrome and Safari may drop an utterance that comes straight after a `cancel`. */
const AFTER_CANCEL = 80;
/** Longer than any voice takes. Browsers do not always say that an utterance has ended. */
const patience = (text: string): number => 4000 + 150 * text.length;

const synth = globalThis.speechSynthesis as SpeechSynthesis | undefined;

let voices = $state.raw<SpeechSynthesisVoice[]>([]);
const voice = $derived(bestVoice(voices, language.locale));
let refused = $state(false);
/** Whoever is being spoken for. */
let owner: symbol | null = null;
/** Its reactive copy, which a teardown would read an old value of. */
let shownOwner = $state<symbol | null>(null);

let waiting: { text: string; marked?: Element }[] = [];
/** Holding the utterance keeps it from being collected before its end is told. */
let current: { utterance: SpeechSynthesisUtterance; marked?: Element } | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let cancelledAt = -Infinity;

function utter(text: string, voice: SpeechSynthesisVoice): SpeechSynthesisUtterance {
  // Android goes by `lang`, and the others by `voice`.
  const lang = voice.lang.replaceAll('_', '-');
  return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang, rate: RATE });
}

function letGo(): void {
  clearTimeout(timer);
  current?.marked?.removeAttribute('data-spoken');
  current = null;
}

function next(): void {
  letGo();
  const pause = cancelledAt + AFTER_CANCEL - performance.now();
  if (pause > 0) return void (timer = setTimeout(next, pause));
  const piece = waiting.shift();
  if (!piece || !voice || !synth) return void (shownOwner = owner = null);
  const utterance = utter(piece.text, voice);
  current = { utterance, marked: piece.marked };
  piece.marked?.setAttribute('data-spoken', '');
  utterance.onend = () => current?.utterance === utterance && next();
  utterance.onerror = ({ error }) => {
    if (current?.utterance !== utterance) return;
    refused = error === 'not-allowed';
    stop();
  };
  timer = setTimeout(() => (cancel(), next()), patience(piece.text));
  synth.speak(utterance);
}

function cancel(): void {
  const wasSpeaking = current !== null;
  letGo();
  if (!wasSpeaking) return;
  cancelledAt = performance.now();
  synth?.cancel();
}

function stop(): void {
  waiting = [];
  shownOwner = owner = null;
  cancel();
}

function follow(who: symbol, lines: Line[]): void {
  if (!voice || document.hidden) return;
  waiting = lines.flatMap((line) => {
    const { text, marked } = typeof line === 'string' || line instanceof Message ? { text: line } : line;
    return utterances(pronounce(String(text))).map((text) => ({ text, marked }));
  });
  shownOwner = owner = who;
  if (!current) next();
}

export const speaker = {
  /** Whether there is a voice for the language in use. With none, nothing is offered. */
  get able(): boolean {
    return voice !== undefined;
  },
  get unasked(): boolean {
    return speech.unasked && this.able;
  },
  /** Whether the browser wants a touch before it will speak. */
  get refused(): boolean {
    return refused && this.unasked;
  },
  get owner(): symbol | null {
    return shownOwner;
  },
  /** At once, cutting off whatever is being said. */
  say: (who: symbol, lines: Line[]): void => untrack(() => (stop(), follow(who, lines))),
  /** Once the utterance in progress has ended. */
  follow: (who: symbol, lines: Line[]): void => untrack(() => follow(who, lines)),
  /** Only if it is speaking for `who`. */
  stop: (who: symbol): void => untrack(() => void (owner === who && stop())),
};

/** iOS ignores a page's speech until some has been begun by a touch, so the first touch says nothing, aloud. */
function unlock(): void {
  refused = false;
  if (!voice || !speech.unasked) return;
  removeEventListener('click', unlock, true);
  synth?.speak(utter('', voice));
}

if (synth) {
  const list = (): void => void (voices = synth.getVoices());
  list();
  // Safari 15 has no `addEventListener` here.
  synth.onvoiceschanged = list;
  addEventListener('click', unlock, true);
  addEventListener('pagehide', stop);
  document.addEventListener('visibilitychange', () => (document.hidden ? stop() : list()));
  $effect.root(() => {
    $effect.pre(() => void [language.tag, untrack(stop)]);
  });
}
