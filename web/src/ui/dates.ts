import { language } from '../words/language.svelte';

export const shortDate = (time: number): string =>
  new Date(time).toLocaleString(language.locale, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
