<!-- Every place and card, for the rules page. -->
<script lang="ts">
  import type { Catalog, TownPieces } from '../../api/wire';
  import Fold from '../../ui/Fold.svelte';
  import { t } from '../../words/message';
  import { art } from './art';
  import Card from './Card.svelte';
  import { FAMILIES } from './town';

  const { catalog }: { catalog: Catalog<TownPieces> } = $props();
  const { cards, spaces } = $derived(catalog.pieces);
</script>

<Fold title={t.gt_ui_places()}>
  <ul role="list" class="entries">
    {#each spaces as { number, name, sides: [a, b] } (number)}
      <li>
        <img src={art(`places/${number}`)} alt="" loading="lazy" />
        <p><b>{number}. {name}</b>{a.text} <small>{t.gt_ui_side_b_text({ text: b.text })}</small></p>
      </li>
    {/each}
  </ul>
</Fold>
{#each Object.keys(FAMILIES) as family (family)}
  <Fold title={t.gt_ui_family_cards({ family })}>
    <ul role="list" class="entries">
      {#each cards.filter((face) => face.family === family) as face (face.id)}
        <li>
          <div><Card {face} /></div>
          <p>
            <b>{face.name}</b>{face.text}
            <small>{t.gt_ui_copies({ count: face.count, invented: face.stand_in })}</small>
          </p>
        </li>
      {/each}
    </ul>
  </Fold>
{/each}

<style>
  img,
  div {
    flex: none;
    width: 86px;
    height: 120px;
  }
  img {
    height: 96px;
    border-radius: 10px;
    object-fit: cover;
  }
  small {
    display: block;
    font-size: 0.9rem;
    color: var(--faded);
  }
</style>
