<!-- The selected card's name and text. -->
<script lang="ts">
  import { faceOf, getTown } from './town';

  const { spot }: { spot: string } = $props();
  const table = getTown();
  const face = $derived(faceOf(table.catalog, spot.split(':').at(-1) ?? ''));
</script>

{#if face}<b style:color="var(--{face.family})">{face.name}.</b> {face.text}{/if}

<style>
  b {
    font-weight: 900;
    filter: brightness(0.85);
  }
</style>
