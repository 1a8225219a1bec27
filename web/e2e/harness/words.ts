// The languages as tests know them, and a pseudo-language that takes the place of English.

import * as ftl from '@fluent/syntax';
import type { BrowserContext, Page } from '@playwright/test';
import { partOf } from '../../languages';
import { calls, type Calls } from '../../src/words/message';
import { Phrasebook } from '../../src/words/phrasebook';

export const PSEUDO = 'pseudo';

function textsOf(source: string): [ftl.Resource, ftl.TextElement[]] {
  const texts: ftl.TextElement[] = [];
  const resource = ftl.parse(source, { withSpans: false });
  new (class extends ftl.Visitor {
    visitTextElement = (text: ftl.TextElement): void => void texts.push(text);
  })().visit(resource);
  return [resource, texts];
}

/** 40% longer, and with an accent on every vowel, so that a plain vowel gives away text that is not a message. */
function pseudo(english: string): string {
  const [resource, texts] = textsOf(english);
  const accented = (vowel: string): string => 'áéíóúýÁÉÍÓÚÝ'['aeiouyAEIOUY'.indexOf(vowel)] ?? vowel;
  for (const text of texts) {
    let owed = 0;
    const longer = text.value.replace(/(\P{L}*)(\p{L}+)/gu, (piece, before: string, word: string) => {
      const more = Math.round((owed += 0.4 * piece.length));
      owed -= more;
      return before + word.padEnd(word.length + more, word.toLowerCase());
    });
    text.value = longer.replace(/[aeiouy]/gi, accented);
  }
  return ftl.serialize(resource, {});
}

export const inPseudo = (context: BrowserContext): Promise<unknown> =>
  context.route('**/words-en.*.txt', async (route) =>
    route.fulfill({ body: pseudo(await (await route.fetch()).text()), contentType: 'text/plain' }),
  );

const sourceOf = (tag: string): string => partOf(tag, 'front') + partOf(tag, 'rest');

export const bookOf = (tag: string): Phrasebook =>
  tag === PSEUDO ? new Phrasebook('en', [pseudo(sourceOf('en'))]) : new Phrasebook(tag, [sourceOf(tag)]);

/** `say.some_id()` is that message's text, by which a test finds a control in any language. */
export function sayings(tag: string): Calls<string> {
  const book = bookOf(tag);
  return calls((message) => book.text(message));
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
const vocabulary = (tag: string): string[] => textsOf(sourceOf(tag))[1].flatMap(({ value }) => wordsIn(value));

/** Runs in the page. All that it can show or say to a screen reader, but for what it keeps in another language on purpose. */
function shown(): string {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) =>
    node instanceof Element && node.matches('script, style, noscript, [lang]')
      ? NodeFilter.FILTER_REJECT
      : NodeFilter.FILTER_ACCEPT,
  );
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!(node instanceof Element)) texts.push(node.textContent ?? '');
    else texts.push(...['aria-label', 'title', 'alt', 'placeholder'].map((name) => node.getAttribute(name) ?? ''));
  }
  return texts.join('\n');
}

/** Names, which stay as they are, and what `Intl` adds in the pseudo-language. */
const ANY_LANGUAGE =
  /^(storytable|wicked|charlie|veruca|augustus|violet|mike|elphaba|glinda|fiyero|nessarose|ann|bo|cy|di|ed|and|today|[ap]m|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)$/;

/** Gives a way to list the lines on a page that are not in this language. */
export function strangersTo(tag: string): (page: Page) => Promise<string[]> {
  const own = new Set(tag === PSEUDO ? [] : vocabulary(tag));
  const english = new Set(vocabulary('en').filter((word) => !own.has(word)));
  const isStrange = (word: string): boolean =>
    tag === PSEUDO ? /[aeiouy]/.test(word) && !ANY_LANGUAGE.test(word) : english.has(word);
  return async (page) => (await page.evaluate(shown)).split('\n').filter((line) => wordsIn(line).some(isStrange));
}
