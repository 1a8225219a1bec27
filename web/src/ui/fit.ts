// Shrinks words that are too long for their place on a card or a board, as a translation's or an owner's may be.

import type { Attachment } from 'svelte/attachments';

const STEPS = [0.9, 0.8, 0.7];

const boxes = new Set<HTMLElement>();
const due = new Set<HTMLElement>();
let observer: ResizeObserver | undefined;

const sizeOf = (box: HTMLElement): number => parseFloat(getComputedStyle(box).fontSize);

/** Letters reach a little below a tight line, which does not count. */
const overflows = (box: HTMLElement): boolean =>
  box.scrollHeight > box.clientHeight + Math.max(3, sizeOf(box) / 6) ||
  [box, ...box.children].some((it) => it.scrollWidth > it.clientWidth);

/** A word is broken only as a last resort. */
function markUnfit(box: HTMLElement, isUnfit: boolean): void {
  box.toggleAttribute('data-unfit', isUnfit);
  Object.assign(box.style, { overflowWrap: isUnfit ? 'anywhere' : 'normal', whiteSpace: isUnfit ? 'normal' : '' });
}

/** All boxes take each step together, so that the page is laid out once for each step. */
function shrink(): void {
  const waiting = [...due];
  due.clear();
  for (const box of waiting) {
    box.style.fontSize = '';
    markUnfit(box, false);
  }
  let over = waiting.filter(overflows).map((box) => ({ box, size: sizeOf(box) }));
  for (const step of STEPS) {
    for (const { box, size } of over) box.style.fontSize = `${size * step}px`;
    over = over.filter(({ box }) => overflows(box));
  }
  for (const { box } of over) markUnfit(box, true);
}

function schedule(box: HTMLElement): void {
  if (due.size === 0) requestAnimationFrame(shrink);
  due.add(box);
}

/** `{@attach fit(words)}`, where `words` are whatever may change inside the box. If they cannot fit, it is marked `data-unfit`. */
export function fit(words: unknown): Attachment<HTMLElement> {
  // Reading them makes the attachment follow a change of language.
  String(words);
  return (box) => {
    if (!observer) document.fonts.addEventListener('loadingdone', () => boxes.forEach(schedule));
    observer ??= new ResizeObserver((entries) => entries.forEach(({ target }) => schedule(target as HTMLElement)));
    // Before its first layout, so that words which fit are laid out only once.
    markUnfit(box, false);
    observer.observe(box);
    boxes.add(box);
    return () => {
      observer?.unobserve(box);
      boxes.delete(box);
    };
  };
}
