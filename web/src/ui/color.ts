// Mixing colours, which the oldest browsers cannot do in CSS.

const canvas = document.createElement('canvas').getContext('2d');

/** Red, green and blue. A canvas turns any colour's name into `#rrggbb`. */
function channels(color: string): number[] {
  if (canvas) canvas.fillStyle = color;
  const hex = /^#(..)(..)(..)$/.exec(String(canvas?.fillStyle)) ?? ['', '0', '0', '0'];
  return hex.slice(1).map((part) => parseInt(part, 16));
}

/** `share` of `color`, from 0 to 1, and the rest of `other`. */
export function mix(color: string, share: number, other: string): string {
  const rest = channels(other);
  return `rgb(${channels(color).map((value, index) => Math.round(value * share + (rest[index] ?? 0) * (1 - share)))})`;
}
