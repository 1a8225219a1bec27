import { mount } from 'svelte';
import App from './App.svelte';
import { polyfill } from './compat/polyfills';
import { followTranslators } from './compat/translation';
import { settings } from './storage/settings.svelte';
import './styles/base.css';
import './words/early';
import { LANGUAGES, suited } from './words/files';
import { useLanguage } from './words/language.svelte';

const RETRY = 3000;

/** With no connection, any language that this device has kept is better than none. */
async function firstWords(): Promise<void> {
  for (const tag of new Set([suited(settings.language), 'en', ...Object.keys(LANGUAGES)])) {
    try {
      return await useLanguage(tag, ['front']);
    } catch {
      continue;
    }
  }
  await new Promise(() => setTimeout(() => location.reload(), RETRY));
}

if (!document.querySelector('[data-too-old]:not([hidden])')) {
  followTranslators();
  void Promise.all([firstWords(), polyfill()]).then(() => mount(App, { target: document.body }));
}
