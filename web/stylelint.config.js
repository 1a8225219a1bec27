import { styleRules } from './browser-floor.js';

export default {
  overrides: [{ files: ['**/*.svelte'], customSyntax: 'postcss-html' }],
  reportNeedlessDisables: true,
  rules: styleRules,
};
