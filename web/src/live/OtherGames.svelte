<!-- After a game, takes everyone at the table on to another. They meet in its waiting room, to choose their characters. -->
<script lang="ts">
  import type { Seat } from '../api/wire';
  import { BOXES, type Box } from '../games';
  import { nextDeal } from '../lobby/begin';
  import { requestOf } from '../lobby/deal';
  import { followRematch, playAgain } from '../lobby/rematch';
  import Dialog from '../ui/Dialog.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { t } from '../words/message';
  import type { LiveTable } from './live.svelte';

  const { table }: { table: LiveTable<unknown, unknown> } = $props();

  const people = $derived(table.seats.flatMap(({ bot, standing_in }, seat) => (!bot || standing_in ? seat : [])));

  /** The game that has too few seats, and those who have been chosen so far to sit it out. */
  let crowded = $state.raw<{ box: Box; without: Seat[] } | null>(null);

  function goOn(box: Box, without: Seat[] = []): void {
    crowded = people.length - without.length > box.most ? { box, without } : null;
    if (crowded) return;
    void attempt(async () => {
      const { game, edition, options } = requestOf(await nextDeal(box.id));
      const { id } = await playAgain(table.id, table.member ?? '', { game, edition, options, without });
      followRematch(table.id, id);
    });
  }
</script>

{#each BOXES.filter(({ id }) => id !== table.catalog.game) as box (box.id)}
  <button class="button other" data-other-game={box.id} onclick={() => goOn(box)}>
    {t.table_play_next({ game: box.name })}
  </button>
{/each}

{#if crowded}
  {const { box, without } = $derived(crowded)}
  <Dialog title={t.table_who_sits_out()} onclose={() => (crowded = null)}>
    <p>{t.table_too_many_players({ game: box.name, most: box.most })}</p>
    {#each people.filter((seat) => !without.includes(seat)) as seat (seat)}
      <button class="button" onclick={() => goOn(box, [...without, seat])}>{table.seats[seat]?.shown_as}</button>
    {/each}
  </Dialog>
{/if}

<style>
  .other {
    width: min(100%, 26rem);
  }
</style>
