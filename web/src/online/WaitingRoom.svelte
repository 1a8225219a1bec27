<!-- Before the deal: the invitation, the seats filling up, and the ritual that starts the game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { memberOf, type Held } from '../api/held';
  import { api, hasStatus } from '../api/http';
  import type { Catalog, Seat, Waiting } from '../api/wire';
  import { change, settings } from '../storage/settings.svelte';
  import { loadTable } from '../storage/tables';
  import type { AnyGame } from '../table/game';
  import Rules from '../table/Rules.svelte';
  import { play } from '../table/sound';
  import Dialog from '../ui/Dialog.svelte';
  import ErrorPage from '../ui/ErrorPage.svelte';
  import { guard } from '../ui/guard';
  import Loading from '../ui/Loading.svelte';
  import PageFrame from '../ui/PageFrame.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { counted } from '../ui/words';
  import Invite from './Invite.svelte';
  import JoinForm from './JoinForm.svelte';
  import { findSeats, leaveSeat, takeSeat, unansweredJoin } from './seats';
  import WaitingSeat from './WaitingSeat.svelte';

  interface Props {
    id: string;
    game: AnyGame;
    catalog: Catalog<unknown>;
    held: Held;
    /** The game has begun, or this device's seats are not what they were. */
    onleave: () => void;
  }
  let { id, game, catalog, held, onleave }: Props = $props();

  let room = $state.raw<Waiting | null>(null);
  let error = $state<string | null>(null);
  let connected = $state(true);
  let dialog = $state<'join' | 'rules' | null>(null);
  let taking = $state(false);
  const close = (): void => void (dialog = null);

  const { tokens, host } = $derived(held);

  /** Asks whose the stored tokens are, if they are not those that are known. Another tab may have changed them. */
  async function reload(): Promise<void> {
    const known = new Set([...tokens, host].filter(Boolean));
    const stored = loadTable(id).tokens;
    const isSame = stored.length === known.size && stored.every((token) => known.has(token));
    if (isSame && !unansweredJoin(id)) return;
    // If the server is away, the room's next change asks again.
    const found = await findSeats(id).catch(() => held);
    if (String([found.tokens, found.host]) !== String([tokens, host])) held = found;
  }

  $effect(() => {
    const stream = api.watch(
      id,
      undefined,
      tokens.flatMap((token) => token ?? []),
      {
        snapshot: (snapshot) =>
          snapshot.waiting && !snapshot.seats.some(({ open }, seat) => open && tokens[seat])
            ? (room = snapshot)
            : onleave(),
        connected: (now) => (connected = now),
        refused: (message) => (error = message),
        cancelled: onleave,
      },
    );
    return () => stream.close();
  });

  const seats = $derived(room?.seats.map((sitter, seat) => ({ ...sitter, seat, local: Boolean(tokens[seat]) })) ?? []);
  const open = $derived(seats.filter((sitter) => sitter.open).length);
  const filled = $derived(seats.length - open);
  const member = $derived(memberOf(held));
  const seated = $derived(tokens.some(Boolean));
  const people = $derived(seats.filter(({ bot }) => !bot));
  /** Each device speaks for its own players. One with none, such as a television, may speak for anyone. */
  const starters = $derived(people.some(({ local }) => local) ? people.filter(({ local }) => local) : people);
  const ritual = $derived(people.length > 1 && !room?.from_record);

  $effect(() => {
    if (filled > 0) untrack(() => play('treat'));
  });

  async function join(name: string, character: string): Promise<void> {
    if (taking) return;
    taking = true;
    if (!seated) change({ name });
    await attempt(() => takeSeat(id, name, character).then(close));
    await reload();
    taking = false;
  }

  // A join whose answer was lost may have taken a seat all the same.
  $effect(() => {
    if (room && !taking) void untrack(reload);
  });

  const leave = (seat: Seat): void => void attempt(() => leaveSeat(id, held, seat)).then(reload);

  const start = (first: Seat | undefined): void =>
    void attempt(() =>
      api.start(id, member ?? '', room?.from_record ? undefined : first).catch((thrown: unknown) => {
        throw hasStatus(thrown, 409) ? new Error('Someone else was quicker!') : thrown;
      }),
    );
</script>

<svelte:window onstorage={() => unansweredJoin(id) || reload()} />

{#snippet form(room: Waiting)}
  <JoinForm {game} {catalog} {room} usualName={seated ? '' : settings.name} onsubmit={join} />
{/snippet}

{#if room}
  <PageFrame {catalog} heading="Gather round">
    <div class="room" data-waiting>
      {#if !connected}<p class="alert" role="alert">Connection lost. Trying again…</p>{/if}
      {#if !member && open > 0}
        <section class="paper" aria-labelledby="join">
          <h2 id="join">You’re invited!</h2>
          {@render form(room)}
        </section>
      {:else if member && open === 0}
        <section class="paper" aria-labelledby="start">
          <h2 id="start">{ritual ? catalog.ritual : 'Everyone is here'}</h2>
          {#if ritual}
            <p>They go first, and their tap starts the game.</p>
            {#each starters as { seat, shown_as } (seat)}
              <button class="button primary large" data-start {@attach guard('', false)} onclick={() => start(seat)}>
                {shown_as}: {game.claim}
              </button>
            {/each}
          {:else}
            <button
              class="button primary large"
              data-start
              {@attach guard('', false)}
              onclick={() => start(people[0]?.seat)}
            >
              Start
            </button>
          {/if}
        </section>
      {:else}
        <section class="paper" aria-labelledby="invite">
          <h2 id="invite">{open > 0 ? 'Invite the others' : 'The table is full'}</h2>
          {#if open > 0}<Invite path="/t/{id}" label="The table’s link" />{:else}<p>
              Stay here to watch when it starts.
            </p>{/if}
        </section>
      {/if}
      <section aria-labelledby="seats">
        <h2 id="seats" aria-live="polite">{open > 0 ? `${counted(open, 'seat')} to fill` : 'Every seat is taken'}</h2>
        <ul role="list">
          {#each seats as { seat } (seat)}
            <WaitingSeat
              {id}
              {game}
              {catalog}
              {room}
              {seat}
              own={tokens[seat]}
              {host}
              {member}
              onleave={() => leave(seat)}
            />
          {/each}
        </ul>
        {#if member && open > 0}
          <button class="button" data-join-here onclick={() => (dialog = 'join')}>Seat someone on this device</button>
        {/if}
        {#if room.from_record}<p>This table plays on from a saved record.</p>{/if}
        <button class="button" onclick={() => (dialog = 'rules')}>Read the rules meanwhile</button>
      </section>
    </div>
  </PageFrame>
  {#if dialog === 'join' && open > 0}
    <Dialog title="Take a seat" onclose={close}>{@render form(room)}</Dialog>
  {:else if dialog === 'rules'}
    <Dialog title="How to play" wide onclose={close}><Rules {game} {catalog} /></Dialog>
  {/if}
{:else if error}
  <ErrorPage message={error} />
{:else}
  <Loading />
{/if}

<style>
  .room {
    --code: clamp(180px, 22vw, 300px);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
    gap: 18px 32px;
    align-items: start;
  }
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  h2 {
    font-size: 1.6rem;
  }
  .paper {
    gap: 12px;
    padding: 14px;
  }
  .paper > h2,
  .paper > p {
    text-align: center;
  }
  .paper h2 {
    color: var(--heading);
  }
  .paper .button {
    overflow-wrap: anywhere;
  }
  .alert {
    grid-column: 1 / -1;
    text-align: center;
  }
</style>
