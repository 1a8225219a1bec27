<!-- Every place and card, for the rules page. -->
<script lang="ts">
  import type { Catalog, TownPieces } from '../../api/wire';
  import { art } from './art';
  import Card from './Card.svelte';
  import Icon from './Icon.svelte';
  import { FAMILIES } from './town';

  const { catalog }: { catalog: Catalog<TownPieces> } = $props();
  const { cards, spaces } = $derived(catalog.pieces);
</script>

<section>
  <h3>The places</h3>
  <ul role="list" class="entries">
    {#each spaces as { number, name, sides: [a, b] } (number)}
      <li>
        <img src={art(`places/${number}`)} alt="" loading="lazy" />
        <p><b>{number}. {name}</b>{a.text} <small>Side B: {b.text}</small></p>
      </li>
    {/each}
  </ul>
</section>
{#each Object.entries(FAMILIES) as [family, name] (family)}
  <section>
    <h3><Icon name={family} /> {name} cards</h3>
    <ul role="list" class="entries">
      {#each cards.filter((face) => face.family === family) as face (face.id)}
        <li>
          <div><Card {face} /></div>
          <p>
            <b>{face.name}</b>{face.text}
            <small>{face.count} in the deck{face.stand_in ? ' (a stand-in)' : ''}</small>
          </p>
        </li>
      {/each}
    </ul>
  </section>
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
