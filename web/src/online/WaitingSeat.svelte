<!-- One seat in the waiting room, and what this device may do about it: fill it, correct it, or open it again. -->
<script lang="ts">
  import { api } from '../api/http';
  import type { Catalog, Seat, Waiting } from '../api/wire';
  import type { AnyGame } from '../table/game';
  import { LEVELS, aBot } from '../ui/bots';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { guard } from '../ui/guard';
  import Portrait from '../ui/Portrait.svelte';
  import { attempt } from '../ui/toast.svelte';
  import JoinForm from './JoinForm.svelte';

  interface Props {
    id: string;
    game: AnyGame;
    catalog: Catalog<unknown>;
    room: Waiting;
    seat: Seat;
    /** This device's tokens, where it has them: the seat's own, the host's, and any of the table's. */
    own?: string | null;
    host: string;
    member?: string;
    onleave: () => void;
  }
  const { id, game, catalog, room, seat, own, host, member, onleave }: Props = $props();

  const info = $derived(room.seats[seat]);
  /** Who sits here. A question about one occupant must not be answered for the next. */
  const occupant = $derived(JSON.stringify([info?.open, info?.bot, info?.name]));
  let asking = $derived.by((): 'bot' | 'change' | 'remove' | null => (void occupant, null));
  const close = (): void => void (asking = null);

  const addBot = (level: string): void => void (close(), attempt(() => api.giveToBot(id, member ?? '', seat, level)));
  const remove = (): void => void attempt(() => api.openSeat(id, host, seat));
  const change = (name: string, character: string): void =>
    void attempt(() => api.changeSeat(id, own ?? '', seat, { name, character }).then(close));

  function status(): string {
    if (info?.open) return 'Waiting for a player';
    if (info?.bot) return aBot(info);
    if (own) return 'On this device';
    return room.presence[seat]?.connected ? 'Ready' : 'Not connected';
  }
</script>

{#if info}
  {const name = $derived(info.shown_as)}
  <li class={['panel', { open: info.open }]} data-seat={seat}>
    <Portrait look={game.look(catalog, info.character)} />
    <p><b>{info.open ? 'Empty seat' : name}</b>{status()}</p>
    {#if info.open && member}
      <button class="button" {@attach guard('', false)} onclick={() => (asking = 'bot')}>Add a bot</button>
    {:else if own}
      <button class="button" aria-label="Change {name}" onclick={() => (asking = 'change')}>Change</button>
    {:else if host && !info.open}
      <button
        class="button"
        aria-label="Remove {name}"
        {@attach guard(occupant, false)}
        onclick={() => (info.bot ? remove() : (asking = 'remove'))}
      >
        Remove
      </button>
    {/if}

    {#if asking === 'bot'}
      <Dialog title="Which bot?" onclose={close}>
        {#each LEVELS as { value, label, about } (value)}
          <button class="button level" onclick={() => addBot(value)}><strong>{label}</strong> {about}</button>
        {/each}
      </Dialog>
    {:else if asking === 'change'}
      <Dialog title="Your seat" onclose={close}>
        <JoinForm {game} {catalog} {room} seated={info} onsubmit={change} />
        <button class="button" onclick={() => (close(), onleave())}>Give up this seat</button>
      </Dialog>
    {:else if asking === 'remove'}
      <Confirm question="Remove {name}?" no="Let them stay" yes="Open the seat" onyes={remove} onclose={close}>
        Their seat will be open to anyone with the link, themselves included.
      </Confirm>
    {/if}
  </li>
{/if}

<style>
  li {
    --size: 52px;
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 10px;
  }
  p {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
    color: var(--muted);
  }
  b {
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
  strong {
    flex: 0 0 3.6em;
    font-weight: 900;
  }
</style>
