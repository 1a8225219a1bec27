// Headless Chromium has no voices, so a page is given a `speechSynthesis` that writes down what it would say.

import type { Page } from '@playwright/test';

export interface Voice {
  lang: string;
  localService: boolean;
}

interface Device {
  voices?: Voice[];
  /** Whether it is set to speak with no tap. */
  unasked?: boolean;
  /** The milliseconds that an utterance takes. */
  length?: number;
  /** Whether it refuses to speak until the page has been touched. */
  strict?: boolean;
}

export interface Recorder {
  said: { text: string; lang?: string }[];
  /** The utterance in progress, and those behind it. */
  queue: SpeechSynthesisUtterance[];
  install(voices: Voice[]): void;
}

/** Runs in the page. */
function record({ voices = [{ lang: 'en_US', localService: true }], unasked, length = 1, strict }: Device): void {
  if (unasked) localStorage.setItem('storytable.1.speech', '{"unasked": true}');
  let timer = 0;
  let touched = !strict;
  addEventListener('pointerdown', () => (touched = true), true);
  const begin = (): void => {
    const [utterance] = synth.queue;
    if (!utterance) return;
    const { text, voice } = utterance;
    if (text) synth.said.push({ text, lang: voice?.lang });
    const end = (): void => {
      synth.queue.shift();
      begin();
      utterance.onend?.({} as SpeechSynthesisEvent);
    };
    timer = window.setTimeout(end, text ? length : 0);
  };
  const fail = (utterance: SpeechSynthesisUtterance, error: string): void =>
    void setTimeout(() => utterance.onerror?.({ error } as SpeechSynthesisErrorEvent));
  const synth = {
    said: [] as Recorder['said'],
    queue: [] as Recorder['queue'],
    onvoiceschanged: () => {},
    install(others: Voice[]): void {
      voices = others;
      synth.onvoiceschanged();
    },
    getVoices: () => voices.map((voice) => ({ ...voice, voiceURI: voice.lang, default: false })),
    speak(utterance: SpeechSynthesisUtterance): void {
      if (!touched) fail(utterance, 'not-allowed');
      else if (synth.queue.push(utterance) === 1) begin();
    },
    cancel(): void {
      clearTimeout(timer);
      synth.queue.splice(0).forEach((utterance) => fail(utterance, 'interrupted'));
    },
  };
  Object.defineProperty(window, 'speechSynthesis', { value: synth });
  Object.assign(window, {
    SpeechSynthesisUtterance: class {
      constructor(readonly text: string) {}
    },
  });
}

/** Gives a page voices, from its next load, and listens to it. */
export async function listenTo(page: Page, device: Device = {}) {
  await page.addInitScript(record, device);
  const all = () => page.evaluate(() => (speechSynthesis as unknown as Recorder).said);
  return {
    all,
    said: async () => (await all()).map(({ text }) => text).join(' | '),
    saying: () => page.evaluate(() => (speechSynthesis as unknown as Recorder).queue.map(({ text }) => text)),
    /** Gives what it forgets. */
    forget: () => page.evaluate(() => (speechSynthesis as unknown as Recorder).said.splice(0).map(({ text }) => text)),
    install: (voices: Voice[]) =>
      page.evaluate((voices) => (speechSynthesis as unknown as Recorder).install(voices), voices),
  };
}
