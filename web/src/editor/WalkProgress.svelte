<!-- How far the typing in of a box has got, and the way back into it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getDraft } from '../editor-kit/draft.svelte';
  import { guard } from '../ui/guard';

  const { walk, editor } = getDraft();

  onMount(() => walk.carryOn());
</script>

<p><b>Part {(walk.place ?? 0) + 1} of {editor.parts?.length}: {walk.part?.title}.</b> {walk.part?.hint}</p>
{#if walk.part?.cards}
  <button class="button primary" onclick={() => walk.carryOn()}>Carry on</button>
{:else}
  <button class="button primary" {@attach guard('', false)} onclick={() => walk.nextPart()}>Finish</button>
{/if}

<style>
  p {
    line-height: 1.2;
  }
  b {
    display: block;
    font-weight: 900;
  }
</style>
