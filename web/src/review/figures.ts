// A review's numbers, as people read them.

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

export const signed = (value: number): string =>
  Math.abs(value) < 0.05 ? '0' : `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(1)}`;
