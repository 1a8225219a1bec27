// The coach's hint for the choice at hand. It goes as soon as the table or the draft moves on.

import { messageOf } from '../api/http';
import type { Hint } from '../api/wire';
import { say } from '../ui/toast.svelte';

export class Hints {
  thinking = $state(false);
  #answer = $state.raw<{ question: string; hint: Hint } | null>(null);
  #question: () => string;
  #fetch: () => Promise<Hint>;

  /** `question` names the choice at hand. */
  constructor(question: () => string, fetch: () => Promise<Hint>) {
    this.#question = question;
    this.#fetch = fetch;
  }

  get shown(): Hint | null {
    return this.#answer?.question === this.#question() ? this.#answer.hint : null;
  }

  /** Asks for a hint, or puts the one that is shown away. */
  async toggle(): Promise<void> {
    if (this.shown) this.#answer = null;
    else if (!this.thinking) await this.#ask();
  }

  async #ask(): Promise<void> {
    const question = this.#question();
    this.thinking = true;
    try {
      this.#answer = { question, hint: await this.#fetch() };
    } catch (error) {
      if (question === this.#question()) say(messageOf(error));
    } finally {
      this.thinking = false;
    }
  }
}
