// A review's numbers, as people read them.

import { language } from '../words/language.svelte';

export const percent = (chance: number): string => chance.toLocaleString(language.locale, { style: 'percent' });

export function signed(value: number): string {
  if (Math.abs(value) < 0.05) return '0';
  const size = Math.abs(value).toLocaleString(language.locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return `${value < 0 ? '−' : '+'}${size}`;
}
