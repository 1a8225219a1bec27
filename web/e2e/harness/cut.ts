// Finds words that a player cannot read whole.

/** Runs in the page. Lists text that is clipped, leaves the screen sideways, or spills out of the control that it is on. */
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
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(parent).fontSize) * 0.4;
    let [across, down] = [true, true];
    for (let frame: Element | null = parent; frame && (across || down); frame = frame.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(frame);
      if (display === 'contents' || display === 'inline') continue;
      across &&= !scrolls(overflowX) || frame.scrollWidth <= frame.clientWidth || frame.matches('.page');
      down &&= !scrolls(overflowY) && frame !== document.body;
      const holds = frame === top || frame.matches('button, .button, [data-spot]');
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
