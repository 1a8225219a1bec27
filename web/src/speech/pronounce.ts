// Turns what is written for the eye into what a voice can say.

import { t } from '../words/message';

/** Some browsers fall silent about 15 seconds into an utterance. This many letters take about 10. */
export const LONGEST = 150;

const numberIn = (text: string): number => Number(text.replace(/\D/g, ''));

/** Voices skip symbols, or name them in another language, or split a word at its soft hyphen. */
export function pronounce(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060]/g, '')
    .replace(/\$\d+|\d+\s?\$(?!\d)/g, (money) => t.speech_money({ count: numberIn(money) }))
    .replace(/\+\s?(?=\d)/g, ` ${t.speech_plus()} `)
    .replace(/−\s?(?=\d)/g, ` ${t.speech_minus()} `)
    .replace(/×\s?\d+|\d+×(?!\d)/g, (times) => ` ${t.speech_times({ count: numberIn(times) })}`)
    .replace(/\s*[·→]/g, ',')
    .replace(/\s+/g, ' ')
    .replace(/ ([.,])/g, '$1')
    .trim();
}

/** In pieces that are short enough, each ending with a sentence if it can, or else with a clause or a word. */
export function utterances(text: string): string[] {
  if (text.length <= LONGEST) return /[\p{L}\d]/u.test(text) ? [text] : [];
  const start = text.slice(0, LONGEST);
  const piece = (/.*[.!?…][”»“]? /.exec(start) ?? /.*[,;:] /.exec(start) ?? /.+ /.exec(start))?.[0] ?? start;
  return [piece.trim(), ...utterances(text.slice(piece.length))];
}
