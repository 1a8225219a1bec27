<!-- The viewer's cards; face down when they are someone else's. -->
<script lang="ts">
  import { eachCard } from '../../table/counts';
  import Fan from '../../table/Fan.svelte';
  import Spot from '../../table/Spot.svelte';
  import { nameOf } from '../../table/model';
  import { t } from '../../words/message';
  import { art } from './art';
  import Card from './Card.svelte';
  import { describe, faceOf, getTown } from './town';

  const table = getTown();
  const { hand, players, turn } = $derived(table.view);
  const owner = $derived(hand ? (table.you ?? turn) : (table.toAct ?? turn));
  const cards = $derived(eachCard(hand ?? { back: players[owner]?.hand_size ?? 0 }));
</script>

<section aria-label={t.gt_ui_hand_of({ name: nameOf(table, owner) })} data-place="cards:{owner}">
  <Fan {cards}>
    {#snippet card({ id, copy })}
      {const face = $derived(faceOf(table.catalog, id))}
      {#if face}
        <Spot spot="hand:{id}" {copy} label={describe(face)}><Card {face} /></Spot>
      {:else}
        <img src={art('things/card-back')} alt="" />
      {/if}
    {/snippet}
  </Fan>
  {#if cards.length === 0}<p>{t.gt_ui_hand_empty()}</p>{/if}
</section>

<style>
  section {
    grid-area: hand;
    position: relative;
    padding-top: 3px;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
    filter: drop-shadow(0 3px 4px #0008);
  }
  p {
    position: absolute;
    inset: 4px 18%;
    display: grid;
    place-content: center;
    border: 2px dashed var(--line);
    border-radius: 14px;
    color: var(--muted);
  }
</style>
