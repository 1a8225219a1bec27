// What there is to read in a part of the page.

import type { Words } from '../words/message';

/** Words to say, with the thing to mark meanwhile, so that a child can tell which button is which. */
export type Line = Words | { text: string; marked: Element };

/** Card faces are among the hidden: their icons are shorthand for a sentence that is read instead. */
const UNREAD = '[aria-hidden=true], [hidden], .stand-in';

export function textOf(node: Node, unread = UNREAD): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(unread)) return '';
  const inside = [...node.childNodes].map((child) => textOf(child, unread)).join('');
  return `${node.matches('small, td') ? ',' : ''} ${inside} `;
}

/** Each is marked while it is read. */
export const buttonLines = (buttons: Element[], unread?: string): Line[] =>
  buttons.map((marked) => ({ marked, text: textOf(marked, unread) }));

const BLOCKS = 'h2, h3, p, li, tr';

/** Its headings, paragraphs and rows, in order. */
export const linesIn = (part: Element | null | undefined): Line[] =>
  [...(part?.querySelectorAll(BLOCKS) ?? [])]
    .filter((block) => !block.closest(UNREAD) && !block.parentElement?.closest(BLOCKS))
    .map((block) => textOf(block));
