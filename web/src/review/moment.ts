import type { Try } from '../api/wire';
import type { Words } from '../words/message';

/** A move that a review points to. A costly one also has the spots that were tapped, and those that should have been. */
export interface Moment {
  /** The number of moves made before it. */
  step: number;
  text: Words;
  advice?: Words;
  played: string[];
  better: string[];
  /** Present while it is being tried again. */
  tries?: Try[];
}
