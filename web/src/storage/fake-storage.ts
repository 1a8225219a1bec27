// For tests: a stand-in for the browser's storage.

/** Like the browser's, it has its entries as its own keys. */
export class FakeStorage {
  getItem(key: string): string | null {
    return (Reflect.get(this, key) as string | undefined) ?? null;
  }

  setItem(key: string, text: string): void {
    Reflect.set(this, key, text);
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

export function refuse(): never {
  throw new Error('The quota has been exceeded.');
}
