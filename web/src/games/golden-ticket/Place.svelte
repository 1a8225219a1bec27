<!-- One place in town: its picture, its effect, and what a visit would give. -->
<script lang="ts">
  import type { Place } from '../../api/wire';
  import Spot from '../../table/Spot.svelte';
  import { nameOf } from '../../table/model';
  import { fit } from '../../ui/fit';
  import { t } from '../../words/message';
  import { art } from './art';
  import Brief from './Brief.svelte';
  import { getTown, sideOf } from './town';

  const { place }: { place: Place } = $props();
  const table = getTown();

  const side = $derived(sideOf(place, table.view));
  const offer = $derived(table.view.offers[place.number - 1]);
  const yourTurn = $derived(table.you === table.view.turn && table.prompt.kind !== 'opening' && !table.winners);
  const label = $derived.by(() => {
    const here = table.view.players.flatMap(({ space }, seat) => (space === place.number ? nameOf(table, seat) : []));
    if (table.view.wonka === place.number) here.push(t.gt_ui_wonka());
    const about = t.gt_ui_place_label({ place: place.name, letter: side.letter, text: side.text });
    return here.length > 0 ? `${about} ${t.gt_ui_place_pawns({ names: here })}` : about;
  });
  const visited = $derived(
    table.recent.some(({ kind, subject }) => kind === 'visited' && subject === `${place.number}`),
  );
</script>

<Spot spot="space:{place.number}" {label}>
  {#snippet children({ choice })}
    <span class={['place', { visited }]} aria-hidden="true">
      <img src={art(`places/${place.number}`)} alt="" />
      <span class="sign" {@attach fit(place.name)}>
        <span class="name">{place.name}</span><i class={side.letter}>{place.number}{side.letter}</i>
      </span>
      <span
        class={['effect', { ready: yourTurn && offer?.open }]}
        {@attach fit([side.brief, yourTurn && !choice && offer?.gist])}
      >
        <Brief text={side.brief} />
        {#if yourTurn && offer?.open && !choice}<span class="now">{offer.gist}</span>{/if}
      </span>
    </span>
    {#if choice}
      <span class={['forecast', { idle: choice.forecast.idle }]} aria-hidden="true" {@attach fit(choice.forecast.gist)}>
        {choice.forecast.gist}
      </span>
    {/if}
  {/snippet}
</Spot>

<style>
  .place {
    container: place / size;
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: 11px;
    box-shadow: 0 1px 3px #000a;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 55%;
  }
  .sign,
  .effect {
    position: absolute;
    inset-inline: 0;
  }
  .sign {
    top: 0;
    display: flex;
    align-items: start;
    justify-content: space-between;
    white-space: nowrap;
    font-size: clamp(13px, min(13cqw, 14cqh), 24px);
  }
  .name {
    padding: 0 0.45em 0.05em 0.4em;
    border-bottom-right-radius: 0.6em;
    font: 400 1em / 1.15 var(--display);
    letter-spacing: 0.02em;
    background: var(--chocolate);
  }
  i {
    padding: 0.1em 0.35em 0.1em 0.4em;
    border-bottom-left-radius: 0.7em;
    font:
      900 0.72em / 1.25 Nunito,
      sans-serif;
    color: var(--gold);
    background: var(--chocolate);
  }
  .B {
    color: var(--chocolate);
    background: var(--gold);
  }
  .effect {
    bottom: 0;
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    white-space: nowrap;
    min-height: 1.55em;
    font-size: clamp(11.5px, min(11.5cqw, 13cqh), 20px);
    color: var(--chocolate);
    background: #ecdab8;
  }
  .effect > :global(*) {
    flex: none;
  }
  .ready {
    background: linear-gradient(#fffbe9, #ffe490) #fff0bb;
  }
  .now {
    display: none;
    padding: 0.15em 0.5em;
    border-radius: 1em;
    font-size: min(12px, 0.7em);
    font-weight: 900;
    line-height: 1.1;
    text-align: center;
    color: #fff;
    background: #116b40;
  }
  .visited img {
    animation: flash 0.9s;
  }
  .forecast {
    position: absolute;
    inset: auto 0 0;
    z-index: 5;
    display: grid;
    place-content: center;
    min-height: clamp(22px, 7.5cqh, 40px);
    padding: 2px 3px;
    border-radius: 0 0 11px 11px;
    font-size: clamp(12.5px, 2.6cqw, 18px);
    font-weight: 900;
    line-height: 1;
    text-align: center;
    text-wrap: balance;
    color: #fff;
    background: #116b40;
  }
  .idle {
    background: #54465e;
  }
  @container place (min-width: 230px) and (min-height: 110px) {
    .now {
      display: block;
    }
  }
  :global(.sofa) .place {
    border-radius: 0.5rem;
  }
  :global(.sofa) .sign {
    font-size: 1.3rem;
  }
  :global(.sofa) i {
    font-size: 1rem;
  }
  :global(.sofa) .effect {
    font-size: 1.1rem;
  }
  @keyframes flash {
    30% {
      filter: brightness(1.5);
    }
  }
</style>
