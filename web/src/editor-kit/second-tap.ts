// In the editor a tap adds a row, ends a fault or closes a card, and so can bring any other control under the finger.
// A guard covers a control that appears or changes its meaning. This covers those that only move.

import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { MOMENT } from '../ui/moments';

/** How far the second tap of a double tap may stray, in pixels. */
const STRAY = 20;

const controlAt = ({ target }: Event): Element | null => (target as Element).closest('button, input, textarea, a');

/** Drops the second tap of a double tap, unless it lands on the same control as the first. */
export const sameControlTwice: Attachment<HTMLElement> = () => {
  let first: { control: Element | null; x: number; y: number; at: number } | undefined;
  let strayed = false;
  let byMouse = false;

  function onpointerdown(event: PointerEvent): void {
    byMouse = event.pointerType === 'mouse';
    strayed =
      first !== undefined &&
      event.timeStamp - first.at < MOMENT &&
      Math.hypot(event.clientX - first.x, event.clientY - first.y) < STRAY &&
      controlAt(event) !== first.control;
  }

  /** A mouse counts its own clicks in `detail`, where a key or a screen reader has 0. */
  function screen(event: MouseEvent): void {
    if (strayed && event.detail > Number(byMouse)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click' && event.detail > 0) {
      first = { control: controlAt(event), x: event.clientX, y: event.clientY, at: event.timeStamp };
    }
  }

  // On the whole document, since a tap that a guard turns away lands outside the editor, and would take its focus.
  const capture = { capture: true };
  const stops = [
    on(document, 'pointerdown', onpointerdown, capture),
    on(document, 'mousedown', screen, capture),
    on(document, 'click', screen, capture),
  ];
  return () => stops.forEach((stop) => stop());
};
