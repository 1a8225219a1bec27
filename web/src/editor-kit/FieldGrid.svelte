<!-- A sheet of fields that lies on the page, as many to a row as fit at `minWidth`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { minWidth = '18rem', children }: { minWidth?: string; children: Snippet } = $props();
</script>

<div class="paper" style:--min-width={minWidth}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--min-width)), 1fr));
    gap: 10px;
    padding: clamp(8px, 2vw, 18px);
  }
</style>
