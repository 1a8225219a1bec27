// The ways in which the site's own parts fail.

/** A request that cannot be answered, with the status that a server would give. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export class Crash extends Refusal {
  constructor() {
    super(500, 'The game’s engine stopped before it could do that. No move was lost.');
  }
}
