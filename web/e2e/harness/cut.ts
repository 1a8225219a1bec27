// Finds words that a player cannot read whole.

/** Runs in the page. Lists text that is clipped, breaks in a short word, leaves the screen sideways, or spills out of the tag or the control that it is on. */
export function cutOff(): string[] {
  const cut = new Set<string>();
  const scrolls = (overflow: string): boolean => overflow === 'auto' || overflow === 'scroll';
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    const seen = parent?.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!parent || !seen || !/\p{L}/u.test(node.textContent ?? '') || parent.closest('.unseen, option')) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const words = range.getBoundingClientRect();
    for (const { 0: word, index } of node.textContent?.matchAll(/(?<!\p{L})\p{L}{2,12}(?!\p{L})/gu) ?? []) {
      range.setStart(node, index + 1);
      range.setEnd(node, index + word.length);
      if ([...range.getClientRects()].some(({ top }, _, [first]) => top !== first?.top)) cut.add(`“${word}” is broken`);
    }
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(parent).fontSize) * 0.4;
    let [across, down, loose] = [true, true, true];
    for (let frame: Element | null = parent; frame && (across || down); frame = frame.parentElement) {
      const { overflowX, overflowY, display, backgroundColor } = getComputedStyle(frame);
      if (display === 'contents' || display === 'inline') continue;
      across &&= !scrolls(overflowX) || frame.scrollWidth <= frame.clientWidth || frame.matches('.page');
      // Nobody would think to scroll a hint.
      down &&= (!scrolls(overflowY) || frame.matches('[data-hint]')) && frame !== document.body;
      const carries: boolean = loose && (backgroundColor !== 'rgba(0, 0, 0, 0)' || frame.matches('button, .button'));
      const holds = carries || frame === top;
      loose &&= !carries;
      const box = frame.getBoundingClientRect();
      if (
        (across && (holds || overflowX !== 'visible') && (words.left < box.left - 1 || words.right > box.right + 1)) ||
        (down &&
          (holds || overflowY !== 'visible') &&
          (words.top < box.top - slack || words.bottom > box.bottom + slack))
      ) {
        cut.add(`“${node.textContent?.trim()}” in ${frame.localName}.${frame.classList[0] ?? ''}`);
        break;
      }
      if (frame === top) break;
    }
  }
  return [...cut];
}
