<!-- The selected card or set, in a line. -->
<script lang="ts">
  import { describeSet, describeStory, getOz, setAt, storyOf } from './oz';

  const { spot }: { spot: string } = $props();
  const stage = getOz();

  const set = $derived(spot.startsWith('set:') ? setAt(stage, spot).set : null);
  const color = $derived(stage.catalog.pieces.colors[stage.view.players[stage.view.turn]?.character ?? '']);
  const face = $derived(storyOf(stage.catalog.pieces, set ? set.story : spot.slice('hand:'.length)));
</script>

{#if face}
  <b>{face.name}.</b>
  {set ? describeSet(set, face) : describeStory({ ...face, color: null })}
  {#if !set && face.color && face.color === color}Your colour: +1.{/if}
{/if}

<style>
  b {
    font-weight: 900;
    color: var(--heading);
  }
</style>
