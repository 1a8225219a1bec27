// The browser's storage. It may be missing, full or edited, and none of that may stop a game.

const PREFIX = 'storytable.1.';

/** What could not be stored lasts until the page closes. */
const unsaved = new Map<string, unknown>();

export const hasUnsaved = (): boolean => unsaved.size > 0;

export function load(key: string): unknown {
  try {
    return unsaved.has(key) ? unsaved.get(key) : JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** False if it could not be stored. */
export function save(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return !unsaved.has(key);
}

export function drop(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage is turned off.
  }
}

/** The keys that begin with `start`. */
export function keys(start: string): string[] {
  let stored: string[] = [];
  try {
    stored = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    // Storage is turned off.
  }
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/** `defaults`, with each value replaced by a stored one of the same type. */
export function loadOver<T extends object>(key: string, defaults: T): T {
  const stored: Record<string, unknown> = { ...(load(key) as object | null) };
  const fits = (value: unknown, model: unknown): boolean =>
    value !== null && typeof value === typeof model && Array.isArray(value) === Array.isArray(model);
  const entries = Object.entries(defaults).map(([name, model]) => [
    name,
    fits(stored[name], model) ? stored[name] : model,
  ]);
  return Object.fromEntries(entries) as T;
}
