<!-- The nine places and the pawns on them. Cards to choose from are spread out over it. -->
<script lang="ts">
  import { t } from '../../words/message';
  import Die from './Die.svelte';
  import Pawns from './Pawns.svelte';
  import Place from './Place.svelte';
  import CardPicker from './CardPicker.svelte';
  import { getTown } from './town';

  const table = getTown();
  const picking = $derived(
    table.you !== null &&
      table.you === table.toAct &&
      table.local.length > 0 &&
      ['sweep', 'take', 'steal'].includes(table.prompt.kind),
  );
</script>

<section class="town" aria-label={t.gt_ui_town()}>
  <div class="streets" inert={picking}>
    {#each table.catalog.pieces.spaces as place (place.number)}<Place {place} />{/each}
    <Pawns />
    <Die />
  </div>
  {#if picking}<CardPicker />{/if}
</section>

<style>
  .town {
    grid-area: town;
    container: town / size;
    position: relative;
    border-radius: 16px;
    background: linear-gradient(160deg, #7a4524, #43210f 60%, #5a2f17);
    box-shadow:
      inset 0 0 0 1.5px #e3ae4c,
      inset 0 0 0 3px #2c1408,
      0 4px 0 #251006,
      var(--shadow);
  }
  .streets {
    --street: clamp(4px, 1.3cqmin, 9px);
    position: absolute;
    inset: calc(var(--street) + 1px);
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    gap: var(--street);
  }
  :global(.sofa) .town {
    border-radius: 0.8rem;
  }
  :global(.sofa) .streets {
    --street: 0.4rem;
  }
</style>
