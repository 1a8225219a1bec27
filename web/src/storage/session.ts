// This tab's own storage, for work in progress: it outlasts Back and a reload, and ends with the tab.

const PREFIX = 'storytable.1.';

export function loadSession(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

export function saveSession(key: string, value: unknown): void {
  try {
    // First, so that a value that does not fit leaves no older one in its place.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is full or turned off, and the work lasts as long as its page.
  }
}
