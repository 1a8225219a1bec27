<!-- The sign of a colour, so that the colour itself is never the only one. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { emblem, paint } from './art';

  const { color }: { color: string } = $props();
  const src = $derived(emblem(color));
</script>

<span style:color={paint(color)}>
  {#if src}<Icon {src} />{:else}{[...color][0]?.toUpperCase()}{/if}
</span>

<style>
  span {
    --icon: 1.15em;
    display: grid;
    place-content: center;
    width: 1.45em;
    height: 1.45em;
    border-radius: 50%;
    font-weight: 900;
    line-height: 1;
    background: var(--paper);
    box-shadow: 0 1px 2px #0008;
  }
</style>
