import { language } from '../words/language.svelte';

export const shortDate = (time: number): string =>
  new Date(time).toLocaleString(language.locale, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });

/** By this device's calendar. */
export const today = (): string =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
