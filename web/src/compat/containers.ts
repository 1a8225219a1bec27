// Container queries and their units, for Safari before 16 and Chromium before 105, from the rules that `lower-css.ts`
// writes. The usual polyfill needs inline styles, which our content security policy forbids.

interface Container {
  name: string;
  width: number;
  height: number;
}

/** Whether a query such as `card (min-width: 50px) and (max-aspect-ratio: 1.5)` holds, inside these containers. */
function holds(query: string, nearestFirst: Container[]): boolean {
  const wanted = /^[\w-]+/.exec(query)?.[0];
  const container = nearestFirst.find(({ name }) => !wanted || name === wanted);
  if (!container) return false;
  const { width, height } = container;
  const features: Record<string, number> = { width, height, 'aspect-ratio': width / height };
  const answers = [...query.matchAll(/\((min|max)-([\w-]+): *([\d.]+)/g)].map(([, end, feature = '', limit]) => {
    const value = features[feature] ?? NaN;
    return end === 'min' ? value >= Number(limit) : value <= Number(limit);
  });
  return query.includes(' or ') ? answers.some(Boolean) : answers.every(Boolean);
}

const styleRules = (rules: CSSRuleList): CSSStyleRule[] =>
  [...rules].flatMap((rule) =>
    rule instanceof CSSStyleRule ? rule : 'cssRules' in rule ? styleRules(rule.cssRules as CSSRuleList) : [],
  );

/** What the style sheets that have loaded so far ask for. */
function readSheets() {
  const rules = [...document.styleSheets].flatMap((sheet) => styleRules(sheet.cssRules));
  const queries = rules.flatMap(({ selectorText }) => /data-fits\*="<(.*?)>"/.exec(selectorText)?.[1] ?? []);
  const containers = rules.flatMap(({ selectorText, style }) => {
    const [name, type] = style.getPropertyValue('--container').trim().split(' ');
    return name ? { selector: selectorText, name, type } : [];
  });
  return { count: document.styleSheets.length, queries: [...new Set(queries)], containers };
}

export function emulateContainers(): void {
  for (const unit of ['w', 'h', 'min']) document.documentElement.style.setProperty(`--cq${unit}`, `1v${unit}`);
  let sheets = readSheets();
  const sizes = new Map<Element, DOMRectReadOnly | null>();
  const resizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) sizes.set(target, contentRect);
    update();
  });

  /** Gives a container's units to its children, and marks all inside it with the queries that hold there. */
  function visit(
    parent: Element,
    kinds: Map<Element, { name: string; type?: string }>,
    around: Container[],
    fits = '',
  ) {
    const [kind, size] = [kinds.get(parent), sizes.get(parent)];
    if (kind && size) {
      const height = kind.type === 'size' ? size.height : (around[0]?.height ?? innerHeight);
      around = [{ name: kind.name, width: size.width, height }, ...around];
      fits = sheets.queries.flatMap((query) => (holds(query, around) ? `<${query}>` : [])).join('');
      // Not on the container, whose own rules go by the one around it.
      for (const { style } of parent.children as HTMLCollectionOf<HTMLElement>) {
        style.setProperty('--cqw', `${size.width / 100}px`);
        style.setProperty('--cqh', `${height / 100}px`);
        style.setProperty('--cqmin', `${Math.min(size.width, height) / 100}px`);
      }
    }
    for (const child of parent.children) {
      if ((child.getAttribute('data-fits') ?? '') !== fits) child.setAttribute('data-fits', fits);
      visit(child, kinds, around, fits);
    }
  }

  function update(): void {
    if (sheets.count !== document.styleSheets.length) sheets = readSheets();
    const kinds = new Map(
      sheets.containers.flatMap((kind) => [...document.querySelectorAll(kind.selector)].map((one) => [one, kind])),
    );
    for (const gone of [...sizes.keys()].filter((element) => !kinds.has(element))) {
      sizes.delete(gone);
      resizes.unobserve(gone);
    }
    for (const added of [...kinds.keys()].filter((element) => !sizes.has(element))) {
      sizes.set(added, null);
      resizes.observe(added);
    }
    visit(document.body, kinds, []);
  }

  new MutationObserver(update).observe(document.body, { subtree: true, childList: true });
}
