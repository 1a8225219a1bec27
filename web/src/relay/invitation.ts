// What a table's link holds, and what only its host has. docs/relay.md has the formats.

import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { fromBase64, toBase64 } from '../api/base64';
import { ApiError } from '../api/http';
import { INVITATION } from '../api/transport';
import { m } from '../words/message';

/** It comes last, so that a link ends in a letter. Raise it when pages of two releases could not play together. */
const VERSION = 1;
const SECRET = 16;
const KEY = 32;

export interface Invitation {
  /** The start of the table's topics. */
  topic: string;
  /** Shared by all who have the link: one key for the handshake, and one that tells its packets from junk. */
  shared: Uint8Array;
  seal: Uint8Array;
  /** The public half of the host's key. */
  host: Uint8Array;
}

const toText = (bytes: Uint8Array): string =>
  toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

export function newInvitation(): { invitation: string; hostKey: string } {
  const { secretKey, publicKey } = x25519.keygen();
  const bytes = concatBytes(randomBytes(SECRET), publicKey, Uint8Array.of(VERSION));
  return { invitation: INVITATION + toText(bytes), hostKey: toText(secretKey) };
}

/** It throws a sentence for the person who opened the link. */
export function readInvitation(text: string): Invitation {
  const letters = text.slice(INVITATION.length);
  const bytes = /^[\w-]{66}$/.test(letters) ? fromBase64(letters) : null;
  if (!bytes) throw new ApiError(400, m.site_invitation_damaged());
  if (bytes[SECRET + KEY] !== VERSION) throw new ApiError(400, m.site_invitation_other_version());
  const derive = (use: string, length: number): Uint8Array =>
    hkdf(sha256, bytes, undefined, utf8ToBytes(`storytable ${use}`), length);
  return {
    topic: `storytable/${bytesToHex(derive('topic', 12))}`,
    shared: derive('handshake', KEY),
    seal: derive('seal', KEY),
    host: bytes.slice(SECRET, SECRET + KEY),
  };
}
