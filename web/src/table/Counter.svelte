<!-- A number that jumps when it changes. -->
<script lang="ts">
  import { untrack } from 'svelte';

  const { value, prefix = '' }: { value: number; prefix?: string } = $props();
  const first = untrack(() => value);
  let changed = $state(false);
  $effect(() => {
    if (value !== first) changed = true;
  });
</script>

{#key value}<b class={{ changed }}>{prefix}{value}</b>{/key}

<style>
  b {
    display: inline-block;
    font-weight: 900;
    font-variant-numeric: tabular-nums;
  }
  .changed {
    animation: jump 0.7s ease-out;
  }
  @keyframes jump {
    35% {
      transform: scale(1.55);
    }
  }
</style>
