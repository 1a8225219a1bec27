// A tap answers the question that was on screen when the finger set off. So a control that has just appeared, or has
// just changed its meaning, ignores taps and keys for a moment.

import type { Attachment } from 'svelte/attachments';
import { openDialogs } from './modal.svelte';
import { LONG_MOMENT, MOMENT } from './moments';

interface Guarded {
  meaning: string;
  dialogs: unknown;
  /** When it began to take taps, by `clock`. */
  since: number;
  draw: () => void;
}

const guarded = new WeakMap<EventTarget, Guarded>();
/** Puts presses and the ends of moments in order. */
let clock = 0;
let pressed = Infinity;

/**
 * An attachment that guards a control as it appears, whenever `meaning` changes, and as a dialog opens or closes.
 * A `choice` is one that advances play, and is marked `data-choice` while a tap on it would count.
 */
export const guard =
  (meaning = '', choice = true): Attachment<HTMLElement> =>
  (node) => {
    const dialogs = openDialogs();
    const known = guarded.get(node);
    const fresh = known?.meaning !== meaning || known.dialogs !== dialogs;
    const control = fresh ? { meaning, dialogs, since: Infinity, draw() {} } : known;
    const mark = (waiting: boolean, counts: boolean): void => {
      node.toggleAttribute('data-guarded', waiting);
      node.toggleAttribute('data-choice', counts);
    };
    const reachable = dialogs[dialogs.length - 1]?.contains(node) ?? true;
    control.draw = () => mark(control.since === Infinity, choice && reachable && control.since < Infinity);
    control.draw();
    if (fresh) {
      guarded.set(node, control);
      const arm = (): void => {
        control.since = ++clock;
        control.draw();
      };
      setTimeout(arm, node.closest('[data-overlay]') ? LONG_MOMENT : MOMENT);
    }
    return () => {
      control.draw = () => {};
      mark(false, false);
    };
  };

/** Whether a press that began at `at` came too soon for `node`, or for anything that it is inside. */
function early(node: Node | null, at: number): boolean {
  const since = node && guarded.get(node)?.since;
  return node !== null && ((typeof since === 'number' && since > at) || early(node.parentNode, at));
}

/** The window's first look at every `pointerdown`, `keydown` and `click`. */
export function screenInput(event: Event): void {
  if (event instanceof KeyboardEvent) {
    if (!['Enter', ' '].includes(event.key)) return;
    // A key that is held down presses once.
    if (!event.repeat) pressed = clock;
    else if (event.target instanceof HTMLButtonElement) event.preventDefault();
  } else if (event.type === 'pointerdown') {
    pressed = clock;
  } else {
    // A screen reader clicks with no press.
    const at = Math.min(pressed, clock);
    pressed = Infinity;
    if (!event.isTrusted || !early(event.target as Node, at)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
