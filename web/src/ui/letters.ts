// Shortcuts that are letters, on any layout.

/** A key counts as the Latin letter that it types. One that types another alphabet counts as the letter in its place. */
export function isLetter({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>, letter: string): boolean {
  const isAscii = /^[ -~]$/.test(key);
  return isAscii ? key.toUpperCase() === letter : code === `Key${letter}`;
}
