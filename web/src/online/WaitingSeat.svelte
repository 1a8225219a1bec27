<!-- One seat in the waiting room, and what this device may do about it: fill it, correct it, or open it again. -->
<script lang="ts">
  import { api } from '../api/http';
  import type { Seat } from '../api/wire';
  import { change as remember } from '../storage/settings.svelte';
  import type { AnyGame } from '../table/game';
  import { aBot } from '../ui/bots';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { guard } from '../ui/guard';
  import Portrait from '../ui/Portrait.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { t, type Words } from '../words/message';
  import AddBot from './AddBot.svelte';
  import JoinForm from './JoinForm.svelte';
  import { isNamed } from './seats';
  import type { WaitingTable } from './waiting.svelte';

  interface Props {
    table: WaitingTable;
    game: AnyGame;
    seat: Seat;
    /** Whether it is on the board, where nothing is for tapping. */
    quiet: boolean;
  }
  const { table, game, seat, quiet }: Props = $props();
  const { id, room, catalog, controls } = $derived(table);
  const own = $derived(table.held.tokens[seat]);

  const info = $derived(room.seats[seat]);
  /** Who sits here. A question about one occupant must not be answered for the next. */
  const occupant = $derived(JSON.stringify([info?.open, info?.bot, info?.name]));
  let asking = $derived.by((): 'change' | 'remove' | null => (void occupant, null));
  const close = (): void => void (asking = null);

  const remove = (): void => void attempt(() => api.openSeat(id, controls, seat));
  function change(name: string, character: string): void {
    if (table.held.tokens.filter(Boolean).length === 1) remember({ name });
    void attempt(() => api.changeSeat(id, own ?? '', seat, { name, character }).then(close));
  }

  function status(): Words {
    if (info?.open) return t.waiting_seat_open();
    if (info?.bot) return aBot(info);
    if (own) return t.waiting_seat_here();
    return room.presence[seat]?.connected ? t.waiting_seat_ready() : t.waiting_seat_away();
  }
</script>

{#if info}
  {const name = $derived(info.shown_as)}
  {const part = $derived(isNamed(catalog, info) && catalog.characters.find(({ id }) => id === info.character)?.name)}
  <li class={['panel', { open: info.open }]} data-seat={seat}>
    <Portrait look={game.look(catalog, info.character)} />
    <p><b>{info.open ? t.waiting_seat_empty() : name}</b>{status()}{part ? `\u00a0· ${part}` : ''}</p>
    {#if info.open && table.member}
      <AddBot {table} {seat} />
    {:else if own && room.gathering && !isNamed(catalog, info)}
      <button class="button primary" onclick={() => (asking = 'change')}>{t.waiting_seat_add_name()}</button>
    {:else if own}
      <button class="button" aria-label={t.waiting_seat_change_named({ name })} onclick={() => (asking = 'change')}>
        {t.waiting_seat_change()}
      </button>
    {:else if controls && !info.open && (!quiet || !room.presence[seat]?.connected)}
      <button
        class="button"
        aria-label={t.waiting_seat_remove_named({ name })}
        {@attach guard(occupant, false)}
        onclick={() => (info.bot ? remove() : (asking = 'remove'))}
      >
        {t.waiting_seat_remove()}
      </button>
    {/if}

    {#if asking === 'change'}
      <Dialog title={t.waiting_seat_title()} onclose={close}>
        <JoinForm {game} {catalog} {room} seated={info} onsubmit={change} />
        <button class="button" onclick={() => (close(), table.leave(seat))}>{t.waiting_seat_give_up()}</button>
      </Dialog>
    {:else if asking === 'remove'}
      <Confirm
        question={t.waiting_seat_remove_question({ name })}
        no={t.waiting_seat_remove_no()}
        yes={t.waiting_seat_remove_yes()}
        onyes={remove}
        onclose={close}
      >
        {t.waiting_seat_remove_outcome()}
      </Confirm>
    {/if}
  </li>
{/if}

<style>
  li {
    --size: 3.25rem;
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0.5rem 0.625rem;
  }
  :global(.sofa) li {
    --size: 2.6rem;
    padding-block: 0.4rem;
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
    overflow-wrap: anywhere;
  }
  li > .button {
    flex: 0 1 min-content;
    padding-inline: 0.6em;
  }
  .open {
    border-style: dashed;
    border-color: var(--muted);
  }
  .open > :global(img) {
    filter: grayscale(1) brightness(0.55);
  }
</style>
