<!-- An effect in a few words and icons, from text such as `$3 → 2{bar}`. -->
<script lang="ts">
  import Arrow from '~icons/ph/arrow-fat-right-fill';
  import type { Words } from '../../words/message';
  import Icon from './Icon.svelte';

  const { text }: { text: Words } = $props();
  const words = $derived(
    String(text)
      .split(' ')
      .map((word) => word.split(/\{(\w+)\}/)),
  );
</script>

<span class="brief">
  {#each words as parts, place (place)}
    <span>
      {#each parts as part, index (index)}
        {#if index % 2}<Icon name={part} />{:else if part === '→'}<Arrow aria-hidden="true" />{:else}{part}{/if}
      {/each}
    </span>
  {/each}
</span>

<style>
  .brief {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.25em;
    font-weight: 900;
    line-height: 1.05;
  }
  .brief span {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }
  .brief :global(svg) {
    font-size: 0.65em;
    opacity: 0.75;
  }
</style>
