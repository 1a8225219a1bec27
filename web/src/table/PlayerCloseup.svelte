<!-- A closer look at a player: their face, who sits there, and their character's ability. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../api/wire';
  import { aBot } from '../ui/bots';
  import Portrait from '../ui/Portrait.svelte';
  import Closeup from './Closeup.svelte';
  import { getStage, lookOf, nameOf } from './stage';

  const { seat, children }: { seat: Seat; children?: Snippet } = $props();
  const stage = getStage();

  const sitter = $derived(stage.seats[seat]);
  const character = $derived(stage.catalog.characters.find(({ id }) => id === sitter?.character));
  /** What the seat's name does not already say. */
  const role = $derived.by(() => {
    if (sitter?.bot) return aBot(sitter);
    return character?.name === sitter?.name ? undefined : `Playing ${character?.name}`;
  });
</script>

<Closeup title={nameOf(stage, seat)} kind={role}>
  {#snippet picture()}<Portrait look={lookOf(stage, seat)} />{/snippet}
  <p>{character?.ability}</p>
  {@render children?.()}
</Closeup>
