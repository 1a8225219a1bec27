// Who holds this device. This alone decides whose side of the table is shown, and so whether a hand may be on screen.

import type { Seat, Snapshot, Told } from '../api/wire';

export class Device {
  /** The seat that has uncovered its hand. It lasts until the next turn begins. */
  #holder = $state<Seat | null>(null);

  /** `openPrompts` is given if hands are secret: the kinds of prompt that are asked aloud. */
  constructor(
    private readonly local: Seat[],
    private readonly openPrompts: string[] | undefined,
    private readonly shown: () => Pick<Snapshot<unknown>, 'to_act' | 'prompt'>,
  ) {}

  readonly shared = $derived.by(() => this.local.length > 1);
  /** The seat at this device that is to act. */
  readonly addressed = $derived.by(() => this.local.find((seat) => seat === this.shown().to_act) ?? null);
  /** Whether the table waits for one of the people who share it, covered or not. */
  readonly waitedFor = $derived(this.shared && this.addressed !== null);
  /** Whose side of the table is shown. With none, it is a spectator's. */
  readonly viewer = $derived.by(() => {
    if (!this.shared) return this.local[0] ?? null;
    return !this.openPrompts || this.addressed === this.#holder ? this.addressed : null;
  });
  readonly #aloud = $derived.by(() => this.openPrompts?.includes(this.shown().prompt.kind));
  /** The seat that is asked aloud, with every hand out of sight. */
  readonly askedInTheOpen = $derived(this.viewer === null && this.#aloud ? this.addressed : null);
  /** The seat that the device has to be passed to. */
  readonly covered = $derived(this.viewer === null && !this.#aloud ? this.addressed : null);

  /** The seats whose choices are on offer, the one that is asked first. */
  get actors(): Seat[] {
    if (this.openPrompts) return this.local.filter((seat) => seat === (this.viewer ?? this.askedInTheOpen));
    return [...this.local].sort((a, b) => Number(b === this.addressed) - Number(a === this.addressed));
  }

  uncover(): void {
    this.#holder = this.addressed;
  }

  /** Takes note of events as they are shown. */
  follow(events: Told[]): void {
    if (events.some(({ kind, seat }) => kind === 'turn' && seat !== this.#holder)) this.#holder = null;
  }
}
