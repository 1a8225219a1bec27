<!-- Before the deal: the invitation, the seats filling up, and the ritual that starts the game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ApiError, api } from '../api/http';
  import type { Catalog, Seat, Waiting } from '../api/wire';
  import { loadTable, saveTable } from '../storage/tables';
  import type { AnyGame } from '../table/game';
  import { play } from '../table/sound';
  import { LEVELS, aBot } from '../ui/bots';
  import Loading from '../ui/Loading.svelte';
  import PageFrame from '../ui/PageFrame.svelte';
  import Portrait from '../ui/Portrait.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { attempt, say } from '../ui/toast.svelte';
  import { counted } from '../ui/words';
  import Invite from './Invite.svelte';
  import JoinForm from './JoinForm.svelte';
  import { memberToken } from './seats';

  interface Props {
    id: string;
    game: AnyGame;
    catalog: Catalog<unknown>;
    /** The game has begun, or this device's seats are not what they were. */
    onleave: () => void;
  }
  const { id, game, catalog, onleave }: Props = $props();

  let room = $state.raw<Waiting | null>(null);
  let connected = $state(true);
  let tokens = $state.raw(untrack(() => loadTable(id).tokens));
  let joining = $state(false);
  /** The seat that a bot is being chosen for. */
  let filling = $state<Seat | null>(null);

  $effect(() => {
    const stream = api.watch(
      id,
      undefined,
      tokens.flatMap((token) => token ?? []),
      {
        snapshot: (snapshot) => (snapshot.waiting ? (room = snapshot) : onleave()),
        connected: (now) => (connected = now),
        refused: say,
        cancelled: onleave,
      },
    );
    return () => stream.close();
  });

  const seats = $derived(room?.seats.map((sitter, seat) => ({ ...sitter, seat, local: Boolean(tokens[seat]) })) ?? []);
  const open = $derived(seats.filter((sitter) => sitter.open).length);
  const member = $derived(tokens.find(Boolean) ?? memberToken(id));
  const people = $derived(seats.filter(({ bot }) => !bot));
  /** Each device speaks for its own players. One with none, such as a television, may speak for anyone. */
  const starters = $derived(people.some(({ local }) => local) ? people.filter(({ local }) => local) : people);
  const ritual = $derived(people.length > 1 && !room?.from_record);

  $effect(() => {
    if (open < seats.length) void [open, untrack(() => play('treat'))];
  });

  let taking = false;
  async function join(seat: Seat, name: string, character: string): Promise<void> {
    if (taking) return;
    taking = true;
    await attempt(async () => {
      const { token } = await api.takeSeat(id, seat, name, character);
      tokens = seats.map((_, other) => (other === seat ? token : (loadTable(id).tokens[other] ?? null)));
      saveTable(id, { tokens, visited: Date.now() });
      joining = false;
    });
    taking = false;
  }

  function addBot(level: string): void {
    const seat = filling;
    filling = null;
    if (seat !== null) void attempt(() => api.giveToBot(id, member ?? '', seat, level));
  }

  const start = (first: Seat | undefined): void =>
    void attempt(() =>
      api.start(id, member ?? '', room?.from_record ? undefined : first).catch((error: unknown) => {
        throw error instanceof ApiError && error.status === 409 ? new Error('Someone else was quicker!') : error;
      }),
    );

  function about(sitter: (typeof seats)[number]): string {
    if (sitter.open) return 'Waiting for a player';
    if (sitter.bot) return aBot(sitter);
    if (sitter.local) return 'On this device';
    return room?.presence[sitter.seat]?.connected ? 'Ready' : 'Not connected';
  }
</script>

{#snippet form()}
  {#if room}<JoinForm
      {game}
      {catalog}
      seats={room.seats}
      fixed={room.from_record}
      first={!tokens.some(Boolean)}
      onjoin={join}
    />{/if}
{/snippet}

{#if room}
  <PageFrame {catalog} heading="Gather round">
    <div class="room" data-waiting>
      {#if !connected}<p class="alert" role="alert">Connection lost. Trying again…</p>{/if}
      {#if !member && open > 0}
        <section class="paper" aria-labelledby="join">
          <h2 id="join">You’re invited!</h2>
          {@render form()}
        </section>
      {:else if member && open === 0}
        <section class="paper" aria-labelledby="start">
          <h2 id="start">{ritual ? catalog.ritual : 'Everyone is here'}</h2>
          {#if ritual}
            <p>They go first, and their tap starts the game.</p>
            {#each starters as { seat, name } (seat)}
              <button class="button primary large" data-start onclick={() => start(seat)}>{name}: {game.claim}</button>
            {/each}
          {:else}
            <button class="button primary large" data-start onclick={() => start(people[0]?.seat)}>Start</button>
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
          {#each seats as sitter (sitter.seat)}
            <li class={['panel', { open: sitter.open }]} data-seat={sitter.seat}>
              <Portrait look={game.look(catalog, sitter.character)} />
              <p><b>{sitter.open ? 'Empty seat' : sitter.name}</b>{about(sitter)}</p>
              {#if sitter.open && member}
                <button class="button" onclick={() => (filling = sitter.seat)}> Add a bot </button>
              {/if}
            </li>
          {/each}
        </ul>
        {#if member && open > 0}
          <button class="button" data-join-here onclick={() => (joining = true)}>Seat someone on this device</button>
        {/if}
        {#if room.from_record}<p>This table plays on from a saved record.</p>{/if}
        <a class="button" href="/rules/{catalog.game}">Read the rules meanwhile</a>
      </section>
    </div>
  </PageFrame>
  {#if joining && open > 0}<Dialog title="Take a seat" onclose={() => (joining = false)}>{@render form()}</Dialog>{/if}
  {#if filling !== null && seats[filling]?.open}
    <Dialog title="Which bot?" onclose={() => (filling = null)}>
      {#each LEVELS as { value, label, about } (value)}
        <button class="button level" onclick={() => addBot(value)}><b>{label}</b> {about}</button>
      {/each}
    </Dialog>
  {/if}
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
  .paper > :is(h2, p) {
    text-align: center;
  }
  .paper h2 {
    color: var(--heading);
  }
  .paper .button {
    overflow-wrap: anywhere;
  }
  li {
    --size: 52px;
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 10px;
  }
  li p {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
    color: var(--muted);
  }
  li b {
    display: block;
    font-size: 1.15rem;
    font-weight: 900;
    color: var(--light);
  }
  .open {
    border-style: dashed;
    border-color: var(--muted);
  }
  .open > :global(img) {
    filter: grayscale(1) brightness(0.55);
  }
  .level {
    justify-content: start;
    font-weight: 600;
    text-align: left;
  }
  .level b {
    flex: 0 0 3.6em;
    font-weight: 900;
  }
  .alert {
    grid-column: 1 / -1;
    text-align: center;
  }
</style>
