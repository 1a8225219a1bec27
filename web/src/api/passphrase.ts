// The passphrase that a server may want before it does any work for someone with no seat.

export const HEADER = 'Storytable-Passphrase';

/** `ask` gets new words from the user, and says whether there are any to try. */
export const passphrase: { words: string; ask?: () => Promise<boolean> } = { words: '' };

/** A header holds bytes, so the words go as UTF-8. */
export const passphraseHeader = (): Record<string, string> =>
  passphrase.words ? { [HEADER]: String.fromCharCode(...new TextEncoder().encode(passphrase.words)) } : {};
