import { mount } from 'svelte';
import App from './App.svelte';
import { polyfill } from './compat/polyfills';
import { followTranslators } from './compat/translation';
import './styles/base.css';

if (document.getElementById('too-old')?.hidden) {
  followTranslators();
  void polyfill().then(() => mount(App, { target: document.body }));
}
