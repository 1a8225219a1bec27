<!-- Who is at the table and connected, and what can be done about a seat: move it, hand it to a bot, or give it a new link. -->
<script lang="ts">
  import { api } from '../api/http';
  import type { Seat } from '../api/wire';
  import Invite from '../online/Invite.svelte';
  import { changeTokens } from '../storage/tables';
  import { nameOf } from '../table/model';
  import SeatPortrait from '../table/SeatPortrait.svelte';
  import { aBot } from '../ui/bots';
  import Confirm from '../ui/Confirm.svelte';
  import { guard } from '../ui/guard';
  import { canInvite, slots } from '../ui/slots';
  import { attempt } from '../ui/toast.svelte';
  import { t, type Words } from '../words/message';
  import type { LiveTable } from './live.svelte';

  const { table, onclose }: { table: LiveTable<unknown, unknown>; onclose: () => void } = $props();
  const host = $derived(table.held.host);

  /** The link on show: a seat's, or with no seat the spectators'. */
  let shown = $state.raw<{ seat: Seat | null; token?: string } | null>(null);
  const toggle = (seat: Seat | null, token?: string | null): void =>
    void (shown = shown?.seat === seat ? null : { seat, token: token ?? undefined });

  /** A link opens at the foot of a long menu, and grows as its code arrives. */
  function inView(node: HTMLElement): () => void {
    const observer = new ResizeObserver(() => node.scrollIntoView({ block: 'nearest' }));
    observer.observe(node);
    return () => observer.disconnect();
  }

  /** The seat whose link is about to be replaced. */
  let relinking = $state<Seat | null>(null);
  const newLink = (seat: Seat): void =>
    void attempt(async () => (shown = { seat, ...(await api.newLink(table.id, host, seat)) }));

  function letGo(seat: Seat): void {
    changeTokens(table.id, [], [table.connection.token(seat)]);
    table.reseat();
  }

  function status(seat: Seat): Words {
    const info = table.seats[seat];
    if (info?.bot) return aBot(info);
    if (table.local.includes(seat)) return t.table_seat_here();
    if (table.presence[seat]?.connected) return t.table_seat_connected();
    return table.slow ? t.table_seat_own_time() : t.table_seat_not_connected();
  }
</script>

<slots.TableMenu id={table.id} />
<h3>{t.table_seats_title()}</h3>
<ul role="list" {@attach guard(`${shown?.seat}`, false)}>
  {#each table.seats as { shown_as: name, bot, standing_in }, seat (seat)}
    {const { connected, replaceable } = $derived(table.presence[seat] ?? { connected: true, replaceable: false })}
    {const local = $derived(table.local.includes(seat))}
    <li data-seat={seat}>
      <SeatPortrait {seat} />
      <p><b>{name}</b>{status(seat)}</p>
      {#if local && canInvite()}
        <button
          class="button"
          aria-expanded={shown?.seat === seat}
          aria-label={t.table_move_device_of({ name })}
          onclick={() => toggle(seat, table.connection.tokens[seat])}
        >
          {t.table_move_device()}
        </button>
      {:else if host && !connected && (!bot || standing_in) && !table.winners && shown?.seat !== seat}
        <button class="button" data-new-link onclick={() => (relinking = seat)}>{t.table_new_link()}</button>
      {/if}
      {#if !bot && !table.winners && (local || (replaceable && table.member))}
        <button
          class="button"
          aria-label={t.table_give_to_bot_of({ name })}
          {@attach guard('', false)}
          onclick={() => (table.giveToBot(seat), onclose())}
        >
          {t.table_give_to_bot()}
        </button>
      {:else if standing_in && local && !table.winners}
        <button
          class="button"
          aria-label={t.table_take_back_of({ name })}
          {@attach guard('', false)}
          onclick={() => table.reclaim(seat)}
        >
          {t.table_take_back()}
        </button>
      {/if}
      {#if shown?.seat === seat}
        <div {@attach inView}>
          <Invite id={table.id} token={shown.token} label={t.table_seat_link()} />
          <p>
            {t.table_seat_link_warning({ name })}
            {#if !local}{t.table_old_link_dead()}{/if}
          </p>
          {#if local && table.device.shared}<button class="button" onclick={() => letGo(seat)}>
              {t.table_let_seat_go()}
            </button>{/if}
        </div>
      {/if}
    </li>
  {/each}
</ul>
{#if canInvite()}
  <button class="button" aria-expanded={shown?.seat === null} onclick={() => toggle(null)}>
    {t.table_invite_watchers()}
  </button>
{/if}
{#if shown?.seat === null}<div {@attach inView}><Invite id={table.id} label={t.table_spectators_link()} /></div>{/if}
{#if table.snapshot.from_record}<p>{t.table_from_record()}</p>{/if}
{#each table.snapshot.notices.slice(-5) as notice, index (index)}<p class="notice">{notice}</p>{/each}
{#if relinking !== null}
  {const seat = $derived(relinking)}
  <Confirm
    question={t.table_relink_question({ name: nameOf(table, seat) })}
    no={t.table_relink_no()}
    yes={t.table_relink_yes()}
    onyes={() => newLink(seat)}
    onclose={() => (relinking = null)}
  >
    {t.table_relink_effect()}
  </Confirm>
{/if}

<style>
  h3 {
    font-size: 1.3rem;
  }
  li {
    --size: 38px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
    padding: 4px 0;
  }
  li > p {
    flex: 1 1 6rem;
    min-width: 0;
    line-height: 1.1;
  }
  b {
    display: block;
    font-weight: 900;
  }
  li > .button {
    padding-inline: 0.6em;
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    width: 100%;
    text-align: center;
    scroll-margin-block: 12px;
  }
  .notice {
    margin-block: -0.35rem;
    font-size: 0.9rem;
  }
</style>
