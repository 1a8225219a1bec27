// Keeps the page live under a translator, which swaps text nodes for its own while Svelte goes on writing to the old.
// Each old node is put back, empty, beside its translation. When Svelte changes or removes one, that element's
// translation is taken out and its own text returns, which the translator then sees as new.

interface Translated {
  /** Our nodes, and the text that each had. */
  ours: Map<Node, string>;
  theirs: Set<Node>;
}

const translated = new WeakMap<Node, Translated>();
/** Svelte takes text away with `remove`, and a translator does not. */
const removedByUs = new WeakSet<Node>();

function restore(parent: Node, changed: Set<Node>): void {
  const { ours = [], theirs = [] } = { ...translated.get(parent) };
  for (const node of theirs) if (node.parentNode === parent) parent.removeChild(node);
  for (const [node, text] of ours) if (!changed.has(node)) node.nodeValue = text;
  translated.delete(parent);
}

/** Deals with the changes to one element's children, in the order that they were made. */
function follow(parent: Node, records: MutationRecord[]): void {
  const known = translated.get(parent);
  const removed = new Set(records.flatMap(({ removedNodes }) => [...removedNodes]));
  const added = records.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node.parentNode === parent);
  const fresh = added.filter((node) => !removed.has(node));
  const taken = [...removed].filter((node) => node instanceof Text && !node.parentNode && !known?.theirs.has(node));
  const byThem = (node: Node): boolean => !removedByUs.has(node) || fresh.some(({ nodeName }) => nodeName === 'FONT');

  if (fresh.length > 0 && taken.some((node) => node.nodeValue?.trim() && byThem(node))) {
    const { ours, theirs } = known ?? { ours: new Map<Node, string>(), theirs: new Set<Node>() };
    translated.set(parent, { ours, theirs });
    fresh.forEach((node) => theirs.add(node));
    for (const { removedNodes, nextSibling } of records.reverse()) {
      for (const node of [...removedNodes].filter((node) => taken.includes(node))) {
        if (!ours.has(node)) ours.set(node, node.nodeValue ?? '');
        node.nodeValue = '';
        parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
      }
    }
  } else if (known && [...removed].some((node) => known.ours.has(node))) {
    restore(parent, new Set());
  } else if (known && [...removed].some((node) => known.theirs.has(node))) {
    // Another language, or the original again in nodes of the translator's own.
    fresh.forEach((node) => known.theirs.add(node));
  }
}

export function followTranslators(): void {
  const { remove } = Text.prototype;
  Text.prototype.remove = function () {
    removedByUs.add(this);
    remove.call(this);
  };
  const observer = new MutationObserver((records) => {
    const changed = new Set(records.flatMap(({ type, target }) => (type === 'characterData' ? target : [])));
    for (const node of changed) {
      if (node.parentNode && translated.get(node.parentNode)?.ours.has(node)) restore(node.parentNode, changed);
    }
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records.filter(({ type }) => type === 'childList')) {
      byParent.set(record.target, [...(byParent.get(record.target) ?? []), record]);
    }
    byParent.forEach((records, parent) => follow(parent, records));
    // Those of the mending itself.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
