<!-- A closer look at a player: their face, who sits there, and their character's ability. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../api/wire';
  import { aBot } from '../ui/bots';
  import Portrait from '../ui/Portrait.svelte';
  import { t } from '../words/message';
  import Closeup from './Closeup.svelte';
  import { getTable, lookOf, nameOf } from './model';

  const { seat, children }: { seat: Seat; children?: Snippet } = $props();
  const table = getTable();

  const info = $derived(table.seats[seat]);
  const character = $derived(table.catalog.characters.find(({ id }) => id === info?.character));
  /** What the seat's name does not already say. */
  const role = $derived.by(() => {
    if (info?.bot) return aBot(info);
    return character && character.name !== info?.shown_as
      ? t.table_playing_as({ character: character.name })
      : undefined;
  });
</script>

<Closeup title={nameOf(table, seat)} kind={role}>
  {#snippet picture()}<Portrait look={lookOf(table, seat)} />{/snippet}
  <p>{character?.ability}</p>
  {@render children?.()}
</Closeup>
