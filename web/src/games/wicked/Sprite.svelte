<!-- A card or a token of magic in flight. -->
<script lang="ts">
  import { art } from './art';
  import Card from './Card.svelte';
  import { getOz, storyOf } from './oz';

  const { thing, id }: { thing: string; id: string | null } = $props();
  const { pieces } = getOz().catalog;
  const face = $derived(id === null ? undefined : storyOf(pieces, id));
</script>

{#if face}
  <div><Card {face} {pieces} /></div>
{:else if thing === 'magic'}
  <img src={art('icons/magic')} alt="" width="70" />
{:else}
  <img src={art('things/story-back')} alt="" width="110" />
{/if}

<style>
  div {
    width: 130px;
    height: 182px;
  }
</style>
