<!-- A close look at a card, a place, a player or a pile. -->
<script lang="ts">
  import Closeup from '../../table/Closeup.svelte';
  import { total } from '../../table/counts';
  import PlayerCloseup from '../../table/PlayerCloseup.svelte';
  import { nameOf } from '../../table/model';
  import { around, t } from '../../words/message';
  import { art } from './art';
  import Card from './Card.svelte';
  import Listing from './Listing.svelte';
  import { byFamily, faceOf, getTown, sideOf } from './town';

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
  <Closeup title={String(face.name)} kind={t.gt_ui_family_card({ family: face.family })}>
    {#snippet picture()}<div class="card"><Card {face} /></div>{/snippet}
    <p>{face.text}</p>
    <p class={{ 'stand-in': face.stand_in }}>
      {t.gt_ui_copies({ count: face.count, invented: face.stand_in })}
    </p>
  </Closeup>
{:else if place}
  {const side = $derived(sideOf(place, view))}
  {const name = $derived(nameOf(table, table.you ?? view.turn))}
  {const [before, after] = $derived(around((gist) => t.gt_ui_offer({ name, gist })))}
  <img class="scene" src={art(`places/${number}`)} alt="" />
  <h2>{place.name} <small>{t.gt_ui_side({ letter: side.letter })}</small></h2>
  <p>{side.text}</p>
  <p><b>{before}</b>{view.offers[number - 1]?.gist}{after}</p>
  {#if view.wonka === number}<p>
      <b>{t.gt_ui_wonka_here()}</b>
      {t.gt_ui_wonka_gift({ count: catalog.pieces.gift })}
    </p>{/if}
{:else if child}
  <PlayerCloseup seat={number} />
  <p><b>{t.gt_ui_holdings({ bars: child.bars, money: child.money, cards: child.hand_size })}</b></p>
  {#each byFamily(catalog, child.mat).filter(({ cards }) => total(cards) > 0) as { family, cards } (family)}
    <div>
      <h3>{t.gt_ui_under_mat({ family, count: total(cards) })}</h3>
      <Listing {cards} />
    </div>
  {:else}
    <p>{t.gt_ui_mat_empty()}</p>
  {/each}
{:else if kind === 'pile'}
  <Closeup title={t.gt_ui_the_bars()} kind={t.gt_ui_left_of({ count: view.pile, total: view.bars })}>
    {#snippet picture()}<img src={art('things/bar')} alt="" width="64" />{/snippet}
    <p>{t.gt_ui_bars_about({ count: view.tickets })}</p>
  </Closeup>
{:else if kind === 'draw'}
  <Closeup title={t.gt_ui_draw_pile()} kind={t.gt_ui_cards({ count: view.draw })}>
    {#snippet picture()}<img src={art('things/card-back')} alt="" width="80" />{/snippet}
    <p>{t.gt_ui_draw_pile_about()}</p>
  </Closeup>
{:else}
  <h2>{t.gt_ui_discards()} <small>{t.gt_ui_cards({ count: total(view.discard) })}</small></h2>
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
