// A phone's keyboard covers the page without making it smaller, so a dialog has to make room for itself.

import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Below this height in pixels, the fields need all the room that there is. */
const CRAMPED = 480;

/** Keeps the dialog around a node within what can be seen. Its height is `--visible`, and may be `data-cramped`. */
export const aboveKeyboard: Attachment<HTMLElement> = (node) => {
  const dialog = node.closest('dialog');
  const seen = window.visualViewport;
  if (!dialog || !seen) return;
  const fit = (): void => {
    // Someone who has zoomed in is moving about a dialog that should keep still.
    if (seen.scale > 1.01) return;
    dialog.style.setProperty('--visible', `${seen.height}px`);
    dialog.style.top = `${seen.offsetTop}px`;
    dialog.style.bottom = `${innerHeight - seen.offsetTop - seen.height}px`;
    node.toggleAttribute('data-cramped', seen.height <= CRAMPED);
  };
  const refit = (): void => {
    fit();
    if (document.activeElement?.matches('input, textarea')) document.activeElement.scrollIntoView({ block: 'nearest' });
  };
  fit();
  const stops = [on(seen, 'resize', refit), on(seen, 'scroll', fit)];
  return () => stops.forEach((stop) => stop());
};
