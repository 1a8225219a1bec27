// The coach's hint for the choice at hand. It goes as soon as the table or the draft moves on.

import { api, messageOf } from '../api/http';
import type { Hint } from '../api/wire';
import { noteHelp } from '../storage/tables';
import type { Controls } from '../table/controls.svelte';
import { say } from '../ui/toast.svelte';
import type { Connection } from './connection.svelte';

export class Hints<S> {
  thinking = $state(false);
  #answer = $state.raw<{ about: unknown; hint: Hint } | null>(null);
  readonly #about = $derived.by(() => this.controls.draft?.question);
  readonly shown = $derived(this.#answer && this.#answer.about === this.#about ? this.#answer.hint : null);

  constructor(
    private readonly connection: Connection<S>,
    private readonly controls: Controls<S>,
  ) {}

  /** Asks for a hint, or puts the one that is shown away. */
  async toggle(): Promise<void> {
    const [about, { id, token }] = [this.#about, this.connection];
    if (this.shown || this.thinking || !about) return void (this.#answer = null);
    this.thinking = true;
    const hint = await api
      .hint(id, token(about.seat), about.version, this.controls.moves)
      .catch((error: unknown) => void (about === this.#about && say(messageOf(error))));
    this.thinking = false;
    if (!hint || about !== this.#about) return;
    this.#answer = { about, hint };
    noteHelp(id, 'hints');
    // A stepper moves to the number that is advised.
    this.controls.send({ tag: 'amount', spot: hint.path[0] ?? '' });
  }
}
