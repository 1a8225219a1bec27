// Who holds this device. This alone decides whose side of the table is shown, and so whether a hand may be on screen.

import type { Seat, Snapshot, Told } from '../api/wire';

export class Device {
  /** The seat that has said that the hand is its own. That lasts until anyone else, even a bot, is addressed. */
  #holder = $state<Seat | null>(null);
  /** The seat that was asked aloud, and wants to see its cards first. */
  #looking = $state<Seat | null>(null);

  /** `openPrompts` is given if hands are secret: the kinds of prompt that are asked aloud. */
  constructor(
    private readonly local: Seat[],
    private readonly openPrompts: string[] | undefined,
    private readonly shown: () => Pick<Snapshot<unknown>, 'to_act' | 'prompt' | 'seats'>,
  ) {}

  readonly shared = $derived.by(() => this.local.length > 1);
  /** Its seats, less any that a bot is standing in for. */
  readonly #people = $derived.by(() => this.local.filter((seat) => !this.shown().seats[seat]?.bot));
  /** The seat at this device that is to act. */
  readonly addressed = $derived(this.#people.find((seat) => seat === this.shown().to_act) ?? null);
  /** Whether the table waits for one of the people who share it, covered or not. */
  readonly waitedFor = $derived(this.shared && this.addressed !== null);
  /** Whose side of the table is shown. With none, it is a spectator's. */
  readonly viewer = $derived.by(() => {
    if (!this.shared) return this.local[0] ?? null;
    return !this.openPrompts || this.addressed === this.#holder ? this.addressed : null;
  });
  /** The seat whose hand is on screen, where others at the device must not see it. */
  readonly uncovered = $derived.by(() => (this.shared && this.openPrompts ? this.viewer : null));
  /** Whether the question is of a kind that is asked aloud, whether or not its seat has since looked at its cards. */
  readonly aloud = $derived.by(() => this.waitedFor && !!this.openPrompts?.includes(this.shown().prompt.kind));
  /** The seat that is asked aloud, with every hand out of sight. */
  readonly askedInTheOpen = $derived(
    this.viewer === null && this.aloud && this.#looking === null ? this.addressed : null,
  );
  /** The seat that the device has to be passed to. */
  readonly covered = $derived(this.viewer === null && this.askedInTheOpen === null ? this.addressed : null);

  /** The seats whose choices are on offer, the one that is asked first. */
  get actors(): Seat[] {
    if (this.openPrompts) return this.#people.filter((seat) => seat === (this.viewer ?? this.askedInTheOpen));
    return [...this.#people].sort((a, b) => Number(b === this.addressed) - Number(a === this.addressed));
  }

  /** Brings down the cover for the seat that is asked in the open. */
  look(): void {
    this.#looking = this.addressed;
  }

  uncover(): void {
    [this.#holder, this.#looking] = [this.addressed, null];
  }

  /** Takes note of each snapshot as it is shown, with its events. */
  follow(events: Told[]): void {
    const anothersTurnCame = events.some(({ kind, seat }) => kind === 'turn' && seat !== this.#holder);
    if (this.addressed !== this.#holder || anothersTurnCame) this.#holder = null;
    if (this.#looking !== this.addressed || events.length > 0) this.#looking = null;
  }
}
