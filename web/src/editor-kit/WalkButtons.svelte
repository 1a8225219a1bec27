<!-- The ways on from the latest card of a box that is being typed in. -->
<script lang="ts">
  import { guard } from '../ui/guard';
  import { getDraft } from './draft.svelte';

  const draft = getDraft();
  const { walk } = draft;
  const meaning = $derived(draft.opened ?? '');

  const end = (how: string, fill?: Parameters<typeof walk.nextPart>[0]): Promise<void> =>
    draft.undoably(`${walk.part?.title}: ${how.toLowerCase()}.`, () => walk.nextPart(fill));
</script>

{#if walk.isBegun}
  <button class="button" {@attach guard(meaning, false)} onclick={() => end('No more')}>No more</button>
  <button class="button primary" {@attach guard(meaning, false)} onclick={() => walk.nextCard()}>Next card</button>
{:else}
  {#each walk.part?.cards?.instead ?? [] as { label, fill } (label)}
    <button class="button" {@attach guard(meaning, false)} onclick={() => end(label, fill)}>{label}</button>
  {/each}
{/if}

<style>
  button {
    flex: 1 1 0;
    padding-inline: 0.3em;
  }
</style>
