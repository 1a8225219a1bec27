// The way from field to field with no Tab key, which a phone lacks.

import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { openDialogs } from '../ui/modal.svelte';

/** A choice among radio buttons is one stop, and a field that no box prints is none. */
const STOPS = '[data-field]:not([data-optional]) input:not([type=radio]), [data-field] input:checked';

const stopsIn = (root: ParentNode): HTMLInputElement[] => [...root.querySelectorAll<HTMLInputElement>(STOPS)];

export function focusOn(input: HTMLElement | null | undefined): void {
  input?.focus({ preventScroll: true });
  input?.scrollIntoView({ block: 'center' });
}

/** Goes to the first value that is still to be entered, once the page has caught up. */
export async function focusUnentered(): Promise<void> {
  await tick();
  const stops = stopsIn(openDialogs().at(-1) ?? document);
  focusOn(stops.find((stop) => (stop.required ? !stop.value : stop.closest('[data-stand-in]'))));
}

/** Makes Enter go on to the next field, unless this one must be filled or corrected first. After the last it calls `onend`. */
export const enterMovesOn =
  (onend = (input: HTMLInputElement): void => input.blur()): Attachment<HTMLElement> =>
  (node) =>
    on(node, 'keydown', (event) => {
      const input = event.target;
      if (event.key !== 'Enter' || event.isComposing || event.defaultPrevented) return;
      if (!(input instanceof HTMLInputElement)) return;
      event.preventDefault();
      const wanting = (input.required && !input.value.trim()) || input.matches('[aria-invalid=true]');
      if (event.repeat || wanting) return;
      if (input.type === 'radio') input.click();
      const next = stopsIn(node).find((stop) => input.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING);
      if (next) focusOn(next);
      else onend(input);
    });
