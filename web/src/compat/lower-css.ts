// A step of the build: gives browsers without container queries, `dvh` or `:where` rules that they can follow.
// Other browsers skip those rules. `containers.ts` is the half that runs in the page.

import type { AtRule, Node, Plugin, Root, Rule } from 'postcss';

const UNITS = /(-?[\d.]+)(cqw|cqh|cqmin|dvh)\b/g;

/** `2cqw` becomes `calc(2 * var(--cqw, 1cqw))`, and only a browser that lacks the unit is given the variable. */
function lowerUnits(root: Root): void {
  root.walkDecls((declaration) => {
    declaration.value = declaration.value.replace(UNITS, 'calc($1 * var(--$2, 1$2))');
  });
}

/** Follows a node with an empty block, for the browsers that lack a feature. */
function fallbackAfter(node: Node, feature: string): AtRule {
  node.after({ name: 'supports', params: `not ${feature}`, nodes: [], source: node.source });
  return node.next() as AtRule;
}

const CONTAINERS = '(container-type: size)';

/** A container says what it is in `--container`, where the page can read it. */
function lowerContainers(root: Root): void {
  root.walkDecls(/^container(-type)?$/, ({ prop, value, parent, source }) => {
    const [name, type] = prop === 'container' ? value.split(/\s*\/\s*/) : ['none', value];
    const rule = (parent as Rule)
      .clone({ nodes: [] })
      .append({ prop: '--container', value: `${name} ${type}`, source });
    if (type === 'size') rule.append({ prop: 'contain', value: 'size', source });
    fallbackAfter(parent as Rule, CONTAINERS).append(rule);
  });
}

/** The rules of a query apply to the elements that the page has marked with it. */
function lowerQueries(root: Root): void {
  root.walkAtRules('container', (query) => {
    const marked = `:where([data-fits*="<${query.params}>"])`;
    const fallback = fallbackAfter(query, CONTAINERS).append(query.clone().nodes);
    fallback.walkRules((rule) => {
      rule.selectors = rule.selectors.map((selector) => selector.replace(/::.*|$/, (end) => marked + end));
    });
  });
}

/** Svelte scopes its selectors with `:where`, which came with Chromium 88. Without it they weigh a little more. */
function lowerWhere(root: Root): void {
  root.walkRules(/:where\(/, (rule) => {
    const selector = rule.selector.replace(/:where\((\.[\w-]+|\[.*?"\])\)/g, '$1');
    if (selector.includes(':where(')) throw rule.error('Only a class can be taken out of :where for Chromium 87.');
    fallbackAfter(rule, 'selector(:where(a))').append(rule.clone({ selector }));
  });
}

export const lowerCss: Plugin = {
  postcssPlugin: 'lower-css',
  Once: (root) => [lowerUnits, lowerContainers, lowerQueries, lowerWhere].forEach((lower) => lower(root)),
};
