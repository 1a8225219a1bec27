// What a player's device may say with no tap. The whole room hears it, so it must be the same whatever is in the hand.

import type { AnyGame } from '../table/game';
import { Message, m, type Words } from '../words/message';

type Secrets = AnyGame['secrets'];

/** How far a player has got with a move that nobody else has seen. */
interface Choosing {
  /** The kind of prompt. */
  kind: string;
  /** The draft's moves. */
  moves: string[];
  isSelecting: boolean;
}

/** Once a draft has played a card, its questions and tips say which, and it may yet be cancelled. */
export const showsCard = (secrets: Secrets, moves: string[]): boolean => moves.some((move) => secrets?.plays(move));

/** A line of a recap, with any sentence that names a hidden card told as the room may hear it. */
export function openRecap(secrets: Secrets, line: Words): Words {
  if (!(line instanceof Message)) return line;
  if (line.id !== 'sentences') return secrets?.retold[line.id]?.(line.args) ?? line;
  return new Message(line.id, { items: (line.args.items as Words[]).map((item) => openRecap(secrets, item)) });
}

/** What is said of a refused tap. Where an answer needs a card, any word at all would say that it is not held. */
export function openRefusal(secrets: Secrets, reason: Words, { kind, moves, isSelecting }: Choosing): Words | null {
  if (!secrets) return reason;
  if (kind in secrets.answers) return null;
  return isSelecting || showsCard(secrets, moves) ? m.speech_refused() : reason;
}
