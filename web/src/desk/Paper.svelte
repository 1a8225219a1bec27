<!-- A sheet of fields that lies on the page, as many to a row as fit at `least` wide. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { least = '14rem', children }: { least?: string; children: Snippet } = $props();
</script>

<div class="paper" style:--least={least}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least)), 1fr));
    gap: 10px;
    padding: clamp(8px, 2vw, 18px);
  }
</style>
