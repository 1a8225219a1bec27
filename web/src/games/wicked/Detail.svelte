<!-- The selected card or set, in a line. -->
<script lang="ts">
  import { t } from '../../words/message';
  import { describeSet, describeStory, getOz, setAt, storyOf } from './oz';

  const { spot }: { spot: string } = $props();
  const table = getOz();

  const set = $derived(spot.startsWith('set:') ? setAt(table, spot).set : null);
  const color = $derived(table.catalog.pieces.colors[table.view.players[table.view.turn]?.character ?? '']);
  const face = $derived(storyOf(table.catalog.pieces, set ? set.story : spot.slice('hand:'.length)));
</script>

{#if face}
  <b>{face.name}.</b>
  {set ? describeSet(set, face) : describeStory({ ...face, color: null })}
  {#if !set && face.color && face.color === color}{t.wk_ui_your_color()}{/if}
{/if}

<style>
  b {
    font-weight: 900;
    color: var(--heading);
  }
</style>
