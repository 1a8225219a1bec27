<!-- A close look at a card, a place, a player or a pile. -->
<script lang="ts">
  import Closeup from '../../table/Closeup.svelte';
  import { total } from '../../table/counts';
  import PlayerCloseup from '../../table/PlayerCloseup.svelte';
  import { nameOf } from '../../table/model';
  import { counted } from '../../ui/words';
  import { art } from './art';
  import Card from './Card.svelte';
  import Listing from './Listing.svelte';
  import { FAMILIES, byFamily, faceOf, getTown, sideOf } from './town';

  const { spot }: { spot: string } = $props();
  const table = getTown();

  const { view, catalog } = $derived(table);
  const [kind, ...rest] = $derived(spot.split(':'));
  const number = $derived(Number(rest[0]));
  const face = $derived(faceOf(catalog, rest.at(-1) ?? ''));
  const place = $derived(kind === 'space' ? catalog.pieces.spaces[number - 1] : undefined);
  const child = $derived(kind === 'seat' ? view.players[number] : undefined);
</script>

{#if face}
  <Closeup title={face.name} kind="{FAMILIES[face.family]} card">
    {#snippet picture()}<div class="card"><Card {face} /></div>{/snippet}
    <p>{face.text}</p>
    <p class={{ 'stand-in': face.stand_in }}>
      {face.count} in the deck{face.stand_in ? ' (a stand-in)' : ''}
    </p>
  </Closeup>
{:else if place}
  {const side = $derived(sideOf(place, view))}
  {const offer = $derived(view.offers[number - 1])}
  <img class="scene" src={art(`places/${number}`)} alt="" />
  <h2>{place.name} <small>Side {side.letter}</small></h2>
  <p>{side.text}</p>
  <p><b>For {nameOf(table, table.you ?? view.turn)} now:</b> {offer?.gist}.</p>
  {#if view.wonka === number}<p>
      <b>Wonka is here.</b> End a turn with him and he hands over {counted(catalog.pieces.gift, 'bar')}.
    </p>{/if}
{:else if child}
  <PlayerCloseup seat={number} />
  <p><b>{counted(child.bars, 'bar')}, ${child.money}, and {counted(child.hand_size, 'card')} in hand.</b></p>
  {#each byFamily(catalog, child.mat).filter(({ cards }) => total(cards) > 0) as { name, cards } (name)}
    <div>
      <h3>{total(cards)} {name} under the mat</h3>
      <Listing {cards} />
    </div>
  {:else}
    <p>Nothing under the mat.</p>
  {/each}
{:else if kind === 'pile'}
  <Closeup title="The bars" kind="{view.pile} of {view.bars} left">
    {#snippet picture()}<img src={art('things/bar')} alt="" width="64" />{/snippet}
    <p>
      {view.tickets === 1 ? 'One of them hides' : `${view.tickets} of them hide`} a Golden Ticket. When the last bar is taken,
      everyone unwraps.
    </p>
  </Closeup>
{:else if kind === 'draw'}
  <Closeup title="The draw pile" kind={counted(view.draw, 'card')}>
    {#snippet picture()}<img src={art('things/card-back')} alt="" width="80" />{/snippet}
    <p>When it runs out, the discards are shuffled into a new one.</p>
  </Closeup>
{:else}
  <h2>The discards <small>{counted(total(view.discard), 'card')}</small></h2>
  <Listing cards={view.discard} />
{/if}

<style>
  .card {
    width: 112px;
    height: 157px;
  }
  .scene {
    width: 100%;
    max-height: 34dvh;
    aspect-ratio: 2; /* stylelint-disable-line property-disallowed-list -- without it, a picture keeps its own shape */
    border-radius: 12px;
    object-fit: cover;
  }
  h2,
  h3 {
    color: var(--heading);
  }
  h2 {
    min-height: 32px;
    font-size: 1.6rem;
  }
  small {
    font:
      900 1rem Nunito,
      sans-serif;
    color: var(--faded);
  }
  b {
    font-weight: 900;
  }
  .stand-in {
    font-size: 1rem;
  }
</style>
